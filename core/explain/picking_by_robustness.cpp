#include "core/base/error.h"
#include "core/diagram/counting.h"
#include "core/explain/explainer.h"
#include "core/explain/feature_sets.h"
#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "core/explain/reasons.h"
#include "core/explain/sampling.h"

#include <algorithm>

namespace oddscope {

namespace {

constexpr int restarts = 8;

/// No instance is more robust than this. The bound lets each path choose the states that suit it best, and is exact
/// when every feature pushes one way.
int robustnessCeiling(const Diagram& diagram, int decision) {
    std::vector<int> ceilings(diagram.size());
    ceilings[diagram.sink(decision)] = ceilings[diagram.sink(impossible)] = diagram.featureCount();
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        const auto ceilingOf = [&](Node child) { return ceilings[child]; };
        const auto [worst, best] = std::ranges::minmax(diagram.children(node), {}, ceilingOf);
        ceilings[node] = std::min(ceilings[best], ceilings[worst] + 1);
    }
    return ceilings[diagram.root()];
}

/// An instance that lies deep among those of the decision: each feature leans to the state that favours it most.
Instance centralInstance(const Diagram& diagram, const UniformSampler& sampler, int decision) {
    std::vector<std::vector<double>> favour;
    for (const int stateCount : diagram.shape().stateCounts) {
        favour.emplace_back(stateCount);
    }
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        for (int state = 0; state < std::ssize(diagram.children(node)); ++state) {
            favour[diagram.feature(node)][state] += sampler.share(diagram.child(node, state));
        }
    }
    Instance favourites;
    for (const std::vector<double>& states : favour) {
        favourites.push_back(static_cast<int>(std::ranges::max_element(states) - states.begin()));
    }
    const auto isWanted = [decision](int other) { return other == decision; };
    return findCompletion(diagram, Instance(favourites.size(), unobserved), isWanted, favourites).value();
}

/// Changes one feature at a time for as long as that raises the robustness.
Instance climb(const Diagram& diagram, Explainer& explainer, Instance instance, int ceiling, const Control& control) {
    const int decision = diagram.evaluate(instance);
    int best = explainer.robustness(instance).value();
    for (int before = 0; before < best;) {
        before = best;
        for (int feature = 0; feature < diagram.featureCount() && best < ceiling; ++feature) {
            control.check();
            Instance changed = instance;
            for (changed[feature] = 0; changed[feature] < diagram.stateCount(feature); ++changed[feature]) {
                if (changed == instance || diagram.evaluate(changed) != decision) {
                    continue;
                }
                if (const int robustness = explainer.robustness(changed).value(); robustness > best) {
                    best = robustness;
                    instance = changed;
                }
            }
        }
    }
    return instance;
}

/// Makes all but one of the changes of a shortest contrastive reason, as far as the instance stays possible.
Instance approachBoundary(const Diagram& diagram, Instance instance, const Control& control) {
    const int decision = diagram.evaluate(instance);
    const SetFamily shortest = shortestContrastiveReasons(diagram, instance, decision, control).value_or(SetFamily());
    for (const FeatureSet& reason : shortest.first(1)) {
        const Instance beyond = findCompletion(diagram, withdrawing(instance, reason), otherThan(decision)).value();
        for (const int feature : reason) {
            Instance nearer = instance;
            nearer[feature] = beyond[feature];
            if (diagram.evaluate(nearer) == decision) {
                instance = nearer;
            }
        }
    }
    return instance;
}

/// Settles the matter with the robustness of every instance, or else falls back on `guess`.
Pick pickExactly(const Diagram& diagram, const Instance& guess, bool most, Random& random, const Control& control,
                 std::size_t steps) {
    try {
        const Diagram exact = robustnessDiagram(diagram, diagram.evaluate(guess), control, steps);
        const std::vector<Count> counts = countOutcomes(exact, control).decisions;
        int robustness = most ? diagram.featureCount() : 0;
        while (counts[robustness].isZero()) {
            robustness += most ? -1 : 1;
        }
        return {UniformSampler(exact, robustness).draw(random)};
    } catch (const LimitError&) {
        return {guess, false};
    }
}

} // namespace

std::optional<Pick> pickMostRobust(const Diagram& diagram, int decision, Random& random, const Control& control,
                                   std::size_t steps) {
    const UniformSampler sampler(diagram, decision);
    if (sampler.empty()) {
        return std::nullopt;
    }
    Explainer explainer(diagram, Explainer::usualSearchSteps, control);
    Instance best = centralInstance(diagram, sampler, decision);
    if (!explainer.robustness(best)) {
        return Pick{best};
    }
    const int ceiling = robustnessCeiling(diagram, decision);
    best = climb(diagram, explainer, best, ceiling, control);
    for (int restart = 0; restart < restarts && explainer.robustness(best) < ceiling; ++restart) {
        const Instance other = climb(diagram, explainer, sampler.draw(random), ceiling, control);
        if (explainer.robustness(other) > explainer.robustness(best)) {
            best = other;
        }
    }
    return explainer.robustness(best) == ceiling ? Pick{best}
                                                 : pickExactly(diagram, best, true, random, control, steps);
}

std::optional<Pick> pickLeastRobust(const Diagram& diagram, int decision, Random& random, const Control& control,
                                    std::size_t steps) {
    const UniformSampler sampler(diagram, decision);
    if (sampler.empty()) {
        return std::nullopt;
    }
    Explainer explainer(diagram, Explainer::usualSearchSteps, control);
    Instance best;
    for (int restart = 0; restart < restarts; ++restart) {
        const Instance other = approachBoundary(diagram, sampler.draw(random), control);
        if (explainer.robustness(other).value_or(1) == 1) {
            return Pick{other};
        }
        if (best.empty() || explainer.robustness(other) < explainer.robustness(best)) {
            best = other;
        }
    }
    // Only impossible instances between the decisions can lead here.
    return pickExactly(diagram, best, false, random, control, steps);
}

} // namespace oddscope
