#pragma once

#include "core/learn/threshold_sweep.h"
#include "ui/cases/case_rows.h"
#include "ui/document/compilation.h"
#include "ui/document/panel.h"
#include "ui/jobs/job.h"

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
    bool sweepIsCurrent() const;
    void startSweep();
    void draw();
    void drawSweep();
    void drawCases(const RocCurve& curve);
    void describePlots();

    ResultsPtr results_;
    CompilationPtr swept_;
    std::vector<SweepPoint> points_; ///< by rising threshold
    bool sweepCut_ = false;
    int keyRun_ = 0; ///< makes one undo step of the key presses in a plot

    Plot* size_;
    Plot* shares_;
    Plot* rocPlot_;
    QLabel* hint_;
    QPushButton* best_;
    EmptyState* emptyState_ = nullptr;
    Job job_;
};

} // namespace oddscope::ui
