#include "app/cli/engine.h"
#include "app/cli/explain_advice.h"
#include "app/cli/explain_output.h"
#include "app/cli/input.h"

#include <climits>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

constexpr int defaultLimit = 20;

std::map<int, DecidedInstance> witnessesOf(const Printable& answer, const Control& control) {
    // Where the search has given up on a feature, asking again would only make it give up again.
    Control timeIsUp;
    timeIsUp.setTimeLimit(0);
    std::map<int, DecidedInstance> witnesses;
    for (const int feature : answer.reason) {
        try {
            Lookup lookup =
                answer.reasoner.witness(answer, answer.reason, feature, answer.provenMinimal ? control : timeIsUp);
            if (lookup.found) {
                witnesses.emplace(feature, std::move(*lookup.found));
            }
        } catch (const LimitError&) {
            // Those that the search has met on its way are still to be had.
        }
    }
    return witnesses;
}

ExitStatus runExplain(const Arguments& arguments, Control& control) {
    const std::size_t limit = arguments.integer("--limit", 1, INT_MAX).value_or(defaultLimit);
    const Project project = readClassifier(arguments, control);
    const Network& network = project.network;
    const Evidence evidence = toEvidence(network, readFeatureStates(arguments, project));
    Question question{toInstance(project.classifier, evidence), readFeatureStates(arguments, project, "--baseline"),
                      limit};
    question.baselines.insert(question.baselines.end(), project.baselines.begin(), project.baselines.end());
    ExplainAdvice advice(arguments, project);
    const ChosenEngine engine(arguments, project, control);
    const auto reasoner = engine.reasoner();

    const auto printable = [&](Answer found) {
        // What a limit has cut short is printed although the time may be up.
        const Control& listing = found.cutShort ? Control::none() : control;
        const Conflict conflict =
            found.decision == impossible ? smallestConflict(network, evidence, control) : Conflict();
        return Printable{std::move(found), *reasoner, limit, listing, {network, project.classifier}, conflict};
    };
    bool wantsDecision = !arguments.json();
    const auto printDecisionEarly = [&](const Answer& found) {
        if (found.hasReasons() && found.robustness.isSettled() && std::exchange(wantsDecision, false)) {
            printDecision(printable(found));
            std::cout.flush();
        }
    };
    advice.findProbable(question.instance);
    Printable answer = printable(reasoner->explain(question, advice.limitsOfExplain(control), printDecisionEarly));
    if (wantsDecision) {
        printDecision(answer);
    }
    advice.refine(answer, engine, control);
    if (arguments.has("--witnesses")) {
        answer.witnesses = witnessesOf(answer, control);
    }
    if (arguments.json()) {
        Json json = explanationAsJson(answer);
        advice.addTo(json, answer);
        printJson(json);
    } else {
        if (answer.hasReasons()) {
            printExplanations(answer);
        }
        advice.print(answer);
    }
    if (answer.cutShort || advice.cutShort()) {
        throw LimitError(message("A limit was reached before every reason was found."));
    }
    return ExitStatus::Done;
}

const bool explainIsRegistered =
    registerCommand({"explain", "Explain the decision for a whole or partial instance",
                     givenOptions() +
                         Options{{"--limit", "N", "List at most N explanations of each kind (default: 20)"},
                                 {"--baseline", "V=S", "The baseline of a feature in MC explanations", true},
                                 {"--witnesses", "",
                                  "For each feature of the first reason, a case that goes the other way without it"}} +
                         ExplainAdvice::options() + engineOptions(),
                     runExplain, "asia.bif --class lung --given xray=yes --given dysp=no"});

} // namespace
} // namespace oddscope::cli
