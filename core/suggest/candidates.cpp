#include "core/suggest/candidates.h"

#include "core/base/ascii.h"
#include "core/network/graph.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oddscope::suggesting {
namespace {

using Children = std::vector<std::vector<int>>;

constexpr std::size_t mostCandidatesWeighed = 48;

/// Age and the like bear on everything, just as a disease does. Only the name tells that one would simply ask.
bool namesBackground(std::string_view name) {
    constexpr std::array words{"age", "sex", "gender", "ethnicity", "race", "season", "year", "month", "country"};
    return std::ranges::find_first_of(words, wordsOfName(name)) != words.end();
}

bool isBackground(const Variable& variable) {
    return namesBackground(variable.name) || namesBackground(variable.label);
}

std::vector<int> rootsAbove(const Network& network, int variable) {
    const VariableSet above = ancestorsOf(network, std::span(&variable, 1));
    std::vector<int> roots;
    for (int other = 0; other < network.size(); ++other) {
        if (above[other] && other != variable && network[other].parents.empty()) {
            roots.push_back(other);
        }
    }
    return roots;
}

/// Those that `quick` likes best are weighed by `merit`. Those that it rates 0 are left out.
template <typename Quick, typename Merit>
std::vector<int> bestVariables(const Network& network, Quick quick, Merit merit, const Control& control) {
    constexpr int mostStates = 256;
    std::vector<int> variables;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (network[variable].stateCount() > 1 && network[variable].stateCount() <= mostStates && quick(variable) > 0) {
            variables.push_back(variable);
        }
    }
    std::ranges::stable_sort(variables, std::greater(), quick);
    variables.resize(std::min(variables.size(), mostCandidatesWeighed));
    std::vector<double> merits(network.size());
    for (const int variable : variables) {
        control.check();
        merits[variable] = merit(variable) * (isBackground(network[variable]) ? 0.1 : 1);
    }
    std::ranges::stable_sort(variables, std::greater(), [&](int variable) { return merits[variable]; });
    return variables;
}

/// A cause worth finding has many direct effects, and a strong hold on them.
std::vector<int> likelyCauses(const Network& network, const Children& children, const compiler::Relevance& relevance,
                              const Control& control) {
    const auto merit = [&](int variable) {
        constexpr double ofAnyEffect = 0.15; // the samples show nothing of a rare fault's effects
        double sum = 0;
        for (const int child : children[variable]) {
            sum += ofAnyEffect + std::sqrt(relevance.between(variable, child));
        }
        return sum * (network[variable].parents.empty() ? 1.75 : 1);
    };
    return bestVariables(network, [&](int variable) { return children[variable].size(); }, merit, control);
}

/// An outcome worth predicting comes at the end, and much leads to it.
std::vector<int> likelyOutcomes(const Network& network, const Children& children, const Control& control) {
    std::vector<double> gathered(network.size()); // the ancestors, each shared out among its children
    for (const int variable : topologicalOrder(network)) {
        for (const int parent : network[variable].parents) {
            gathered[variable] += (1 + gathered[parent]) / static_cast<double>(children[parent].size());
        }
    }
    const auto merit = [&](int variable) {
        const auto ancestors = std::ranges::count(ancestorsOf(network, std::span(&variable, 1)), true);
        return (static_cast<double>(ancestors) + gathered[variable]) * (children[variable].empty() ? 2 : 1);
    };
    return bestVariables(network, [&](int variable) { return gathered[variable]; }, merit, control);
}

/// A fault tree or a decision model gathers many causes in a few outcomes. Many leaves are observations instead, and
/// so are the children of a variable that is a parent of most others.
bool leadsToOutcome(const Network& network, const Children& children, int outcome) {
    constexpr std::size_t mostOutcomes = 8;
    const std::size_t leaves = leavesOf(network).size();
    const std::size_t mostChildren = std::ranges::max_element(children, {}, &std::vector<int>::size)->size();
    return leaves <= mostOutcomes && rootsAbove(network, outcome).size() > leaves &&
           3 * mostChildren < 2 * children.size();
}

std::vector<int> thoseThatBear(const Network& network, int classVariable, std::vector<int> variables) {
    std::ranges::sort(variables);
    variables.erase(std::ranges::unique(variables).begin(), variables.end());
    std::erase_if(variables,
                  [&](int variable) { return variable == classVariable || network[variable].stateCount() < 2; });
    const VariableSet bears = connectedTo(network, std::span(&classVariable, 1), toSet(network, variables));
    std::erase_if(variables, [&](int variable) { return !bears[variable]; });
    return variables;
}

} // namespace

std::vector<Candidate> rankedCandidates(const Network& network, const compiler::Relevance& relevance,
                                        const Control& control) {
    const Children children = childrenOf(network);
    const std::vector<int> causes = likelyCauses(network, children, relevance, control);
    const std::vector<int> outcomes = likelyOutcomes(network, children, control);
    const bool outcomesLead = !outcomes.empty() && leadsToOutcome(network, children, outcomes.front());
    std::vector<Candidate> candidates;
    for (std::size_t rank = 0; rank < std::max(causes.size(), outcomes.size()); ++rank) {
        for (const bool outcome : {outcomesLead, !outcomesLead}) {
            if (const std::vector<int>& list = outcome ? outcomes : causes; rank < list.size()) {
                candidates.push_back({list[rank], outcome ? Purpose::Predict : Purpose::Diagnose});
            }
        }
    }
    return candidates;
}

std::vector<std::vector<int>> featureChoices(const Network& network, Candidate candidate) {
    const int variable = candidate.variable;
    std::vector<std::vector<int>> choices;
    if (candidate.purpose == Purpose::Predict) {
        choices = {rootsAbove(network, variable), network[variable].parents};
    } else {
        std::vector<int> observable = leavesOf(network);
        for (int other = 0; other < network.size(); ++other) {
            if (isBackground(network[other])) {
                observable.push_back(other);
            }
        }
        const std::vector<int> effects = childrenOf(network)[variable];
        std::vector<int> withEffects = observable;
        withEffects.insert(withEffects.end(), effects.begin(), effects.end());
        choices = {observable, withEffects};
    }
    for (std::vector<int>& choice : choices) {
        choice = thoseThatBear(network, variable, std::move(choice));
    }
    // The far ends of the network are what one usually knows, unless they are very few beside the near ones.
    if (choices[0].size() < 4 && choices[1].size() > choices[0].size() + 1) {
        std::swap(choices[0], choices[1]);
    }
    choices.erase(std::ranges::unique(choices).begin(), choices.end());
    return choices;
}

} // namespace oddscope::suggesting
