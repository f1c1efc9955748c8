#include "ui/panels/explain/weight_chart.h"

#include "ui/common/advice_text.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

class WeightChart::Bars : public QStyledItemDelegate {
public:
    explicit Bars(WeightChart* chart) : QStyledItemDelegate(chart), chart_(*chart) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int inset = 10;
        const Theme& look = theme();
        const FindingWeight& finding = chart_.findings_[index.row()];
        painter->save();
        if (std::ranges::count(chart_.highlighted_, finding.feature) > 0) {
            painter->fillRect(option.rect, look.tint(look.highlight, finding.feature == chart_.selected_ ? 0.4 : 0.22));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(4, option.rect.height())), look.highlight);
        }
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            painter->setPen(QPen(look.accent, 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        const QRect row = option.rect.adjusted(inset, 0, -inset, 0);
        const int labelWidth = row.width() * 11 / 20;
        painter->setPen(look.text);
        painter->drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, labelWidth));
        painter->setPen(look.mutedText);
        painter->drawText(row, Qt::AlignVCenter | Qt::AlignRight, weightText(finding));

        const int numberWidth = option.fontMetrics.horizontalAdvance(localWeight(-8.88));
        const QRectF plot = row.adjusted(labelWidth + inset, 0, -numberWidth - inset, 0);
        const double span = chart_.mostFor_ + chart_.mostAgainst_;
        const double unit = span > 0 ? plot.width() / span : 0;
        const double zero = std::round(plot.left() + chart_.mostAgainst_ * unit);
        const double length = std::clamp(finding.pull, -chart_.mostAgainst_, chart_.mostFor_) * unit;
        painter->fillRect(QRectF(zero, plot.top() + 5, length, plot.height() - 10).normalized(),
                          look.tint(length > 0 ? look.accent : look.error, 0.75));
        painter->fillRect(QRectF(zero, plot.top(), 1, plot.height()), look.line);
        painter->restore();
    }

private:
    const WeightChart& chart_;
};

WeightChart::WeightChart(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new Bars(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this,
            [this](QListWidgetItem* item) { emit chosen(featureAt(row(item))); });
}

void WeightChart::setWeights(const Weights& weights, const Instance& instance, const Wording& wording) {
    clear();
    findings_ = weights.findings;
    mostFor_ = mostAgainst_ = 0;
    double strongest = 1;
    for (const FindingWeight& finding : findings_) {
        strongest = std::max(strongest, std::abs(finding.weight.value_or(0)));
    }
    for (const FindingWeight& finding : findings_) {
        const double drawn = std::isinf(finding.pull) ? std::copysign(1.25 * strongest, finding.pull) : finding.pull;
        mostFor_ = std::max(mostFor_, drawn);
        mostAgainst_ = std::max(mostAgainst_, -drawn);

        const QString label = wording.finding(finding.feature, instance[finding.feature]);
        const QString account = tr("%1 has the weight %2. Without it the probability would be %3.")
                                    .arg(label, weightText(finding), localPercent(finding.posteriorWithout));
        auto* item = new QListWidgetItem(label);
        item->setToolTip(plainToolTip(account));
        item->setData(Qt::AccessibleTextRole, account);
        addItem(item);
    }
}

void WeightChart::showFirst(int rows) {
    for (int row = 0; row < count(); ++row) {
        if (isRowHidden(row) != (row >= rows)) {
            setRowHidden(row, row >= rows);
        }
    }
    constexpr int fewestRowsInView = 4;
    const int shown = std::min(rows, count());
    setMinimumHeight(std::min(shown, fewestRowsInView) * sizeHintForRow(0) + 2 * frameWidth());
    setMaximumHeight(shown * sizeHintForRow(0) + 2 * frameWidth());
}

void WeightChart::follow(const FeatureSet& highlighted, int selected) {
    highlighted_ = highlighted;
    selected_ = selected;
    viewport()->update();
}

void WeightChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !highlighted_.empty()) {
        emit chosen(-1);
        return;
    }
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() >= 0 &&
        (currentRow() != before || event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)) {
        emit chosen(featureAt(currentRow()));
    }
}

} // namespace oddscope::ui
