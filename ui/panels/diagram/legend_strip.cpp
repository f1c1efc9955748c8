#include "ui/panels/diagram/legend_strip.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/scene/captions.h"

#include <QPainter>

namespace oddscope::ui {

LegendStrip::LegendStrip(const DiagramView& view, QWidget* parent) : QWidget(parent), view_(view) {
    identify(this, "diagramLegend", tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&view, &DiagramView::pictureChanged, this, [this] {
        QStringList lines;
        for (const LegendEntry& entry : view_.stage().lighting.legend) {
            lines << entry.text;
        }
        if (const QString text = lines.join('\n'); text != accessibleDescription()) {
            setAccessibleDescription(text);
            setToolTip(plainToolTip(text));
        }
        update();
    });
}

QSize LegendStrip::sizeHint() const {
    return {0, qCeil(legendHeight(font()))};
}

void LegendStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.fillRect(0, 0, width(), 1, theme().grid);
    paintPathLegend(painter, rect(), view_.stage().lighting, theme());
    if (view_.stage().lighting.legend.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, tr("Click an edge or a node to pick a path."));
    }
}

} // namespace oddscope::ui
