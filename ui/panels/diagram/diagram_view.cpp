#include "ui/panels/diagram/diagram_view.h"

#include "ui/common/geometry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/descriptions.h"
#include "ui/panels/diagram/scene/diagram_painter.h"
#include "ui/panels/diagram/scene/fitting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int glideMilliseconds = 180;
constexpr std::size_t mostGlidingEdges = 500;
constexpr double leastReadableScale = 0.55;
constexpr double leastScaleWithText = 0.68;
/// An excerpt never shows everything, so it need not be as small.
constexpr double leastScaleOfLabelledExcerpt = 0.85;
/// Slightly smaller type is better than a diagram that just misses fitting.
constexpr double squeeze = 0.85;
constexpr double leastScale = 0.02;
/// So few are shown whole, however little room there is, unless they are a focus with labels to read.
constexpr std::size_t mostNodesAlwaysInView = 16;
/// What is brought into view around a selected node, in the scene's units.
constexpr QSizeF surroundings(80, 80);

} // namespace

DiagramView::DiagramView(QWidget* parent) : ZoomArea(parent) {
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(glideMilliseconds);
    animation_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (transition_) {
            transition_->setProgress(progress.toDouble());
            picture_ = {};
            update();
        }
    });
    connect(&animation_, &QVariantAnimation::finished, this, &DiagramView::endTransition);
    connect(themeSignals(), &ThemeSignals::changed, this, [this] { reframe(); });
    connect(this, &ZoomArea::pictureChanged, this, [this] { picture_ = {}; });
}

void DiagramView::setStage(Stage stage, Sequel sequel) {
    // Someone who has zoomed in on a stretch of the path keeps that zoom.
    const bool mayShrink = framing() != Framing::Manual || (stage_.scene && showsPaths(camera(), stage_, size()));
    const Stage old = std::exchange(stage_, std::move(stage));
    const ScenePtr& before = old.scene;
    if (stage_.scene == before) {
        const bool otherPaths = stage_.lighting.instance != old.lighting.instance ||
                                stage_.lighting.highlight.second != old.lighting.highlight.second;
        setCamera(before && otherPaths ? showingPaths(camera(), mayShrink) : camera(), framing());
        return;
    }
    readingOrder_ = stage_.scene ? readingOrder(*stage_.scene) : std::vector<int>();
    const DrawingCamera cameraBefore = camera();
    const std::optional<Transition> interrupted = std::move(transition_);
    endTransition();
    setHover({});
    const bool continuous = sequel != Sequel::Afresh && before && stage_.scene;
    const bool holdStill = continuous && stage_.scene->compilation->live && showsEverything() &&
                           stage_.scene->rows.size() == before->rows.size();
    if (holdStill) {
        redraw();
    } else {
        frame(continuous ? framing() : Framing::Readable);
    }
    if (sequel == Sequel::Continuous && continuous) {
        setCamera(showingPaths(camera(), mayShrink), framing());
    }
    if (continuous && isVisible() && stage_.scene->edges.size() <= mostGlidingEdges) {
        transition_.emplace(interrupted ? interrupted->frame() : *before, cameraBefore, stage_.scene, camera());
        gliding_.emplace();
        animation_.start();
    }
}

void DiagramView::setSelectedNode(std::optional<Node> node, bool follow) {
    selected_ = node;
    if (follow && selectedItem() >= 0 && !showsEverything()) {
        const SceneItem& item = stage_.scene->items[selectedItem()];
        reveal(centredBox(item.centre, item.size + surroundings));
    }
    announceItems();
    update();
}

void DiagramView::setStale(bool stale) {
    stale_ = stale;
    update();
}

void DiagramView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    update();
}

QRectF DiagramView::drawingBounds() const {
    return stage_.scene ? stage_.scene->bounds : QRectF();
}

int DiagramView::currentItem() const {
    const auto found = std::ranges::find(readingOrder_, selectedItem());
    return found == readingOrder_.end() ? -1 : static_cast<int>(found - readingOrder_.begin());
}

CanvasItem DiagramView::describeItem(int item) const {
    const int index = readingOrder_[item];
    return {spokenName(*stage_.scene, stage_.lighting, index),
            describeSpot(*stage_.scene, stage_.lighting, {.item = index}), index == selectedItem()};
}

QRectF DiagramView::itemBox(int item) const {
    const SceneItem& drawn = stage_.scene->items[readingOrder_[item]];
    return camera().box(drawn.centre, drawn.size);
}

void DiagramView::chooseItem(int item) {
    emit clicked({.item = readingOrder_[item]});
}

DrawingCamera DiagramView::framedCamera(Framing framing) const {
    if (!stage_.scene) {
        return camera();
    }
    const double type = fontInfo().pixelSize() / static_cast<double>(sceneFontPixels);
    const bool labelled = stage_.scene->labelled;
    const bool folded = stage_.scene->folded();
    const double readable = labelled && folded   ? leastScaleOfLabelledExcerpt
                            : labelled || folded ? leastScaleWithText
                                                 : leastReadableScale;
    const DrawingCamera whole = fittingCamera(*stage_.scene, size(), leastScale, 1.4 * type);
    const bool small = stage_.scene->diagram().decisionNodeCount() <= mostNodesAlwaysInView && !folded &&
                       !(labelled && stage_.scene->focus);
    return framing == Framing::Whole || small || whole.glyphScale >= squeeze * readable * type
               ? whole
               : showingPaths(fittingCamera(*stage_.scene, size(), readable * type, 1.4 * type), true);
}

DrawingCamera DiagramView::showingPaths(const DrawingCamera& camera, bool mayShrink) const {
    if (showsPaths(camera, stage_, size())) {
        return camera;
    }
    return slidToPaths(mayShrink ? shrunkToPaths(camera, stage_, size()) : camera, stage_, size());
}

int DiagramView::selectedItem() const {
    return selected_ && stage_.scene ? stage_.scene->itemOf(*selected_) : -1;
}

void DiagramView::endTransition() {
    animation_.stop();
    transition_.reset();
    gliding_.reset();
    picture_ = {};
    update();
}

void DiagramView::setHover(Spot spot) {
    if (std::exchange(hover_, spot) != spot) {
        QToolTip::hideText();
        update();
    }
    setCursor(!spot.isEmpty() ? Qt::PointingHandCursor : showsEverything() ? Qt::ArrowCursor : Qt::OpenHandCursor);
}

bool DiagramView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) { // it comes later than the theme's signal
        reframe();
    }
    if (event->type() == QEvent::ToolTip && stage_.scene) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Spot spot = spotAt(*stage_.scene, camera(), help->pos()); !spot.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(describeSpot(*stage_.scene, stage_.lighting, spot)),
                               this);
        }
        return true;
    }
    return ZoomArea::event(event);
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(theme().canvas);
        if (stage_.scene) {
            QPainter painter(&picture_);
            paintDiagram(painter, rect(), transition_ ? transition_->frame() : *stage_.scene, stage_.lighting, camera(),
                         theme());
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (!stage_.scene) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    } else if (stale_) {
        painter.setOpacity(0.65);
        painter.fillRect(rect(), theme().canvas);
    } else if (!transition_) {
        paintMarks(painter);
    }
    paintFocusFrame(painter);
}

void DiagramView::paintMarks(QPainter& painter) const {
    const DiagramScene& scene = *stage_.scene;
    painter.setRenderHint(QPainter::Antialiasing);
    const auto ring = [&](int index, const QPen& pen) {
        const SceneItem& item = scene.items[index];
        const QRectF box = grownBy(camera().box(item.centre, item.size), 4.5);
        const double radius = item.kind == SceneItem::Kind::Test ? box.height() / 2 : 8;
        painter.setPen(pen);
        painter.drawRoundedRect(box, radius, radius);
    };
    QColor glow = theme().accent;
    glow.setAlphaF(0.3F);
    if (hover_.edge >= 0) {
        painter.strokePath(edgePath(scene.edges[hover_.edge], camera()), QPen(glow, 8, Qt::SolidLine, Qt::RoundCap));
    } else if (hover_.item >= 0) {
        ring(hover_.item, QPen(glow, 5));
    }
    if (selectedItem() >= 0) {
        ring(selectedItem(), QPen(theme().text, (hasFocus() ? 1.8 : 1) * theme().scale, Qt::DotLine));
    }
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    ZoomArea::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton && stage_.scene) {
        setHover(spotAt(*stage_.scene, camera(), event->position()));
    }
}

void DiagramView::released(const QMouseEvent& event) {
    if (!stage_.scene) {
        return;
    }
    const Spot spot = spotAt(transition_ ? transition_->frame() : *stage_.scene, camera(), event.position());
    setHover(spot);
    if (!dragged()) {
        emit clicked(spot);
    }
}

void DiagramView::leaveEvent(QEvent* /*event*/) {
    setHover({});
}

} // namespace oddscope::ui
