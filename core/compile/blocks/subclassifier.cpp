#include "core/compile/blocks/subclassifier.h"

#include "core/base/random.h"
#include "core/compile/blocks/block_compiler.h"
#include "core/inference/case_classifier.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace oddscope {
namespace {

/// Carries masses from above block `from` to above block `to`, along an instance.
Masses advanced(const Network& network, const Classifier& classifier, const BlockChain& chain, Masses masses,
                std::size_t from, std::size_t to, const Instance& instance) {
    const Evidence evidence = toEvidence(network, classifier, instance);
    for (std::size_t block = from; block < to; ++block) {
        Masses below(masses.rows(), chain.tables[block].statesBelow());
        chain.tables[block].advance(masses, jointIndex(network, variablesOf(classifier, chain.blocks[block]), evidence),
                                    below);
        masses = std::move(below);
    }
    return masses;
}

void fillTables(Subclassifier& subclassifier, const Masses& masses, std::size_t classStates) {
    std::vector<Scaled> sums;
    std::vector<std::vector<double>> table;
    for (std::size_t state = 0; state < classStates; ++state) {
        const std::span row(&masses.at(state, 0), masses.columns());
        sums.push_back(std::accumulate(row.begin(), row.end(), Scaled()));
        table.push_back(sharesOf(row));
    }
    if (!std::ranges::all_of(sums, &Scaled::isZero)) {
        subclassifier = {true, sharesOf(sums), std::move(table)};
    }
}

/// Puts the instances of the remaining features on the line of one subclassifier.
class LineDrawer {
public:
    /// `masses` has two spare rows, which come to hold the likelihoods.
    LineDrawer(const Network& network, const Classifier& classifier, const BlockChain& chain, std::size_t block,
               Masses masses, const Control& control)
        : network_(network), classifier_(classifier), chain_(chain), control_(control), block_(block),
          classStates_(chain.prior.size()), masses_(std::move(masses)), rule_(network, classifier),
          stance_(rule_.stanceOf(masses_)), compiler_(network, classifier, chain, control) {
        masses_.at(classStates_, 0) = Scaled(1);
        masses_.at(classStates_ + 1, 1) = Scaled(1);
    }

    std::optional<RatioLine> draw(std::size_t mostDots) {
        if (!stance_.sign) {
            return std::nullopt;
        }
        const Interval interval = compiler_.intervalOf(block_, masses_);
        RatioLine line{*stance_.sign, rule_.favoured(), stance_.coefficient.toDouble(), interval.from.toDouble(),
                       ratioToDouble(interval.to)};
        addDots(line, mostDots);
        const std::array ends{nearestInstance(line.favoured), nearestInstance(1 - line.favoured)};
        std::erase_if(line.dots, [&](const auto& dot) { return dot.instance == ends[0] || dot.instance == ends[1]; });
        // Another order of products may round a ratio into the interval, where by definition there is none.
        for (RatioLine::Dot& dot : line.dots) {
            dot.ratio =
                dot.decision == line.favoured ? std::min(dot.ratio, line.alpha) : std::max(dot.ratio, line.beta);
        }
        std::ranges::stable_sort(line.dots, {}, &RatioLine::Dot::ratio);
        auto gap = static_cast<std::size_t>(std::ranges::count(line.dots, line.favoured, &RatioLine::Dot::decision));
        if (ends[0]) {
            line.dots.insert(line.dots.begin() + static_cast<std::ptrdiff_t>(gap),
                             {line.alpha, line.favoured, *ends[0]});
            line.atAlpha = gap++;
        }
        if (ends[1]) {
            line.dots.insert(line.dots.begin() + static_cast<std::ptrdiff_t>(gap),
                             {line.beta, 1 - line.favoured, *ends[1]});
            line.atBeta = gap;
        }
        return line;
    }

private:
    void addDots(RatioLine& line, std::size_t mostDots) const {
        const auto first = chain_.blocks.begin() + static_cast<std::ptrdiff_t>(block_);
        const Block rest{{}, featureOrder({first, chain_.blocks.end()})};
        const std::vector<int> variables = variablesOf(classifier_, rest);
        const double instances = jointStateCount(network_, variables);
        line.sampled = instances > static_cast<double>(mostDots);
        Random random(1);
        Instance instance(classifier_.features.size(), unobserved);
        std::set<Instance> seen;
        for (std::size_t dot = 0; dot < mostDots && static_cast<double>(dot) < instances; ++dot) {
            control_.check();
            const std::vector<int> states = jointStates(network_, variables, dot);
            for (std::size_t at = 0; at < variables.size(); ++at) {
                instance[rest.features[at]] =
                    line.sampled ? random.below(network_[variables[at]].stateCount()) : states[at];
            }
            const Masses end = advanced(network_, classifier_, chain_, masses_, block_, chain_.blocks.size(), instance);
            const int decision = decideOnMasses(network_, classifier_, end, classStates_);
            if (decision != impossible && seen.insert(instance).second) {
                const Scaled ratio =
                    ratioOf(end.at(classStates_ + 1 - line.sign, 0), end.at(classStates_ + line.sign, 0));
                line.dots.push_back({ratioToDouble(ratio), decision, instance});
            }
        }
    }

    /// Of the instances that get `decision`, one that is nearest to the interval. The compiler knows how near the
    /// instances below any masses come, so it is found block by block.
    std::optional<Instance> nearestInstance(int decision) {
        Instance instance(classifier_.features.size(), unobserved);
        Masses masses = masses_;
        for (std::size_t block = block_; block < chain_.blocks.size(); ++block) {
            const std::optional<std::size_t> nearest = nearestInBlock(decision, block, masses);
            if (!nearest) {
                return std::nullopt;
            }
            const Block& own = chain_.blocks[block];
            const std::vector<int> states = jointStates(network_, variablesOf(classifier_, own), *nearest);
            for (std::size_t at = 0; at < states.size(); ++at) {
                instance[own.features[at]] = states[at];
            }
            masses = advanced(network_, classifier_, chain_, std::move(masses), block, block + 1, instance);
        }
        return instance;
    }

    std::optional<std::size_t> nearestInBlock(int decision, std::size_t block, const Masses& masses) {
        const double instances = jointStateCount(network_, variablesOf(classifier_, chain_.blocks[block]));
        Masses below(masses.rows(), chain_.tables[block].statesBelow());
        std::optional<std::size_t> nearest;
        Interval narrowest;
        for (std::size_t index = 0; static_cast<double>(index) < instances; ++index) {
            control_.check();
            chain_.tables[block].advance(masses, index, below);
            const Margins margins = compiler_.marginsBelow(block + 1, below);
            const Interval interval = margins.interval(stance_, rule_.favoured());
            const bool nearer =
                decision == rule_.favoured() ? narrowest.from < interval.from : interval.to < narrowest.to;
            if (margins.has(decision) && (!nearest || nearer)) {
                nearest = index;
                narrowest = interval;
            }
        }
        return nearest;
    }

    const Network& network_;
    const Classifier& classifier_;
    const BlockChain& chain_;
    const Control& control_;
    std::size_t block_;
    std::size_t classStates_;
    Masses masses_;
    LinearRule rule_;
    LinearRule::Stance stance_;
    BlockCompiler compiler_;
};

} // namespace

std::vector<std::size_t> RatioLine::changedBy(double otherCoefficient) const {
    std::vector<std::size_t> changed;
    for (std::size_t at = 0; at < dots.size(); ++at) {
        if ((dots[at].ratio <= otherCoefficient) != (dots[at].decision == favoured)) {
            changed.push_back(at);
        }
    }
    if (otherCoefficient < alpha) {
        std::ranges::reverse(changed);
    }
    return changed;
}

Subclassifier subclassifierTablesAt(const Network& network, const Classifier& classifier, const BlockChain& chain,
                                    std::size_t block, const Instance& instance) {
    Subclassifier subclassifier;
    fillTables(subclassifier, advanced(network, classifier, chain, chain.start(), 0, block, instance),
               chain.prior.size());
    return subclassifier;
}

Subclassifier subclassifierAt(const Network& network, const Classifier& classifier, const BlockChain& chain,
                              std::size_t block, const Instance& instance, const Control& control,
                              std::size_t mostDots) {
    Subclassifier subclassifier = subclassifierTablesAt(network, classifier, chain, block, instance);
    if (hasIntervals(network, classifier, chain.blocks[block])) {
        Masses masses = advanced(network, classifier, chain, chain.start(2), 0, block, instance);
        subclassifier.line = LineDrawer(network, classifier, chain, block, std::move(masses), control).draw(mostDots);
    }
    return subclassifier;
}

SubclassifierShape subclassifierShape(const Network& network, const Classifier& classifier, const BlockOrder& blocks,
                                      std::size_t block) {
    SubclassifierShape shape{VariableSet(network.size(), block == 0)};
    if (block == 0) {
        return shape;
    }
    const VariableSet classes = toSet(network, classifier.classes);
    std::vector<int> roots = classifier.classes;
    for (const int splitter : blocks[block].splitters) {
        if (!classes[splitter]) {
            roots.push_back(splitter);
            for (const int parent : classifier.classes) {
                shape.newArcs.push_back({parent, splitter});
            }
        }
    }
    for (const int root : roots) {
        shape.kept[root] = true;
        for (const int parent : network[root].parents) {
            if (!classes[parent]) {
                shape.cutArcs.push_back({parent, root});
            }
        }
    }
    // Removing leaves again and again keeps just the ancestors of the remaining features.
    const auto first = blocks.begin() + static_cast<std::ptrdiff_t>(block);
    for (std::vector<int> open = variablesOf(classifier, {{}, featureOrder({first, blocks.end()})}); !open.empty();) {
        const int variable = open.back();
        open.pop_back();
        if (!shape.kept[variable]) {
            shape.kept[variable] = true;
            open.insert(open.end(), network[variable].parents.begin(), network[variable].parents.end());
        }
    }
    return shape;
}

} // namespace oddscope
