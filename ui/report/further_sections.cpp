#include "ui/report/further_sections.h"

#include "core/explain/feature_sets.h"
#include "core/sensitivity/entry.h"
#include "ui/common/advice_text.h"
#include "ui/common/text.h"
#include "ui/report/properties_section.h"
#include "ui/report/report_writer.h"

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

constexpr std::size_t lettersAcrossAPage = 100;
/// About a hundred pages.
constexpr std::size_t mostPrintedEntries = 12'000;
constexpr double widestLegibleNetwork = 1800;

class SectionWriter : public ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    using ReportWriter::ReportWriter;

    void write(const ReportPictures& pictures) {
        for (const ReportSection section : subject_.question.sections) {
            if (section == *subject_.question.sections.begin()) {
                page_.startPage();
            }
            page_.addHeading(sectionTitle(section));
            switch (section) {
            case ReportSection::Findings:
                writeFindings();
                break;
            case ReportSection::Explanations:
                writeExplanations();
                break;
            case ReportSection::Properties:
                writePropertiesSection(page_, subject_, facts_);
                break;
            case ReportSection::Sensitivity:
                writeSensitivity();
                break;
            case ReportSection::Diagram:
                writeDiagram(pictures.diagram);
                break;
            case ReportSection::Network:
                writeNetwork(pictures.network);
                break;
            case ReportSection::Tables:
                writeTables();
                break;
            }
        }
    }

private:
    QStringList decisionPosteriors() const {
        return localPosteriors(network_, classifier_, facts_.weights.value->classification.posteriors);
    }

    void writeFindings() {
        const Weights* weights = obtain(facts_.weights);
        if (!weights || isImpossible()) {
            page_.addParagraph(instanceText(instance_));
            return;
        }
        const Classification& classification = weights->classification;
        const QStringList posteriors = decisionPosteriors();
        std::vector<int> likeliestFirst(decisions_.size());
        std::iota(likeliestFirst.begin(), likeliestFirst.end(), 0);
        std::ranges::stable_sort(likeliestFirst, std::greater(), [&](int d) { return classification.posteriors[d]; });
        QList<QStringList> rows{{className(), tr("Probability, given the findings")}};
        for (const int decision : likeliestFirst) {
            rows << QStringList{decisionName(decision), posteriors[decision]};
        }
        page_.addTable(rows, 1);
        if (!weights->findings.empty()) {
            writeWeights(*weights);
        }
        if (const FeatureSet missing = unobservedFeatures(instance_); !missing.empty()) {
            page_.addParagraph(tr("Not observed: %1.").arg(featureNames(missing)));
        }
    }

    void writeWeights(const Weights& weights) {
        QStringList conditions(std::ssize(instance_));
        const std::optional<WidenedReason>& guarantee = facts_.guarantee.value;
        for (const auto& [feature, states] : guarantee.value_or(WidenedReason()).conditions) {
            const int variable = classifier_.features[feature];
            conditions[feature] =
                translated(describeCondition(network_, project_.intervals, variable, names_[variable], states));
        }
        QList<QStringList> rows{{tr("Feature"), tr("State"), tr("In the guarantee"), tr("Weight"), tr("Without it")}};
        for (const FindingWeight& finding : weights.findings) {
            rows << QStringList{featureName(finding.feature), stateName(finding.feature, instance_[finding.feature]),
                                conditions[finding.feature], weightText(finding),
                                localPercent(finding.posteriorWithout)};
        }
        if (!guarantee) {
            std::ranges::for_each(rows, [](QStringList& row) { row.removeAt(2); });
        }
        page_.addParagraph(
            tr("A finding with a positive weight speaks for “%1”. The weight is what the finding adds to "
               "the natural logarithm of the odds, so that +0.69 doubles them. The last column is the "
               "probability of “%1” once that finding is left out.")
                .arg(decisionName(weights.classification.decision)));
        page_.addTable(rows, guarantee ? 3 : 2);
    }

    template <typename Item, typename Describe>
    void listReasons(const QString& title, const Reasons& reasons, const std::vector<Item>& listed,
                     const Describe& describe) {
        page_.addSubheading(title);
        QList<Sentence> sentences;
        std::ranges::transform(listed, std::back_inserter(sentences), describe);
        page_.addList(sentences);
        if (listed.empty()) {
            page_.addNote(tr("None was found, but none was ruled out either."));
        } else if (!reasons.complete) {
            page_.addNote(reasons.provenShortest ? tr("More may exist. The first is proven shortest.")
                                                 : tr("More may exist, and one may be shorter than the first."));
        } else if (reasons.count() > listed.size()) {
            page_.addNote(tr("These are the shortest of %1.").arg(localCount(reasons.count())));
        }
    }

    static QString robustnessText(const Robustness& robustness) {
        if (robustness.isConstant()) {
            return tr("Every possible instance gets this decision.");
        }
        if (robustness.isSettled()) {
            return tr("The fewest findings that must change before the decision can (its robustness): %L1.")
                .arg(robustness.least);
        }
        return robustness.most == Robustness::endless
                   ? tr("The fewest findings that must change before the decision can (its robustness): %L1 or more.")
                         .arg(robustness.least)
                   : tr("The fewest findings that must change before the decision can (its robustness): between %L1 "
                        "and %L2.")
                         .arg(robustness.least)
                         .arg(robustness.most);
    }

    void writeExplanations() {
        const Answer* answer = obtain(facts_.answer);
        const ReportFacts::Explanations* why = obtain(facts_.explanations);
        if (answer && !answer->hasReasons()) {
            page_.addParagraph(isImpossible() ? tr("There is no decision to explain.")
                                              : tr("These explanations need findings that are proven to guarantee the "
                                                   "decision, and this case has none."));
        }
        if (!answer || !why) {
            return;
        }
        const Wording wording(network_, classifier_);
        page_.addParagraph(robustnessText(answer->robustness));
        listReasons(tr("Guarantees (sufficient reasons, or PI explanations)"), answer->sufficient, why->sufficient,
                    [&](const FeatureSet& set) { return wording.sufficient(set, instance_, answer->decision); });
        if (isWhole(instance_)) {
            listReasons(tr("The fewest findings that keep the decision (MC explanations)"), answer->minimumCardinality,
                        why->minimumCardinality, [&](const FeatureSet& set) {
                            return wording.minimumCardinality(set, instance_, answer->decision);
                        });
            if (const QString others =
                    answer->baselines.empty() ? QString() : instanceText(answer->baselines, instance_);
                !others.isEmpty()) {
                page_.addNote(tr("The baselines that differ from this case: %1.").arg(others));
            }
        }
        if (!answer->robustness.isConstant()) {
            listReasons(tr("Changes to any features, allowed or not (contrastive reasons)"), answer->contrastive,
                        why->changes, [&](const auto& change) {
                            return wording.contrastive(change.reason, change.result.instance, change.result.decision,
                                                       isWhole(instance_));
                        });
        }
    }

    void writeSensitivity() {
        if (isImpossible()) {
            page_.addParagraph(tr("An impossible instance has no posterior to study."));
        }
        const ReportFacts::Sensitivity* sensitivity = obtain(facts_.sensitivity);
        if (!sensitivity) {
            return;
        }
        // That of a decision reads as it does among the findings.
        const QString posterior = sensitivity->decision ? decisionPosteriors()[*sensitivity->decision]
                                                        : localProbability(sensitivity->posterior);
        const QString start =
            tr("For this case, the probability of %1 is %2.").arg(statesText(sensitivity->target), posterior) + u' ';
        if (sensitivity->entries.empty()) {
            page_.addParagraph(start + tr("No table entry has an effect on it."));
            return;
        }
        page_.addParagraph(start + tr("These numbers of the model move it most. The slope says how fast: at a slope of "
                                      "2, a number that is 0.01 too high makes the probability about 0.02 too high. "
                                      "Without its sign, the slope is called the sensitivity value."));
        QList<QStringList> rows{{tr("Table entry"), tr("Its number"), tr("Slope")}};
        for (const EntrySensitivity& item : sensitivity->entries) {
            rows << QStringList{toQt(describeEntry(network_, names_, item.entry)), localNumber(item.x0),
                                localNumber(item.derivative, 3)};
        }
        page_.addTable(rows, 1);
    }

    void writeDiagram(const ReportFacts::Part<Picture>& part) {
        const Picture* picture = obtain(part);
        if (!picture) {
            return;
        }
        const DiagramScene& scene = *picture->stage().scene;
        QStringList sentences{
            tr("Each row asks about one feature, and the answers lead from the top down to a decision. "
               "Each node is a pie of how the instances that pass there end. Where an edge has no "
               "label, the key on the left says which state it stands for.")};
        if (scene.focus) {
            sentences << tr("This diagram is a focus: it asks about some features, and holds the others as they are.");
        }
        if (scene.folded()) {
            sentences << tr("The diagram has %L1 nodes.").arg(scene.diagram().decisionNodeCount())
                      << tr("Only the surroundings of the path are drawn. A box counts the nodes folded into it.");
        }
        if (picture->stage().lighting.hasCone()) {
            sentences << tr("The numbers under the sinks count only the instances on the lit paths.");
        }
        page_.addParagraph(sentences.join(u' '));
        page_.addPicture(picture->painting(), tr("The ordered decision diagram"));
    }

    void writeNetwork(const ReportFacts::Part<Painting>& part) {
        if (const Painting* painting = obtain(part)) {
            QString text = tr("An arrow leads from a variable to one whose probabilities depend on it. The bars are "
                              "the probabilities of each variable’s states, given all that is observed.");
            if (painting->size.width() > widestLegibleNetwork) {
                text += u' ' +
                        tr("The network is large for a page. To read it, zoom in on a PDF, or click it on a web page.");
            }
            page_.addParagraph(text);
            page_.addPicture(*painting, tr("The Bayesian network"));
        }
    }

    /// The size of the largest table that is printed, so that all together stay within the limit.
    std::size_t largestPrinted() const {
        std::vector<std::size_t> sizes;
        for (const Variable& variable : network_.variables) {
            sizes.push_back(variable.table.size());
        }
        std::ranges::sort(sizes);
        std::size_t total = 0;
        for (const std::size_t size : sizes) {
            if (total += size; total > mostPrintedEntries) {
                return size - 1;
            }
        }
        return SIZE_MAX;
    }

    void writeTables() {
        const std::size_t largest = largestPrinted();
        std::vector<std::string> omitted;
        for (int variable = 0; variable < network_.size(); ++variable) {
            if (network_[variable].table.size() > largest) {
                omitted.push_back(names_[variable]);
            }
        }
        page_.addParagraph(tr("Each row gives the probabilities of a variable’s states for one combination of the "
                              "states of its parents, rounded to four digits."));
        if (!omitted.empty()) {
            page_.addParagraph(tr("To keep the report short, the largest tables are left out. The model’s file has "
                                  "them: %1.")
                                   .arg(toQt(omitted).join(", ")));
        }
        for (int variable = 0; variable < network_.size(); ++variable) {
            const Variable& own = network_[variable];
            for (int first = 0; own.table.size() <= largest && first < own.stateCount();) {
                const int end = endOfColumns(variable, first);
                writeTable(variable, std::exchange(first, end), end);
            }
        }
    }

    /// A table with many states goes on in further ones, so that no name is broken.
    int endOfColumns(int variable, int first) const {
        constexpr std::size_t lettersOfANumber = 8;
        constexpr std::size_t lettersBetween = 3;
        const Variable& own = network_[variable];
        std::size_t letters = names_[variable].size() + lettersOfANumber * own.parents.size();
        letters = std::min(letters + lettersOfANumber, lettersAcrossAPage / 3);
        for (int state = first; state < own.stateCount(); ++state) {
            letters += std::max(own.states[state].size(), lettersOfANumber) + lettersBetween;
            if (letters > lettersAcrossAPage && state > first) {
                return state;
            }
        }
        return own.stateCount();
    }

    /// The columns of the states from `first` to before `end`.
    void writeTable(int variable, int first, int end) {
        const Variable& own = network_[variable];
        QStringList parents;
        for (const int parent : own.parents) {
            parents << toQt(names_[parent]);
        }
        const QString name = toQt(names_[variable]);
        QList<QStringList> rows{
            QStringList{parents.isEmpty() ? name : tr("%1, given %2").arg(name, parents.join(", "))} +
            toQt(own.states).mid(first, end - first)};
        for (std::size_t row = 0; row < own.rowCount(); ++row) {
            QStringList given;
            for (const auto& [parent, state] : conditionsOf(network_, {variable, row, 0})) {
                given << toQt(network_[parent].states[state]);
            }
            rows << QStringList{given.join(", ")};
            for (int state = first; state < end; ++state) {
                rows.last() << localNumber(own.row(row)[state]);
            }
        }
        page_.addTable(rows, 1);
    }
};

} // namespace

QString sectionTitle(ReportSection section) {
    return QStringList{SectionWriter::tr("Every finding"),
                       SectionWriter::tr("More explanations"),
                       SectionWriter::tr("Checks of the whole classifier"),
                       SectionWriter::tr("Which numbers matter"),
                       SectionWriter::tr("The decision diagram"),
                       SectionWriter::tr("The network"),
                       SectionWriter::tr("The network’s tables")}[static_cast<int>(section)];
}

void writeFurtherSections(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts,
                          const ReportPictures& pictures) {
    SectionWriter(page, subject, facts).write(pictures);
}

} // namespace oddscope::ui
