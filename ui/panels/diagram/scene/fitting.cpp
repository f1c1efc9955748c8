#include "ui/panels/diagram/scene/fitting.h"

#include "ui/panels/diagram/scene/staging.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

/// In pixels.
constexpr QMarginsF aroundPaths(12, 16, 12, 16);
/// Any smaller, the names of the rows could not be read.
constexpr double leastPitch = 9;
/// Any smaller, a node would be a speck.
constexpr double leastGlyphScale = 0.1;

bool isOnPath(Light light) {
    return light.present || light.second;
}

/// Whether this is a sink whose path ends higher up, at a copy that carries its name.
bool isNamedAbove(const Stage& stage, std::size_t index) {
    const std::vector<SceneItem>& items = stage.scene->items;
    for (std::size_t copy = 0; items[index].kind == SceneItem::Kind::Sink && copy < items.size(); ++copy) {
        if (items[copy].kind == SceneItem::Kind::SinkCopy && items[copy].node == items[index].node &&
            !items[copy].text.isEmpty() && isOnPath(stage.lighting.items[copy])) {
            return true;
        }
    }
    return false;
}

/// Of the root, and then of each other item and edge on a path, in pixels.
std::vector<QRectF> pathBoxes(const DrawingCamera& camera, const Stage& stage) {
    const auto& [scene, lighting] = stage;
    std::vector<QRectF> boxes;
    for (std::size_t index = 0; index < scene->items.size(); ++index) {
        if (index == 0 || (isOnPath(lighting.items[index]) && !isNamedAbove(stage, index))) {
            boxes.push_back(camera.box(scene->items[index].centre, scene->items[index].size));
        }
    }
    for (std::size_t index = 0; index < scene->edges.size(); ++index) {
        if (const SceneEdge& edge = scene->edges[index]; isOnPath(lighting.edges[index])) {
            boxes.push_back(camera.transform().mapRect(edge.curve.boundingRect()));
            if (!edge.label.isEmpty()) {
                boxes.push_back(camera.box(edge.labelCentre, edge.labelSize));
            }
        }
    }
    return boxes;
}

QRectF united(const std::vector<QRectF>& boxes) {
    QRectF all;
    for (const QRectF& box : boxes) {
        all |= box;
    }
    return all;
}

/// The least shift after which the shorter of the two spans lies within the longer.
double nestingShift(double low, double high, double roomLow, double roomHigh) {
    return std::clamp(0.0, std::min(roomLow - low, roomHigh - high), std::max(roomLow - low, roomHigh - high));
}

} // namespace

DrawingCamera fittingCamera(const DiagramScene& scene, QSizeF view, double least, double most) {
    const double flattest = scene.flattest;
    const double across = view.width() / scene.bounds.width();
    const double down = view.height() / scene.bounds.height();
    const double glyph = std::clamp(std::min(across, down / flattest), least, most);
    DrawingCamera camera{std::clamp(across, glyph, 2 * glyph),
                         std::clamp(down, flattest * glyph, (scene.labelled ? 1.9 : 1.6) * glyph), glyph};
    camera.offset = QPointF(view.width() / 2, 0) - camera.map({scene.items.front().centre.x(), scene.bounds.top()});
    camera.confine(scene.bounds, view);
    return camera;
}

bool showsPaths(const DrawingCamera& camera, const Stage& stage, QSizeF view) {
    return QRectF({}, view).contains(united(pathBoxes(camera, stage)));
}

DrawingCamera shrunkToPaths(DrawingCamera camera, const Stage& stage, QSizeF view) {
    const QRectF paths = united(pathBoxes(camera, stage));
    const QSizeF room = view.shrunkBy(aroundPaths);
    double across = std::min(1.0, room.width() / paths.width());
    double down = std::min(1.0, room.height() / paths.height());
    across = across * camera.glyphScale < leastGlyphScale ? 1 : across;
    down = down * camera.yScale * stage.scene->rowPitch < leastPitch ? 1 : down;

    const QPointF root = camera.map(stage.scene->items.front().centre);
    camera.xScale *= across;
    camera.yScale *= down;
    camera.glyphScale = std::min({camera.glyphScale, camera.xScale, camera.yScale / stage.scene->flattest});
    camera.offset += root - camera.map(stage.scene->items.front().centre);
    return camera;
}

DrawingCamera slidToPaths(DrawingCamera camera, const Stage& stage, QSizeF view) {
    const QRectF room = QRectF({}, view) - aroundPaths;
    std::vector<QRectF> boxes = pathBoxes(camera, stage);
    QRectF paths = united(boxes);
    const double down = nestingShift(paths.top(), paths.bottom(), room.top(), room.bottom());
    if (paths.width() > view.width()) {
        std::erase_if(boxes, [&](const QRectF& box) {
            return box.bottom() + down < room.top() || box.top() + down > room.bottom();
        });
        paths = boxes.empty() ? paths : united(boxes);
    }
    camera.offset += QPointF(nestingShift(paths.left(), paths.right(), room.left(), room.right()), down);
    return camera;
}

} // namespace oddscope::ui
