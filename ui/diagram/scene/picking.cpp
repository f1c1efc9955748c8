#include "ui/diagram/scene/picking.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/diagram/scene/scene_painter.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

constexpr double reach = 7;
constexpr int mostListedClasses = 8;

double distanceToPath(const QPainterPath& path, QPointF point) {
    double least = INFINITY;
    for (const QPolygonF& line : path.toSubpathPolygons()) {
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QPointF run = line[index] - line[index - 1];
            const double along =
                QPointF::dotProduct(point - line[index - 1], run) / std::max(QPointF::dotProduct(run, run), 1e-9);
            least = std::min(least, QLineF(point, line[index - 1] + std::clamp(along, 0.0, 1.0) * run).length());
        }
    }
    return least;
}

/// The most frequent endings first.
QStringList endingLines(const DiagramScene& scene, const Outcomes& traffic) {
    std::vector<std::pair<Count, int>> endings{{traffic.impossible, impossible}};
    for (int decision = 0; decision < std::ssize(traffic.decisions); ++decision) {
        endings.emplace_back(traffic.decisions[decision], decision);
    }
    std::erase_if(endings, [](const auto& ending) { return ending.first.isZero(); });
    std::ranges::sort(endings, std::greater());
    QStringList lines;
    for (const auto& [count, decision] : endings) {
        if (lines.size() == mostListedClasses) {
            return lines << Words::tr("and %n more", nullptr, static_cast<int>(endings.size()) - mostListedClasses);
        }
        lines << Words::tr("%1 %2: %3 (%4)")
                     .arg(classSymbol(decision), scene.sinkName(scene.diagram().sink(decision)), localCount(count),
                          localPercent(count.shareOf(traffic.total())));
    }
    return lines;
}

QString trafficLine(const DiagramScene& scene, const Outcomes& traffic) {
    const Count all = scene.compilation->outcomes.total();
    return Words::tr("Instances that come here: %1 of %2 (%3)")
        .arg(localCount(traffic.total()), localCount(all), localPercent(traffic.total().shareOf(all)));
}

QString edgeTitle(const DiagramScene& scene, const SceneEdge& edge) {
    const SceneRow& row = scene.rows[scene.items[edge.from].row];
    QStringList states;
    for (const int state : edge.states) {
        states << row.states[state];
    }
    return QStringLiteral("%1 = %2").arg(row.name, states.join(Words::tr(" or ")));
}

} // namespace

Spot spotAt(const DiagramScene& scene, const DiagramCamera& camera, QPointF point) {
    for (int item = 0; item < std::ssize(scene.items); ++item) {
        if (camera.box(scene.items[item].centre, scene.items[item].size).contains(point)) {
            return {.item = item};
        }
    }
    Spot nearest;
    double least = reach;
    for (int index = 0; index < std::ssize(scene.edges); ++index) {
        const SceneEdge& edge = scene.edges[index];
        if (!edge.label.isEmpty() && camera.box(edge.labelCentre, edge.labelSize).contains(point)) {
            return {.edge = index};
        }
        const QRectF around = camera.transform().mapRect(edge.curve.boundingRect());
        if (around.adjusted(-reach, -reach, reach, reach).contains(point)) {
            if (const double distance = distanceToPath(edgePath(edge, camera), point); distance < least) {
                least = distance;
                nearest.edge = index;
            }
        }
    }
    return nearest;
}

QString describeSpot(const DiagramScene& scene, const Lighting& lighting, Spot spot) {
    if (spot.edge >= 0) {
        const SceneEdge& edge = scene.edges[spot.edge];
        return (QStringList{edgeTitle(scene, edge), trafficLine(scene, edge.traffic)} +
                endingLines(scene, edge.traffic))
            .join('\n');
    }
    const SceneItem& item = scene.items[spot.item];
    const bool sink = scene.diagram().isSink(item.node);
    QStringList lines{sink ? scene.sinkName(item.node) : scene.rows[item.row].name, trafficLine(scene, item.traffic)};
    if (!sink) {
        lines += endingLines(scene, item.traffic);
    }
    if (lighting.items[spot.item].covered) {
        lines << Words::tr("Of those, on the lit paths:") << endingLines(scene, lighting.coneTraffic[spot.item]);
    }
    if (item.kind == SceneItem::Kind::Fold) {
        lines << Words::tr("%Ln node(s) folded from here down. Click to unfold.", nullptr,
                           static_cast<int>(item.foldedNodes));
    }
    return lines.join('\n');
}

std::vector<int> edgesFrom(const DiagramScene& scene, int item) {
    std::vector<int> edges;
    for (int edge = 0; edge < std::ssize(scene.edges); ++edge) {
        if (scene.edges[edge].from == item) {
            edges.push_back(edge);
        }
    }
    std::ranges::stable_sort(edges, {}, [&](int edge) {
        const QPointF heading = scene.edges[edge].curve[3] - scene.edges[edge].curve[0];
        return std::atan2(heading.x(), heading.y());
    });
    return edges;
}

} // namespace oddscope::ui
