#include "core/sensitivity/decision_lines.h"

namespace oddscope {

DecisionLines linesOfDecision(const Network& network, const Classifier& classifier, const Derivatives& passes,
                              int decision, const Control& control) {
    control.check();
    std::vector<std::size_t> states;
    const auto classStates = static_cast<int>(jointStateCount(network, classifier.classes));
    for (int state = 0; state < classStates; ++state) {
        if (decisionOfClassState(network, classifier, state) == decision) {
            states.push_back(state);
        }
    }
    DecisionLines lines;
    for (const std::vector<Scaled>& table : passes.of(states, control)) {
        const Variable& owner = network[static_cast<int>(lines.size())];
        lines.push_back(owner.stateCount() > 1 ? linesOfTable(owner, table) : std::vector<ProbabilityLine>());
    }
    return lines;
}

} // namespace oddscope
