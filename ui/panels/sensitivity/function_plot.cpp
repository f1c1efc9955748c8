#include "ui/panels/sensitivity/function_plot.h"

#include "core/sensitivity/eventful_range.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plots/plot_text.h"

#include <QActionGroup>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::ui {
namespace {

constexpr int mostInLegend = 6;
/// Any more would all lie on the axis.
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

FunctionPlot::FunctionPlot()
    : Plot("functionPlot", tr("Sensitivity function")),
      zoom_(addTool(tr("Zoom in"), tr("Zoom In Around x₀"), "zoomFunction")),
      wholeRange_(addTool(QStringLiteral("0–1"), tr("Show Every x from 0 to 1"), "wholeRange")),
      logOdds_(addTool(tr("Log-odds"), tr("Space x by Its Log-Odds"), "logOddsAxis")) {
    auto* axes = new QActionGroup(this);
    axes->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction* choice : {zoom_, wholeRange_, logOdds_}) {
        axes->addAction(choice)->setCheckable(true);
        connect(choice, &QAction::toggled, this, &FunctionPlot::draw);
    }
    connect(addTool(tr("See it in 3D"), tr("See It in 3D"), "showInSpace"), &QAction::triggered, this,
            &FunctionPlot::spaceWanted);
    axis_.applyTo(*xAxis);
    yAxis->setRange(-0.05, 1.05);
    yAxis->setLabel(tr("Probability (posterior) f(x)"));
    setCursor(Qt::SizeHorCursor);
    showLegendBelow();
    setNumbers([this] {
        PlotNumbers numbers = numbersOf(*this);
        numbers.header[1] = axisTitle_; // the label may be broken or cut to fit
        if (axis_.isLogOdds()) {
            for (QVariantList& row : numbers.rows) {
                row[1] = QString::number(axis_.valueAt(row[1].toDouble()), 'g', 14).toDouble();
            }
        }
        return numbers;
    });
}

void FunctionPlot::setGrid(const ResponseGrid& grid) {
    if (!grid_ || grid_->entries != grid.entries) {
        x_ = grid.study->itemOf(grid.entries.front()).x0;
        posterior_.reset();
    }
    grid_ = grid;
    draw();
}

EntryAxis FunctionPlot::chooseAxis() const {
    const EntrySensitivity& item = grid_->study->itemOf(grid_->entries.front());
    const AdmissibleDeviation deviation = grid_->study->decision.deviationOf(grid_->study->network(), item.entry);
    if (logOdds_->isChecked()) {
        return {eventfulRange(item.function, item.x0, deviation, 0.01), true};
    }
    constexpr double widestZoom = 0.4;
    if (zoom_->isChecked()) {
        const double width = std::clamp(5 * std::min(item.x0, 1 - item.x0), 1e-3, widestZoom);
        const double low = std::clamp(item.x0 - width / 2, 0.0, 1 - width);
        return {{low, low + width}, false};
    }
    // A hyperbola is steepest at an end, so a narrow stretch always starts from one.
    const auto [low, high] = eventfulRange(item.function, item.x0, deviation, 0.1);
    const double width = std::max(1.25 * std::min(high, 1 - low), 1e-9);
    const EntryAxis narrow(high < 1 - low ? EntryAxis::Range(0, width) : EntryAxis::Range(1 - width, 1), false);
    return !wholeRange_->isChecked() && width < widestZoom && narrow.shows(x_) ? narrow : EntryAxis();
}

void FunctionPlot::draw() {
    if (!grid_) {
        return;
    }
    const ResponseGrid& grid = *grid_;
    const Study& study = *grid.study;
    const EntrySensitivity& item = study.itemOf(grid.entries.front());
    axis_ = chooseAxis();
    axis_.applyTo(*xAxis);
    clear();
    axisTitle_ = QStringLiteral("x = ") + study.nameOf(item.entry);
    summary_ = tr("The posterior of %1 against %2. Its slope at x₀ = %3 is %4.")
                   .arg(study.targetName(), axisTitle_, entryNumber(item.x0), localNumber(item.derivative, 3));
    addCurves(grid);
    addTangent(item, study.analysis.posterior);
    if (study.classifier().rule == Rule::Threshold) {
        const double threshold = study.classifier().threshold;
        addSeries(tr("Threshold %1").arg(localNumber(threshold)), pen(look().mutedText, 1.2, Qt::DashDotLine),
                  {axis_.placeOf(0), axis_.placeOf(1)}, {threshold, threshold});
    }
    const double start = axis_.placeOf(item.x0);
    addSeries(QStringLiteral("x₀ = ") + entryNumber(item.x0), pen(look().text, 1, Qt::DotLine), {start, start}, {0, 1});
    addAdmissibleBand(grid);
    handleLine_ = addSeries({}, pen(look().accent, 1.5), {}, {});
    handle_ = addSeries({}, Qt::NoPen, {}, {});
    handle_->setScatterStyle(marker(QCPScatterStyle::ssCircle, look().accent, 13));
    drawHandle();
    fitText();
}

void FunctionPlot::addAdmissibleBand(const ResponseGrid& grid) {
    const auto [down, up] = grid.study->decision.deviationOf(grid.study->network(), grid.entries.front());
    QCPGraph* band = addSeries(tr("The decision stays"), Qt::NoPen,
                               {axis_.placeOf(down ? down->limit : 0), axis_.placeOf(up ? up->limit : 1)}, {1, 1});
    band->setBrush(look().tint(look().good, 0.14));
    band->setLayer("background");
}

void FunctionPlot::addCurves(const ResponseGrid& grid) {
    const Study& study = *grid.study;
    QVector<double> xs;
    for (const double x : grid.xs) {
        xs.append(axis_.placeOf(x));
    }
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
    // It has the same length in the picture however far that is zoomed. In log-odds a straight line is bent.
    const double width = axis_.isLogOdds() ? 1 : xAxis->range().size();
    const double reach = 0.3 / std::hypot(1 / width, item.derivative);
    const double first = std::max(item.x0 - reach, 0.0);
    const double last = std::min(item.x0 + reach, 1.0);
    QVector<double> xs = {first};
    if (axis_.isLogOdds()) {
        std::ranges::copy_if(grid_->xs, std::back_inserter(xs), [&](double x) { return x > first && x < last; });
    }
    xs.append(last);
    QVector<double> ys;
    for (double& x : xs) {
        ys.append(posterior + (x - item.x0) * item.derivative);
        x = axis_.placeOf(x);
    }
    addSeries(tr("Tangent, slope %1").arg(localNumber(item.derivative, 3)), pen(look().text, 1.2), xs, ys);
}

void FunctionPlot::fitText() {
    const int room = width() - 5 * fontMetrics().height();
    const QString title = axis_.isLogOdds() ? tr("%1, spaced by log-odds").arg(axisTitle_) : axisTitle_;
    axisRect()->setMinimumMargins({15, fontMetrics().height() + 8, 15, 15}); // room for the tools
    xAxis->setLabel(wrappedLines(title, xAxis->labelFont(), room, 2).join(u'\n'));
    int widest = 1;
    int inOneRow = 0;
    for (int index = 0; index < plottableCount(); ++index) {
        if (legend->hasItemWithPlottable(plottable(index))) {
            const int item =
                QFontMetrics(smallFont()).horizontalAdvance(plottable(index)->name()) + legend->iconSize().width() + 16;
            widest = std::max(widest, item);
            inOneRow += item;
        }
    }
    showLegendBelow(std::max(inOneRow <= width() - 20 ? legend->itemCount() : (width() - 20) / widest, 1));
}

void FunctionPlot::setPosition(double x, std::optional<double> posterior) {
    x_ = x;
    posterior_ = posterior;
    followX();
    drawHandle();
    const QString here = posterior ? tr("At x = %1 it is %2.").arg(entryNumber(x), localProbability(*posterior))
                                   : tr("At x = %1 the evidence is impossible.").arg(entryNumber(x));
    setAccessibleDescription(summary_ + u' ' + here + u' ' +
                             tr("Left and Right move x, Enter applies the change, and Escape discards it."));
}

void FunctionPlot::followX() {
    if (grid_ && !dragging_ && chooseAxis() != axis_) {
        draw();
    }
}

void FunctionPlot::drawHandle() {
    const double place = axis_.markerPlaceOf(x_);
    handleLine_->setData({place, place}, {0, 1});
    handle_->setData({place}, {posterior_.value_or(qQNaN())});
    replot(rpQueuedReplot);
}

void FunctionPlot::mousePressEvent(QMouseEvent* event) {
    dragging_ = event->button() == Qt::LeftButton && axisRect()->rect().contains(event->position().toPoint());
    mouseMoveEvent(event);
}

void FunctionPlot::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ && event->buttons().testFlag(Qt::LeftButton)) {
        emit dragged(axis_.roundValueAt(xAxis->pixelToCoord(event->position().x())));
    }
}

void FunctionPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    followX();
}

void FunctionPlot::keyPressEvent(QKeyEvent* event) {
    const int steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10;
    switch (event->key()) {
    case Qt::Key_Left:
        return emit dragged(axis_.stepped(x_, -steps));
    case Qt::Key_Right:
        return emit dragged(axis_.stepped(x_, steps));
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
