#include "ui/panels/cases/threshold_panel.h"

#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/cases/cost_dialog.h"
#include "ui/plots/plot.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double profileSeconds = 20;

/// A profile depends on all of a compilation but its threshold.
struct ProfileKey {
    CompilationPtr of;

    bool operator==(const ProfileKey& other) const {
        if (!of || !other.of || of == other.of) {
            return of == other.of;
        }
        Classifier classifier = of->classifier();
        classifier.threshold = other.of->classifier().threshold;
        return classifier == other.of->classifier() && of->diagram->order() == other.of->diagram->order() &&
               of->network() == other.of->network();
    }
};

/// A plot is a few hundred pixels wide, whatever the number of cases.
std::vector<RocPoint> thinned(const std::vector<RocPoint>& points) {
    constexpr double step = 0.001;
    std::vector<RocPoint> kept{points.front()};
    for (const RocPoint& point : std::span(points).subspan(1)) {
        const RocPoint& last = kept.back();
        const double moved = last.highest - point.highest + point.truePositiveRate - last.truePositiveRate +
                             point.falsePositiveRate - last.falsePositiveRate;
        if (moved >= step || &point == &points.back()) {
            kept.push_back(point);
        }
    }
    return kept;
}

double onGrid(double threshold) {
    return std::clamp(std::round(100 * threshold) / 100, 0.0, 1.0);
}

/// The threshold of the next point that can be seen on the curve: to the right for a step of 1, to the left for -1.
double alongCurve(const RocCurve& curve, double threshold, int step) {
    const std::vector<RocPoint> points = thinned(curve.points);
    const double top = curve.at(threshold).highest;
    const auto [here, next] = std::ranges::equal_range(points, top, std::greater(), &RocPoint::highest);
    if (step > 0) {
        return next == points.end() ? threshold : next->threshold;
    }
    return here == points.begin() ? threshold : std::prev(here)->threshold;
}

void markPoint(Plot& plot, double x, double y) {
    plot.addSeries({}, Qt::NoPen, {x}, {y})
        ->setScatterStyle(plot.marker(QCPScatterStyle::ssCircle, plot.look().accent));
}

} // namespace

ThresholdPanel::ThresholdPanel(Document& document)
    : Panel(document, modelChanges | Change::Compilation | Change::CompileState),
      profile_([&document] { return ProfileKey{document.compilation()}; }),
      size_(new Plot("thresholdSize", tr("Size of the diagram against the threshold"))),
      shares_(new Plot("thresholdShares", tr("Positive share and accuracy against the threshold"))),
      rocPlot_(new Plot("rocCurve", tr("ROC curve"))), hint_(hintLabel()), best_(new QPushButton) {
    identify(this, "thresholdHelp", tr("Help to choose the threshold"));
    setHelpTopic(this, "cases#choose-a-threshold");
    emptyState_ = fillWith(makeContent());

    for (Plot* plot : {size_, shares_}) {
        plot->xAxis->setLabel(tr("Threshold"));
        plot->xAxis->setRange(0, 1);
        onClick(plot, [](QPointF place) { return onGrid(place.x()); });
    }
    size_->yAxis->setLabel(tr("Nodes"));
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    size_->yAxis->setTicker(wholeNumbers);
    size_->showLegendBelow(1);
    shares_->yAxis->setLabel(tr("Percent"));
    shares_->yAxis->setRange(0, 103);
    shares_->showLegendBelow(2);
    rocPlot_->xAxis->setLabel(tr("False positives (%)"));
    rocPlot_->yAxis->setLabel(tr("True positives (%)"));
    rocPlot_->xAxis->setRange(-3, 100);
    rocPlot_->yAxis->setRange(0, 103);
    rocPlot_->showLegendBelow(1);
    onClick(rocPlot_, [this](QPointF place) { return roc()->nearest(place.x() / 100, place.y() / 100).threshold; });
    for (Plot* plot : {size_, shares_, rocPlot_}) {
        plot->installEventFilter(this);
        connect(plot, &Plot::lookChanged, this, &Panel::restyleNow);
    }
    connect(best_, &QPushButton::clicked, this, [this] { setThreshold(roc()->mostAccurate().threshold); });
    profile_.job().setTimeLimit(profileSeconds);
    watch(profile_);
    setResults(nullptr);
}

QWidget* ThresholdPanel::makeContent() {
    best_->setObjectName("bestThreshold");
    hint_->setObjectName("thresholdHint");
    auto* byCosts = new QPushButton(tr("By Costs…"));
    byCosts->setObjectName("thresholdByCosts");
    byCosts->setToolTip(tr("Choose the threshold by what the two errors cost."));
    connect(byCosts, &QPushButton::clicked, this, &ThresholdPanel::askCosts);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(hint_, 1);
    top->addWidget(best_);
    top->addWidget(byCosts);
    auto* plots = new QHBoxLayout;
    plots->setSpacing(0);
    plots->addWidget(size_, 4);
    plots->addWidget(shares_, 5);
    plots->addWidget(rocPlot_, 4);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addLayout(plots, 1);
    return column->parentWidget();
}

void ThresholdPanel::onClick(Plot* plot, const std::function<double(QPointF)>& thresholdAt) {
    plot->setCursor(Qt::CrossCursor);
    connect(plot, &QCustomPlot::mousePress, this, [this, plot, thresholdAt](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton &&
            plot->axisRect()->rect().adjusted(-4, -4, 4, 4).contains(event->pos())) {
            setThreshold(thresholdAt(
                {plot->xAxis->pixelToCoord(event->position().x()), plot->yAxis->pixelToCoord(event->position().y())}));
        }
    });
}

bool ThresholdPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        keyRun_ = Document::newMergeId();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right) {
        return false;
    }
    const int step = key == Qt::Key_Right ? 1 : -1;
    const double present = document().classifier().threshold;
    setThreshold(watched == rocPlot_ ? alongCurve(*roc(), present, step) : onGrid(present + step / 100.0), keyRun_);
    return true;
}

void ThresholdPanel::setThreshold(double threshold, int mergeId) {
    document().edit(
        tr("Change the Threshold"), [=](Project& project) { project.classifier.threshold = threshold; }, mergeId);
}

void ThresholdPanel::askCosts() {
    const Classifier& classifier = document().classifier();
    const QString positive = document().decisionNames().value(positiveDecision(document().network(), classifier));
    if (const auto chosen = askThresholdByCosts(this, costs_, positive, classifier.threshold,
                                                results_ ? results_->roc : std::nullopt)) {
        setThreshold(*chosen);
    }
}

void ThresholdPanel::setResults(const ResultsPtr& results) {
    results_ = results;
    rocPlot_->setVisible(roc() && roc()->area);
    best_->setVisible(roc() != nullptr);
    refreshLater();
}

void ThresholdPanel::refresh(Changes /*changes*/) {
    if (document().classifierProblem().isEmpty() && document().classifier().rule != Rule::Threshold) {
        emptyState_->showMessage(tr("This classifier takes the most probable class, so it has no threshold to choose."),
                                 tr("Change the Rule"), [this] { document().navigation().show(View::Classifier); });
    } else if (roc() ? requireClassifier(*emptyState_) : requireCompilation(*emptyState_)) {
        // The accuracy and the ROC curve come from the cases alone.
        const CompilationPtr compilation = document().compilation();
        size_->setVisible(compilation && compilation->classifier().rule == Rule::Threshold);
        points_.clear();
        if (!size_->isHidden()) {
            requestProfile();
        }
        draw();
    }
}

void ThresholdPanel::requestProfile() {
    const auto profile = profile_.request([of = document().compilation()](const Control& control, const auto& offer) {
        std::vector<ThresholdPoint> points;
        const auto add = [&](const ThresholdPoint& point) {
            points.insert(std::ranges::lower_bound(points, point.threshold, {}, &ThresholdPoint::threshold), point);
            offer(points);
        };
        profileThresholds(of->network(), of->classifier(), of->diagram->order(), add, control);
        return points;
    });
    points_ = profile ? *profile : std::vector<ThresholdPoint>();
}

void ThresholdPanel::draw() {
    const double threshold = document().classifier().threshold;
    for (Plot* plot : {size_, shares_, rocPlot_}) {
        plot->clear();
    }
    for (Plot* plot : {size_, shares_}) {
        plot->addGuide({threshold, 0}, {threshold, 1}, Plot::pen(plot->look().accent, 1.5, Qt::DashLine));
    }
    // Room for the longest upright title, above the other axis and the legend.
    rocPlot_->setMinimumHeight(fontMetrics().horizontalAdvance(rocPlot_->yAxis->label()) + 4 * fontMetrics().height());
    if (!size_->isHidden()) {
        drawProfile();
    }
    if (roc()) {
        drawCases(*roc());
    }
    describePlots();
    const QString positive =
        document().decisionNames().value(positiveDecision(document().network(), document().classifier()));
    const QString hint = tr("Click a plot to set it. The positive class is “%1”.").arg(positive);
    hint_->setText(profile_.failure() ? hint + u' ' + tr("Some thresholds would take too long to compile.") : hint);
}

void ThresholdPanel::drawProfile() {
    QVector<double> thresholds;
    QVector<double> nodes;
    QVector<double> shares;
    double most = 1;
    for (const ThresholdPoint& point : points_) {
        thresholds << point.threshold;
        nodes << static_cast<double>(point.nodes);
        shares << 100 * point.positiveShare;
        most = std::max(most, nodes.last());
    }
    const auto addDotted = [&](Plot& plot, const QString& name, const QColor& color, const QVector<double>& values) {
        plot.addSeries(name, Plot::pen(color, 1.5), thresholds, values)
            ->setScatterStyle({QCPScatterStyle::ssDisc, color, 4 * theme().scale});
    };
    addDotted(*size_, tr("Size of the diagram"), size_->look().text, nodes);
    addDotted(*shares_, tr("Positive instances"), shares_->look().mutedText, shares);
    size_->yAxis->setRange(0, 1.1 * most);
}

void ThresholdPanel::drawCases(const RocCurve& curve) {
    QVector<double> thresholds;
    QVector<double> accuracies;
    QVector<double> falsePositives{0};
    QVector<double> truePositives{0};
    for (const RocPoint& point : thinned(curve.points)) {
        thresholds << point.highest;
        accuracies << 100 * point.accuracy;
        falsePositives << 100 * point.falsePositiveRate;
        truePositives << 100 * point.truePositiveRate;
    }
    if (thresholds.last() > 0) {
        thresholds << 0;
        accuracies << 100 * curve.points.back().accuracy;
    }
    shares_->addSeries(tr("Accuracy"), Plot::pen(shares_->look().good), thresholds, accuracies)
        ->setLineStyle(QCPGraph::lsStepRight);
    rocPlot_->addGuide({0, 0}, {100, 100}, Plot::pen(rocPlot_->look().line, 1, Qt::DotLine));
    // Given as sorted, since sorting would shuffle the points of a vertical stretch.
    rocPlot_
        ->addSeries(tr("ROC curve, area %1").arg(localProbability(curve.area.value_or(0))),
                    Plot::pen(rocPlot_->look().good), {}, {})
        ->setData(falsePositives, truePositives, true);

    const double threshold = document().classifier().threshold;
    const RocPoint& present = curve.at(threshold);
    markPoint(*shares_, threshold, 100 * present.accuracy);
    markPoint(*rocPlot_, 100 * present.falsePositiveRate, 100 * present.truePositiveRate);
    const RocPoint& best = curve.mostAccurate();
    best_->setText(tr("Most Accurate: %1").arg(localNumber(best.threshold, 12)));
    best_->setToolTip(plainToolTip(tr("Set the threshold that gets the most of these cases right: %1. New cases may "
                                      "fare worse.")
                                       .arg(localPercent(best.accuracy))));
    best_->setEnabled(best.accuracy > present.accuracy);
}

void ThresholdPanel::describePlots() {
    const double threshold = document().classifier().threshold;
    const QString start = tr("The threshold is %1.").arg(localNumber(threshold));
    QStringList size{start};
    QStringList shares{start};
    if (!points_.empty()) {
        const ThresholdPoint nearest = std::ranges::min(
            points_, {}, [&](const ThresholdPoint& point) { return std::abs(point.threshold - threshold); });
        const auto [fewest, most] = std::ranges::minmax(points_, {}, &ThresholdPoint::nodes);
        size << tr("Nodes at %1: %L2. Over all thresholds: from %L3 to %L4.")
                    .arg(localNumber(nearest.threshold))
                    .arg(nearest.nodes)
                    .arg(fewest.nodes)
                    .arg(most.nodes);
        shares << tr("At %1, %2 of the instances are positive.")
                      .arg(localNumber(nearest.threshold), localPercent(nearest.positiveShare));
    }
    if (roc()) {
        const RocPoint& present = roc()->at(threshold);
        shares << tr("The accuracy is %1.").arg(localPercent(present.accuracy));
        rocPlot_->setAccessibleDescription(start + u' ' +
                                           tr("It gives %1 true and %2 false positives. The area under the curve is "
                                              "%3. Left and Right move along the curve.")
                                               .arg(localPercent(present.truePositiveRate),
                                                    localPercent(present.falsePositiveRate),
                                                    localProbability(roc()->area.value_or(0))));
    }
    const QString keys = tr("Left and Right change the threshold.");
    size_->setAccessibleDescription((size << keys).join(u' '));
    shares_->setAccessibleDescription((shares << keys).join(u' '));
}

} // namespace oddscope::ui
