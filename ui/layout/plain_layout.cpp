#include "ui/layout/plain_layout.h"

#include <algorithm>
#include <map>

namespace oddscope::ui {
namespace {

std::map<int, std::vector<int>> nodesByRank(const LayoutGraph& graph) {
    std::vector<int> ranks(graph.nodes.size());
    std::vector<std::vector<LayoutEdge>> leaving(graph.nodes.size());
    std::vector<int> waiting(graph.nodes.size());
    for (const LayoutEdge& edge : graph.edges) {
        leaving[edge.from].push_back(edge);
        ++waiting[edge.to];
    }
    std::vector<int> ready;
    for (int node = 0; node < std::ssize(ranks); ++node) {
        if (waiting[node] == 0) {
            ready.push_back(node);
        }
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const LayoutEdge& edge : leaving[ready[next]]) {
            ranks[edge.to] = std::max(ranks[edge.to], ranks[edge.from] + edge.ranks);
            if (--waiting[edge.to] == 0) {
                ready.push_back(edge.to);
            }
        }
    }
    std::map<int, std::vector<int>> rows;
    for (int node = 0; node < std::ssize(ranks); ++node) {
        rows[ranks[node]].push_back(node);
    }
    return rows;
}

} // namespace

QPolygonF straightCurve(QPointF from, QPointF to) {
    return QPolygonF({from, (2 * from + to) / 3, (from + 2 * to) / 3, to});
}

GraphLayout plainLayout(const LayoutGraph& graph) {
    std::vector<std::vector<int>> parents(graph.nodes.size());
    for (const LayoutEdge& edge : graph.edges) {
        parents[edge.to].push_back(edge.from);
    }
    double height = 0;
    for (const QSizeF& size : graph.nodes) {
        height = std::max(height, size.height());
    }

    GraphLayout layout;
    layout.centres.resize(graph.nodes.size());
    for (auto& [rank, row] : nodesByRank(graph)) {
        double width = 0;
        for (const int node : row) {
            width += graph.nodes[node].width() + graph.nodeGap;
            for (const int parent : parents[node]) {
                layout.centres[node].rx() += layout.centres[parent].x() / static_cast<double>(parents[node].size());
            }
        }
        // Sorting by where the parents are avoids most crossings.
        std::ranges::stable_sort(row, {}, [&](int node) { return layout.centres[node].x(); });
        double left = -width / 2;
        for (const int node : row) {
            const double room = graph.nodes[node].width() + graph.nodeGap;
            layout.centres[node] = {left + room / 2, rank * (height + graph.rankGap)};
            left += room;
        }
    }
    for (const LayoutEdge& edge : graph.edges) {
        layout.curves.push_back(straightCurve(layout.centres[edge.from], layout.centres[edge.to]));
    }
    return layout;
}

} // namespace oddscope::ui
