#include "core/reasoner/drawing.h"

#include "core/explain/partial.h"
#include "core/explain/sampling.h"
#include "core/inference/case_classifier.h"

namespace oddscope {

DrawnInstance drawInstance(Reasoner& reasoner, const DecisionFilter& wanted, Spread spread, Random& random,
                           const Control& control, int tries) {
    const Network& network = reasoner.network();
    const Classifier& classifier = reasoner.classifier();
    NetworkSampler sampler(network, classifier);
    CaseClassifier inference(network, classifier);
    Instance drawn(classifier.features.size(), unobserved);
    for (int tried = 0; tried < tries; ++tried) {
        control.check();
        if (spread == Spread::Network) {
            drawn = sampler.draw(random);
        } else {
            for (std::size_t feature = 0; feature < drawn.size(); ++feature) {
                drawn[feature] = random.below(network[classifier.features[feature]].stateCount());
            }
        }
        const int decision = inference.classify(toEvidence(network, classifier, drawn), control).decision;
        if (decision != impossible && wanted(decision)) {
            return {{DecidedInstance{drawn, decision}}};
        }
    }
    return {reasoner.find(reasoner.completionsOf(Instance(drawn.size(), unobserved)), wanted, drawn, control), true};
}

Lookup drawCompletion(Reasoner& reasoner, const Instance& partial, Random& random, const Control& control) {
    const Instance typical = NetworkSampler(reasoner.network(), reasoner.classifier()).draw(random);
    return reasoner.find(reasoner.completionsOf(partial), otherThan(impossible), typical, control);
}

} // namespace oddscope
