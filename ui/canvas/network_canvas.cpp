#include "ui/canvas/network_canvas.h"

#include "ui/canvas/node_painter.h"
#include "ui/canvas/scene_painter.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace oddscope::ui {
namespace {

int firstShown(const NetworkScene& scene) {
    const auto shown = std::ranges::find_if(scene.nodes, [](const NetworkNode& node) { return !node.box.isNull(); });
    return static_cast<int>(shown - scene.nodes.begin());
}

} // namespace

NetworkCanvas::NetworkCanvas(Document& document, QWidget* parent) : ZoomArea(parent), document_(document) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void NetworkCanvas::nodesChanged() {
    scene_.sideways = scene_.flowsSideways();
    keepFitted();
}

void NetworkCanvas::setPlaceholder(const QString& text) {
    placeholder_ = text;
}

bool NetworkCanvas::showsBars() const {
    return scene_.withBars && scene_.size() > 0 && zoom() >= leastZoomForBars;
}

QPointF NetworkCanvas::directionOf(int key) {
    return QPoint((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

bool NetworkCanvas::event(QEvent* event) {
    // Input names variables by their index in the scene, so the scene must not lag behind the Document.
    if (event->isInputEvent()) {
        emit sceneNeeded();
    }
    if (event->type() != QEvent::ToolTip) {
        return ZoomArea::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto variable = nodeUnder(help->pos())) {
        QToolTip::showText(help->globalPos(), plainToolTip(describe(*variable)), this,
                           view().mapRect(scene_.nodes[*variable].box).toRect());
    }
    return true;
}

void NetworkCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    if (scene_.size() == 0) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    paintNetwork(painter, scene_, view(), rect());
}

void NetworkCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Escape && scene_.current >= 0) {
        document_.selectVariables({});
    } else if (direction.isNull() || scene_.size() == 0) {
        ZoomArea::keyPressEvent(event);
    } else if (const auto next =
                   scene_.current < 0 ? firstShown(scene_) : scene_.neighbour(scene_.current, direction)) {
        select(*next, event->modifiers() & Qt::ShiftModifier);
        setAccessibleDescription(describe(*next));
    }
}

void NetworkCanvas::released(const QMouseEvent& event) {
    if (dragged()) {
        return;
    }
    if (const auto variable = nodeUnder(event.position())) {
        const bool toggles = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        select(*variable, toggles ? Qt::ControlModifier : Qt::NoModifier);
    } else {
        document_.selectVariables({});
    }
}

/// Shift adds to the selection, and Control adds to it or takes away.
void NetworkCanvas::select(int variable, Qt::KeyboardModifiers modifiers) {
    std::vector<int> variables = modifiers ? document_.selection().variables : std::vector<int>();
    if (std::erase(variables, variable) == 0 || !modifiers.testFlag(Qt::ControlModifier)) {
        variables.push_back(variable);
    }
    document_.selectVariables(std::move(variables));
}

QString NetworkCanvas::describe(int variable) const {
    const NetworkNode& node = scene_.nodes[variable];
    const Variable& described = scene_.network()[variable];
    QStringList lines{node.title};
    if (node.title != toQt(described.name)) {
        lines << tr("Name: %1").arg(toQt(described.name));
    }
    lines << tr("Role: %1").arg(roleName(node.role));
    if (node.observed != unobserved) {
        lines << tr("Observed: %1").arg(toQt(described.states[node.observed]));
    } else if (!node.posterior.empty()) {
        for (const int state : scene_.shownStates(variable)) {
            lines << tr("%1: %2").arg(toQt(described.states[state]), localPercent(node.posterior[state]));
        }
    }
    if (node.unbalanced) {
        lines << tr("A row of its table does not sum to 1.");
    }
    if (!node.mark.toolTip.isEmpty()) {
        lines << node.mark.toolTip;
    }
    return lines.join('\n');
}

} // namespace oddscope::ui
