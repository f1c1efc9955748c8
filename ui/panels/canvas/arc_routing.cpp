#include "ui/panels/canvas/arc_routing.h"

#include "ui/common/geometry.h"
#include "ui/layout/graph_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <queue>

namespace oddscope::ui {
namespace {

/// Between two nodes that are nearer than this, an arc has no room to run across the gap.
constexpr double leastGap = 24;
/// How near an arc may come to a node that it passes.
constexpr double clearance = 4;
/// How far from a corner an arc turns. Arcs take different lanes, so that they do not merge there.
constexpr std::array lanes{8.0, 12.0, 16.0};
/// The lane where nodes are too close for the others.
constexpr double tightLane = 5;
/// How far a detour may stray from the straight line. Nodes beyond that need not be looked at.
constexpr double widestDetour = 400;
/// Above 1 the search is much quicker, and its way at most so many times longer than the shortest.
constexpr double eagerness = 1.1;
constexpr int stepsPerBend = 4;
/// Each arc looks at every node, so more would take seconds.
constexpr std::size_t mostRoutedArcs = 3000;

double lengthOf(QPointF way) {
    return std::sqrt(QPointF::dotProduct(way, way));
}

QRectF mirrored(const QRectF& box) {
    return {box.topLeft().transposed(), box.size().transposed()};
}

/// From the bottom of one box to the top of the other, or the other way round, if there is room between them. Unlike
/// a line between the centres, it keeps a long flat arc out of the nodes beside its ends.
std::optional<QLineF> downTheGap(const QRectF& from, const QRectF& to) {
    const bool downwards = to.top() > from.bottom() + leastGap;
    if (!downwards && to.bottom() >= from.top() - leastGap) {
        return std::nullopt;
    }
    const double most = std::min(from.width(), to.width()) / 3;
    const double lean = std::clamp((to.center().x() - from.center().x()) / 6, -most, most);
    return QLineF(from.center().x() + lean, downwards ? from.bottom() : from.top(), to.center().x() - lean,
                  downwards ? to.top() : to.bottom());
}

std::optional<QLineF> acrossTheGap(const QRectF& from, const QRectF& to, bool sideways) {
    if (const auto line = sideways ? downTheGap(mirrored(from), mirrored(to)) : std::nullopt) {
        return QLineF(line->p1().transposed(), line->p2().transposed());
    }
    return downTheGap(from, to);
}

/// The share of `line` that lies before it first touches `box`, if it does.
std::optional<double> entryInto(const QRectF& box, const QLineF& line) {
    double enter = 0;
    double leave = 1;
    const auto within = [&](double start, double run, double low, double high) {
        if (std::max(start, start + run) < low || std::min(start, start + run) > high) {
            return false;
        }
        if (run != 0) {
            enter = std::max(enter, ((run > 0 ? low : high) - start) / run);
            leave = std::min(leave, ((run > 0 ? high : low) - start) / run);
        }
        return enter <= leave;
    };
    return within(line.x1(), line.dx(), box.left(), box.right()) &&
                   within(line.y1(), line.dy(), box.top(), box.bottom())
               ? std::optional(enter)
               : std::nullopt;
}

/// An A* search over the corners of the nodes. From each corner it heads for the goal, and looks only at the corners
/// of what gets in the way, so its cost follows the length of the arc and not the size of the network.
class WaySearch {
public:
    WaySearch(const ArcPlan& plan, Arc arc, const QLineF& direct)
        : direct_(direct), lane_(lanes[(arc.parent + arc.child) % lanes.size()]) {
        for (int variable = 0; variable < std::ssize(plan.boxes); ++variable) {
            const QRectF box = grownBy(plan.boxes[variable], clearance);
            const bool near = distanceToLine(direct, box.center()) < widestDetour + (box.width() + box.height()) / 2;
            if (near && !plan.boxes[variable].isNull() && variable != arc.parent && variable != arc.child &&
                !box.contains(direct.p1()) && !box.contains(direct.p2())) {
                obstacles_.push_back(box);
            }
        }
        stops_.resize(cornersPerBox * obstacles_.size() + 1);
        stops_.back() = {direct.p1(), 0};
    }

    /// The obstacle that `line` meets first.
    std::optional<int> firstHit(const QLineF& line) const {
        std::optional<int> first;
        double least = INFINITY;
        for (int index = 0; index < std::ssize(obstacles_); ++index) {
            if (const auto entry = entryInto(obstacles_[index], line); entry && *entry < least) {
                least = *entry;
                first = index;
            }
        }
        return first;
    }

    /// From the start to the goal by the corners between; empty if there is no way.
    QPolygonF run() {
        open_.emplace(0, static_cast<int>(stops_.size()) - 1);
        while (!open_.empty()) {
            const int stop = open_.top().second;
            open_.pop();
            if (std::exchange(stops_[stop].done, true)) {
                continue;
            }
            if (const auto hit = firstHit({*stops_[stop].point, direct_.p2()})) {
                goRound(stop, *hit);
                continue;
            }
            QPolygonF way({direct_.p2()});
            for (int passed = stop; passed >= 0; passed = stops_[passed].previous) {
                way.prepend(*stops_[passed].point);
            }
            return way;
        }
        return {};
    }

private:
    static constexpr int cornersPerBox = 4;
    /// Of those that hide one another's corners from one stop.
    static constexpr std::size_t mostObstaclesPerStop = 6;

    struct Stop {
        std::optional<QPointF> point; ///< once it has been looked at
        double distance = INFINITY;   ///< from the start
        int previous = -1;
        bool done = false;
    };

    QPointF cornerOf(int obstacle, int corner) const {
        const auto inLane = [&](double lane) {
            const QRectF box = grownBy(obstacles_[obstacle], lane - clearance);
            return QPointF(corner % 2 == 0 ? box.left() : box.right(), corner < 2 ? box.top() : box.bottom());
        };
        const QPointF point = inLane(lane_);
        const bool taken = std::ranges::any_of(obstacles_, [&](const QRectF& box) { return box.contains(point); });
        return taken ? inLane(tightLane) : point;
    }

    void goRound(int from, int obstacle) {
        const QPointF here = *stops_[from].point;
        std::vector<int> inTheWay{obstacle};
        for (std::size_t next = 0; next < std::min(inTheWay.size(), mostObstaclesPerStop); ++next) {
            for (int corner = 0; corner < cornersPerBox; ++corner) {
                const int index = cornersPerBox * inTheWay[next] + corner;
                Stop& stop = stops_[index];
                if (!stop.point) {
                    stop.point = cornerOf(inTheWay[next], corner);
                    stop.done = distanceToLine(direct_, *stop.point) > widestDetour;
                }
                const double distance = stops_[from].distance + lengthOf(*stop.point - here);
                if (stop.done || distance >= stop.distance) {
                    continue;
                }
                if (const auto hit = firstHit({here, *stop.point}); !hit) {
                    stop.distance = distance;
                    stop.previous = from;
                    open_.emplace(distance + eagerness * lengthOf(direct_.p2() - *stop.point), index);
                } else if (std::ranges::count(inTheWay, *hit) == 0) {
                    inTheWay.push_back(*hit);
                }
            }
        }
    }

    using Candidate = std::pair<double, int>;

    QLineF direct_;
    double lane_;
    std::vector<QRectF> obstacles_;
    std::vector<Stop> stops_; ///< the corners of each obstacle, and then the start
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
};

/// Without the corners that a straight line can do without.
QPolygonF pulledTight(const QPolygonF& way, const WaySearch& search) {
    QPolygonF tight({way.front()});
    for (qsizetype index = 1; index + 1 < way.size(); ++index) {
        if (search.firstHit({tight.back(), way[index + 1]})) {
            tight << way[index];
        }
    }
    return tight << way.back();
}

/// Up to where it first touches `box`.
QPolygonF endingAt(const QRectF& box, QPolygonF way) {
    for (qsizetype index = 1; index < way.size(); ++index) {
        const QLineF step(way[index - 1], way[index]);
        if (const auto entry = entryInto(box, step)) {
            way.resize(index);
            return way << step.pointAt(*entry);
        }
    }
    return way;
}

QPolygonF reversed(QPolygonF way) {
    std::ranges::reverse(way);
    return way;
}

/// Each corner becomes a parabola, as wide as it can be without cutting in by more than the clearance.
QPolygonF rounded(const QPolygonF& way) {
    QPolygonF curve({way.front()});
    for (qsizetype index = 1; index + 1 < way.size(); ++index) {
        const QPointF corner = way[index];
        const double before = std::max(lengthOf(way[index - 1] - corner), 1e-9);
        const double after = std::max(lengthOf(way[index + 1] - corner), 1e-9);
        const QPointF back = (way[index - 1] - corner) / before;
        const QPointF ahead = (way[index + 1] - corner) / after;
        const double reach = std::min({before / 2, after / 2, 4 * clearance / std::max(lengthOf(back + ahead), 1e-9)});
        for (int step = 0; step <= stepsPerBend; ++step) {
            const double share = static_cast<double>(step) / stepsPerBend;
            curve << corner + reach * ((1 - share) * (1 - share) * back + share * share * ahead);
        }
    }
    return curve << way.back();
}

} // namespace

QPointF edgeTowards(const QRectF& box, QPointF target) {
    const QPointF way = target - box.center();
    const double boxes = 2 * std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height());
    return box.center() + way / std::max(boxes, 1.0);
}

QLineF straightArc(const QRectF& from, const QRectF& to, bool sideways) {
    return acrossTheGap(from, to, sideways)
        .value_or(QLineF(edgeTowards(from, to.center()), edgeTowards(to, from.center())));
}

Detours findDetours(const ArcPlan& plan, const Control& control) {
    Detours detours;
    if (plan.arcs.size() > mostRoutedArcs) {
        return detours;
    }
    std::vector<int> children(plan.boxes.size());
    for (const Arc arc : plan.arcs) {
        ++children[arc.parent];
    }
    for (const Arc arc : plan.arcs) {
        control.check();
        if (children[arc.parent] > mostEdgesOfPlainNode) {
            continue; // a fan is easier to read than hundreds of winding arcs
        }
        const QRectF& from = plan.boxes[arc.parent];
        const QRectF& to = plan.boxes[arc.child];
        WaySearch search(plan, arc, acrossTheGap(from, to, plan.sideways).value_or(QLineF(from.center(), to.center())));
        if (const QPolygonF way = search.run(); way.size() > 2) {
            const QPolygonF clipped = reversed(endingAt(from, reversed(endingAt(to, pulledTight(way, search)))));
            detours[{arc.parent, arc.child}] = {from, to, rounded(clipped)};
        }
    }
    return detours;
}

} // namespace oddscope::ui
