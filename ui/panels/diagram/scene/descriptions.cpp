#include "ui/panels/diagram/scene/descriptions.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace oddscope::ui {
namespace {

using Kind = SceneItem::Kind;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

constexpr int mostListedClasses = 8;
constexpr int mostListedStates = 24;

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

QString statesOf(const DiagramScene& scene, const SceneEdge& edge) {
    QStringList states;
    for (const int state : edge.states) {
        states << scene.rows[scene.items[edge.from].row].states[state];
    }
    return abridged(states, Words::tr(" or "));
}

/// The nodes of a row are told apart by their place from the left.
QString nodeName(const DiagramScene& scene, const SceneItem& item) {
    if (scene.diagram().isSink(item.node)) {
        return scene.sinkName(item.node);
    }
    const auto place =
        1 + std::ranges::count_if(scene.items, [&](const SceneItem& other) {
            return other.row == item.row && other.kind != Kind::SinkCopy && other.centre.x() < item.centre.x();
        });
    return Words::tr("%1, node %2").arg(scene.rows[item.row].name, QString::number(place));
}

} // namespace

QString describeSpot(const DiagramScene& scene, const Lighting& lighting, Spot spot) {
    if (spot.edge >= 0) {
        const SceneEdge& edge = scene.edges[spot.edge];
        const QString title = scene.rows[scene.items[edge.from].row].name + " = " + statesOf(scene, edge);
        return (QStringList{title, trafficLine(scene, edge.traffic)} + endingLines(scene, edge.traffic)).join('\n');
    }
    const SceneItem& item = scene.items[spot.item];
    const bool sink = scene.diagram().isSink(item.node);
    QStringList lines{sink ? scene.sinkName(item.node) : scene.rows[item.row].name, trafficLine(scene, item.traffic)};
    if (!sink) {
        lines += endingLines(scene, item.traffic);
    }
    if (lighting.items[spot.item].covered) {
        lines << Words::tr("Of those, on the lit paths:") << endingLines(scene, lighting.coneTraffic[spot.item]);
    } else if (lighting.hasCone()) {
        lines << Words::tr("None of those is on the lit paths.");
    }
    if (item.kind == Kind::Fold) {
        lines << Words::tr("%Ln node(s) folded from here down. Click to unfold.", nullptr,
                           static_cast<int>(item.foldedNodes));
    }
    return lines.join('\n');
}

std::vector<int> readingOrder(const DiagramScene& scene) {
    std::vector<int> order;
    for (int item = 0; item < std::ssize(scene.items); ++item) {
        if (scene.items[item].kind != Kind::SinkCopy) {
            order.push_back(item);
        }
    }
    std::ranges::stable_sort(order, {},
                             [&](int item) { return std::pair(scene.items[item].row, scene.items[item].centre.x()); });
    return order;
}

QString spokenName(const DiagramScene& scene, const Lighting& lighting, int item) {
    const SceneItem& named = scene.items[item];
    QStringList parts{named.kind == Kind::Sink ? Words::tr("Decision: %1").arg(nodeName(scene, named))
                                               : nodeName(scene, named)};
    if (lighting.items[item].present) {
        parts << Words::tr("on the path");
    }
    if (named.kind == Kind::Fold) {
        parts << Words::tr("%Ln node(s) folded", nullptr, static_cast<int>(named.foldedNodes));
    }
    const std::vector<int> edges = edgesFrom(scene, item);
    int unnamed = 0;
    for (int place = 0; const int index : edges) {
        if (++place > mostListedStates && !lighting.edges[index].present) {
            ++unnamed;
            continue;
        }
        const SceneEdge& edge = scene.edges[index];
        parts << (lighting.edges[index].present ? Words::tr("%1 is taken and leads to %2")
                                                : Words::tr("%1 leads to %2"))
                     .arg(statesOf(scene, edge), nodeName(scene, scene.items[edge.to]));
    }
    if (unnamed > 0) {
        parts << Words::tr("and %n more", nullptr, unnamed);
    }
    return parts.join(QStringLiteral("; "));
}

QString sinkCount(const DiagramScene& scene, const Lighting& lighting, int item) {
    QString all = localCount(scene.items[item].traffic.total(), 8);
    if (!lighting.hasCone()) {
        return all;
    }
    const QString covered = localCount(lighting.coneTraffic[item].total(), 8);
    const bool roomForBoth = scene.compilation->outcomes.total() < 1000;
    //: Under a sink: the instances on the lit paths, and all of its instances. Keep it short.
    return roomForBoth ? Words::tr("%1 of %2").arg(covered, all) : covered;
}

QString abridged(const QStringList& names, const QString& separator) {
    return names.mid(0, mostListedStates).join(separator) + (names.size() > mostListedStates ? separator + u'…' : "");
}

} // namespace oddscope::ui
