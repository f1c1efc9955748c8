#pragma once

#include "ui/panels/instance/feature_row.h"

#include <QListView>

namespace oddscope::ui {

class FeatureDelegate;

/// A row per feature. A click on a state, or Left and Right, chooses it; Delete leaves the feature unobserved.
/// While the user chooses states the rows keep their places, and they are sorted anew once the user leaves the list.
class FeatureList : public QListView {
    Q_OBJECT

public:
    explicit FeatureList(QWidget* parent = nullptr);

    void setRows(std::vector<FeatureRow> rows);
    /// By feature, however they are listed.
    const std::vector<FeatureRow>& rows() const { return rows_; }

    void setSort(FeatureSort sort);
    FeatureSort sort() const { return sort_; }
    void setSearch(const QString& search);
    /// The features from top to bottom.
    const std::vector<int>& listed() const { return listed_; }

    /// In the viewport. The feature must be listed, and `state` may be `unobserved`.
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
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Model;

    void arrange();
    void choose(int feature, int state);
    void offerStates(int feature);

    std::vector<FeatureRow> rows_;
    std::vector<int> listed_;
    FeatureSort sort_ = FeatureSort::Declared;
    QString search_;
    bool choosing_ = false;
    Model* model_;
    FeatureDelegate* delegate_;
};

} // namespace oddscope::ui
