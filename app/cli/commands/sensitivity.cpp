#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/sensitivity_output.h"
#include "core/sensitivity/entry.h"
#include "core/sensitivity/tuning.h"

#include <algorithm>
#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

struct Sensitivities {
    Network network;
    Target target;
    SensitivityAnalysis analysis;
    std::optional<DecisionAnalysis> decision;
    std::vector<std::string> decisions; ///< their names
    std::optional<Goal> goal;
    std::optional<std::vector<Tuning>> tunings; ///< towards the goal, or else to another decision
};

std::optional<Goal> readGoal(const Arguments& arguments) {
    const auto least = arguments.number("--at-least", 0, 1);
    const auto most = arguments.number("--at-most", 0, 1);
    if ((least && most) || ((least || most) && arguments.has("--flip"))) {
        throw InputError(message("Give only one of --at-least, --at-most and --flip."));
    }
    return least ? Goal{*least, true} : most ? std::optional(Goal{*most, false}) : std::nullopt;
}

Sensitivities analyse(const Arguments& arguments, const Control& control) {
    Sensitivities found{.goal = readGoal(arguments)};
    const bool classifies =
        !arguments.has("--target") || arguments.has("--flip") || arguments.hasAny(decisionOptions());
    const Project project = classifies ? readDecisionRule(arguments, control) : readNetwork(arguments, control);
    const Network& network = found.network = project.network;
    const Evidence evidence = toEvidence(network, readObservations(arguments, project));
    refuseIfImpossible(network, evidence, control);
    found.target = arguments.has("--target") ? readObservations(arguments, project, "--target")
                                             : defaultTarget(network, project.classifier, evidence, control);
    found.analysis = analyseSensitivity(network, found.target, evidence, control);
    if (arguments.has(skipCertain)) {
        leaveOutCertain(network, found.analysis.entries);
    }
    if (classifies) {
        found.decision = analyseDecision(network, project.classifier, evidence, control);
        found.decisions = decisionNames(network, project.classifier);
    }
    if (found.goal) {
        found.tunings = tunePosterior(network, found.analysis, *found.goal);
    } else if (arguments.has("--flip")) {
        found.tunings = tuneDecision(network, *found.decision);
        if (arguments.has(skipCertain)) {
            leaveOutCertain(network, *found.tunings);
        }
    }
    return found;
}

template <typename Item>
std::span<const Item> atMost(std::span<const Item> items, int most) {
    return items.first(std::min(items.size(), static_cast<std::size_t>(most)));
}

Json toJson(const Sensitivities& found, int most) {
    const Network& network = found.network;
    Json object{{"target", statesToJson(network, found.target)}, {"posterior", found.analysis.posterior}};
    if (found.decision) {
        object["decision"] = found.decisions[found.decision->classification.decision];
    }
    object["parameters"] = Json::array();
    for (const EntrySensitivity& item : atMost(found.analysis.effective(), most)) {
        Json& entry = object["parameters"].emplace_back(entryToJson(network, item.entry));
        entry["derivative"] = item.derivative;
        entry["function"] = item.function.coefficients();
        if (found.decision) {
            const auto [down, up] = found.decision->deviationOf(network, item.entry);
            entry["admissible_deviation"] = {{"down", down ? Json(item.x0 - down->limit) : Json()},
                                             {"up", up ? Json(up->limit - item.x0) : Json()}};
        }
    }
    if (found.tunings) {
        object["changes"] = Json::array();
        for (const Tuning& tuning : atMost<Tuning>(*found.tunings, most)) {
            Json& change = object["changes"].emplace_back(entryToJson(network, tuning.entry));
            change["x"] = tuning.crossing.x;
            change["boundary"] = tuning.crossing.limit;
            change["log_odds_change"] = tuning.logOddsChange; // JSON has null for infinity
            if (!found.goal) {
                change["decision"] = found.decisions[tuning.crossing.decision];
            }
        }
    }
    return object;
}

void printEntries(const Sensitivities& found, const std::vector<std::string>& names, int most) {
    const auto all = found.analysis.effective();
    if (all.empty()) {
        std::cout << "No single entry has an effect.\n";
        return;
    }
    std::vector<std::vector<std::string>> rows{{"value", "slope", "x0", "entry"}};
    if (found.decision) {
        rows.back().insert(rows.back().end() - 1, {"may fall", "may rise"});
    }
    for (const EntrySensitivity& item : atMost(all, most)) {
        rows.push_back({rounded(item.value()) + (item.isHigh() ? " high" : ""), rounded(item.derivative),
                        rounded(item.x0), describeEntry(found.network, names, item.entry)});
        if (found.decision) {
            const auto [down, up] = found.decision->deviationOf(found.network, item.entry);
            rows.back().insert(rows.back().end() - 1, {down ? rounded(item.x0 - down->limit) : "freely",
                                                       up ? rounded(up->limit - item.x0) : "freely"});
        }
    }
    std::cout << "\nEntries with an effect (" << rows.size() - 1 << " of " << all.size() << "):\n";
    printTable(rows);
}

void printTunings(const Sensitivities& found, const std::vector<std::string>& names, int most) {
    if (found.tunings->empty()) {
        const bool met = found.goal && found.goal->metBy(found.analysis.posterior);
        std::cout << (met ? "The goal is already met.\n" : "No change of a single entry reaches the goal.\n");
        return;
    }
    std::vector<std::vector<std::string>> rows{{"log-odds", "from", "to", "entry"}};
    if (!found.goal) {
        rows.back().emplace_back("decision");
    }
    for (const Tuning& tuning : atMost<Tuning>(*found.tunings, most)) {
        rows.push_back({rounded(tuning.logOddsChange), rounded(tuning.x0), formatNumber(tuning.crossing.x),
                        describeEntry(found.network, names, tuning.entry)});
        if (!found.goal) {
            rows.back().push_back(found.decisions[tuning.crossing.decision]);
        }
    }
    std::cout << "\nSingle changes that reach the goal (" << rows.size() - 1 << " of " << found.tunings->size()
              << "):\n";
    printTable(rows);
}

Options oneCaseOptions() {
    return Options{{"--target", "V=S", "The state to study; several mean their joint state (default: of the class)",
                    true}} +
           givenOptions() +
           Options{{"--at-least", "P", "List the single changes that raise the posterior to P"},
                   {"--at-most", "P", "List the single changes that lower the posterior to P"},
                   {"--flip", "", "List the single changes that change the decision"}};
}

ExitStatus runSensitivity(const Arguments& arguments, Control& control) {
    const int most = arguments.integer("--limit", 1, INT_MAX).value_or(arguments.json() ? INT_MAX : 20);
    if (arguments.has("--cases")) {
        if (arguments.hasAny(oneCaseOptions())) {
            throw InputError(message("--cases does not go with --target, --given, --at-least, --at-most or --flip."));
        }
        return runSensitivityOverTable(arguments, most, control);
    }
    if (arguments.has("--error") || arguments.has("--feature") || arguments.has("--all-features")) {
        throw InputError(message("--error, --feature and --all-features need a table of cases, which --cases names."));
    }
    const Sensitivities found = analyse(arguments, control);
    if (arguments.json()) {
        printJson(toJson(found, most));
        return ExitStatus::Done;
    }
    const std::vector<std::string> names = variableNames(found.network);
    std::cout << "Posterior of " << describeStates(found.network, names, found.target) << ": "
              << rounded(found.analysis.posterior, 6) << '\n';
    if (found.decision) {
        std::cout << "Decision: " << found.decisions[found.decision->classification.decision] << '\n';
    }
    (found.tunings ? printTunings : printEntries)(found, names, most);
    return ExitStatus::Done;
}

const bool sensitivityIsRegistered = registerCommand(
    {"sensitivity", "Show how a posterior depends on every table entry",
     oneCaseOptions() +
         Options{{"--cases", "FILE.csv", "Rank the entries by how many of this table's decisions an error changes"},
                 {"--error", "E", "With --cases, how far each entry moves either way (default: 0.05)"},
                 {skipCertain, "", "Leave out the entries that are 0 or 1, as those that hold by definition are"},
                 {"--limit", "N", "How many rows to list (default: 20, or all with --json)"}} +
         classifierOptions() + tableOptions() + aliasOptions() + networkOptions(),
     runSensitivity, "asia.bif --target lung=yes --given xray=yes"});

} // namespace
} // namespace oddscope::cli
