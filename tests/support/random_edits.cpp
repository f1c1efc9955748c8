#include "tests/support/random_edits.h"

#include "core/network/edit/arcs.h"
#include "core/network/edit/roles.h"
#include "core/network/edit/rows.h"
#include "core/network/edit/states.h"
#include "core/network/edit/terms.h"
#include "core/network/edit/variables.h"

#include <array>

namespace oddscope::testing {

void editAtRandom(Project& project, Random& random) {
    constexpr std::array names{"<b>bold</b>", "a \"b\", c", "back\\slash */", "%1 & %2", "温度", "s0", "x=y", ""};
    const std::string name = names[random.below(names.size())];
    Network& network = project.network;
    if (network.size() < 2 || random.chance(0.08)) {
        addVariable(project, unusedVariableName(network, name), {"no", "yes"});
        return;
    }
    const int variable = random.below(network.size());
    const int other = random.below(network.size());
    const int state = random.below(network[variable].stateCount());
    const std::vector<int> pair{variable, other};
    const std::span<double> row = network[variable].row(random.next() % network[variable].rowCount());
    switch (random.below(13)) {
    case 0:
        return removeVariables(project, std::span(pair).first(1 + random.below(2)));
    case 1:
        return renameVariable(project, variable, name);
    case 2:
        pasteVariables(project, copyVariables(project, pair), {20, 20});
        return;
    case 3:
        return removeArc(project, {other, variable});
    case 4:
        return addState(project, variable, name);
    case 5:
        return removeState(project, variable, state);
    case 6:
        return renameState(project, variable, state, name);
    case 7:
        return moveState(project, variable, state, random.below(network[variable].stateCount()));
    case 8:
        return setRole(project, std::vector{variable}, static_cast<VariableRole>(random.below(3)));
    case 9:
        row[state] = random.uniform();
        network[variable].position = Position{random.uniform() * 500, random.uniform() * 500};
        return normalise(row);
    case 10:
        setTerms(project, {variable, 1.0 + state, 0.5, static_cast<Freedom>(random.below(4))});
        return setAlias(project, {{variable, state}, name});
    default:
        (void)addArc(project, {other, variable});
    }
}

} // namespace oddscope::testing
