#include "ui/panels/sensitivity/decision_surface.h"

#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/sensitivity/variation_view.h"

#include <algorithm>
#include <set>

namespace oddscope::ui {
namespace {

/// How far a decision is behind the one that wins. At a tie the rule, and not rounding, says whose point it is.
double lagOf(const Response& response, int decision) {
    return response.classification.decision == decision ? 0 : std::max(-response.margins[decision], 1e-300);
}

/// Keeps the part of a convex polygon where `dot(corner, leads)` is not negative, and returns the ends of the cut.
std::vector<Point3> cut(std::vector<Point3>& polygon, const Point3& leads) {
    std::vector<Point3> kept;
    std::vector<Point3> ends;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Point3& from = polygon[at];
        const Point3& to = polygon[(at + 1) % polygon.size()];
        if (dot(from, leads) >= 0) {
            kept.push_back(from);
        }
        if ((dot(from, leads) < 0) != (dot(to, leads) < 0)) {
            ends.push_back(kept.emplace_back(zeroBetween(from, dot(from, leads), to, dot(to, leads))));
        }
    }
    polygon = std::move(kept);
    return ends;
}

} // namespace

DecisionSurface::DecisionSurface(const ResponseGrid& responses, const Theme& look)
    : responses_(responses), look_(look), grid_{.columns = static_cast<int>(responses.xs.size())} {
    const Study& study = *responses.study;
    scene_.axes = {Axis3d{"x = " + study.nameOf(responses.entries[0]), "<i>x</i>"},
                   Axis3d{"y = " + study.nameOf(responses.entries[1]), "<i>y</i>"},
                   Axis3d{tr("Posterior of %1").arg(study.targetName()), tr("Posterior").toHtmlEscaped()}};
    std::set<int> decisions;
    for (const double y : responses.ys) {
        for (const double x : responses.xs) {
            const std::optional<Response>& response = responses.responses[grid_.points.size()];
            grid_.points.push_back({x, y, response ? response->target : qQNaN()});
            decisions.insert(response ? response->classification.decision : impossible);
        }
    }
    decisions.erase(impossible);
    QStringList names;
    for (const int decision : decisions) {
        names << study.decisionNames[decision];
        // A facet without corners only adds its colour to the legend.
        scene_.facets.push_back({tr("Decides %1").arg(study.decisionNames[decision]), regionColor(decision)});
    }
    scene_.description = tr("The posterior of %1 over %2 and %3. It is %4 at their present values. The decisions that "
                            "they can lead to: %5.")
                             .arg(study.targetName(), scene_.axes[0].title, scene_.axes[1].title,
                                  localProbability(study.analysis.posterior), names.join(u"; "));
    addRegions();
    addMesh();
    // Lines without a pen only add words to the legend, so that an exported picture says what its axes are.
    for (const Axis3d& axis : scene_.axes) {
        scene_.lines.push_back({.name = axis.title, .style = Qt::NoPen});
    }
    scene_.markers.push_back({.name = tr("Present values"),
                              .color = look_.text,
                              .at = {valueOf(study.network(), responses.entries[0]),
                                     valueOf(study.network(), responses.entries[1]), study.analysis.posterior},
                              .shape = MarkerShape::Diamond,
                              .radius = 5,
                              .selected = true});
}

QColor DecisionSurface::regionColor(int decision) const {
    return look_.tint(look_.classColor(decision), 0.75);
}

void DecisionSurface::addRegions() {
    Line3d boundary{tr("Decision boundary"), look_.text, {}, 2.5, Qt::SolidLine, true};
    for (const auto& cell : grid_.cells()) {
        if (std::ranges::all_of(cell, [&](int corner) { return responses_.responses[corner].has_value(); })) {
            addTriangle({cell[0], cell[1], cell[2]}, boundary);
            addTriangle({cell[0], cell[2], cell[3]}, boundary);
        }
    }
    if (!boundary.segments.empty()) {
        scene_.lines.push_back(std::move(boundary));
    }
}

/// Two decisions meet where their posteriors are level, so that their parts leave no gap whatever a third one does.
/// Until it is placed, a point is the weights of the triangle's corners.
void DecisionSurface::addTriangle(const std::array<int, 3>& corners, Line3d& boundary) {
    const auto response = [&](int corner) -> const Response& { return *responses_.responses[corners[corner]]; };
    const auto lags = [&](int decision) {
        return Point3{lagOf(response(0), decision), lagOf(response(1), decision), lagOf(response(2), decision)};
    };
    const auto place = [&](const Point3& weights) {
        return grid_.points[corners[0]] * weights.x + grid_.points[corners[1]] * weights.y +
               grid_.points[corners[2]] * weights.z;
    };
    const std::set<int> decisions{response(0).classification.decision, response(1).classification.decision,
                                  response(2).classification.decision};
    for (const int decision : decisions) {
        std::vector<Point3> part{unitAlong(0), unitAlong(1), unitAlong(2)};
        for (const int rival : decisions) {
            cut(part, lags(rival) - lags(decision));
        }
        for (std::size_t at = 2; at < part.size(); ++at) {
            scene_.surfaces.push_back(
                {.color = regionColor(decision),
                 .columns = 2,
                 .points = {place(part[0]), place(part[at - 1]), place(part[at]), place(part[at])}});
        }
        for (const int rival : std::ranges::subrange(decisions.upper_bound(decision), decisions.end())) {
            std::vector<Point3> triangle{unitAlong(0), unitAlong(1), unitAlong(2)};
            std::vector<Point3> border = cut(triangle, lags(rival) - lags(decision));
            for (const int third : decisions) {
                if (third != decision && third != rival) {
                    cut(border, lags(third) - lags(decision));
                }
            }
            if (border.size() > 1) {
                boundary.segments.push_back({place(border[0]), place(border[1])});
            }
        }
    }
}

void DecisionSurface::addMesh() {
    Line3d mesh{.color = look_.text, .width = 1 / look_.scale};
    mesh.color.setAlpha(60);
    for (const auto& cell : grid_.cells()) {
        for (const int neighbour : {cell[1], cell[3]}) {
            if (responses_.responses[cell[0]] && responses_.responses[neighbour]) {
                mesh.segments.push_back({grid_.points[cell[0]], grid_.points[neighbour]});
            }
        }
    }
    scene_.lines.push_back(std::move(mesh));
}

PlotNumbers DecisionSurface::numbers() const {
    PlotNumbers numbers{{scene_.axes[0].title, scene_.axes[1].title, scene_.axes[2].title, tr("Decision")}};
    for (const Point3& point : grid_.points) {
        const std::optional<Response>& response = responses_.responses[numbers.rows.size()];
        numbers.rows.append(
            {point.x, point.y, point.z,
             response ? responses_.study->decisionNames[response->classification.decision] : QString()});
    }
    return numbers;
}

} // namespace oddscope::ui
