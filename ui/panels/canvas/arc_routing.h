#pragma once

#include "core/base/control.h"
#include "core/network/edit/arcs.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <map>

namespace oddscope::ui {

/// Where the line from the centre of `box` to `target` leaves the box.
QPointF edgeTowards(const QRectF& box, QPointF target);

/// From the edge of one node to the edge of the other. If `sideways`, it prefers their sides to their tops and bottoms.
QLineF straightArc(const QRectF& from, const QRectF& to, bool sideways);

/// All that the ways of the arcs depend on.
struct ArcPlan {
    std::vector<QRectF> boxes; ///< by variable; null for one that is not drawn
    std::vector<Arc> arcs;
    bool sideways = false;

    bool operator==(const ArcPlan&) const = default;
};

/// The way of an arc round the nodes that a straight one would cross. It holds while its nodes have these boxes.
struct Detour {
    QRectF from;
    QRectF to;
    QPolygonF line;
};
/// By parent and child.
using Detours = std::map<std::pair<int, int>, Detour>;

/// An arc has none if it is clear as it is, or if no way leads round, as among nodes that overlap.
/// The arcs of a hub, and those of a network with thousands, stay straight.
Detours findDetours(const ArcPlan& plan, const Control& control = Control::none());

} // namespace oddscope::ui
