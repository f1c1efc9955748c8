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
/// the ROC curve. A click on a plot sets the threshold.
class ThresholdPanel : public Panel {
    Q_OBJECT

public:
    explicit ThresholdPanel(Document& document);

    void setResults(const ResultsPtr& results);

protected:
    void refresh(Changes changes) override;

private:
    const RocCurve* roc() const { return results_ && results_->roc ? &*results_->roc : nullptr; }
    QWidget* makeContent();
    void onClick(Plot* plot, const std::function<double(QPointF)>& thresholdAt);
    void setThreshold(double threshold);
    bool sweepIsCurrent() const;
    void startSweep();
    void draw();
    void drawSweep();
    void drawCases(const RocCurve& curve);

    ResultsPtr results_;
    CompilationPtr swept_;
    std::vector<SweepPoint> points_; ///< by rising threshold
    bool sweepCut_ = false;

    Plot* size_;
    Plot* shares_;
    Plot* rocPlot_;
    QLabel* hint_;
    QPushButton* best_;
    EmptyState* emptyState_ = nullptr;
    Job job_;
};

} // namespace oddscope::ui
