#pragma once

#include "ui/plots/scene3d.h"
#include "ui/space/space_state.h"

#include <QCoreApplication>

namespace oddscope::ui {

/// The value over two of the terms, with the third fixed.
struct ValueSlice {
    int fixedAxis = 0;

    /// The other two axes, in order.
    std::array<int, 2> freeAxes() const { return {fixedAxis == 0 ? 1 : 0, fixedAxis == 2 ? 1 : 2}; }
    /// `terms` with the free ones replaced.
    ClosedTerms at(ClosedTerms terms, double first, double second) const;
};

/// Builds the 3D scenes of the paper's space.
class SpaceScene {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::SpaceScene)

public:
    /// Half of Figure 1 for one case, with the entries of that case. A marker's id is its index among all entries.
    static Scene3d figure(const SpaceSettings& settings, ClosedCase form);
    /// The same for the chosen case, with the point and the slice through it.
    static Scene3d withPoint(const SpaceSettings& settings);
    /// The value as a height over x0 and p or q.
    static Scene3d valueSurface(const SpaceSettings& settings, ValueSlice slice);

    /// The colours of the level surface, the feasible boundary and the high region, wherever they show.
    static QColor levelColor();
    static QColor boundaryColor();
    static QColor highColor();

private:
    static void addRegions(Scene3d& scene, const SpaceSettings& settings, ClosedCase form);
    static void addEntries(Scene3d& scene, const SpaceSettings& settings, ClosedCase form);
    static void addPoint(Scene3d& scene, const Point3& at, bool feasible);
};

} // namespace oddscope::ui
