#include "core/explain/robustness.h"

#include "core/base/error.h"
#include "core/diagram/apply.h"
#include "core/diagram/counting.h"
#include "core/diagram/pair_memo.h"
#include "core/explain/explainer.h"
#include "core/explain/partial.h"
#include "core/explain/sampling.h"

#include <algorithm>
#include <climits>

namespace oddscope {

namespace {

/// Builds, for each node of a diagram, the diagram of the fewest changes that take an instance from that node to
/// another decision. Its sinks are the numbers up to featureCount(), and one more for "no change will do".
class DistanceBuilder {
public:
    DistanceBuilder(const Diagram& diagram, WorkBudget& budget)
        : diagram_(diagram), endless_(diagram.featureCount() + 1),
          builder_({diagram.shape().stateCounts, diagram.order(), endless_ + 1}, budget.control()),
          combiner_(builder_, builder_, builder_, budget) {}

    Diagram distancesFrom(int decision) {
        const DecisionFilter isOther = otherThan(decision);
        std::vector<Node> distances;
        for (Node sink = 0; sink < diagram_.sinkCount(); ++sink) {
            distances.push_back(builder_.sink(isOther(diagram_.decision(sink)) ? 0 : endless_));
        }
        std::vector<Node> children;
        for (Node node = diagram_.sinkCount(); node < diagram_.size(); ++node) {
            children.clear();
            for (const Node own : diagram_.children(node)) {
                Node distance = distances[own];
                for (const Node other : diagram_.children(node)) {
                    distance = other == own ? distance : stayOrChange(distance, distances[other]);
                }
                children.push_back(distance);
            }
            distances.push_back(builder_.node(diagram_.level(node), children));
        }
        return builder_.finish(distances[diagram_.root()]);
    }

private:
    struct Range {
        int least;
        int most;
    };

    /// Of the distances below a node.
    Range rangeOf(Node node) {
        for (auto next = static_cast<Node>(ranges_.size()); next <= node; ++next) {
            const auto distance = static_cast<int>(next);
            Range range = builder_.isSink(next) ? Range{distance, distance} : Range{INT_MAX, 0};
            for (const Node child : builder_.children(next)) {
                range = {std::min(range.least, ranges_[child].least), std::max(range.most, ranges_[child].most)};
            }
            ranges_.push_back(range);
        }
        return ranges_[node];
    }

    /// The diagram of min(stay, change + 1).
    Node stayOrChange(Node staying, Node changing) {
        return combiner_.combine(staying, changing, [this](Node stay, Node change) -> std::optional<Node> {
            if (stay == change || rangeOf(stay).most <= rangeOf(change).least + 1) {
                return stay;
            }
            const bool bothSinks = builder_.isSink(stay) && builder_.isSink(change);
            return bothSinks ? std::optional(builder_.sink(rangeOf(change).least + 1)) : std::nullopt;
        });
    }

    const Diagram& diagram_;
    int endless_;
    DiagramBuilder builder_;
    Combiner<DiagramBuilder> combiner_;
    std::vector<Range> ranges_; ///< by node of the builder
};

Diagram robustnessWithin(const Diagram& diagram, int decision, WorkBudget& budget) {
    const int values = diagram.featureCount() + 1;
    const Diagram distances = DistanceBuilder(diagram, budget).distancesFrom(decision);
    return apply(
        distances, diagram, values,
        [=](int distance, int own) { return own == decision ? distance % values : impossible; }, budget.control());
}

/// Each draw costs a pass over the diagram.
int sampleCount(const Diagram& diagram) {
    return static_cast<int>(std::clamp(200'000'000U / diagram.size(), 400U, 10'000U));
}

void forEachSample(const Diagram& diagram, int decision, const Control& control,
                   const std::function<void(const Instance&, int robustness)>& visit) {
    const UniformSampler sampler(diagram, decision);
    Explainer explainer(diagram, Explainer::usualSearchSteps, control);
    Random random(decision);
    for (int left = sampler.empty() ? 0 : sampleCount(diagram); left > 0; --left) {
        control.check();
        const Instance instance = sampler.draw(random);
        visit(instance, explainer.robustness(instance).value_or(0));
    }
}

} // namespace

Diagram robustnessDiagram(const Diagram& diagram, int decision, const Control& control, std::size_t steps) {
    WorkBudget budget(steps, control);
    return robustnessWithin(diagram, decision, budget);
}

RobustnessHistogram robustnessHistogram(const Diagram& diagram, const Control& control, std::size_t steps) {
    const std::vector<Count> totals = countOutcomes(diagram, control).decisions;
    const std::vector noCounts(totals.size(), std::vector<Count>(diagram.featureCount() + 1));
    RobustnessHistogram histogram{noCounts};
    try {
        WorkBudget budget(steps, control);
        for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
            if (!totals[decision].isZero()) {
                histogram.counts[decision] =
                    countOutcomes(robustnessWithin(diagram, decision, budget), control).decisions;
            }
        }
    } catch (const LimitError&) {
        histogram = {noCounts, sampleCount(diagram)};
        for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
            std::vector<Count>& row = histogram.counts[decision];
            forEachSample(diagram, decision, control,
                          [&](const Instance&, int robustness) { row[robustness] += totals[decision]; });
            for (Count& count : row) {
                count = (count + histogram.samples / 2) / histogram.samples;
            }
        }
    }
    const auto endsInZero = [](const std::vector<Count>& row) { return row.size() > 1 && row.back().isZero(); };
    while (std::ranges::all_of(histogram.counts, endsInZero)) {
        for (std::vector<Count>& row : histogram.counts) {
            row.pop_back();
        }
    }
    return histogram;
}

std::optional<Instance> instanceWithRobustness(const Diagram& diagram, int decision, int robustness, Random& random,
                                               const Control& control, std::size_t steps) {
    if (robustness > diagram.featureCount()) {
        return std::nullopt;
    }
    // A sample usually has one, and costs far less than the exact diagram.
    std::optional<Instance> found;
    int matches = 0;
    forEachSample(diagram, decision, control, [&](const Instance& instance, int value) {
        if (value == robustness && random.below(++matches) == 0) {
            found = instance;
        }
    });
    if (found) {
        return found;
    }
    try {
        const Diagram exact = robustnessDiagram(diagram, decision, control, steps);
        const UniformSampler sampler(exact, robustness);
        return sampler.empty() ? std::nullopt : std::optional(sampler.draw(random));
    } catch (const LimitError&) {
        return std::nullopt;
    }
}

} // namespace oddscope
