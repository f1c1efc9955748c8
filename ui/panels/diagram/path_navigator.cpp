#include "ui/panels/diagram/path_navigator.h"

#include "ui/document/document.h"
#include "ui/panels/diagram/diagram_view.h"

#include <QKeyEvent>

#include <algorithm>

namespace oddscope::ui {

PathNavigator::PathNavigator(Document& document, DiagramView& view) : QObject(&view), document_(document), view_(view) {
    view.installEventFilter(this);
    connect(&view, &DiagramView::clicked, this, &PathNavigator::pick);
    connect(&job_, &Job::failed, this,
            [this](const JobFailure& failure) { document_.navigation().announce(failure.text); });
}

ScenePtr PathNavigator::liveScene() const {
    const ScenePtr& scene = view_.stage().scene;
    return scene && scene->compilation == ShownDiagram::of(document_).compilation ? scene : nullptr;
}

bool PathNavigator::takePath(const ShownDiagram& from, const Instance& states) {
    if (ShownDiagram::of(document_) != from) {
        return false;
    }
    if (!from.focus) {
        document_.subject().setInstance(states);
        return true;
    }
    // The user has seen only this path, so nothing else becomes a finding.
    const Diagram& diagram = *from.compilation->diagram;
    std::vector<Observation> observations;
    for (const Node node : pathOf(diagram, states)) {
        if (!diagram.isSink(node) && states[diagram.feature(node)] != unobserved) {
            observations.push_back(
                {from.compilation->classifier().features[diagram.feature(node)], states[diagram.feature(node)]});
        }
    }
    document_.subject().observeAll(observations);
    return true;
}

void PathNavigator::pick(Spot spot) {
    const ScenePtr scene = liveScene();
    if (!scene) {
        return;
    }
    if (spot.isEmpty()) {
        document_.pointing().selectNode({});
        return;
    }
    if (spot.edge >= 0) {
        const Passage passage = scene->passageOf(scene->edges[spot.edge]);
        route(passage, passage.node);
        return;
    }
    const SceneItem& item = scene->items[spot.item];
    if (item.kind == SceneItem::Kind::Fold) {
        emit unfoldRequested({item.node});
    } else if (item.kind == SceneItem::Kind::SinkCopy) {
        route(scene->passageOf(scene->edges[item.entry]), item.node);
    } else {
        route({item.node}, item.node);
    }
}

void PathNavigator::route(Passage passage, Node selected) {
    const ShownDiagram shown = ShownDiagram::of(document_);
    job_.start(
        [shown, passage](const Control& control) {
            return routeThrough(*shown.compilation->diagram, shown.instance, passage.node, passage.child, control);
        },
        [this, shown, selected](const Instance& routed) {
            if (takePath(shown, routed)) {
                document_.pointing().selectNode(selected);
            }
        });
}

void PathNavigator::step(Step step) {
    const ShownDiagram shown = ShownDiagram::of(document_);
    if (!shown.compilation) {
        return;
    }
    const Node via = document_.pointing().selection().node.value_or(shown.compilation->diagram->root());
    job_.start(
        [shown, via, step](const Control& control) {
            return stepPath(*shown.compilation->diagram, shown.instance, via, step, control);
        },
        [this, shown](const NumberedPath& path) {
            if (takePath(shown, path.instance)) {
                emit stepped(path.number, path.total);
            }
        });
}

void PathNavigator::moveRow(int row, int target) {
    const ScenePtr scene = liveScene();
    if (!scene) {
        return;
    }
    std::vector<int> order = scene->diagram().order();
    std::erase(order, scene->rows[row].feature);
    order.insert(std::ranges::find(order, scene->rows[target].feature) + (target > row ? 1 : 0),
                 scene->rows[row].feature);
    for (int& feature : order) {
        feature = scene->focus ? scene->focus->focus.features()[feature] : document_.classifier().features[feature];
    }
    selectRow(row);
    if (scene->focus) {
        Focusing::of(document_).setOwnFeatures(std::move(order));
        return;
    }
    document_.edit(tr("Move a Feature"), [&order](Project& project) { project.featureOrder = order; });
}

void PathNavigator::selectRow(int row) {
    if (const ScenePtr scene = liveScene()) {
        document_.pointing().setSelection({{scene->compilation->classifier().features[scene->rows[row].feature]}});
    }
}

bool PathNavigator::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const ScenePtr scene = liveScene();
    const auto* press = static_cast<QKeyEvent*>(event);
    // With Ctrl, the arrow keys are the view's own.
    return scene && !press->modifiers().testFlag(Qt::ControlModifier) &&
           handleKey(*scene, press->key(), press->modifiers());
}

bool PathNavigator::handleKey(const DiagramScene& scene, int key, Qt::KeyboardModifiers modifiers) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (modifiers & Qt::AltModifier) {
            moveSelectedRow(scene, key == Qt::Key_Up ? -1 : 1);
        } else {
            walk(scene, key == Qt::Key_Up ? -1 : 1);
        }
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        turn(scene, key == Qt::Key_Left ? -1 : 1);
        return true;
    case Qt::Key_Home:
        document_.pointing().selectNode(scene.diagram().root());
        return true;
    case Qt::Key_End:
        document_.pointing().selectNode(pathOf(scene.diagram(), instance()).back());
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        unfoldSelected(scene);
        return true;
    case Qt::Key_Escape:
        document_.pointing().selectNode({});
        document_.pointing().setHighlight({});
        return true;
    default:
        return false;
    }
}

int PathNavigator::cursorItem(const DiagramScene& scene) const {
    const std::optional<Node> node = document_.pointing().selection().node;
    return node ? std::max(scene.itemOf(*node), 0) : 0;
}

void PathNavigator::walk(const DiagramScene& scene, int direction) {
    const Diagram& diagram = scene.diagram();
    const std::optional<Node> from = document_.pointing().selection().node;
    if (!from) {
        document_.pointing().selectNode(diagram.root());
        return;
    }
    std::vector<Node> path = pathOf(diagram, instance());
    if (direction > 0 && *from == path.back() && !diagram.isSink(*from)) {
        turn(scene, -1); // the feature is unobserved, so there is no edge to follow yet
        return;
    }
    if (direction < 0) {
        std::ranges::reverse(path);
    }
    const auto next = std::ranges::find_if(
        path, [&](Node node) { return (diagram.level(node) - diagram.level(*from)) * direction > 0; });
    document_.pointing().selectNode(next == path.end() ? path.back() : *next);
}

void PathNavigator::turn(const DiagramScene& scene, int direction) {
    const int item = cursorItem(scene);
    const std::vector<int> edges = edgesFrom(scene, item);
    if (edges.empty()) {
        step(direction < 0 ? Step::Previous : Step::Next);
        return;
    }
    const int state = instance()[scene.rows[scene.items[item].row].feature];
    const auto taken =
        std::ranges::find_if(edges, [&](int edge) { return std::ranges::count(scene.edges[edge].states, state) > 0; });
    const std::ptrdiff_t last = std::ssize(edges) - 1;
    const std::ptrdiff_t wanted = taken == edges.end() ? direction * last : taken - edges.begin() + direction;
    pick({.edge = edges[std::clamp<std::ptrdiff_t>(wanted, 0, last)]});
}

void PathNavigator::unfoldSelected(const DiagramScene& scene) {
    std::vector<Node> folds;
    std::vector<int> queue{cursorItem(scene)};
    for (std::size_t next = 0; next < queue.size() && folds.empty(); ++next) {
        for (const int edge : edgesFrom(scene, queue[next])) {
            const int target = scene.edges[edge].to;
            if (scene.items[target].kind == SceneItem::Kind::Fold) {
                folds.push_back(scene.items[target].node);
            } else if (std::ranges::count(queue, target) == 0) {
                queue.push_back(target);
            }
        }
    }
    emit unfoldRequested(folds);
}

void PathNavigator::moveSelectedRow(const DiagramScene& scene, int direction) {
    // Reordering ends the selection of a node, so the feature's variable is selected to let the key be pressed again.
    const Selection& selection = document_.pointing().selection();
    int row = scene.items[cursorItem(scene)].row;
    if (!selection.node && !selection.variables.empty()) {
        const auto variableOf = [&](const SceneRow& each) {
            return scene.compilation->classifier().features[each.feature];
        };
        row = static_cast<int>(std::ranges::find(scene.rows, selection.variables.back(), variableOf) -
                               scene.rows.begin());
    }
    if (std::min(row, row + direction) >= 0 && std::max(row, row + direction) < std::ssize(scene.rows)) {
        moveRow(row, row + direction);
    }
}

} // namespace oddscope::ui
