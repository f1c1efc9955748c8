#include "ui/panels/space/value_view.h"

#include "ui/common/widgets.h"
#include "ui/panels/space/space_scene.h"
#include "ui/plots/plot3d.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace oddscope::ui {

ValueView::ValueView(Document& document, SpaceState& state)
    : SpaceView(document, state, "spaceValue", tr("How high it is")),
      over_(named(new QComboBox, "valueOver", tr("The terms under the surface"))),
      plot_(makePlot3d("valueSurface", tr("The sensitivity value as a surface"), Camera())) {
    over_->addItem(tr("Over x₀ and q, with p on its slider"), 1);
    over_->addItem(tr("Over x₀ and p, with q on its slider"), 2);
    connect(over_, &QComboBox::currentIndexChanged, this, &ValueView::refreshLater);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(over_, 0, Qt::AlignLeft);
    column->addWidget(plot_, 1);
}

void ValueView::refresh(Changes /*changes*/) {
    plot_->setScene(SpaceScene(settings(), plot_->look()).valueSurface({over_->currentData().toInt()}));
}

} // namespace oddscope::ui
