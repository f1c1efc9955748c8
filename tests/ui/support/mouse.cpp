#include "tests/ui/support/mouse.h"

#include "tests/ui/support/harness.h"

#include <QAbstractItemView>
#include <QTest>

namespace oddscope::testing {

void clickCell(QAbstractItemView& view, int row, int column) {
    const QModelIndex cell = view.model()->index(row, column);
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
    settle();
}

} // namespace oddscope::testing
