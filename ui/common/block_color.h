#pragma once

#include "ui/common/theme.h"

namespace oddscope::ui {

/// Every hue stands for some class, so blocks only alternate between two shades, and their numbers tell them apart.
inline QColor blockColor(int block, const Theme& look = theme()) {
    return block % 2 == 0 ? look.tint(look.line, 0.25) : look.tint(look.accent, 0.38);
}

} // namespace oddscope::ui
