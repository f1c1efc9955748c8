#include "ui/panels/diagram/scene/scene.h"

#include "core/compile/blocks/block_order.h"
#include "core/diagram/folding.h"
#include "core/diagram/paths.h"
#include "core/network/names.h"
#include "core/network/yes_no.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QLocale>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace oddscope::ui {
namespace {

using Kind = SceneItem::Kind;

constexpr double nodeDiameter = 20;
constexpr double widestNameOfACopy = 110;
constexpr std::size_t mostRowsAtFullSize = 10; // more are seen from afar, and their sinks need larger type
constexpr std::size_t mostNodesWithNamedCopies = 8;
constexpr std::size_t mostNodesJoinedToSinks = 6;
constexpr int mostStatesInLabel = 40; // more than a label has room for

/// Three digits at most, such as "48", "1.2k" or "35M".
QString shortCount(std::size_t count) {
    if (count < 1000) {
        return QLocale().toString(static_cast<int>(count));
    }
    const bool millions = count >= 999'500;
    const double value = static_cast<double>(count) / (millions ? 1e6 : 1e3);
    return QLocale().toString(value, 'f', value < 9.95 ? 1 : 0) + (millions ? 'M' : 'k');
}

/// Adds the items and edges of a scene in the order of a depth-first walk. That order depends on the function alone,
/// not on how nodes are numbered, so that like diagrams get like layouts.
class SceneFiller {
public:
    SceneFiller(DiagramScene& scene, const Control& control)
        : scene_(scene), control_(control), diagram_(scene.diagram()), metrics_(scene.font) {
        for (int row = 0; row < std::ssize(scene.rows); ++row) {
            rowOfLevel_[diagram_.levelOfFeature(scene.rows[row].feature)] = row;
        }
        rowOfLevel_[diagram_.featureCount()] = sinkRow();
        const auto inLastRow = [this](Node node) { return rowOf(node) + 1 == sinkRow(); };
        joinSinks_ = std::cmp_less_equal(std::ranges::count_if(scene.open, inLastRow), mostNodesJoinedToSinks);
        nameCopies_ = copiesNeedNames();
    }

    void fill(const std::vector<Node>& folds, const std::vector<std::size_t>& foldSizes) {
        for (std::size_t index = 0; index < folds.size(); ++index) {
            foldSizes_[folds[index]] = foldSizes[index];
        }
        visit(diagram_.root(), -1);
        const Outcomes& outcomes = scene_.compilation->outcomes;
        for (Node sink = 0; sink < diagram_.sinkCount(); ++sink) {
            if (!(diagram_.decision(sink) == impossible ? outcomes.impossible : outcomes.decisions[sink]).isZero()) {
                visit(sink, -1);
            }
        }
    }

private:
    int sinkRow() const { return static_cast<int>(scene_.rows.size()); }
    int rowOf(Node node) const { return rowOfLevel_.at(diagram_.level(node)); }

    /// Names widen the drawing, and so shrink its type. They are given where there is room, or shapes would repeat.
    bool copiesNeedNames() const {
        std::set<QString> shapes;
        const bool pathAlone = scene_.folded() && scene_.open.size() < scene_.rows.size();
        bool roomy = pathAlone || diagram_.decisionNodeCount() <= mostNodesWithNamedCopies;
        for (int decision = 0; decision < diagram_.decisionCount(); ++decision) {
            if (!scene_.compilation->outcomes.decisions[decision].isZero()) {
                if (!shapes.insert(classSymbol(decision)).second) {
                    return true;
                }
                roomy = roomy && metrics_.horizontalAdvance(scene_.decisionNames[decision]) <= widestNameOfACopy;
            }
        }
        return roomy;
    }

    int addItem(SceneItem item, const QString& text, double mostTextWidth, QSizeF padding) {
        item.text = metrics_.elidedText(text.simplified(), Qt::ElideRight, mostTextWidth);
        item.size = (padding + QSizeF(metrics_.horizontalAdvance(item.text), 0)) * item.magnification;
        scene_.items.push_back(std::move(item));
        return static_cast<int>(scene_.items.size()) - 1;
    }

    int visit(Node node, int entry) {
        if (const auto known = itemOfNode_.find(node); known != itemOfNode_.end()) {
            return known->second;
        }
        SceneItem item{Kind::Test, node, rowOf(node), entry};
        if (diagram_.isSink(node)) {
            item.kind = Kind::Sink;
            item.magnification = scene_.rows.size() > mostRowsAtFullSize ? 1.3 : 1;
            return itemOfNode_[node] = addItem(item, scene_.sinkName(node), 220, {42, 26});
        }
        if (const auto fold = foldSizes_.find(node); fold != foldSizes_.end()) {
            item.kind = Kind::Fold;
            item.magnification = 1.1;
            item.foldedNodes = fold->second;
            return itemOfNode_[node] = addItem(item, '+' + shortCount(fold->second), 100, {10, 20});
        }
        const SceneRow& row = scene_.rows[item.row];
        const int index = itemOfNode_[node] = scene_.textbook() ? addItem(item, row.name, 260, {22, 24})
                                                                : addItem(item, {}, 0, {nodeDiameter, nodeDiameter});
        std::vector<Branch> branches = branchesOf(diagram_, node);
        if (scene_.textbook() && row.dashedState == 1) {
            std::ranges::reverse(branches);
        }
        for (const Branch& branch : branches) {
            control_.check();
            addEdge(index, item.row, branch);
        }
        return index;
    }

    /// Labels set the width of the drawing, so all states but one are written as “≠ that one” where that is shorter.
    QString labelOf(const Branch& branch, const QStringList& states) const {
        QStringList taken;
        for (const int state : branch.states | std::views::take(mostStatesInLabel)) {
            taken << states[state].simplified();
        }
        int other = 0;
        while (other < std::ssize(branch.states) && branch.states[other] == other) {
            ++other;
        }
        const QString list = taken.join(QStringLiteral(", "));
        const QString denial = QStringLiteral("≠ ") + states.value(other).simplified();
        const bool denies = states.size() > 2 && std::ssize(branch.states) + 1 == states.size() &&
                            metrics_.horizontalAdvance(denial) < 0.75 * metrics_.horizontalAdvance(list);
        return metrics_.elidedText(denies ? denial : list,
                                   denies || taken.size() == 1 ? Qt::ElideMiddle : Qt::ElideRight, 120);
    }

    void addEdge(int from, int row, const Branch& branch) {
        const QStringList& states = scene_.rows[row].states;
        SceneEdge edge{from, 0, branch.states, branch.states.front() == scene_.rows[row].dashedState};
        if (states.size() > 2 || scene_.textbook()) {
            edge.label = labelOf(branch, states);
            edge.labelSize = {metrics_.horizontalAdvance(edge.label) + 4, 15};
            scene_.labelled = true;
        }
        const int index = static_cast<int>(scene_.edges.size());
        scene_.edges.push_back(std::move(edge));
        const bool copy = !scene_.textbook() && diagram_.isSink(branch.child) && (row + 1 < sinkRow() || !joinSinks_);
        const int to = copy ? addCopy(branch.child, row + 1, index) : visit(branch.child, index);
        scene_.edges[index].to = to;
    }

    int addCopy(Node sink, int row, int entry) {
        const SceneItem item{Kind::SinkCopy, sink, row, entry};
        return nameCopies_ ? addItem(item, scene_.sinkName(sink), widestNameOfACopy, {26, 18})
                           : addItem(item, {}, 0, {14, 14});
    }

    DiagramScene& scene_;
    const Control& control_;
    const Diagram& diagram_;
    QFontMetricsF metrics_;
    std::map<int, int> rowOfLevel_;
    std::map<Node, int> itemOfNode_;
    std::map<Node, std::size_t> foldSizes_;
    bool joinSinks_ = true;
    bool nameCopies_ = true;
};

void addNames(DiagramScene& scene) {
    const Network& network = scene.compilation->network();
    const Classifier& classifier = scene.compilation->classifier();
    const Diagram& diagram = scene.diagram();
    const QStringList names = toQt(displayNames(network));
    std::vector<bool> tested(diagram.featureCount());
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        tested[diagram.feature(node)] = true;
    }
    for (const int feature : diagram.order()) {
        const int variable = classifier.features[feature];
        if (tested[feature]) {
            scene.rows.push_back({feature, names[variable].simplified(), toQt(network[variable].states),
                                  dashedState(network[variable])});
        } else {
            scene.untested << names[variable];
        }
    }
    QStringList classes;
    for (const int variable : classifier.classes) {
        classes << names[variable].simplified();
    }
    scene.className = classes.join(QStringLiteral(", "));
    scene.decisionNames = decisionLabels(network, classifier);
}

void addBlocks(DiagramScene& scene, const Control& control) {
    const Compilation& compilation = *scene.compilation;
    if (!compilation.blocksMethod || scene.rows.empty()) {
        return;
    }
    const BlockOrder blocks = findBlockOrder(compilation.network(), compilation.classifier(), control);
    if (keepsBlockOrder(blocks, scene.diagram().order())) {
        const std::vector<int> blockOf = blockOfEachFeature(blocks);
        for (SceneRow& row : scene.rows) {
            row.block = blockOf[row.feature];
        }
    }
}

void addTraffic(DiagramScene& scene, const Control& control) {
    const Instance nothingObserved(scene.diagram().featureCount(), unobserved);
    std::vector<Outcomes> traffic = countTraffic(scene.diagram(), nothingObserved, scene.passages(), control);
    auto next = traffic.begin();
    for (SceneItem& item : scene.items) {
        item.traffic = std::move(*next++);
    }
    for (SceneEdge& edge : scene.edges) {
        edge.traffic = std::move(*next++);
    }
}

} // namespace

QString DiagramScene::sinkName(Node sink) const {
    const int decision = diagram().decision(sink);
    return decision == impossible ? QCoreApplication::translate("Diagram", "impossible") : decisionNames[decision];
}

int DiagramScene::itemOf(Node node) const {
    const auto found = std::ranges::find_if(
        items, [node](const SceneItem& item) { return item.node == node && item.kind != Kind::SinkCopy; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

std::vector<Passage> DiagramScene::passages() const {
    std::vector<Passage> all;
    for (const SceneItem& item : items) {
        all.push_back(item.kind == Kind::SinkCopy ? passageOf(edges[item.entry]) : Passage{item.node});
    }
    for (const SceneEdge& edge : edges) {
        all.push_back(passageOf(edge));
    }
    return all;
}

DiagramScene describeScene(const CompilationPtr& compilation, const std::vector<Node>& open,
                           const std::vector<Node>& folds, QFont font, DiagramStyle style, const Control& control) {
    font.setPixelSize(sceneFontPixels);
    font.setHintingPreference(QFont::PreferNoHinting); // so that text is as wide at every zoom as it was measured
    DiagramScene scene{compilation, open};
    scene.font = font;
    scene.style = style;
    addNames(scene);
    addBlocks(scene, control);
    SceneFiller(scene, control).fill(folds, countNodesFrom(scene.diagram(), folds, control));
    addTraffic(scene, control);
    return scene;
}

} // namespace oddscope::ui
