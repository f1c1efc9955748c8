#include "core/explain/verify/probability.h"

#include "core/explain/sampling.h"
#include "core/explain/verify/flow.h"
#include "core/explain/verify/regions.h"
#include "core/inference/query.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

constexpr double mostTableEntries = 1 << 22;

/// As flowToSinks(), from one joint table over the features that the diagram tests: good for few, however linked.
std::optional<std::vector<double>> sumJointTable(const Network& network, const Classifier& classifier,
                                                 const Diagram& diagram, double mostOperations,
                                                 const Control& control) {
    const std::vector<int> features = testedFeatures(diagram);
    const std::vector<int> variables = testedVariables(classifier, diagram);
    const Evidence nothing(network.size(), unobserved);
    if (jointStateCount(network, variables) > mostTableEntries) {
        return std::nullopt;
    }
    const PreparedQuery query(network, variables, nothing, control);
    if (query.cost() > mostOperations) {
        return std::nullopt;
    }
    std::vector<double> reached(diagram.sinkCount());
    Instance instance(diagram.featureCount(), 0);
    for (const Scaled& probability : query.joint(nothing, control)) {
        reached[diagram.sink(diagram.evaluate(instance))] += probability.toDouble();
        for (auto feature = features.rbegin(); feature != features.rend(); ++feature) {
            if (++instance[*feature] < diagram.stateCount(*feature)) {
                break;
            }
            instance[*feature] = 0;
        }
    }
    return reached;
}

std::vector<double> sampleSinks(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                int samples, const Control& control) {
    NetworkSampler sampler(network, classifier);
    Random random(1);
    std::vector<double> reached(diagram.sinkCount());
    for (int sample = 0; sample < samples; ++sample) {
        if (sample % 256 == 0) {
            control.check();
        }
        ++reached[diagram.sink(diagram.evaluate(sampler.draw(random)))];
    }
    for (double& share : reached) {
        share /= samples;
    }
    return reached;
}

} // namespace

double Probability::margin() const {
    if (samples == 0) {
        return 0;
    }
    constexpr double z = 1.96;
    const double spread = z * z / samples;
    const double centre = (value + spread / 2) / (1 + spread);
    const double radius = std::sqrt(spread * (std::max(0.0, value * (1 - value)) + spread / 4)) / (1 + spread);
    return std::abs(centre - value) + radius;
}

std::vector<Probability> decisionProbabilities(const Network& network, const Classifier& classifier,
                                               const Diagram& diagram, const ProbabilityOptions& options,
                                               const Control& control) {
    auto reached = flowToSinks(network, classifier, diagram, options.exactOperations, control);
    if (!reached) {
        reached = sumJointTable(network, classifier, diagram, options.exactOperations, control);
    }
    const int samples = reached ? 0 : options.samples;
    if (!reached) {
        reached = sampleSinks(network, classifier, diagram, samples, control);
    }
    std::vector<Probability> probabilities(diagram.decisionCount());
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        probabilities[decision] = {std::min(1.0, (*reached)[diagram.sink(decision)]), samples};
    }
    return probabilities;
}

} // namespace oddscope
