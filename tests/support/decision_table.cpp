#include "tests/support/decision_table.h"

#include "core/diagram/builder.h"
#include "tests/support/brute_force.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace oddscope::testing {

namespace {

DiagramShape randomShape(Random& random) {
    DiagramShape shape{.decisionCount = random.chance(0.6) ? 2 : 3 + random.below(2)};
    const int mostStates = 2 + random.below(3);
    for (int size = 1, wanted = random.below(10); size < 200 && std::ssize(shape.order) < wanted;) {
        shape.order.push_back(static_cast<int>(shape.order.size()));
        shape.stateCounts.push_back(random.chance(0.04) ? 1 : 2 + random.below(mostStates - 1));
        size *= shape.stateCounts.back();
    }
    random.shuffle(shape.order);
    return shape;
}

/// Each decision sums a score per state, and the best wins. Noise makes the features interact.
std::vector<int> randomDecisions(Random& random, const DiagramShape& shape, const std::vector<Instance>& instances) {
    const double noise = std::array{0.0, 0.0, 0.05, 0.5}[random.below(4)];
    const double impossibleShare = std::array{0.0, 0.0, 0.2, 0.8}[random.below(4)];
    const std::uint64_t seed = random.next();
    std::vector<int> decisions;
    for (const Instance& instance : instances) {
        std::vector<double> scores(shape.decisionCount);
        Random weights(seed);
        for (std::size_t feature = 0; feature < instance.size(); ++feature) {
            const double influence = weights.chance(0.15) ? 0 : 1;
            for (int state = 0; state < shape.stateCounts[feature]; ++state) {
                for (double& score : scores) {
                    score += weights.uniform() * (state == instance[feature] ? influence : 0);
                }
            }
        }
        const int best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
        const int decision = random.chance(noise) ? random.below(shape.decisionCount) : best;
        decisions.push_back(random.chance(impossibleShare) ? impossible : decision);
    }
    return decisions;
}

Instance overlaid(Instance base, const Instance& top, const FeatureSet& features) {
    for (const int feature : features) {
        base[feature] = top[feature];
    }
    return base;
}

} // namespace

DecisionTable::DecisionTable(std::uint64_t seed) {
    Random random(seed);
    shape_ = randomShape(random);
    instances_ = allInstances(shape_.stateCounts);
    decisions_ = randomDecisions(random, shape_, instances_);
    diagram_ = diagramFromTable(shape_, decisions_);
}

DecisionTable::DecisionTable(DiagramShape shape, std::vector<int> decisions)
    : shape_(std::move(shape)), instances_(allInstances(shape_.stateCounts)), decisions_(std::move(decisions)),
      diagram_(diagramFromTable(shape_, decisions_)) {}

int DecisionTable::decision(const Instance& whole) const {
    return decisions_[std::ranges::lower_bound(instances_, whole) - instances_.begin()];
}

Instance DecisionTable::randomInstance(Random& random, double unobservedShare) const {
    Instance instance;
    for (const int stateCount : shape_.stateCounts) {
        instance.push_back(random.chance(unobservedShare) ? unobserved : random.below(stateCount));
    }
    return instance;
}

std::set<int> DecisionTable::reachable(const Instance& partial) const {
    const auto agrees = [](int given, int state) { return given == unobserved || given == state; };
    std::set<int> decisions;
    for (std::size_t index = 0; index < instances_.size(); ++index) {
        if (decisions_[index] != impossible && std::ranges::equal(partial, instances_[index], agrees)) {
            decisions.insert(decisions_[index]);
        }
    }
    return decisions;
}

DecisionTable::Sets DecisionTable::sufficientReasons(const Instance& instance) const {
    const Instance nothing(instance.size(), unobserved);
    return minimalSets(diagram_.featureCount(), [&](const FeatureSet& kept) {
        return reachable(overlaid(nothing, instance, kept)).size() == 1;
    });
}

DecisionTable::Sets DecisionTable::contrastiveReasons(const Instance& instance) const {
    const Instance nothing(instance.size(), unobserved);
    return minimalSets(diagram_.featureCount(), [&](const FeatureSet& freed) {
        return reachable(overlaid(instance, nothing, freed)).size() > 1;
    });
}

DecisionTable::Sets DecisionTable::minimumCardinality(const Instance& instance, const Instance& baselines) const {
    return shortestOf(minimalSets(diagram_.featureCount(), [&](const FeatureSet& kept) {
        return decision(overlaid(baselines, instance, kept)) == decision(instance);
    }));
}

std::optional<int> DecisionTable::robustness(const Instance& whole) const {
    const int own = decision(whole);
    std::optional<int> nearest;
    for (std::size_t index = 0; index < instances_.size(); ++index) {
        if (decisions_[index] != impossible && decisions_[index] != own) {
            const int distance = std::inner_product(whole.begin(), whole.end(), instances_[index].begin(), 0,
                                                    std::plus(), std::not_equal_to());
            nearest = std::min(distance, nearest.value_or(distance));
        }
    }
    return nearest;
}

DecisionTable::Sets minimalSets(int featureCount, const std::function<bool(const FeatureSet&)>& accepts) {
    DecisionTable::Sets sets;
    // In this order every subset comes before its supersets.
    for (unsigned mask = 0; mask < 1U << featureCount; ++mask) {
        FeatureSet set;
        for (int feature = 0; feature < featureCount; ++feature) {
            if ((mask >> feature & 1U) != 0) {
                set.push_back(feature);
            }
        }
        const auto isInside = [&](const FeatureSet& other) { return std::ranges::includes(set, other); };
        if (std::ranges::none_of(sets, isInside) && accepts(set)) {
            sets.insert(set);
        }
    }
    return sets;
}

DecisionTable::Sets shortestOf(DecisionTable::Sets sets) {
    if (!sets.empty()) {
        const std::size_t shortest = std::ranges::min(sets, {}, &FeatureSet::size).size();
        std::erase_if(sets, [&](const FeatureSet& set) { return set.size() > shortest; });
    }
    return sets;
}

Diagram votingDiagram(int features, int needed) {
    DiagramShape shape{std::vector<int>(features, 2), std::vector<int>(features)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape);
    std::vector<Node> byVotes;
    for (int votes = 0; votes <= features; ++votes) {
        byVotes.push_back(builder.sink(votes >= needed ? 1 : 0));
    }
    for (int level = features - 1; level >= 0; --level) {
        for (int votes = 0; votes <= level; ++votes) {
            byVotes[votes] = builder.node(level, std::array{byVotes[votes], byVotes[votes + 1]});
        }
    }
    return builder.finish(byVotes.front());
}

} // namespace oddscope::testing
