#pragma once

#include "core/base/control.h"

#include <QPolygonF>
#include <QSizeF>
#include <QString>

#include <vector>

namespace oddscope::ui {

struct LayoutEdge {
    int from = 0;
    int to = 0;
    int ranks = 1;  ///< how many ranks below `from` the node `to` lies, at least
    int weight = 1; ///< a heavier edge is kept straighter

    bool operator==(const LayoutEdge&) const = default;
};

/// A directed acyclic graph, to be drawn from the top down.
struct LayoutGraph {
    std::vector<QSizeF> nodes;
    std::vector<LayoutEdge> edges;
    int nodeGap = 24;
    int rankGap = 48;
    bool routeEdges = false; ///< whether to bend edges around nodes, which takes longer
    bool orderEdges = false; ///< whether each node's edges leave it from left to right as they are listed

    bool operator==(const LayoutGraph&) const = default;
};

struct GraphLayout {
    std::vector<QPointF> centres; ///< by node; y grows downwards
    /// By edge, from centre to centre: a point, then three more for each cubic Bezier segment.
    std::vector<QPolygonF> curves;
    /// Empty, or why Graphviz gave no answer, in words for the user. The layout is then a plainer one of our own.
    QString problem;
};

/// A node with more edges than this is a hub, such as the class of a large naive Bayes network.
inline constexpr int mostEdgesOfPlainNode = 200;

/// Graphviz takes seconds or minutes over a graph with a hub, or with thousands of nodes and edges.
bool suitsGraphviz(const LayoutGraph& graph);

/// Runs Graphviz in the helper program and waits for it, so call it from a Job. Cancelling ends the helper. One that
/// dies is started once more. A graph that does not suit it gets the plainer layout at once.
/// Throws only Cancelled and LimitError, as `control` says.
GraphLayout layOut(const LayoutGraph& graph, const Control& control = Control::none());

} // namespace oddscope::ui
