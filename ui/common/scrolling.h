#pragma once

#include <QScrollArea>

namespace oddscope::ui {

/// `content` at the full width, with a scroll bar only when it does not fit.
inline QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace oddscope::ui
