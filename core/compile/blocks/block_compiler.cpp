#include "core/compile/blocks/block_compiler.h"

#include "core/base/error.h"
#include "core/inference/case_classifier.h"

namespace oddscope {
namespace {

constexpr std::size_t workBetweenChecks = 1 << 15;

/// The width is only a bound: where many subclassifiers are equivalent, a far wider order still ends at once. So such
/// an order gets a trial of a few seconds, and is not refused outright.
constexpr double mostHopefulWidth = 28;
constexpr std::size_t subclassifiersOnTrial = 1 << 19;

bool isImpossible(const Masses& masses, std::size_t classStates) {
    for (std::size_t row = 0; row < classStates; ++row) {
        for (std::size_t state = 0; state < masses.columns(); ++state) {
            if (!masses.at(row, state).isZero()) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

int decideOnMasses(const Network& network, const Classifier& classifier, const Masses& masses,
                   std::size_t classStates) {
    return decide(network, classifier, sharesOf({&masses.at(0, 0), classStates}));
}

BlockCompiler::BlockCompiler(const Network& network, const Classifier& classifier, const BlockChain& chain,
                             const Control& control, BlockObserver* observer)
    : network_(network), classifier_(classifier), chain_(chain), control_(control), observer_(observer),
      builder_(
          {featureStateCounts(network, classifier), featureOrder(chain.blocks), decisionCount(network, classifier)},
          control),
      classStates_(chain.prior.size()), firstLevels_{0} {
    if (builder_.shape().decisionCount == 2) {
        rule_.emplace(network, classifier);
    }
    if (blockOrderWidth(network, classifier, chain.blocks) > mostHopefulWidth) {
        subclassifiersLeft_ = subclassifiersOnTrial;
    }
    const std::size_t rows = classStates_ + (rule_ ? 2 : 0);
    for (std::size_t block = 0; block < chain.blocks.size(); ++block) {
        control.requireMemory(static_cast<double>(rows * chain.tables[block].statesAbove() * sizeof(Scaled)));
        masses_.emplace_back(rows, chain.tables[block].statesAbove());
        firstLevels_.push_back(firstLevels_.back() + static_cast<int>(chain.blocks[block].features.size()));
        caches_.emplace_back();
        if (hasIntervals(network, classifier, chain.blocks[block])) {
            caches_.back().emplace();
        }
    }
    masses_.emplace_back(rows, 1);
    for (const int feature : builder_.shape().order) {
        children_.emplace_back(builder_.shape().stateCounts[feature]);
    }
}

Diagram BlockCompiler::compile() {
    if (chain_.blocks.empty()) {
        for (std::size_t row = 0; row < classStates_; ++row) {
            masses_[0].at(row, 0) = chain_.prior[row];
        }
    } else {
        load(0, chain_.start());
    }
    Margins unused;
    const Node root = compileSubclassifier(0, unused, {});
    caches_.clear();
    return builder_.finish(root);
}

Interval BlockCompiler::intervalOf(std::size_t block, const Masses& masses) {
    load(block, masses);
    return findOrCompile(block, {}).margins.interval(rule_->stanceOf(masses), rule_->favoured());
}

Margins BlockCompiler::marginsBelow(std::size_t block, const Masses& masses) {
    masses_[block] = masses;
    Margins margins;
    compileSubclassifier(block, margins, {});
    return margins;
}

void BlockCompiler::load(std::size_t block, const Masses& masses) {
    for (std::size_t row = 0; row < classStates_; ++row) {
        for (std::size_t state = 0; state < masses.columns(); ++state) {
            masses_[block].at(row, state) = masses.at(row, state);
        }
    }
}

Node BlockCompiler::compileSubclassifier(std::size_t block, Margins& margins, Stretch stretch) {
    const Masses& masses = masses_[block];
    if (isImpossible(masses, classStates_)) {
        return sinkOf(impossible);
    }
    if (block == chain_.blocks.size()) {
        const int decision = decideOnMasses(network_, classifier_, masses, classStates_);
        if (rule_) {
            margins.add(decision, masses.at(classStates_, 0), masses.at(classStates_ + 1, 0));
        }
        return sinkOf(decision);
    }
    if (!caches_[block]) {
        if (observer_ != nullptr) {
            observer_->reachedEdge(block, std::nullopt);
        }
        return branch(block, firstLevels_[block], 0, margins, stretch);
    }
    const Margins::Route route{{{masses.at(classStates_, 0), masses.at(classStates_, 1)},
                                {masses.at(classStates_ + 1, 0), masses.at(classStates_ + 1, 1)}}};
    const IntervalCache::Entry entry = findOrCompile(block, stretch);
    margins.add(entry.margins, route);
    return entry.node;
}

Node BlockCompiler::sinkOf(int decision) {
    if (observer_ != nullptr) {
        observer_->reachedSink(builder_.sink(decision));
    }
    return builder_.sink(decision);
}

IntervalCache::Entry BlockCompiler::findOrCompile(std::size_t block, Stretch stretch) {
    Masses& masses = masses_[block];
    const LinearRule::Stance stance = rule_->stanceOf(masses);
    const IntervalCache::Entry* known = caches_[block]->find(stance);
    if (observer_ != nullptr) {
        observer_->reachedEdge(block, stance);
        observer_->searchedCache(known != nullptr ? std::optional(known->node) : std::nullopt);
    }
    if (known != nullptr) {
        return *known;
    }
    if (--subclassifiersLeft_ == 0) {
        throw LimitError(message("The block order has width %1, so the diagram may need about 2^%1 nodes.",
                                 static_cast<int>(blockOrderWidth(network_, classifier_, chain_.blocks))),
                         message("Use the default method, or fewer features."));
    }
    for (std::size_t state = 0; state < 2; ++state) {
        masses.at(classStates_ + state, state) = Scaled(stance.pulls[state] == LinearRule::Pull::Absent ? 0 : 1);
        masses.at(classStates_ + state, 1 - state) = Scaled();
    }
    IntervalCache::Entry entry;
    entry.node = branch(block, firstLevels_[block], 0, entry.margins, stretch);
    const Interval interval = entry.margins.interval(stance, rule_->favoured());
    caches_[block]->store(stance, interval, entry);
    if (observer_ != nullptr) {
        observer_->cached(interval);
    }
    return entry;
}

Node BlockCompiler::branch(std::size_t block, int level, std::size_t instance, Margins& margins, Stretch stretch) {
    if (level == firstLevels_[block + 1]) {
        workSinceCheck_ += masses_[block].rows() * masses_[block].columns();
        if (workSinceCheck_ > workBetweenChecks) {
            workSinceCheck_ = 0;
            control_.check();
            control_.report(stretch.start);
        }
        chain_.tables[block].advance(masses_[block], instance, masses_[block + 1]);
        return compileSubclassifier(block + 1, margins, stretch);
    }
    std::vector<Node>& children = children_[level];
    stretch.length /= static_cast<double>(children.size());
    for (std::size_t state = 0; state < children.size(); ++state) {
        if (observer_ != nullptr) {
            observer_->choseState();
        }
        children[state] = branch(block, level + 1, instance * children.size() + state, margins, stretch);
        if (observer_ != nullptr) {
            observer_->returned();
        }
        stretch.start += stretch.length;
    }
    const Node node = builder_.node(level, children);
    if (observer_ != nullptr) {
        observer_->joined(children, node);
    }
    return node;
}

} // namespace oddscope
