#include "ui/panels/canvas/node_painter.h"

#include "ui/common/block_color.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/canvas/node_description.h"
#include "ui/panels/canvas/node_text.h"

#include <QCoreApplication>
#include <QIcon>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int titlePixels = 13;
constexpr int statePixels = 12;

/// Narrower than this, in pixels, a node is a plain box.
constexpr double leastWidthForText = 28;
/// Narrower than this, it holds only the first few letters of its title.
constexpr double leastWidthForTitle = 48;
constexpr double fadedOpacity = 0.4;

QColor fillOf(const NetworkNode& node, const Theme& colors) {
    if (node.mark.shade) {
        return colors.heatColor(*node.mark.shade);
    }
    if (node.mark.group) {
        return blockColor(*node.mark.group, colors);
    }
    if (node.highlighted) {
        return colors.tint(colors.highlight, 0.45);
    }
    if (node.role == VariableRole::Class) {
        return colors.tint(colors.text, 0.85);
    }
    return node.role == VariableRole::Feature ? colors.tint(colors.accent, 0.2) : colors.surface;
}

QPainterPath outlineOf(const QRectF& box, VariableRole role) {
    const double radius = role == VariableRole::Class ? 0 : std::min(7.0, box.height() / 4);
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPen penOf(const NetworkNode& node, double width, const Theme& colors) {
    const bool strong = node.role == VariableRole::Class || node.highlighted || node.mark.emphasised;
    const QColor color = node.highlighted ? colors.highlight : strong ? colors.text : colors.line;
    const bool dashed = node.role == VariableRole::Hidden && width >= leastWidthForText;
    return {color, (strong ? 2.5 : 1) * colors.scale, dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
            Qt::MiterJoin};
}

void paintState(QPainter& painter, const NetworkNode& node, int state, const QString& name, const QRectF& row,
                const Theme& colors) {
    const bool observed = state == node.observed;
    const double probability = observed ? 1 : node.posterior.empty() ? 0 : node.posterior[state];
    painter.fillRect(row.adjusted(0, 1, -row.width() * (1 - probability), -1),
                     observed ? colors.accent : colors.tint(colors.line, 0.35));
    painter.setFont(nodeFont(statePixels, observed));
    painter.setPen(observed                      ? textColorOn(colors.accent)
                   : node.observed == unobserved ? colors.text
                                                 : colors.mutedText);
    QString value = observed ? QStringLiteral("✓") : QString();
    if (node.observed == unobserved && !node.posterior.empty()) {
        value = localPercent(probability);
    }
    const QRectF inside = row.adjusted(4, 0, -4, 0);
    paintElided(painter, inside, Qt::AlignRight, value);
    paintElided(painter, inside.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(value) - 4, 0), Qt::AlignLeft,
                name);
}

/// In the scene's units.
void paintWithBars(QPainter& painter, const NetworkScene& scene, int variable) {
    const NetworkNode& node = scene.nodes[variable];
    const Theme& colors = scene.look();
    const QPainterPath outline = outlineOf(node.box, node.role);
    const QRectF title(node.box.topLeft(), QSizeF(node.box.width(), titleHeight));
    painter.fillPath(outline, colors.surface);
    // Qt's SVG has no clipping, so the title's lower corners are painted over.
    const QRectF below(title.bottomLeft(), QSizeF(title.width(), stateHeight / 2));
    painter.fillPath(outlineOf(title | below, node.role), fillOf(node, colors));
    painter.fillRect(below.adjusted(0, 0, 0, 1), colors.surface);
    painter.strokePath(outline, penOf(node, nodeWidth, colors));
    painter.setFont(nodeFont(titlePixels, true));
    painter.setPen(textColorOn(fillOf(node, colors)));
    paintFitted(painter, title.adjusted(4, 1, -4, 0), node.title);

    const std::vector<std::string>& names = scene.network()[variable].states;
    int place = 0;
    for (const int state : scene.shownStates(variable)) {
        paintState(painter, node, state, toQt(names[state]), node.stateBox(place++), colors);
    }
    if (const int more = static_cast<int>(names.size()) - place; more > 0) {
        painter.setFont(nodeFont(statePixels));
        painter.setPen(colors.mutedText);
        paintElided(painter, node.stateBox(place), Qt::AlignHCenter,
                    QCoreApplication::translate("NetworkCanvas", "%n more state(s)", nullptr, more));
    }
}

void paintSummary(QPainter& painter, const QRectF& box, const NetworkNode& node, const Variable& variable,
                  const Theme& colors) {
    painter.setPen(penOf(node, box.width(), colors));
    painter.setBrush(fillOf(node, colors));
    if (box.width() < leastWidthForText) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawRect(box);
        return;
    }
    painter.drawPath(outlineOf(box, node.role));
    const int pixels =
        std::clamp(static_cast<int>(box.width() / 6), leastNodePixels, static_cast<int>(14 * colors.scale));
    painter.setFont(nodeFont(pixels, node.role == VariableRole::Class || node.highlighted));
    painter.setPen(textColorOn(fillOf(node, colors)));
    const QRectF inside = box.adjusted(2, 2, -2, -2);
    paintFitted(painter, inside, node.title, captionOf(node, variable, inside.width()));
}

void paintWarning(QPainter& painter, QPointF corner, const Theme& colors) {
    const QRectF box(corner - QPointF(8, 8), QSizeF(16, 16));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.error);
    painter.drawEllipse(box);
    painter.setPen(textColorOn(colors.error));
    painter.setFont(nodeFont(statePixels, true));
    painter.drawText(box, Qt::AlignCenter, QStringLiteral("!"));
}

} // namespace

void paintNode(QPainter& painter, const NetworkScene& scene, int variable, const QTransform& view) {
    const NetworkNode& node = scene.nodes[variable];
    const Theme& colors = scene.look();
    const QRectF box = view.mapRect(node.box);
    if (node.selected) {
        const double gap = std::clamp(5 * view.m11(), 3.0, 6.0);
        painter.setPen(QPen(colors.accent, 2 * colors.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawPath(outlineOf(box.adjusted(-gap, -gap, gap, gap), node.role));
    }
    painter.save();
    if (node.removed || (scene.highlighting && !node.highlighted && node.role != VariableRole::Class)) {
        painter.fillPath(outlineOf(box, node.role), colors.canvas);
        painter.setOpacity(fadedOpacity);
    }
    if (scene.withBars && view.m11() >= leastZoomForBars) {
        painter.setTransform(view, true);
        paintWithBars(painter, scene, variable);
    } else {
        paintSummary(painter, box, node, scene.network()[variable], colors);
    }
    painter.restore();
    if (node.unbalanced) {
        paintWarning(painter, box.topRight(), colors);
    }
}

void paintCallout(QPainter& painter, const NetworkNode& node, const QTransform& view, const QRectF& viewport,
                  QRegion& taken, const Theme& colors) {
    const QRectF box = view.mapRect(node.box);
    const double titleWidth = QFontMetricsF(nodeFont(leastNodePixels, true)).horizontalAdvance(node.title);
    if (box.width() >= std::clamp(titleWidth + 4, leastWidthForText, leastWidthForTitle) || !viewport.intersects(box)) {
        return;
    }
    painter.setFont(nodeFont(statePixels, node.role == VariableRole::Class));
    QRectF label(0, 0, std::min(painter.fontMetrics().horizontalAdvance(node.title) + 12, 220), stateHeight);
    label.moveCenter({box.center().x(), box.top() - stateHeight * 0.75});
    label.moveTo(std::max(1.0, std::min(label.left(), viewport.right() - label.width() - 1)),
                 std::max(1.0, label.top()));
    if (taken.intersects(label.toRect())) {
        return;
    }
    taken += label.toRect();
    painter.setPen(penOf(node, label.width(), colors));
    painter.setBrush(fillOf(node, colors));
    painter.drawPath(outlineOf(label, node.role));
    painter.setPen(textColorOn(fillOf(node, colors)));
    paintElided(painter, label.adjusted(4, 0, -4, 0), Qt::AlignHCenter, node.title);
}

QIcon roleIcon(VariableRole role) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    const NetworkNode sample{.role = role};
    painter.setPen(penOf(sample, nodeWidth, theme()));
    painter.setBrush(fillOf(sample, theme()));
    painter.drawPath(outlineOf({1.5, 3.5, 13, 9}, role));
    painter.end();
    return pixmap;
}

} // namespace oddscope::ui
