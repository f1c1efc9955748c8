#pragma once

class QAbstractItemView;

namespace oddscope::testing {

/// Scrolls to the cell, clicks its middle and settles.
void clickCell(QAbstractItemView& view, int row, int column = 0);

} // namespace oddscope::testing
