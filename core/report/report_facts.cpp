#include "core/report/report_facts.h"

#include "core/network/edit/terms.h"
#include "core/sensitivity/entry.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t mostReasons = 8;
/// Long explanations differ in few places, and nobody reads many of them.
constexpr std::size_t mostLongReasons = 3;
constexpr std::size_t longReason = 6;
constexpr std::size_t mostEntries = 10;
constexpr double secondsOnAdvice = 10;

class FactGatherer {
public:
    FactGatherer(const Project& project, const Diagram* diagram, const ReportQuestion& question, const Control& control)
        : project_(project), network_(project.network), classifier_(project.classifier), diagram_(diagram),
          question_(question), instance_(question.instance), protected_(protectedFeaturesOf(project)),
          control_(control) {}

    ReportFacts gather() {
        judgeOnTable();
        facts_.weights = attemptPart([&] { return weighFindings(network_, classifier_, instance_, control_); });
        facts_.answer = attemptPart([&] {
            return question_.answer ? *question_.answer
                                    : reasoner()->explain({instance_, project_.baselines, mostReasons}, control_);
        });
        if (facts_.weights.value && facts_.weights.value->classification.decision != impossible) {
            advise();
        }
        if (wants(ReportSection::Properties)) {
            facts_.properties = attemptPart([&] { return properties(); });
        }
        control_.check();
        return std::move(facts_);
    }

private:
    bool wants(ReportSection section) const { return question_.sections.contains(section); }
    std::unique_ptr<Reasoner> reasoner(const SearchOptions& options = {}) const {
        return makeReasoner(network_, classifier_, diagram_, options);
    }

    void judgeOnTable() {
        if (!question_.readCases) {
            return;
        }
        const auto table = attemptPart([&] { return question_.readCases(control_); });
        facts_.accuracy = {table.value ? std::optional(table.value->tally) : std::nullopt, table.problem};
        if (table.value && !protected_.empty() && wants(ReportSection::Properties)) {
            facts_.tableBias = attemptPart([&] { return measureBias(*table.value, protected_, control_); });
        }
    }

    /// All that needs a decision.
    void advise() {
        facts_.probable = attemptPart(
            [&] { return probableReason(network_, classifier_, {instance_, question_.confidence}, control_); });
        if (const std::optional<Answer>& answer = facts_.answer.value; answer && answer->hasReasons()) {
            facts_.guarantee = attemptPart([&] { return guarantee(*answer); });
            if (wants(ReportSection::Explanations)) {
                facts_.explanations = attemptPart([&] { return explanations(*answer); });
            }
        }
        if (isWhole(instance_)) {
            facts_.recourse = attemptPart([&] {
                return findRecourse(network_, classifier_, diagram_,
                                    {instance_, changeTerms(project_), std::nullopt, mostLongReasons},
                                    {.seconds = secondsOnAdvice}, control_);
            });
        } else {
            facts_.outlook = attemptPart([&] { return outlook(); });
        }
        if (!protected_.empty()) {
            facts_.bias =
                attemptPart([&] { return biasOfCase(project_, protected_, instance_, secondsOnAdvice, control_); });
        }
        if (wants(ReportSection::Sensitivity)) {
            facts_.sensitivity = attemptPart([&] { return sensitivity(); });
        }
    }

    WidenedReason guarantee(const Answer& answer) const {
        int states = 1; // each may take a search of its own
        for (const int feature : answer.reason) {
            states += network_[classifier_.features[feature]].stateCount() - 1;
        }
        return widenReason(*reasoner({.seconds = secondsOnAdvice / states}), answer, answer.reason, project_.intervals,
                           control_);
    }

    ReportFacts::Outlook outlook() const {
        ReportFacts::Outlook facts{sameDecision(network_, classifier_, instance_, {}, control_),
                                   rankTests(network_, classifier_, instance_, testCosts(project_), control_).tests};
        if (facts_.answer.value) {
            facts.same.learn(facts_.answer.value->decision);
        }
        return facts;
    }

    std::vector<FeatureSet> firstFew(const Reasons& reasons) const {
        std::vector<FeatureSet> sets = reasons.first(mostReasons, control_);
        if (sets.size() > mostLongReasons && sets.front().size() > longReason) {
            sets.resize(mostLongReasons);
        }
        return sets;
    }

    ReportFacts::Explanations explanations(const Answer& answer) const {
        ReportFacts::Explanations facts{firstFew(answer.sufficient), firstFew(answer.minimumCardinality)};
        const std::unique_ptr<Reasoner> engine = reasoner();
        for (const FeatureSet& reason : firstFew(answer.contrastive)) {
            facts.changes.push_back({reason, engine->changeFor(answer, reason, control_)});
        }
        return facts;
    }

    ReportFacts::Properties properties() const {
        const std::unique_ptr<Verifier> verifier = makeVerifier(network_, classifier_, diagram_);
        ReportFacts::Properties facts{verifier->probabilities(control_), verifier->effects(control_)};
        facts.monotonicity = verifier->monotonicity(facts.effects, control_);
        if (!protected_.empty()) {
            facts.bias = verifier->bias(protected_, control_);
        }
        for (const IfThenRule& rule : project_.rules) {
            facts.rules.push_back({rule, attemptPart([&] { return verifier->rule(rule, control_); })});
        }
        return facts;
    }

    ReportFacts::Sensitivity sensitivity() const {
        const Evidence evidence = toEvidence(network_, classifier_, instance_);
        const Target target =
            !question_.target.empty() ? question_.target : defaultTarget(network_, classifier_, evidence, control_);
        const SensitivityAnalysis analysis = analyseSensitivity(network_, target, evidence, control_);
        ReportFacts::Sensitivity facts{target, analysis.posterior, decisionOfTarget(network_, classifier_, target)};
        for (const EntrySensitivity& item : analysis.effective()) {
            if (facts.entries.size() < mostEntries && !mirrorsAnother(network_, item.entry)) {
                facts.entries.push_back(item);
            }
        }
        return facts;
    }

    const Project& project_;
    const Network& network_;
    const Classifier& classifier_;
    const Diagram* diagram_;
    const ReportQuestion& question_;
    const Instance& instance_;
    FeatureSet protected_;
    const Control& control_;
    ReportFacts facts_;
};

} // namespace

ReportFacts gatherReportFacts(const Project& project, const Diagram* diagram, const ReportQuestion& question,
                              const Control& control) {
    return FactGatherer(project, diagram, question, control).gather();
}

} // namespace oddscope
