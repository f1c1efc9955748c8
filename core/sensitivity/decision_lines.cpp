#include "core/sensitivity/decision_lines.h"

namespace oddscope {

DecisionLines linesOfDecision(const Network& network, const Derivatives& passes, const std::vector<std::size_t>& states,
                              const Control& control) {
    control.check();
    DecisionLines lines;
    for (const std::vector<Scaled>& table : passes.of(states, control)) {
        const Variable& owner = network[static_cast<int>(lines.size())];
        lines.push_back(owner.stateCount() > 1 ? linesOfTable(owner, table) : std::vector<ProbabilityLine>());
    }
    return lines;
}

} // namespace oddscope
