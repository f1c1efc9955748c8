#include "core/advice/recourse.h"

#include "app/cli/advice_input.h"
#include "app/cli/conflict.h"
#include "app/cli/engine.h"
#include "app/cli/input.h"
#include "app/cli/naming.h"

#include <array>
#include <climits>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

struct FreedomOption {
    Freedom freedom;
    const char* option;
    const char* key;   ///< in JSON
    const char* title; ///< for people
};

constexpr std::array freedomOptions{FreedomOption{Freedom::Locked, "--lock", "locked", "Locked"},
                                    FreedomOption{Freedom::OnlyUp, "--only-up", "only_up", "Only up"},
                                    FreedomOption{Freedom::OnlyDown, "--only-down", "only_down", "Only down"},
                                    FreedomOption{Freedom::Any, "--unlock", nullptr, nullptr}};

std::vector<ChangeTerms> readChangeTerms(const Arguments& arguments, const Project& project) {
    std::vector<ChangeTerms> terms = changeTerms(project);
    std::map<int, const char*> named;
    for (const FreedomOption& entry : freedomOptions) {
        for (const int feature : readFeatures(arguments, project, entry.option)) {
            if (const auto [earlier, isNew] = named.emplace(feature, entry.option); !isNew) {
                throw InputError(message("%1 and %2 both name %3.", earlier->second, entry.option,
                                         project.network[project.classifier.features[feature]].name));
            }
            terms[feature].freedom = entry.freedom;
        }
    }
    for (const auto& [feature, cost] : readCosts(arguments, project)) {
        terms[feature].cost = cost;
    }
    return terms;
}

std::optional<int> readWantedDecision(const Arguments& arguments, const std::vector<std::string>& decisions) {
    const std::optional<std::string> name = arguments.text("--to");
    if (!name) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(decisions, *name);
    if (found == decisions.end()) {
        throw InputError(
            message("--to needs a decision, and \"%1\" is none. The decisions are: %2", *name, joinNames(decisions)));
    }
    return static_cast<int>(found - decisions.begin());
}

FeatureSet featuresWith(const RecourseQuestion& question, Freedom freedom) {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(question.terms); ++feature) {
        if (question.terms[feature].freedom == freedom) {
            features.push_back(feature);
        }
    }
    return features;
}

Json recourseAsJson(const Naming& names, const RecourseQuestion& question, const Recourse& recourse) {
    const std::vector<std::string>& decisions = names.decisions();
    Json json = {{"engine", wordFor(recourse.engine)},
                 {"decision", decisions[recourse.decision]},
                 {"cost", recourse.remedies.empty() ? Json() : Json(recourse.remedies.front().cost)},
                 {"least_cost", std::isinf(recourse.leastCost) ? Json() : Json(recourse.leastCost)},
                 {"proven_cheapest", recourse.provenCheapest},
                 {"complete", recourse.complete},
                 {"changes", Json::array()},
                 {"outcomes", Json::array()}};
    for (const Remedy& remedy : recourse.remedies) {
        json["changes"].push_back(names.statesAsJson(remedy.features, remedy.instance));
        json["outcomes"].push_back(
            {{"cost", remedy.cost}, {"decision", decisions[remedy.decision]}, {"posterior", remedy.posterior}});
    }
    for (const FreedomOption& entry : freedomOptions) {
        if (entry.key != nullptr) {
            json[entry.key] = names.features(featuresWith(question, entry.freedom));
        }
    }
    return json;
}

std::string remedyText(const Naming& names, const Instance& home, const Remedy& remedy) {
    std::string text;
    for (const int feature : remedy.features) {
        const Variable& variable = names.variable(feature);
        text += (text.empty() ? "" : "; ") + variable.name + ": " + variable.states[home[feature]] + " -> " +
                variable.states[remedy.instance[feature]];
    }
    return text;
}

void printRecourse(const Naming& names, const RecourseQuestion& question, const Recourse& recourse) {
    const std::vector<std::string>& decisions = names.decisions();
    const std::string goal = question.wanted ? decisions[*question.wanted] : "another decision";
    std::cout << "Decision: " << decisions[recourse.decision] << '\n';
    for (const FreedomOption& entry : freedomOptions) {
        if (const FeatureSet limited = featuresWith(question, entry.freedom);
            entry.title != nullptr && !limited.empty()) {
            std::cout << entry.title << ": " << joinNames(names.features(limited)) << '\n';
        }
    }
    if (question.wanted == recourse.decision) {
        std::cout << "That is the wanted decision, so nothing needs to change.\n";
        return;
    }
    if (recourse.remedies.empty()) {
        std::cout << (recourse.provenNone()
                          ? "No allowed change reaches " + goal + ".\n"
                          : "No change that reaches " + goal + " has been found, but there may be one.\n");
        return;
    }
    std::vector<std::vector<std::string>> rows{{"cost", "gives", "posterior", "change"}};
    for (const Remedy& remedy : recourse.remedies) {
        rows.push_back({rounded(remedy.cost, 10), decisions[remedy.decision], rounded(remedy.posterior),
                        remedyText(names, question.instance, remedy)});
    }
    std::cout << "\nChanges that reach " << goal << ", the cheapest first\n";
    printTable(rows);
    if (!recourse.provenCheapest) {
        std::cout << "  There may be a cheaper one, but none costs less than " << rounded(recourse.leastCost) << ".\n";
    } else if (!recourse.complete) {
        std::cout << "  There may be more"
                  << (recourse.remedies.size() < question.listed ? ".\n" : "; --limit lists more.\n");
    }
}

ExitStatus runRecourse(const Arguments& arguments, Control& control) {
    const Project project = readClassifier(arguments, control);
    const Evidence evidence = toEvidence(project.network, readFeatureStates(arguments, project));
    const Naming names(project.network, project.classifier);
    RecourseQuestion question{toInstance(project.classifier, evidence), readChangeTerms(arguments, project),
                              readWantedDecision(arguments, names.decisions())};
    question.listed = arguments.integer("--limit", 1, INT_MAX).value_or(question.listed);
    validate(project.network, project.classifier, question);
    refuseIfImpossible(project.network, evidence, control);
    const ChosenEngine engine(arguments, project, control);
    const Recourse recourse =
        findRecourse(project.network, project.classifier, engine.diagram(), question, engine.searchOptions(), control);
    arguments.json() ? printJson(recourseAsJson(names, question, recourse)) : printRecourse(names, question, recourse);
    if (recourse.cutShort) {
        throw LimitError(message("A limit was reached before every change was found."));
    }
    return ExitStatus::Done;
}

const bool recourseIsRegistered = registerCommand(
    {"recourse", "Find the cheapest changes that reach another decision",
     givenOptions() +
         Options{{"--to", "DECISION", "The wanted decision (default: any other)"},
                 {"--lock", "V", "A feature that must not change (default: the project's, and protected ones)", true},
                 {"--unlock", "V", "A feature that may change freely, whatever the project says", true},
                 {"--only-up", "V", "A feature that may only move to later states", true},
                 {"--only-down", "V", "A feature that may only move to earlier states", true},
                 {"--cost", "V=N", "What it costs to change a feature (default: the project's, or 1)", true},
                 {"--limit", "N", "List at most N changes (default: 10)"}} +
         engineOptions(),
     runRecourse, "asia.bif --class lung --given xray=yes --given dysp=yes --given smoke=yes --lock xray"});

} // namespace
} // namespace oddscope::cli
