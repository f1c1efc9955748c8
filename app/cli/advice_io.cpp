#include "app/cli/advice_io.h"

#include "app/cli/input.h"
#include "core/formats/text.h"
#include "core/network/edit/terms.h"
#include "core/network/names.h"

#include <climits>
#include <nlohmann/json.hpp>
#include <set>

namespace oddscope::cli {

FeatureSet readFeatures(const Arguments& arguments, const Project& project, const std::string& option) {
    std::set<int> features;
    for (const int variable : readVariables(arguments, project.network, option)) {
        features.insert(featureOfVariable(project.network, project.classifier, variable));
    }
    return {features.begin(), features.end()};
}

std::map<int, double> readCosts(const Arguments& arguments, const Project& project) {
    std::map<int, double> costs;
    for (const std::string& text : arguments.all("--cost")) {
        const std::size_t equals = text.rfind('=');
        const auto cost = equals == std::string::npos ? std::nullopt : parseNumber(text.substr(equals + 1));
        if (!cost) {
            throw InputError(message("--cost needs a feature and a number, such as Age=5, not \"%1\".", text));
        }
        const int variable = variableNamed(project.network, text.substr(0, equals));
        requireCost(project.network[variable], *cost);
        const int feature = featureOfVariable(project.network, project.classifier, variable);
        if (costs.emplace(feature, *cost).first->second != *cost) {
            throw InputError(message("--cost names two costs of %1.", project.network[variable].name));
        }
    }
    return costs;
}

std::optional<double> readConfidence(const Arguments& arguments) {
    const std::optional<double> confidence = arguments.number("--confidence", 0, 1);
    if (confidence == 0.0) {
        throw InputError(message("--confidence must be above 0, such as 0.95."));
    }
    return confidence;
}

Options drawOptions() {
    return {{"--seed", "N", "The seed of the draws, where a probability is sampled (default: 1)"}};
}

DrawOptions readDrawOptions(const Arguments& arguments) {
    return {.seed = static_cast<std::uint64_t>(arguments.integer("--seed", 0, INT_MAX).value_or(1))};
}

const Variable& featureVariable(const Project& project, int feature) {
    return project.network[project.classifier.features[feature]];
}

std::vector<std::string> featureNames(const Project& project, const FeatureSet& features) {
    std::vector<std::string> names;
    for (const int feature : features) {
        names.push_back(featureVariable(project, feature).name);
    }
    return names;
}

std::string findingsText(const Project& project, const FeatureSet& features, const Instance& states) {
    std::vector<std::string> parts;
    for (const int feature : features) {
        const Variable& variable = featureVariable(project, feature);
        parts.push_back(variable.name + "=" + variable.states[states[feature]]);
    }
    return parts.empty() ? "(no feature)" : joinNames(parts, parts.size());
}

std::string percentText(double probability) {
    if (probability > 0.999 && probability < 1) {
        return ">99.9%";
    }
    return probability > 0 && probability < 0.001 ? "<0.1%"
                                                  : rounded(100 * probability, probability < 0.1 ? 2 : 3) + "%";
}

std::string estimateText(const Probability& probability, std::uint64_t seed) {
    if (probability.samples == 0) {
        return percentText(probability.value) + " (exact)";
    }
    return percentText(probability.value) + " ± " + rounded(100 * probability.margin(), 2) + "% (" +
           std::to_string(probability.samples) + " draws, seed " + std::to_string(seed) + ")";
}

Json estimateAsJson(const Probability& probability, std::uint64_t seed) {
    return {{"value", probability.value},
            {"margin", probability.margin()},
            {"samples", probability.samples},
            {"seed", probability.samples == 0 ? Json() : Json(seed)}};
}

} // namespace oddscope::cli
