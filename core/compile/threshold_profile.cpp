#include "core/compile/threshold_profile.h"

#include "core/compile/compile.h"
#include "core/diagram/counting.h"

namespace oddscope {

void profileThresholds(const Network& network, Classifier classifier, const std::vector<int>& order,
                       const std::function<void(const ThresholdPoint&)>& found, const Control& control) {
    // One thread, so that a compile that the user is waiting for keeps the others.
    const CompileOptions options{.threads = 1, .order = order, .cache = makeCompileCache()};
    for (const int percent : {50, 10, 90, 30, 70, 1, 99, 20, 80, 40, 60, 5, 95, 15, 85, 25, 75, 35, 65, 45, 55}) {
        classifier.threshold = percent / 100.0;
        const Diagram diagram = compile(network, classifier, options, control);
        const Outcomes outcomes = countOutcomes(diagram, control);
        const Count& positives = outcomes.decisions[positiveDecision(network, classifier)];
        found({classifier.threshold, diagram.decisionNodeCount(),
               positives.shareOf(outcomes.total() - outcomes.impossible)});
    }
}

} // namespace oddscope
