#include "ui/panels/classifier/class_box.h"

#include "ui/common/text.h"
#include "ui/common/variable_names.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFocusEvent>
#include <QLineEdit>

#include <algorithm>

namespace oddscope::ui {

ClassBox::ClassBox() {
    setAccessibleName(tr("Class variable"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
    setEditable(true);
    setInsertPolicy(NoInsert);
    lineEdit()->setAccessibleName(accessibleName());
    lineEdit()->setPlaceholderText(tr("Type a name…"));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->popup()->setAccessibleName(accessibleName());
    // Later, so that a choice in the completer's list comes first.
    connect(lineEdit(), &QLineEdit::returnPressed, this, &ClassBox::chooseTyped, Qt::QueuedConnection);
    connect(this, &QComboBox::activated, this, &ClassBox::showCurrent, Qt::QueuedConnection);
}

void ClassBox::showVariables(const QStringList& names, int current) {
    if (std::exchange(names_, names) != names) {
        clear();
        addItems(names);
        // The lists may be wider than the panel, or the names beside the labels would be cut off.
        const auto longest = std::ranges::max_element(names, {}, &QString::size);
        const int width = longest == names.end() ? 0 : fontMetrics().horizontalAdvance(*longest) + 40;
        for (QWidget* list : {view(), completer()->popup()}) {
            list->setMinimumWidth(std::min(width, 560));
        }
    }
    setCurrentIndex(current);
    showCurrent();
}

void ClassBox::focusInEvent(QFocusEvent* event) {
    QComboBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) { // after the click has placed the cursor
        QMetaObject::invokeMethod(lineEdit(), &QLineEdit::selectAll, Qt::QueuedConnection);
    }
}

void ClassBox::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        showCurrent();
    }
    QComboBox::focusOutEvent(event);
}

void ClassBox::chooseTyped() {
    const QString typed = currentText().trimmed();
    if (const int match = bestMatch(names_, typed); match >= 0 && match != currentIndex() && !typed.isEmpty()) {
        setCurrentIndex(match);
        emit activated(match);
    }
    showCurrent();
}

void ClassBox::showCurrent() {
    setEditText(itemText(currentIndex()));
    // Its start is in sight, and the next letter replaces it.
    const auto length = static_cast<int>(currentText().size());
    lineEdit()->setSelection(hasFocus() ? length : 0, hasFocus() ? -length : 0);
    setToolTip(plainToolTip(currentText()));
}

} // namespace oddscope::ui
