#include "ui/panels/blocks/interval_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double endRoom = 10;
constexpr double scaleInset = 34;

/// With enough digits to show that the coefficient is below the end of the interval.
QString ratioText(double ratio, const RatioLine& line) {
    int digits = 3;
    while (digits < 12 && localNumber(line.coefficient, digits) == localNumber(line.beta, digits)) {
        ++digits;
    }
    return localNumber(ratio, digits);
}

} // namespace

IntervalView::IntervalView() {
    identify(this, "intervalView", tr("Equivalence interval"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void IntervalView::setLine(RatioLine line, QStringList decisions, QString ratio) {
    line_ = std::move(line);
    decisions_ = std::move(decisions);
    ratio_ = std::move(ratio);
    std::vector<double> logs{std::log(line_.alpha), std::log(line_.beta), std::log(line_.coefficient)};
    for (const RatioLine::Dot& dot : line_.dots) {
        logs.push_back(std::log(dot.ratio));
    }
    std::erase_if(logs, [](double value) { return !std::isfinite(value); });
    constexpr double slack = 0.05;
    leastLog_ = (logs.empty() ? 0 : std::ranges::min(logs)) - slack;
    greatestLog_ = (logs.empty() ? 0 : std::ranges::max(logs)) + slack;
    setAccessibleDescription(
        tr("The coefficient %1 lies in the interval from %2 to %3.")
            .arg(ratioText(line_.coefficient, line_), ratioText(line_.alpha, line_), ratioText(line_.beta, line_)));
    update();
}

QSize IntervalView::sizeHint() const {
    return {200, 13 * fontMetrics().height() / 2};
}

double IntervalView::placeOf(double ratio) const {
    const double share = (std::log(ratio) - leastLog_) / (greatestLog_ - leastLog_);
    return std::clamp(scaleInset + share * (width() - 2 * scaleInset), endRoom, width() - endRoom);
}

void IntervalView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colors = theme();
    const double row = fontMetrics().height();
    const double axis = 3.2 * row;
    const double reach = 0.8 * row;
    const double alpha = placeOf(line_.alpha);
    const double beta = placeOf(line_.beta);
    const double gamma = placeOf(line_.coefficient);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colors.canvas);
    paintLegend(painter);

    const auto shade = [&](double from, double to, int decision) {
        painter.fillRect(QRectF(from, axis - reach, to - from, 2 * reach), colors.tint(colors.classColor(decision)));
    };
    shade(endRoom, alpha, line_.favoured);
    shade(beta, width() - endRoom, 1 - line_.favoured);
    painter.setPen(QPen(colors.line, colors.scale));
    painter.drawLine(QLineF(endRoom, axis, width() - endRoom, axis));
    for (const double end : {alpha, beta}) {
        painter.drawLine(QLineF(end, axis - reach, end, axis + reach + 3));
    }
    const double size = (line_.dots.size() > 40 ? 6 : 10) * colors.scale;
    for (const RatioLine::Dot& dot : line_.dots) {
        paintClassMarker(painter, {placeOf(dot.ratio) - size / 2, axis - size / 2, size, size}, dot.decision,
                         colors.classColor(dot.decision));
    }
    painter.setPen(QPen(colors.text, 2 * colors.scale));
    painter.drawLine(QLineF(gamma, axis - reach - 2, gamma, axis + reach / 2));
    paintLabel(painter, "γ = " + ratioText(line_.coefficient, line_), gamma, axis - reach - row - 2, 0.5);

    // The two labels stand back to back, and move together where the edge of the view is in their way.
    const QString from = "α = " + ratioText(line_.alpha, line_) + "  ";
    const QString to = "  β = " + ratioText(line_.beta, line_);
    const double fromWidth = fontMetrics().horizontalAdvance(from);
    const double fromEnd = std::max(fromWidth, std::min<double>(alpha, width() - fontMetrics().horizontalAdvance(to)));
    paintLabel(painter, from, fromEnd, axis + reach + 2, 1);
    paintLabel(painter, to, std::max(beta, fromEnd), axis + reach + 2, 0);
    painter.setPen(colors.mutedText);
    paintLabel(painter, fontMetrics().elidedText(ratio_, Qt::ElideMiddle, width()), width() / 2.0, 5.3 * row, 0.5);
}

void IntervalView::paintLegend(QPainter& painter) const {
    const double row = fontMetrics().height();
    const double size = 0.6 * row;
    for (const int decision : {line_.favoured, 1 - line_.favoured}) {
        const QString name = fontMetrics().elidedText(decisions_.value(decision), Qt::ElideRight, width() / 3);
        const double left =
            decision == line_.favoured ? endRoom : width() - endRoom - row - fontMetrics().horizontalAdvance(name);
        paintClassMarker(painter, {left, 0.4 * row, size, size}, decision, theme().classColor(decision));
        painter.setPen(theme().text);
        paintLabel(painter, name, left + row, 0.2 * row, 0);
    }
}

void IntervalView::paintLabel(QPainter& painter, const QString& text, double x, double top, double shareLeftOfX) const {
    const double length = fontMetrics().horizontalAdvance(text);
    const double left = std::max(0.0, std::min(x - shareLeftOfX * length, width() - length));
    painter.drawText(QPointF(left, top + fontMetrics().ascent()), text);
}

} // namespace oddscope::ui
