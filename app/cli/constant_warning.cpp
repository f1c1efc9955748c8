#include "app/cli/constant_warning.h"

#include "app/cli/output.h"
#include "core/suggest/constant.h"

#include <iostream>

namespace oddscope::cli {

void warnIfConstant(const Project& project, const Diagram& diagram, const Control& control) {
    const std::optional<int> decision = constantDecision(diagram);
    if (!decision) {
        return;
    }
    const Network& network = project.network;
    std::string advice = "Try other features.";
    try {
        if (const std::optional<Classifier> better = withDecidingRule(network, project.classifier, control)) {
            advice = "With --threshold " + rounded(better->threshold, 9) + " and --positive " +
                     network[better->classes.front()].states[better->positiveState] + " it reaches both decisions.";
        }
    } catch (const LimitError&) {
        // The diagram is done, and must not be lost for the sake of advice.
    }
    std::cerr << "oddscope-cli: warning: The classifier is constant: every possible instance gets \""
              << decisionNames(network, project.classifier)[*decision] << "\". " << advice << '\n';
}

} // namespace oddscope::cli
