#include "app/cli/cases_input.h"
#include "app/cli/conflict.h"
#include "app/cli/engine.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "app/cli/verify_output.h"
#include "core/explain/verify/rule_text.h"

#include <algorithm>

namespace oddscope::cli {
namespace {

/// A diagram settles every question, so it is worth a longer wait here than for one explanation.
constexpr double compileSecondsWorthWaiting = 120;

std::vector<CheckedRule> readRules(const Arguments& arguments, const Project& project) {
    std::vector<CheckedRule> rules;
    for (const std::string& text : arguments.all("--rule")) {
        rules.push_back({parseRule(project.network, project.classifier, text), {}});
    }
    if (arguments.has("--saved")) {
        for (const IfThenRule& rule : project.rules) {
            rules.push_back({rule, {}});
        }
    }
    return rules;
}

std::optional<CheckedBias> readBiasQuestion(const Arguments& arguments, const Project& project,
                                            const Control& control) {
    const Network& network = project.network;
    CheckedBias bias{readVariables(arguments, network, "--protected")};
    if (arguments.has("--saved")) {
        const auto isNew = [&](int variable) { return std::ranges::count(bias.protectedVariables, variable) == 0; };
        std::ranges::copy_if(project.protectedFeatures, std::back_inserter(bias.protectedVariables), isNew);
    }
    bias.protectedFeatures = featuresOf(project, bias.protectedVariables);
    if (arguments.has("--cases") && bias.protectedVariables.empty()) {
        throw InputError(message("--cases names the table whose rows are checked for bias, so it needs --protected."));
    }
    if (!arguments.has("--given")) {
        return bias.protectedVariables.empty() ? std::nullopt : std::optional(bias);
    }
    if (bias.protectedVariables.empty()) {
        throw InputError(
            message("--given names the instance whose decision is checked for bias, so it needs --protected."));
    }
    const Instance& given =
        bias.given.emplace(toInstance(project.classifier, toEvidence(network, readFeatureStates(arguments, project))));
    if (const auto missing = std::ranges::find(given, unobserved); missing != given.end()) {
        throw InputError(message("--given must name a state of every feature, and names none of %1.",
                                 network[project.classifier.features[missing - given.begin()]].name));
    }
    const Evidence evidence = toEvidence(network, project.classifier, given);
    if (classify(network, project.classifier, evidence, control).decision == impossible) {
        throw InputError(message("The given instance is impossible, so it has no decision to check. %1",
                                 describeConflict(network, evidence, smallestConflict(network, evidence, control))));
    }
    return bias;
}

/// The roles are the present ones where the options name them or the file has none. Its own rule for that class stays.
Project readOtherFile(const Arguments& arguments, const Project& project, const std::string& path,
                      const Control& control) {
    Project other = readNetwork(arguments, control, path);
    Classifier& classifier = other.classifier;
    blamingFile(path, [&] {
        if (classifier.classes.empty() || arguments.has("--class") || arguments.has("--feature")) {
            const Classifier present = transferClassifier(project.network, project.classifier, other.network);
            if (classifier.classes != present.classes) {
                classifier = present;
            }
            classifier.features = present.features;
        }
        validate(other.network, classifier);
    });
    return other;
}

std::optional<Project> readOther(const Arguments& arguments, const Project& project, const Control& control) {
    const auto path = arguments.text("--compare");
    const auto threshold = arguments.number("--compare-threshold", 0, 1);
    if (!path && !threshold) {
        if (arguments.has("--same")) {
            throw InputError(message("--same needs --compare or --compare-threshold."));
        }
        return std::nullopt;
    }
    Project other = path ? readOtherFile(arguments, project, *path, control) : project;
    if (threshold) {
        if (other.classifier.rule != Rule::Threshold) {
            throw InputError(message("--compare-threshold needs a classifier that decides by a threshold."));
        }
        other.classifier.threshold = *threshold;
    }
    return other;
}

TableBias biasOverTable(CsvReader reader, const Project& project, const FeatureSet& features, Control& control) {
    const ProgressBar bar("Checking the rows", control);
    const ClassifiedTable table = classifyTable(std::make_shared<TextTable>(readTable(std::move(reader), control)),
                                                std::make_shared<Project>(project), control);
    printWarnings(table.mapper.warnings());
    if (table.firstProblem) {
        printWarnings({*table.firstProblem});
    }
    return measureBias(table, features, control);
}

/// Null for the search. The histogram and the comparison have no other way than a diagram.
std::shared_ptr<const Diagram> diagramFor(const Arguments& arguments, const Project& project, Control& control) {
    for (const char* option : {"--robustness", "--compare", "--compare-threshold"}) {
        if (arguments.has(option) && arguments.choice("--engine", {"auto", "diagram", "search"}) == "search") {
            throw InputError(message("%1 needs the whole diagram, so it cannot go with --engine search.", option));
        }
        if (arguments.has(option)) {
            return std::make_shared<Diagram>(ChosenEngine::compile(arguments, project, control));
        }
    }
    const auto engine = std::make_shared<ChosenEngine>(arguments, project, control, compileSecondsWorthWaiting);
    return {engine, engine->diagram()};
}

/// The questions that set the exit status come before the effects, which can use up any time limit.
void answer(Verification& verification, Verifier& verifier, const Control& control) {
    verification.probabilities = verifier.probabilities(control);
    for (auto& [rule, verdict] : verification.rules) {
        verdict = verifier.rule(rule, control);
    }
    if (std::optional<CheckedBias>& bias = verification.bias) {
        if (bias->given) {
            bias->ofDecision = verifier.biasOfDecision(bias->protectedFeatures, *bias->given, control);
        }
        bias->ofClassifier = verifier.bias(bias->protectedFeatures, control);
    }
    verification.effects = verifier.effects(control);
    verification.monotonicity = verifier.monotonicity(verification.effects, control);
}

ExitStatus statusOf(const Arguments& arguments, const Verification& verification) {
    bool fails = arguments.has("--same") && !verification.comparison->result.same();
    bool open = false;
    const auto note = [&](const auto& lookup) {
        fails = fails || lookup.found;
        open = open || !lookup.known;
    };
    if (arguments.has("--monotonic")) {
        note(verification.monotonicity.breach);
    }
    for (const CheckedRule& rule : verification.rules) {
        note(rule.verdict.exception);
    }
    if (const std::optional<CheckedBias>& bias = verification.bias) {
        if (bias->ofTable) {
            fails = fails || !bias->ofTable->flips.empty();
            open = open || bias->ofTable->unsettled > 0;
        }
        if (bias->given || !bias->ofTable) {
            note(bias->given ? bias->ofDecision : bias->ofClassifier);
        }
    }
    return fails ? ExitStatus::PropertyFails : open ? ExitStatus::LimitReached : ExitStatus::Done;
}

ExitStatus runVerify(const Arguments& arguments, Control& control) {
    auto [project, cases] = readClassifierWithCases(arguments, control);
    const Network& network = project.network;
    const Classifier& classifier = project.classifier;
    Verification verification;
    verification.rules = readRules(arguments, project);
    verification.bias = readBiasQuestion(arguments, project, control);
    if (arguments.has("--saved") && project.rules.empty() && project.protectedFeatures.empty()) {
        throw FileError({arguments.file()}, message("There are no saved rules or protected features to check."));
    }
    const std::optional<Project> other = readOther(arguments, project, control);
    if (cases) {
        verification.bias->ofTable =
            biasOverTable(std::move(*cases), project, verification.bias->protectedFeatures, control);
    }

    const std::shared_ptr<const Diagram> diagram = diagramFor(arguments, project, control);
    {
        const ProgressBar bar("Verifying", control);
        SearchOptions options = verifyingOptions;
        options.threads = arguments.threads();
        options.seconds = arguments.timeLimit().value_or(options.seconds);
        answer(verification, *makeVerifier(network, classifier, diagram.get(), options), control);
        if (diagram) {
            verification.outcomes = countOutcomes(*diagram, control);
        }
        if (arguments.has("--robustness")) {
            verification.robustness = robustnessHistogram(*diagram, control);
        }
        if (other) {
            verification.comparison = {
                decisionNames(other->network, other->classifier),
                compareClassifiers({network, classifier, *diagram}, other->network, other->classifier, control)};
        }
    }
    (arguments.json() ? printFindingsAsJson : printFindings)(project, verification);
    const ExitStatus status = statusOf(arguments, verification);
    if (status != ExitStatus::PropertyFails &&
        (status == ExitStatus::LimitReached ||
         !std::ranges::all_of(verification.effects, [](const EffectFinding& effect) { return !!effect.kind(); }))) {
        control.check(); // names the user's limit, if that is what stopped the search
    }
    return status;
}

const bool verifyIsRegistered = registerCommand(
    {"verify", "Check the properties of a classifier, or compare it with another",
     engineOptions() + tableOptions() + aliasOptions() +
         Options{
             {"--monotonic", "", "Fail unless the classifier is monotonic"},
             {"--rule", "RULE", "Fail unless a rule such as \"A=yes & B=low|mid -> C=yes\" holds", true},
             {"--protected", "V", "Fail if changing only protected features can change a decision", true},
             {"--given", "V=S", "With --protected: fail only if the decision on this instance is biased", true},
             {"--cases", "FILE.csv", "With --protected: fail only if the decision on a row of this table is biased"},
             {"--saved", "", "Also check the rules and protected features that the project holds"},
             {"--robustness", "", "Count the instances by their robustness"},
             {"--compare", "FILE", "Compare with the classifier of another network or project"},
             {"--compare-threshold", "T", "Compare with the classifier that has this threshold"},
             {"--same", "", "Fail unless the compared classifiers always agree"}},
     runVerify, "asia.bif --class lung --monotonic --protected dysp"});

} // namespace
} // namespace oddscope::cli
