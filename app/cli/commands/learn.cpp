#include "core/learn/learn.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/cases/reading/to_dataset.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/network/names.h"

#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>
#include <ranges>
#include <sstream>

namespace oddscope::cli {
namespace {

const std::vector<std::string> modelWords{"naive", "tan", "kdb", "auto"}; // in the order of Model

FeatureChoice readFeatureChoice(const Arguments& arguments) {
    const std::array<std::string, 3> options{"--all-features", "--fewest-features", "--feature-count"};
    if (std::ranges::count_if(options, [&](const std::string& option) { return arguments.has(option); }) > 1) {
        throw InputError(message("Give only one of these: %1", joinNames({options.begin(), options.end()})));
    }
    using enum FeatureChoice;
    return arguments.has(options[0])   ? All
           : arguments.has(options[1]) ? Fewest
           : arguments.has(options[2]) ? Count
                                       : Compilable;
}

LearnOptions readSettings(const Arguments& arguments) {
    const auto model = std::ranges::find(modelWords, arguments.choice("--model", modelWords));
    LearnOptions options{.model = static_cast<Model>(model - modelWords.begin()),
                         .smoothing = arguments.number("--smoothing", 0, 1'000'000),
                         .features = readFeatureChoice(arguments),
                         .featureCount = arguments.integer("--feature-count", 1, INT_MAX).value_or(0),
                         .featureParents = arguments.integer("--parents", 1, mostFeatureParents),
                         .shrinkage = arguments.number("--shrinkage", 0, 1'000'000)};
    options.columns.intervals = arguments.integer("--intervals", 2, 50).value_or(options.columns.intervals);
    options.folds = arguments.integer("--folds", 2, INT_MAX).value_or(options.folds);
    options.seed = arguments.integer("--seed", 0, INT_MAX).value_or(options.seed);
    if (arguments.has("--cut-by") || arguments.has("--intervals")) {
        const bool byClass = arguments.choice("--cut-by", {"counts", "class"}) == "class";
        options.cutting = byClass ? Cutting::ByClass : Cutting::EqualCounts;
    }
    if (arguments.has("--classes")) {
        options.linkedClasses = arguments.choice("--classes", {"independent", "linked"}) == "linked";
    }
    if (options.featureParents && options.model != Model::Kdb && options.model != Model::Auto) {
        throw InputError(message("--parents needs --model kdb or --model auto."));
    }
    return options;
}

std::optional<std::vector<double>> parseCuts(const std::string& text) {
    std::vector<double> cuts;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, ',');) {
        const std::optional<double> cut = parseNumber(piece);
        if (!cut) {
            return std::nullopt;
        }
        cuts.push_back(*cut);
    }
    return cuts;
}

void readCuts(const Arguments& arguments, const Dataset& data, ColumnChoices& choices) {
    for (const std::string& text : arguments.all("--cut")) {
        const std::size_t equals = text.rfind('=');
        const auto cuts = equals == std::string::npos ? std::nullopt : parseCuts(text.substr(equals + 1));
        if (!cuts) {
            throw InputError(message("--cut needs a column and numbers, such as age=18,65, not \"%1\".", text));
        }
        choices.cuts[columnNamed(data, text.substr(0, equals))] = *cuts;
    }
}

void chooseColumns(const Arguments& arguments, const Dataset& data, ColumnChoices& choices) {
    for (const std::string& name : arguments.all("--class")) {
        choices.moreClassColumns.push_back(columnNamed(data, name));
    }
    choices.classColumn = arguments.has("--class") ? choices.moreClassColumns.front() : likelyClassColumn(data);
    if (!arguments.has("--class")) {
        std::cerr << "No --class was given; using " << data.columns[choices.classColumn].name << ".\n";
    }
    readCuts(arguments, data, choices);
    for (const std::string option : {"--use", "--ignore"}) {
        for (const std::string& name : arguments.all(option)) {
            choices.wanted[columnNamed(data, name)] = option == "--use";
        }
    }
    for (const int column : choices.classColumns()) {
        if (const auto wish = choices.wanted.find(column); wish != choices.wanted.end() && !wish->second) {
            throw InputError(message("%1 is the class, so it cannot be ignored. Choose another with --class.",
                                     data.columns[column].name));
        }
    }
}

/// The options that give this recipe, less those that mean nothing for this table.
std::string optionsFor(const Recipe& recipe, const Learned& learned) {
    std::string text = "--model " + modelWords[static_cast<int>(recipe.model)];
    text += recipe.model == Model::Kdb ? " --parents " + std::to_string(recipe.featureParents) : "";
    text += " --smoothing " + formatNumber(recipe.smoothing);
    text += recipe.shrinkage > 0 || recipe.model == Model::Kdb ? " --shrinkage " + formatNumber(recipe.shrinkage) : "";
    if (std::ranges::any_of(learned.columns, [](const auto& plan) { return !plan.cuts.empty() && !plan.cutByHand; })) {
        text +=
            recipe.cutting == Cutting::ByClass ? " --cut-by class" : " --intervals " + std::to_string(recipe.intervals);
    }
    return text + (recipe.linkedClasses ? " --classes linked" : "");
}

std::string percentOf(double share) {
    return rounded(100 * share, 3) + '%';
}

void printAsJson(const Dataset& data, const Learned& learned) {
    const Project& project = learned.project;
    Json states = Json::object();
    Json leftOut = Json::object();
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const ColumnPlan& plan = learned.columns[column];
        if (plan.inNetwork()) {
            addMember(states, data.columns[column].name, plan.states);
        }
        if (const std::string why = whyLeftOut(plan.use).text(); !why.empty()) {
            addMember(leftOut, data.columns[column].name, why);
        }
    }
    Json candidates = Json::array();
    for (const auto& [recipe, accuracy] : learned.candidates) {
        candidates.push_back({{"options", optionsFor(recipe, learned)}, {"accuracy", accuracy}});
    }
    Json curve = Json::array();
    for (const auto& [features, accuracy] : learned.curve) {
        curve.push_back({{"features", features}, {"accuracy", accuracy}});
    }
    printJson({{"accuracy", learned.accuracy},
               {"baseline", learned.baseline},
               {"cases", learned.cases},
               {"folds", learned.folds},
               {"class", project.network[project.classifier.classes.front()].name},
               {"features", namesOf(project.network, project.classifier.features)},
               {"states", states},
               {"left_out", leftOut},
               {"classes", namesOf(project.network, project.classifier.classes)},
               {"model", modelWords[static_cast<int>(learned.recipe.model)]},
               {"options", optionsFor(learned.recipe, learned)},
               {"candidates", candidates},
               {"curve", curve},
               {"accuracy_with_all_features", learned.untrimmedAccuracy ? Json(*learned.untrimmedAccuracy) : Json()}});
}

void printChoices(const Learned& learned) {
    if (!learned.candidates.empty()) {
        constexpr std::size_t mostShown = 5;
        std::vector<std::vector<std::string>> rows;
        for (const auto& [recipe, accuracy] : learned.candidates | std::views::take(mostShown)) {
            rows.push_back({percentOf(accuracy), optionsFor(recipe, learned)});
        }
        std::cout << "The best of " << learned.candidates.size() << " candidates, of which the first was taken:\n";
        printTable(rows);
    }
    if (!learned.curve.empty()) {
        std::vector<std::vector<std::string>> rows{{"features", "accuracy"}};
        for (const auto& [features, accuracy] : learned.curve) {
            rows.push_back({std::to_string(features), percentOf(accuracy),
                            features == learned.project.classifier.features.size() ? "taken" : ""});
        }
        std::cout << "Each feature is chosen by what it adds:\n";
        printTable(rows);
    }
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
    printChoices(learned);
    std::cout << "Accuracy: " << percentOf(learned.accuracy) << " in " << learned.folds
              << "-fold cross-validation; the commonest class has " << percentOf(learned.baseline) << ".\n";
}

ExitStatus runLearn(const Arguments& arguments, Control& control) {
    LearnOptions options = readSettings(arguments);
    const Dataset data = toDataset(
        readTable(CsvReader(arguments.file(), arguments.all("--class"), readTableOptions(arguments)), control),
        control);
    printWarnings(data.warnings);
    const Learned learned = blamingFile(arguments.file(), [&] {
        chooseColumns(arguments, data, options.columns);
        const ProgressBar bar("Learning", control);
        return learn(data, options, control);
    });
    for (const Message& note : learned.notes) {
        std::cerr << note.text() << '\n';
    }
    if (learned.untrimmedAccuracy) {
        std::cerr << "These features get " << percentOf(learned.accuracy) << " right; --all-features gets "
                  << percentOf(*learned.untrimmedAccuracy) << ".\n";
    }
    if (learned.accuracy <= learned.baseline) {
        std::cerr << "The classifier is no better than always guessing the commonest class.\n";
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
    {"learn", "Learn a classifier from a table of cases",
     encodingOptions() + tableOptions() +
         Options{{"--class", "COLUMN", "A column to predict (default: a guess, which is reported)", true},
                 {"--model", "naive|tan|kdb|auto",
                  "Naive Bayes (the default), tree-augmented, k-dependence, or the best by cross-validation"},
                 {"--all-features", "", "Make every useful column a feature, however slowly that compiles"},
                 {"--fewest-features", "", "Take the fewest features that are nearly as accurate as all"},
                 {"--feature-count", "N", "Take this many features, each for what it adds"},
                 {"--parents", "K", "The most features that one may depend on, under k-dependence (default: 2)"},
                 {"--classes", "independent|linked", "Whether several classes may have arcs among them"},
                 {"--smoothing", "A", "What is added to every count (default: 1)"},
                 {"--shrinkage", "M", "Start each row of a table from M cases that ignore its last parent"},
                 {"--cut-by", "counts|class", "Cut numbers by equal counts (the default), or where the class changes"},
                 {"--intervals", "N", "How many intervals equal counts make (default: 4)"},
                 {"--cut", "COLUMN=A,B", "Cut a column at these numbers", true},
                 {"--ignore", "COLUMN", "Leave a column out", true},
                 {"--use", "COLUMN", "Use a column that looks like an identifier or has many values", true},
                 {"--folds", "N", "The folds of the cross-validation (default: 10)"},
                 {"--seed", "N", "The seed of those folds (default: 1)"},
                 {"--output", "FILE", "Write the project, with its classifier", false, "-o"}},
     runLearn, "patients.csv --class outcome -o patients.oddscope",
     "A CSV, ARFF or Excel table with a row for each case"});

} // namespace
} // namespace oddscope::cli
