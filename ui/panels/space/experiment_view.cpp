#include "ui/panels/space/experiment_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/document.h"
#include "ui/panels/space/shares_view.h"
#include "ui/plots/plot.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace oddscope::ui {
namespace {

QSpinBox* makeBox(const char* name, const QString& accessibleName, int low, int high) {
    auto* box = named(new QSpinBox, name, accessibleName);
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

ExperimentView::ExperimentView(Document& document, SpaceState& state)
    : SpaceView(document, state, "spaceExperiment", tr("Experiment")),
      target_(named(new QComboBox, "experimentTarget", tr("Target"))),
      classifiers_(makeBox("experimentClassifiers", tr("Classifiers"), 50, 20000)),
      features_(makeBox("experimentFeatures", tr("Features"), 1, 30)),
      seed_(makeBox("experimentSeed", tr("Seed"), 0, 99999)),
      plot_(makePlot("experimentPlot", tr("The share of high values by the number of class variables"))),
      summary_(named(plainLabel(), "experimentSummary", {})) {
    target_->addItems({tr("The decision"), tr("A random class")});
    classifiers_->setSingleStep(250);
    plot_->xAxis->setLabel(tr("class variables"));
    plot_->xAxis->setRange(0.6, 4.4);
    plot_->xAxis->setTicker(QSharedPointer<QCPAxisTickerFixed>::create());
    plot_->showLegendBelow(2);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    for (int column = 0; QWidget * field : std::initializer_list<QWidget*>{target_, classifiers_, features_, seed_}) {
        grid->addWidget(hintLabel(field->accessibleName()), 0, column);
        grid->addWidget(field, 1, column++);
    }
    grid->addWidget(plot_, 2, 0, 1, 4);
    grid->addWidget(summary_, 3, 0, 1, 4);
    grid->setRowStretch(2, 1);

    connect(target_, &QComboBox::currentIndexChanged, this, &ExperimentView::refreshLater);
    for (QSpinBox* box : {classifiers_, features_, seed_}) {
        connect(box, &QSpinBox::valueChanged, this, &ExperimentView::refreshLater);
    }
    const auto reset = [this](const SpaceChoice& choice) {
        const ExperimentSettings defaults;
        target_->setCurrentIndex(choice.randomTarget ? 1 : 0);
        classifiers_->setValue(defaults.classifiers);
        features_->setValue(defaults.features);
        seed_->setValue(static_cast<int>(defaults.seed));
    };
    reset({});
    document.navigation().space.follow(this, reset);
    reportChoice<SpaceChoice>(this, [this](SpaceChoice& choice) { choice.randomTarget = chosen().randomTarget; });
    connect(&job_, &Job::progressed, this,
            [this](double share) { summary_->setText(tr("Sampling classifiers… %1").arg(localPercent(share))); });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { summary_->setText(failure.text); });
}

ExperimentSettings ExperimentView::chosen() const {
    return {.seed = static_cast<std::uint64_t>(seed_->value()),
            .classifiers = classifiers_->value(),
            .features = features_->value(),
            .level = settings().level,
            .randomTarget = target_->currentIndex() == 1};
}

void ExperimentView::refresh(Changes /*changes*/) {
    const ExperimentSettings wanted = chosen();
    if (started_ == wanted) {
        showResults();
        return;
    }
    started_ = wanted;
    job_.start([wanted](const Control& control) { return runExperiment(wanted, control); },
               [this, wanted](std::vector<ExperimentResult> results) {
                   results_ = std::move(results);
                   shownLevel_ = wanted.level;
                   showResults();
               });
}

void ExperimentView::showResults() {
    if (results_.empty()) {
        return;
    }
    plot_->clear();
    PlotNumbers numbers{{tr("entries"), tr("class variables"), tr("level"), tr("share"), tr("95% margin")}, {}};
    addSeries(tr("Class priors"), &ExperimentResult::priors, 0, numbers);
    addSeries(tr("Feature entries"), &ExperimentResult::features, 1, numbers);
    plot_->setNumbers([numbers] { return numbers; });
    double largest = 0;
    for (const auto& [classVariables, features, priors] : results_) {
        largest = std::max({largest, features.mean + features.margin, priors.mean + priors.margin});
    }
    showPercentAxis(*plot_, shownLevel_, largest);
    summary_->setText(tr("From one class variable to four, the share goes from %1 to %2 for class priors and from %3 "
                         "to %4 for feature entries. The bars are 95% confidence intervals.")
                          .arg(localPercent(results_.front().priors.mean), localPercent(results_.back().priors.mean),
                               localPercent(results_.front().features.mean),
                               localPercent(results_.back().features.mean)));
    plot_->setAccessibleDescription(summary_->text());
}

void ExperimentView::addSeries(const QString& name, MeasuredShare ExperimentResult::* kind, int style,
                               PlotNumbers& numbers) {
    const QColor color = plot_->look().seriesColor(style == 0 ? 6 : 1);
    QCPGraph* series = plot_->addSeries(name, Plot::pen(color, 2, style == 0 ? Qt::SolidLine : Qt::DashLine), {}, {});
    series->setScatterStyle(plot_->marker(style == 0 ? QCPScatterStyle::ssSquare : QCPScatterStyle::ssCircle, color));
    auto* errors = new QCPErrorBars(plot_->xAxis, plot_->yAxis);
    errors->removeFromLegend();
    errors->setPen(Plot::pen(color, 1.5));
    errors->setDataPlottable(series);
    for (const ExperimentResult& result : results_) {
        const auto [mean, margin] = result.*kind;
        series->addData(result.classVariables, 100 * mean);
        errors->addData(100 * margin);
        numbers.rows.append({name, result.classVariables, shownLevel_, mean, margin});
    }
}

} // namespace oddscope::ui
