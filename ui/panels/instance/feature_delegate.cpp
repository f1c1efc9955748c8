#include "ui/panels/instance/feature_delegate.h"

#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

constexpr int margin = 8;
constexpr int gap = 4;
constexpr std::size_t mostFoldedMarks = 2;

int markerSize(const QFontMetrics& metrics) {
    return metrics.height() * 11 / 20;
}

} // namespace

FeatureDelegate::FeatureDelegate(const std::vector<FeatureRow>& rows, QAbstractItemView* view)
    : QAbstractItemDelegate(view), rows_(rows), view_(view) {}

QString FeatureDelegate::roleWord(Role role) {
    switch (role) {
    case Role::Every:
        return tr("always", "needed by every reason");
    case Role::Some:
        return tr("sometimes", "needed by some reasons");
    case Role::None:
        return tr("never", "needed by no reason");
    case Role::Unknown:
        break;
    }
    return tr("unknown", "whether a feature is in a reason");
}

QString FeatureDelegate::noteOf(const FeatureRow& row) const {
    if (!row.noted) {
        return {};
    }
    if (row.weight) {
        return localWeight(*row.weight);
    }
    // Most roles in a long list are unknown, and a column full of that word would drown the others.
    return !row.role                                        ? QString()
           : isLongList(rows_) && row.role == Role::Unknown ? QStringLiteral("?")
                                                            : roleWord(*row.role);
}

QStringList FeatureDelegate::markTips(const FeatureRow& row) {
    QStringList tips;
    for (int state = 0; state < row.states.size(); ++state) {
        if (row.leadsTo[state]) {
            tips.append(row.stateTips[state]);
        }
    }
    return tips;
}

QString FeatureDelegate::noteTip(const FeatureRow& row) {
    if (row.weight) {
        return tr("Its weight for the decision is %1.").arg(localWeight(*row.weight));
    }
    if (!row.role) {
        return {};
    }
    switch (*row.role) {
    case Role::Every:
        return tr("Every guarantee (sufficient reason) needs it.");
    case Role::Some:
        return tr("Some guarantees (sufficient reasons) need it, but not all.");
    case Role::None:
        return tr("No guarantee (sufficient reason) needs it.");
    case Role::Unknown:
        break;
    }
    return tr("It is not known which guarantees need it, since not all of them have been found.");
}

void FeatureDelegate::measure() {
    const QFontMetrics metrics = view_->fontMetrics();
    chipWidths_.clear();
    nameWidth_ = chipsWidth_ = 0;
    for (const FeatureRow& row : rows_) {
        QList<int>& widths = chipWidths_.emplace_back();
        for (const QString& state : row.states) {
            // Room for a marker is always kept, so that no chip moves under the pointer.
            widths.append(metrics.horizontalAdvance(state) + markerSize(metrics) + 4 * gap + 1);
        }
        widths.append(metrics.height() + gap);
        nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(row.name) + 1);
        chipsWidth_ = std::max(chipsWidth_, std::accumulate(widths.begin(), widths.end(), 0) +
                                                gap * static_cast<int>(widths.size()));
    }
    noteWidth_ = 0;
    if (rows_.empty() || !rows_.front().noted) {
        return;
    }
    noteWidth_ = metrics.horizontalAdvance(isLongList(rows_) ? localWeight(-8.88) : roleWord(Role::Unknown));
    for (const Role role : {Role::Every, Role::Some, Role::None}) {
        noteWidth_ = std::max(noteWidth_, metrics.horizontalAdvance(roleWord(role)));
    }
}

bool FeatureDelegate::isFolded() const {
    const int width = view_->viewport()->width();
    return isLongList(rows_) && 3 * margin + std::min(nameWidth_, width / 3) + chipsWidth_ + noteWidth_ > width;
}

FeatureDelegate::Places FeatureDelegate::compactPlacesOf(int feature, int top) const {
    const int chipHeight = view_->fontMetrics().height() + gap;
    const int right = view_->viewport()->width() - margin / 2;
    Places places;
    places.height = chipHeight + gap;
    places.note = QRect(right - noteWidth_, top + gap / 2, noteWidth_, chipHeight);
    const int room = places.note.left() - 2 * margin + (noteWidth_ == 0 ? gap : 0);
    const bool folded = isFolded();
    const int nameWidth = std::min(nameWidth_ + gap, folded ? room * 11 / 20 : room + margin - chipsWidth_);
    places.name = QRect(margin, places.note.top(), nameWidth - gap, chipHeight);
    int left = margin + nameWidth;
    for (const int width : folded ? QList{room - nameWidth + gap} : chipWidths_[feature]) {
        places.chips.append(QRect(left, places.note.top(), width, chipHeight));
        left += width + gap;
    }
    return places;
}

FeatureDelegate::Places FeatureDelegate::placesOf(int feature, int top) const {
    if (isLongList(rows_)) {
        return compactPlacesOf(feature, top);
    }
    const int lineHeight = view_->fontMetrics().height();
    const int chipHeight = lineHeight + gap;
    const int right = view_->viewport()->width() - margin;
    const bool oneLine = 2 * margin + nameWidth_ + chipsWidth_ + noteWidth_ <= right;
    const int textHeight = oneLine ? chipHeight : lineHeight;
    const int left = oneLine ? 2 * margin + nameWidth_ : margin;

    Places places;
    const QString note = noteOf(rows_[feature]);
    const int noteWidth = note.isEmpty() ? 0 : view_->fontMetrics().horizontalAdvance(note) + 2 * margin;
    places.note = QRect(right - noteWidth, top + gap, noteWidth, textHeight);
    places.name = QRect(margin, top + gap, places.note.left() - margin, textHeight);
    QPoint next(left, top + gap + (oneLine ? 0 : lineHeight + 1));
    for (const int wanted : chipWidths_[feature]) {
        const int width = std::min(wanted, right - left);
        if (next.x() + width > right) {
            next = {left, next.y() + chipHeight + gap};
        }
        places.chips.append(QRect(next, QSize(width, chipHeight)));
        next.rx() += width + gap;
    }
    places.height = next.y() + chipHeight + gap + 1 - top;
    return places;
}

QRect FeatureDelegate::chipRect(int feature, int state, int top) const {
    const QList<QRect> chips = placesOf(feature, top).chips;
    return state == unobserved || isFolded() ? chips.last() : chips[state];
}

std::optional<int> FeatureDelegate::stateAt(const QModelIndex& index, const QPoint& position) const {
    const QList<QRect> chips = placesOf(index.data(featureOfRow).toInt(), view_->visualRect(index).top()).chips;
    for (int chip = 0; chip < chips.size(); ++chip) {
        if (chips[chip].contains(position)) {
            return chip + 1 == chips.size() ? unobserved : chip;
        }
    }
    return std::nullopt;
}

QSize FeatureDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {0, placesOf(index.data(featureOfRow).toInt(), 0).height};
}

void FeatureDelegate::paintChip(QPainter& painter, const FeatureRow& row, int state, const QRect& box) const {
    const Theme& look = theme();
    const bool chosen = state == row.state;
    const bool isState = state != unobserved;
    const bool marked = isState && !chosen && row.leadsTo[state];
    const int leadsTo = marked ? *row.leadsTo[state] : 0;

    QColor fill = look.surface;
    QColor ink = isState && leadsTo != impossible && !row.faded ? look.text : look.mutedText;
    QPen outline(marked && leadsTo != impossible ? look.classColor(leadsTo) : look.grid, look.scale);
    if (chosen) {
        fill = look.tint(isState ? look.accent : look.mutedText, row.faded ? 0.25 : 1);
        ink = textColorOn(fill);
        outline.setColor(fill);
    } else if (isState && state == row.secondState) {
        fill = look.tint(look.second, 0.15);
        outline = QPen(look.second, 1.6 * look.scale, Qt::DashLine);
    }
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), gap, gap);

    QRect textBox = box;
    if (marked) {
        const int size = markerSize(painter.fontMetrics());
        textBox.adjust(gap / 2, 0, -size - 2 * gap, 0);
        const QRectF marker(box.right() - size - gap - 1, QRectF(box).center().y() - size / 2.0, size, size);
        paintClassMarker(painter, marker, leadsTo, look.classColor(leadsTo));
    }
    const QString text = isState ? row.states[state] : QStringLiteral("?");
    painter.setPen(ink);
    painter.drawText(textBox, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, textBox.width() - 2));
}

/// Shows the chosen state, or the one that the highlight gives instead, and the marks of the others.
void FeatureDelegate::paintFoldedChip(QPainter& painter, const FeatureRow& row, const QRect& box) const {
    const Theme& look = theme();
    const bool changed = row.secondState != unobserved;
    const bool observed = row.state != unobserved;
    const bool filled = observed && !row.faded;
    const bool outlined = !filled || row.selected; // a selected row has the colour of the fill
    painter.setPen(changed    ? QPen(look.second, 1.6 * look.scale, Qt::DashLine)
                   : outlined ? QPen(look.grid, look.scale)
                              : QPen(Qt::NoPen));
    painter.setBrush(changed ? look.tint(look.second, 0.15) : look.tint(look.accent, filled ? 0.1 : 0));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), gap, gap);

    QRect textBox = box.adjusted(gap + 1, 0, -gap, 0);
    const int size = markerSize(painter.fontMetrics());
    std::vector<int> marks;
    for (const std::optional<int> mark : row.leadsTo) {
        if (mark && marks.size() < mostFoldedMarks && std::ranges::count(marks, *mark) == 0) {
            marks.push_back(*mark);
            const QRectF marker(textBox.right() - size, QRectF(box).center().y() - size / 2.0, size, size);
            paintClassMarker(painter, marker, *mark, look.classColor(*mark));
            textBox.adjust(0, 0, -size - gap / 2, 0);
        }
    }
    const QString text = changed    ? QStringLiteral(u"→ ") + row.states[row.secondState]
                         : observed ? row.states[row.state]
                                    : QStringLiteral("?");
    painter.setPen(changed || filled ? look.text : look.mutedText);
    painter.drawText(textBox, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, textBox.width()));
}

void FeatureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& look = theme();
    const int feature = index.data(featureOfRow).toInt();
    const FeatureRow& row = rows_[feature];
    const Places places = placesOf(feature, option.rect.top());
    painter->save();
    painter->setFont(option.font);
    if (row.highlighted) {
        painter->fillRect(option.rect, look.tint(look.highlight, row.selected ? 0.4 : 0.22));
        painter->fillRect(QRect(option.rect.topLeft(), QSize(gap, option.rect.height())), look.highlight);
    } else if (row.selected) {
        painter->fillRect(option.rect, look.tint(look.accent, 0.1));
    }
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        painter->setPen(QPen(look.accent, 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }

    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(row.faded ? look.mutedText : look.text);
    painter->drawText(places.name, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(row.name, Qt::ElideMiddle, places.name.width()));
    if (isFolded()) {
        paintFoldedChip(*painter, row, places.chips.first());
    } else {
        for (int chip = 0; chip <= row.states.size(); ++chip) {
            paintChip(*painter, row, chip < row.states.size() ? chip : unobserved, places.chips[chip]);
        }
    }
    QFont font = option.font;
    font.setBold(!row.weight && row.role == Role::Every);
    font.setItalic(!row.weight && row.role == Role::Unknown);
    painter->setFont(font);
    painter->setPen(row.weight || row.role == Role::Every || row.role == Role::Some ? look.text : look.mutedText);
    painter->drawText(places.note, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, noteOf(row));
    painter->restore();
}

bool FeatureDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                                const QModelIndex& index) {
    if (!index.isValid() || event->type() != QEvent::ToolTip) {
        return false;
    }
    const FeatureRow& row = rows_[index.data(featureOfRow).toInt()];
    QString tip = row.name + '\n' + noteTip(row);
    if (const auto state = stateAt(index, event->pos()); state && isFolded()) {
        tip = index.data(Qt::AccessibleTextRole).toString() + '\n' + markTips(row).join('\n');
    } else if (state) {
        tip = *state == unobserved ? tr("Leave this feature unobserved.") : row.stateTips[*state];
    }
    QToolTip::showText(event->globalPos(), plainToolTip(tip.trimmed()), view);
    return true;
}

} // namespace oddscope::ui
