#include "core/compile/problem.h"

#include "core/base/assertion.h"
#include "core/compile/contraction/number.h"
#include "core/network/decision_rule.h"
#include "core/network/graph.h"

namespace oddscope::compiler {
namespace {

Axes familyOf(const Network& network, int variable) {
    return united(network[variable].parents, {variable});
}

/// The tables that hidden variables link to the class. For a possible instance the others multiply every score by
/// the same positive number, and those of barren variables sum to 1.
std::vector<int> tablesThatMatter(const Network& network, const Classifier& classifier) {
    const VariableSet ancestors =
        ancestorsOf(network, united(observedVariables(network, classifier), classifier.classes));
    const auto children = childrenOf(network);
    VariableSet closed = toSet(network, united(classifier.features, classifier.classes));
    VariableSet taken(network.size());
    std::vector<int> tables;
    for (std::vector<int> open = classifier.classes; !open.empty();) {
        std::vector<int> mentioning = children[open.back()];
        mentioning.push_back(open.back());
        open.pop_back();
        for (const int table : mentioning) {
            if (!ancestors[table] || taken[table]) {
                continue;
            }
            taken[table] = true;
            tables.push_back(table);
            for (const int variable : familyOf(network, table)) {
                if (!closed[variable]) {
                    closed[variable] = true;
                    open.push_back(variable);
                }
            }
        }
    }
    std::ranges::sort(tables);
    return tables;
}

/// Sums out each hidden variable where that leaves no more entries than before and joins no two features. Every
/// later search then has fewer pieces to arrange.
void simplify(Problem& problem) {
    std::vector<Problem::Factor>& factors = problem.factors;
    std::vector<std::vector<int>> holders(problem.extents.size());
    for (int factor = 0; factor < static_cast<int>(factors.size()); ++factor) {
        for (const int axis : factors[factor].axes) {
            holders[axis].push_back(factor);
        }
    }
    for (const int kept : united(problem.features, problem.classes)) {
        holders[kept].clear();
    }
    const auto sumOut = [&](int variable) {
        const std::vector<int> parts = holders[variable];
        Problem::Factor merged;
        double entries = 0;
        for (const int part : parts) {
            if (factors[part].feature >= 0 && merged.feature >= 0) {
                return false;
            }
            merged.feature = std::max(merged.feature, factors[part].feature);
            merged.axes = united(std::move(merged.axes), factors[part].axes);
            merged.tables.insert(merged.tables.end(), factors[part].tables.begin(), factors[part].tables.end());
            entries = std::max(entries, volume(factors[part].axes, problem.extents));
        }
        std::erase(merged.axes, variable);
        if (parts.empty() || volume(merged.axes, problem.extents) > entries) {
            return false;
        }
        for (const int axis : merged.axes) {
            if (!holders[axis].empty()) {
                holders[axis] = united(without(std::move(holders[axis]), parts), {parts.front()});
            }
        }
        holders[variable].clear();
        for (const int part : parts) {
            factors[part] = {};
        }
        factors[parts.front()] = std::move(merged);
        return true;
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (int variable = 0; variable < static_cast<int>(holders.size()); ++variable) {
            changed |= sumOut(variable);
        }
    }
    std::erase_if(factors, [](const Problem::Factor& factor) { return factor.tables.empty() && factor.feature < 0; });
}

template <typename Number>
Tensor<Number> makeFactor(const Network& network, const Problem::Factor& factor, const Context& context) {
    std::vector<Tensor<Number>> tables;
    std::vector<Axes> families;
    for (const int variable : factor.tables) {
        families.push_back(familyOf(network, variable));
        tables.push_back({families.back(), {network[variable].table.begin(), network[variable].table.end()}});
    }
    if (tables.empty()) {
        return {factor.axes, Buffer<Number>(entryCount(factor.axes, context.extents), Number(1))};
    }
    if (tables.size() == 1 && families.front() == factor.axes) {
        return std::move(tables.front());
    }
    const Tree tree = greedyTree(families, factor.axes, context.extents, context.control);
    return arranged(evaluate(tree, std::move(tables), context), factor.axes, context);
}

} // namespace

DiagramShape Problem::shape(std::vector<int> order) const {
    DiagramShape result{{}, std::move(order), bySign ? 2 : static_cast<int>(scoreCount())};
    for (const int variable : features) {
        result.stateCounts.push_back(extents[variable]);
    }
    return result;
}

bool isHeld(const Variable& variable) {
    return variable.stateCount() == 1 && !std::ranges::all_of(variable.table, [](double entry) { return entry == 1; });
}

std::vector<int> observedVariables(const Network& network, const Classifier& classifier) {
    std::vector<int> variables = classifier.features;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (isHeld(network[variable])) {
            variables.push_back(variable);
        }
    }
    return variables;
}

Problem makeProblem(const Network& network, const Classifier& classifier) {
    Problem problem{.classes = classifier.classes, .bySign = decisionCount(network, classifier) == 2};
    for (const Variable& variable : network.variables) {
        problem.extents.push_back(variable.stateCount());
    }
    problem.extents.push_back(1);

    VariableSet mentioned(network.size());
    std::vector<int> factorOfTable(network.size(), -1);
    for (const int table : tablesThatMatter(network, classifier)) {
        factorOfTable[table] = static_cast<int>(problem.factors.size());
        problem.factors.push_back({familyOf(network, table), -1, {table}});
        for (const int variable : problem.factors.back().axes) {
            mentioned[variable] = true;
        }
    }
    for (const int variable : classifier.features) {
        if (!mentioned[variable]) {
            continue;
        }
        if (factorOfTable[variable] >= 0) {
            problem.factors[factorOfTable[variable]].feature = problem.featureCount();
        } else {
            problem.factors.push_back({{variable}, problem.featureCount(), {}});
        }
        problem.features.push_back(variable);
    }
    simplify(problem);
    ODDSCOPE_ASSERT(std::ranges::count_if(problem.factors, [](const Problem::Factor& factor) {
                        return factor.feature >= 0;
                    }) == problem.featureCount());
    return problem;
}

template <typename Number>
Numbers<Number> makeNumbers(const Network& network, const Classifier& classifier, const Problem& problem,
                            const Control& control) {
    Numbers<Number> numbers;
    for (const Problem::Factor& factor : problem.factors) {
        numbers.factors.push_back(makeFactor<Number>(network, factor, {problem.extents, control}));
    }
    Buffer<Number> weights(entryCount(problem.classes, problem.extents), Number(1));
    if (problem.bySign) {
        const DecisionRule::Balance balance = DecisionRule(network, classifier).balance();
        std::ranges::fill(weights, Number(-balance.weightAgainst));
        weights[balance.favouredState] = balance.weightFor;
        numbers.nonNegativeDecision = balance.favoured;
    }
    numbers.classWeights = {problem.classes, std::move(weights)};
    return numbers;
}

template Numbers<double> makeNumbers(const Network&, const Classifier&, const Problem&, const Control&);
template Numbers<Wide> makeNumbers(const Network&, const Classifier&, const Problem&, const Control&);

} // namespace oddscope::compiler
