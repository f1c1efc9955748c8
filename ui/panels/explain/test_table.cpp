#include "ui/panels/explain/test_table.h"

#include "core/network/edit/terms.h"
#include "ui/common/bar_delegate.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace oddscope::ui {

TestTable::TestTable(Document& document) : QTableWidget(0, CostColumn + 1), document_(document) {
    identify(this, "rankedTests", tr("The unobserved features, the most worth observing first"));
    setAccessibleDescription(tr("Space edits the cost of a test."));
    setHorizontalHeaderLabels({tr("Observe next"), tr("Information"), tr("Chance of a change"), tr("Cost")});
    horizontalHeaderItem(InformationColumn)->setToolTip(tr("How much the result tells about the class, in bits."));
    horizontalHeaderItem(ChangeColumn)->setToolTip(tr("The probability that this result alone changes the decision."));
    horizontalHeaderItem(CostColumn)->setToolTip(tr("Tests are ranked by information divided by cost."));
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                       (column == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
    }
    setItemDelegateForColumn(InformationColumn, new BarDelegate(this));
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(this, &QTableWidget::itemChanged, this, &TestTable::setCost);
    connect(this, &QTableWidget::currentCellChanged, this, [this](int row) { emit chosen(row); });
    connect(this, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* cell) {
        emit chosen(cell->row());
        if (cell->column() == CostColumn) {
            editItem(cell);
        }
    });
}

void TestTable::setRanking(const TestRanking& ranking) {
    const QSignalBlocker quiet(this);
    ranked_ = document_.project();
    variables_.clear();
    setRowCount(0);
    setRowCount(static_cast<int>(ranking.tests.size()));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    double most = 0;
    for (const NextTest& test : ranking.tests) {
        most = std::max(most, test.information);
    }
    for (int row = 0; row < rowCount(); ++row) {
        const NextTest& test = ranking.tests[row];
        const int variable = variables_.emplace_back(ranked_->classifier.features[test.feature]);
        const QStringList texts = {document_.displayNames()[variable],
                                   tr("%1 bit").arg(QLocale().toString(test.information, 'f', 3)),
                                   localPercent(test.changeProbability), localNumber(test.cost, 6)};
        for (int column = 0; column < columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(texts[column]);
            cell->setTextAlignment(Qt::Alignment::fromInt(horizontalHeaderItem(column)->textAlignment()));
            cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column == CostColumn));
            setItem(row, column, cell);
        }
        item(row, NameColumn)->setToolTip(plainToolTip(texts[NameColumn]));
        item(row, InformationColumn)->setData(BarDelegate::shareRole, most > 0 ? test.information / most : 0);
        item(row, InformationColumn)->setData(BarDelegate::colorRole, theme().tint(theme().accent, 0.22));
        item(row, CostColumn)->setForeground(theme().accent);
    }
    for (const int column : {InformationColumn, ChangeColumn, CostColumn}) {
        setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column), 3 * fontMetrics().height()) + 8);
    }
    setMinimumHeight(heightOfRows(3));
    updateGeometry();
    setCurrentCell(0, NameColumn);
}

int TestTable::heightOfRows(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth();
}

QSize TestTable::sizeHint() const {
    constexpr int testsInView = 8;
    return {QTableWidget::sizeHint().width(), heightOfRows(std::min(rowCount(), testsInView))};
}

/// A text that is no number counts as a cost of 0, which is refused with the reason.
void TestTable::setCost(QTableWidgetItem* cell) {
    const int variable = variables_[cell->row()];
    const double cost = QLocale().toDouble(cell->text());
    const auto change = [&](Project& project) {
        FeatureTerms terms = termsOf(project, variable);
        terms.testCost = cost;
        setTerms(project, terms);
    };
    // The rows may be those of before an edit that has renumbered the variables.
    const bool fits = document_.network().size() == ranked_->network.size() &&
                      document_.network()[variable].name == ranked_->network[variable].name;
    if (!fits || !document_.edit(tr("Set the Cost of a Test"), change)) {
        const QSignalBlocker quiet(this);
        cell->setText(localNumber(termsOf(*ranked_, variable).testCost, 6));
    }
}

void TestTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentRow() >= 0) {
        setCurrentCell(currentRow(), CostColumn);
        editItem(currentItem());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace oddscope::ui
