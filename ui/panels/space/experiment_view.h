#pragma once

#include "core/sensitivity/experiment.h"
#include "ui/jobs/job.h"
#include "ui/panels/space/space_view.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace oddscope::ui {

struct PlotNumbers;

/// The share of high values in seeded random classifiers with 1 to 4 class variables.
class ExperimentView : public SpaceView {
    Q_OBJECT

public:
    ExperimentView(Document& document, SpaceState& state);

protected:
    void refresh(Changes changes) override;

private:
    ExperimentSettings chosen() const;
    void showResults();
    void addSeries(const QString& name, MeasuredShare ExperimentResult::* kind, int style, PlotNumbers& numbers);

    QComboBox* target_;
    QSpinBox* classifiers_;
    QSpinBox* features_;
    QSpinBox* seed_;
    Plot* plot_;
    QLabel* summary_;
    Job job_;
    std::optional<ExperimentSettings> started_;
    double shownLevel_ = 1;
    std::vector<ExperimentResult> results_;
};

} // namespace oddscope::ui
