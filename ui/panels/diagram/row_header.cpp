#include "ui/panels/diagram/row_header.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/scene/captions.h"
#include "ui/panels/diagram/scene/descriptions.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

RowHeader::RowHeader(const DiagramView& view, QWidget* parent) : QWidget(parent), view_(view) {
    identify(this, "diagramRows", tr("Features, in the diagram’s order"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Expanding);
    setCursor(Qt::OpenHandCursor);
    connect(&view, &DiagramView::pictureChanged, this, [this] {
        if (draggedRow_ >= rowCount() ||
            (draggedRow_ >= 0 && view_.stage().scene->rows[draggedRow_].feature != draggedFeature_)) {
            draggedRow_ = -1;
        }
        QStringList names;
        for (int row = 0; row < rowCount(); ++row) {
            names << view_.stage().scene->rows[row].name;
        }
        if (const QString text = names.join(QStringLiteral(", ")); text != accessibleDescription()) {
            setAccessibleDescription(text);
        }
        updateGeometry();
        update();
    });
}

QSize RowHeader::sizeHint() const {
    const ScenePtr& scene = view_.stage().scene;
    const double most = std::min(0.3 * parentWidget()->width(), 17.0 * fontInfo().pixelSize());
    return {scene ? qCeil(std::min(rowLabelWidth(*scene, font()), most)) : 0, 0};
}

int RowHeader::rowCount() const {
    return view_.stage().scene ? static_cast<int>(view_.stage().scene->rows.size()) : 0;
}

int RowHeader::rowAt(double y) const {
    const DiagramScene& scene = *view_.stage().scene;
    const double top = scene.rows.empty() ? scene.sinkY : scene.rows.front().y;
    return qRound((view_.camera().transform().inverted().map(QPointF(0, y)).y() - top) / scene.rowPitch);
}

QString RowHeader::toolTipAt(double y) const {
    const DiagramScene& scene = *view_.stage().scene;
    const int row = rowAt(y);
    if (row < 0) {
        return {};
    }
    if (row >= rowCount()) {
        const QString unused = scene.focus ? tr("%1\nIn this focus the decision does not depend on: %2")
                                           : tr("%1\nThe decision never depends on: %2");
        return scene.untested.isEmpty() ? scene.className
                                        : unused.arg(scene.className, scene.untested.join(QStringLiteral(", ")));
    }
    const QStringList& states = scene.rows[row].states;
    const std::optional<int> dashed = scene.rows[row].dashedState;
    const QString key = dashed ? tr("Dashed: %1\nSolid: %2").arg(states[*dashed], states[1 - *dashed])
                               : abridged(states, QStringLiteral(", "));
    const std::optional<int> block = scene.rows[row].block;
    const QString& name = scene.rows[row].name;
    return QStringList{block ? tr("%1, in block %2").arg(name, QLocale().toString(*block + 1)) : name, key,
                       tr("Drag to change the order.")}
        .join('\n');
}

bool RowHeader::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && view_.stage().scene) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->y())), this,
                           QRect(0, help->y() - 8, width(), 16));
        return true;
    }
    return QWidget::event(event);
}

void RowHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (const auto& [scene, lighting] = view_.stage(); scene) {
        paintRowLabels(painter, rect(), *scene, lighting, view_.camera(), theme());
        painter.fillRect(width() - 1, 0, 1, height(), theme().grid);
        if (draggedRow_ >= 0 && targetRow_ != draggedRow_) {
            paintDrag(painter);
        }
    }
}

void RowHeader::paintDrag(QPainter& painter) const {
    const DiagramScene& scene = *view_.stage().scene;
    const double gap = view_.camera().map({0, scene.rows[std::min(targetRow_, rowCount() - 1)].y}).y() +
                       scene.rowPitch * view_.camera().yScale * (targetRow_ > draggedRow_ ? 0.5 : -0.5);
    const QRectF card(14, pointerY_ - fontMetrics().height() * 0.7, width() - 20, fontMetrics().height() * 1.4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(0, gap - 1.5, width(), 3), theme().accent);
    painter.setPen(theme().accent);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(card, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(card, Qt::AlignCenter,
                     fontMetrics().elidedText(scene.rows[draggedRow_].name, Qt::ElideRight, width() - 28));
}

void RowHeader::mousePressEvent(QMouseEvent* event) {
    const int row = rowCount() > 0 && event->button() == Qt::LeftButton ? rowAt(event->position().y()) : -1;
    if (row >= 0 && row < rowCount()) {
        draggedRow_ = targetRow_ = row;
        draggedFeature_ = view_.stage().scene->rows[row].feature;
    }
}

void RowHeader::mouseMoveEvent(QMouseEvent* event) {
    if (draggedRow_ >= 0) {
        pointerY_ = event->position().y();
        targetRow_ = std::clamp(rowAt(pointerY_), 0, rowCount() - 1);
        update();
    }
}

void RowHeader::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const int row = std::exchange(draggedRow_, -1);
    if (row >= 0 && row == targetRow_) {
        emit rowClicked(row);
    } else if (row >= 0) {
        emit rowMoved(row, targetRow_);
    }
}

} // namespace oddscope::ui
