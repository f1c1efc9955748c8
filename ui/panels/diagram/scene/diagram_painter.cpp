#include "ui/panels/diagram/scene/diagram_painter.h"

#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/descriptions.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

using Kind = SceneItem::Kind;

constexpr double fadedOpacity = 0.35;
constexpr double leastScaleForText = 0.3;
constexpr std::size_t mostBoldEdges = 60;

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

/// Calls `paint(decision, start, share)` for each way in which the instances end.
template <typename Paint>
void forEachShare(const Outcomes& outcomes, Paint paint) {
    const Count total = outcomes.total();
    double start = 0;
    for (int decision = static_cast<int>(outcomes.decisions.size()) - 1; decision >= impossible; --decision) {
        const Count& count = decision == impossible ? outcomes.impossible : outcomes.decisions[decision];
        if (!count.isZero()) {
            const double share = count.shareOf(total);
            paint(decision, start, share);
            start += share;
        }
    }
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const QRectF& area, const DiagramScene& scene, const Lighting& lighting,
                 const DrawingCamera& camera, const Theme& theme)
        : painter_(painter), area_(area.adjusted(-30, -30, 30, 30)), scene_(scene), lighting_(lighting),
          camera_(camera), theme_(theme) {}

    void paint() {
        paintBeams();
        // Lit edges come last, so that no plain one crosses over them.
        for (const bool lit : {false, true}) {
            for (std::size_t index = 0; index < scene_.edges.size(); ++index) {
                if (lighting_.edges[index].any() == lit) {
                    paintEdge(scene_.edges[index], lighting_.edges[index]);
                }
            }
        }
        painter_.setFont(scene_.font);
        for (std::size_t index = 0; index < scene_.edges.size(); ++index) {
            const SceneEdge& edge = scene_.edges[index];
            if (!edge.label.isEmpty() && camera_.glyphScale >= leastScaleForText) {
                paintAt(edge.labelCentre, edge.labelSize, 1,
                        [&](const QRectF& box) { paintLabel(box, edge.label, lighting_.edges[index]); });
            }
        }
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const SceneItem& item = scene_.items[index];
            paintAt(item.centre, item.size, item.magnification, [&](const QRectF& box) { paintItem(box, index); });
        }
    }

private:
    bool isFaded(Light light) const { return lighting_.hasCone() && !light.any(); }

    QPen outline(Light light, const QColor& plain) const {
        return light.any() ? QPen(lightColor(light, theme_), 2.2) : QPen(plain, 1);
    }

    /// `paint` works in the scene's own units, about the origin.
    template <typename Paint>
    void paintAt(QPointF centre, QSizeF size, double magnification, Paint paint) {
        if (camera_.box(centre, size).intersects(area_)) {
            painter_.save();
            painter_.translate(camera_.map(centre));
            painter_.scale(camera_.glyphScale * magnification, camera_.glyphScale * magnification);
            size /= magnification;
            paint(QRectF(QPointF(-size.width(), -size.height()) / 2, size));
            painter_.restore();
        }
    }

    void paintText(const QRectF& box, const QString& text, const QColor& color) {
        if (camera_.glyphScale >= leastScaleForText) {
            painter_.setPen(color);
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
        }
    }

    /// A path that ends at a copy of its sink would look cut off, so a faint beam leads on to the sink itself.
    void paintBeams() {
        for (std::size_t index = 0; index < scene_.items.size(); ++index) {
            const SceneItem& item = scene_.items[index];
            const Light light = lighting_.items[index];
            if (item.kind == Kind::SinkCopy && item.text.isEmpty() && (light.present || light.second)) {
                const QPointF from = camera_.map(item.centre);
                const QPointF to = camera_.map(scene_.items[scene_.itemOf(item.node)].centre);
                const QPointF bend(0, (to.y() - from.y()) / 2);
                QPainterPath beam(from);
                beam.cubicTo(from + bend, to - bend, to);
                painter_.strokePath(beam, QPen(withAlpha(lightColor(light, theme_), 0.17), 6 * theme_.scale));
            }
        }
    }

    void paintEdge(const SceneEdge& edge, Light light) {
        if (camera_.transform().mapRect(edge.curve.boundingRect()).adjusted(-1, -1, 1, 1).intersects(area_)) {
            const bool quiet = !light.any() && scene_.edges.size() > mostBoldEdges;
            painter_.setOpacity(isFaded(light) ? fadedOpacity : quiet ? 0.7 : 1);
            // Qt strokes a line of up to one pixel several times faster, which counts where there are many.
            const double scale = std::clamp(std::sqrt(camera_.glyphScale), 0.6, quiet ? 1.0 : 3.0);
            paintStroke(painter_, edgePath(edge, camera_), light, edge.dashed, theme_, scale);
            painter_.setOpacity(1);
        }
    }

    void paintLabel(const QRectF& box, const QString& text, Light light) {
        QPen pen = outline(light, theme_.grid);
        pen.setWidthF(light.any() ? 1.4 : 0.8);
        painter_.setPen(pen);
        painter_.setBrush(theme_.canvas);
        painter_.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter_.setOpacity(isFaded(light) ? 2 * fadedOpacity : 1);
        painter_.scale(0.88, 0.88);
        paintText(box, text, theme_.text);
    }

    void paintItem(const QRectF& box, std::size_t index) {
        const SceneItem& item = scene_.items[index];
        const Light light = lighting_.items[index];
        const Outcomes& traffic = light.covered ? lighting_.coneTraffic[index] : item.traffic;
        const double radius = item.kind == Kind::Test ? box.height() / 2 : 4;
        if (isFaded(light)) { // edges run to the centre, and must not show through
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme_.canvas);
            painter_.drawRoundedRect(box, radius, radius);
            painter_.setOpacity(item.kind == Kind::Sink ? 2 * fadedOpacity : fadedOpacity);
        }
        if (item.kind == Kind::Test && scene_.textbook()) {
            paintNamedTest(box, item, light);
        } else if (item.kind == Kind::Test) {
            paintTest(box, traffic, light);
        } else if (item.kind == Kind::Fold) {
            paintFold(box, item.text, traffic, light);
        } else {
            paintSink(box, static_cast<int>(index), light);
        }
    }

    void paintNamedTest(const QRectF& box, const SceneItem& item, Light light) {
        painter_.setPen(outline(light, theme_.line));
        painter_.setBrush(lighting_.marks(scene_.rows[item.row].feature) ? theme_.tint(theme_.highlight, 0.3)
                                                                         : theme_.surface);
        painter_.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        paintText(box, item.text, theme_.text);
    }

    /// A pie of how the instances that pass here end.
    void paintTest(const QRectF& box, const Outcomes& traffic, Light light) {
        constexpr int fullTurn = 360 * 16;
        painter_.setPen(outline(light, theme_.line));
        painter_.setBrush(theme_.surface);
        painter_.drawEllipse(box);
        painter_.setPen(Qt::NoPen);
        const QRectF pie = box.adjusted(2.8, 2.8, -2.8, -2.8);
        forEachShare(traffic, [&](int decision, double start, double share) {
            painter_.setBrush(theme_.tint(theme_.classColor(decision), light.any() ? 1 : 0.7));
            painter_.drawPie(pie, qRound(fullTurn * (0.25 - start)), qRound(-fullTurn * share));
        });
    }

    void paintFold(const QRectF& box, const QString& text, const Outcomes& traffic, Light light) {
        painter_.setBrush(theme_.surface);
        painter_.setPen(QPen(theme_.grid, 1));
        painter_.drawRoundedRect(box.translated(2, 2), 4, 4);
        painter_.setPen(outline(light, theme_.line));
        painter_.drawRoundedRect(box, 4, 4);
        const QRectF bar(box.left() + 3, box.bottom() - 5.5, box.width() - 6, 3);
        forEachShare(traffic, [&](int decision, double start, double share) {
            painter_.fillRect(
                QRectF(bar.right() - (start + share) * bar.width(), bar.top(), share * bar.width(), bar.height()),
                theme_.classColor(decision));
        });
        painter_.scale(0.92, 0.92);
        paintText(box.translated(0, -2.5), text, theme_.text);
    }

    void paintSink(const QRectF& box, int index, Light light) {
        const SceneItem& item = scene_.items[index];
        const int decision = scene_.diagram().decision(item.node);
        const QColor color = theme_.classColor(decision);
        const bool original = item.kind == Kind::Sink;
        painter_.setPen(outline(light, original ? color : theme_.tint(color, 0.55)));
        painter_.setBrush(theme_.tint(color, original ? 0.22 : 0.14));
        painter_.drawRoundedRect(box, original ? 6 : 3.5, original ? 6 : 3.5);

        QRectF marker(0, 0, original ? 11 : 8, original ? 11 : 8);
        marker.moveCenter({item.text.isEmpty() ? 0 : box.left() + (original ? 14 : 10), 0});
        paintClassMarker(painter_, marker, decision, color);
        if (!original) {
            paintText(box.adjusted(13, 0, 0, 0), item.text, theme_.text);
            return;
        }
        QFont bold = scene_.font;
        bold.setBold(true);
        const double room = box.width() - 30;
        const double squeeze = std::min(1.0, room / std::max(QFontMetricsF(bold).horizontalAdvance(item.text), 1.0));
        painter_.save();
        painter_.setFont(bold);
        painter_.translate(7, 0);
        painter_.scale(squeeze, squeeze);
        paintText(box, item.text, theme_.text);
        painter_.restore();
        painter_.scale(0.85, 0.85);
        paintText(box.translated(0, box.height()), sinkCount(scene_, lighting_, index), theme_.mutedText);
    }

    QPainter& painter_;
    QRectF area_;
    const DiagramScene& scene_;
    const Lighting& lighting_;
    const DrawingCamera& camera_;
    const Theme& theme_;
};

} // namespace

QColor lightColor(Light light, const Theme& theme) {
    return light.present ? theme.accent : light.second ? theme.second : theme.highlight;
}

QPainterPath edgePath(const SceneEdge& edge, const DrawingCamera& camera) {
    const QPolygonF points = camera.transform().map(edge.curve);
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 2 < points.size(); index += 3) {
        path.cubicTo(points[index], points[index + 1], points[index + 2]);
    }
    return path;
}

void paintStroke(QPainter& painter, const QPainterPath& path, Light light, bool dashed, const Theme& theme,
                 double scale) {
    scale *= theme.scale;
    const auto stroke = [&](const QPainterPath& line, const QColor& color, double width, bool withDashes) {
        QPen pen(color, width * scale, Qt::SolidLine, Qt::FlatCap);
        if (withDashes) {
            pen.setDashPattern({4.5 / width, 3 / width});
        }
        painter.strokePath(line, pen);
    };
    if (light.covered) {
        stroke(path, withAlpha(theme.highlight, 0.3), light.present ? 9 : 6, false);
    }
    // Two paths that share an edge run side by side.
    const double apart = light.present && light.second ? 2.2 * scale : 0;
    if (light.second) {
        stroke(path.translated(apart, 0), theme.second, 2.6, dashed);
    }
    if (light.present) {
        stroke(path.translated(-apart, 0), theme.accent, 3, dashed);
    }
    if (!light.present && !light.second) {
        stroke(path, light.covered ? theme.highlight : theme.line, light.covered ? 1.6 : 1, dashed);
    }
}

void paintRowBands(QPainter& painter, const QRectF& area, const DiagramScene& scene, const DrawingCamera& camera,
                   const Theme& theme) {
    const double pitch = scene.rowPitch * camera.yScale;
    const QColor band = theme.dark ? theme.canvas.lighter(122) : theme.canvas.darker(103);
    for (std::size_t row = 0; row < scene.rows.size(); row += 2) {
        const double top = camera.map({0, scene.rows[row].y}).y() - pitch / 2;
        painter.fillRect(QRectF(area.left(), top, area.width(), pitch) & area, band);
    }
    for (std::size_t row = 1; row < scene.rows.size(); ++row) {
        if (scene.rows[row].block != scene.rows[row - 1].block) {
            const double top = camera.map({0, scene.rows[row].y}).y() - pitch / 2;
            painter.fillRect(QRectF(area.left(), top - 1, area.width(), 2) & area, theme.tint(theme.line, 0.45));
        }
    }
}

void paintDiagram(QPainter& painter, const QRectF& area, const DiagramScene& scene, const Lighting& lighting,
                  const DrawingCamera& camera, const Theme& theme) {
    painter.save();
    if (!scene.textbook()) {
        paintRowBands(painter, area, scene, camera, theme);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    ScenePainter(painter, area, scene, lighting, camera, theme).paint();
    painter.restore();
}

} // namespace oddscope::ui
