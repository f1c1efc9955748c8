#pragma once

#include "ui/panels/space/space_state.h"
#include "ui/plots/scene3d.h"

#include <QCoreApplication>

namespace oddscope::ui {

struct Theme;

/// The value over two of the terms, with the third fixed.
struct ValueSlice {
    int fixedAxis = 0;

    /// The other two axes, in order.
    std::array<int, 2> freeAxes() const { return {fixedAxis == 0 ? 1 : 0, fixedAxis == 2 ? 1 : 2}; }
    /// `terms` with the free ones replaced.
    ClosedTerms at(ClosedTerms terms, double first, double second) const;
};

/// The colours of the level surface, the feasible boundary and the high region, wherever they show.
QColor levelColor(const Theme& look);
QColor boundaryColor(const Theme& look);
QColor highColor(const Theme& look);

/// Builds the 3D scenes of the paper's space.
class SpaceScene {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::SpaceScene)

public:
    /// Both must outlive it.
    SpaceScene(const SpaceSettings& settings, const Theme& look) : settings_(settings), look_(look) {}

    /// Half of Figure 1 for one case, with the entries of that case. A marker's id is its index among all entries.
    Scene3d figure(ClosedCase form) const;
    /// The same for the chosen case, with the point and the slice through it.
    Scene3d withPoint() const;
    /// The value as a height over x0 and p or q.
    Scene3d valueSurface(ValueSlice slice) const;

private:
    void addRegions(Scene3d& scene, ClosedCase form) const;
    void addEntries(Scene3d& scene, ClosedCase form) const;
    void addPoint(Scene3d& scene, const Point3& at) const;

    const SpaceSettings& settings_;
    const Theme& look_;
};

} // namespace oddscope::ui
