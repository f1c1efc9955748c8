#pragma once

#include "ui/panels/sensitivity/variation_view.h"

class QCheckBox;

namespace oddscope::ui {

class FunctionPlot;

/// The sensitivity function of the selected entry, to drag, with what the paper says about it.
class FunctionView : public VariationView {
    Q_OBJECT

public:
    explicit FunctionView(StudySource& source);

protected:
    std::vector<TableEntry> chooseEntries(bool renewed) override;
    void drawGrid(const ResponseGrid& grid) override;
    void drawPosition(const std::vector<double>& values, const std::optional<Response>& response) override;

private:
    void showAccount();
    void showInSpace();

    FunctionPlot* plot_;
    QLabel* account_;
    QCheckBox* formula_;
};

} // namespace oddscope::ui
