#include "ui/canvas/network_layout.h"

#include "ui/canvas/scene.h"
#include "ui/layout/graph_layout.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// A small screen's canvas, for which the layout is chosen.
constexpr QSizeF screen(1040, 380);
/// A layout that fits at this zoom needs no improving.
constexpr double comfortableZoom = 0.6;
/// How much larger a layout must let the nodes be to replace a plainer one.
constexpr double worthwhileGain = 1.15;
/// A network with more variables and arcs than this is laid out only once, since each try takes seconds.
constexpr std::size_t mostForRetries = 800;

constexpr int mostFolds = 8;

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

struct Drawing {
    std::vector<NodeBox> boxes;
    QString problem;
};

Drawing drawWithGraphviz(LayoutGraph graph, bool sideways, const Control& control) {
    const std::vector<QSizeF> sizes = graph.nodes;
    for (QSizeF& size : graph.nodes) {
        size = sideways ? size.transposed() : size;
    }
    const GraphLayout layout = layOut(graph, control);
    Drawing drawing{.problem = layout.problem};
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        const QPointF centre = sideways ? layout.centres[node].transposed() : layout.centres[node];
        drawing.boxes.push_back(
            {{std::round(centre.x()), std::round(centre.y())}, sizes[node].width(), sizes[node].height()});
    }
    return drawing;
}

double fittingZoom(const std::vector<NodeBox>& boxes) {
    const QRectF bounds = boundsOf(boxes);
    return std::min({screen.width() / bounds.width(), screen.height() / bounds.height(), comfortableZoom});
}

std::vector<NodeBox> bestFolding(const std::vector<NodeBox>& boxes) {
    std::vector<NodeBox> best = boxes;
    for (int halves = 3; halves <= 2 * mostFolds; ++halves) {
        if (std::vector<NodeBox> tried = folded(boxes, 2.0 / halves); fittingZoom(tried) > fittingZoom(best)) {
            best = std::move(tried);
        }
    }
    return best;
}

} // namespace

NetworkLayout layOutNetwork(const Network& network, const Control& control) {
    if (network.size() == 0) {
        return {};
    }
    const LayoutGraph graph = graphOf(network);
    const Drawing plain = drawWithGraphviz(graph, false, control);
    std::vector<NodeBox> best = plain.boxes;
    const auto keepIfBetter = [&](std::vector<NodeBox> boxes) {
        if (fittingZoom(boxes) > worthwhileGain * fittingZoom(best)) {
            best = std::move(boxes);
        }
    };
    if (fittingZoom(best) < comfortableZoom && graph.nodes.size() + graph.edges.size() <= mostForRetries) {
        keepIfBetter(drawWithGraphviz(graph, true, control).boxes);
    }
    keepIfBetter(bestFolding(plain.boxes));
    return {std::move(best), plain.problem};
}

} // namespace oddscope::ui
