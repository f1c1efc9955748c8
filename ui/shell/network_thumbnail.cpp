#include "ui/shell/network_thumbnail.h"

#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

NetworkThumbnail::NetworkThumbnail(ProjectPtr project) : project_(std::move(project)) {
    setObjectName("thumbnail");
    setFixedSize(104, 76);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void NetworkThumbnail::paintEvent(QPaintEvent* /*event*/) {
    const Network& network = project_->network;
    QMap<int, QPointF> dots;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (const auto& position = network[variable].position) {
            dots.insert(variable, {position->x, position->y});
        }
    }
    const QRectF extent = QPolygonF(dots.values()).boundingRect().adjusted(-1, -1, 1, 1);
    const QRectF room = QRectF(rect()).adjusted(12, 12, -12, -12);
    for (QPointF& dot : dots) {
        const QPointF offset = dot - extent.center();
        dot = room.center() +
              QPointF(offset.x() * room.width() / extent.width(), offset.y() * room.height() / extent.height());
    }
    const double radius = std::clamp(14 / std::sqrt(network.size() + 1.0), 1.2, 4.5);

    const Theme& look = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.tint(look.line, 0.08));
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setPen(QPen(look.tint(look.line, 0.7), radius / 4));
    for (const int variable : dots.keys()) {
        for (const int parent : network[variable].parents) {
            painter.drawLine(dots.value(parent, dots[variable]), dots[variable]);
        }
    }
    painter.setPen(QPen(look.line, radius / 4));
    painter.setBrush(look.surface);
    for (const QPointF& dot : dots) {
        painter.drawEllipse(dot, radius, radius);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.accent);
    for (const int variable : project_->classifier.classes) {
        if (dots.contains(variable)) {
            painter.drawEllipse(dots[variable], radius + 1.5, radius + 1.5);
        }
    }
}

} // namespace oddscope::ui
