#include "ui/panels/cases/calibration_view.h"

#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/plots/plot.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

CalibrationView::CalibrationView() : plot_(new Plot("calibrationPlot", tr("Calibration"))), words_(plainLabel()) {
    identify(this, "calibration", tr("Calibration"));
    setHelpTopic(this, "cases#judge-the-classifier");
    words_->setObjectName("calibrationWords");
    plot_->xAxis->setRange(-0.03, 1.03);
    plot_->yAxis->setRange(-0.05, 1.05);
    auto* content = new QVBoxLayout(new QWidget);
    content->setContentsMargins(8, 4, 8, 4);
    content->addWidget(words_);
    content->addWidget(plot_, 1);
    state_ = new EmptyState(content->parentWidget());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(state_);
    connect(plot_, &Plot::lookChanged, this, &CalibrationView::draw);
    connect(themeSignals(), &ThemeSignals::changed, this, &CalibrationView::draw);
    draw();
}

void CalibrationView::setResults(const ResultsPtr& results) {
    results_ = results;
    draw();
}

void CalibrationView::draw() {
    if (!results_ || !results_->calibration) {
        state_->showMessage(tr("Open a table with a column for the class, to see whether the probabilities come true "
                               "as often as they say."));
        return;
    }
    const Calibration& calibration = *results_->calibration;
    const Project& project = *results_->project;
    const Theme& look = plot_->look();
    plot_->clear();
    plot_->xAxis->setLabel(project.classifier.rule == Rule::Threshold ? tr("Probability of the positive class")
                                                                      : tr("Probability of the decision"));
    plot_->yAxis->setLabel(tr("Came true"));
    plot_->addGuide({0, 0}, {1, 1}, Plot::pen(look.line, 1, Qt::DotLine));
    const auto most = static_cast<double>(std::ranges::max(calibration.bands, {}, &Calibration::Band::cases).cases);
    PlotNumbers numbers{{plot_->xAxis->label(), plot_->yAxis->label(), tr("Cases")}};
    QVector<double> scores;
    QVector<double> shares;
    for (const auto& [cases, score, share] : calibration.bands) {
        scores << score;
        shares << share;
        numbers.rows.append({score, share, qlonglong{cases}});
    }
    plot_->addSeries(tr("Calibration"), Plot::pen(look.good, 1.5), scores, shares);
    for (const auto& [cases, score, share] : calibration.bands) {
        const double size = 4 + 10 * std::sqrt(static_cast<double>(cases) / most);
        plot_->addSeries({}, Qt::NoPen, {score}, {share})
            ->setScatterStyle(plot_->marker(QCPScatterStyle::ssCircle, look.good, size));
    }
    plot_->setNumbers([numbers] { return numbers; });
    words_->setText(tr("Probabilities on the diagonal come true as often as they say; larger dots have more cases. "
                       "These miss it by %1 on average. The Brier score is %2.")
                        .arg(localProbability(calibration.meanGap), localProbability(calibration.brierScore)));
    plot_->setAccessibleDescription(words_->text());
    state_->showContent();
}

} // namespace oddscope::ui
