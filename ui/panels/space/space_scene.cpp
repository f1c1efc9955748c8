#include "ui/panels/space/space_scene.h"

#include "core/sensitivity/space.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/space/space_words.h"

#include <algorithm>
#include <numbers>

namespace oddscope::ui {
namespace {

constexpr int regionSteps = 40;
constexpr int valueSteps = 30;

Point3 toPoint(const ClosedTerms& terms) {
    return {terms.x0, terms.p, terms.q};
}

std::vector<Point3> toPoints(const std::vector<ClosedTerms>& terms) {
    std::vector<Point3> points(terms.size());
    std::ranges::transform(terms, points.begin(), toPoint);
    return points;
}

Surface3d toSurface(const QString& name, const QColor& color, const TermsGrid& grid, int meshStep = 0) {
    return {name, color, grid.columns, toPoints(grid.points), meshStep};
}

/// A parallelogram that can be seen through without tinting what lies behind it: its fill is a backdrop, and a lattice
/// shows where it passes in front of something.
void addSheet(Scene3d& scene, const QString& name, const QColor& color, const std::vector<Point3>& corners,
              const Theme& look, int cells = 10) {
    scene.facets.push_back({name, look.tint(color, 0.2), corners, true});
    Line3d lattice{{}, color, {}, 1 / look.scale};
    for (int line = 1; line < cells; ++line) {
        const double share = static_cast<double>(line) / cells;
        for (const int side : {1, 3}) {
            const Point3 start = corners[0] + (corners[side] - corners[0]) * share;
            lattice.segments.push_back({start, start + corners[4 - side] - corners[0]});
        }
    }
    scene.lines.push_back(std::move(lattice));
    scene.lines.push_back({{}, color, outline(corners), 1.8});
}

/// The feasible or the infeasible stretch of the posterior term that the slice leaves free.
std::pair<double, double> stretchOf(const SpaceSettings& settings, ValueSlice slice, bool feasible) {
    if (slice.fixedAxis == 1) {
        const double top = largestFeasibleQ(settings.form, settings.terms.p);
        return {feasible ? 0 : 1, top};
    }
    // The boundary is its own inverse, so this is the p at which the fixed q lies on it.
    const double edge = largestFeasibleQ(settings.form, settings.terms.q);
    return {feasible == settings.form.compatible ? 1 : 0, edge};
}

Surface3d valueSheet(const SpaceSettings& settings, ValueSlice slice, bool feasible) {
    const auto [from, to] = stretchOf(settings, slice, feasible);
    Surface3d sheet;
    sheet.columns = valueSteps + 1;
    sheet.meshStep = 3;
    const int rows = 3 * static_cast<int>(std::ceil(std::abs(to - from) * 8));
    for (int row = 0; rows > 0 && row <= rows; ++row) {
        const double posterior = from + (to - from) * row / rows;
        for (int column = 0; column <= valueSteps; ++column) {
            // Finer at the ends, where the value grows without bound and is not defined.
            const double x0 = std::clamp((1 - std::cos(std::numbers::pi * column / valueSteps)) / 2, 1e-4, 1 - 1e-4);
            sheet.points.push_back(
                {x0, posterior, *closedValue(settings.form, slice.at(settings.terms, x0, posterior))});
        }
    }
    return sheet;
}

} // namespace

ClosedTerms ValueSlice::at(ClosedTerms terms, double first, double second) const {
    terms.*termOfAxis[freeAxes()[0]] = first;
    terms.*termOfAxis[freeAxes()[1]] = second;
    return terms;
}

QColor levelColor(const Theme& look) {
    return look.seriesColor(1);
}

QColor boundaryColor(const Theme& look) {
    return look.seriesColor(2);
}

QColor highColor(const Theme& look) {
    return look.seriesColor(0);
}

void SpaceScene::addRegions(Scene3d& scene, ClosedCase form) const {
    const QString levelName = SpaceWords::levelName(settings_.level);
    const QString highName = tr("Feasible and above %1").arg(localNumber(settings_.level));
    const QColor level = look_.tint(levelColor(look_), 0.55);
    const QColor high = look_.tint(highColor(look_), 0.75);
    for (const HighRegion& region : highRegions(form, settings_.level, regionSteps)) {
        if (settings_.parts.surface) {
            scene.surfaces.push_back(toSurface(levelName, level, region.beyond, 5));
        }
        if (settings_.parts.region) {
            scene.surfaces.push_back(toSurface(highName, high, region.floor, 5));
            scene.surfaces.push_back(toSurface(highName, high, region.lid));
            scene.surfaces.push_back(toSurface(highName, high, region.farWall));
            scene.facets.push_back({highName, high, toPoints(region.wall)});
            scene.lines.push_back({{}, highColor(look_), polyline(toPoints(region.rim)), 2});
        } else if (settings_.parts.surface) {
            scene.surfaces.push_back(toSurface(levelName, level, region.floor, 5));
        }
    }
}

void SpaceScene::addEntries(Scene3d& scene, ClosedCase form) const {
    int aboveLevel = 0;
    QString selected;
    for (int index = 0; index < std::ssize(settings_.entries); ++index) {
        const auto& [closed, description] = settings_.entries[index];
        if (closed.form != form) {
            continue;
        }
        const bool high = isAboveLevel(form, closed.terms, settings_.level);
        scene.markers.push_back(
            {.name = high ? tr("Entry above %1").arg(localNumber(settings_.level)) : tr("Entry"),
             .color = high ? look_.highlight : look_.canvas,
             .at = toPoint(closed.terms),
             .shape = high ? MarkerShape::Triangle : MarkerShape::Circle,
             .radius = 4.5,
             .toolTip = description + u'\n' + SpaceWords::valueSentence(form, closed.terms, settings_.level),
             .id = index,
             .selected = index == settings_.selectedEntry});
        aboveLevel += high ? 1 : 0;
        if (scene.markers.back().selected) {
            selected = u' ' + tr("Selected: %1").arg(scene.markers.back().toolTip.simplified());
        }
    }
    if (!scene.markers.empty()) {
        scene.description +=
            u' ' + tr("Entries shown: %L1. Above the level: %L2.").arg(scene.markers.size()).arg(aboveLevel) + selected;
    }
}

void SpaceScene::addPoint(Scene3d& scene, const Point3& at) const {
    const bool feasible = !whyInfeasible(settings_.form, settings_.terms);
    const QColor color = feasible ? look_.accent : look_.error;
    const Point3 foot{at.x, at.y, 0};
    const std::vector<Segment3d> guides = {
        {at, foot}, {Point3{0, at.y, 0}, {1, at.y, 0}}, {Point3{at.x, 0, 0}, {at.x, 1, 0}}};
    scene.lines.push_back({{}, color, guides, 1.2, Qt::DashLine, true});
    scene.markers.push_back({.name = feasible ? tr("Point") : tr("Infeasible point"),
                             .color = color,
                             .at = at,
                             .shape = MarkerShape::Diamond,
                             .radius = 5,
                             .selected = true});
}

Scene3d SpaceScene::figure(ClosedCase form) const {
    Scene3d scene;
    for (int axis = 0; axis < 3; ++axis) {
        scene.axes[axis] = SpaceWords::termAxis(form.kind, axis);
    }
    scene.description =
        tr("%1: the region where %2 is above %3.")
            .arg(SpaceWords::caseName(form), SpaceWords::valueFormula(form), localNumber(settings_.level));
    addRegions(scene, form);
    if (settings_.parts.plane) {
        const auto corner = [&](double x0, double p) { return Point3{x0, p, largestFeasibleQ(form, p)}; };
        addSheet(scene, tr("Edge of the feasible: %1").arg(SpaceWords::boundaryFormula(form)), boundaryColor(look_),
                 {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, look_);
    }
    if (settings_.parts.entries) {
        addEntries(scene, form);
    }
    return scene;
}

Scene3d SpaceScene::withPoint() const {
    Scene3d scene = figure(settings_.form);
    if (settings_.parts.slice) {
        const auto corner = [&](double first, double second) {
            return toPoint(ValueSlice{settings_.sliceAxis}.at(settings_.terms, first, second));
        };
        addSheet(scene, tr("Slice"), look_.line, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, look_, 1);
    }
    addPoint(scene, toPoint(settings_.terms));
    scene.description += u' ' + SpaceWords::pointSentence(settings_);
    return scene;
}

Scene3d SpaceScene::valueSurface(ValueSlice slice) const {
    const double level = settings_.level;
    const int posteriorAxis = slice.freeAxes()[1];
    Scene3d scene;
    scene.axes = {SpaceWords::termAxis(settings_.form.kind, 0),
                  SpaceWords::termAxis(settings_.form.kind, posteriorAxis),
                  Axis3d{"|f′(x₀)|", "|<i>f</i> ′(<i>x</i><sub>0</sub>)|", 0, 4 * level}};
    scene.description = tr("The value as a height over x₀ and %1.").arg(SpaceWords::termSymbol(posteriorAxis)) + u' ' +
                        SpaceWords::pointSentence(settings_);

    Surface3d feasible = valueSheet(settings_, slice, true);
    feasible.name = tr("Feasible");
    feasible.color = look_.tint(look_.seriesColor(4), 0.6);
    Surface3d infeasible = valueSheet(settings_, slice, false);
    infeasible.name = tr("Not feasible");
    infeasible.color = look_.tint(look_.line, 0.15);
    scene.lines.push_back({{}, levelColor(look_), contour(feasible, level), 2.5});
    scene.surfaces = {std::move(feasible), std::move(infeasible)};
    addSheet(scene, SpaceWords::levelName(level), levelColor(look_),
             {{0, 0, level}, {1, 0, level}, {1, 1, level}, {0, 1, level}}, look_);
    if (const auto value = closedValue(settings_.form, settings_.terms)) {
        addPoint(scene, {settings_.terms.x0, settings_.terms.*termOfAxis[posteriorAxis], *value});
    }
    return scene;
}

} // namespace oddscope::ui
