#pragma once

#include "ui/plots/plot_numbers.h"
#include "ui/plots/scene3d.h"

#include <QCoreApplication>

namespace oddscope::ui {

struct ResponseGrid;
struct Theme;

/// The target's posterior over two entries, coloured by the decision and cut along the decision boundary.
class DecisionSurface {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::DecisionSurface)

public:
    DecisionSurface(const ResponseGrid& responses, const Theme& look);

    const Scene3d& scene() const { return scene_; }
    PlotNumbers numbers() const;

private:
    QColor regionColor(int decision) const;
    void addRegions();
    void addTriangle(const std::array<int, 3>& corners, Line3d& boundary);
    void addMesh();

    const ResponseGrid& responses_;
    const Theme& look_;
    Surface3d grid_;
    Scene3d scene_;
};

} // namespace oddscope::ui
