#include "core/network/edit/templates.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

constexpr double columnStep = 180;
constexpr double featureRow = 200;
/// Past this, the joint class states are too many to tell apart.
constexpr int mostClasses = 8;
constexpr int mostFeatures = 1000;

/// P(yes), in hundredths, when no parent is "yes" and when all are. The features take these in turn.
constexpr std::array<std::array<int, 2>, 5> featureChances{{{20, 80}, {30, 80}, {10, 60}, {34, 90}, {24, 70}}};

/// The chance of "yes" rises evenly with the number of parents that are "yes".
Variable yesNoVariable(std::string name, std::vector<int> parents, std::array<int, 2> chances, Position position) {
    Variable variable{.name = std::move(name), .states = {"no", "yes"}, .position = position};
    const int count = static_cast<int>(parents.size());
    for (int row = 0; row < 1 << count; ++row) {
        const int parentsOn = row / 2 + row % 2;
        const int yes = chances[0] + (chances[1] - chances[0]) * parentsOn / std::max(count, 1);
        variable.table.insert(variable.table.end(), {(100 - yes) / 100.0, yes / 100.0});
    }
    variable.parents = std::move(parents);
    return variable;
}

} // namespace

Project naiveBayesTemplate(int features) {
    return multiDimensionalTemplate(1, features);
}

Project multiDimensionalTemplate(int classes, int features) {
    if (classes < 1 || classes > mostClasses || features < 1 || features > mostFeatures) {
        throw InputError(
            message("A template has 1 to %1 class variables and 1 to %2 features.", mostClasses, mostFeatures));
    }
    Network network;
    const double width = columnStep * std::max(features, 2 * classes);
    const auto column = [&](int index, int count) { return width * (index + 0.5) / count; };
    std::vector<int> classVariables;
    for (int index = 0; index < classes; ++index) {
        const std::string name = classes == 1 ? "Class" : "Class" + std::to_string(index + 1);
        const std::vector<int> parents = index == 0 ? std::vector<int>() : std::vector{index - 1};
        classVariables.push_back(network.size());
        network.variables.push_back(yesNoVariable(name, parents, {40, 60}, {column(index, classes), 0}));
    }
    std::vector<int> featureVariables;
    for (int index = 0; index < features; ++index) {
        // A feature's parents are the class variables above its share of the row: at most the outer two.
        std::vector<int> parents{index * classes / features, ((index + 1) * classes - 1) / features};
        parents.resize(parents[0] == parents[1] ? 1 : 2);
        featureVariables.push_back(network.size());
        network.variables.push_back(yesNoVariable("Feature" + std::to_string(index + 1), parents,
                                                  featureChances[index % featureChances.size()],
                                                  {column(index, features), featureRow}));
    }
    Classifier classifier = makeClassifier(network, classVariables, featureVariables);
    return {.network = std::move(network), .classifier = std::move(classifier)};
}

} // namespace oddscope
