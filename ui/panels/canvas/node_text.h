#pragma once

#include <QFont>
#include <QStringList>

class QPainter;
class QRectF;

namespace oddscope::ui {

/// No text on the canvas is smaller than this.
inline constexpr int leastNodePixels = 9;

QFont nodeFont(int pixels, bool bold = false);

/// One line in the painter's font, cut short if need be.
void paintElided(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                 Qt::TextElideMode cut = Qt::ElideRight);

/// Two lines, parted between words or between the parts of a name such as “LungCancer”, as near the middle as can be.
/// A single word stays on one line.
QStringList brokenInTwo(const QString& title);

/// The width in which paintFitted() shows all of a title with no word broken, given the height for two lines.
double leastTitleWidth(const QString& title);

/// Centres a title in `box`, with the `caption` below it where there is room. The painter's font is the largest to
/// use: a long title shrinks, and breaks in two, before it is cut short.
void paintFitted(QPainter& painter, const QRectF& box, const QString& title, const QString& caption = {});

} // namespace oddscope::ui
