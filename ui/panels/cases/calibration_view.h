#pragma once

#include "ui/panels/cases/case_rows.h"

#include <QWidget>

class QLabel;

namespace oddscope::ui {

class EmptyState;
class Plot;

/// Whether the classifier's probabilities come true as often as they say, on labelled cases.
class CalibrationView : public QWidget {
    Q_OBJECT

public:
    CalibrationView();

    void setResults(const ResultsPtr& results);

private:
    void draw();

    ResultsPtr results_;
    Plot* plot_;
    QLabel* words_;
    EmptyState* state_ = nullptr;
};

} // namespace oddscope::ui
