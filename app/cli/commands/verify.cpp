#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/progress_bar.h"
#include "app/cli/verify_output.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/rule_text.h"

#include <algorithm>

namespace oddscope::cli {
namespace {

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

std::optional<CheckedBias> readBiasQuestion(const Arguments& arguments, const Project& project) {
    const Network& network = project.network;
    CheckedBias bias{readVariables(arguments, network, "--protected")};
    if (arguments.has("--saved")) {
        const auto isNew = [&](int variable) { return std::ranges::count(bias.protectedVariables, variable) == 0; };
        std::ranges::copy_if(project.protectedFeatures, std::back_inserter(bias.protectedVariables), isNew);
    }
    for (const int variable : bias.protectedVariables) {
        featureOfVariable(network, project.classifier, variable); // throws now rather than after the compile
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

void checkBias(CheckedBias& bias, const Project& project, const Diagram& diagram, const Control& control) {
    std::vector<int> features;
    for (const int variable : bias.protectedVariables) {
        features.push_back(featureOfVariable(project.network, project.classifier, variable));
    }
    bias.ofClassifier = findBias(diagram, features, control);
    if (bias.given) {
        if (diagram.evaluate(*bias.given) == impossible) {
            const Evidence evidence = toEvidence(project.network, project.classifier, *bias.given);
            const Conflict conflict = smallestConflict(project.network, evidence, control);
            throw InputError(message("The given instance is impossible, so it has no decision to check. %1",
                                     describeConflict(project.network, evidence, conflict)));
        }
        bias.ofDecision = findBiasOfDecision(diagram, features, *bias.given);
    }
}

bool passes(const Arguments& arguments, const Verification& verification) {
    const auto& bias = verification.bias;
    return (!arguments.has("--monotonic") || verification.monotonicity.holds()) &&
           std::ranges::all_of(verification.rules, [](const CheckedRule& rule) { return rule.verdict.holds(); }) &&
           !(bias && (bias->given ? bias->ofDecision : bias->ofClassifier)) &&
           (!arguments.has("--same") || verification.comparison->result.same());
}

ExitStatus runVerify(const Arguments& arguments, Control& control) {
    const Project project = readClassifier(arguments, control);
    const Network& network = project.network;
    const Classifier& classifier = project.classifier;
    Verification verification;
    verification.rules = readRules(arguments, project);
    verification.bias = readBiasQuestion(arguments, project);
    if (arguments.has("--saved") && project.rules.empty() && project.protectedFeatures.empty()) {
        throw FileError({arguments.file()}, message("There are no saved rules or protected features to check."));
    }
    const std::optional<Project> other = readOther(arguments, project, control);

    const Diagram diagram = compileProject(arguments, project, control);
    {
        const ProgressBar bar("Verifying", control);
        verification.outcomes = countOutcomes(diagram, control);
        verification.effects = featureEffects(diagram, control);
        verification.monotonicity = checkMonotonicity(diagram, verification.effects, control);
        verification.probabilities = decisionProbabilities(network, classifier, diagram, {}, control);
        for (auto& [rule, verdict] : verification.rules) {
            verdict = checkRule(network, classifier, diagram, rule, control);
        }
        if (verification.bias) {
            checkBias(*verification.bias, project, diagram, control);
        }
        if (arguments.has("--robustness")) {
            verification.robustness = robustnessHistogram(diagram, control);
        }
        if (other) {
            verification.comparison = {
                decisionNames(other->network, other->classifier),
                compareClassifiers({network, classifier, diagram}, other->network, other->classifier, control)};
        }
    }
    (arguments.json() ? printFindingsAsJson : printFindings)(project, diagram, verification);
    return passes(arguments, verification) ? ExitStatus::Done : ExitStatus::PropertyFails;
}

const bool verifyIsRegistered = registerCommand(
    {"verify", "Check the properties of a classifier, or compare it with another",
     compileOptions() +
         Options{{"--monotonic", "", "Fail unless the classifier is monotonic"},
                 {"--rule", "RULE", "Fail unless a rule such as \"A=yes & B=low|mid -> C=yes\" holds", true},
                 {"--protected", "V", "Fail if changing only protected features can change a decision", true},
                 {"--given", "V=S", "With --protected: fail only if the decision on this instance is biased", true},
                 {"--saved", "", "Also check the rules and protected features that the project holds"},
                 {"--robustness", "", "Count the instances by their robustness"},
                 {"--compare", "FILE", "Compare with the classifier of another network or project"},
                 {"--compare-threshold", "T", "Compare with the classifier that has this threshold"},
                 {"--same", "", "Fail unless the compared classifiers always agree"}},
     runVerify, "asia.bif --class lung --monotonic --protected dysp"});

} // namespace
} // namespace oddscope::cli
