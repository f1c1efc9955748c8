// The part of an EditCanvas that turns the mouse and the keys into gestures.

#include "ui/panels/canvas/edit_canvas.h"

#include "ui/common/geometry.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/title_edit.h"

#include <QMouseEvent>

namespace oddscope::ui {
namespace {

constexpr double nudge = 10;
/// How near to an arc a click must be, in pixels.
constexpr double arcReach = 6;
constexpr Qt::KeyboardModifiers extending = Qt::ShiftModifier | Qt::ControlModifier;

} // namespace

void EditCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int current = scene().current;
    const QPointF direction = directionOf(key);
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ControlModifier) && current >= 0) {
        holdView();
        nudgeMergeId_ = event->isAutoRepeat() && nudgeMergeId_ != 0 ? nudgeMergeId_ : Document::newMergeId();
        commands_.move(direction * nudge, nudgeMergeId_);
    } else if (key == Qt::Key_Escape && (gesture_ != Gesture::None || !scene().cycle.empty() || scene().selectedArc)) {
        scene().cycle.clear();
        scene().selectedArc.reset();
        endGesture();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && awaitsChild()) {
        if (current >= 0 && current != source_) {
            finishArc({source_, current});
        }
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9 && current >= 0) {
        toggleEvidence({current, key - Qt::Key_1});
    } else if (gesture_ == Gesture::None || awaitsChild()) {
        NetworkCanvas::keyPressEvent(event);
        emit sceneNeeded();
        if (awaitsChild() && scene().current >= 0) {
            pointer_ = itemBox(scene().current).center();
        }
    }
}

void EditCanvas::mousePressEvent(QMouseEvent* event) {
    titleEdit_->finish();
    emit sceneNeeded();
    NetworkCanvas::mousePressEvent(event);
    pointer_ = event->position();
    grip_ = toDrawing(pointer_);
    if (event->button() == Qt::LeftButton && awaitsChild()) {
        return;
    }
    scene().cycle.clear();
    scene().selectedArc.reset();
    endGesture();
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (event->modifiers() & extending) {
        gesture_ = Gesture::Band;
    } else if (const auto handled = handleUnder(pointer_)) {
        gesture_ = Gesture::DragArc;
        source_ = *handled;
    } else if (const auto variable = nodeUnder(pointer_)) {
        gesture_ = Gesture::Move;
        source_ = *variable;
        if (!scene().nodes[source_].selected) {
            document().pointing().selectVariables({source_});
            emit sceneNeeded();
        }
    }
    if (gesture_ != Gesture::None) {
        claimDrag();
    }
}

void EditCanvas::mouseMoveEvent(QMouseEvent* event) {
    NetworkCanvas::mouseMoveEvent(event);
    pointer_ = event->position();
    if (gesture_ == Gesture::Move && dragged()) {
        shiftSelected(arcTarget() ? QPointF() : toDrawing(pointer_) - grip_);
    }
    const int wasHovered = hovered_;
    if (event->buttons() == Qt::NoButton) {
        const auto handled = handleUnder(pointer_);
        hovered_ = handled.value_or(nodeUnder(pointer_).value_or(-1));
        const Qt::CursorShape overNode = stateUnder(pointer_) ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(handled || awaitsChild() ? Qt::CrossCursor : overNode);
    }
    if (gesture_ != Gesture::None || hovered_ != wasHovered) {
        update();
    }
}

void EditCanvas::released(const QMouseEvent& event) {
    if (awaitsChild() && dragged()) {
        return;
    }
    pointer_ = event.position();
    const Gesture gesture = gesture_;
    const QPointF shift = shift_;
    const auto target = arcTarget();
    endGesture();
    if (target) {
        finishArc({source_, *target});
    } else if (!dragged() && gesture == Gesture::DragArc) {
        document().pointing().selectVariables({source_});
        emit sceneNeeded();
        startArc();
    } else if (!dragged() && gesture != Gesture::ChooseChild) {
        click(event);
    } else if (gesture == Gesture::Band) {
        selectInBand();
    } else if (!shift.isNull()) {
        holdView();
        commands_.move(shift);
        emit sceneNeeded();
    }
}

void EditCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (event->button() != Qt::LeftButton || (event->modifiers() & extending) || stateUnder(pixel) ||
        handleUnder(pixel)) {
        mousePressEvent(event);
    } else if (nodeUnder(pixel)) {
        rename();
    } else {
        addVariable(toDrawing(pixel));
    }
}

void EditCanvas::leaveEvent(QEvent* /*event*/) {
    hovered_ = -1;
    update();
}

void EditCanvas::contextMenuEvent(QContextMenuEvent* event) {
    QPointF pixel = event->pos();
    if (event->reason() != QContextMenuEvent::Mouse) {
        pixel = scene().current < 0 ? rect().center() : itemBox(scene().current).center();
    } else if (const auto variable = nodeUnder(pixel)) {
        std::vector<int> variables = document().pointing().selection().variables;
        if (std::erase(variables, *variable) == 0) {
            variables.clear();
        }
        variables.push_back(*variable);
        document().pointing().selectVariables(std::move(variables));
    } else if (const auto arc = scene().arcNear(toDrawing(pixel), arcReach / zoom())) {
        selectArc(*arc);
    } else {
        document().pointing().selectVariables({});
    }
    emit sceneNeeded();
    emit menuRequested(mapToGlobal(pixel.toPoint()), toDrawing(pixel));
}

void EditCanvas::click(const QMouseEvent& event) {
    const auto arc = nodeUnder(pointer_) ? std::nullopt : scene().arcNear(toDrawing(pointer_), arcReach / zoom());
    if (arc) {
        selectArc(*arc);
        return;
    }
    const auto observation = stateUnder(pointer_);
    NetworkCanvas::released(event);
    if (observation && !(event.modifiers() & extending)) {
        toggleEvidence(*observation);
    }
}

void EditCanvas::toggleEvidence(Observation observation) {
    const bool observed = document().subject().evidence()[observation.variable] == observation.state;
    document().subject().observe(observation.variable, observed ? unobserved : observation.state);
}

void EditCanvas::selectArc(Arc arc) {
    document().pointing().selectVariables({});
    scene().selectedArc = arc;
    update();
    emit stateChanged();
}

void EditCanvas::selectInBand() {
    const QRectF band = QRectF(grip_, toDrawing(pointer_)).normalized();
    std::vector<int> variables = document().pointing().selection().variables;
    for (int variable = 0; variable < scene().size(); ++variable) {
        if (!scene().nodes[variable].selected && band.intersects(scene().nodes[variable].box)) {
            variables.push_back(variable);
        }
    }
    document().pointing().selectVariables(std::move(variables));
}

} // namespace oddscope::ui
