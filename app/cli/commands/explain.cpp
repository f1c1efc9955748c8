#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/diagram/counting.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"
#include "core/explain/reasons.h"
#include "core/inference/inference.h"

#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

constexpr int defaultLimit = 20;

struct Answer {
    const Project& project;
    const Diagram& diagram;
    Instance instance;
    std::size_t limit;
    const Control* listing; ///< bounds the time that the lists take
    std::vector<std::string> decisions;
    std::vector<double> posteriors;
    Outcomes completions;
    Explanation explanation;
    Instance baselines; ///< empty unless the instance is whole and possible
    Reasons minimumCardinality{.complete = true};
    Conflict conflict; ///< of an impossible instance

    Evidence evidence() const { return toEvidence(project.network, project.classifier, instance); }
    const Variable& variable(int feature) const { return project.network[project.classifier.features[feature]]; }
    bool listsAll(const Reasons& reasons) const { return reasons.complete && reasons.sets.count() <= limit; }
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

Json statesAsJson(const Answer& answer, const Instance& instance) {
    Json states = Json::object();
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        const Variable& variable = answer.variable(feature);
        addMember(states, variable.name,
                  instance[feature] == unobserved ? Json() : Json(variable.states[instance[feature]]));
    }
    return states;
}

Json toJson(const Answer& answer) {
    const Explanation& explanation = answer.explanation;
    const Verdict& verdict = explanation.verdict;
    const bool decided = verdict.hasReasons();
    Json json = {{"instance", statesAsJson(answer, answer.instance)},
                 {"decision", decided ? Json(answer.decisions[*verdict.decision]) : Json()},
                 {"possible", verdict.decision != impossible},
                 {"posterior", decided ? Json(answer.posteriors[*verdict.decision]) : Json()},
                 {"robustness", verdict.robustness ? Json(*verdict.robustness) : Json()}};
    for (std::size_t decision = 0; decision < answer.decisions.size(); ++decision) {
        json["posteriors"][answer.decisions[decision]] = answer.posteriors[decision];
        json["completions"][answer.decisions[decision]] = answer.completions.decisions[decision].text();
    }
    json["impossible_completions"] = answer.completions.impossible.text();
    json["conflict"] = verdict.decision == impossible
                           ? conflictAsJson(answer.project.network, answer.evidence(), answer.conflict)
                           : Json();

    bool complete = true;
    for (const auto& [key, reasons] : {std::pair{"sufficient", &explanation.sufficient},
                                       {"contrastive", &explanation.contrastive},
                                       {"minimum_cardinality", &answer.minimumCardinality}}) {
        Json lists = Json::array();
        for (const FeatureSet& set : reasons->sets.first(answer.limit, *answer.listing)) {
            Json& names = lists.emplace_back(Json::array());
            for (const int feature : set) {
                names.push_back(answer.variable(feature).name);
            }
        }
        json[key] = std::move(lists);
        json["totals"][key] = reasons->complete || !decided ? Json(reasons->sets.count().text()) : Json();
        complete = complete && (!decided || answer.listsAll(*reasons));
    }
    json["complete"] = complete;
    json["proven_shortest"] = verdict.provenShortest;
    json["baselines"] = statesAsJson(answer, answer.baselines);
    json["in_reasons"] = Json::object();
    for (int feature = 0; feature < std::ssize(explanation.roles); ++feature) {
        addMember(json["in_reasons"], answer.variable(feature).name, wordFor(explanation.roles[feature]));
    }
    return json;
}

std::string describe(const Answer& answer, const FeatureSet& set, const Instance& states) {
    std::vector<std::string> parts;
    for (const int feature : set) {
        parts.push_back(answer.variable(feature).name + "=" + answer.variable(feature).states[states[feature]]);
    }
    return parts.empty() ? "(no feature)" : joinNames(parts, parts.size());
}

void printReasons(const Answer& answer, const char* title, const Reasons& reasons,
                  const std::function<std::string(const FeatureSet&)>& lineOf) {
    std::cout << '\n' << title << '\n';
    std::size_t printed = 0;
    const auto print = [&](const FeatureSet& set) {
        std::cout << "  " << lineOf(set) << '\n';
        return ++printed < answer.limit && std::cout.good();
    };
    reasons.sets.forEach(print, *answer.listing);
    if (!reasons.complete) {
        std::cout << "  A limit cut this list short. The first is " << (reasons.provenShortest ? "" : "not ")
                  << "proven shortest.\n";
    } else if (!answer.listsAll(reasons)) {
        std::cout << "  These are the first " << printed << " of " << reasons.sets.count().text()
                  << ", shortest first. --limit lists more.\n";
    } else if (printed == 0) {
        std::cout << "  There are none.\n";
    }
}

void printDecision(const Answer& answer) {
    const Verdict& verdict = answer.explanation.verdict;
    const bool whole = isWhole(answer.instance);
    if (verdict.decision == impossible) {
        std::cout << "The instance is impossible: its probability is zero, so it has no decision.\n"
                  << describeConflict(answer.project.network, answer.evidence(), answer.conflict) << '\n';
        return;
    }
    if (verdict.decision) {
        std::cout << (whole ? "Decision: " : "Guaranteed decision: ") << answer.decisions[*verdict.decision] << '\n'
                  << "Posterior: " << rounded(answer.posteriors[*verdict.decision], 6) << '\n'
                  << "Robustness: "
                  << (verdict.robustness ? std::to_string(*verdict.robustness) : "none (the decision is constant)")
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
            rows.push_back({answer.decisions[decision], answer.completions.decisions[decision].text(),
                            rounded(answer.posteriors[decision], 6)});
        }
        if (!answer.completions.impossible.isZero()) {
            rows.push_back({"(impossible)", answer.completions.impossible.text()});
        }
        printTable(rows);
    }
}

void printFeatures(const Answer& answer) {
    std::vector<std::vector<std::string>> rows = {
        {"feature", "state", "in reasons", answer.baselines.empty() ? "" : "baseline"}};
    for (int feature = 0; feature < std::ssize(answer.instance); ++feature) {
        const Variable& variable = answer.variable(feature);
        const int state = answer.instance[feature];
        rows.push_back({variable.name, state == unobserved ? "(unobserved)" : variable.states[state],
                        wordFor(answer.explanation.roles[feature]),
                        answer.baselines.empty() ? "" : variable.states[answer.baselines[feature]]});
    }
    std::cout << '\n';
    printTable(rows);
}

void printExplanations(const Answer& answer) {
    const auto asObserved = [&](const FeatureSet& set) { return describe(answer, set, answer.instance); };
    const auto asChanged = [&](const FeatureSet& set) {
        const Instance other = contrastingInstance(answer.diagram, answer.instance, set);
        return describe(answer, set, other) + (isWhole(answer.instance) ? " gives " : " can give ") +
               answer.decisions[answer.diagram.evaluate(other)];
    };
    printFeatures(answer);
    printReasons(answer, "Sufficient reasons (PI explanations)", answer.explanation.sufficient, asObserved);
    printReasons(answer, "Contrastive reasons", answer.explanation.contrastive, asChanged);
    if (isWhole(answer.instance)) {
        printReasons(answer, "MC explanations", answer.minimumCardinality, asObserved);
    }
}

ExitStatus run(const Arguments& arguments, Control& control) {
    const std::size_t limit = arguments.integer("--limit", 1, INT_MAX).value_or(defaultLimit);
    const Project project = readClassifier(arguments, control);
    const Network& network = project.network;
    const Classifier& classifier = project.classifier;
    const Evidence evidence = toEvidence(network, readFeatureStates(arguments, project));
    std::vector<Observation> chosenBaselines = readFeatureStates(arguments, project, "--baseline");
    chosenBaselines.insert(chosenBaselines.end(), project.baselines.begin(), project.baselines.end());
    const Diagram diagram = compileProject(arguments, project, control);

    Answer answer{project, diagram,  toInstance(classifier, evidence),
                  limit,   &control, decisionNames(network, classifier)};
    answer.posteriors = classify(network, classifier, evidence, control).posteriors;
    answer.completions = countOutcomes(diagram, answer.instance, control);
    answer.explanation = explainQuickly(diagram, answer.instance, control);
    const Verdict verdict = answer.explanation.verdict;
    if (verdict.decision == impossible) {
        answer.conflict = smallestConflict(network, evidence, control);
    }
    if (verdict.hasReasons() && isWhole(answer.instance)) {
        answer.baselines = baselinesFor(network, classifier, *verdict.decision, chosenBaselines);
        answer.minimumCardinality.sets =
            minimumCardinalityExplanations(diagram, answer.instance, answer.baselines, control);
    }
    if (!arguments.json()) {
        printDecision(answer);
        std::cout.flush();
    }
    answer.explanation = explainFully(diagram, answer.instance, answer.explanation, control);
    const bool cutShort = verdict.hasReasons() && !answer.explanation.complete();
    if (cutShort) {
        answer.listing = &Control::none(); // what was found is printed although the time may be up
    }
    if (arguments.json()) {
        printJson(toJson(answer));
    } else if (verdict.hasReasons()) {
        printExplanations(answer);
    }
    if (cutShort) {
        throw LimitError(message("A limit was reached before every reason was found."));
    }
    return ExitStatus::Done;
}

const bool registered =
    registerCommand({"explain", "Explain the decision for a whole or partial instance",
                     givenOptions() +
                         Options{{"--limit", "N", "List at most N explanations of each kind (default: 20)"},
                                 {"--baseline", "V=S", "The baseline of a feature in MC explanations", true}} +
                         compileOptions(),
                     run, "asia.bif --class lung --given xray=yes --given dysp=no"});

} // namespace
} // namespace oddscope::cli
