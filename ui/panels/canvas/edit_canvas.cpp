#include "ui/panels/canvas/edit_canvas.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_painter.h"
#include "ui/panels/canvas/title_edit.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr double handleRadius = 7;
constexpr double leastZoomForHandles = 0.3;
/// Below this, few titles can be read.
constexpr double leastOpeningZoom = 0.3;
/// At which they can, and many nodes are in view. It shows no bars, so opening costs no inference.
constexpr double titleZoom = 0.45;

} // namespace

EditCanvas::EditCanvas(Document& document, QWidget* parent)
    : NetworkCanvas(document, parent), commands_(document), titleEdit_(new TitleEdit(this)) {
    scene().withBars = true;
    connect(this, &ZoomArea::cameraMoved, titleEdit_, [this] {
        if (!makingRoom_) {
            titleEdit_->finish();
        }
    });
    // At once, not with the next refresh: the field knows its variable by index.
    connect(&document, &Document::changed, titleEdit_, [this](Changes changes) {
        if (changes & (Change::Structure | Change::Positions)) {
            titleEdit_->abandon();
        }
    });
}

void EditCanvas::nodesChanged() {
    shift_ = {}; // the boxes are the Document's again
    scene().selectedArc.reset();
    scene().cycle.clear();
    endGesture();
    NetworkCanvas::nodesChanged();
}

void EditCanvas::addVariable(QPointF centre) {
    holdView();
    const int mergeId = Document::newMergeId();
    if (commands_.addVariable(centre, mergeId)) {
        emit sceneNeeded();
        rename(mergeId);
    }
}

void EditCanvas::rename(int mergeId) {
    const int variable = scene().current;
    if (variable < 0) {
        return;
    }
    const Variable& renamed = scene().network()[variable];
    const QRectF box = scene().nodes[variable].box;
    reveal(box);
    titleEdit_->open(toQt(renamed.label.empty() ? renamed.name : renamed.label),
                     view().map(QPointF(box.center().x(), box.top() + titleHeight / 2)).toPoint(),
                     [this, variable, mergeId](const QString& title) { commands_.retitle(variable, title, mergeId); });
}

void EditCanvas::startArc() {
    if (scene().current >= 0) {
        endGesture();
        gesture_ = Gesture::ChooseChild;
        source_ = scene().current;
        pointer_ = itemBox(source_).center();
        setFocus();
        emit stateChanged();
    }
}

void EditCanvas::removeSelected() {
    holdView();
    if (scene().selectedArc) {
        commands_.removeArc(*scene().selectedArc);
    } else if (scene().current >= 0) {
        commands_.remove();
    }
}

DrawingCamera EditCanvas::framedCamera(Framing framing) const {
    DrawingCamera camera = NetworkCanvas::framedCamera(framing);
    if (framing == Framing::Readable && camera.glyphScale < leastOpeningZoom) {
        const std::vector<NetworkNode>& nodes = scene().nodes;
        const auto firstClass = std::ranges::find(nodes, VariableRole::Class, &NetworkNode::role);
        camera.zoom(titleZoom / camera.glyphScale, {});
        camera.centreOn((firstClass == nodes.end() ? nodes.front() : *firstClass).box.center(), size());
        camera.confine(drawingBounds(), size());
    }
    return camera;
}

void EditCanvas::limit(DrawingCamera& camera) const {
    camera.keepInSight(drawingBounds(), size());
}

QRectF EditCanvas::handleOf(int variable) const {
    if (variable < 0 || zoom() < leastZoomForHandles) {
        return {};
    }
    const QRectF box = itemBox(variable);
    return {box.center().x() - handleRadius, box.bottom() - handleRadius / 2, 2 * handleRadius, 2 * handleRadius};
}

std::optional<int> EditCanvas::handleUnder(QPointF pixel) const {
    for (int variable = 0; variable < scene().size(); ++variable) {
        if (const QRectF handle = handleOf(variable);
            !handle.isEmpty() && handle.adjusted(-3, 0, 3, 3).contains(pixel)) {
            return variable;
        }
    }
    return std::nullopt;
}

std::optional<Observation> EditCanvas::stateUnder(QPointF pixel) const {
    const auto variable = showsBars() ? nodeUnder(pixel) : std::nullopt;
    const auto state = variable ? scene().stateAt(*variable, toDrawing(pixel)) : std::nullopt;
    return state ? std::optional(Observation{*variable, *state}) : std::nullopt;
}

std::optional<int> EditCanvas::arcTarget() const {
    // A single node that is dropped on another was meant as an arc.
    const bool dropping =
        gesture_ == Gesture::Move && dragged() && document().pointing().selection().variables.size() == 1;
    if (gesture_ != Gesture::DragArc && gesture_ != Gesture::ChooseChild && !dropping) {
        return std::nullopt;
    }
    for (int variable = scene().size() - 1; variable >= 0; --variable) {
        if (variable != source_ && scene().nodes[variable].box.contains(toDrawing(pointer_))) {
            return variable;
        }
    }
    return std::nullopt;
}

void EditCanvas::shiftSelected(QPointF offset) {
    for (NetworkNode& node : scene().nodes) {
        if (node.selected) {
            node.box.translate(offset - shift_);
        }
    }
    shift_ = offset;
    routeArcs();
}

void EditCanvas::endGesture() {
    if (!shift_.isNull()) {
        shiftSelected({});
    }
    gesture_ = Gesture::None;
    hovered_ = -1;
    update();
    emit stateChanged();
}

void EditCanvas::finishArc(Arc arc) {
    endGesture();
    holdView();
    scene().cycle = commands_.addArc(arc);
    if (scene().cycle.empty()) {
        document().pointing().selectVariables({arc.child});
    }
    emit stateChanged();
}

void EditCanvas::resizeEvent(QResizeEvent* event) {
    const bool lostHeight = event->size().width() == event->oldSize().width() && height() < event->oldSize().height();
    if (!lostHeight || scene().current < 0 || !(underMouse() || titleEdit_->isVisible())) {
        NetworkCanvas::resizeEvent(event);
        return;
    }
    // A click has opened the variable's editor below. The node stays under the pointer, unless it would be covered.
    const QScopedValueRollback makingRoom(makingRoom_, true);
    const QPointF before = camera().offset;
    holdView();
    reveal(scene().nodes[scene().current].box);
    titleEdit_->move(titleEdit_->pos() + (camera().offset - before).toPoint());
}

void EditCanvas::paintEvent(QPaintEvent* event) {
    NetworkCanvas::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = theme().accent;
    if (gesture_ == Gesture::Band) {
        painter.setPen(accent);
        painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 30));
        painter.drawRect(QRectF(view().map(grip_), pointer_).normalized());
    } else if (gesture_ == Gesture::DragArc || gesture_ == Gesture::ChooseChild || arcTarget()) {
        paintDraftArc(painter);
    } else if (const QRectF handle = handleOf(hovered_); !handle.isEmpty() && gesture_ == Gesture::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawEllipse(handle);
        const QPointF half(0, handleRadius - 2);
        paintArrow(painter, QPolygonF({handle.center() - half, handle.center() + half}), QPen(textColorOn(accent), 1.5),
                   6);
    }
}

void EditCanvas::paintDraftArc(QPainter& painter) const {
    const auto target = arcTarget();
    const QPolygonF line = target ? view().map(scene().arcLine({source_, *target}))
                                  : QPolygonF({edgeTowards(itemBox(source_), pointer_), pointer_});
    const bool refused = target && !cycleClosedBy(scene().network(), {source_, *target}).empty();
    const QPen pen(refused ? theme().error : theme().accent, 2 * theme().scale,
                   target && !refused ? Qt::SolidLine : Qt::DotLine);
    paintArrow(painter, line, pen, 12);
}

} // namespace oddscope::ui
