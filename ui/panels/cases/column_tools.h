#pragma once

#include "core/learn/columns.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace oddscope::ui {

class ColumnPreview;

/// What can be done to the selected columns of a preview: predict them too, or cut one by hand.
class ColumnTools : public QWidget {
    Q_OBJECT

public:
    /// `preview` must outlive it.
    explicit ColumnTools(ColumnPreview& preview);

    /// A null table leaves nothing to do.
    void setColumns(std::shared_ptr<const Dataset> table, ColumnChoices choices, int mainClass);

signals:
    void predictedChosen(const QList<int>& columns, bool predicted);
    /// No cuts leave them to learning.
    void cutsChosen(int column, const std::vector<double>& cuts);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Those that are selected, less the main class.
    QList<int> otherColumns() const;
    bool arePredicted(const QList<int>& columns) const;
    void followSelection();
    void takeCuts();

    ColumnPreview& preview_;
    std::shared_ptr<const Dataset> table_;
    ColumnChoices choices_;
    int mainClass_ = 0;
    int cutColumn_ = -1; ///< the one that the field is about

    QPushButton* predict_;
    QLabel* cutsLabel_;
    QLineEdit* cuts_;
    QLabel* hint_;
};

} // namespace oddscope::ui
