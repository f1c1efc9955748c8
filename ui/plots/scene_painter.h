#pragma once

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
    explicit ScenePainter(Scene3d scene = {});

    const Scene3d& scene() const { return scene_; }
    void paint(QPainter& painter, const Projection& projection) const;

private:
    struct Look {
        QBrush fill;
        QPen stroke;
        int marker = -1;
    };

    int addLook(Look look);
    void addPolygon(std::vector<Piece>& pieces, std::vector<Point3> corners, int look, bool large = false) const;
    void addSurface(std::vector<Piece>& pieces, const Surface3d& surface);
    void addLine(std::vector<Piece>& pieces, const Line3d& line);
    void paintPieces(QPainter& painter, const Projection& projection, const DepthTree& tree) const;

    Scene3d scene_;
    std::vector<Look> looks_;
    DepthTree inDepth_;
    DepthTree onTop_;
};

void paintMarker(QPainter& painter, const QPointF& centre, const Marker3d& marker);
QPen penOf(const Line3d& line);

} // namespace oddscope::ui
