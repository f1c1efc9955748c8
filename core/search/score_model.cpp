#include "core/search/score_model.h"

#include "core/compile/contraction/number.h"
#include "core/compile/contraction/tree.h"

namespace oddscope::search {
namespace {

using namespace contraction;

/// A part is summed out if its features have at most so many joint states, and that takes at most so many nanoseconds.
constexpr double mostSummedEntries = 256;
constexpr double mostSummingCost = 2e6;

Axes familyAxes(const Network& network, int variable) {
    Axes family = network[variable].parents;
    family.push_back(variable);
    return family;
}

/// With one more variable, as the fastest.
std::vector<int> extendedOffsets(const std::vector<int>& offsets, int states, int step) {
    std::vector<int> extended;
    extended.reserve(offsets.size() * states);
    for (const int offset : offsets) {
        for (int state = 0; state < states; ++state) {
            extended.push_back(offset + state * step);
        }
    }
    return extended;
}

/// The tables that can matter, in groups that share no hidden variable.
std::vector<std::vector<int>> partsOf(const Network& network, const Classifier& classifier) {
    std::vector<int> known = classifier.features;
    known.insert(known.end(), classifier.classes.begin(), classifier.classes.end());
    const VariableSet isKnown = toSet(network, known);
    VariableSet waiting = ancestorsOf(network, known);
    const auto children = childrenOf(network);
    VariableSet crossed = isKnown;
    std::vector<std::vector<int>> parts;
    for (int first = 0; first < network.size(); ++first) {
        if (!waiting[first]) {
            continue;
        }
        waiting[first] = false;
        std::vector<int>& tables = parts.emplace_back(1, first);
        const auto take = [&](int table) {
            if (waiting[table]) {
                waiting[table] = false;
                tables.push_back(table);
            }
        };
        const auto cross = [&](int variable) {
            if (!crossed[variable]) {
                crossed[variable] = true;
                take(variable);
                std::ranges::for_each(children[variable], take);
            }
        };
        for (std::size_t next = 0; next < tables.size(); ++next) {
            const int table = tables[next];
            cross(table);
            std::ranges::for_each(network[table].parents, cross);
        }
    }
    return parts;
}

/// The logarithms of the tables' product over `open`, with the rest summed out. Nothing if that is dear.
std::optional<std::vector<double>> summedOut(const Network& network, const std::vector<int>& tables, const Axes& open,
                                             const Control& control) {
    // The axes are numbered afresh, so that the work does not grow with the rest of the network.
    Axes variables = open;
    std::vector<Axes> families;
    std::vector<Tensor<Wide>> tensors;
    for (const int table : tables) {
        Axes family = familyAxes(network, table);
        variables = united(std::move(variables), family);
        for (int& axis : family) {
            axis = static_cast<int>(std::ranges::find(variables, axis) - variables.begin());
        }
        families.push_back(family);
        tensors.push_back({family, {network[table].table.begin(), network[table].table.end()}});
    }
    Extents extents;
    Axes kept;
    for (const int variable : variables) {
        if (kept.size() < open.size()) {
            kept.push_back(static_cast<int>(kept.size()));
        }
        extents.push_back(network[variable].stateCount());
    }
    const Tree tree = greedyTree(families, kept, extents, control);
    if (costOf(tree, extents) > mostSummingCost) {
        return std::nullopt;
    }
    const Context context{extents, control};
    const Tensor<Wide> sum = arranged(evaluate(tree, std::move(tensors), context), kept, context);
    std::vector<double> logs;
    for (const Wide& entry : sum.entries) {
        logs.push_back(entry.log());
    }
    return logs;
}

} // namespace

ScoreModel::ScoreModel(const Network& network, const Classifier& classifier, const Control& control)
    : network_(network), classifier_(classifier), rule_(network, classifier),
      isClass_(toSet(network, classifier.classes)), features_(network.size(), -1),
      matters_(classifier.features.size()) {
    for (int feature = 0; feature < featureCount(); ++feature) {
        features_[classifier.features[feature]] = feature;
        firstSlots_.push_back(firstSlots_.back() + network[classifier.features[feature]].stateCount());
    }
    for (const std::vector<int>& tables : partsOf(network, classifier)) {
        addPart(tables, control);
        control.check();
    }
}

void ScoreModel::addPart(const std::vector<int>& tables, const Control& control) {
    Axes open;
    double featureStates = 1;
    bool hidden = false;
    bool constraint = true;
    bool zeros = false;
    for (const int table : tables) {
        zeros = zeros || std::ranges::count(network_[table].table, 0.0) > 0;
        for (const int variable : familyAxes(network_, table)) {
            constraint = constraint && !isClass_[variable];
            if (!isClass_[variable] && features_[variable] < 0) {
                hidden = true;
            } else if (featureStates <= mostSummedEntries && !contains(open, variable)) {
                open.push_back(variable);
                featureStates *= isClass_[variable] ? 1 : network_[variable].stateCount();
            }
        }
    }
    if (constraint && !zeros) {
        return;
    }
    if (hidden && featureStates <= mostSummedEntries) {
        if (auto logs = summedOut(network_, tables, open, control)) {
            addFactor(open, std::move(*logs), constraint);
            return;
        }
    }
    hasHiddenVariables_ = hasHiddenVariables_ || hidden;
    for (const int table : tables) {
        std::vector<double> logs = network_[table].table;
        for (double& entry : logs) {
            entry = std::log(entry);
        }
        addFactor(familyAxes(network_, table), std::move(logs), constraint);
    }
}

void ScoreModel::addFactor(const std::vector<int>& axes, std::vector<double> logs, bool constraint) {
    Factor& factor = factors_.emplace_back();
    factor.constraint = constraint;
    std::ranges::copy_if(axes, std::back_inserter(factor.scope), [&](int axis) { return !isClass_[axis]; });
    std::ranges::sort(factor.scope);
    Axes order;
    std::ranges::copy_if(classifier_.classes, std::back_inserter(order),
                         [&](int axis) { return contains(axes, axis); });
    if (!order.empty()) {
        auto stride = static_cast<int>(logs.size());
        factor.layers = {0};
        for (const int variable : classifier_.classes) {
            const int states = network_[variable].stateCount();
            const int step = contains(axes, variable) ? stride /= states : 0;
            factor.layers = extendedOffsets(factor.layers, states, step);
        }
    }
    order.insert(order.end(), factor.scope.begin(), factor.scope.end());
    if (order == axes) {
        factor.logs = std::move(logs);
    } else {
        for (const int offset : offsetsWithin(network_, order, axes)) {
            factor.logs.push_back(logs[offset]);
        }
    }
    for (const int variable : factor.scope) {
        if (features_[variable] >= 0) {
            matters_[features_[variable]] = true;
        }
    }
}

std::vector<std::vector<std::size_t>> classStatesByDecision(const Network& network, const Classifier& classifier) {
    std::vector<std::vector<std::size_t>> states(decisionCount(network, classifier));
    const auto count = static_cast<int>(jointStateCount(network, classifier.classes));
    for (int state = 0; state < count; ++state) {
        states[decisionOfClassState(network, classifier, state)].push_back(state);
    }
    return states;
}

std::vector<int> offsetsWithin(const Network& network, std::span<const int> walked, std::span<const int> layout) {
    std::vector<int> offsets{0};
    for (const int variable : walked) {
        const auto place = std::ranges::find(layout, variable);
        const int step =
            place == layout.end() ? 0 : static_cast<int>(jointStateCount(network, {place + 1, layout.end()}));
        offsets = extendedOffsets(offsets, network[variable].stateCount(), step);
    }
    return offsets;
}

} // namespace oddscope::search
