#include "core/report/report_facts.h"

#include "core/base/error.h"
#include "core/explain/verify/bias.h"
#include "core/sensitivity/entry.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t mostReasons = 8;
constexpr std::size_t mostEntries = 10;

template <typename Work>
ReportFacts::Part<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        return {work()};
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return {std::nullopt, error.cause()};
    }
}

ReportFacts::Explanations explanationsOf(Reasoner& reasoner, const Question& question, const Control& control) {
    const Answer answer = reasoner.explain(question, control);
    ReportFacts::Explanations facts{answer, answer.sufficient.first(question.listed, control),
                                    answer.minimumCardinality.first(question.listed, control)};
    for (const FeatureSet& reason : answer.contrastive.first(question.listed, control)) {
        facts.changes.push_back({reason, reasoner.changeFor(answer, reason, control)});
    }
    return facts;
}

ReportFacts::Properties propertiesOf(const Project& project, const Diagram& diagram, const Control& control) {
    ReportFacts::Properties facts{featureEffects(diagram, control)};
    facts.monotonicity = checkMonotonicity(diagram, facts.effects, control);
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        if (std::ranges::count(project.protectedFeatures, project.classifier.features[feature]) > 0) {
            facts.protectedFeatures.push_back(feature);
        }
    }
    if (!facts.protectedFeatures.empty()) {
        facts.bias = findBias(diagram, facts.protectedFeatures, control);
    }
    for (const IfThenRule& rule : project.rules) {
        const auto verdict =
            attempt([&] { return checkRule(project.network, project.classifier, diagram, rule, control); });
        const bool fails = verdict.value && !verdict.value->holds();
        facts.rules.push_back({rule, verdict, fails ? diagram.evaluate(*verdict.value->counterexample) : 0});
    }
    return facts;
}

std::optional<int> decisionNamedBy(const Network& network, const Classifier& classifier, const Target& target) {
    const Evidence states = toEvidence(network, target);
    if (target.size() != classifier.classes.size() ||
        std::ranges::any_of(classifier.classes, [&](int variable) { return states[variable] == unobserved; })) {
        return std::nullopt;
    }
    const auto jointState = static_cast<int>(jointIndex(network, classifier.classes, states));
    return sharesItsDecision(network, classifier, jointState)
               ? std::nullopt
               : std::optional(decisionOfClassState(network, classifier, jointState));
}

ReportFacts::Sensitivity sensitivityOf(const Project& project, const Instance& instance, const Target& chosen,
                                       const Control& control) {
    const Network& network = project.network;
    const Evidence evidence = toEvidence(network, project.classifier, instance);
    const Target target = !chosen.empty() ? chosen : defaultTarget(network, project.classifier, evidence, control);
    const SensitivityAnalysis analysis = analyseSensitivity(network, target, evidence, control);
    ReportFacts::Sensitivity facts{target, analysis.posterior, decisionNamedBy(network, project.classifier, target)};
    for (const EntrySensitivity& item : analysis.effective()) {
        if (facts.entries.size() < mostEntries && !mirrorsAnother(network, item.entry)) {
            facts.entries.push_back(item);
        }
    }
    return facts;
}

} // namespace

ReportFacts gatherReportFacts(const Project& project, const Diagram& diagram, const Instance& instance,
                              const Target& target, const Control& control) {
    const auto reasoner = makeDiagramReasoner(project.network, project.classifier, diagram);
    ReportFacts facts{
        attempt([&] { return decisionProbabilities(project.network, project.classifier, diagram, {}, control); }),
        attempt([&] { return explanationsOf(*reasoner, {instance, project.baselines, mostReasons}, control); }),
        attempt([&] { return propertiesOf(project, diagram, control); })};
    if (!facts.explanations.value || facts.explanations.value->answer.decision != impossible) {
        facts.sensitivity = attempt([&] { return sensitivityOf(project, instance, target, control); });
    }
    return facts;
}

} // namespace oddscope
