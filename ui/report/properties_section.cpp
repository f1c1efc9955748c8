#include "ui/report/properties_section.h"

#include "ui/common/text.h"
#include "ui/panels/verify/rule_editor.h"
#include "ui/report/report_writer.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int mostDecisionsAcross = 6;
constexpr qsizetype mostLettersOfCounterexample = 1500;

class PropertiesWriter : public ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    using ReportWriter::ReportWriter;

    void write() {
        const ReportFacts::Properties* properties = obtain(facts_.properties);
        if (!properties) {
            return;
        }
        page_.addSubheading(tr("How often each decision is made"));
        writeShares(properties->probabilities);
        if (!protectedFeaturesOf(project_).empty()) {
            page_.addSubheading(tr("Bias"));
            writeBias(properties->bias);
            if (const TableBias* inTable = obtain(facts_.tableBias)) {
                writeTableBias(*inTable);
            }
        }
        if (!properties->rules.empty()) {
            page_.addSubheading(tr("Rules"));
        }
        for (const ReportFacts::CheckedRule& rule : properties->rules) {
            writeRule(rule);
        }
        page_.addSubheading(tr("The effect of each feature"));
        writeEffects(properties->effects);
        writeMonotonicity(properties->monotonicity);
    }

private:
    void writeShares(const std::vector<Probability>& chances) {
        const Outcomes* outcomes = subject_.compilation ? &subject_.compilation->outcomes : nullptr;
        QList<QStringList> rows{{tr("Decision"), tr("Probability")}};
        if (outcomes) {
            rows.first() << tr("Instances") << tr("Share");
        }
        const auto addRow = [&](int decision, const Probability& chance) {
            rows << QStringList{decisionName(decision), localEstimate(chance)};
            if (outcomes) {
                const Count& count = decision == impossible ? outcomes->impossible : outcomes->decisions[decision];
                rows.last() << localCount(count) << localPercent(count.shareOf(outcomes->total()));
            }
        };
        for (int decision = 0; decision < decisions_.size(); ++decision) {
            addRow(decision, chances[decision]);
        }
        if (outcomes && !outcomes->impossible.isZero()) {
            addRow(impossible, {});
        }
        page_.addParagraph(outcomes ? tr("An instance is one combination of the features’ states. A share counts all "
                                         "instances alike, and a probability weighs each by how likely it is.")
                                    : tr("A probability weighs each case by how likely it is. Exact counts would need "
                                         "the whole diagram."));
        page_.addTable(rows, 1);
        if (chances.front().samples > 0) {
            page_.addNote(tr("The probabilities are sampled, with 95% confidence intervals."));
        }
    }

    void showCounterexample(const Instance& instance, int decision) {
        const QString states = instanceText(instance);
        page_.addNote(states.size() <= mostLettersOfCounterexample
                          ? tr("Counterexample: the decision is “%1” for %2.").arg(decisionName(decision), states)
                          : tr("Counterexample: the decision is “%1” for a case that is too long to print here. "
                               "Oddscope shows it under Verify.")
                                .arg(decisionName(decision)));
    }

    void showCounterexample(const InstancePair& pair) {
        showCounterexample(pair.first, pair.firstDecision);
        page_.addNote(tr("It becomes “%1” with %2.")
                          .arg(decisionName(pair.secondDecision), instanceText(pair.second, pair.first)));
    }

    void writeBias(const PairLookup& bias) {
        // The decision on the first page settles it where the search has not.
        const bool biased = bias.found || (isWhole(instance_) && facts_.bias.value && facts_.bias.value->change);
        page_.addParagraph((biased       ? tr("The classifier is biased with respect to %1.")
                            : bias.known ? tr("The classifier is not biased with respect to %1.")
                                         : tr("It is not known whether the classifier is biased with respect to %1."))
                               .arg(featureNames(protectedFeaturesOf(project_))));
        if (bias.found) {
            showCounterexample(*bias.found);
        }
    }

    void writeTableBias(const TableBias& bias) {
        if (bias.rows == 0) {
            return;
        }
        const auto share = [](double part, int whole) { return localPercent(part / whole); };
        QString text = tr("In %1, the protected features alone can change %2 of the %3 decisions (%4).")
                           .arg(subject_.tableName, localCount(bias.flips.size()), localCount(bias.rows),
                                share(static_cast<double>(bias.flips.size()), bias.rows));
        if (bias.unsettled > 0) {
            text += u' ' + tr("Rows for which that is not known: %L1.").arg(bias.unsettled);
        }
        if (decisions_.size() > mostDecisionsAcross) {
            page_.addParagraph(text);
            return;
        }
        page_.addParagraph(text + u' ' + tr("This is how often each group there gets each decision."));
        QList<QStringList> rows{QStringList{tr("Feature"), tr("Group"), tr("Rows")} + decisions_};
        for (const TableBias::OfFeature& of : bias.features) {
            for (const TableBias::Group& group : of.groups) {
                rows << QStringList{featureName(of.feature),
                                    group.state == unobserved ? tr("not given") : stateName(of.feature, group.state),
                                    localCount(group.rows)};
                for (const int count : group.decisions) {
                    rows.last() << share(count, group.rows);
                }
            }
        }
        page_.addTable(rows, 2);
    }

    void writeRule(const ReportFacts::CheckedRule& checked) {
        const QString text = ruleSentence(network_, toQt(names_), checked.rule);
        const std::optional<RuleFinding>& verdict = checked.verdict.value;
        if (!verdict) {
            page_.addParagraph(tr("This rule cannot be checked: %1 %2").arg(text, translated(checked.verdict.problem)));
            return;
        }
        const Lookup& exception = verdict->exception;
        page_.addParagraph((exception.found    ? tr("This rule fails: %1")
                            : !exception.known ? tr("It is not known whether this rule holds: %1")
                            : verdict->vacuous ? tr("No possible instance meets this rule: %1")
                                               : tr("This rule holds: %1"))
                               .arg(text));
        if (exception.found) {
            showCounterexample(exception.found->instance, exception.found->decision);
        }
    }

    void writeEffects(const std::vector<EffectFinding>& effects) {
        QList<QStringList> rows{{tr("Feature"), tr("States, in order"), tr("Effect")}};
        for (int feature = 0; feature < std::ssize(effects); ++feature) {
            rows << QStringList{featureName(feature), toQt(joinNames(network_[classifier_.features[feature]].states)),
                                translated(effects[feature].name())};
        }
        QString text = tr("What moving one feature to a later state can do. Decisions rise in this order: %1.")
                           .arg(decisions_.join(" < "));
        if (std::ranges::any_of(effects, [](const EffectFinding& effect) { return !effect.kind(); })) {
            text += u' ' + tr("Where two effects are named, the search has not settled which it is.");
        }
        page_.addParagraph(text);
        page_.addTable(rows, 3);
    }

    void writeMonotonicity(const MonotonicityFinding& finding) {
        if (!finding.breach.found) {
            page_.addParagraph(finding.breach.known
                                   ? tr("The classifier is monotonic: later states never lower the decision.")
                                   : tr("It is not known whether later states can lower the decision."));
            return;
        }
        QString text = tr("The classifier is not monotonic: later states can lower the decision.");
        if (finding.reversed) {
            text += u' ' + tr("It would be with the states of %1 reversed.").arg(featureNames(*finding.reversed));
        }
        page_.addParagraph(text);
        showCounterexample(*finding.breach.found);
    }
};

} // namespace

void writePropertiesSection(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts) {
    PropertiesWriter(page, subject, facts).write();
}

} // namespace oddscope::ui
