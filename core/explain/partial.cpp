#include "core/explain/partial.h"

#include <algorithm>

namespace oddscope {

namespace {

/// Walks depth first to each sink that the completions of an instance reach, visiting no node twice.
class SinkWalk {
public:
    SinkWalk(const Diagram& diagram, const Instance& partial, const Instance& preferred)
        : diagram_(diagram), partial_(partial), completion_(partial), seen_(diagram.size()) {
        for (std::size_t feature = 0; feature < partial.size(); ++feature) {
            if (partial[feature] == unobserved) {
                completion_[feature] = preferred.empty() ? 0 : std::max(preferred[feature], 0);
            }
        }
    }

    /// Whether it came to a sink that `stop` accepts. completion() then leads there.
    bool run(const DecisionFilter& stop) { return walk(diagram_.root(), stop); }
    const Instance& completion() const { return completion_; }

private:
    bool walk(Node node, const DecisionFilter& stop) {
        if (seen_[node]) {
            return false;
        }
        seen_[node] = true;
        if (diagram_.isSink(node)) {
            return stop(diagram_.decision(node));
        }
        const int feature = diagram_.feature(node);
        if (partial_[feature] != unobserved) {
            return walk(diagram_.child(node, partial_[feature]), stop);
        }
        // A full turn through the states leaves the preferred one in place.
        int& state = completion_[feature];
        for (int tried = 0; tried < diagram_.stateCount(feature); ++tried) {
            if (walk(diagram_.child(node, state), stop)) {
                return true;
            }
            state = (state + 1) % diagram_.stateCount(feature);
        }
        return false;
    }

    const Diagram& diagram_;
    const Instance& partial_;
    Instance completion_;
    std::vector<bool> seen_;
};

} // namespace

DecisionFilter otherThan(int decision) {
    return [decision](int other) { return other != decision && other != impossible; };
}

DecisionFilter sameAs(int decision) {
    return [decision](int other) { return other == decision; };
}

bool isWhole(const Instance& instance) {
    return std::ranges::find(instance, unobserved) == instance.end();
}

std::optional<int> settledDecision(const Diagram& diagram, const Instance& partial) {
    if (isWhole(partial)) {
        return diagram.evaluate(partial);
    }
    int found = impossible;
    const bool several = SinkWalk(diagram, partial, {}).run([&](int decision) {
        if (found == impossible) {
            found = decision;
        }
        return decision != found && decision != impossible;
    });
    return several ? std::nullopt : std::optional(found);
}

std::vector<std::vector<std::optional<int>>> decisionsAfterOneChange(const Diagram& diagram, const Instance& partial,
                                                                     const Control& control) {
    std::vector<bool> tested(partial.size());
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        tested[diagram.feature(node)] = true;
    }
    const std::optional<int> present = settledDecision(diagram, partial);
    std::vector<std::vector<std::optional<int>>> decisions(partial.size());
    Instance changed = partial;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        for (int state = 0; state < diagram.stateCount(feature); ++state) {
            changed[feature] = state;
            control.check();
            const bool matters = tested[feature] && state != partial[feature];
            decisions[feature].push_back(matters ? settledDecision(diagram, changed) : present);
        }
        changed[feature] = partial[feature];
    }
    return decisions;
}

std::optional<Instance> findCompletion(const Diagram& diagram, const Instance& partial, const DecisionFilter& wanted,
                                       const Instance& preferred) {
    SinkWalk walk(diagram, partial, preferred);
    return walk.run(wanted) ? std::optional(walk.completion()) : std::nullopt;
}

} // namespace oddscope
