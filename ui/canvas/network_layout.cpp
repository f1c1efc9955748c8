#include "ui/canvas/network_layout.h"

#include "ui/canvas/scene.h"
#include "ui/layout/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope::ui {
namespace {

constexpr double rowGap = 52;
constexpr double columnGap = 22;

LayoutGraph graphOf(const Network& network) {
    LayoutGraph graph{.nodeGap = static_cast<int>(columnGap), .rankGap = static_cast<int>(rowGap)};
    for (int child = 0; child < network.size(); ++child) {
        graph.nodes.push_back(nodeSize(network[child]));
        for (const int parent : network[child].parents) {
            graph.edges.push_back({parent, child});
        }
    }
    return graph;
}

} // namespace

NetworkLayout layOutNetwork(const Network& network, const Control& control) {
    const GraphLayout layout = layOut(graphOf(network), control);
    NetworkLayout result{.problem = layout.problem};
    for (const QPointF centre : layout.centres) {
        result.centres.push_back({std::round(centre.x()), std::round(centre.y())});
    }
    return result;
}

} // namespace oddscope::ui
