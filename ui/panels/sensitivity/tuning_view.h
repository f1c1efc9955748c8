#pragma once

#include "ui/panels/sensitivity/study_view.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QTableWidget;

namespace oddscope::ui {

/// The single changes that reach a goal, smallest first. Choosing one previews it, and Enter or its link applies it.
class TuningView : public StudyView {
    Q_OBJECT

public:
    explicit TuningView(StudySource& source);

protected:
    void showStudy(bool renewed, Changes changes) override;

private:
    /// Nothing stands for another decision.
    std::optional<Goal> goal() const;
    void search();
    void list(std::vector<Tuning> tunings);
    bool listIsCurrent() const;
    void preview(int row);
    void apply(int row);

    QComboBox* kind_;
    QDoubleSpinBox* level_;
    QTableWidget* table_;
    QLabel* summary_;
    Job job_;
    std::vector<Tuning> tunings_;
};

} // namespace oddscope::ui
