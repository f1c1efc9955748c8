#include "ui/report/first_page.h"

#include "core/base/version.h"
#include "core/explain/feature_sets.h"
#include "ui/common/advice_text.h"
#include "ui/common/text.h"
#include "ui/report/report_writer.h"
#include "ui/report/weight_picture.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

// What fits on one page.
constexpr std::size_t mostClausesOnFirstPage = 14;
constexpr std::size_t mostBars = 8;
constexpr int mostTestsNamed = 3;
constexpr int mostLettersOfCase = 1500;
constexpr int mostLettersOfRemedies = 500;

class FirstPageWriter : public ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    using ReportWriter::ReportWriter;

    void write() {
        page_.addNote(tr("Written by Oddscope %1 on %2.")
                          .arg(version(), QLocale().toString(QDate::currentDate(), QLocale::LongFormat)));
        const Weights* weights = obtain(facts_.weights);
        if (weights) {
            writeDecision(weights->classification);
        }
        page_.addHeading(tr("The model"));
        writeModel();
        page_.addHeading(tr("The case"));
        writeCase();
        if (!weights || isImpossible()) {
            return;
        }
        pulls_ = weights->pulls(instance_.size());
        if (!weights->findings.empty()) {
            page_.addHeading(tr("Why"));
            writeWeights(*weights);
            writeProbable();
            writeGuarantee();
        }
        page_.addHeading(tr("What would change the decision"));
        isWhole(instance_) ? writeRecourse() : writeOutlook();
        page_.addHeading(tr("Is this decision biased?"));
        writeBias();
    }

private:
    void addSentences(const QStringList& sentences) { page_.addParagraph(sentences.join(u' ')); }

    void writeDecision(const Classification& classification) {
        const int decision = classification.decision;
        if (decision == impossible) {
            page_.addHeadline(tr("No decision"));
            page_.addParagraph(tr("The model holds this case to be impossible, so there is no decision to explain."));
            return;
        }
        page_.addHeadline(wording_.headline(decision, headlinePosterior(classification)));
        addSentences(
            {(isWhole(instance_) ? tr("The decision is “%1”.") : tr("On the findings so far, the decision is “%1”."))
                 .arg(decisionName(decision)),
             tr("The percentage is its probability according to the model."),
             classifier_.rule == Rule::Threshold
                 ? tr("The model decides “%1” whenever that has a probability of at least %2.")
                       .arg(decisionName(positiveDecision(network_, classifier_)),
                            localNumber(100 * classifier_.threshold, 12) + QLocale().percent())
                 : tr("The model takes the most probable of %L1 decisions.").arg(decisions_.size())});
    }

    void writeModel() {
        QStringList sentences{tr("It is a Bayesian network of %1 variables that decides “%2” from %3.")
                                  .arg(localCount(network_.size()), className(), featuresText())};
        if (!subject_.fileName.isEmpty()) {
            sentences << tr("Its file is %1.").arg(subject_.fileName);
        }
        addSentences(sentences);
        if (!network_.description.empty()) {
            page_.addParagraph(translated(Message{network_.description}));
        }
        if (subject_.previewing) {
            page_.addParagraph(tr("This report is of a preview: some table entries differ from those of the project."));
        }
        writeAccuracy();
    }

    QString featuresText() const {
        return instance_.size() == 1 ? tr("one feature") : tr("%L1 features").arg(instance_.size());
    }

    void writeAccuracy() {
        const Tally* tally = obtain(facts_.accuracy);
        if (!tally || !tally->accuracy()) {
            page_.addParagraph(tr("This report has not tested its accuracy, which takes a table of cases with known "
                                  "classes."));
            return;
        }
        page_.addParagraph(tr("It gets %1 of the %2 cases with a known class in %3 right, and always guessing the "
                              "commonest class gets %4. A model does better on cases that it has learned from than on "
                              "new ones.")
                               .arg(localPercent(*tally->accuracy()), localCount(tally->labelled), subject_.tableName,
                                    localPercent(tally->baseline().value_or(0))));
    }

    /// Where the reader finds what has no room here.
    QString whereAllAre() const {
        return subject_.question.sections.contains(ReportSection::Findings)
                   ? tr("The section “Every finding” lists them all.")
                   : tr("This report does not list them all.");
    }

    void writeCase() {
        QStringList sentences;
        if (const auto& origin = subject_.origin) {
            sentences << tr("It is line %1 of %2.").arg(QString::number(origin->line), origin->fileName);
            if (!origin->trueClass.isEmpty()) {
                sentences << tr("Its true class is “%1”.").arg(origin->trueClass);
            }
        }
        const auto observed = std::ssize(observedFeatures(instance_));
        if (std::ssize(subject_.exampleStates) == observed && observed > 0) {
            sentences << tr("It is an example that Oddscope made up, and nobody observed it.");
        } else if (!subject_.exampleStates.empty()) {
            sentences << tr("These states are an example, and nobody observed them: %1.")
                             .arg(statesText(subject_.exampleStates));
        }
        sentences << (isWhole(instance_) ? tr("Every feature has a state, which is called a finding.")
                      : observed == 0
                          ? tr("Nothing has been observed yet.")
                          : tr("It has findings for %L1 of the %L2 features.").arg(observed).arg(instance_.size()));
        const QString findings = instanceText(instance_);
        const bool listed = findings.size() <= mostLettersOfCase;
        if (!listed) {
            sentences << tr("The findings are too many for this page.") << whereAllAre();
        }
        if (!subject_.otherFindings.empty()) {
            sentences << tr("These were observed too, but are not features and play no part in the decision: %1.")
                             .arg(statesText(subject_.otherFindings));
        }
        addSentences(sentences);
        if (listed && observed > 0) {
            page_.addNote(findings);
        }
    }

    void writeWeights(const Weights& weights) {
        const std::size_t shown = std::min(mostBars, weights.findings.size());
        QStringList sentences{tr("The longer its bar, the more a finding weighs for or against the decision.")};
        if (shown < weights.findings.size()) {
            sentences << tr("These are the strongest %L1 of %L2.").arg(shown).arg(weights.findings.size());
        }
        if (!weights.findings[shown - 1].weight && weights.findings[shown - 1].pull == 0) {
            sentences << tr("A dash means that the other findings already leave no doubt.");
        }
        addSentences(sentences);
        QList<WeightBar> bars;
        QStringList inWords;
        for (const FindingWeight& finding : std::span(weights.findings).first(shown)) {
            bars.append({wording_.finding(finding.feature, instance_[finding.feature]), finding});
            inWords << bars.last().label + ": " + weightText(finding);
        }
        page_.addPicture(weightPicture(bars, decisionName(weights.classification.decision)), inWords.join("; "));
    }

    void writeProbable() {
        const ProbableReason* reason = obtain(facts_.probable);
        if (!reason || !reason->features) {
            return; // the outlook tells how unsure the decision is
        }
        page_.addLabelled(tr("A probable reason."),
                          wording_.probable(strongestFirst(*reason->features, pulls_), instance_, reason->probability));
    }

    void writeGuarantee() {
        const Answer* answer = obtain(facts_.answer);
        const WidenedReason* widened = obtain(facts_.guarantee);
        if (answer && !answer->hasReasons()) {
            page_.addLabelled(tr("No guarantee."),
                              {answer->decision == stillOpen
                                   ? tr("The unobserved features can still change the decision.")
                                   : tr("It is not known whether the unobserved features can change the decision.")});
        } else if (answer && widened) {
            WidenedReason reason = *widened;
            reason.conditions = strongestFirst(reason.conditions, pulls_, &WideCondition::feature);
            Sentence sentence = wording_.widened(project_, reason, answer->decision);
            sentence.text += u' ' + tr("This is proven for the model, whatever the other features are.");
            if (reason.conditions.size() > mostClausesOnFirstPage) {
                sentence.text +=
                    u' ' + tr("It has %L1 conditions.").arg(reason.conditions.size()) + u' ' + whereAllAre();
            }
            page_.addLabelled(tr("A guarantee."), sentence);
        }
    }

    /// The terms that the user has set on changes.
    QStringList termsOfChange() const {
        const std::vector<ChangeTerms> terms = changeTerms(project_);
        QStringList sentences;
        for (const auto& [freedom, pattern] :
             {std::pair(Freedom::Locked, tr("No change was allowed to %1.")),
              std::pair(Freedom::OnlyUp, tr("Only a change to a later state was allowed for %1.")),
              std::pair(Freedom::OnlyDown, tr("Only a change to an earlier state was allowed for %1."))}) {
            FeatureSet features;
            for (int feature = 0; feature < std::ssize(terms); ++feature) {
                if (terms[feature].freedom == freedom) {
                    features.push_back(feature);
                }
            }
            if (!features.empty()) {
                sentences << pattern.arg(featureNames(features));
            }
        }
        return sentences;
    }

    void writeRecourse() {
        const Recourse* recourse = obtain(facts_.recourse);
        if (!recourse) {
            return;
        }
        const QStringList terms = termsOfChange();
        if (recourse->remedies.empty()) {
            addSentences(QStringList{!recourse->provenNone() ? tr("No change was found, but none was ruled out either.")
                                     : terms.isEmpty() ? tr("Nothing would: every possible case gets this decision.")
                                                       : tr("No allowed change would.")} +
                         terms);
            return;
        }
        const bool costed = std::ranges::any_of(changeTerms(project_), [](const auto& own) { return own.cost != 1; });
        const Wording inFull(network_, classifier_); // half a change is of no use
        QList<Sentence> changes;
        qsizetype letters = 0;
        for (const Remedy& remedy : recourse->remedies) {
            Sentence change = inFull.contrastive(remedy.features, remedy.instance, remedy.decision);
            if (costed) {
                change.text += u' ' + tr("That costs %1.").arg(localNumber(remedy.cost, 6));
            }
            letters += change.text.size();
            if (changes.isEmpty() || letters <= mostLettersOfRemedies) {
                changes << change;
            }
        }
        page_.addList(changes);
        QStringList sentences{
            recourse->provenCheapest
                ? (costed ? tr("No allowed change costs less.") : tr("No allowed change takes fewer features."))
                : (costed ? tr("A cheaper change may exist.") : tr("A smaller change may exist."))};
        if (changes.size() < std::ssize(recourse->remedies)) {
            sentences << tr("There are other ways too.");
        } else if (!recourse->complete) {
            sentences << tr("There may be other ways too.");
        }
        addSentences(sentences + terms);
    }

    void writeOutlook() {
        const ReportFacts::Outlook* outlook = obtain(facts_.outlook);
        if (!outlook) {
            return;
        }
        if (outlook->same.standing >= 0) {
            page_.addParagraph(tr("No states of the unobserved features can change it. Only a change to the findings "
                                  "could."));
            return;
        }
        QList<Sentence> tests;
        for (const NextTest& test : outlook->tests) {
            if (tests.size() < mostTestsNamed && test.information > 0) {
                tests << Sentence{
                    test.changeProbability > 0
                        ? tr("%1, which by itself changes the decision %2 of the time")
                              .arg(featureName(test.feature), localPercent(test.changeProbability))
                        : tr("%1, which cannot change the decision by itself").arg(featureName(test.feature))};
            }
        }
        QStringList sentences{
            tr("If all the other features were observed, the decision would stay as it is %1 of the time.")
                .arg(localChance(outlook->same.probability))};
        if (!tests.isEmpty()) {
            sentences << tr("These are the most useful to observe next:");
        }
        addSentences(sentences);
        page_.addList(tests);
    }

    void writeBias() {
        const FeatureSet protectedFeatures = protectedFeaturesOf(project_);
        if (protectedFeatures.empty()) {
            page_.addParagraph(tr("That has not been checked, since no feature is marked as protected."));
            return;
        }
        const CaseBias* bias = obtain(facts_.bias);
        if (!bias) {
            return;
        }
        const QString names = featureNames(protectedFeatures);
        if (const auto& change = bias->change) {
            FeatureSet changed;
            Instance other = instance_;
            for (const auto& [feature, state] : change->states) {
                changed.push_back(feature);
                other[feature] = state;
            }
            Sentence sentence = wording_.contrastive(changed, other, change->decision);
            sentence.text += u' ' + tr("The protected features, which must not decide, are: %1.").arg(names);
            page_.addLabelled(tr("Yes."), sentence);
        } else if (!bias->known) {
            page_.addLabelled(tr("Not known."), {tr("The search has neither found nor ruled out a change to %1 alone "
                                                    "that changes the decision.")
                                                     .arg(names)});
        } else {
            const bool allObserved =
                std::ranges::none_of(protectedFeatures, [&](int feature) { return instance_[feature] == unobserved; });
            page_.addLabelled(
                allObserved ? tr("No.") : tr("Not so far."),
                {(allObserved ? tr("Changing only the protected features (%1) cannot change this decision.")
                              : tr("Of the protected features (%1), those that are observed cannot change this "
                                   "decision by themselves. The others have played no part yet."))
                     .arg(names) +
                 u' ' + tr("Other features may still stand in for them, which this check cannot see.")});
        }
    }

    Wording wording_{network_, classifier_, mostClausesOnFirstPage};
    std::vector<double> pulls_;
};

} // namespace

void writeFirstPage(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts) {
    FirstPageWriter(page, subject, facts).write();
}

} // namespace oddscope::ui
