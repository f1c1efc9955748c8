#pragma once

#include <QPainter>
#include <QStyledItemDelegate>

namespace oddscope::ui {

/// Draws a share as a bar behind the text of its cell.
class BarDelegate : public QStyledItemDelegate {
public:
    static constexpr int shareRole = Qt::UserRole; ///< from 0 to 1
    static constexpr int colorRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QRectF bar = option.rect.adjusted(2, 2, -2, -2);
        bar.setWidth(bar.width() * index.data(shareRole).toDouble());
        painter->fillRect(bar, index.data(colorRole).value<QColor>());
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace oddscope::ui
