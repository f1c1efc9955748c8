#include "ui/panels/sensitivity/function_plot.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/sensitivity/variation_view.h"
#include "ui/plots/plot_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::ui {
namespace {

/// Classes past the first are left out of the legend, and past the second out of the picture, where they would all
/// lie on the axis.
constexpr int mostInLegend = 6;
constexpr int mostCurves = 100;

template <typename Read>
QVector<double> curveOf(const ResponseGrid& grid, Read read) {
    QVector<double> curve;
    for (const std::optional<Response>& response : grid.responses) {
        curve.append(response ? read(*response) : qQNaN());
    }
    return curve;
}

/// The target's decision first, then by the highest posterior that each reaches.
std::vector<int> decisionsByProminence(const ResponseGrid& grid, std::optional<int> ofTarget) {
    std::vector<double> peaks(grid.study->decisionNames.size());
    for (const std::optional<Response>& response : grid.responses) {
        for (std::size_t decision = 0; response && decision < peaks.size(); ++decision) {
            peaks[decision] = std::max(peaks[decision], response->classification.posteriors[decision]);
        }
    }
    std::vector<int> order(peaks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int d) { return d == ofTarget ? 2 : peaks[d]; });
    return order;
}

} // namespace

FunctionPlot::FunctionPlot() : Plot("functionPlot", tr("Sensitivity function")) {
    QAction* zoom = addTool(tr("Zoom in"), tr("Zoom In Around x₀"), "zoomFunction");
    zoom->setCheckable(true);
    connect(zoom, &QAction::toggled, this, [this](bool zoomed) {
        zoomed_ = zoomed;
        fitRange();
    });
    connect(addTool(tr("See it in 3D"), tr("See It in 3D"), "showInSpace"), &QAction::triggered, this,
            &FunctionPlot::spaceWanted);
    fitRange();
    axisRect()->setMinimumMargins({15, 22, 15, 15});
    yAxis->setRange(-0.02, 1.02);
    yAxis->setLabel(tr("Posterior f(x)"));
    setCursor(Qt::SizeHorCursor);
    showLegendBelow();
    setNumbers([this] {
        PlotNumbers numbers = numbersOf(*this);
        numbers.header[1] = axisTitle_; // the label may be broken or cut to fit
        return numbers;
    });
}

void FunctionPlot::setGrid(const ResponseGrid& grid) {
    const Study& study = *grid.study;
    const EntrySensitivity& item = study.itemOf(grid.entries.front());
    x0_ = item.x0;
    fitRange();
    clear();
    axisTitle_ = QStringLiteral("x = ") + study.nameOf(item.entry);
    summary_ = tr("The posterior of %1 against %2. Its slope at x₀ = %3 is %4.")
                   .arg(study.targetName(), axisTitle_, entryNumber(x0_), localNumber(item.derivative, 3));
    addCurves(grid);
    addTangent(item, study.analysis.posterior);
    if (study.classifier().rule == Rule::Threshold) {
        const double threshold = study.classifier().threshold;
        addSeries(tr("Threshold %1").arg(localNumber(threshold)), pen(look().mutedText, 1.2, Qt::DashDotLine), {0, 1},
                  {threshold, threshold});
    }
    addSeries(QStringLiteral("x₀ = ") + entryNumber(x0_), pen(look().text, 1, Qt::DotLine), {x0_, x0_}, {0, 1});
    addAdmissibleBand(grid);
    handleLine_ = addSeries({}, pen(look().accent, 1.5), {}, {});
    handle_ = addSeries({}, Qt::NoPen, {}, {});
    handle_->setScatterStyle(marker(QCPScatterStyle::ssCircle, look().accent, 13));
    fitText();
}

void FunctionPlot::addAdmissibleBand(const ResponseGrid& grid) {
    const auto [down, up] = grid.study->decision.deviationOf(grid.study->network(), grid.entries.front());
    QCPGraph* band =
        addSeries(tr("Admissible deviation"), Qt::NoPen, {down ? down->limit : 0, up ? up->limit : 1}, {1, 1});
    band->setBrush(look().tint(look().good, 0.14));
    band->setLayer("background");
}

void FunctionPlot::addCurves(const ResponseGrid& grid) {
    const Study& study = *grid.study;
    const QVector<double> xs(grid.xs.begin(), grid.xs.end());
    const std::optional<int> ofTarget = decisionOfTarget(study.network(), study.classifier(), study.target);
    constexpr double targetWidth = 3;
    if (!ofTarget) {
        addSeries(study.targetName(), pen(look().text, targetWidth), xs,
                  curveOf(grid, [](const Response& response) { return response.target; }));
    }
    const std::vector<int> order = decisionsByProminence(grid, ofTarget);
    for (int rank = 0; rank < std::min(static_cast<int>(order.size()), mostCurves); ++rank) {
        const int decision = order[rank];
        const QPen line = decision == ofTarget  ? pen(look().classColor(decision), targetWidth)
                          : rank < mostInLegend ? pen(look().classColor(decision), 1.6, classPenStyle(decision))
                                                : pen(look().line, 0.8);
        QCPGraph* curve = addSeries(
            study.decisionNames[decision], line, xs,
            curveOf(grid, [&](const Response& response) { return response.classification.posteriors[decision]; }));
        if (rank >= mostInLegend) {
            curve->removeFromLegend();
        }
    }
}

void FunctionPlot::addTangent(const EntrySensitivity& item, double posterior) {
    const double reach = 0.3 / std::hypot(1, item.derivative);
    const double before = std::min(reach, item.x0);
    const double after = std::min(reach, 1 - item.x0);
    addSeries(tr("Tangent, slope %1").arg(localNumber(item.derivative, 3)), pen(look().text, 1.2),
              {item.x0 - before, item.x0 + after},
              {posterior - before * item.derivative, posterior + after * item.derivative});
}

void FunctionPlot::fitRange() {
    const double distanceToEnd = std::min(x0_, 1 - x0_);
    const double width = zoomed_ ? std::clamp(5 * distanceToEnd, 1e-3, 0.4) : 1;
    const double low = std::clamp(x0_ - width / 2, 0.0, 1 - width);
    constexpr double margin = 0.015;
    xAxis->setRange(low - margin * width, low + (1 + margin) * width);
    steps_ = std::pow(10, 3 - std::round(std::log10(width)));
    replot(rpQueuedReplot);
}

void FunctionPlot::fitText() {
    const int room = width() - 5 * fontMetrics().height();
    xAxis->setLabel(wrappedLines(axisTitle_, xAxis->labelFont(), room, 2).join(u'\n'));
    int widest = 1;
    for (int index = 0; index < plottableCount(); ++index) {
        if (legend->hasItemWithPlottable(plottable(index))) {
            widest = std::max(widest, QFontMetrics(smallFont()).horizontalAdvance(plottable(index)->name()));
        }
    }
    showLegendBelow(std::max((width() - 20) / (widest + legend->iconSize().width() + 16), 1));
}

void FunctionPlot::setPosition(double x, std::optional<double> posterior) {
    x_ = x;
    handleLine_->setData({x, x}, {0, 1});
    handle_->setData({x}, {posterior.value_or(qQNaN())});
    const QString here = posterior ? tr("At x = %1 it is %2.").arg(entryNumber(x), localProbability(*posterior))
                                   : tr("At x = %1 the evidence is impossible.").arg(entryNumber(x));
    setAccessibleDescription(summary_ + u' ' + here + u' ' +
                             tr("Left and Right move x, Enter applies the change, and Escape discards it."));
    replot(rpQueuedReplot);
}

void FunctionPlot::dragTo(double x) {
    emit dragged(std::round(std::clamp(x, 0.0, 1.0) * steps_) / steps_);
}

void FunctionPlot::mousePressEvent(QMouseEvent* event) {
    dragging_ = event->button() == Qt::LeftButton && axisRect()->rect().contains(event->position().toPoint());
    mouseMoveEvent(event);
}

void FunctionPlot::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ && event->buttons().testFlag(Qt::LeftButton)) {
        dragTo(xAxis->pixelToCoord(event->position().x()));
    }
}

void FunctionPlot::keyPressEvent(QKeyEvent* event) {
    const double step = (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10) / steps_;
    switch (event->key()) {
    case Qt::Key_Left:
        return dragTo(x_ - step);
    case Qt::Key_Right:
        return dragTo(x_ + step);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return emit accepted();
    case Qt::Key_Escape:
        return emit rejected();
    default:
        Plot::keyPressEvent(event);
    }
}

void FunctionPlot::resizeEvent(QResizeEvent* event) {
    fitText();
    Plot::resizeEvent(event);
}

} // namespace oddscope::ui
