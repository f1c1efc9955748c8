#include "ui/panels/instance/feature_delegate.h"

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

int markerSize(const QFontMetrics& metrics) {
    return metrics.height() * 11 / 20;
}

} // namespace

FeatureDelegate::FeatureDelegate(const std::vector<FeatureRow>& rows, QAbstractItemView* view)
    : QAbstractItemDelegate(view), rows_(rows), view_(view) {}

QString FeatureDelegate::roleWord(Role role) {
    switch (role) {
    case Role::Every:
        return tr("every", "in every reason");
    case Role::Some:
        return tr("some", "in some reasons");
    case Role::None:
        return tr("none", "in no reason");
    case Role::Unknown:
        break;
    }
    return tr("unknown", "whether a feature is in a reason");
}

QString FeatureDelegate::roleTip(const FeatureRow& row) {
    if (!row.role) {
        return {};
    }
    switch (*row.role) {
    case Role::Every:
        return tr("It is in every sufficient reason.");
    case Role::Some:
        return tr("It is in some sufficient reasons, but not in all.");
    case Role::None:
        return tr("It is in no sufficient reason.");
    case Role::Unknown:
        break;
    }
    return tr("It is not in every sufficient reason. Whether it is in any is unknown, since not all have been found.");
}

void FeatureDelegate::measure() {
    const QFontMetrics metrics = view_->fontMetrics();
    chipWidths_.clear();
    nameWidth_ = chipsWidth_ = roleWidth_ = 0;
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
    for (const Role role : {Role::Every, Role::Some, Role::None, Role::Unknown}) {
        roleWidth_ = std::max(roleWidth_, metrics.horizontalAdvance(roleWord(role)));
    }
}

FeatureDelegate::Places FeatureDelegate::placesOf(int feature, int top) const {
    const int lineHeight = view_->fontMetrics().height();
    const int chipHeight = lineHeight + gap;
    const int right = view_->viewport()->width() - margin;
    const bool oneLine = 2 * margin + nameWidth_ + chipsWidth_ + roleWidth_ <= right;
    const int textHeight = oneLine ? chipHeight : lineHeight;
    const int left = oneLine ? 2 * margin + nameWidth_ : margin;

    Places places;
    const std::optional<Role> role = rows_[feature].role;
    const int roleWidth = role ? view_->fontMetrics().horizontalAdvance(roleWord(*role)) + 2 * margin : 0;
    places.role = QRect(right - roleWidth, top + gap, roleWidth, textHeight);
    places.name = QRect(margin, top + gap, places.role.left() - margin, textHeight);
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
    return state == unobserved ? chips.last() : chips[state];
}

std::optional<int> FeatureDelegate::stateAt(const QModelIndex& index, const QPoint& position) const {
    const QList<QRect> chips = placesOf(index.row(), view_->visualRect(index).top()).chips;
    for (int chip = 0; chip < chips.size(); ++chip) {
        if (chips[chip].contains(position)) {
            return chip + 1 == chips.size() ? unobserved : chip;
        }
    }
    return std::nullopt;
}

QSize FeatureDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {0, placesOf(index.row(), 0).height};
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

void FeatureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& look = theme();
    const FeatureRow& row = rows_[index.row()];
    const Places places = placesOf(index.row(), option.rect.top());
    painter->save();
    painter->setFont(option.font);
    if (row.highlighted) {
        painter->fillRect(option.rect, look.tint(look.highlight, 0.22));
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
    for (int state = 0; state < row.states.size(); ++state) {
        paintChip(*painter, row, state, places.chips[state]);
    }
    paintChip(*painter, row, unobserved, places.chips.last());
    if (row.role) {
        QFont font = option.font;
        font.setBold(row.role == Role::Every);
        font.setItalic(row.role == Role::Unknown);
        painter->setFont(font);
        painter->setPen(row.role == Role::Every || row.role == Role::Some ? look.text : look.mutedText);
        painter->drawText(places.role, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, roleWord(*row.role));
    }
    painter->restore();
}

bool FeatureDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                                const QModelIndex& index) {
    if (!index.isValid() || event->type() != QEvent::ToolTip) {
        return false;
    }
    const FeatureRow& row = rows_[index.row()];
    QString tip = row.name + '\n' + roleTip(row);
    if (const auto state = stateAt(index, event->pos())) {
        tip = *state == unobserved ? tr("Leave this feature unobserved.") : row.stateTips[*state];
    }
    QToolTip::showText(event->globalPos(), plainToolTip(tip.trimmed()), view);
    return true;
}

} // namespace oddscope::ui
