#include "ui/panels/table/probability_delegate.h"

#include "ui/common/theme.h"
#include "ui/panels/table/probability_model.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>

namespace oddscope::ui {
namespace {

bool leaves(const QKeyEvent& press, const QLineEdit& field) {
    const bool selecting = field.hasSelectedText() || press.modifiers().testFlag(Qt::ShiftModifier);
    switch (press.key()) {
    case Qt::Key_Left:
        return !selecting && field.cursorPosition() == 0;
    case Qt::Key_Right:
        return !selecting && field.cursorPosition() == field.text().size();
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
    case Qt::Key_Up:
    case Qt::Key_Down:
        return true;
    default:
        return false;
    }
}

} // namespace

void ProbabilityDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& colors = theme();
    const QVariant entry = index.data(ProbabilityModel::EntryRole);
    const bool unbalanced = index.data(ProbabilityModel::UnbalancedRole).toBool();
    const bool isSum = index.column() == index.model()->columnCount() - 1;
    const bool selected = entry.isValid() && option.state.testFlag(QStyle::State_Selected);

    painter->save();
    QColor background = entry.isValid() ? colors.canvas : option.palette.color(QPalette::Active, QPalette::Window);
    if (selected || unbalanced) {
        background = colors.tint(selected ? colors.accent : colors.error, 0.13);
    }
    painter->fillRect(option.rect, background);
    if (entry.isValid()) {
        QRectF bar = option.rect.adjusted(2, 3, -2, -3);
        bar.setWidth(bar.width() * std::min(entry.toDouble(), 1.0));
        painter->fillRect(bar, colors.tint(selected ? colors.accent : colors.line, 0.32));
    }
    const bool muted = isSum || index.data(ProbabilityModel::RepeatedRole).toBool();
    painter->setPen(isSum && unbalanced ? colors.error : muted ? colors.mutedText : colors.text);
    const QRect inside = option.rect.adjusted(6, 0, -4, 0);
    painter->drawText(inside, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, inside.width()));
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

bool ProbabilityDelegate::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        auto* field = static_cast<QLineEdit*>(watched);
        if (const auto* press = static_cast<QKeyEvent*>(event); leaves(*press, *field)) {
            emit leaveRequested(field, press->key());
            return true;
        }
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

} // namespace oddscope::ui
