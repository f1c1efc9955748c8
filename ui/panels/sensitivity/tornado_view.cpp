#include "ui/panels/sensitivity/tornado_view.h"

#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/plots/plot.h"
#include "ui/plots/plot_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

namespace oddscope::ui {
namespace {

/// Row r spans r to r + 1 on the vertical axis: its label, and its bar below that. These are in lines of text.
constexpr double barRoom = 1.1;
constexpr double barThickness = 0.7;
constexpr int mostLabelLines = 4;
constexpr std::size_t mostRows = 60;

} // namespace

TornadoView::TornadoView(StudySource& source)
    : StudyView(source, "sensitivityTornado", tr("The widest swings (tornado chart)"), Change::Selection),
      spread_(named(new QComboBox, "tornadoSpread", tr("How far each entry moves"))),
      plot_(new Plot("tornadoPlot", tr("Tornado chart"))) {
    for (const double spread : {0.01, 0.05, 0.1, 0.25}) {
        spread_->addItem(tr("by %1 either way").arg(localNumber(spread)), spread);
    }
    spread_->addItem(tr("all the way from 0 to 1"), 1.0);
    spread_->setCurrentIndex(1);
    auto* tools = new QFormLayout;
    tools->addRow(tr("Move each entry"), spread_);
    column().addLayout(tools);
    column().addWidget(plot_, 1);
    column().addWidget(hintLabel(tr("At the right is each entry’s sensitivity, with ⚑ above 1.")));

    plot_->yAxis->setRangeReversed(true);
    plot_->yAxis->setVisible(false);
    plot_->yAxis->grid()->setVisible(false);
    plot_->xAxis->grid()->setVisible(false);
    plot_->showLegendBelow(2);
    plot_->installEventFilter(this);
    connect(plot_, &Plot::lookChanged, this, &Panel::restyleNow);
    plot_->setNumbers([this] {
        PlotNumbers numbers{
            {tr("Entry"), "x0", tr("Sensitivity"), tr("Posterior, entry lowered"), tr("Posterior, entry raised")}};
        for (const Swing& swing : std::span(swings_).first(study() ? labels_.size() : 0)) {
            numbers.rows.append(
                {study()->nameOf(swing.item->entry), swing.item->x0, swing.item->value(), swing.lowered, swing.raised});
        }
        return numbers;
    });
    connect(spread_, &QComboBox::currentIndexChanged, this, [this] {
        spreadChanged_ = true;
        refreshLater();
    });
    connect(plot_, &Plot::mousePress, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton) {
            select(qFloor(plot_->yAxis->pixelToCoord(event->position().y())));
        }
    });
}

void TornadoView::showStudy(bool renewed, Changes /*changes*/) {
    if (std::exchange(spreadChanged_, false) || renewed) {
        swings_ = widestSwings(study()->network(), study()->analysis, spread_->currentData().toDouble(), mostRows);
    }
    if (swings_.empty()) {
        emptyState().showMessage(tr("No single entry has an effect. Choose another target or other evidence."));
    }
    draw();
}

bool TornadoView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refreshLater();
    } else if (event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
            select(std::max(currentRow_ + (key == Qt::Key_Up ? -1 : 1), 0));
            return true;
        }
    }
    return false;
}

void TornadoView::select(int row) {
    if (study() && row >= 0 && row < labels_.size()) {
        document().pointing().selectEntry(swings_[row].item->entry);
    }
}

int TornadoView::layOutRows() {
    const QFontMetrics metrics(smallFont());
    const double linesOfRoom = static_cast<double>(plot_->height()) / metrics.height() - 7;
    labels_.clear();
    linesPerRow_ = 1 + barRoom;
    for (const Swing& swing : swings_) {
        const int width = plot_->width() - metrics.horizontalAdvance(markedValue(*swing.item)) - 4 * metrics.height();
        const QStringList lines = wrappedLines(study()->nameOf(swing.item->entry), smallFont(), width, mostLabelLines);
        const double needed = std::max(linesPerRow_, static_cast<double>(lines.size()) + barRoom);
        if (!labels_.isEmpty() && needed * static_cast<double>(labels_.size() + 1) > linesOfRoom) {
            break;
        }
        labels_ << lines.join(u'\n');
        linesPerRow_ = needed;
    }
    return qFloor(linesOfRoom / linesPerRow_);
}

double TornadoView::above(int row, double lines) const {
    return row + 1 - lines / linesPerRow_;
}

void TornadoView::draw() {
    const int room = layOutRows();
    const auto shownRows = static_cast<int>(labels_.size());
    const double posterior = study()->analysis.posterior;
    QCPRange range(posterior, posterior);
    for (const Swing& swing : swings_) {
        range.expand(QCPRange(swing.lowered, swing.raised));
    }
    const double margin = std::max(range.size() * 0.04, 1e-9);
    plot_->xAxis->setRange(range.lower - margin, range.upper + margin);
    plot_->xAxis->setLabel(plot_->fontMetrics().elidedText(tr("Posterior of %1").arg(study()->targetName()),
                                                           Qt::ElideRight, plot_->width() - 40));
    plot_->yAxis->setRange(-0.1, std::max(shownRows, room * 2 / 3) + 0.1);

    plot_->clear();
    addBars(tr("Entry lowered"), QBrush(plot_->look().seriesColor(0), Qt::Dense4Pattern), &Swing::lowered);
    addBars(tr("Entry raised"), plot_->look().seriesColor(1), &Swing::raised);
    plot_->addGuide({posterior, 0}, {posterior, 1}, Plot::pen(plot_->look().grid, 1))->setLayer("grid");

    TableEntry current = currentItem()->entry;
    current.state = mirrorsAnother(study()->network(), current) ? 0 : current.state;
    currentRow_ = -1;
    for (int row = 0; row < shownRows; ++row) {
        currentRow_ = swings_[row].item->entry == current ? row : currentRow_;
        addLabels(row);
    }
    if (shownRows > 0) {
        describe();
    }
}

void TornadoView::describe() {
    const int row = std::max(currentRow_, 0);
    const auto [item, lowered, raised] = swings_[row];
    plot_->setAccessibleDescription(
        tr("Bar %L1 of %L2: %3. The posterior is %4 with the entry lowered and %5 with it raised. Up and Down select a "
           "bar.")
            .arg(row + 1)
            .arg(labels_.size())
            .arg(study()->nameOf(item->entry), localProbability(lowered), localProbability(raised)));
}

void TornadoView::addBars(const QString& name, const QBrush& brush, double Swing::* end) {
    auto* bars = new QCPBars(plot_->yAxis, plot_->xAxis);
    bars->setName(name);
    bars->setBaseValue(study()->analysis.posterior);
    bars->setWidth(barThickness / linesPerRow_);
    bars->setPen(Plot::pen(brush.color(), 1));
    bars->setBrush(brush);
    for (int row = 0; row < labels_.size(); ++row) {
        bars->addData(above(row, barRoom / 2), swings_[row].*end - study()->analysis.posterior);
    }
}

void TornadoView::addLabels(int row) {
    const auto place = [](QCPItemPosition* position, double shareOfWidth, double y) {
        position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(shareOfWidth, y);
    };
    const EntrySensitivity& item = *swings_[row].item;
    const auto addText = [&](const QString& text, bool left) {
        auto* label = new QCPItemText(plot_);
        QFont font = smallFont();
        font.setBold(!left && item.isHigh());
        label->setFont(font);
        label->setColor(left || item.isHigh() ? plot_->look().text : plot_->look().mutedText);
        label->setText(text);
        label->setPositionAlignment((left ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
        label->setTextAlignment(Qt::AlignLeft);
        place(label->position, left ? 0.01 : 0.99, above(row, barRoom - 0.1));
    };
    addText(labels_[row], true);
    addText(markedValue(item), false);
    if (row == currentRow_) {
        auto* band = new QCPItemRect(plot_);
        band->setLayer("background");
        band->setPen(Plot::pen(plot_->look().accent, 1));
        band->setBrush(plot_->look().tint(plot_->look().accent, 0.12));
        place(band->topLeft, 0.002, row);
        place(band->bottomRight, 0.998, row + 1);
    }
}

} // namespace oddscope::ui
