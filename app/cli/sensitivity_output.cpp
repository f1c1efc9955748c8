#include "app/cli/sensitivity_output.h"

#include "app/cli/cases_input.h"
#include "app/cli/input.h"
#include "core/cases/table_sensitivity.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

struct TableRanking {
    const Network& network;
    const TextTable& table;
    double error;
    TableSensitivity found;
    std::size_t most;

    std::span<const EntryAtRisk> listed() const {
        return std::span(found.entries).first(std::min(found.entries.size(), most));
    }
};

Json rankingAsJson(const TableRanking& ranking) {
    Json json{{"error", ranking.error},
              {"rows", ranking.table.rowCount()},
              {"bad_rows", ranking.found.badRows},
              {"impossible_rows", ranking.found.impossibleCases},
              {"parameters", Json::array()}};
    for (const EntryAtRisk& item : ranking.listed()) {
        Json& entry = json["parameters"].emplace_back(entryToJson(ranking.network, item.entry));
        entry["changed"] = {{"down", item.ifLowered}, {"up", item.ifRaised}};
        entry["line"] = ranking.table.lines[item.firstCase];
    }
    return json;
}

void printRanking(const TableRanking& ranking) {
    std::cout << "Rows with a decision: " << ranking.found.decided << " of " << ranking.table.rowCount() << '\n';
    if (ranking.found.entries.empty()) {
        std::cout << "An error of " << rounded(ranking.error, 10) << " in a single entry changes no decision.\n";
        return;
    }
    const std::vector<std::string> names = variableNames(ranking.network);
    std::vector<std::vector<std::string>> rows{{"lowered", "raised", "first line", "x0", "entry"}};
    for (const EntryAtRisk& item : ranking.listed()) {
        rows.push_back({std::to_string(item.ifLowered), std::to_string(item.ifRaised),
                        std::to_string(ranking.table.lines[item.firstCase]),
                        rounded(valueOf(ranking.network, item.entry)),
                        describeEntry(ranking.network, names, item.entry)});
    }
    std::cout << "\nDecisions that change when one entry is off by " << rounded(ranking.error, 10) << " ("
              << rows.size() - 1 << " of " << ranking.found.entries.size() << " entries):\n";
    printTable(rows);
}

} // namespace

Json statesToJson(const Network& network, const std::vector<Observation>& states) {
    Json object = Json::object();
    for (const auto& [variable, state] : states) {
        object[network[variable].name] = network[variable].states[state];
    }
    return object;
}

Json entryToJson(const Network& network, const TableEntry& entry) {
    return {{"variable", network[entry.variable].name},
            {"state", network[entry.variable].states[entry.state]},
            {"given", statesToJson(network, conditionsOf(network, entry))},
            {"x0", valueOf(network, entry)}};
}

std::vector<std::string> variableNames(const Network& network) {
    std::vector<std::string> names(network.variables.size());
    std::ranges::transform(network.variables, names.begin(), &Variable::name);
    return names;
}

ExitStatus runSensitivityOverTable(const Arguments& arguments, int most, Control& control) {
    const double error = arguments.number("--error", 0, 1).value_or(0.05);
    auto [project, cases] = readClassifierWithCases(arguments, control);
    const TextTable table = readTable(std::move(cases.value()), control);
    TableRanking ranking{project.network, table, error, analyseOverTable(project, table, error, control),
                         static_cast<std::size_t>(most)};
    if (arguments.has(skipCertain)) {
        leaveOutCertain(project.network, ranking.found.entries);
    }
    printWarnings(ranking.found.warnings);
    arguments.json() ? printJson(rankingAsJson(ranking)) : printRanking(ranking);
    if (ranking.found.impossibleCases > 0) {
        std::cerr << "Impossible rows, which have no decision: " << ranking.found.impossibleCases << ".\n";
    }
    if (ranking.found.firstProblem) {
        printWarnings({*ranking.found.firstProblem});
        std::cerr << "Rows with errors: " << ranking.found.badRows << " of " << table.rowCount() << ".\n";
    }
    return ranking.found.badRows > 0 ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace oddscope::cli
