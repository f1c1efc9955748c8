#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "core/explain/sampling.h"
#include "core/inference/inference.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace oddscope {

namespace {

/// A way to give the next feature a state from which the decision can still be reached.
struct Step {
    int state = 0;
    Node node = 0;             ///< where the diagram then stands
    double logProbability = 0; ///< of the states so far
    double logWithClass = 0;   ///< of those states together with a class state that belongs to the decision
};

/// Builds an instance of one decision, feature by feature in the diagram's order, with one inference for each.
class Descent {
public:
    Descent(const Network& network, const Classifier& classifier, const Diagram& diagram, int decision,
            const Control& control)
        : network_(network), classifier_(classifier), diagram_(diagram), decision_(decision), control_(control),
          sampler_(diagram, decision) {}

    bool hasInstances() const { return !sampler_.empty(); }

    /// `instance` has states for the features above `level`, and these lead to `node`.
    std::vector<Step> steps(const Instance& instance, int level, Node node) const {
        const int feature = diagram_.order()[level];
        const int stateCount = diagram_.stateCount(feature);
        std::vector<int> targets = classifier_.classes;
        targets.push_back(classifier_.features[feature]);
        const JointPosterior joint =
            jointPosterior(network_, targets, toEvidence(network_, classifier_, instance), control_);

        std::vector<Step> steps;
        for (int state = 0; state < stateCount; ++state) {
            const Node next = diagram_.level(node) == level ? diagram_.child(node, state) : node;
            if (!sampler_.reaches(next)) {
                continue;
            }
            double all = 0;
            double withClass = 0;
            for (int classState = 0; classState * stateCount < std::ssize(joint.probabilities); ++classState) {
                const double probability = joint.probabilities[classState * stateCount + state];
                all += probability;
                withClass += decisionOfClassState(network_, classifier_, classState) == decision_ ? probability : 0;
            }
            steps.push_back({state, next, joint.logEvidence + std::log(all), joint.logEvidence + std::log(withClass)});
        }
        return steps;
    }

private:
    const Network& network_;
    const Classifier& classifier_;
    const Diagram& diagram_;
    int decision_;
    const Control& control_;
    UniformSampler sampler_;
};

/// No instance gets the decision with a smaller posterior than this.
double leastPosterior(const Network& network, const Classifier& classifier, int decision) {
    constexpr double slack = 1e-9; // covers ties and rounding
    if (classifier.rule == Rule::MostProbable) {
        return (1 - slack) / decisionCount(network, classifier);
    }
    const bool positive = decision == positiveDecision(network, classifier);
    return std::max(0.0, (positive ? classifier.threshold : 1 - classifier.threshold) - slack);
}

/// Branch and bound. An instance x is no more probable than its first few states u. And since its decision d has a
/// posterior of at least t, P(x) <= P(x, d) / t <= P(u, d) / t, which is far tighter when d is rare.
class MostProbableSearch {
public:
    MostProbableSearch(const Descent& descent, const Diagram& diagram, double leastPosterior, double seconds)
        : descent_(descent), diagram_(diagram), leastPosterior_(leastPosterior), seconds_(seconds),
          instance_(diagram.featureCount(), unobserved) {}

    Pick run() {
        search(0, {.node = diagram_.root()});
        return best_.value();
    }

private:
    double bound(const Step& step) const {
        return leastPosterior_ > 0 ? std::min(step.logProbability, step.logWithClass - std::log(leastPosterior_))
                                   : step.logProbability;
    }

    void search(int level, const Step& last) {
        if (best_ && bound(last) <= bestLogProbability_) {
            return;
        }
        if (level == diagram_.featureCount()) {
            best_ = Pick{instance_};
            bestLogProbability_ = last.logProbability;
            return;
        }
        if (best_ && std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count() >= seconds_) {
            best_->proven = false;
            stopped_ = true;
            return;
        }
        std::vector<Step> steps = descent_.steps(instance_, level, last.node);
        std::ranges::stable_sort(steps, std::greater(), [&](const Step& step) { return bound(step); });
        int& state = instance_[diagram_.order()[level]];
        for (auto step = steps.begin(); step != steps.end() && !stopped_; ++step) {
            state = step->state;
            search(level + 1, *step);
        }
        state = unobserved;
    }

    const Descent& descent_;
    const Diagram& diagram_;
    double leastPosterior_;
    double seconds_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Instance instance_;
    std::optional<Pick> best_;
    double bestLogProbability_ = 0;
    bool stopped_ = false;
};

Instance drawSteered(const Descent& descent, const Diagram& diagram, Random& random) {
    Instance instance(diagram.featureCount(), unobserved);
    Node node = diagram.root();
    for (int level = 0; level < diagram.featureCount(); ++level) {
        const std::vector<Step> steps = descent.steps(instance, level, node);
        const double largest = std::ranges::max(steps, {}, &Step::logProbability).logProbability;
        std::vector<double> weights;
        for (const Step& step : steps) {
            weights.push_back(step.logProbability == largest ? 1 : std::exp(step.logProbability - largest));
        }
        const Step& step = steps[random.weighted(weights)];
        instance[diagram.order()[level]] = step.state;
        node = step.node;
    }
    return instance;
}

} // namespace

std::optional<Pick> pickUniformly(const Diagram& diagram, int decision, Random& random) {
    const UniformSampler sampler(diagram, decision);
    return sampler.empty() ? std::nullopt : std::optional(Pick{sampler.draw(random)});
}

std::optional<Pick> pickFromNetwork(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                    int decision, Random& random, const Control& control, int tries) {
    const Descent descent(network, classifier, diagram, decision, control);
    if (!descent.hasInstances()) {
        return std::nullopt;
    }
    NetworkSampler sampler(network, classifier);
    for (int tried = 0; tried < tries; ++tried) {
        control.check();
        if (const Instance instance = sampler.draw(random); diagram.evaluate(instance) == decision) {
            return Pick{instance};
        }
    }
    return Pick{drawSteered(descent, diagram, random), false};
}

std::optional<Instance> pickCompletion(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                       const Instance& partial, Random& random) {
    return findCompletion(diagram, partial, otherThan(impossible), NetworkSampler(network, classifier).draw(random));
}

std::optional<Pick> pickMostProbable(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                     int decision, const Control& control, double seconds) {
    const Descent descent(network, classifier, diagram, decision, control);
    if (!descent.hasInstances()) {
        return std::nullopt;
    }
    return MostProbableSearch(descent, diagram, leastPosterior(network, classifier, decision), seconds).run();
}

} // namespace oddscope
