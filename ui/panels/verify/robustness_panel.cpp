#include "ui/panels/verify/robustness_panel.h"

#include "core/explain/robustness.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/plots/plot.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr const char* decisionProperty = "decision";
constexpr double leastMarkedPercent = 6;

/// A decision's shape on its part of a bar. A click goes through to the bar.
class BarSymbol : public QCPItemText {
public:
    BarSymbol(Plot& plot, const QPointF& middle, int decision) : QCPItemText(&plot) {
        position->setCoords(middle);
        setText(classSymbol(decision));
        setFont(plot.font());
        setColor(textColorOn(plot.look().classColor(decision)));
    }

    double selectTest(const QPointF& /*pos*/, bool /*onlySelectable*/, QVariant* /*details*/) const override {
        return -1;
    }
};

QString robustnessText(int robustness) {
    return robustness == 0 ? RobustnessPanel::tr("none") : QLocale().toString(robustness);
}

} // namespace

RobustnessPanel::RobustnessPanel(Document& document)
    : CheckPanel(document, "robustness", tr("Robustness"),
                 tr("The robustness of an instance is the fewest features that must change to get another decision.")),
      plot_(new Plot("robustnessHistogram", tr("Histogram of robustness"))),
      table_(new LinkTable("robustnessTable", tr("Instances by robustness and decision"))), note_(hintLabel()) {
    needWholeDiagram(tr("The histogram counts all instances, so it needs the whole diagram."));
    plot_->setAccessibleDescription(tr("The table below has the same numbers."));
    plot_->setMinimumHeight(180);
    plot_->setMaximumHeight(380);
    plot_->xAxis->setLabel(tr("Robustness"));
    plot_->xAxis->grid()->setVisible(false);
    plot_->yAxis->setLabel(tr("Possible instances (%)"));
    plot_->exportAction()->setText(tr("Robustness Plot…"));
    addMenuAction(Menu::Export, plot_->exportAction());
    results().addWidget(plot_, 1);
    results().addWidget(table_, 1);
    results().addWidget(note_);
    results().addStretch();
    connect(plot_, &QCustomPlot::plottableClick, this, [this](QCPAbstractPlottable* bars, int index) {
        pick(bars->property(decisionProperty).toInt(), qRound(bars->interface1D()->dataMainKey(index)));
    });
    connect(plot_, &Plot::lookChanged, this, [this] {
        if (current()) {
            present();
        }
    });
    connect(&pickJob_, &Job::failed, this, &RobustnessPanel::showFailure);
}

void RobustnessPanel::check() {
    pickJob_.cancel();
    run([diagram = compilation()->diagram](const Control& control) { return robustnessHistogram(*diagram, control); },
        [this](RobustnessHistogram found) { histogram_ = std::make_shared<RobustnessHistogram>(std::move(found)); });
}

void RobustnessPanel::present() {
    const auto& counts = histogram_->counts;
    std::vector<int> decisions;
    for (int decision = 0; decision < std::ssize(counts); ++decision) {
        if (!std::ranges::all_of(counts[decision], &Count::isZero)) {
            decisions.push_back(decision);
        }
    }
    std::vector<int> values;
    for (int value = 0; value < std::ssize(counts.front()); ++value) {
        if (std::ranges::any_of(counts, [&](const std::vector<Count>& own) { return !own[value].isZero(); })) {
            values.push_back(value);
        }
    }
    drawBars(decisions, values);
    fillTable(decisions, values);
    QString note = tr("Click a bar or a number to load such an instance.");
    if (histogram_->samples > 0) {
        note += u' ' + tr("Exact counts would take too long. These are estimated from %1 samples of each decision, and "
                          "may miss rare values.")
                           .arg(QLocale().toString(histogram_->samples));
    }
    note_->setText(note);
}

void RobustnessPanel::drawBars(const std::vector<int>& decisions, const std::vector<int>& values) {
    const Count possible = compilation()->outcomes.total() - compilation()->outcomes.impossible;
    plot_->clear();
    std::vector<double> stacked(values.size());
    QCPBars* below = nullptr;
    for (const int decision : decisions) {
        auto* bars = new QCPBars(plot_->xAxis, plot_->yAxis);
        bars->setName(document().decisionNames()[decision]);
        bars->setProperty(decisionProperty, decision);
        bars->setPen(Plot::pen(plot_->look().classColor(decision), 1)); // keeps a rare value in sight
        bars->setBrush(plot_->look().classColor(decision));
        for (std::size_t at = 0; at < values.size(); ++at) {
            const double percent = 100 * histogram_->counts[decision][values[at]].shareOf(possible);
            if (percent > 0) {
                bars->addData(values[at], percent);
            }
            if (percent >= leastMarkedPercent) {
                new BarSymbol(*plot_, {static_cast<double>(values[at]), stacked[at] + percent / 2}, decision);
            }
            stacked[at] += percent;
        }
        bars->moveAbove(std::exchange(below, bars));
    }
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t at = 0; at < values.size(); at += 1 + values.size() / 16) {
        ticker->addTick(values[at], robustnessText(values[at]));
    }
    plot_->xAxis->setTicker(ticker);
    plot_->rescaleAxes();
    plot_->xAxis->setRange(plot_->xAxis->range().lower - 0.3, plot_->xAxis->range().upper + 0.3);
    plot_->yAxis->setRange(0, 1.1 * plot_->yAxis->range().upper);
}

void RobustnessPanel::fillTable(const std::vector<int>& decisions, const std::vector<int>& values) {
    QStringList headings{tr("Robustness")};
    QList<int> numeric;
    for (const int decision : decisions) {
        numeric << static_cast<int>(headings.size());
        headings << document().decisionNames()[decision];
    }
    table_->setColumns(headings, 0, numeric);
    for (const int column : numeric) {
        table_->horizontalHeaderItem(column)->setIcon(classIcon(decisions[column - 1]));
    }
    for (const int value : values) {
        const int row = table_->addRow({robustnessText(value)});
        for (const int column : numeric) {
            const int decision = decisions[column - 1];
            if (const Count& count = histogram_->counts[decision][value]; !count.isZero()) {
                table_->setLink(row, column, histogram_->samples > 0 ? "≈ " + localCount(count, 3) : localCount(count),
                                [this, decision, value] { pick(decision, value); });
            }
        }
    }
    table_->fitHeight(8);
}

void RobustnessPanel::pick(int decision, int robustness) {
    if (!current()) {
        return;
    }
    pickJob_.start(
        [=, diagram = compilation()->diagram, seed = ++picks_](const Control& control) {
            Random random(seed);
            return instanceWithRobustness(*diagram, decision, robustness, random, control);
        },
        [this](const std::optional<Instance>& instance) {
            if (instance) {
                load(*instance);
            }
        });
}

} // namespace oddscope::ui
