#include "ui/panels/canvas/node_text.h"

#include <QApplication>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// In a narrower box, the start of a title says more than both its ends.
constexpr double leastWidthForBothEnds = 44;

} // namespace

QStringList brokenInTwo(const QString& title) {
    QTextBoundaryFinder lineBreaks(QTextBoundaryFinder::Line, title);
    const auto startsPart = [&](qsizetype at) {
        lineBreaks.setPosition(at);
        return lineBreaks.isAtBoundary() || title[at - 1] == '_' || (title[at - 1].isLower() && title[at].isUpper());
    };
    const qsizetype middle = (title.size() + 1) / 2;
    for (qsizetype distance = 0; distance < middle; ++distance) {
        for (const qsizetype at : {middle + distance, middle - distance}) {
            if (at < title.size() && startsPart(at)) {
                return {title.left(at).trimmed(), title.mid(at)};
            }
        }
    }
    return {title};
}

QFont nodeFont(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferVerticalHinting); // so that widths hold at any zoom
    return font;
}

void paintElided(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                 Qt::TextElideMode cut) {
    const QString shown = QFontMetricsF(painter.font()).elidedText(text, cut, box.width());
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
}

double leastTitleWidth(const QString& title) {
    const QFontMetricsF metrics(nodeFont(leastNodePixels));
    double width = 0;
    for (const QString& line : title.contains(' ') ? brokenInTwo(title) : QStringList{title}) {
        width = std::max(width, metrics.horizontalAdvance(line));
    }
    return width;
}

void paintFitted(QPainter& painter, const QRectF& box, const QString& title, const QString& caption) {
    const QFont largest = painter.font();
    const int room = static_cast<int>(box.height() / (leastNodePixels + 1));
    // Where there are only two lines, all of the title counts for more than the caption.
    const bool needsTwo =
        QFontMetricsF(nodeFont(leastNodePixels, largest.bold())).horizontalAdvance(title) > box.width() &&
        brokenInTwo(title).size() == 2;
    const int captionLines = caption.isEmpty() || room < (needsTwo ? 3 : 2) ? 0 : 1;
    const auto pixelsFor = [&](const QStringList& lines) {
        double pixels =
            std::min<double>(largest.pixelSize(), box.height() / static_cast<double>(lines.size() + captionLines) - 1);
        for (const QString& line : lines) {
            const double width = std::max(1.0, QFontMetricsF(largest).horizontalAdvance(line));
            pixels = std::min(pixels, largest.pixelSize() * box.width() / width);
        }
        return static_cast<int>(pixels);
    };
    QStringList lines{title};
    if (room >= 2 + captionLines) {
        // A name without blanks is taken apart only as a last resort.
        const QStringList broken = brokenInTwo(title);
        const int least = title.contains(' ') ? std::max(leastNodePixels, pixelsFor(broken)) : leastNodePixels;
        lines = pixelsFor(lines) < least ? broken : lines;
    }
    const int pixels = std::max(leastNodePixels, pixelsFor(lines));
    const double lineCount = static_cast<double>(lines.size() + captionLines);
    const double step = std::min(pixels * 1.25, box.height() / lineCount);
    QRectF row(box.left(), box.center().y() - step * lineCount / 2, box.width(), step);
    painter.setFont(nodeFont(pixels, largest.bold()));
    for (const QString& line : lines) {
        paintElided(painter, row, Qt::AlignHCenter, line,
                    box.width() < leastWidthForBothEnds ? Qt::ElideRight : Qt::ElideMiddle);
        row.translate(0, step);
    }
    if (captionLines > 0) {
        int size = std::max(leastNodePixels, pixels - 1);
        while (size > leastNodePixels && QFontMetricsF(nodeFont(size, true)).horizontalAdvance(caption) > box.width()) {
            --size;
        }
        painter.setFont(nodeFont(size, true));
        paintElided(painter, row, Qt::AlignHCenter, caption);
    }
}

} // namespace oddscope::ui
