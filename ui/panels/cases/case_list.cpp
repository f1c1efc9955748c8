#include "ui/panels/cases/case_list.h"

#include "ui/common/table_keys.h"
#include "ui/common/widgets.h"
#include "ui/panels/cases/case_model.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// The least width at which `text` takes two lines, unless that is more than a column should have.
int widthOnTwoLines(const QFontMetrics& metrics, const QString& text) {
    const int em = metrics.height();
    const auto fits = [&](int width) {
        const QRect needed = metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text);
        return needed.width() <= width && needed.height() <= em + metrics.lineSpacing();
    };
    int width = 5 * em;
    while (width < 16 * em && !fits(width)) {
        width += em / 2;
    }
    return width;
}

} // namespace

CaseList::CaseList() : model_(new CaseModel(this)) {
    identify(this, "caseList", tr("Classified cases"));
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(LineColumn, Qt::AscendingOrder);
    header->setResizeContentsPrecision(30);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        arrangement_.column = column;
        arrangement_.descending = order == Qt::DescendingOrder;
        startAtTop_ = true;
        arrange();
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
    addSortAction(*this);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CaseList::preferRowsInView);
    connect(&reasoning_, &Job::progressed, this, &CaseList::showReasons);
    connect(&reasoning_, &Job::failed, this, &CaseList::reasonsFailed);
}

void CaseList::setResults(const ReasonsPtr& results) {
    results_ = results;
    reasoning_.cancel();
    if (results_) {
        arrange();
        return;
    }
    job_.cancel();
    arrangement_.filter = {};
    horizontalHeader()->setSortIndicator(LineColumn, Qt::AscendingOrder);
    model_->setCases(nullptr, {});
    emit rearranged();
}

void CaseList::setFilter(RowFilter filter) {
    arrangement_.filter = std::move(filter);
    startAtTop_ = true;
    arrange();
}

void CaseList::arrange() {
    if (results_) {
        job_.start([results = results_, how = arrangement_](const Control&) { return arrangeRows(*results, how); },
                   [this, results = results_](std::vector<int> cases) { showCases(results, std::move(cases)); });
    }
}

void CaseList::showCases(const ReasonsPtr& reasons, std::vector<int> cases) {
    const ResultsPtr results = reasons->table();
    const bool isFirst = !model_->results();
    const int column = currentIndex().column();
    const int current = chosenRow() ? model_->cases()[*chosenRow()] : -1;
    const auto row = static_cast<int>(std::ranges::find(cases, current) - cases.begin());
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    model_->setCases(reasons, std::move(cases));
    setColumnHidden(TruthColumn, !results->mapper.labelled());
    setColumnHidden(PositiveColumn, results->project->classifier.rule != Rule::Threshold);
    for (int input = 0; input < std::ssize(results->table->columns); ++input) {
        // The true class says the same, unless the cell is a bad one.
        setColumnHidden(FirstInputColumn + input, results->mapper.isClassColumn(input) && results->problemRows == 0);
    }
    if (isFirst) {
        fitColumns();
    }
    if (!isColumnHidden(PositiveColumn)) { // its heading follows the positive state
        setColumnWidth(PositiveColumn,
                       std::max(columnWidth(PositiveColumn), horizontalHeader()->sectionSizeHint(PositiveColumn)));
    }
    {
        // The instance may have been changed elsewhere since this case was chosen.
        const QSignalBlocker quiet(this);
        setCurrentIndex(model_->index(row, column));
    }
    horizontalScrollBar()->setValue(isFirst ? 0 : scrolled.x());
    verticalScrollBar()->setValue(std::exchange(startAtTop_, false) ? 0 : scrolled.y());
    emit rearranged();
    fillReasons();
}

std::pair<int, int> CaseList::rowsInView() const {
    const int first = std::max(rowAt(0), 0);
    const int height = viewport()->height() / verticalHeader()->defaultSectionSize();
    return {first, std::min(first + height + 1, model_->rowCount() - 1)};
}

void CaseList::preferRowsInView() {
    if (const auto [first, last] = rowsInView(); first <= last) {
        model_->reasons()->prefer({model_->cases().begin() + first, model_->cases().begin() + last + 1});
    }
}

void CaseList::fillReasons() {
    preferRowsInView();
    if (!isVisible() || !results_ || results_ != model_->reasons() || reasoning_.running()) {
        return;
    }
    if (results_->isComplete()) {
        showReasons(1);
        return;
    }
    reasoning_.stream([reasons = results_](const Control& control, const Job::Post&) { reasons->fill(control); },
                      [this] {
                          showReasons(1);
                          if (arrangement_.column == RobustnessColumn || arrangement_.column == ReasonColumn) {
                              arrange();
                          }
                      });
}

void CaseList::showReasons(double shareDone) {
    if (const auto [first, last] = rowsInView(); first <= last) {
        model_->announceReasons(first, last);
    }
    emit reasonsCame(shareDone);
}

void CaseList::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fillReasons();
}

void CaseList::hideEvent(QHideEvent* event) {
    QTableView::hideEvent(event);
    reasoning_.cancel();
}

void CaseList::fitColumns() {
    constexpr int mostFitted = 60;
    const int em = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(em + 8);
    QHeaderView* header = horizontalHeader();
    int headingLines = 1;
    for (int column = 0; column < std::min(model_->columnCount(), mostFitted); ++column) {
        // The reasons are still to come, and the columns must not move when they do.
        const int plain = column == ReasonColumn ? 0 : sizeHintForColumn(column);
        const int forBold = column >= FirstInputColumn ? plain / 6 : 0;
        const int cells = column == ReasonColumn ? 20 * em : std::min(plain + forBold + em / 2, 12 * em);
        const int oneLine = header->sectionSizeHint(column);
        // Long names over short cells take two lines, so that more columns are in sight.
        const bool wraps = column >= FirstInputColumn && oneLine > std::max(cells, 8 * em);
        const QString heading = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        setColumnWidth(column, std::max(cells, wraps ? widthOnTwoLines(fontMetrics(), heading) + em : oneLine));
        headingLines = wraps ? 2 : headingLines;
    }
    const QString lastLine = model_->index(model_->rowCount() - 1, LineColumn).data().toString();
    setColumnWidth(LineColumn, std::max(columnWidth(LineColumn), fontMetrics().horizontalAdvance(lastLine) + em));
    // The list itself may be yet to show, and so to get its width.
    const QWidget* shownPart = this;
    while (!shownPart->isVisible() && shownPart->parentWidget()) {
        shownPart = shownPart->parentWidget();
    }
    const int spare = shownPart->width() - header->length() - verticalScrollBar()->sizeHint().width() - em;
    setColumnWidth(ReasonColumn, columnWidth(ReasonColumn) + std::max(spare, 0));
    header->setFixedHeight(headingLines * fontMetrics().lineSpacing() + 6);
}

std::optional<int> CaseList::chosenRow() const {
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? std::nullopt : std::optional(selection.first().top());
}

void CaseList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!selected.isEmpty()) {
        emit chosen(selected.first().top());
    }
}

void CaseList::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        // The header gets its new font after this.
        QMetaObject::invokeMethod(this, &CaseList::fitColumns, Qt::QueuedConnection);
    }
}

} // namespace oddscope::ui
