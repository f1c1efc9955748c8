#include "ui/panels/space/shares_view.h"

#include "core/sensitivity/space.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/space/space_scene.h"
#include "ui/plots/plot.h"

#include <QGridLayout>

namespace oddscope::ui {
namespace {

/// The four feature cases have the same shares, and so have the two of a prior.
constexpr std::array<ClosedCase, 2> distinctCases = {{{EntryKind::ObservedState}, {EntryKind::ClassPrior}}};

double shareOf(ClosedCase form, double level, bool oneDimensional) {
    const HighShares shares = highShares(form, level);
    return oneDimensional ? shares.oneDimensional : shares.multiDimensional;
}

QColor colorOf(bool oneDimensional, const Theme& look) {
    return oneDimensional ? boundaryColor(look) : highColor(look);
}

} // namespace

void showPercentAxis(Plot& plot, double level, double largest) {
    plot.yAxis->setLabel(SharesView::tr("sensitivity above %1 (%)").arg(localNumber(level)));
    plot.yAxis->setRange(0, std::max(1.0, 115 * largest));
}

SharesView::SharesView(Document& document, SpaceState& state)
    : SpaceView(document, state, "spaceShares", tr("How often it is high")),
      bars_(makePlot("shareBars", tr("The shares at this level"))),
      curves_(makePlot("shareCurves", tr("The shares at every level"))) {
    const auto kinds = QSharedPointer<QCPAxisTickerText>::create();
    kinds->addTicks({{0, tr("Feature entries")}, {1, tr("Class priors")}});
    bars_->xAxis->setTicker(kinds);
    bars_->xAxis->setRange(-0.55, 1.55);
    bars_->xAxis->grid()->setVisible(false);
    bars_->showLegendBelow(1);

    const auto levels = QSharedPointer<QCPAxisTickerText>::create();
    for (const double level : {0.1, 0.3, 1.0, 3.0, 10.0}) {
        levels->addTick(level, localNumber(level));
    }
    curves_->xAxis->setScaleType(QCPAxis::stLogarithmic);
    curves_->xAxis->setTicker(levels);
    curves_->xAxis->setRange(lowestLevel, highestLevel);
    curves_->xAxis->setLabel(tr("level"));
    curves_->yAxis->setLabel(tr("sensitivity above the level (%)"));
    curves_->yAxis->setRange(0, 100);
    curves_->showLegendBelow(1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(bars_, 0, 0);
    grid->addWidget(curves_, 0, 1);
    grid->addWidget(
        hintLabel(tr("Computed with x₀, p and q uniform and independent: over the whole feasible region "
                     "for multi-dimensional classifiers, and over its boundary plane for one-dimensional ones.")),
        1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void SharesView::refresh(Changes changes) {
    showBars();
    if (changes.testFlag(Change::Theme)) {
        showCurves();
    }
    curves_->clearItems();
    curves_->addGuide({settings().level, 0}, {settings().level, 1}, Plot::pen(levelColor(curves_->look()), 1.5));
    curves_->replot(QCustomPlot::rpQueuedReplot);
}

void SharesView::showBars() {
    bars_->clear();
    PlotNumbers numbers{{tr("classifiers"), tr("entries"), tr("level"), tr("share")}, {}};
    QStringList sentences;
    double largest = 0;
    for (const bool oneDimensional : {false, true}) {
        auto* bars = new QCPBars(bars_->xAxis, bars_->yAxis);
        bars->setName(oneDimensional ? tr("One-dimensional") : tr("Multi-dimensional"));
        bars->setWidth(0.4);
        const QColor color = colorOf(oneDimensional, bars_->look());
        bars->setPen(Plot::pen(color, 1.5));
        bars->setBrush(QBrush(color, oneDimensional ? Qt::BDiagPattern : Qt::SolidPattern));
        for (int kind = 0; kind < 2; ++kind) {
            const double share = shareOf(distinctCases[kind], settings().level, oneDimensional);
            const double place = kind + (oneDimensional ? 0.22 : -0.22);
            bars->addData(place, 100 * share);
            auto* label = new QCPItemText(bars_);
            label->position->setCoords(place, 100 * share);
            label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
            label->setFont(font());
            label->setColor(bars_->look().text);
            label->setText(localPercent(share));
            const QString entries = kind == 0 ? tr("Feature entries") : tr("Class priors");
            numbers.rows.append({bars->name(), entries, settings().level, share});
            sentences
                << tr("%1, %2: %3 above %4.").arg(entries, bars->name(), label->text(), localNumber(settings().level));
            largest = std::max(largest, share);
        }
    }
    showPercentAxis(*bars_, settings().level, largest);
    bars_->setNumbers([numbers] { return numbers; });
    bars_->setAccessibleDescription(sentences.join(u' '));
}

void SharesView::showCurves() {
    constexpr int steps = 30;
    curves_->clear();
    const std::array names = {tr("Features, multi-dimensional"), tr("Features, one-dimensional"),
                              tr("Priors, multi-dimensional"), tr("Priors, one-dimensional")};
    constexpr std::array styles = {Qt::DotLine, Qt::DashDotLine, Qt::SolidLine, Qt::DashLine};
    QStringList sentences;
    for (int index = 3; index >= 0; --index) {
        const bool oneDimensional = index % 2 == 1;
        QVector<double> levels;
        QVector<double> shares;
        for (int step = 0; step <= steps; ++step) {
            levels.append(lowestLevel * std::pow(highestLevel / lowestLevel, static_cast<double>(step) / steps));
            shares.append(100 * shareOf(distinctCases[index / 2], levels.last(), oneDimensional));
        }
        curves_->addSeries(names[index], Plot::pen(colorOf(oneDimensional, curves_->look()), 2, styles[index]), levels,
                           shares);
        sentences << tr("%1: from %2 at level %3 to %4 at level %5.")
                         .arg(names[index], localPercent(shares.first() / 100), localNumber(lowestLevel),
                              localPercent(shares.last() / 100), localNumber(highestLevel));
    }
    curves_->setAccessibleDescription(sentences.join(u' '));
}

} // namespace oddscope::ui
