#include "ui/panels/canvas/role_legend.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/canvas/node_description.h"
#include "ui/panels/canvas/node_painter.h"

#include <QIcon>
#include <QPainter>

namespace oddscope::ui {

RoleLegend::RoleLegend(QWidget* parent) : QWidget(parent) {
    identify(this, "roleLegend",
             tr("Classes are filled, features have a solid outline, hidden variables a dashed one"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize RoleLegend::sizeHint() const {
    return {0, fontMetrics().height() + 6};
}

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().mutedText);
    const int side = fontMetrics().height();
    int left = 6;
    for (const VariableRole role : {VariableRole::Class, VariableRole::Feature, VariableRole::Hidden}) {
        if (left + side + 4 + fontMetrics().horizontalAdvance(roleName(role)) > width()) {
            break; // rather than cut a word short
        }
        roleIcon(role).paint(&painter, left, 3, side, side);
        left += side + 4;
        painter.drawText(QRect(left, 0, width(), height()), Qt::AlignVCenter, roleName(role));
        left += fontMetrics().horizontalAdvance(roleName(role)) + side;
    }
}

} // namespace oddscope::ui
