#include "app/cli/advice_input.h"

#include "app/cli/input.h"
#include "core/formats/text.h"
#include "core/network/edit/terms.h"
#include "core/network/names.h"

#include <climits>

namespace oddscope::cli {

FeatureSet readFeatures(const Arguments& arguments, const Project& project, const std::string& option) {
    return featuresOf(project, readVariables(arguments, project.network, option));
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

} // namespace oddscope::cli
