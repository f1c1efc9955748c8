#include "ui/diagram/report/report_sections.h"

#include "core/base/error.h"
#include "core/base/version.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"
#include "core/explain/reasons.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/probability.h"
#include "core/explain/verify/rule_text.h"
#include "core/explain/verify/rules.h"
#include "core/inference/inference.h"
#include "core/network/names.h"
#include "core/sensitivity/analysis.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/diagram/report/report_page.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr std::size_t mostReasons = 8;
constexpr int mostEntries = 10;

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    ReportWriter(ReportPage& page, const ReportSubject& subject, const DiagramScene& scene, const Control& control)
        : page_(page), project_(*subject.project), network_(project_.network), classifier_(project_.classifier),
          scene_(scene), diagram_(scene.diagram()), instance_(subject.instance), target_(subject.target),
          previewing_(subject.previewing), control_(control), names_(displayNames(network_)),
          evidence_(toEvidence(network_, classifier_, instance_)) {}

    void write() {
        if (!network_.description.empty()) {
            page_.addParagraph(toQt(network_.description));
        }
        page_.addNote(tr("Written by Oddscope %1 on %2.")
                          .arg(version(), QLocale().toString(QDate::currentDate(), QLocale::LongFormat)));
        if (previewing_) {
            page_.addParagraph(tr("This report is of a preview: some table entries differ from those of the project."));
        }
        section(tr("Classifier"), &ReportWriter::writeClassifier);
        section(tr("Instance"), &ReportWriter::writeInstance);
        section(tr("Explanations"), &ReportWriter::writeExplanations);
        section(tr("Properties"), &ReportWriter::writeProperties);
        section(tr("Sensitivity"), &ReportWriter::writeSensitivity);
        section(tr("Diagram"), &ReportWriter::writeDiagram); // last, since it may need a page of its own
    }

private:
    void section(const QString& heading, void (ReportWriter::*fill)()) {
        page_.addHeading(heading);
        try {
            (this->*fill)();
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            page_.addParagraph(tr("This section is incomplete. %1").arg(translated(error)));
        }
    }

    QString featureName(int feature) const { return toQt(names_[classifier_.features[feature]]); }
    QString stateName(int feature, int state) const {
        return state == unobserved ? tr("unobserved") : toQt(network_[classifier_.features[feature]].states[state]);
    }
    QString decisionName(int decision) const { return scene_.sinkName(diagram_.sink(decision)); }
    QString featureNames(const std::vector<int>& features) const {
        QStringList names;
        for (const int feature : features) {
            names << featureName(feature);
        }
        return QLocale().createSeparatedList(names);
    }

    void writeClassifier() {
        page_.addParagraph(classifier_.rule == Rule::Threshold
                               ? tr("Class: %1. The decision is “%2” when its posterior probability is at least %3.")
                                     .arg(scene_.className, decisionName(positiveDecision(network_, classifier_)),
                                          localThreshold(classifier_.threshold))
                               : tr("Class: %1. The decision is the most probable state.").arg(scene_.className));
        const Outcomes& outcomes = scene_.compilation->outcomes;
        page_.addParagraph(tr("Variables: %1. Features: %2. Instances: %3.")
                               .arg(localCount(network_.size()), localCount(classifier_.features.size()),
                                    localCount(outcomes.total())));
        const std::vector<Probability> chances = decisionProbabilities(network_, classifier_, diagram_, {}, control_);
        QList<QStringList> rows{{tr("Decision"), tr("Instances"), tr("Share"), tr("Probability")}};
        const auto addRow = [&](int decision, const Count& count, const Probability& chance) {
            rows << QStringList{decisionName(decision), localCount(count),
                                localPercent(count.shareOf(outcomes.total())), localEstimate(chance)};
        };
        for (int decision = 0; decision < diagram_.decisionCount(); ++decision) {
            addRow(decision, outcomes.decisions[decision], chances[decision]);
        }
        if (!outcomes.impossible.isZero()) {
            addRow(impossible, outcomes.impossible, {});
        }
        page_.addTable(rows, 1);
        page_.addNote(tr("A share counts all instances alike. A probability weighs each by how likely it is."));
        if (chances.front().samples > 0) {
            page_.addNote(tr("The probabilities are sampled, with 95% confidence intervals."));
        }
    }

    void writeDiagram() {
        page_.addPicture();
        page_.addNote(tr("The ordered decision diagram has %Ln node(s). Each is a pie of how the instances that pass "
                         "there end. The key on the left says which state a dashed edge stands for.",
                         nullptr, static_cast<int>(diagram_.decisionNodeCount())));
        if (page_.picture().stage().lighting.hasCone()) {
            page_.addNote(tr("The numbers under the sinks count only the instances on the lit paths."));
        }
        if (scene_.folded()) {
            page_.addNote(tr("Only the surroundings of the path are drawn. A box counts the nodes folded into it."));
        }
    }

    QStringList decisionPosteriors() const {
        return localPosteriors(network_, classifier_, classify(network_, classifier_, evidence_, control_).posteriors);
    }

    void writeInstance() {
        const std::optional<int> decision = settledDecision(diagram_, instance_);
        if (decision == impossible) {
            page_.addParagraph(tr("This instance is impossible, so it has no class."));
        } else if (!decision) {
            page_.addParagraph(tr("The decision depends on features that are unobserved."));
        } else {
            page_.addParagraph(isWhole(instance_)
                                   ? tr("The decision is “%1”.").arg(decisionName(*decision))
                                   : tr("The decision is “%1”, whatever the unobserved features turn out to be.")
                                         .arg(decisionName(*decision)));
        }
        if (decision != impossible) {
            const QStringList posteriors = decisionPosteriors();
            QList<QStringList> rows{{scene_.className, tr("Posterior")}};
            for (int each = 0; each < diagram_.decisionCount(); ++each) {
                rows << QStringList{decisionName(each), posteriors[each]};
            }
            page_.addTable(rows, 1);
        }
        QList<QStringList> states{{tr("Feature"), tr("State")}};
        for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
            states << QStringList{featureName(feature), stateName(feature, instance_[feature])};
        }
        page_.addTable(states, 2);
    }

    void listReasons(const QString& title, const Reasons& reasons,
                     const std::function<Sentence(const FeatureSet&)>& describe) {
        page_.addSubheading(title);
        QList<Sentence> sentences;
        for (const FeatureSet& set : reasons.sets.first(mostReasons, control_)) {
            sentences << describe(set);
        }
        page_.addList(sentences);
        if (!reasons.complete) {
            page_.addNote(reasons.provenShortest
                              ? tr("A limit cut this list short. The first is proven shortest.")
                              : tr("A limit cut this list short, and there may be a shorter one than the first."));
        } else if (reasons.sets.count() > mostReasons) {
            page_.addNote(tr("These are the shortest of %1.").arg(localCount(reasons.sets.count())));
        }
    }

    void writeExplanations() {
        const Explanation why =
            explainFully(diagram_, instance_, explainQuickly(diagram_, instance_, control_), control_);
        if (!why.verdict.hasReasons()) {
            page_.addParagraph(tr("There is no decision to explain."));
            return;
        }
        const int decision = *why.verdict.decision;
        const Wording wording(network_, classifier_);
        page_.addParagraph(why.verdict.robustness
                               ? tr("Robustness: at least %n feature(s) must change before the decision can.", nullptr,
                                    *why.verdict.robustness)
                               : tr("Every possible instance gets this decision."));
        listReasons(tr("Sufficient reasons (PI explanations)"), why.sufficient,
                    [&](const FeatureSet& set) { return wording.sufficient(set, instance_, decision); });
        if (isWhole(instance_)) {
            const Instance baselines = baselinesFor(network_, classifier_, decision, project_.baselines);
            listReasons(tr("MC explanations"),
                        {minimumCardinalityExplanations(diagram_, instance_, baselines, control_), true, true},
                        [&](const FeatureSet& set) { return wording.minimumCardinality(set, instance_, decision); });
            page_.addNote(tr("Baselines: %1.").arg(instanceText(baselines)));
        }
        if (why.verdict.robustness) {
            listReasons(tr("What would change the decision"), why.contrastive, [&](const FeatureSet& set) {
                const Instance other = contrastingInstance(diagram_, instance_, set);
                return wording.contrastive(set, other, diagram_.evaluate(other), isWhole(instance_));
            });
        }
    }

    /// Leaves out the features that have the same state in `known`.
    QString instanceText(const Instance& instance, const Instance& known = {}) const {
        std::vector<Observation> states;
        for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
            if (known.empty() || known[feature] != instance[feature]) {
                states.push_back({classifier_.features[feature], instance[feature]});
            }
        }
        return toQt(describeStates(network_, names_, states));
    }

    void showCounterexample(const Instance& instance) {
        page_.addNote(tr("Counterexample: the decision is “%1” for %2.")
                          .arg(decisionName(diagram_.evaluate(instance)), instanceText(instance)));
    }

    void showCounterexample(const InstancePair& pair) {
        showCounterexample(pair.first);
        page_.addNote(tr("It becomes “%1” with %2.")
                          .arg(decisionName(diagram_.evaluate(pair.second)), instanceText(pair.second, pair.first)));
    }

    void writeProperties() {
        const std::vector<FeatureEffect> effects = featureEffects(diagram_, control_);
        QList<QStringList> rows{{tr("Feature"), tr("States"), tr("Effect")}};
        for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
            rows << QStringList{featureName(feature), toQt(joinNames(network_[classifier_.features[feature]].states)),
                                translated(effectName(effects[feature].kind()))};
        }
        page_.addParagraph(tr("What moving one feature to a later state can do. Decisions rise in this order: %1.")
                               .arg(toQt(decisionNames(network_, classifier_)).join(" < ")));
        page_.addTable(rows, 3);

        const Monotonicity monotonicity = checkMonotonicity(diagram_, effects, control_);
        if (monotonicity.holds()) {
            page_.addParagraph(tr("The classifier is monotonic."));
        } else {
            page_.addParagraph(monotonicity.reversed
                                   ? tr("The classifier is not monotonic, but would be with the states of %1 reversed.")
                                         .arg(featureNames(*monotonicity.reversed))
                                   : tr("The classifier is not monotonic."));
            showCounterexample(*monotonicity.counterexample);
        }
        writeBias();
        for (const IfThenRule& rule : project_.rules) {
            writeRule(rule);
        }
    }

    void writeBias() {
        std::vector<int> features;
        for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
            if (std::ranges::count(project_.protectedFeatures, classifier_.features[feature]) > 0) {
                features.push_back(feature);
            }
        }
        if (features.empty()) {
            return;
        }
        const std::optional<InstancePair> bias = findBias(diagram_, features, control_);
        page_.addParagraph((bias ? tr("The classifier is biased with respect to %1.")
                                 : tr("The classifier is not biased with respect to %1."))
                               .arg(featureNames(features)));
        if (bias) {
            showCounterexample(*bias);
        }
    }

    void writeRule(const IfThenRule& rule) {
        const QString text = toQt(ruleText(network_, rule));
        try {
            const RuleVerdict verdict = checkRule(network_, classifier_, diagram_, rule, control_);
            page_.addParagraph((!verdict.holds()           ? tr("This rule fails: %1")
                                : verdict.covered.isZero() ? tr("No possible instance meets this rule: %1")
                                                           : tr("This rule holds: %1"))
                                   .arg(text));
            if (!verdict.holds()) {
                showCounterexample(*verdict.counterexample);
            }
        } catch (const InputError& error) {
            page_.addParagraph(tr("The rule %1 cannot be checked. %2").arg(text, translated(error)));
        }
    }

    /// That of a decision reads as it does in the section on the instance.
    QString posteriorText(const Target& target, double posterior) const {
        int jointState = 0;
        for (const int variable : classifier_.classes) {
            const auto found = std::ranges::find(target, variable, &Observation::variable);
            if (found == target.end() || target.size() != classifier_.classes.size()) {
                return localProbability(posterior);
            }
            jointState = jointState * network_[variable].stateCount() + found->state;
        }
        return sharesItsDecision(network_, classifier_, jointState)
                   ? localProbability(posterior)
                   : decisionPosteriors()[decisionOfClassState(network_, classifier_, jointState)];
    }

    void writeSensitivity() {
        if (settledDecision(diagram_, instance_) == impossible) {
            page_.addParagraph(tr("An impossible instance has no posterior to study."));
            return;
        }
        const Target target = !target_.empty() ? target_ : defaultTarget(network_, classifier_, evidence_, control_);
        const SensitivityAnalysis analysis = analyseSensitivity(network_, target, evidence_, control_);
        page_.addParagraph(
            tr("For this instance, the posterior of %1 is %2.")
                .arg(toQt(describeStates(network_, names_, target)), posteriorText(target, analysis.posterior)));
        QList<QStringList> rows{{tr("Table entry"), tr("Its probability"), tr("Derivative of the posterior")}};
        for (const EntrySensitivity& item : analysis.effective()) {
            if (rows.size() <= mostEntries && !mirrorsAnother(network_, item.entry)) {
                rows << QStringList{toQt(describeEntry(network_, names_, item.entry)), localNumber(item.x0),
                                    localNumber(item.derivative, 3)};
            }
        }
        if (rows.size() == 1) {
            page_.addNote(tr("No table entry has an effect on it."));
            return;
        }
        page_.addTable(rows, 1);
        page_.addNote(tr("These are the entries that move it most. A derivative without its sign is the entry’s "
                         "sensitivity value. Above 1, an error in the entry makes a larger error in the posterior."));
    }

    ReportPage& page_;
    const Project& project_;
    const Network& network_;
    const Classifier& classifier_;
    const DiagramScene& scene_;
    const Diagram& diagram_;
    const Instance& instance_;
    const Target& target_;
    bool previewing_;
    const Control& control_;
    std::vector<std::string> names_;
    Evidence evidence_;
};

} // namespace

void writeReport(ReportPage& page, const ReportSubject& subject, const DiagramScene& scene, const Control& control) {
    ReportWriter(page, subject, scene, control).write();
}

} // namespace oddscope::ui
