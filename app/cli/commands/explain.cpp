#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/reasoner/reasoner.h"

#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

constexpr int defaultLimit = 20;

/// An answer with what it takes to print it.
struct Printable : Answer {
    const Project& project;
    Reasoner& reasoner;
    std::size_t limit;
    const Control& listing; ///< bounds the time that the lists take
    std::vector<std::string> decisions;
    Conflict conflict; ///< of an impossible instance

    Evidence evidence() const { return toEvidence(project.network, project.classifier, instance); }
    const Variable& variable(int feature) const { return project.network[project.classifier.features[feature]]; }
    bool listsAll(const Reasons& reasons) const { return reasons.complete && reasons.count() <= limit; }
};

const char* wordFor(Role role) {
    switch (role) {
    case Role::Every:
        return "every";
    case Role::Some:
        return "some";
    case Role::None:
        return "none";
    case Role::Unknown:
        break;
    }
    return "unknown";
}

Json statesAsJson(const Printable& answer, const Instance& instance) {
    Json states = Json::object();
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        const Variable& variable = answer.variable(feature);
        addMember(states, variable.name,
                  instance[feature] == unobserved ? Json() : Json(variable.states[instance[feature]]));
    }
    return states;
}

Json toJson(const Printable& answer) {
    const bool decided = answer.hasReasons();
    Json json = {{"instance", statesAsJson(answer, answer.instance)},
                 {"decision", decided ? Json(answer.decisions[answer.decision]) : Json()},
                 {"possible", answer.decision != impossible},
                 {"posterior", decided ? Json(answer.classification.posteriors[answer.decision]) : Json()},
                 {"robustness", answer.robustness.number() ? Json(*answer.robustness.number()) : Json()}};
    for (std::size_t decision = 0; decision < answer.decisions.size(); ++decision) {
        json["posteriors"][answer.decisions[decision]] = answer.classification.posteriors[decision];
        json["completions"][answer.decisions[decision]] = answer.completions->decisions[decision].text();
    }
    json["impossible_completions"] = answer.completions->impossible.text();
    json["conflict"] = answer.decision == impossible
                           ? conflictAsJson(answer.project.network, answer.evidence(), answer.conflict)
                           : Json();

    bool complete = true;
    for (const auto& [key, reasons] : {std::pair{"sufficient", &answer.sufficient},
                                       {"contrastive", &answer.contrastive},
                                       {"minimum_cardinality", &answer.minimumCardinality}}) {
        Json lists = Json::array();
        for (const FeatureSet& set : reasons->first(answer.limit, answer.listing)) {
            Json& names = lists.emplace_back(Json::array());
            for (const int feature : set) {
                names.push_back(answer.variable(feature).name);
            }
        }
        json[key] = std::move(lists);
        const bool applies = decided && (reasons != &answer.minimumCardinality || isWhole(answer.instance));
        json["totals"][key] = reasons->complete || !applies ? Json(reasons->count().text()) : Json();
        complete = complete && (!applies || answer.listsAll(*reasons));
    }
    json["complete"] = complete;
    json["proven_shortest"] = answer.provenShortest;
    json["baselines"] = statesAsJson(answer, answer.baselines);
    json["in_reasons"] = Json::object();
    for (int feature = 0; feature < std::ssize(answer.roles); ++feature) {
        addMember(json["in_reasons"], answer.variable(feature).name, wordFor(answer.roles[feature]));
    }
    return json;
}

std::string describe(const Printable& answer, const FeatureSet& set, const Instance& states) {
    std::vector<std::string> parts;
    for (const int feature : set) {
        parts.push_back(answer.variable(feature).name + "=" + answer.variable(feature).states[states[feature]]);
    }
    return parts.empty() ? "(no feature)" : joinNames(parts, parts.size());
}

void printReasons(const Printable& answer, const char* title, const Reasons& reasons,
                  const std::function<std::string(const FeatureSet&)>& lineOf) {
    std::cout << '\n' << title << '\n';
    std::size_t printed = 0;
    const auto print = [&](const FeatureSet& set) {
        std::cout << "  " << lineOf(set) << '\n';
        return ++printed < answer.limit && std::cout.good();
    };
    reasons.forEach(print, answer.listing);
    if (!reasons.complete) {
        std::cout << "  A limit cut this list short. The first is " << (reasons.provenShortest ? "" : "not ")
                  << "proven shortest.\n";
    } else if (!answer.listsAll(reasons)) {
        std::cout << "  These are the first " << printed << " of " << reasons.count().text()
                  << ", shortest first. --limit lists more.\n";
    } else if (printed == 0) {
        std::cout << "  There are none.\n";
    }
}

void printDecision(const Printable& answer) {
    const bool whole = isWhole(answer.instance);
    if (answer.decision == impossible) {
        std::cout << "The instance is impossible: its probability is zero, so it has no decision.\n"
                  << describeConflict(answer.project.network, answer.evidence(), answer.conflict) << '\n';
        return;
    }
    if (answer.hasReasons()) {
        std::cout << (whole ? "Decision: " : "Guaranteed decision: ") << answer.decisions[answer.decision] << '\n'
                  << "Posterior: " << rounded(answer.classification.posteriors[answer.decision], 6) << '\n'
                  << "Robustness: "
                  << (answer.robustness.number() ? std::to_string(*answer.robustness.number())
                                                 : "none (the decision is constant)")
                  << '\n';
    } else {
        std::vector<std::string> missing;
        for (int feature = 0; feature < std::ssize(answer.instance); ++feature) {
            if (answer.instance[feature] == unobserved) {
                missing.push_back(answer.variable(feature).name);
            }
        }
        std::cout << "No decision is guaranteed. These features have no --given: " << joinNames(missing) << '\n';
    }
    if (!whole) {
        std::vector<std::vector<std::string>> rows = {{"decision", "completions", "posterior"}};
        for (std::size_t decision = 0; decision < answer.decisions.size(); ++decision) {
            rows.push_back({answer.decisions[decision], answer.completions->decisions[decision].text(),
                            rounded(answer.classification.posteriors[decision], 6)});
        }
        if (!answer.completions->impossible.isZero()) {
            rows.push_back({"(impossible)", answer.completions->impossible.text()});
        }
        printTable(rows);
    }
}

void printFeatures(const Printable& answer) {
    std::vector<std::vector<std::string>> rows = {
        {"feature", "state", "in reasons", answer.baselines.empty() ? "" : "baseline"}};
    for (int feature = 0; feature < std::ssize(answer.instance); ++feature) {
        const Variable& variable = answer.variable(feature);
        const int state = answer.instance[feature];
        rows.push_back({variable.name, state == unobserved ? "(unobserved)" : variable.states[state],
                        wordFor(answer.roles[feature]),
                        answer.baselines.empty() ? "" : variable.states[answer.baselines[feature]]});
    }
    std::cout << '\n';
    printTable(rows);
}

void printExplanations(const Printable& answer) {
    const auto asObserved = [&](const FeatureSet& set) { return describe(answer, set, answer.instance); };
    const auto asChanged = [&](const FeatureSet& set) {
        const DecidedInstance other = answer.reasoner.changeFor(answer, set, answer.listing);
        return describe(answer, set, other.instance) + (isWhole(answer.instance) ? " gives " : " can give ") +
               answer.decisions[other.decision];
    };
    printFeatures(answer);
    printReasons(answer, "Sufficient reasons (PI explanations)", answer.sufficient, asObserved);
    printReasons(answer, "Contrastive reasons", answer.contrastive, asChanged);
    if (isWhole(answer.instance)) {
        printReasons(answer, "MC explanations", answer.minimumCardinality, asObserved);
    }
}

ExitStatus runExplain(const Arguments& arguments, Control& control) {
    const std::size_t limit = arguments.integer("--limit", 1, INT_MAX).value_or(defaultLimit);
    const Project project = readClassifier(arguments, control);
    const Network& network = project.network;
    const Classifier& classifier = project.classifier;
    const Evidence evidence = toEvidence(network, readFeatureStates(arguments, project));
    std::vector<Observation> chosenBaselines = readFeatureStates(arguments, project, "--baseline");
    chosenBaselines.insert(chosenBaselines.end(), project.baselines.begin(), project.baselines.end());
    const Diagram diagram = compileProject(arguments, project, control);
    const auto reasoner = makeDiagramReasoner(network, classifier, diagram);

    const auto printable = [&](Answer found) {
        // What a limit has cut short is printed although the time may be up.
        const Control& listing = found.cutShort ? Control::none() : control;
        const Conflict conflict =
            found.decision == impossible ? smallestConflict(network, evidence, control) : Conflict();
        return Printable{std::move(found), project, *reasoner, limit, listing, decisionNames(network, classifier),
                         conflict};
    };
    bool wantsDecision = !arguments.json();
    const auto printDecisionOnce = [&](const Answer& found) {
        if (std::exchange(wantsDecision, false)) {
            printDecision(printable(found));
            std::cout.flush();
        }
    };
    const Question question{toInstance(classifier, evidence), chosenBaselines, limit};
    const Printable answer = printable(reasoner->explain(question, control, printDecisionOnce));
    if (wantsDecision) {
        printDecision(answer);
    }
    if (arguments.json()) {
        printJson(toJson(answer));
    } else if (answer.hasReasons()) {
        printExplanations(answer);
    }
    if (answer.cutShort) {
        throw LimitError(message("A limit was reached before every reason was found."));
    }
    return ExitStatus::Done;
}

const bool explainIsRegistered =
    registerCommand({"explain", "Explain the decision for a whole or partial instance",
                     givenOptions() +
                         Options{{"--limit", "N", "List at most N explanations of each kind (default: 20)"},
                                 {"--baseline", "V=S", "The baseline of a feature in MC explanations", true}} +
                         compileOptions(),
                     runExplain, "asia.bif --class lung --given xray=yes --given dysp=no"});

} // namespace
} // namespace oddscope::cli
