#pragma once

#include "ui/common/theme.h"
#include "ui/plots/depth_tree.h"
#include "ui/plots/scene3d.h"

#include <QBrush>
#include <QPen>

class QPainter;

namespace oddscope::ui {

class Projection;

/// A scene cut into pieces that can be painted back to front from any side.
class ScenePainter {
public:
    ScenePainter(Scene3d scene, const Theme& look);

    const Scene3d& scene() const { return scene_; }
    void paint(QPainter& painter, const Projection& projection) const;

private:
    struct Style {
        QBrush fill;
        QPen stroke;
        int marker = -1;
    };

    int addStyle(Style style);
    void addPolygon(std::vector<Piece>& pieces, std::vector<Point3> corners, int style, bool large = false) const;
    void addSurface(std::vector<Piece>& pieces, const Surface3d& surface);
    void addLine(std::vector<Piece>& pieces, const Line3d& line);
    void paintPieces(QPainter& painter, const Projection& projection, const DepthTree& tree) const;

    Scene3d scene_;
    Theme look_;
    std::vector<Style> styles_;
    DepthTree behind_;
    DepthTree inDepth_;
    DepthTree onTop_;
};

void paintMarker(QPainter& painter, const QPointF& centre, const Marker3d& marker, const Theme& look);
QPen penOf(const Line3d& line);

} // namespace oddscope::ui
