#include "ui/panels/diagram/scene/placement.h"

#include "ui/common/geometry.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope::ui {
namespace {

constexpr double rankHeight = 22;
constexpr double sinkGap = 16;
constexpr double usualSinkLineHeight = 66;
/// An excerpt is often seen flattened, and its sinks still need room for their counts.
constexpr double sinkLineHeightOfExcerpt = 96;
constexpr double widestLabelLine = 460;
constexpr double widthThatFits = 600;
constexpr std::size_t mostEdgesWithRoom = 40;
constexpr double labelStagger = 8.5;

bool isLooseSink(const SceneItem& item) {
    return item.kind == SceneItem::Kind::Sink && item.entry < 0;
}

/// The edges with a label, by the row that they leave.
std::map<int, std::vector<int>> labelsByRow(const DiagramScene& scene) {
    std::map<int, std::vector<int>> rows;
    for (int edge = 0; edge < std::ssize(scene.edges); ++edge) {
        if (!scene.edges[edge].label.isEmpty()) {
            rows[scene.items[scene.edges[edge].from].row].push_back(edge);
        }
    }
    return rows;
}

/// Labels would set the width of the whole scene. Where a row has many, they take turns on two lines, and each then
/// needs about half the room.
bool isCrowded(const DiagramScene& scene, const std::vector<int>& labels) {
    double width = 0;
    for (const int edge : labels) {
        width += scene.edges[edge].labelSize.width();
    }
    return width > widestLabelLine;
}

double flattestOf(const DiagramScene& scene) {
    const bool staggered =
        std::ranges::any_of(labelsByRow(scene), [&](const auto& row) { return isCrowded(scene, row.second); });
    return staggered || (scene.labelled && !scene.folded()) ? 0.85 : scene.labelled ? 0.58 : 0.48;
}

void staggerLabels(DiagramScene& scene) {
    for (auto& [row, labels] : labelsByRow(scene)) {
        if (!isCrowded(scene, labels)) {
            continue;
        }
        std::ranges::sort(labels, {}, [&](int edge) { return scene.edges[edge].labelCentre.x(); });
        double shift = labelStagger;
        for (const int index : labels) {
            SceneEdge& edge = scene.edges[index];
            shift = -shift;
            const double top = edge.curve.front().y();
            const double middle = edge.labelCentre.y();
            for (QPointF& point : edge.curve) {
                point.ry() += shift * std::max(0.0, 1 - std::abs(point.y() - middle) / (middle - top));
            }
            edge.labelCentre.ry() += shift;
        }
    }
}

/// The graph's nodes are the items, then a node for each label, which cuts its edge in two, then a chain with a node
/// per rank. Each edge asks for the very number of ranks between its rows, so every node lands in its row, and the
/// chain tells where a row lies even if it is empty.
LayoutGraph toGraph(const DiagramScene& scene) {
    const int ranksPerRow = scene.labelled ? 2 : 1;
    const bool roomy = !scene.labelled && scene.edges.size() <= mostEdgesWithRoom;
    LayoutGraph graph{{}, {}, roomy ? 20 : 8, scene.labelled ? 18 : 36, true, scene.textbook()};
    std::map<int, bool> crowded;
    for (const auto& [row, labels] : labelsByRow(scene)) {
        crowded[row] = isCrowded(scene, labels);
    }
    const auto addNode = [&graph](double width) {
        graph.nodes.emplace_back(width, rankHeight);
        return static_cast<int>(graph.nodes.size()) - 1;
    };
    for (const SceneItem& item : scene.items) {
        addNode(isLooseSink(item) ? 1 : item.size.width());
    }
    for (const SceneEdge& edge : scene.edges) {
        const SceneItem& target = scene.items[edge.to];
        const int ranks = (target.row - scene.items[edge.from].row) * ranksPerRow;
        const int weight = target.kind == SceneItem::Kind::SinkCopy ? 2 : 1;
        if (edge.label.isEmpty()) {
            graph.edges.push_back({edge.from, edge.to, ranks, weight});
        } else {
            const double width = edge.labelSize.width();
            const int label = addNode(crowded[scene.items[edge.from].row] ? std::max(width / 2, width - 36) : width);
            graph.edges.push_back({edge.from, label, 1, weight});
            graph.edges.push_back({label, edge.to, ranks - 1, weight});
        }
    }
    int above = addNode(1);
    for (int rank = 0; rank < std::ssize(scene.rows) * ranksPerRow; ++rank) {
        const int below = addNode(1);
        graph.edges.push_back({std::exchange(above, below), below});
    }
    return graph;
}

void readLayout(DiagramScene& scene, const QTransform& move) {
    auto centre = scene.layout.centres.cbegin();
    auto curve = scene.layout.curves.cbegin();
    for (SceneItem& item : scene.items) {
        item.centre = move.map(*centre++);
    }
    for (SceneEdge& edge : scene.edges) {
        edge.curve = move.map(*curve++);
        if (!edge.label.isEmpty()) {
            edge.labelCentre = edge.curve.back() = move.map(*centre++);
            edge.curve += move.map(*curve++).mid(1);
        }
        edge.curve.front() = scene.items[edge.from].centre;
        edge.curve.back() = scene.items[edge.to].centre;
    }
    for (SceneRow& row : scene.rows) {
        row.y = move.map(*centre).y();
        centre += scene.labelled ? 2 : 1;
    }
    scene.sinkY = move.map(*centre).y();
    if (!scene.rows.empty()) {
        scene.rowPitch = scene.sinkY - scene.rows.back().y;
    }
}

/// Graphviz lets a lopsided diagram drift sideways from row to row. A shear takes that out, and changes no gap within
/// a row and no crossing. It slants upright edges, so it must save more width than it costs in looks.
QTransform straighteningShear(const DiagramScene& scene) {
    const auto costOf = [&](double slant) {
        double left = INFINITY;
        double right = -INFINITY;
        for (const SceneItem& item : scene.items) {
            if (!isLooseSink(item)) {
                left = std::min(left, item.centre.x() + slant * item.centre.y());
                right = std::max(right, item.centre.x() + slant * item.centre.y());
            }
        }
        return std::max(right - left, widthThatFits) + std::abs(slant) * 0.2 * scene.sinkY;
    };
    double best = 0;
    for (int tenths = -10; tenths <= 10 && !isLooseSink(scene.items.front()); ++tenths) {
        best = costOf(tenths / 10.0) < costOf(best) ? tenths / 10.0 : best;
    }
    return QTransform().shear(best, 0);
}

/// Graphviz has no preference between a layout and its mirror image. Ours has dashed edges and first states leaning
/// left.
bool leansTheWrongWay(const DiagramScene& scene) {
    double lean = 0;
    for (const SceneEdge& edge : scene.edges) {
        const double run = scene.items[edge.to].centre.x() - scene.items[edge.from].centre.x();
        const bool first = edge.label.isEmpty() ? edge.dashed : edge.states.front() == 0;
        lean += std::clamp(run, -20.0, 20.0) * (first ? 1 : -1);
    }
    return lean > 0;
}

/// The mirroring and the shift that leave matching items nearest to where they were.
QTransform closestMove(const DiagramScene& scene, const DiagramScene& previous) {
    const std::vector<int> matches = matchItems(scene, previous);
    QTransform best;
    double leastTravel = INFINITY;
    for (const double side : {1.0, -1.0}) {
        std::vector<double> shifts;
        for (std::size_t item = 0; item < matches.size(); ++item) {
            if (matches[item] >= 0 && (item == 0 || !isLooseSink(scene.items[item]))) {
                shifts.push_back(previous.items[matches[item]].centre.x() - side * scene.items[item].centre.x());
            }
        }
        std::ranges::sort(shifts);
        const double median = shifts[shifts.size() / 2];
        double travel = 0;
        for (const double shift : shifts) {
            travel += std::abs(shift - median);
        }
        if (travel < leastTravel) {
            leastTravel = travel;
            best = QTransform(side, 0, 0, 1, median, 0);
        }
    }
    return best;
}

/// Magnified sinks need more room above them than a rank gives.
void lowerSinks(DiagramScene& scene) {
    double drop = 0;
    for (SceneItem& item : scene.items) {
        if (item.kind == SceneItem::Kind::Sink) {
            drop = (item.magnification - 1) * 2 * scene.rowPitch;
            item.centre.ry() += drop;
        }
    }
    for (SceneEdge& edge : scene.edges) {
        edge.curve.back() = scene.items[edge.to].centre;
    }
    scene.sinkY += drop;
}

/// Sinks that no edge runs to are still there to be read and clicked: in lines, after whatever is in their row.
void placeLooseSinks(DiagramScene& scene) {
    QRectF drawn;
    QRectF lastRow;
    double looseWidth = -sinkGap;
    for (const SceneItem& item : scene.items) {
        if (isLooseSink(item)) {
            looseWidth += item.size.width() + sinkGap;
            continue;
        }
        drawn |= centredBox(item.centre, item.size);
        if (item.row == std::ssize(scene.rows)) {
            lastRow |= centredBox(item.centre, item.size);
        }
    }
    const double sinkLineHeight = scene.folded() ? sinkLineHeightOfExcerpt : usualSinkLineHeight;
    const double lineWidth = std::min(looseWidth, std::max(drawn.width(), widthThatFits));
    const double left = drawn.center().x() - lineWidth / 2;
    QPointF next(left, scene.sinkY);
    if (!lastRow.isNull()) {
        const bool fitsBeside = lastRow.right() + looseWidth < drawn.right() + 150;
        next = fitsBeside ? QPointF(lastRow.right() + sinkGap, scene.sinkY) : next + QPointF(0, sinkLineHeight);
    }
    const double right = next.x() + lineWidth + 1;
    for (SceneItem& item : scene.items) {
        if (isLooseSink(item)) {
            if (next.x() + item.size.width() > right) {
                next = {left, next.y() + sinkLineHeight};
            }
            item.centre = next + QPointF(item.size.width() / 2, 0);
            next.rx() += item.size.width() + sinkGap;
        }
    }
}

QRectF boundsOf(const DiagramScene& scene) {
    QRectF bounds;
    for (const SceneItem& item : scene.items) {
        bounds |= centredBox(item.centre, item.size);
    }
    for (const SceneEdge& edge : scene.edges) {
        bounds |= edge.curve.boundingRect();
        bounds |= centredBox(edge.labelCentre, edge.labelSize.expandedTo({0, 0}));
    }
    // A tall scene is seen flattened, and so needs more room for the counts under its sinks.
    return bounds.adjusted(-12, -28, 12, 28 + scene.sinkY / 30);
}

} // namespace

void placeScene(DiagramScene& scene, const DiagramScene* previous, const Control& control) {
    scene.graph = toGraph(scene);
    const bool known = previous && previous->graph == scene.graph && previous->layout.problem.isEmpty();
    scene.layout = known ? previous->layout : layOut(scene.graph, control);
    readLayout(scene, {});
    const QTransform shear = straighteningShear(scene);
    readLayout(scene, shear);
    if (!scene.textbook()) { // whose left and right have a meaning
        readLayout(scene, shear * (previous ? closestMove(scene, *previous)
                                            : QTransform::fromScale(leansTheWrongWay(scene) ? -1 : 1, 1)));
    }
    scene.flattest = flattestOf(scene);
    staggerLabels(scene);
    lowerSinks(scene);
    placeLooseSinks(scene);
    scene.bounds = boundsOf(scene);
}

std::vector<int> matchItems(const DiagramScene& scene, const DiagramScene& previous) {
    std::map<std::pair<int, int>, int> targets;
    for (const SceneEdge& edge : previous.edges) {
        for (const int state : edge.states) {
            targets[{edge.from, state}] = edge.to;
        }
    }
    std::vector<int> matches(scene.items.size(), -1);
    matches.front() = 0;
    for (const SceneEdge& edge : scene.edges) {
        const auto target = targets.find({matches[edge.from], edge.states.front()});
        if (matches[edge.to] < 0 && target != targets.end()) {
            matches[edge.to] = target->second;
        }
    }
    for (std::size_t item = 1; item < matches.size(); ++item) {
        const Node node = scene.items[item].node;
        if (scene.items[item].kind == SceneItem::Kind::Sink && previous.diagram().isSink(node)) {
            matches[item] = previous.itemOf(node);
        }
    }
    return matches;
}

} // namespace oddscope::ui
