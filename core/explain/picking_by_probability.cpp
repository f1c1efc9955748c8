#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "core/explain/sampling.h"
#include "core/inference/query.h"

#include <algorithm>
#include <chrono>

namespace oddscope {

namespace {

/// A way to give the next feature a state from which the decision can still be reached.
struct Step {
    int state = 0;
    Node node = 0;      ///< where the diagram then stands
    Scaled probability; ///< of the states so far
    Scaled withClass;   ///< of those states together with a class state that belongs to the decision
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
    std::vector<Step> steps(const Instance& instance, int level, Node node) {
        const int feature = diagram_.order()[level];
        const int stateCount = diagram_.stateCount(feature);
        const Evidence evidence = toEvidence(network_, classifier_, instance);
        if (level == std::ssize(queries_)) {
            std::vector<int> targets = classifier_.classes;
            targets.push_back(classifier_.features[feature]);
            queries_.emplace_back(network_, targets, evidence, control_);
        }
        control_.check();
        const std::vector<Scaled> joint = queries_[level].joint(evidence, control_);

        std::vector<Step> steps;
        for (int state = 0; state < stateCount; ++state) {
            const Node next = follow(diagram_, node, level, state);
            if (!sampler_.reaches(next)) {
                continue;
            }
            Step& step = steps.emplace_back(Step{state, next});
            for (int classState = 0; classState * stateCount < std::ssize(joint); ++classState) {
                const Scaled& probability = joint[classState * stateCount + state];
                step.probability += probability;
                if (decisionOfClassState(network_, classifier_, classState) == decision_) {
                    step.withClass += probability;
                }
            }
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
    std::vector<PreparedQuery> queries_; ///< by level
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
    MostProbableSearch(Descent& descent, const Diagram& diagram, double leastPosterior, double seconds)
        : descent_(descent), diagram_(diagram), leastPosterior_(leastPosterior), seconds_(seconds),
          instance_(diagram.featureCount(), unobserved) {}

    Pick run() {
        search(0, {.node = diagram_.root()});
        return best_.value();
    }

private:
    Scaled bound(const Step& step) const {
        return leastPosterior_ > 0 ? std::min(step.probability, step.withClass / leastPosterior_) : step.probability;
    }

    void search(int level, const Step& last) {
        if (best_ && !(bestProbability_ < bound(last))) {
            return;
        }
        if (level == diagram_.featureCount()) {
            best_ = Pick{instance_};
            bestProbability_ = last.probability;
            return;
        }
        if (best_ && std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count() >= seconds_) {
            best_->proven = false;
            stopped_ = true;
            return;
        }
        std::vector<Step> steps = descent_.steps(instance_, level, last.node);
        std::ranges::stable_sort(steps, [&](const Step& a, const Step& b) { return bound(b) < bound(a); });
        int& state = instance_[diagram_.order()[level]];
        for (auto step = steps.begin(); step != steps.end() && !stopped_; ++step) {
            state = step->state;
            search(level + 1, *step);
        }
        state = unobserved;
    }

    Descent& descent_;
    const Diagram& diagram_;
    double leastPosterior_;
    double seconds_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Instance instance_;
    std::optional<Pick> best_;
    Scaled bestProbability_;
    bool stopped_ = false;
};

Instance drawSteered(Descent& descent, const Diagram& diagram, Random& random) {
    Instance instance(diagram.featureCount(), unobserved);
    Node node = diagram.root();
    for (int level = 0; level < diagram.featureCount(); ++level) {
        const std::vector<Step> steps = descent.steps(instance, level, node);
        Scaled total;
        for (const Step& step : steps) {
            total += step.probability;
        }
        std::vector<double> weights;
        for (const Step& step : steps) {
            weights.push_back((step.probability / total).toDouble());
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
    Descent descent(network, classifier, diagram, decision, control);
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

std::optional<Pick> pickMostProbable(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                     int decision, const Control& control, double seconds) {
    Descent descent(network, classifier, diagram, decision, control);
    if (!descent.hasInstances()) {
        return std::nullopt;
    }
    return MostProbableSearch(descent, diagram, leastPosterior(network, classifier, decision), seconds).run();
}

} // namespace oddscope
