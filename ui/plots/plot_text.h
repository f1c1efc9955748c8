#pragma once

#include <QFont>
#include <QStringList>

namespace oddscope::ui {

/// For the numbers on axes, and for legends.
QFont smallFont();

/// `text` broken into lines of at most `width` pixels. If it needs more than `mostLines`, the last one is cut short.
QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines);

} // namespace oddscope::ui
