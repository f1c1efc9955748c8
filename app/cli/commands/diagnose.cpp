#include "app/cli/advice_input.h"
#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/naming.h"
#include "core/advice/next_tests.h"
#include "core/advice/weights.h"
#include "core/network/edit/terms.h"
#include "core/search/search_reasoner.h"

#include <array>
#include <climits>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

struct Diagnosis {
    const Project& project;
    Instance findings;
    double confidence;
    Weights weights;
    TestRanking ranking;
    SameDecision same;
    Naming names{project.network, project.classifier};

    Stop stop() const { return whetherToStop(same, confidence); }
};

/// Where no draw went the other way, a short search may prove that nothing does, or find a rare case that does.
void settleStanding(Diagnosis& diagnosis, const Control& control) {
    const auto reasoner = makeSearchReasoner(diagnosis.project.network, diagnosis.project.classifier, {.seconds = 2});
    try {
        const Lookup lookup = reasoner->find(reasoner->completionsOf(diagnosis.findings),
                                             otherThan(diagnosis.same.decision), {}, control);
        diagnosis.same.learn(lookup.found ? stillOpen : lookup.known ? diagnosis.same.decision : notKnown);
    } catch (const LimitError&) {
        diagnosis.same.cutShort = true;
    }
}

Json testAsJson(const Diagnosis& diagnosis, const NextTest& test) {
    const Variable& variable = diagnosis.names.variable(test.feature);
    Json results = Json::object();
    for (const TestResult& result : test.results) {
        addMember(results, variable.states[results.size()],
                  {{"probability", result.probability}, {"decision", diagnosis.names.decisionAsJson(result.decision)}});
    }
    return {{"feature", variable.name},
            {"information", test.information},
            {"change_probability", test.changeProbability},
            {"cost", test.cost},
            {"results", std::move(results)}};
}

Json diagnosisAsJson(const Diagnosis& diagnosis) {
    constexpr std::array stopWords{"guaranteed", "safe", "too-close", "not-yet"};
    const SameDecision& same = diagnosis.same;
    const std::vector<double>& posteriors = diagnosis.ranking.classification.posteriors;
    Json json = {{"decision", diagnosis.names.decisions()[same.decision]},
                 {"posterior", posteriors[same.decision]},
                 {"posteriors", Json::object()},
                 {"same_decision_probability", estimateAsJson(same.probability, same.seed)},
                 {"guaranteed", same.standing == notKnown ? Json() : Json(same.standing == same.decision)},
                 {"stop", stopWords[static_cast<std::size_t>(diagnosis.stop())]},
                 {"weights", Json::object()},
                 {"next", Json::array()}};
    for (std::size_t decision = 0; decision < posteriors.size(); ++decision) {
        addMember(json["posteriors"], diagnosis.names.decisions()[decision], posteriors[decision]);
    }
    for (const FindingWeight& finding : diagnosis.weights.findings) {
        addMember(json["weights"], diagnosis.names.feature(finding.feature),
                  finding.weight ? Json(*finding.weight) : Json());
    }
    for (const NextTest& test : diagnosis.ranking.tests) {
        json["next"].push_back(testAsJson(diagnosis, test));
    }
    return json;
}

void printWhetherToStop(const Diagnosis& diagnosis) {
    const std::string confidence = rounded(100 * diagnosis.confidence, 10) + "%";
    std::cout << "Same-decision probability: " << estimateText(diagnosis.same.probability, diagnosis.same.seed) << '\n';
    switch (diagnosis.stop()) {
    case Stop::Guaranteed:
        std::cout << "The decision is guaranteed: no results of the other tests can change it.\n";
        break;
    case Stop::Safe:
        std::cout << "The decision is safe at " << confidence << ", but not "
                  << (diagnosis.same.standing == notKnown ? "known to be guaranteed.\n" : "guaranteed.\n");
        break;
    case Stop::TooClose:
        std::cout << "The draws cannot tell whether the decision is safe at " << confidence << ".\n";
        break;
    case Stop::NotYet:
        std::cout << "The decision is not yet safe at " << confidence << ".\n";
        break;
    }
}

/// `rows` has a heading, and then every item.
void printLeadingRows(const char* title, std::vector<std::vector<std::string>> rows, std::size_t limit) {
    const std::size_t items = rows.size() - 1;
    if (items == 0) {
        return;
    }
    std::cout << '\n' << title << '\n';
    rows.resize(1 + std::min(items, limit));
    printTable(rows);
    if (items > limit) {
        std::cout << "  These are the first " << limit << " of " << items << ". --limit lists more.\n";
    }
}

void printDiagnosis(const Diagnosis& diagnosis, std::size_t limit) {
    const int decision = diagnosis.same.decision;
    std::cout << (isWhole(diagnosis.findings) ? "Decision: " : "Decision so far: ")
              << diagnosis.names.decisions()[decision]
              << "\nPosterior: " << rounded(diagnosis.ranking.classification.posteriors[decision], 6) << '\n';
    if (!isWhole(diagnosis.findings)) {
        printWhetherToStop(diagnosis);
    }
    std::vector<std::vector<std::string>> rows{{"weight", "finding"}};
    for (const auto& [feature, weight, pull, posteriorWithout] : diagnosis.weights.findings) {
        const std::string size = weight ? rounded(*weight, 3) : std::isinf(pull) ? rounded(pull) : "none";
        rows.push_back({(pull > 0 ? "+" : "") + size, diagnosis.names.statesText({feature}, diagnosis.findings)});
    }
    printLeadingRows("Weights for and against the decision, in log-odds", std::move(rows), limit);
    rows = {{"feature", "bits", "cost", "changes the decision"}};
    for (const NextTest& test : diagnosis.ranking.tests) {
        rows.push_back({diagnosis.names.feature(test.feature), rounded(test.information, 3), rounded(test.cost, 10),
                        percentText(test.changeProbability)});
    }
    printLeadingRows("Next tests, by information for their cost", std::move(rows), limit);
}

ExitStatus runDiagnose(const Arguments& arguments, Control& control) {
    const std::size_t limit = arguments.integer("--limit", 1, INT_MAX).value_or(20);
    const double confidence = readConfidence(arguments).value_or(0.95);
    const Project project = readClassifier(arguments, control);
    const auto& [network, classifier] = std::tie(project.network, project.classifier);
    std::vector<double> costs = testCosts(project);
    for (const auto& [feature, cost] : readCosts(arguments, project)) {
        costs[feature] = cost;
    }
    const Evidence evidence = toEvidence(network, readFeatureStates(arguments, project));
    refuseIfImpossible(network, evidence, control);
    const Instance findings = toInstance(classifier, evidence);
    Diagnosis diagnosis{project,
                        findings,
                        confidence,
                        weighFindings(network, classifier, findings, control),
                        rankTests(network, classifier, findings, costs, control),
                        sameDecision(network, classifier, findings, readDrawOptions(arguments), control)};
    if (diagnosis.same.standing == notKnown) {
        settleStanding(diagnosis, control);
    }
    arguments.json() ? printJson(diagnosisAsJson(diagnosis)) : printDiagnosis(diagnosis, limit);
    if (diagnosis.same.cutShort) {
        throw LimitError(message("A limit was reached before it was settled whether the decision will stay."));
    }
    return ExitStatus::Done;
}

const bool diagnoseIsRegistered = registerCommand(
    {"diagnose", "Weigh the findings, rank the next tests, and say whether to stop",
     givenOptions() +
         Options{{"--cost", "V=N", "What it costs to observe a feature (default: the project's, or 1)", true},
                 {"--confidence", "D", "The decision is safe once it stays with this probability (default: 0.95)"},
                 {"--limit", "N", "How many weights and tests to print (default: 20; --json has all)"}} +
         drawOptions() + classifierOptions() + networkOptions(),
     runDiagnose, "asia.bif --class lung --given dysp=yes --cost xray=20"});

} // namespace
} // namespace oddscope::cli
