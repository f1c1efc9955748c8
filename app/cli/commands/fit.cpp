#include "core/learn/fit.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/cases/counted_cases.h"
#include "core/cases/reading/case_mapper.h"
#include "core/formats/files.h"
#include "core/formats/project/cases_path.h"

#include <climits>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

CountedCases readCasesToFit(const Arguments& arguments, const Project& project, const Control& control) {
    const TextTable table = readTable(
        CsvReader(arguments.required("--cases"), expectedHeadings(project.network), readTableOptions(arguments)),
        control);
    TableOfEvidence read = countCases(table, project, control);
    printWarnings(read.warnings);
    if (read.firstProblem) {
        if (!arguments.has("--skip-bad-rows")) {
            std::cerr << "Rows with errors: " << read.badRows << ". --skip-bad-rows leaves them out.\n";
            throw FileError(read.firstProblem->place, read.firstProblem->cause);
        }
        printWarnings({*read.firstProblem});
        std::cerr << "Rows with errors are left out (" << read.badRows << " in all).\n";
    }
    return std::move(read.cases);
}

std::string outcomeWord(const TableFit& table) {
    using enum TableFit::Outcome;
    return table.outcome == Kept ? "kept" : table.outcome == NoEvidence ? "no evidence" : "fitted";
}

void printFitAsJson(const Fitted& fitted) {
    const Network& network = fitted.network;
    Json tables = Json::object();
    for (int variable = 0; variable < network.size(); ++variable) {
        addMember(tables, network[variable].name,
                  {{"outcome", outcomeWord(fitted.tables[variable])},
                   {"observed", fitted.tables[variable].observedCases},
                   {"largest_change", fitted.tables[variable].largestChange}});
    }
    printJson(
        {{"log_likelihood", fitted.logLikelihood},
         {"iterations", fitted.iterations()},
         {"log_likelihood_before", std::isinf(fitted.logLikelihoodBefore) ? Json() : Json(fitted.logLikelihoodBefore)},
         {"cases", fitted.cases},
         {"tables", tables}});
}

void printFitForPeople(const Fitted& fitted) {
    const Network& network = fitted.network;
    std::vector<std::vector<std::string>> rows{{"variable", "observed", "table", "largest change"}};
    for (int variable = 0; variable < network.size(); ++variable) {
        const TableFit& table = fitted.tables[variable];
        rows.push_back({network[variable].name,
                        table.observedCases > 0 ? std::to_string(table.observedCases) : "hidden", outcomeWord(table),
                        rounded(table.largestChange, 3)});
    }
    std::cout << "Fitted to " << fitted.cases << " cases in " << fitted.iterations()
              << (fitted.iterations() == 1 ? " iteration.\n" : " iterations.\n");
    printTable(rows);
    std::cout << "Log-likelihood: " << rounded(fitted.logLikelihood, 8) << "; before, "
              << (std::isinf(fitted.logLikelihoodBefore) ? "some cases were impossible"
                                                         : rounded(fitted.logLikelihoodBefore, 8))
              << ".\n";
}

ExitStatus runFit(const Arguments& arguments, Control& control) {
    const std::string path = arguments.required("--cases");
    Project project = readNetwork(arguments, control);
    FitOptions options{.kept = readVariables(arguments, project.network, "--keep")};
    options.smoothing = arguments.number("--smoothing", 0, 1'000'000).value_or(options.smoothing);
    options.mostIterations = arguments.integer("--iterations", 1, INT_MAX).value_or(options.mostIterations);
    options.seed = arguments.integer("--seed", 0, INT_MAX).value_or(options.seed);
    CountedCases cases = readCasesToFit(arguments, project, control);
    const Fitted fitted = blamingFile(path, [&] {
        const ProgressBar bar("Fitting", control);
        return fitTables(project.network, std::move(cases), options, control);
    });
    for (const Message& note : fitted.notes) {
        std::cerr << note.text() << '\n';
    }
    project.network = fitted.network;
    const auto output = arguments.text("--output");
    if (output) {
        rebaseCasesFile(project.inHand, arguments.file(), *output);
        printWarnings(saveProject(project, *output));
    }
    if (arguments.json()) {
        printFitAsJson(fitted);
    } else {
        printFitForPeople(fitted);
        std::cout << (output ? "Wrote " + *output + ".\n" : "Add -o FILE to save the fitted network.\n");
    }
    return ExitStatus::Done;
}

const bool fitIsRegistered = registerCommand(
    {"fit", "Fit a network's tables to a table of cases, with missing cells and hidden variables",
     Options{{"--cases", "TABLE", "The table of cases (required)"},
             {"--smoothing", "A", "What is added to every count (default: 1)"},
             {"--keep", "V", "Leave this variable's table as it is", true},
             {"--iterations", "N", "Stop EM after this many iterations (default: 10000)"},
             {"--seed", "N", "The seed of the starts for a hidden variable whose states are alike (default: 1)"},
             {"--skip-bad-rows", "", "Leave out the rows with errors, in place of refusing the table"},
             {"--output", "FILE", "Write the fitted project or network", false, "-o"}} +
         tableOptions() + aliasOptions() + networkOptions(),
     runFit, "asia.bif --cases patients.csv -o fitted.oddscope"});

} // namespace
} // namespace oddscope::cli
