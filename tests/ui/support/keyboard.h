#pragma once

#include <QByteArray>

class QWidget;

namespace oddscope::testing {

/// Makes `window` the active one, so that shortcuts work, and tabs into `widget`.
void focusOn(QWidget& window, QWidget& widget);

/// These send keys to whichever widget has the focus, and settle after each.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// With Tab for '\t' and Enter for '\n'.
void type(const QByteArray& text);

} // namespace oddscope::testing
