#include "core/learn/learn.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/cases/reading/to_dataset.h"
#include "core/formats/files.h"
#include "core/network/names.h"

#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

LearnOptions readSettings(const Arguments& arguments) {
    const bool tan = arguments.choice("--model", {"naive", "tan"}) == "tan";
    LearnOptions options{.model = tan ? Model::Tan : Model::Naive};
    options.columns.intervals = arguments.integer("--intervals", 2, 50).value_or(options.columns.intervals);
    options.smoothing = arguments.number("--smoothing", 0, 1'000'000).value_or(options.smoothing);
    options.folds = arguments.integer("--folds", 2, INT_MAX).value_or(options.folds);
    options.seed = arguments.integer("--seed", 0, INT_MAX).value_or(options.seed);
    return options;
}

void chooseColumns(const Arguments& arguments, const Dataset& data, ColumnChoices& choices) {
    const auto className = arguments.text("--class");
    choices.classColumn = className ? columnNamed(data, *className) : likelyClassColumn(data);
    if (!className) {
        std::cerr << "No --class was given; using " << data.columns[choices.classColumn].name << ".\n";
    }
    for (const std::string option : {"--use", "--ignore"}) {
        for (const std::string& name : arguments.all(option)) {
            choices.wanted[columnNamed(data, name)] = option == "--use";
        }
    }
    if (const auto wish = choices.wanted.find(choices.classColumn); wish != choices.wanted.end() && !wish->second) {
        throw InputError(message("%1 is the class, so it cannot be ignored. Choose another with --class.",
                                 data.columns[choices.classColumn].name));
    }
}

void printAsJson(const Dataset& data, const Learned& learned) {
    const Project& project = learned.project;
    Json states = Json::object();
    Json leftOut = Json::object();
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const ColumnPlan& plan = learned.columns[column];
        if (plan.inNetwork()) {
            states[data.columns[column].name] = plan.states;
        }
        if (const std::string why = whyLeftOut(plan.use).text(); !why.empty()) {
            leftOut[data.columns[column].name] = why;
        }
    }
    printJson({{"accuracy", learned.accuracy},
               {"baseline", learned.baseline},
               {"cases", learned.cases},
               {"folds", learned.folds},
               {"class", project.network[project.classifier.classes.front()].name},
               {"features", namesOf(project.network, project.classifier.features)},
               {"states", states},
               {"left_out", leftOut}});
}

void printForPeople(const Dataset& data, const Learned& learned) {
    std::vector<std::vector<std::string>> rows{{"column", "use", "missing", "states"}};
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const ColumnPlan& plan = learned.columns[column];
        const std::string use = plan.use == ColumnUse::Class     ? "class"
                                : plan.use == ColumnUse::Feature ? "feature"
                                                                 : "left out: " + whyLeftOut(plan.use).text();
        rows.push_back({data.columns[column].name, use, std::to_string(plan.missing),
                        plan.inNetwork() ? joinNames(plan.states, 8) : ""});
    }
    std::cout << "Learned from " << learned.cases << " cases.\n";
    printTable(rows);
    std::cout << "Accuracy: " << rounded(100 * learned.accuracy, 3) << "% in " << learned.folds
              << "-fold cross-validation; the commonest class has " << rounded(100 * learned.baseline, 3) << "%.\n";
}

ExitStatus runLearn(const Arguments& arguments, Control& control) {
    LearnOptions options = readSettings(arguments);
    const Dataset data = toDataset(
        readTable(CsvReader(arguments.file(), arguments.all("--class"), readEncoding(arguments)), control), control);
    printWarnings(data.warnings);
    const Learned learned = blamingFile(arguments.file(), [&] {
        chooseColumns(arguments, data, options.columns);
        const ProgressBar bar("Learning", control);
        return learn(data, options, control);
    });
    for (const Message& note : learned.notes) {
        std::cerr << note.text() << '\n';
    }
    const auto output = arguments.text("--output");
    if (output) {
        printWarnings(saveProject(learned.project, *output));
    }
    if (arguments.json()) {
        printAsJson(data, learned);
    } else {
        printForPeople(data, learned);
        std::cout << (output ? "Wrote " + *output + ".\n" : "Add -o FILE.oddscope to save the classifier.\n");
    }
    return ExitStatus::Done;
}

const bool learnIsRegistered = registerCommand(
    {"learn", "Learn a classifier from a CSV table of cases",
     encodingOptions() +
         Options{{"--class", "COLUMN", "The column to predict (default: a guess, which is reported)"},
                 {"--model", "naive|tan", "Naive Bayes (the default), or tree-augmented naive Bayes"},
                 {"--smoothing", "A", "What is added to every count (default: 1)"},
                 {"--intervals", "N", "How many intervals a numeric column is cut into (default: 4)"},
                 {"--ignore", "COLUMN", "Leave a column out", true},
                 {"--use", "COLUMN", "Use a column that looks like an identifier or has many values", true},
                 {"--folds", "N", "The folds of the cross-validation (default: 10)"},
                 {"--seed", "N", "The seed of those folds (default: 1)"},
                 {"--output", "FILE", "Write the project, with its classifier", false, "-o"}},
     runLearn, "patients.csv --class outcome -o patients.oddscope", "A CSV table with a row for each case"});

} // namespace
} // namespace oddscope::cli
