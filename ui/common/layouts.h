#pragma once

#include <QLayout>
#include <QWidget>

namespace oddscope::ui {

/// Takes away all but the first `kept` widgets of `layout`. It is safe to call from a slot of one of them.
inline void removeWidgets(QLayout& layout, int kept = 0) {
    while (const QLayoutItem* item = layout.takeAt(kept)) {
        QWidget* widget = item->widget();
        delete item;
        widget->hide();
        widget->setObjectName({});
        widget->deleteLater();
    }
}

} // namespace oddscope::ui
