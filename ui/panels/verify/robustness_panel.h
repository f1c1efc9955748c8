#pragma once

#include "ui/panels/verify/check_panel.h"

class QLabel;

namespace oddscope {
struct RobustnessHistogram;
} // namespace oddscope

namespace oddscope::ui {

class LinkTable;
class Plot;

/// How many instances have each robustness, by decision. A click on a bar or a number loads one of them.
class RobustnessPanel : public CheckPanel {
    Q_OBJECT

public:
    explicit RobustnessPanel(Document& document);

private:
    void check() override;
    void present() override;
    void drawBars(const std::vector<int>& decisions, const std::vector<int>& values);
    void fillTable(const std::vector<int>& decisions, const std::vector<int>& values);
    void pick(int decision, int robustness);

    std::shared_ptr<const RobustnessHistogram> histogram_;
    Job pickJob_;
    unsigned picks_ = 0; ///< seeds each pick, so that another click gives another instance
    Plot* plot_;
    LinkTable* table_;
    QLabel* note_;
};

} // namespace oddscope::ui
