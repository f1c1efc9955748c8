#include "ui/sensitivity/decision_surface.h"

#include "core/sensitivity/entry.h"
#include "ui/common/theme.h"
#include "ui/sensitivity/variation_view.h"

#include <algorithm>
#include <set>

namespace oddscope::ui {
namespace {

/// The corners of the part of a triangle where `margins` is not negative: none, three or four.
std::vector<Point3> partWithin(const Surface3d& grid, const std::array<int, 3>& triangle,
                               std::span<const double> margins) {
    std::vector<Point3> corners;
    for (int from = triangle.back(); const int to : triangle) {
        if ((margins[from] < 0) != (margins[to] < 0)) {
            corners.push_back(zeroBetween(grid.points[from], margins[from], grid.points[to], margins[to]));
        }
        if (margins[to] >= 0) {
            corners.push_back(grid.points[to]);
        }
        from = to;
    }
    return corners;
}

/// Three or four corners as a surface of one cell.
Surface3d patchOf(const std::vector<Point3>& corners, const QColor& color) {
    return {.color = color, .columns = 2, .points = {corners[0], corners[1], corners.back(), corners[2]}};
}

} // namespace

DecisionSurface::DecisionSurface(const Sweep& sweep)
    : sweep_(sweep), grid_{.columns = static_cast<int>(sweep.xs.size())} {
    const Study& study = *sweep.study;
    scene_.axes = {Axis3d{"x = " + study.nameOf(sweep.entries[0]), "<i>x</i>"},
                   Axis3d{"y = " + study.nameOf(sweep.entries[1]), "<i>y</i>"},
                   Axis3d{tr("Posterior of %1").arg(study.targetName()), tr("Posterior").toHtmlEscaped()}};
    std::set<int> decisions;
    for (const double y : sweep.ys) {
        for (const double x : sweep.xs) {
            const std::optional<Response>& response = sweep.responses[grid_.points.size()];
            grid_.points.push_back({x, y, response ? response->target : qQNaN()});
            decisions.insert(response ? response->classification.decision : impossible);
        }
    }
    decisions.erase(impossible);
    for (const int decision : decisions) {
        // Every border of the last region is also a border of an earlier one.
        addRegion(decision, decision != *decisions.rbegin());
    }
    addMesh();
    scene_.markers.push_back({.name = tr("Present values"),
                              .color = theme().text,
                              .at = {valueOf(study.network(), sweep.entries[0]),
                                     valueOf(study.network(), sweep.entries[1]), study.analysis.posterior},
                              .shape = MarkerShape::Diamond,
                              .radius = 5,
                              .selected = true});
}

void DecisionSurface::addRegion(int decision, bool withBorder) {
    std::vector<double> margins;
    for (const std::optional<Response>& response : sweep_.responses) {
        // At a tie the rule, and not the rounding of a margin, says whose point it is.
        const double size = response ? std::max(std::abs(response->margins[decision]), 1e-300) : qQNaN();
        margins.push_back(response && response->classification.decision == decision ? size : -size);
    }
    QColor color = theme().classColor(decision);
    color.setAlphaF(0.8F);
    for (const auto& cell : grid_.cells()) {
        if (std::ranges::any_of(cell, [&](int corner) { return !sweep_.responses[corner]; })) {
            continue;
        }
        for (const std::array<int, 3>& triangle :
             {std::array{cell[0], cell[1], cell[2]}, {cell[0], cell[2], cell[3]}}) {
            if (const std::vector<Point3> part = partWithin(grid_, triangle, margins); !part.empty()) {
                scene_.surfaces.push_back(patchOf(part, color));
            }
        }
    }
    // A facet without corners only adds its colour to the legend.
    scene_.facets.push_back({tr("Decides %1").arg(sweep_.study->decisionNames[decision]), color});
    if (withBorder) {
        scene_.lines.push_back(
            {tr("Decision boundary"), theme().text, zeroLine(grid_, margins), 2.5, Qt::SolidLine, true});
    }
}

void DecisionSurface::addMesh() {
    Line3d mesh{.color = theme().text, .width = 1 / theme().scale};
    mesh.color.setAlpha(60);
    for (const auto& cell : grid_.cells()) {
        for (const int neighbour : {cell[1], cell[3]}) {
            if (sweep_.responses[cell[0]] && sweep_.responses[neighbour]) {
                mesh.segments.push_back({grid_.points[cell[0]], grid_.points[neighbour]});
            }
        }
    }
    scene_.lines.push_back(std::move(mesh));
}

PlotNumbers DecisionSurface::numbers() const {
    PlotNumbers numbers{{scene_.axes[0].title, scene_.axes[1].title, scene_.axes[2].title, tr("Decision")}};
    for (const Point3& point : grid_.points) {
        const std::optional<Response>& response = sweep_.responses[numbers.rows.size()];
        numbers.rows.append({point.x, point.y, point.z,
                             response ? sweep_.study->decisionNames[response->classification.decision] : QString()});
    }
    return numbers;
}

} // namespace oddscope::ui
