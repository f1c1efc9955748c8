#pragma once

#include "ui/panels/explain/reason_page.h"

#include <QTableView>

namespace oddscope::ui {

/// Explanations side by side: a column for each and a row for each feature, with the features that tell them apart on
/// top. Escape clears the selection.
class ReasonGrid : public QTableView {
    Q_OBJECT

public:
    explicit ReasonGrid(QWidget* parent = nullptr);

    /// Whether sentences would be too many or too long to compare.
    static bool suits(const std::vector<ListedReason>& reasons);

    /// `wording` names the states of `instance`.
    void setReasons(const std::vector<ListedReason>& reasons, const Instance& instance, const Wording& wording);
    /// Shows which explanation is selected, or -1, and which feature. It emits nothing.
    void follow(int reason, int feature);
    /// The features from top to bottom, below the row of lengths.
    const std::vector<int>& features() const;

signals:
    /// Each may be -1. The feature is one of that explanation's.
    void chosen(int reason, int feature);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Model;

    void chooseCurrent();
    void fitSections();

    Model* model_;
};

} // namespace oddscope::ui
