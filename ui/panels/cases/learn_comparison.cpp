#include "ui/panels/cases/learn_comparison.h"

#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/plots/plot.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

LearnComparison::LearnComparison()
    : heading_(hintLabel()), candidates_(new LinkTable("learnCandidates", tr("Candidates"))),
      plot_(new Plot("learnCurve", tr("Accuracy against the number of features"))) {
    auto* table = new QVBoxLayout(new QWidget);
    table->setContentsMargins({});
    table->addWidget(heading_);
    table->addWidget(candidates_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table->parentWidget(), 3);
    layout->addWidget(plot_, 2);

    plot_->xAxis->setLabel(tr("Features"));
    plot_->xAxis->setScaleType(QCPAxis::stLogarithmic);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (int power = 1; power <= 10'000; power *= 10) {
        for (const int tick : {power, 2 * power, 5 * power}) {
            ticks->addTick(tick, QLocale().toString(tick));
        }
    }
    plot_->xAxis->setTicker(ticks);
    plot_->yAxis->setLabel(tr("Accuracy (%)"));
    plot_->setCursor(Qt::CrossCursor);
    plot_->setToolTip(tr("Click a point to take that many features."));
    connect(plot_, &Plot::lookChanged, this, &LearnComparison::drawCurve);
    connect(plot_, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && plot_->axisRect()->rect().contains(event->pos())) {
            chooseNearest(event->position().x());
        }
    });
    hide();
}

QString LearnComparison::modelName(const Recipe& recipe) {
    return recipe.model == Model::Kdb   ? tr("%L1-dependence").arg(recipe.featureParents)
           : recipe.model == Model::Tan ? tr("TAN")
                                        : tr("Naive Bayes");
}

void LearnComparison::showGrounds(const Learned& learned) {
    curve_ = learned.curve;
    taken_ = learned.project.classifier.features.size();
    showCandidates(learned);
    drawCurve();
    candidates_->parentWidget()->setVisible(!learned.candidates.empty());
    plot_->setVisible(!curve_.empty());
    setVisible(!learned.candidates.empty() || !curve_.empty());
}

void LearnComparison::showCandidates(const Learned& learned) {
    enum Section { Accuracy, ModelName, Smoothing, Shrinkage, Numbers, Classes };
    heading_->setText(tr("The best of these %n candidate(s) is taken. A winner is partly lucky, so the accuracy "
                         "below is measured separately.",
                         nullptr, static_cast<int>(learned.candidates.size())));
    const QStringList headings{tr("Accuracy"),  tr("Model"),   tr("Smoothing"),
                               tr("Shrinkage"), tr("Numbers"), tr("Classes")};
    const auto varies = [&](const auto& differs) {
        return std::ranges::any_of(learned.candidates, differs, &ScoredRecipe::recipe);
    };
    const bool cutsVary = varies([&](const Recipe& recipe) { return !recipe.cutsAs(learned.recipe); });
    const bool linksVary =
        varies([&](const Recipe& recipe) { return recipe.linkedClasses != learned.recipe.linkedClasses; });
    const auto relevant = [&](QStringList cells) {
        cells.remove(Classes, linksVary ? 0 : 1);
        cells.remove(Numbers, cutsVary ? 0 : 1);
        return cells;
    };
    const QStringList shown = relevant(headings);
    candidates_->setColumns(shown, static_cast<int>(shown.size()) - 1);
    for (const auto& [recipe, accuracy] : learned.candidates) {
        candidates_->addRow(relevant(
            {localPercent(accuracy), modelName(recipe), localNumber(recipe.smoothing),
             recipe.shrinkage > 0 ? localNumber(recipe.shrinkage) : QString(),
             recipe.cutting == Cutting::ByClass ? tr("by the class") : tr("%n interval(s)", nullptr, recipe.intervals),
             recipe.linkedClasses ? tr("linked") : tr("independent")}));
    }
    QFont bold;
    bold.setBold(true);
    for (int column = 0; column < candidates_->columnCount() && candidates_->rowCount() > 0; ++column) {
        candidates_->item(0, column)->setFont(bold);
    }
}

void LearnComparison::drawCurve() {
    plot_->clear();
    if (curve_.empty()) {
        return;
    }
    QVector<double> counts;
    QVector<double> percents;
    for (const auto& [features, accuracy] : curve_) {
        counts << static_cast<double>(features);
        percents << 100 * accuracy;
    }
    const Theme& look = plot_->look();
    plot_->addGuide({1, percents.last()}, {2, percents.last()}, Plot::pen(look.line, 1, Qt::DotLine));
    plot_->addSeries(tr("Accuracy"), Plot::pen(look.good), counts, percents)
        ->setScatterStyle({QCPScatterStyle::ssDisc, look.good, 5 * theme().scale});
    if (const auto at = counts.indexOf(static_cast<double>(taken_)); at >= 0) {
        plot_->addSeries({}, Qt::NoPen, {counts[at]}, {percents[at]})
            ->setScatterStyle(plot_->marker(QCPScatterStyle::ssCircle, look.accent));
        plot_->setAccessibleDescription(
            tr("%n feature(s) get %1 right, and all get %2.", nullptr, static_cast<int>(taken_))
                .arg(localPercent(curve_[at].accuracy), localPercent(curve_.back().accuracy)));
    }
    const auto [least, most] = std::ranges::minmax(percents);
    const double margin = std::max(1.0, (most - least) / 12);
    plot_->xAxis->setRange(0.9, 1.1 * counts.last());
    plot_->yAxis->setRange(least - margin, most + margin);
}

void LearnComparison::chooseNearest(double pixel) {
    const auto distance = [&](const ScoredFeatureCount& point) {
        return std::abs(plot_->xAxis->coordToPixel(static_cast<double>(point.features)) - pixel);
    };
    emit featureCountChosen(static_cast<int>(std::ranges::min(curve_, {}, distance).features));
}

} // namespace oddscope::ui
