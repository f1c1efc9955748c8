#include "app/cli/input.h"
#include "core/learn/intervals.h"
#include "core/network/graph.h"
#include "core/network/names.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace oddscope::cli {
namespace {

/// Finds many names, each without a search through the network.
class NameIndex {
public:
    explicit NameIndex(const Network& network, std::span<const Intervals> intervals = {})
        : network_(network), intervals_(intervals) {
        for (int variable = 0; variable < network.size(); ++variable) {
            variables_.emplace(network[variable].name, variable);
        }
    }

    int variable(std::string_view name) const {
        const auto found = variables_.find(name);
        return found != variables_.end() ? found->second : variableNamed(network_, name);
    }
    Observation observation(std::string_view text) const {
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) {
            return parseObservation(network_, text); // which says what is wrong
        }
        const int named = variable(text.substr(0, equals));
        return {named, state(named, text.substr(equals + 1))};
    }

private:
    /// A variable that was cut from numbers takes a number too, unless that is the name of a state.
    int state(int variable, std::string_view text) const {
        const auto cut = std::ranges::find(intervals_, variable, &Intervals::variable);
        const std::optional<double> number = cellNumber(text, DecimalMark::Unknown);
        return cut != intervals_.end() && number && std::ranges::count(network_[variable].states, text) == 0
                   ? intervalOf(cut->cuts, *number)
                   : stateNamed(network_[variable], text);
    }

    const Network& network_;
    std::span<const Intervals> intervals_;
    std::unordered_map<std::string_view, int> variables_;
};

} // namespace

Options givenOptions() {
    return {{"--given", "V=S", "Observe the variable V in the state S", true}};
}

std::vector<Observation> readObservations(const Arguments& arguments, const Project& project,
                                          const std::string& option) {
    if (!arguments.has(option)) {
        return {};
    }
    const Network& network = project.network;
    const NameIndex names(network, project.intervals);
    Evidence states(network.size(), unobserved);
    std::vector<Observation> observations;
    for (const std::string& text : arguments.all(option)) {
        const Observation observation = names.observation(text);
        if (const int earlier = std::exchange(states[observation.variable], observation.state); earlier == unobserved) {
            observations.push_back(observation);
        } else if (earlier != observation.state) {
            throw InputError(message("%1 names two states of %2.", option, network[observation.variable].name));
        }
    }
    return observations;
}

std::vector<Observation> readFeatureStates(const Arguments& arguments, const Project& project,
                                           const std::string& option) {
    std::vector<Observation> observations = readObservations(arguments, project, option);
    const VariableSet isFeature = toSet(project.network, project.classifier.features);
    for (const Observation& observation : observations) {
        if (!isFeature[observation.variable]) {
            featureOfVariable(project.network, project.classifier, observation.variable); // which says what is wrong
        }
    }
    return observations;
}

std::vector<int> readVariables(const Arguments& arguments, const Network& network, const std::string& option) {
    if (!arguments.has(option)) {
        return {};
    }
    const NameIndex names(network);
    std::vector<int> variables;
    for (const std::string& name : arguments.all(option)) {
        variables.push_back(names.variable(name));
    }
    return variables;
}

FeatureSet featuresOf(const Project& project, const std::vector<int>& variables) {
    std::set<int> features;
    for (const int variable : variables) {
        features.insert(featureOfVariable(project.network, project.classifier, variable));
    }
    return {features.begin(), features.end()};
}

} // namespace oddscope::cli
