#include "ui/document/typing.h"

#include "ui/document/document.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace oddscope::ui {

bool commitTyping(const Document& document) {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(field) && !qobject_cast<QAbstractSpinBox*>(field)) {
        return true;
    }
    bool refused = false;
    const QObject listener;
    QObject::connect(&document, &Document::editRefused, &listener, [&refused] { refused = true; });
    const QPointer<QWidget> owner = field->parentWidget();
    field->clearFocus();
    // The editor of a cell goes away with the focus.
    if (QWidget* next = field && field->isVisible() ? field.data() : owner.data()) {
        next->setFocus();
    }
    return !refused;
}

} // namespace oddscope::ui
