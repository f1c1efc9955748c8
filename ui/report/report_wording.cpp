#include "ui/report/report_wording.h"

#include "core/base/version.h"
#include "core/explain/verify/rule_text.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/report/report_page.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    ReportWriter(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts, const DiagramScene& scene)
        : page_(page), facts_(facts), network_(subject.project->network), classifier_(subject.project->classifier),
          scene_(scene), diagram_(scene.diagram()), instance_(subject.instance), previewing_(subject.previewing),
          names_(displayNames(network_)) {}

    void write() {
        if (!network_.description.empty()) {
            page_.addParagraph(toQt(network_.description));
        }
        page_.addNote(tr("Written by Oddscope %1 on %2.")
                          .arg(version(), QLocale().toString(QDate::currentDate(), QLocale::LongFormat)));
        if (previewing_) {
            page_.addParagraph(tr("This report is of a preview: some table entries differ from those of the project."));
        }
        section(tr("Classifier"), facts_.probabilities, &ReportWriter::writeClassifier);
        section(tr("Instance"), facts_.explanations, &ReportWriter::writeInstance);
        section(tr("Explanations"), facts_.explanations, &ReportWriter::writeExplanations);
        section(tr("Properties"), facts_.properties, &ReportWriter::writeProperties);
        section(tr("Sensitivity"), facts_.sensitivity, &ReportWriter::writeSensitivity);
        if (!facts_.sensitivity.value && facts_.sensitivity.problem.pattern.empty()) {
            page_.addParagraph(tr("An impossible instance has no posterior to study."));
        }
        page_.addHeading(tr("Diagram")); // last, since it may need a page of its own
        writeDiagram();
    }

private:
    template <typename Value>
    void section(const QString& heading, const ReportFacts::Part<Value>& part,
                 void (ReportWriter::*fill)(const Value&)) {
        page_.addHeading(heading);
        if (part.value) {
            (this->*fill)(*part.value);
        } else if (!part.problem.pattern.empty()) {
            page_.addParagraph(tr("This section is incomplete. %1").arg(translated(part.problem)));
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

    void writeClassifier(const std::vector<Probability>& chances) {
        page_.addParagraph(classifier_.rule == Rule::Threshold
                               ? tr("Class: %1. The decision is “%2” when its posterior probability is at least %3.")
                                     .arg(scene_.className, decisionName(positiveDecision(network_, classifier_)),
                                          localThreshold(classifier_.threshold))
                               : tr("Class: %1. The decision is the most probable state.").arg(scene_.className));
        const Outcomes& outcomes = scene_.compilation->outcomes;
        page_.addParagraph(tr("Variables: %1. Features: %2. Instances: %3.")
                               .arg(localCount(network_.size()), localCount(classifier_.features.size()),
                                    localCount(outcomes.total())));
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
        return localPosteriors(network_, classifier_, facts_.explanations.value->answer.classification.posteriors);
    }

    void writeInstance(const ReportFacts::Explanations& why) {
        const int decision = why.answer.decision;
        if (decision == impossible) {
            page_.addParagraph(tr("This instance is impossible, so it has no class."));
        } else if (!why.answer.hasReasons()) {
            page_.addParagraph(tr("The decision depends on features that are unobserved."));
        } else {
            page_.addParagraph(isWhole(instance_)
                                   ? tr("The decision is “%1”.").arg(decisionName(decision))
                                   : tr("The decision is “%1”, whatever the unobserved features turn out to be.")
                                         .arg(decisionName(decision)));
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

    template <typename Item, typename Describe>
    void listReasons(const QString& title, const Reasons& reasons, const std::vector<Item>& listed,
                     const Describe& describe) {
        page_.addSubheading(title);
        QList<Sentence> sentences;
        std::ranges::transform(listed, std::back_inserter(sentences), describe);
        page_.addList(sentences);
        if (!reasons.complete) {
            page_.addNote(reasons.provenShortest
                              ? tr("A limit cut this list short. The first is proven shortest.")
                              : tr("A limit cut this list short, and there may be a shorter one than the first."));
        } else if (reasons.count() > listed.size()) {
            page_.addNote(tr("These are the shortest of %1.").arg(localCount(reasons.count())));
        }
    }

    void writeExplanations(const ReportFacts::Explanations& why) {
        const Answer& answer = why.answer;
        if (!answer.hasReasons()) {
            page_.addParagraph(tr("There is no decision to explain."));
            return;
        }
        const Wording wording(network_, classifier_);
        page_.addParagraph(answer.robustness.isConstant()
                               ? tr("Every possible instance gets this decision.")
                               : tr("Robustness: at least %n feature(s) must change before the decision can.", nullptr,
                                    answer.robustness.least));
        listReasons(tr("Sufficient reasons (PI explanations)"), answer.sufficient, why.sufficient,
                    [&](const FeatureSet& set) { return wording.sufficient(set, instance_, answer.decision); });
        if (isWhole(instance_)) {
            listReasons(
                tr("MC explanations"), answer.minimumCardinality, why.minimumCardinality,
                [&](const FeatureSet& set) { return wording.minimumCardinality(set, instance_, answer.decision); });
            page_.addNote(tr("Baselines: %1.").arg(instanceText(answer.baselines)));
        }
        if (!answer.robustness.isConstant()) {
            listReasons(tr("What would change the decision"), answer.contrastive, why.changes, [&](const auto& change) {
                return wording.contrastive(change.reason, change.result.instance, change.result.decision,
                                           isWhole(instance_));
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

    void showCounterexample(const Instance& instance, int decision) {
        page_.addNote(
            tr("Counterexample: the decision is “%1” for %2.").arg(decisionName(decision), instanceText(instance)));
    }

    void showCounterexample(const InstancePair& pair) {
        showCounterexample(pair.first, pair.firstDecision);
        page_.addNote(tr("It becomes “%1” with %2.")
                          .arg(decisionName(pair.secondDecision), instanceText(pair.second, pair.first)));
    }

    void writeProperties(const ReportFacts::Properties& properties) {
        QList<QStringList> rows{{tr("Feature"), tr("States"), tr("Effect")}};
        for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
            rows << QStringList{featureName(feature), toQt(joinNames(network_[classifier_.features[feature]].states)),
                                translated(effectName(properties.effects[feature].kind()))};
        }
        page_.addParagraph(tr("What moving one feature to a later state can do. Decisions rise in this order: %1.")
                               .arg(toQt(decisionNames(network_, classifier_)).join(" < ")));
        page_.addTable(rows, 3);

        const Monotonicity& monotonicity = properties.monotonicity;
        if (monotonicity.holds()) {
            page_.addParagraph(tr("The classifier is monotonic."));
        } else {
            page_.addParagraph(monotonicity.reversed
                                   ? tr("The classifier is not monotonic, but would be with the states of %1 reversed.")
                                         .arg(featureNames(*monotonicity.reversed))
                                   : tr("The classifier is not monotonic."));
            showCounterexample(*monotonicity.counterexample);
        }
        if (!properties.protectedFeatures.empty()) {
            page_.addParagraph((properties.bias ? tr("The classifier is biased with respect to %1.")
                                                : tr("The classifier is not biased with respect to %1."))
                                   .arg(featureNames(properties.protectedFeatures)));
        }
        if (properties.bias) {
            showCounterexample(*properties.bias);
        }
        for (const ReportFacts::CheckedRule& rule : properties.rules) {
            writeRule(rule);
        }
    }

    void writeRule(const ReportFacts::CheckedRule& checked) {
        const QString text = toQt(ruleText(network_, checked.rule));
        const std::optional<RuleVerdict>& verdict = checked.verdict.value;
        if (!verdict) {
            page_.addParagraph(tr("The rule %1 cannot be checked. %2").arg(text, translated(checked.verdict.problem)));
            return;
        }
        page_.addParagraph((!verdict->holds()           ? tr("This rule fails: %1")
                            : verdict->covered.isZero() ? tr("No possible instance meets this rule: %1")
                                                        : tr("This rule holds: %1"))
                               .arg(text));
        if (!verdict->holds()) {
            showCounterexample(*verdict->counterexample, checked.counterexampleDecision);
        }
    }

    void writeSensitivity(const ReportFacts::Sensitivity& sensitivity) {
        // That of a decision reads as it does in the section on the instance.
        const QString posterior = sensitivity.decision && facts_.explanations.value
                                      ? decisionPosteriors()[*sensitivity.decision]
                                      : localProbability(sensitivity.posterior);
        page_.addParagraph(tr("For this instance, the posterior of %1 is %2.")
                               .arg(toQt(describeStates(network_, names_, sensitivity.target)), posterior));
        QList<QStringList> rows{{tr("Table entry"), tr("Its probability"), tr("Derivative of the posterior")}};
        for (const EntrySensitivity& item : sensitivity.entries) {
            rows << QStringList{toQt(describeEntry(network_, names_, item.entry)), localNumber(item.x0),
                                localNumber(item.derivative, 3)};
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
    const ReportFacts& facts_;
    const Network& network_;
    const Classifier& classifier_;
    const DiagramScene& scene_;
    const Diagram& diagram_;
    const Instance& instance_;
    bool previewing_;
    std::vector<std::string> names_;
};

} // namespace

void writeReport(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts, const DiagramScene& scene) {
    ReportWriter(page, subject, facts, scene).write();
}

} // namespace oddscope::ui
