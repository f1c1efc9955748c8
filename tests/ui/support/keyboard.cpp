#include "tests/ui/support/keyboard.h"

#include "tests/ui/support/harness.h"

#include <QApplication>
#include <QTest>

#include <stdexcept>

namespace oddscope::testing {

void focusOn(QWidget& window, QWidget& widget) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("The window did not become active.");
    }
    widget.clearFocus();
    widget.setFocus(Qt::TabFocusReason);
    settle();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

void type(const QByteArray& text) {
    for (const char letter : text) {
        if (letter == '\t' || letter == '\n') {
            press(letter == '\t' ? Qt::Key_Tab : Qt::Key_Return);
        } else {
            QTest::keyClick(QApplication::focusWidget(), letter);
            settle();
        }
    }
}

} // namespace oddscope::testing
