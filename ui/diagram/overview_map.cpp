#include "ui/diagram/overview_map.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/diagram/diagram_view.h"
#include "ui/diagram/scene/scene_painter.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace oddscope::ui {

OverviewMap::OverviewMap(DiagramView& view) : QWidget(&view), view_(view) {
    identify(this, "diagramOverview", tr("Overview map"));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&view, &DiagramView::pictureChanged, this, &OverviewMap::follow);
}

void OverviewMap::follow() {
    setVisible(!view_.showsEverything());
    if (isHidden()) {
        return;
    }

    const QRectF bounds = view_.stage().scene->bounds;
    const QSizeF shape = view_.camera().transform().mapRect(bounds).size();
    const QSizeF room = QSizeF(140, 110).boundedTo(view_.size() / 4);
    resize(shape.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({44, 44}));
    if (!underMouse()) {
        move(freeCorner());
    }
    fromScene_ = QTransform::fromScale(width() / bounds.width(), height() / bounds.height())
                     .translate(-bounds.left(), -bounds.top());
    update();
}

QPoint OverviewMap::freeCorner() const {
    constexpr int inset = 8;
    const int right = view_.width() - width() - inset;
    const int bottom = view_.height() - height() - inset;
    const Stage& stage = view_.stage();
    const auto hidden = [&](QPoint corner) {
        int weight = corner == pos() ? 0 : 3; // it moves only for a real gain
        for (std::size_t index = 0; index < stage.scene->items.size(); ++index) {
            const SceneItem& item = stage.scene->items[index];
            if (view_.camera().box(item.centre, item.size).intersects(QRectF(corner, size()))) {
                weight += stage.lighting.items[index].any() ? 20 : 1;
            }
        }
        return weight;
    };
    return std::ranges::min({QPoint(right, inset), QPoint(right, bottom), QPoint(inset, inset), QPoint(inset, bottom)},
                            {}, hidden);
}

void OverviewMap::paintEvent(QPaintEvent* /*event*/) {
    const auto& [scene, lighting] = view_.stage();
    QPainter painter(this);
    painter.setOpacity(0.9);
    painter.fillRect(rect(), theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool lit : {false, true}) {
        for (std::size_t index = 0; index < scene->edges.size(); ++index) {
            const Light light = lighting.edges[index];
            if (light.any() == lit) {
                const QPolygonF& curve = scene->edges[index].curve;
                painter.setPen(lit ? lightColor(light, theme()) : theme().tint(theme().line, 0.45));
                painter.drawLine(fromScene_.map(QLineF(curve.front(), curve.back())));
            }
        }
    }
    QColor pane = theme().accent;
    pane.setAlphaF(0.1F);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(theme().line);
    painter.drawRect(frame);
    painter.setPen(theme().accent);
    painter.setBrush(pane);
    painter.drawRect((view_.camera().transform().inverted() * fromScene_).mapRect(QRectF(view_.rect())) & frame);
}

void OverviewMap::mousePressEvent(QMouseEvent* event) {
    view_.centreOn(fromScene_.inverted().map(event->position()));
}

void OverviewMap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        mousePressEvent(event);
    }
}

} // namespace oddscope::ui
