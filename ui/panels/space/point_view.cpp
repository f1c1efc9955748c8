#include "ui/panels/space/point_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/space/slice_plot.h"
#include "ui/panels/space/space_scene.h"
#include "ui/panels/space/space_words.h"
#include "ui/plots/plot3d.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace oddscope::ui {

PointView::PointView(Document& document, SpaceState& state)
    : SpaceView(document, state, "spacePoint", tr("One point")),
      space_(makePlot3d("pointSpace", tr("The point in the space"))),
      function_(makePlot("pointFunction", tr("The sensitivity function of the point"))),
      sliceAxis_(named(new QComboBox, "sliceAxis", tr("The term that the slice holds fixed"))), slice_(new SlicePlot) {
    function_->xAxis->setLabel("x");
    function_->yAxis->setLabel("f(x)");
    for (QCPAxis* axis : {function_->xAxis, function_->yAxis}) {
        axis->setRange(-0.02, 1.02);
        axis->ticker()->setTickCount(3);
        axis->setLabelPadding(2);
    }
    for (int axis = 0; axis < 3; ++axis) {
        sliceAxis_->addItem(tr("The sensitivity, sliced at this %1").arg(SpaceWords::termSymbol(axis)));
    }
    connect(sliceAxis_, &QComboBox::activated, this,
            [this](int axis) { this->state().change([axis](SpaceSettings& now) { now.sliceAxis = axis; }); });
    connect(slice_, &Plot::lookChanged, this, &Panel::restyleNow);
    connect(slice_, &SlicePlot::pointChosen, this,
            [this](const ClosedTerms& terms) { this->state().change([&](SpaceSettings& now) { now.terms = terms; }); });

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(function_, 1);
    column->addWidget(sliceAxis_);
    column->addWidget(slice_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(space_, 3);
    row->addWidget(side, 2);
}

void PointView::refresh(Changes /*changes*/) {
    space_->setScene(SpaceScene(settings(), space_->look()).withPoint());
    sliceAxis_->setCurrentIndex(settings().sliceAxis);
    slice_->showSlice(settings());
    showFunction();
}

void PointView::showFunction() {
    const ClosedCase form = settings().form;
    const ClosedTerms& terms = settings().terms;
    function_->clear();
    const auto slope = closedDerivative(form, terms);
    if (!slope) {
        function_->setAccessibleDescription(SpaceWords::verdict(settings()));
        return;
    }
    function_->setAccessibleDescription(tr("At x₀ = %1 the function is %2 and its slope is %3.")
                                            .arg(localNumber(terms.x0), localNumber(terms.q), localNumber(*slope, 3)));
    constexpr int steps = 400;
    QVector<double> places;
    QVector<double> heights;
    for (int step = 0; step <= steps; ++step) {
        places.append(static_cast<double>(step) / steps);
        heights.append(closedFunction(form, terms, places.last()).value_or(qQNaN()));
    }
    const QColor color = whyInfeasible(form, terms) ? function_->look().error : function_->look().accent;
    function_->addGuide({terms.x0, terms.q}, {terms.x0 + 1, terms.q + *slope},
                        Plot::pen(function_->look().line, 1.2, Qt::DashLine));
    function_->addSeries("f(x)", Plot::pen(color), places, heights);
    function_->addSeries("x₀", Plot::pen(color), {terms.x0}, {terms.q})
        ->setScatterStyle(function_->marker(QCPScatterStyle::ssDiamond, color, 12));
}

} // namespace oddscope::ui
