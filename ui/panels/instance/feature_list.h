#pragma once

#include "ui/panels/instance/feature_row.h"

#include <QListView>

class QStandardItemModel;

namespace oddscope::ui {

class FeatureDelegate;

/// A row per feature. A click on a state, or Left and Right, chooses it; Delete leaves the feature unobserved.
class FeatureList : public QListView {
    Q_OBJECT

public:
    explicit FeatureList(QWidget* parent = nullptr);

    void setRows(std::vector<FeatureRow> rows);
    const std::vector<FeatureRow>& rows() const { return rows_; }
    /// In the viewport. `state` may be `unobserved`.
    QRect stateRect(int feature, int state) const;
    /// Scrolls to the highlighted features, unless one of them is in view.
    void revealHighlight();

signals:
    void stateChosen(int variable, int state);
    void variableChosen(int variable);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void choose(int feature, int state);

    std::vector<FeatureRow> rows_;
    QStandardItemModel* model_; ///< holds the text for keyboard search and screen readers
    FeatureDelegate* delegate_;
};

} // namespace oddscope::ui
