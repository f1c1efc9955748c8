#include "ui/report/weight_picture.h"

#include "ui/common/advice_text.h"
#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double chartWidth = 654;
constexpr double barRowHeight = 16;
constexpr double widestBarLabel = 320;
constexpr double barNumberWidth = 44;
constexpr double chartGap = 8;

void paintWeightBars(QPainter& painter, const QList<WeightBar>& bars, const QString& decision) {
    const Theme look = Theme::make(false);
    QFont font;
    font.setPixelSize(11);
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    const auto write = [&](const QRectF& box, Qt::Alignment side, const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                         metrics.elidedText(text, Qt::ElideMiddle, box.width()));
    };

    double labelWidth = 0;
    double strongest = 0;
    for (const auto& [label, finding] : bars) {
        labelWidth = std::min(widestBarLabel, std::max(labelWidth, metrics.horizontalAdvance(label) + 1));
        strongest = std::max(strongest, std::abs(finding.weight.value_or(0)));
    }
    // An infinite weight goes a little beyond all others.
    const bool anyEndless = std::ranges::any_of(bars, [](const auto& bar) { return std::isinf(bar.finding.pull); });
    const double reach = strongest > 0 ? strongest * (anyEndless ? 1.25 : 1) : 1;
    const auto shareOf = [&](const FindingWeight& finding) { return std::clamp(finding.pull / reach, -1.0, 1.0); };
    double mostAgainst = 0.25; // room for the captions
    double mostFor = 0.5;
    for (const WeightBar& bar : bars) {
        mostAgainst = std::max(mostAgainst, -shareOf(bar.finding));
        mostFor = std::max(mostFor, shareOf(bar.finding));
    }
    const double unit = (chartWidth - labelWidth - barNumberWidth - chartGap) / (mostAgainst + mostFor);
    const double zero = chartWidth - mostFor * unit;

    write({0, 0, zero - chartGap, barRowHeight}, Qt::AlignRight, QCoreApplication::translate("Report", "against"),
          look.mutedText);
    write({zero + chartGap, 0, chartWidth - zero - chartGap, barRowHeight}, Qt::AlignLeft,
          QCoreApplication::translate("Report", "for “%1”").arg(decision), look.mutedText);
    double top = barRowHeight;
    for (const auto& [label, finding] : bars) {
        write({0, top, labelWidth, barRowHeight}, Qt::AlignLeft, label, look.text);
        write({labelWidth, top, barNumberWidth, barRowHeight}, Qt::AlignRight, weightText(finding), look.mutedText);
        const double length = shareOf(finding) * unit;
        painter.fillRect(QRectF(zero, top + 3, length, barRowHeight - 6).normalized(),
                         look.tint(length > 0 ? look.accent : look.error, 0.75));
        top += barRowHeight;
    }
    painter.fillRect(QRectF(zero - 0.5, 2, 1, top - 2), look.line);
}

} // namespace

Painting weightPicture(const QList<WeightBar>& bars, const QString& decision) {
    return {{chartWidth, barRowHeight * static_cast<double>(bars.size() + 1)}, {}, [bars, decision](QPainter& painter) {
                paintWeightBars(painter, bars, decision);
            }};
}

} // namespace oddscope::ui
