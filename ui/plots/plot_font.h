#pragma once

#include <QApplication>
#include <QFont>

namespace oddscope::ui {

/// For the numbers on axes, and for legends.
inline QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

} // namespace oddscope::ui
