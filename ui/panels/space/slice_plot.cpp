#include "ui/panels/space/slice_plot.h"

#include "ui/common/geometry.h"
#include "ui/common/theme.h"
#include "ui/panels/space/space_words.h"

namespace oddscope::ui {
namespace {

constexpr double pointSteps = 100;

} // namespace

SlicePlot::SlicePlot()
    : Plot("pointSlice", tr("The sensitivity on a slice through the point")), scale_(new QCPColorScale(this)) {
    plotLayout()->addElement(0, 1, scale_);
    plotLayout()->setColumnSpacing(0);
    scale_->setBarWidth(10);
    scale_->setRangeDrag(false);
    scale_->setRangeZoom(false);
    axisRect()->setMinimumMargins({15, 15, 10, 15});
    plotLayout()->setMargins({0, toolsHeight() - 15, 0, 0});
    auto* margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::MarginSides{QCP::msTop, QCP::msBottom}, margins);
    scale_->setMarginGroup(QCP::MarginSides{QCP::msTop, QCP::msBottom}, margins);
    for (QCPAxis* axis : {xAxis, yAxis, scale_->axis()}) {
        axis->setRange(0, 1);
        axis->ticker()->setTickCount(2);
        axis->setLabelPadding(2);
    }
    setCursor(Qt::CrossCursor);
    restyle();
}

void SlicePlot::showSlice(const SpaceSettings& settings) {
    slice_ = {settings.sliceAxis};
    terms_ = settings.terms;
    const auto [across, up] = slice_.freeAxes();
    xAxis->setLabel(SpaceWords::termSymbol(across));
    yAxis->setLabel(SpaceWords::termSymbol(up));
    setAccessibleDescription(
        SpaceWords::pointSentence(settings) + u' ' +
        tr("Left and Right move %1, and Up and Down move %2.").arg(xAxis->label(), yAxis->label()));
    clear();
    addHeat(settings);

    const ClosedCase form = settings.form;
    addZeroLine(SpaceWords::levelName(settings.level), pen(levelColor(look())), [&](const ClosedTerms& at) {
        return at.q * posteriorFactor(form, at.p) - settings.level * entryFactor(form.kind, at.x0);
    });
    addZeroLine(SpaceWords::boundaryFormula(form), pen(boundaryColor(look()), 2.5),
                [&](const ClosedTerms& at) { return at.q - largestFeasibleQ(form, at.p); });
    const QColor color = whyInfeasible(form, terms_) ? look().error : look().accent;
    addSeries(tr("Point"), pen(color), {terms_.*termOfAxis[across]}, {terms_.*termOfAxis[up]})
        ->setScatterStyle({QCPScatterStyle::ssDiamond, pen(look().canvas, 1.5), color, 15 * theme().scale});
}

void SlicePlot::addHeat(const SpaceSettings& settings) {
    constexpr int cells = 120;
    auto* map = new QCPColorMap(xAxis, yAxis);
    map->setName(tr("Sensitivity"));
    map->setInterpolate(false);
    const QCPRange centres(0.5 / cells, 1 - 0.5 / cells);
    map->data()->setSize(cells, cells);
    map->data()->setRange(centres, centres);
    for (int column = 0; column < cells; ++column) {
        for (int row = 0; row < cells; ++row) {
            const ClosedTerms at = slice_.at(terms_, (column + 0.5) / cells, (row + 0.5) / cells);
            const bool feasible = at.q <= largestFeasibleQ(settings.form, at.p);
            map->data()->setCell(column, row, feasible ? closedValue(settings.form, at).value_or(qQNaN()) : qQNaN());
        }
    }
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 6; ++stop) {
        // The scale starts a little way in, so that a low value differs from the blank background.
        gradient.setColorStopAt(stop / 6.0, look().heatColor(0.1 + 0.15 * stop));
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    scale_->setGradient(gradient);
    scale_->setDataRange({0, 2 * settings.level});
    map->setColorScale(scale_);
}

void SlicePlot::addZeroLine(const QString& name, const QPen& linePen,
                            const std::function<double(const ClosedTerms&)>& measure) {
    constexpr int steps = 41;
    Surface3d grid;
    grid.columns = steps + 1;
    std::vector<double> values;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            grid.points.push_back({static_cast<double>(column) / steps, static_cast<double>(row) / steps, 0});
            values.push_back(measure(slice_.at(terms_, grid.points.back().x, grid.points.back().y)));
        }
    }
    auto* curve = new QCPCurve(xAxis, yAxis);
    curve->setName(name);
    QPen joined = linePen;
    joined.setCapStyle(Qt::RoundCap);
    curve->setPen(joined);
    for (const auto& [from, to] : zeroLine(grid, values)) {
        curve->addData(from.x, from.y);
        curve->addData(to.x, to.y);
        curve->addData(to.x, qQNaN()); // lifts the pen
    }
}

void SlicePlot::choose(double across, double up) {
    const auto onGrid = [](double term) { return std::round(std::clamp(term, 0.0, 1.0) * pointSteps) / pointSteps; };
    // Kept at once, so that a key that repeats before the next refresh goes on from here.
    terms_ = slice_.at(terms_, onGrid(across), onGrid(up));
    emit pointChosen(terms_);
}

void SlicePlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        choose(xAxis->pixelToCoord(event->position().x()), yAxis->pixelToCoord(event->position().y()));
    }
}

void SlicePlot::keyPressEvent(QKeyEvent* event) {
    const QPointF step = directionOf(event->key()) / pointSteps;
    if (step.isNull()) {
        Plot::keyPressEvent(event);
        return;
    }
    const auto [across, up] = slice_.freeAxes();
    choose(terms_.*termOfAxis[across] + step.x(), terms_.*termOfAxis[up] - step.y());
}

} // namespace oddscope::ui
