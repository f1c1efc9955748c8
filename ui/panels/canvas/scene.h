#pragma once

#include "core/drawing/arrange.h"
#include "core/network/edit/roles.h"
#include "ui/common/theme.h"
#include "ui/document/compilation.h"
#include "ui/document/pointing.h"
#include "ui/panels/canvas/arc_routing.h"

#include <QRectF>

namespace oddscope::ui {

/// Sizes in the units of the network's positions, which are pixels at a zoom of 1.
inline constexpr double nodeWidth = 150;
inline constexpr double titleHeight = 24;
inline constexpr double stateHeight = 18;
inline constexpr int mostStateRows = 7;

/// With a row for each state, up to `mostStateRows`.
QSizeF nodeSize(const Variable& variable);
NodeBox boxAt(const Variable& variable, Position centre);
QRectF toRect(const NodeBox& box);
QRectF boundsOf(const std::vector<NodeBox>& boxes);

struct NetworkNode {
    QString title;
    QRectF box; ///< null for a node that an excerpt leaves out
    VariableRole role = VariableRole::Hidden;
    bool selected = false;
    bool highlighted = false;
    bool removed = false;    ///< by an algorithm that is being shown
    bool unbalanced = false; ///< some row of its table does not sum to 1
    int observed = unobserved;
    int contrasted = unobserved;   ///< its state in a second instance, where that differs
    std::vector<double> posterior; ///< empty while unknown
    VariableMark mark;

    /// The box of the state in the given place from the top.
    QRectF stateBox(int place) const;
};

/// All that a network canvas draws.
struct NetworkScene {
    ProjectPtr project;
    std::vector<NetworkNode> nodes; ///< by variable; empty while the network is being laid out
    int current = -1;               ///< the variable that was selected last
    bool withBars = false;
    bool sideways = false;     ///< whether arcs prefer the sides of nodes to their tops and bottoms
    bool highlighting = false; ///< whether what is not highlighted fades
    std::vector<Arc> cutArcs;  ///< by an algorithm that is being shown
    std::vector<Arc> newArcs;  ///< likewise
    Detours detours;
    std::optional<Arc> selectedArc;
    std::vector<int> cycle;       ///< closed by a refused arc from its last variable to its first
    std::optional<Theme> ownLook; ///< for an export, in place of the window's theme

    int size() const { return static_cast<int>(nodes.size()); }
    const Network& network() const { return project->network; }
    const Theme& look() const { return ownLook ? *ownLook : theme(); }
    QRectF bounds() const;

    /// Whether more arcs run to the right than downwards.
    bool flowsSideways() const;
    /// Between the nodes that are shown.
    std::vector<Arc> arcs() const;
    ArcPlan arcPlan() const;
    /// From the edge of one node to the edge of the other: its detour if it has one that still holds, or else straight.
    QPolygonF arcLine(Arc arc) const;
    /// In declared order. Where not all fit, the most probable, leaving a row to say how many more there are.
    std::vector<int> shownStates(int variable) const;

    std::optional<int> nodeAt(QPointF point) const;
    std::optional<int> stateAt(int variable, QPointF point) const;
    std::optional<Arc> arcNear(QPointF point, double reach) const;
    /// The nearest node in a direction such as (0, -1), for the arrow keys.
    std::optional<int> neighbour(int variable, QPointF direction) const;
};

} // namespace oddscope::ui
