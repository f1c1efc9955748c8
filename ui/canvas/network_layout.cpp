#include "ui/canvas/network_layout.h"

#include "core/network/graph.h"
#include "ui/canvas/scene.h"
#include "ui/layout/graph_layout.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// A small screen's canvas, for which the layout is chosen.
constexpr QSizeF screen(1040, 380);
/// Up to this zoom, another layout is worth a try.
constexpr double comfortableZoom = 0.6;
/// How much larger a layout must let the nodes be to replace a plainer one.
constexpr double worthwhileGain = 1.3;
/// A network with more variables and arcs than this is laid out only once, since each try takes seconds.
constexpr std::size_t mostForRetries = 800;

LayoutGraph graphOf(const Network& network) {
    LayoutGraph graph{.nodeGap = 20, .rankGap = 56};
    for (int child = 0; child < network.size(); ++child) {
        graph.nodes.push_back(nodeSize(network[child]));
        for (const int parent : network[child].parents) {
            graph.edges.push_back({parent, child});
        }
    }
    return graph;
}

GraphLayout layOutSideways(LayoutGraph graph, const Control& control) {
    for (QSizeF& size : graph.nodes) {
        size.transpose();
    }
    GraphLayout layout = layOut(graph, control);
    for (QPointF& centre : layout.centres) {
        centre = centre.transposed();
    }
    return layout;
}

double fittingZoom(const LayoutGraph& graph, const GraphLayout& layout) {
    QRectF bounds;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        bounds |= QRectF(layout.centres[node], graph.nodes[node]);
    }
    return std::min(screen.width() / bounds.width(), screen.height() / bounds.height());
}

} // namespace

NetworkLayout layOutNetwork(const Network& network, const Control& control) {
    if (network.size() == 0) {
        return {};
    }
    const LayoutGraph graph = graphOf(network);
    GraphLayout layout = layOut(graph, control);
    if (fittingZoom(graph, layout) < comfortableZoom && graph.nodes.size() + graph.edges.size() <= mostForRetries) {
        GraphLayout sideways = layOutSideways(graph, control);
        if (fittingZoom(graph, sideways) > worthwhileGain * fittingZoom(graph, layout)) {
            layout = std::move(sideways);
        }
    }
    NetworkLayout result{.problem = layout.problem};
    for (const QPointF centre : layout.centres) {
        result.centres.push_back({std::round(centre.x()), std::round(centre.y())});
    }
    return result;
}

} // namespace oddscope::ui
