#include "ui/panels/cases/case_model.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QFont>
#include <QIcon>
#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Posteriors differ in their number of decimals, so they line up on the left.
int alignmentOf(int column) {
    return column == LineColumn ? Qt::AlignRight : column == RobustnessColumn ? Qt::AlignHCenter : Qt::AlignLeft;
}

/// Long runs of nines would make the column wide and hard to compare, unless the decision turns on them.
QString posteriorText(double posterior, double rival) {
    constexpr double nearlySure = 0.9999;
    return posterior > nearlySure && posterior < 1 && rival < nearlySure ? "> " + localNumber(nearlySure)
                                                                         : localPosterior(posterior, rival);
}

} // namespace

void CaseModel::setCases(ReasonsPtr reasons, std::vector<int> cases) {
    beginResetModel();
    reasons_ = std::move(reasons);
    results_ = reasons_ ? reasons_->table() : nullptr;
    cases_ = std::move(cases);
    lastInput_.reset();
    if (results_) {
        const Project& project = *results_->project;
        wording_.emplace(project.network, project.classifier);
        decisionNames_ = decisionLabels(project.network, project.classifier);
    }
    endResetModel();
}

void CaseModel::announceReasons(int firstRow, int lastRow) {
    emit dataChanged(index(firstRow, RobustnessColumn), index(lastRow, columnCount() - 1));
}

int CaseModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cases_.size());
}

int CaseModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !results_ ? 0 : FirstInputColumn + static_cast<int>(results_->table->columns.size());
}

const Case& CaseModel::inputAt(int row) const {
    if (!lastInput_ || lastInput_->first != row) {
        lastInput_.emplace(row, results_->caseAt(cases_[row]));
    }
    return lastInput_->second;
}

QString CaseModel::problemsAt(int row) const {
    QStringList problems;
    for (const CellProblem& problem : inputAt(row).problems) {
        problems << translated(problem.warning.cause);
    }
    return problems.join(u" · ");
}

QString CaseModel::robustnessText(const Gist& gist) const {
    const Robustness range = robustnessOfRow(gist);
    if (range.isSettled()) {
        return range.isConstant() ? tr("none") : QLocale().toString(range.least);
    }
    if (range.most != Robustness::endless) {
        return tr("%L1 to %L2").arg(range.least).arg(range.most);
    }
    return range.least == 0 ? tr("not known") : tr("at least %L1").arg(range.least);
}

QString CaseModel::reasonText(int row, const Gist& gist) const {
    if (!gist.hasReasons()) {
        return gist.decision == stillOpen ? tr("depends on what is unobserved") : tr("not known");
    }
    QStringList parts;
    for (const int feature : gist.reason) {
        parts << wording_->finding(feature, (*inputAt(row).instance)[feature]);
    }
    if (!gist.provenShortest && !parts.isEmpty()) {
        return tr("at most %n feature(s): %1", nullptr, static_cast<int>(parts.size())).arg(parts.join(u"; "));
    }
    if (parts.size() > 2) {
        return tr("%n feature(s): %1", nullptr, static_cast<int>(parts.size())).arg(parts.join(u"; "));
    }
    return parts.isEmpty() ? tr("every instance gets this decision") : parts.join(u"; ");
}

QString CaseModel::describe(int row) const {
    const std::optional<RowDecision>& found = resultAt(row).answer;
    if (!found) {
        return problemsAt(row);
    }
    if (found->decision == impossible) {
        return tr("The network gives this case probability zero, so it has no decision.");
    }
    const Gist* gist = gistAt(row);
    const QString& decision = decisionNames_[found->decision];
    if (!gist) {
        return tr("The decision is %1. Its reason is being worked out…").arg(decision);
    }
    if (gist->decision == stillOpen) {
        return tr("The observed features give %1, but the unobserved ones could still change that.").arg(decision);
    }
    if (!gist->hasReasons()) {
        return tr("The observed features give %1. Whether the unobserved ones could change that is not known yet; "
                  "Explain searches for longer.")
            .arg(decision);
    }
    const QString sentence = wording_->sufficient(gist->reason, *inputAt(row).instance, found->decision).text;
    if (gist->provenShortest) {
        return sentence;
    }
    // The doubt comes first, since the sentence may run far beyond the two lines that show.
    return (gist->provenMinimal ? tr("There may be a shorter reason.")
                                : tr("This reason is proven, but may have features to spare; Explain searches for "
                                     "longer.")) +
           u' ' + sentence;
}

QString CaseModel::text(int row, int column) const {
    const ClassifiedTable::Row& result = resultAt(row);
    if (column >= FirstInputColumn) {
        return toQt(results_->table->cell(cases_[row], column - FirstInputColumn)).simplified();
    }
    if (column == LineColumn) {
        return QLocale().toString(results_->table->lines[cases_[row]]);
    }
    if (column == TruthColumn) {
        return result.truth ? (isMistake(result) ? "✗ " : "✓ ") + decisionNames_[*result.truth] : QString();
    }
    if (!result.answer) {
        return column == DecisionColumn ? tr("⚠ error") : column == ReasonColumn ? problemsAt(row) : QString();
    }
    const RowDecision& found = *result.answer;
    if (found.decision == impossible) {
        return column == DecisionColumn ? tr("impossible") : QString();
    }
    const Gist* gist = gistAt(row);
    switch (column) {
    case DecisionColumn:
        return decisionNames_[found.decision];
    case PosteriorColumn:
        return posteriorText(found.posterior, found.levelToBeat);
    case PositiveColumn:
        return posteriorText(found.positivePosterior, results_->project->classifier.threshold);
    case RobustnessColumn:
        return gist ? robustnessText(*gist) : QStringLiteral(u"…");
    default:
        return gist ? reasonText(row, *gist) : QStringLiteral(u"…");
    }
}

bool CaseModel::isBad(int row, int column) const {
    const ClassifiedTable::Row& result = resultAt(row);
    if (column < FirstInputColumn) {
        return column == TruthColumn ? isMistake(result) : !result.answer;
    }
    return result.hasProblems && std::ranges::count(inputAt(row).problems, std::optional(column - FirstInputColumn),
                                                    &CellProblem::column) > 0;
}

bool CaseModel::isInReason(int row, int column) const {
    const Gist* gist = gistAt(row);
    const std::optional<int> feature = results_->mapper.featureOfColumn(column - FirstInputColumn);
    return gist && feature && std::ranges::count(gist->reason, *feature) > 0;
}

QVariant CaseModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const int column = index.column();
    const std::optional<RowDecision>& found = resultAt(row).answer;
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        if (column >= FirstInputColumn) {
            return plainToolTip(isBad(row, column) ? problemsAt(row) : text(row, column));
        }
        return plainToolTip(describe(row));
    case Qt::DecorationRole:
        return column == DecisionColumn && found ? classIcon(found->decision) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(column) | Qt::AlignVCenter;
    case Qt::ForegroundRole:
        if (isBad(row, column)) {
            return theme().error;
        }
        return column == LineColumn || (column == ReasonColumn && (!gistAt(row) || gistAt(row)->reason.empty()))
                   ? theme().mutedText
                   : QVariant();
    case Qt::BackgroundRole:
        return isInReason(row, column) ? theme().tint(theme().highlight) : QVariant();
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return isInReason(row, column) ? bold : QVariant();
    }
    default:
        return {};
    }
}

QString CaseModel::positiveHeading() const {
    const Project& project = *results_->project;
    return project.classifier.rule == Rule::Threshold
               ? "P(" + decisionNames_[positiveDecision(project.network, project.classifier)].simplified() + u')'
               : QString();
}

QVariant CaseModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section) | Qt::AlignTop | Qt::TextWordWrap;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    if (const int input = section - FirstInputColumn; input >= 0) {
        const QString name = toQt(results_->table->layout.columns[input]).simplified();
        const bool used = results_->mapper.featureOfColumn(input) || results_->mapper.isClassColumn(input);
        // A zero-width space lets a long name break after an underscore.
        const QString breakable = QString(name).replace(u'_', QStringLiteral(u"_\u200B"));
        return role == Qt::DisplayRole ? breakable : plainToolTip(used ? name : tr("%1 is not a feature.").arg(name));
    }
    const QList<std::pair<QString, QString>> headings{
        {tr("Line"), tr("Where the case is in the file.")},
        {tr("Decision"), tr("What the classifier decides, given the observed features.")},
        {tr("True Class"), tr("The class that the table gives.")},
        {tr("Posterior"), tr("The probability of the decision, given the observed features.")},
        {positiveHeading(), tr("The probability of the positive class, which is compared with the threshold.")},
        {tr("Robustness"), tr("The fewest features that must change to get another decision. It is 0 where the "
                              "unobserved ones could do that. Click to see the least robust cases first.")},
        {tr("Shortest Reason"),
         tr("The fewest features that guarantee the decision. Their cells are in bold. “At most” "
            "marks a guarantee that is not proven to be the shortest.")}};
    return role == Qt::DisplayRole ? headings[section].first : plainToolTip(headings[section].second);
}

} // namespace oddscope::ui
