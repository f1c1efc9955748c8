#include "app/cli/naming.h"

#include <nlohmann/json.hpp>
#include <numeric>

namespace oddscope::cli {

Naming::Naming(const Network& network, const Classifier& classifier)
    : network_(network), classifier_(classifier), decisions_(decisionNames(network, classifier)) {}

std::vector<std::string> Naming::features(const FeatureSet& features) const {
    std::vector<std::string> names;
    for (const int each : features) {
        names.push_back(feature(each));
    }
    return names;
}

std::string Naming::statesText(const FeatureSet& features, const Instance& states) const {
    std::vector<std::string> parts;
    for (const int each : features) {
        parts.push_back(feature(each) + '=' + variable(each).states[states[each]]);
    }
    return parts.empty() ? "(no feature)" : joinNames(parts, parts.size());
}

Json Naming::statesAsJson(const FeatureSet& features, const Instance& states) const {
    Json json = Json::object();
    for (const int each : features) {
        addMember(json, feature(each), states[each] == unobserved ? Json() : Json(variable(each).states[states[each]]));
    }
    return json;
}

Json Naming::statesAsJson(const Instance& states) const {
    FeatureSet all(states.size());
    std::iota(all.begin(), all.end(), 0);
    return statesAsJson(all, states);
}

Json Naming::decisionAsJson(int decision) const {
    return decision == impossible ? Json() : Json(decisions_[decision]);
}

const char* wordFor(Engine engine) {
    return engine == Engine::Diagram ? "diagram" : "search";
}

Json robustnessAsJson(const Robustness& robustness) {
    const std::optional<int> number = robustness.number();
    return number ? Json(*number) : Json();
}

Json robustnessBoundsAsJson(const Robustness& robustness) {
    const Json most = robustness.most == Robustness::endless ? Json() : Json(robustness.most);
    return robustness.isConstant() ? Json() : Json::array({robustness.least, most});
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

Json probabilityAsJson(const Probability& probability) {
    return {{"value", probability.value}, {"margin", probability.margin()}, {"samples", probability.samples}};
}

Json estimateAsJson(const Probability& probability, std::uint64_t seed) {
    Json json = probabilityAsJson(probability);
    json["seed"] = probability.samples == 0 ? Json() : Json(seed);
    return json;
}

} // namespace oddscope::cli
