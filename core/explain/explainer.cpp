#include "core/explain/explainer.h"

#include "core/explain/partial.h"

#include <algorithm>
#include <utility>

// A set of features is sufficient if no path that agrees with the instance on it ends in another decision. The search
// goes down the levels, keeps or frees each feature, and carries the frontier: the nodes that such paths have reached.
//
// Its bound comes from an easier game, in which each path may choose for itself which features to keep. The bound is
// exact when every feature pushes one way, and the search then seldom turns back.

namespace oddscope {

namespace {
/// More than any number of features, with room to add to it.
constexpr int endless = 1 << 28;
} // namespace

Explainer::Explainer(const Diagram& diagram, std::size_t searchSteps, const Control& control)
    : diagram_(diagram), ranked_(RankedDiagram::of(diagram, control)), searchSteps_(searchSteps),
      levelEnds_(diagram.featureCount() + 1, diagram.sinkCount()), bounds_(diagram.size()), addedIn_(diagram.size()) {
    Node node = diagram.sinkCount();
    for (int level = diagram.featureCount() - 1; level >= 0; --level) {
        while (node < diagram.size() && diagram.level(node) == level) {
            ++node;
        }
        levelEnds_[level] = node;
    }
}

Verdict Explainer::explain(const Instance& instance, const Control& control) {
    Verdict verdict{settledDecision(diagram_, instance)};
    if (!verdict.hasReasons()) {
        return verdict;
    }
    if (ranked_) {
        const int decision = *verdict.decision;
        return {decision, ranked_->robustness(instance, decision), ranked_->shortestReason(instance, decision), true};
    }
    verdict.robustness = prepare(instance, *verdict.decision);

    stepsLeft_ = static_cast<std::int64_t>(searchSteps_);
    for (int allowance = bounds_[diagram_.root()].keeps; stepsLeft_ > 0 && !verdict.provenShortest; ++allowance) {
        control.check();
        verdict.provenShortest = findReason(allowance);
    }
    if (!verdict.provenShortest) {
        // With no limit on its size, the search frees whatever it can and finds a minimal set in one descent.
        stepsLeft_ = INT64_MAX;
        findReason(endless / 2);
        verdict.provenShortest = std::ssize(kept_) == bounds_[diagram_.root()].keeps;
    }
    verdict.reason = kept_;
    for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
        if (necessary_[feature] != 0) {
            verdict.reason.push_back(feature);
        }
    }
    std::ranges::sort(verdict.reason);
    return verdict;
}

std::optional<int> Explainer::robustness(const Instance& instance) {
    const Verdict verdict{settledDecision(diagram_, instance)};
    if (!verdict.hasReasons()) {
        return std::nullopt;
    }
    return ranked_ ? ranked_->robustness(instance, *verdict.decision) : prepare(instance, *verdict.decision);
}

/// Fills in the bounds and returns the robustness.
std::optional<int> Explainer::prepare(const Instance& instance, int decision) {
    instance_ = instance;
    markNecessary(decision);
    std::fill_n(bounds_.begin(), diagram_.sinkCount(), Bounds{0, endless});
    bounds_[diagram_.sink(decision)] = bounds_[diagram_.sink(impossible)] = {endless, 0};
    for (int level = diagram_.featureCount() - 1; level >= 0; --level) {
        boundLevel(level);
    }
    const int changes = bounds_[diagram_.root()].changes;
    return changes < endless ? std::optional(changes) : std::nullopt;
}

/// It stops at an unobserved feature and so may miss some, which only weakens the bound.
void Explainer::markNecessary(int decision) {
    const auto goesOn = [&](Node node) {
        return !diagram_.isSink(node) && instance_[diagram_.feature(node)] != unobserved;
    };
    const auto next = [&](Node node) { return diagram_.child(node, instance_[diagram_.feature(node)]); };
    necessary_.assign(instance_.size(), 0);
    for (Node node = diagram_.root(); goesOn(node); node = next(node)) {
        for (Node end : diagram_.children(node)) {
            if (end == next(node)) {
                continue;
            }
            while (goesOn(end)) {
                end = next(end);
            }
            if (diagram_.isSink(end) && end != diagram_.sink(decision) && end != diagram_.sink(impossible)) {
                necessary_[diagram_.feature(node)] = 1;
            }
        }
    }
}

void Explainer::boundLevel(int level) {
    const Node begin = levelEnds_[level + 1];
    const Node end = levelEnds_[level];
    if (begin == end) {
        return;
    }
    const int feature = diagram_.order()[level];
    const int state = instance_[feature];
    const int stateCount = diagram_.stateCount(feature);
    const bool necessary = necessary_[feature] != 0;
    const Node* children = diagram_.children(begin).data();
    for (Node node = begin; node < end; ++node, children += stateCount) {
        Bounds freed = bounds_[children[0]];
        for (int other = 1; other < stateCount; ++other) {
            const Bounds child = bounds_[children[other]];
            freed = {std::min(freed.changes, child.changes), std::max(freed.keeps, child.keeps)};
        }
        if (state == unobserved) {
            bounds_[node] = freed;
        } else {
            const Bounds kept = bounds_[children[state]];
            bounds_[node] = {std::min(kept.changes, freed.changes + 1),
                             necessary ? kept.keeps : std::min(kept.keeps + 1, freed.keeps)};
        }
    }
}

/// Looks for at most `allowance` features that suffice together with the necessary ones, and leaves them in kept_.
bool Explainer::findReason(int allowance) {
    kept_.clear();
    frontiers_.clear();
    if (bounds_[diagram_.root()].keeps > 0) {
        frontiers_.push_back(diagram_.root());
    }
    return search(0, allowance);
}

/// Goes on from the frontier at the top of the stack, which starts at `begin`.
bool Explainer::search(std::size_t begin, int allowance) {
    const std::size_t end = frontiers_.size();
    if (begin == end) {
        return true;
    }
    if (stepsLeft_ <= 0) {
        return false;
    }
    const int level = diagram_.level(frontiers_[begin]);
    const int feature = diagram_.order()[level];
    const auto succeeds = [&](int state, int left) {
        const bool found = advance(begin, level, state, left) && search(end, left);
        frontiers_.resize(end);
        return found;
    };
    if (necessary_[feature] != 0) {
        return succeeds(instance_[feature], allowance);
    }
    if (succeeds(unobserved, allowance)) {
        return true;
    }
    if (instance_[feature] != unobserved && succeeds(instance_[feature], allowance - 1)) {
        kept_.push_back(feature);
        return true;
    }
    return false;
}

/// Pushes the frontier that follows when the feature at `level` has `state`, or any state if that is `unobserved`.
/// Gives up at a node that needs more than `allowance`, and leaves out the nodes that need nothing.
bool Explainer::advance(std::size_t begin, int level, int state, int allowance) {
    const std::size_t end = frontiers_.size();
    const std::uint64_t frontier = ++frontierCount_;
    const auto add = [&](Node node) {
        --stepsLeft_;
        const int keeps = bounds_[node].keeps;
        if (keeps > 0 && std::exchange(addedIn_[node], frontier) != frontier) {
            frontiers_.push_back(node);
            if (node > frontiers_[end]) {
                std::swap(frontiers_[end], frontiers_.back());
            }
        }
        return keeps <= allowance;
    };
    for (std::size_t at = begin; at < end; ++at) {
        const Node node = frontiers_[at];
        const bool fits = node < levelEnds_[level + 1] ? add(node)
                          : state == unobserved        ? std::ranges::all_of(diagram_.children(node), add)
                                                       : add(diagram_.child(node, state));
        if (!fits) {
            return false;
        }
    }
    return true;
}

} // namespace oddscope
