#include "ui/panels/canvas/network_layout.h"

#include "ui/layout/graph_layout.h"
#include "ui/panels/canvas/scene.h"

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
/// An empty band across a file's whole drawing is narrowed to this.
constexpr double widestBand = 70;
/// Nodes whose heights differ by less than this were meant as one row.
constexpr double rowTolerance = 50;
/// Where a drawing is fewer nodes deep than this, its rows are folded until it is.
constexpr double foldedDepth = 4;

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
    // A row of thousands takes as many folds as give it the shape of the screen.
    const QRectF bounds = boundsOf(boxes);
    const double toScreenShape = std::sqrt(bounds.width() / bounds.height() * screen.height() / screen.width());
    std::vector<double> folds;
    for (int halves = 3; halves <= 2 * mostFolds; ++halves) {
        folds.push_back(halves / 2.0);
    }
    for (const double factor : {1.0, 1.3, 1.6}) {
        if (factor * toScreenShape > mostFolds) {
            folds.push_back(factor * toScreenShape);
        }
    }
    for (const double count : folds) {
        if (std::vector<NodeBox> tried = folded(boxes, 1 / count); fittingZoom(tried) > fittingZoom(best)) {
            best = std::move(tried);
        }
    }
    return best;
}

void keepIfMuchBetter(std::vector<NodeBox>& best, std::vector<NodeBox> tried) {
    if (fittingZoom(tried) > worthwhileGain * fittingZoom(best)) {
        best = std::move(tried);
    }
}

template <typename Key>
std::vector<NodeBox*> sortedBy(std::vector<NodeBox>& boxes, Key key) {
    std::vector<NodeBox*> sorted;
    for (NodeBox& box : boxes) {
        sorted.push_back(&box);
    }
    std::ranges::sort(sorted, {}, [&](const NodeBox* box) { return key(*box); });
    return sorted;
}

void narrowEmptyBands(std::vector<NodeBox>& boxes, double Position::* axis, double NodeBox::* extent) {
    const auto startOf = [&](const NodeBox& box) { return box.centre.*axis - box.*extent / 2; };
    const std::vector<NodeBox*> sorted = sortedBy(boxes, startOf);
    double end = startOf(*sorted.front());
    double saved = 0;
    for (NodeBox* box : sorted) {
        saved += std::max(0.0, startOf(*box) - end - widestBand);
        end = std::max(end, startOf(*box) + box->*extent);
        box->centre.*axis -= saved;
    }
}

std::vector<NodeBox> inRows(std::vector<NodeBox> boxes) {
    double row = -HUGE_VAL;
    for (NodeBox* box : sortedBy(boxes, [](const NodeBox& each) { return each.centre.y; })) {
        row = box->centre.y - row > rowTolerance ? box->centre.y : row;
        box->centre.y = row;
    }
    return boxes;
}

/// Squeezes the stretches where only a few long rows run on, which then need folding. Crowded stretches keep their
/// width.
std::vector<NodeBox> squeezedWhereShallow(std::vector<NodeBox> boxes) {
    const std::vector<NodeBox*> sorted = sortedBy(boxes, [](const NodeBox& box) { return box.centre.x; });
    std::vector<double> places;
    for (const NodeBox* box : sorted) {
        places.push_back(box->centre.x);
    }
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        // Two columns lie within a node's width of the middle between them.
        const double middle = (places[index - 1] + places[index]) / 2;
        const auto near =
            std::ranges::upper_bound(places, middle + nodeWidth) - std::ranges::lower_bound(places, middle - nodeWidth);
        const double share = std::min(1.0, static_cast<double>(near) / 2 / foldedDepth);
        sorted[index]->centre.x = sorted[index - 1]->centre.x + share * (places[index] - places[index - 1]);
    }
    return boxes;
}

double girthOf(const std::vector<NodeBox>& boxes) {
    const QRectF bounds = boundsOf(boxes);
    return bounds.width() + bounds.height();
}

} // namespace

NetworkLayout layOutNetwork(const Network& network, const Control& control) {
    if (network.size() == 0) {
        return {};
    }
    const LayoutGraph graph = graphOf(network);
    const Drawing plain = drawWithGraphviz(graph, false, control);
    std::vector<NodeBox> best = plain.boxes;
    if (fittingZoom(best) < comfortableZoom && graph.nodes.size() + graph.edges.size() <= mostForRetries) {
        keepIfMuchBetter(best, drawWithGraphviz(graph, true, control).boxes);
    }
    keepIfMuchBetter(best, bestFolding(plain.boxes));
    return {std::move(best), plain.problem};
}

std::vector<NodeBox> madeReadable(const std::vector<NodeBox>& drawn) {
    std::vector<NodeBox> boxes = drawn;
    separate(boxes);
    std::size_t moved = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        moved += QLineF(toRect(boxes[index]).center(), toRect(drawn[index]).center()).length() > 1 ? 1 : 0;
    }
    if (2 * moved > boxes.size()) {
        narrowEmptyBands(boxes, &Position::x, &NodeBox::width);
        narrowEmptyBands(boxes, &Position::y, &NodeBox::height);
        if (std::vector<NodeBox> tried = folded(squeezedWhereShallow(inRows(boxes)), 1);
            fittingZoom(boxes) < comfortableZoom / 2 && worthwhileGain * girthOf(tried) < girthOf(boxes)) {
            return tried;
        }
    }
    return boxes;
}

} // namespace oddscope::ui
