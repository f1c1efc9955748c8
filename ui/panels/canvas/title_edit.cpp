#include "ui/panels/canvas/title_edit.h"

#include "ui/common/widgets.h"

#include <QKeyEvent>

namespace oddscope::ui {

TitleEdit::TitleEdit(QWidget* canvas) : QLineEdit(canvas) {
    identify(this, "titleEdit", tr("Name of the variable"));
    setAlignment(Qt::AlignCenter);
    hide();
    connect(this, &QLineEdit::returnPressed, this, &TitleEdit::finish);
}

void TitleEdit::open(const QString& title, QPoint centre, std::function<void(const QString&)> keep) {
    keep_ = std::move(keep);
    setText(title);
    selectAll();
    QRect box(0, 0, fontMetrics().averageCharWidth() * 22, sizeHint().height());
    box.moveCenter(centre);
    setGeometry(box);
    show();
    setFocus();
}

void TitleEdit::finish() {
    const auto keep = keep_;
    abandon();
    if (keep) {
        keep(text().trimmed());
    }
}

void TitleEdit::abandon() {
    keep_ = nullptr;
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
}

void TitleEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        finish();
    }
}

void TitleEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        abandon();
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->accept(); // the canvas must not act on keys that were meant for the text
}

} // namespace oddscope::ui
