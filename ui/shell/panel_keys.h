#pragma once

#include <QWidgetList>

namespace oddscope::ui {

/// Moving between panels and resizing them, for those who use no mouse.

/// The visible parts that splitters divide `page` into, in reading order; `page` itself if there are none.
QWidgetList panelsOf(QWidget& page);

/// Gives the focus to the first control of the panel that follows, or precedes, the one that has it now.
void focusNextPanel(QWidgetList panels, bool forward);

/// Gives `pixels` more to the innermost panel around `widget` that has a border to move in that direction.
void growPanel(QWidget& widget, Qt::Orientation orientation, int pixels);

} // namespace oddscope::ui
