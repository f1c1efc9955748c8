#include "core/network/edit/terms.h"

#include "core/base/error.h"

#include <algorithm>

namespace oddscope {

FeatureTerms termsOf(const Project& project, int variable) {
    const auto found = std::ranges::find(project.terms, variable, &FeatureTerms::variable);
    return found == project.terms.end() ? FeatureTerms{variable} : *found;
}

Freedom freedomOf(const Project& project, int variable) {
    const bool isProtected = std::ranges::count(project.protectedFeatures, variable) > 0;
    return termsOf(project, variable).freedom.value_or(isProtected ? Freedom::Locked : Freedom::Any);
}

std::vector<double> testCosts(const Project& project) {
    std::vector<double> costs;
    for (const int variable : project.classifier.features) {
        costs.push_back(termsOf(project, variable).testCost);
    }
    return costs;
}

void requireCost(const Variable& variable, double cost) {
    const bool inRange = cost >= lowestCost && cost <= highestCost;
    if (!inRange) {
        throw InputError(message("A cost of \"%1\" must lie between a millionth and a billion, and %2 does not.",
                                 variable.name, cost));
    }
}

void setTerms(Project& project, const FeatureTerms& terms) {
    requireCost(project.network[terms.variable], terms.testCost);
    requireCost(project.network[terms.variable], terms.changeCost);
    std::erase_if(project.terms, [&](const FeatureTerms& old) { return old.variable == terms.variable; });
    // In one order and without defaults, so that setting a value back gives the same project again.
    if (terms != FeatureTerms{terms.variable}) {
        const auto isLater = [&](const FeatureTerms& other) { return other.variable > terms.variable; };
        project.terms.insert(std::ranges::find_if(project.terms, isLater), terms);
    }
}

void setAlias(Project& project, const CellAlias& alias) {
    const auto old = std::ranges::find_if(project.aliases, [&](const CellAlias& other) {
        return other.meaning.variable == alias.meaning.variable && other.text == alias.text;
    });
    if (old == project.aliases.end()) {
        project.aliases.push_back(alias);
    } else {
        *old = alias;
    }
}

} // namespace oddscope
