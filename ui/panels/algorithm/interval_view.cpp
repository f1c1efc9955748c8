#include "ui/panels/algorithm/interval_view.h"

#include "ui/common/geometry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/algorithm/block_words.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double sideRoom = 14;
/// An interval that takes less of the whole line gets a close-up.
constexpr double leastShareOfLine = 0.08;

} // namespace

IntervalView::IntervalView() {
    identify(this, "intervalView", tr("Equivalence interval"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
}

void IntervalView::setLine(RatioLine line, std::optional<double> tried, QStringList decisions, QString ratio) {
    line_ = std::move(line);
    tried_ = tried;
    decisions_ = std::move(decisions);
    ratio_ = std::move(ratio);
    setAccessibleDescription(tr("The coefficient is %1, and the interval runs from %2 to %3. The left and right keys "
                                "move the coefficient past one dot, and Home brings it back.")
                                 .arg(ratioText(coefficient()), ratioText(line_.alpha), ratioText(line_.beta)));
    update();
}

QSize IntervalView::minimumSizeHint() const {
    return {240, 13 * fontMetrics().height()};
}

QString IntervalView::ratioText(double ratio) const {
    return localNumber(ratio, digitsToTellApart({line_.alpha, coefficient(), line_.beta}));
}

std::vector<IntervalView::Band> IntervalView::bands() const {
    std::vector<double> ratios{line_.alpha, line_.coefficient, line_.beta};
    const RatioScale close = RatioScale::around(ratios, 2, sideRoom, width() - sideRoom);
    for (const RatioLine::Dot& dot : line_.dots) {
        ratios.push_back(dot.ratio);
    }
    std::vector<Band> found{{{}, RatioScale::around(ratios, 0.06, sideRoom, width() - sideRoom)}};
    if (line_.alpha > 0 && std::isfinite(line_.beta) &&
        std::log(line_.beta / line_.alpha) < leastShareOfLine * found.front().scale.span()) {
        found.push_back({{}, close, true});
    }
    const double row = fontMetrics().height();
    const double pitch = (height() - 2.9 * row) / static_cast<double>(found.size());
    const double tall = std::min(pitch - 2.7 * row, 9 * row);
    for (double top = 1.5 * row + (pitch - tall) / 2; Band & band : found) {
        band.box = {sideRoom, top, width() - 2 * sideRoom, tall};
        top += pitch;
    }
    return found;
}

QPointF IntervalView::placeOf(double ratio) const {
    const Band band = bands().back();
    return {band.scale.placeOf(ratio), band.box.center().y()};
}

void IntervalView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), look.canvas);
    paintLegend(painter);
    const std::vector<Band> all = bands();
    if (all.size() > 1) {
        const auto above = [&](double log) {
            return QPointF(all[0].scale.placeOf(std::exp(log)), all[0].box.bottom());
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.tint(look.line, 0.12));
        painter.drawPolygon(QPolygonF({above(all[1].scale.leastLog), above(all[1].scale.greatestLog),
                                       all[1].box.topRight(), all[1].box.topLeft()}));
    }
    for (const Band& band : all) {
        paintBand(painter, band, &band == &all.back());
    }
    painter.setPen(look.mutedText);
    paintLabel(painter, fontMetrics().elidedText(ratio_, Qt::ElideMiddle, width()), width() / 2.0,
               all.back().box.bottom() + 1.4 * fontMetrics().height(), 0.5);
    if (hasFocus()) {
        painter.setPen(QPen(look.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void IntervalView::paintBand(QPainter& painter, const Band& band, bool withNumbers) const {
    const Theme& look = theme();
    const QRectF& box = band.box;
    const RatioScale& scale = band.scale;
    const double row = fontMetrics().height();
    const double alpha = scale.placeOf(line_.alpha);
    const double beta = scale.placeOf(line_.beta);
    const auto shade = [&](const QRectF& part) {
        const auto fill = [&](double from, double to, const QColor& color) {
            painter.fillRect(part & QRectF(from, box.top(), to - from, box.height()), color);
        };
        fill(box.left(), alpha, look.tint(look.classColor(line_.favoured), 0.16));
        fill(alpha, beta, look.canvas);
        fill(beta, box.right(), look.tint(look.classColor(1 - line_.favoured), 0.16));
    };
    shade(box);
    painter.setPen(QPen(look.line, look.scale));
    painter.drawLine(box.bottomLeft(), box.bottomRight());
    for (const double end : {alpha, beta}) {
        painter.drawLine(QLineF(end, box.top(), end, box.bottom()));
    }
    const int digits = std::max(3, qCeil(2 - std::log10(scale.span())));
    for (const double tick : scale.ticks(fontMetrics().horizontalAdvance(u'0') * (digits + 3))) {
        painter.setPen(QPen(look.line, look.scale));
        painter.drawLine(QLineF(scale.placeOf(tick), box.bottom(), scale.placeOf(tick), box.bottom() + 4));
        painter.setPen(look.mutedText);
        paintLabel(painter, localNumber(tick, digits + 1), scale.placeOf(tick), box.bottom() + 4, 0.5);
    }
    paintDots(painter, band);

    if (tried_) {
        painter.setPen(QPen(look.mutedText, look.scale, Qt::DotLine));
        const double own = scale.placeOf(line_.coefficient);
        painter.drawLine(QLineF(own, box.top(), own, box.bottom()));
    }
    const double gamma = scale.placeOf(coefficient());
    const double grip = 0.28 * row;
    painter.setPen(QPen(look.accent, 2 * look.scale));
    painter.setBrush(look.accent);
    painter.drawLine(QLineF(gamma, box.top(), gamma, box.bottom()));
    painter.drawPolygon(
        QPolygonF({{gamma, box.top()}, {gamma - grip, box.top() - grip}, {gamma + grip, box.top() - grip}}));
    paintLabel(painter, "γ = " + ratioText(coefficient()), gamma, box.top() - grip - row - 1, 0.5);

    // The two labels stand back to back, and move together where the edge of the view is in their way.
    const QString from = (withNumbers ? "α = " + ratioText(line_.alpha) : "α") + "  ";
    const QString to = "  " + (withNumbers ? "β = " + ratioText(line_.beta) : "β");
    const double fromEnd = std::max<double>(fontMetrics().horizontalAdvance(from),
                                            std::min<double>(alpha, width() - fontMetrics().horizontalAdvance(to)));
    const auto paintEnd = [&](const QString& text, double left, int blankBefore) {
        // Shaded anew, or a line would strike it through.
        shade(QRectF(left + blankBefore, box.top() + 1, fontMetrics().horizontalAdvance(text.trimmed()), row - 1));
        painter.setPen(look.text);
        paintLabel(painter, text, left, box.top(), 0);
    };
    paintEnd(from, fromEnd - fontMetrics().horizontalAdvance(from), 0);
    paintEnd(to, std::max(beta, fromEnd), fontMetrics().horizontalAdvance("  "));
}

void IntervalView::paintDots(QPainter& painter, const Band& band) const {
    const Theme& look = theme();
    const QRectF& box = band.box;
    const RatioScale& scale = band.scale;
    const auto isShown = [&](const RatioLine::Dot& dot) { return !band.closeUp || band.scale.holds(dot.ratio); };
    const double row = fontMetrics().height();
    const double size = (std::ranges::count_if(line_.dots, isShown) > 80 ? 0.36 : 0.6) * row;
    const double middle = box.center().y() + row / 2;
    std::vector<bool> changed(line_.dots.size());
    for (const std::size_t at : line_.changedBy(coefficient())) {
        changed[at] = true;
    }
    const auto paintDot = [&](std::size_t at, double y, bool ringed) {
        const RatioLine::Dot& dot = line_.dots[at];
        const int decision = changed[at] ? 1 - dot.decision : dot.decision;
        const QPointF centre(scale.placeOf(dot.ratio), y);
        if (ringed || changed[at]) {
            painter.setPen(ringed ? QPen(look.text, 1.5 * look.scale) : QPen(Qt::NoPen));
            painter.setBrush(changed[at] ? look.tint(look.highlight, 0.6) : look.canvas);
            painter.drawEllipse(centre, size, size);
        }
        paintClassMarker(painter, centredBox(centre, {size, size}), decision, look.classColor(decision));
    };
    std::vector<double> rings;
    for (const std::optional<std::size_t>& end : {line_.atAlpha, line_.atBeta}) {
        if (end) {
            paintDot(*end, middle, true);
            rings.push_back(scale.placeOf(line_.dots[*end].ratio));
        }
    }
    // Dots that would cover each other or a ring take lanes above and below the middle.
    std::vector<double> laneEnds(std::max(1, qFloor((box.height() - 1.3 * row) / (1.2 * size)) - 1) | 1, -HUGE_VAL);
    for (std::size_t at = 0; at < line_.dots.size(); ++at) {
        if (isShown(line_.dots[at]) && at != line_.atAlpha && at != line_.atBeta) {
            const double x = scale.placeOf(line_.dots[at].ratio);
            const bool nearRing =
                std::ranges::any_of(rings, [&](double ring) { return std::abs(x - ring) < 1.6 * size; });
            const auto first = laneEnds.begin() + (nearRing && laneEnds.size() > 3 ? 3 : 0);
            auto lane = std::find_if(first, laneEnds.end(), [&](double end) { return x - end > 1.1 * size; });
            lane = lane == laneEnds.end() ? std::min_element(first, laneEnds.end()) : lane;
            *lane = x;
            const auto index = static_cast<int>(lane - laneEnds.begin());
            const int offset = (index + 1) / 2 * (index % 2 == 0 ? 1 : -1);
            paintDot(at, middle + 1.2 * size * offset, false);
        }
    }
}

void IntervalView::paintLegend(QPainter& painter) const {
    const double row = fontMetrics().height();
    const double size = 0.6 * row;
    for (const int decision : {line_.favoured, 1 - line_.favoured}) {
        const QString name = fontMetrics().elidedText(decisions_.value(decision), Qt::ElideRight, width() / 3);
        const double left =
            decision == line_.favoured ? sideRoom : width() - sideRoom - row - fontMetrics().horizontalAdvance(name);
        paintClassMarker(painter, {left, 0.5 * row, size, size}, decision, theme().classColor(decision));
        painter.setPen(theme().text);
        paintLabel(painter, name, left + row, 0.3 * row, 0);
    }
    const QString gap = tr("The gap from α to β is the equivalence interval.");
    const int names = std::max(fontMetrics().horizontalAdvance(decisions_.value(0)),
                               fontMetrics().horizontalAdvance(decisions_.value(1)));
    if (fontMetrics().horizontalAdvance(gap) + 2 * (names + sideRoom + 1.5 * row) < width()) {
        painter.setPen(theme().mutedText);
        paintLabel(painter, gap, width() / 2.0, 0.3 * row, 0.5);
    }
}

void IntervalView::paintLabel(QPainter& painter, const QString& text, double x, double top, double shareLeftOfX) const {
    const double length = fontMetrics().horizontalAdvance(text);
    const double left = std::max(0.0, std::min(x - shareLeftOfX * length, width() - length));
    painter.drawText(QPointF(left, top + fontMetrics().ascent()), text);
}

void IntervalView::mousePressEvent(QMouseEvent* event) {
    const std::vector<Band> all = bands();
    const auto distance = [&](const Band& band) { return std::abs(band.box.center().y() - event->position().y()); };
    draggedBand_ = static_cast<std::size_t>(std::ranges::min_element(all, {}, distance) - all.begin());
    mouseMoveEvent(event);
}

void IntervalView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::vector<Band> all = bands(); event->buttons() == Qt::LeftButton && draggedBand_ < all.size()) {
        emit coefficientTried(all[draggedBand_].scale.ratioAt(event->position().x()));
    }
}

void IntervalView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home) {
        emit coefficientTried(std::nullopt);
        return;
    }
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    // It stops in the middle of each gap between two dots.
    const RatioScale whole = bands().front().scale;
    std::vector<double> ends{whole.ratioAt(whole.left)};
    for (const RatioLine::Dot& dot : line_.dots) {
        if (whole.holds(dot.ratio) && dot.ratio > ends.back() * (1 + 1e-11)) {
            ends.push_back(dot.ratio);
        }
    }
    ends.push_back(whole.ratioAt(whole.right));
    const std::ptrdiff_t present = std::ranges::upper_bound(ends, coefficient()) - ends.begin();
    const auto gap =
        std::clamp<std::ptrdiff_t>(present + (event->key() == Qt::Key_Left ? -1 : 1), 1, std::ssize(ends) - 1);
    emit coefficientTried(std::sqrt(ends[gap - 1]) * std::sqrt(ends[gap]));
}

} // namespace oddscope::ui
