#pragma once

#include "core/advice/next_tests.h"
#include "ui/document/compilation.h"

#include <QTableWidget>

namespace oddscope::ui {

class Document;

/// The unobserved features, the most worth observing first. Changing a cost is an edit.
class TestTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, InformationColumn, ChangeColumn, CostColumn };

    explicit TestTable(Document& document);

    /// The ranking must be of the Document as it is. Its best test becomes the current row.
    void setRanking(const TestRanking& ranking);

    /// The first few tests are all that matter; the others are scrolled to.
    QSize sizeHint() const override;

signals:
    /// The user has gone to this row.
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int heightOfRows(int rows) const;
    void setCost(QTableWidgetItem* cell);

    Document& document_;
    ProjectPtr ranked_;
    std::vector<int> variables_; ///< by row
};

} // namespace oddscope::ui
