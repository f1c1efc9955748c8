#include "ui/panels/table/probability_table.h"

#include "core/formats/csv_writer.h"
#include "core/network/edit/cells.h"
#include "core/network/edit/rows.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/table/probability_delegate.h"
#include "ui/panels/table/probability_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace oddscope::ui {
namespace {

void normaliseIfNeeded(std::span<double> row) {
    if (!isDistribution(row)) {
        normalise(row);
    }
}

QStringList exactTexts(std::span<const double> entries) {
    QStringList texts;
    for (const double entry : entries) {
        texts << exactText(entry);
    }
    return texts;
}

} // namespace

ProbabilityTable::ProbabilityTable(ProbabilityModel& model, QWidget* parent) : QTableView(parent), model_(model) {
    identify(this, "probabilityTable", tr("Probability table"));
    setModel(&model);
    auto* delegate = new ProbabilityDelegate(this);
    setItemDelegate(delegate);
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->setHighlightSections(false);
    connect(delegate, &ProbabilityDelegate::leaveRequested, this, &ProbabilityTable::leaveEditor);
    connect(&model, &QAbstractItemModel::modelReset, this, &ProbabilityTable::fitSections);
}

void ProbabilityTable::fitSections() {
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    verticalHeader()->setDefaultSectionSize(metrics.height() + 8);
    for (int column = 0; column < model_.columnCount(); ++column) {
        const bool isParent = column < model_.firstStateColumn();
        int width = std::max(horizontalHeader()->sectionSizeHint(column) + digit, (isParent ? 6 : 12) * digit);
        for (const std::string& state : isParent ? model_.parentStates(column) : std::span<const std::string>()) {
            width = std::max(width, metrics.horizontalAdvance(toQt(state)) + 2 * digit);
        }
        setColumnWidth(column, std::min(width, 22 * digit));
    }
}

QRect ProbabilityTable::selectedBlock() const {
    QRect block;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        block |= QRect(range.left() - model_.firstStateColumn(), range.top(), range.width(), range.height());
    }
    return block.intersected({0, 0, model_.stateCount(), model_.rowCount()});
}

QModelIndex ProbabilityTable::cell(int row, int state) const {
    return model_.index(row, model_.firstStateColumn() + state);
}

void ProbabilityTable::copy() {
    const QRect block = selectedBlock();
    QStringList lines;
    for (int row = block.top(); row <= block.bottom(); ++row) {
        lines << exactTexts(model_.shown().row(row).subspan(block.left(), block.width())).join('\t');
    }
    if (!lines.isEmpty()) {
        QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
    }
}

void ProbabilityTable::copyWithHeadings() {
    const auto heading = [](const QVariant& name) { return toQt(csvCell(toStd(name.toString().simplified()))); };
    QStringList headings;
    for (int column = 0; column + 1 < model_.columnCount(); ++column) {
        headings << heading(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole));
    }
    QString text = headings.join('\t') + '\n';
    for (int row = 0; row < model_.rowCount(); ++row) {
        for (int column = 0; column < model_.firstStateColumn(); ++column) {
            text += heading(model_.index(row, column).data()) + '\t';
        }
        text += exactTexts(model_.shown().row(row)).join('\t') + '\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

void ProbabilityTable::paste() {
    const QRect block = selectedBlock();
    const std::string text = toStd(QGuiApplication::clipboard()->text());
    model_.edit(tr("Paste"), [&](Variable& variable) {
        const Cells cells = repeatedToFill(parseCells(text), block.height(), block.width());
        pasteCells(variable, block.top(), block.left(), cells);
    });
}

void ProbabilityTable::clearEntries() {
    const QRect block = selectedBlock();
    model_.edit(tr("Set to Zero"), [&](Variable& variable) {
        for (int row = block.top(); row <= block.bottom(); ++row) {
            std::ranges::fill(variable.row(row).subspan(block.left(), block.width()), 0.0);
        }
    });
}

void ProbabilityTable::normaliseRows() {
    const QRect block = selectedBlock();
    model_.edit(tr("Normalise"), [&](Variable& variable) {
        for (int row = block.top(); row <= block.bottom(); ++row) {
            normaliseIfNeeded(variable.row(row));
        }
    });
}

void ProbabilityTable::normaliseAll() {
    model_.edit(tr("Normalise"), [](Variable& variable) {
        for (std::size_t row = 0; row < variable.rowCount(); ++row) {
            normaliseIfNeeded(variable.row(row));
        }
    });
}

void ProbabilityTable::complementEntries() {
    const QRect block = selectedBlock();
    model_.edit(tr("Complement"), [&](Variable& variable) {
        for (int row = block.top(); row <= block.bottom(); ++row) {
            if (!isDistribution(variable.row(row))) {
                complement(variable.row(row), block.right());
            }
        }
    });
}

void ProbabilityTable::showUnbalanced() {
    const std::vector<std::size_t> rows = unbalancedRows(model_.shown());
    if (!rows.empty()) {
        const auto next = std::ranges::lower_bound(rows, static_cast<std::size_t>(currentIndex().row() + 1));
        setCurrentIndex(cell(static_cast<int>(next == rows.end() ? rows.front() : *next), 0));
        setFocus();
    }
}

void ProbabilityTable::showEntry(const TableEntry& entry) {
    if (const QModelIndex index = cell(static_cast<int>(entry.row), entry.state); index != currentIndex()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        scrollTo(index, PositionAtCenter);
    }
}

void ProbabilityTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        moveOn(key);
    } else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && event->modifiers().testFlag(Qt::ControlModifier)) {
        // Tab alone leaves only after the last entry.
        setTabKeyNavigation(false);
        focusNextPrevChild(key == Qt::Key_Tab);
        setTabKeyNavigation(true);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ProbabilityTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    tabbedFrom_ = -1;
    if (model_.flags(current).testFlag(Qt::ItemIsEditable)) {
        emit entryChosen(
            {model_.variable(), static_cast<std::size_t>(current.row()), current.column() - model_.firstStateColumn()});
    }
}

QModelIndex ProbabilityTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    if (!current.isValid()) {
        return cell(0, 0);
    }
    if (action != MoveNext && action != MovePrevious) {
        return QTableView::moveCursor(action, modifiers);
    }
    // Tab runs through the entries once and then leaves the table, where Qt's own would go round for ever.
    const int states = model_.stateCount();
    const int next =
        current.row() * states + current.column() - model_.firstStateColumn() + (action == MoveNext ? 1 : -1);
    return next < 0 || next >= model_.rowCount() * states ? current : cell(next / states, next % states);
}

void ProbabilityTable::leaveEditor(QWidget* editor, int key) {
    auto* field = static_cast<QLineEdit*>(editor);
    if (model_.setData(currentIndex(), field->text(), Qt::EditRole)) {
        closeEditor(editor, QAbstractItemDelegate::NoHint);
        moveOn(key);
    } else {
        field->selectAll();
    }
}

void ProbabilityTable::moveOn(int key) {
    const QModelIndex current = currentIndex();
    const int from = tabbedFrom_ < 0 ? current.column() : tabbedFrom_;
    QModelIndex next = current.sibling(current.row() + 1, from);
    for (const auto& [moving, action] : {std::pair{Qt::Key_Tab, MoveNext},
                                         {Qt::Key_Backtab, MovePrevious},
                                         {Qt::Key_Up, MoveUp},
                                         {Qt::Key_Down, MoveDown},
                                         {Qt::Key_Left, MoveLeft},
                                         {Qt::Key_Right, MoveRight}}) {
        next = key == moving ? moveCursor(action, {}) : next;
    }
    if (next.isValid()) {
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
    }
    tabbedFrom_ = key == Qt::Key_Tab && next.row() == current.row() ? from : -1;
}

} // namespace oddscope::ui
