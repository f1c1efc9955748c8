#include "core/network/yes_no.h"

#include "core/base/ascii.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 18> yesAndNo{{{"yes", "no"},
                                                                    {"yes", "unknown"},
                                                                    {"y", "n"},
                                                                    {"true", "false"},
                                                                    {"t", "f"},
                                                                    {"1", "0"},
                                                                    {"present", "absent"},
                                                                    {"positive", "negative"},
                                                                    {"pos", "neg"},
                                                                    {"+", "-"},
                                                                    {"on", "off"},
                                                                    {"ja", "nein"},
                                                                    {"wahr", "falsch"},
                                                                    {"positiv", "negativ"},
                                                                    {"是", "否"},
                                                                    {"有", "无"},
                                                                    {"真", "假"},
                                                                    {"阳性", "阴性"}}};
constexpr std::array<std::string_view, 5> denials{"no", "not", "non", "nicht", "不"};

/// As "not_ill" denies "ill".
bool denies(std::string_view no, std::string_view yes) {
    if (yes.empty() || !no.ends_with(yes)) {
        return false;
    }
    no.remove_suffix(yes.size());
    return std::ranges::count(denials, no.substr(0, no.find_last_not_of(" _-") + 1)) > 0;
}

} // namespace

std::optional<int> yesState(const Variable& variable) {
    if (variable.stateCount() != 2) {
        return std::nullopt;
    }
    for (const int state : {0, 1}) {
        const std::string yes = lowerCase(variable.states[state]);
        const std::string no = lowerCase(variable.states[1 - state]);
        if (std::ranges::count(yesAndNo, std::array<std::string_view, 2>{yes, no}) > 0 || denies(no, yes)) {
            return state;
        }
    }
    return std::nullopt;
}

std::optional<int> dashedState(const Variable& variable) {
    return variable.stateCount() == 2 ? std::optional(1 - yesState(variable).value_or(1)) : std::nullopt;
}

Classifier withYesPositive(const Network& network, Classifier classifier) {
    if (classifier.classes.size() == 1) {
        classifier.positiveState = yesState(network[classifier.classes.front()]).value_or(classifier.positiveState);
    }
    return classifier;
}

} // namespace oddscope
