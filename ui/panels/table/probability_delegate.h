#pragma once

#include <QStyledItemDelegate>

namespace oddscope::ui {

/// Paints the cells of a ProbabilityModel, with a bar behind each entry, and reports how typing in one ended.
class ProbabilityDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

signals:
    /// A key that moves to another cell was pressed in `editor`. The view decides whether to close it and where to go.
    void leaveRequested(QWidget* editor, int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace oddscope::ui
