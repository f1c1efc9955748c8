#pragma once

#include "core/compile/threshold_profile.h"
#include "ui/document/compilation.h"
#include "ui/document/panel.h"
#include "ui/jobs/derived.h"
#include "ui/panels/cases/case_rows.h"

class QLabel;
class QPushButton;

namespace oddscope::ui {

class Plot;

/// What each threshold would give: the diagram's size and positive share, and with labelled cases the accuracy and
/// the ROC curve. A click on a plot, or an arrow key in it, sets the threshold.
class ThresholdPanel : public Panel {
    Q_OBJECT

public:
    explicit ThresholdPanel(Document& document);

    void setResults(const ResultsPtr& results);

protected:
    void refresh(Changes changes) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const RocCurve* roc() const { return results_ && results_->roc ? &*results_->roc : nullptr; }
    QWidget* makeContent();
    void onClick(Plot* plot, const std::function<double(QPointF)>& thresholdAt);
    void setThreshold(double threshold, int mergeId = 0);
    void askCosts();
    void requestProfile();
    void draw();
    void drawProfile();
    void drawCases(const RocCurve& curve);
    void describePlots();

    ResultsPtr results_;
    Derived<std::vector<ThresholdPoint>> profile_;
    std::vector<ThresholdPoint> points_; ///< those that are drawn, by rising threshold
    int keyRun_ = 0;                     ///< makes one undo step of the key presses in a plot
    ErrorCosts costs_;

    Plot* size_;
    Plot* shares_;
    Plot* rocPlot_;
    QLabel* hint_;
    QPushButton* best_;
    EmptyState* emptyState_ = nullptr;
};

} // namespace oddscope::ui
