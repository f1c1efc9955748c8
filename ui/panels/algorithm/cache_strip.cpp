#include "ui/panels/algorithm/cache_strip.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QPainter>

#include <algorithm>

namespace oddscope::ui {

CacheStrip::CacheStrip() {
    identify(this, "cacheStrip", tr("Cached intervals"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void CacheStrip::showStep(const TracedRun& run, std::size_t step, const TraceFrame& frame) {
    using enum BlockTrace::Act;
    chips_.clear();
    caption_ = frame.block == 0 ? tr("Each edge between two blocks has a cache.") : tr("This edge has no cache.");
    if (frame.stance) {
        const std::optional<int> sign = frame.stance->sign;
        const int digits = digitsOf(frame);
        const std::vector<int>& splitters = run.blocked->chain.blocks[frame.block].splitters;
        const QString kind = sign ? tr("sign “%1”").arg(run.words.jointState(splitters, *sign)) : tr("no sign");
        caption_ = tr("The cache after block %L1, %2: %n interval(s)", nullptr, static_cast<int>(frame.entries.size()))
                       .arg(frame.block)
                       .arg(kind);
        for (const TraceFrame::CacheEntry& entry : frame.entries) {
            chips_.append({sign ? intervalText(entry.alpha, entry.beta, digits) : tr("any"), run.nameOf(entry.node)});
        }
        const BlockTrace::Act act = run.trace.steps[step].act;
        centre_ = static_cast<qsizetype>(frame.entriesUpToCoefficient);
        if (act == Hit || act == Store) {
            centre_ = std::max<qsizetype>(centre_ - 1, 0);
            chips_[centre_].lit = true;
            chips_[centre_].bottom = (act == Hit ? tr("hit: %1") : tr("new: %1")).arg(chips_[centre_].bottom);
        } else if (act == Miss) {
            const QString gamma = "γ = " + localNumber(frame.stance->coefficient.toDouble(), digits);
            chips_.insert(centre_, {sign ? gamma : tr("any"), tr("miss"), true, true});
        }
    }
    QStringList spoken{caption_};
    for (const Chip& chip : chips_.mid(std::max<qsizetype>(centre_ - 3, 0), 7)) {
        spoken << chip.top + u' ' + chip.bottom;
    }
    setAccessibleDescription(spoken.join("; "));
    update();
}

QSize CacheStrip::sizeHint() const {
    return {200, 3 * fontMetrics().height() + 16};
}

void CacheStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr int space = 6;
    const Theme& look = theme();
    const QFontMetrics metrics = fontMetrics();
    const int row = metrics.height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), look.canvas);
    painter.setPen(look.mutedText);
    painter.drawText(space, 2 + metrics.ascent(), metrics.elidedText(caption_, Qt::ElideRight, width() - 2 * space));

    int chipWidth = 0;
    for (const Chip& chip : chips_) {
        chipWidth = std::max({chipWidth, metrics.horizontalAdvance(chip.top), metrics.horizontalAdvance(chip.bottom)});
    }
    chipWidth = std::min(chipWidth + 2 * space, width() - 2 * row);
    const qsizetype shown = std::min<qsizetype>(chips_.size(), std::max(1, (width() - 2 * row) / (chipWidth + space)));
    const qsizetype first = std::clamp<qsizetype>(centre_ - shown / 2, 0, chips_.size() - shown);
    QRectF box(first > 0 ? row + space : space, row + 6, chipWidth, 2 * row + 4);
    const auto paintMore = [&](double left) {
        painter.setPen(look.mutedText);
        painter.drawText(QRectF(left, box.top(), row, box.height()), Qt::AlignCenter, "…");
    };
    if (first > 0) {
        paintMore(2);
    }
    for (const Chip& chip : chips_.mid(first, shown)) {
        painter.setPen(
            QPen(chip.lit ? look.highlight : look.line, chip.lit ? 2 : 1, chip.gap ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(chip.lit && !chip.gap ? look.tint(look.highlight, 0.28) : look.surface);
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(look.text);
        painter.drawText(box, Qt::AlignCenter, chip.top + u'\n' + chip.bottom);
        box.translate(chipWidth + space, 0);
    }
    if (first + shown < chips_.size()) {
        paintMore(box.left() - space + 2);
    }
}

} // namespace oddscope::ui
