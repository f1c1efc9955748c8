#include "ui/panels/diagram/scene/captions.h"

#include "ui/common/block_color.h"
#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/diagram_painter.h"
#include "ui/plots/plot_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <span>

namespace oddscope::ui {
namespace {

constexpr double margin = 10;
constexpr double sampleWidth = 20;
constexpr double sampleRoom = sampleWidth + 5;
constexpr double smallType = 0.88;

QFont resized(QFont font, double factor, bool bold = false) {
    font.setPixelSize(std::max(qRound(QFontInfo(font).pixelSize() * factor), 1));
    font.setBold(bold);
    return font;
}

/// Returns where the text ends.
double paintLine(QPainter& painter, QPointF leftCentre, double room, const QString& text, const QColor& color) {
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideMiddle, room);
    painter.setPen(color);
    painter.drawText(leftCentre + QPointF(0, metrics.capHeight() / 2), shown);
    return leftCentre.x() + metrics.horizontalAdvance(shown);
}

void paintSample(QPainter& painter, QPointF leftCentre, Light light, bool dashed, const Theme& theme, double scale) {
    QPainterPath line(leftCentre);
    line.lineTo(leftCentre + QPointF(sampleWidth, 0));
    paintStroke(painter, line, light, dashed, theme, scale);
}

/// Two states are a key to the dashed and the solid edge. More have labels on the edges, and only the present one here.
void paintStates(QPainter& painter, QPointF start, double room, const SceneRow& row, int present, const Theme& theme) {
    if (!row.dashedState) {
        if (present != unobserved) {
            paintLine(painter, start, room, row.states[present], theme.accent);
        }
        return;
    }
    const double textRoom = room - 2 * sampleRoom - margin;
    const int dashed = *row.dashedState;
    const QFontMetricsF metrics(painter.font());
    const double secondWidth = metrics.horizontalAdvance(row.states[1 - dashed]) + 1;
    const double right = start.x() + room;
    // One state that can be read tells both edges apart, and two stumps tell nothing.
    if (textRoom < std::min(metrics.horizontalAdvance(row.states[dashed]) + secondWidth, 8 * metrics.height())) {
        const int state = present == unobserved ? 1 - dashed : present;
        paintSample(painter, start, {.present = state == present}, state == dashed, theme, 0.8);
        paintLine(painter, start + QPointF(sampleRoom, 0), room - sampleRoom, row.states[state],
                  state == present ? theme.accent : theme.mutedText);
        return;
    }
    for (const int state : {dashed, 1 - dashed}) {
        paintSample(painter, start, {.present = state == present}, state == dashed, theme, 0.8);
        start.rx() += sampleRoom;
        const double stateRoom = state == dashed ? std::max(textRoom / 2, textRoom - secondWidth) : right - start.x();
        const QColor color = state == present ? theme.accent : theme.mutedText;
        start.rx() = paintLine(painter, start, stateRoom, row.states[state], color) + margin;
    }
}

void paintHighlightMark(QPainter& painter, const QRectF& band, const Theme& theme) {
    painter.fillRect(band, theme.tint(theme.highlight, 0.16));
    painter.fillRect(QRectF(band.topLeft(), QSizeF(4, band.height())), theme.highlight);
}

double blockTabWidth(const DiagramScene& scene, const QFont& font) {
    return scene.inBlocks() ? 1.4 * QFontMetricsF(font).height() : 0;
}

/// A numbered tab beside the rows of each block.
void paintBlockTabs(QPainter& painter, const QRectF& strip, const DiagramScene& scene, const DrawingCamera& camera,
                    const Theme& theme) {
    const double pitch = scene.rowPitch * camera.yScale;
    for (auto first = scene.rows.begin(); first != scene.rows.end() && first->block;) {
        const int block = *first->block;
        const auto end = std::find_if(first, scene.rows.end(), [&](const SceneRow& row) { return row.block != block; });
        const QRectF tab = strip & QRectF(strip.left(), camera.map({0, first->y}).y() - pitch / 2 + 1, strip.width(),
                                          static_cast<double>(end - first) * pitch - 2);
        painter.fillRect(tab, blockColor(block, theme));
        painter.setPen(theme.text);
        painter.drawText(tab, Qt::AlignCenter, QLocale().toString(block + 1));
        first = end;
    }
}

using LegendLine = std::span<const LegendEntry>;

double widthOfEntries(LegendLine entries, const QFont& font) {
    double width = 0;
    for (const LegendEntry& entry : entries) {
        width += sampleRoom + QFontMetricsF(font).horizontalAdvance(entry.text) + 2 * margin;
    }
    return width;
}

void paintLegendLine(QPainter& painter, const QRectF& area, LegendLine entries, const Theme& theme) {
    QPointF start(area.left() + margin, area.center().y());
    for (const LegendEntry& entry : entries) {
        if (entry.light.any()) {
            paintSample(painter, start, entry.light, false, theme, 1);
            start.rx() += sampleRoom;
        }
        const QColor color = entry.light.any() ? theme.text : theme.mutedText;
        start.rx() = paintLine(painter, start, area.right() - start.x(), entry.text, color) + 2 * margin;
    }
}

} // namespace

double rowLabelWidth(const DiagramScene& scene, const QFont& font) {
    if (scene.textbook()) {
        return 0;
    }
    const QFontMetricsF names(resized(font, 1, true));
    const QFontMetricsF states(resized(font, smallType));
    double width = names.horizontalAdvance(scene.className);
    for (const SceneRow& row : scene.rows) {
        width = std::max(width, names.horizontalAdvance(row.name));
        if (row.states.size() == 2) {
            width = std::max(width, states.horizontalAdvance(row.states.join(QString())) + 2 * sampleRoom + margin);
        }
    }
    return blockTabWidth(scene, font) + width + 2 * margin + 4;
}

void paintRowLabels(QPainter& painter, const QRectF& area, const DiagramScene& scene, const Lighting& lighting,
                    const DrawingCamera& camera, const Theme& theme) {
    painter.save();
    paintRowBands(painter, area, scene, camera, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = painter.font();
    const double line = QFontMetricsF(font).height();
    const double pitch = scene.rowPitch * camera.yScale;
    const double size = std::min(1.0, pitch / line);
    const bool withStates = pitch >= 2.1 * line;
    const double tab = blockTabWidth(scene, font);
    const double left = area.left() + tab + margin;
    const double room = area.width() - tab - 2 * margin;

    painter.setFont(resized(font, size));
    paintBlockTabs(painter, {area.topLeft(), QSizeF(tab, area.height())}, scene, camera, theme);
    for (const SceneRow& row : scene.rows) {
        const double y = camera.map({0, row.y}).y();
        const bool marked = lighting.marks(row.feature);
        if (marked) {
            paintHighlightMark(painter, {area.left() + tab, y - pitch / 2, area.width() - tab, pitch}, theme);
        }
        const int present = lighting.instance.empty() ? unobserved : lighting.instance[row.feature];
        const bool twoLines = withStates && (row.states.size() == 2 || present != unobserved);
        const bool tight = QFontMetricsF(resized(font, size, marked)).horizontalAdvance(row.name) > room;
        painter.setFont(resized(font, tight ? std::min(size, smallType) : size, marked && !tight));
        const QStringList name = pitch >= 3.1 * line
                                     ? wrappedLines(row.name.simplified(), painter.font(), static_cast<int>(room), 2)
                                     : QStringList(row.name);
        double lineY = y - line * static_cast<double>(name.size() - (twoLines ? 0 : 1)) / 2;
        for (const QString& part : name) {
            paintLine(painter, {left, std::exchange(lineY, lineY + line)}, room, part, theme.text);
        }
        if (twoLines) {
            painter.setFont(resized(font, smallType));
            paintStates(painter, {left, lineY}, room, row, present, theme);
        }
    }

    const double sinkY = camera.map({0, scene.sinkY}).y();
    painter.setFont(resized(font, size, true));
    paintLine(painter, {left, sinkY}, room, scene.className, theme.text);
    if (const int untested = static_cast<int>(scene.untested.size()); untested > 0) {
        painter.setFont(resized(font, size * smallType));
        paintLine(painter, {left, sinkY + line * size}, room,
                  QCoreApplication::translate("Diagram", "%n feature(s) unused", nullptr, untested), theme.mutedText);
    }
    painter.restore();
}

double legendHeight(const QFont& font) {
    return 2 * QFontMetricsF(resized(font, smallType)).height() + 2;
}

double legendWidth(const Lighting& lighting, const QFont& font) {
    return widthOfEntries(lighting.legend, font);
}

void paintPathLegend(QPainter& painter, const QRectF& area, const Lighting& lighting, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    LegendLine entries = lighting.legend;
    const auto fits = [&](LegendLine line) { return widthOfEntries(line, painter.font()) <= area.width(); };
    if (!fits(entries)) {
        painter.setFont(resized(painter.font(), smallType));
    }
    if (fits(entries) || entries.size() < 2) {
        paintLegendLine(painter, area, entries, theme);
    } else {
        // Where three do not fit two lines, that of the present path says the least.
        if (entries.size() > 2 && !fits(entries.first(2)) && !fits(entries.last(2))) {
            entries = entries.last(2);
        }
        const std::size_t above = fits(entries.first(entries.size() - 1)) ? entries.size() - 1 : 1;
        const QRectF half(area.left(), area.top() + 1, area.width(), area.height() / 2 - 1);
        paintLegendLine(painter, half, entries.first(above), theme);
        paintLegendLine(painter, half.translated(0, half.height()), entries.subspan(above), theme);
    }
    painter.restore();
}

} // namespace oddscope::ui
