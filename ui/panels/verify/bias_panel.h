#pragma once

#include "ui/panels/verify/check_panel.h"
#include "ui/panels/verify/table_bias_panel.h"

class QLabel;
class QListWidget;

namespace oddscope::ui {

class VerdictLine;

/// The project's protected features, and whether they alone can change a decision.
class BiasPanel : public CheckPanel {
    Q_OBJECT

public:
    BiasPanel(Document& document, ReadCases read);

private:
    struct Result;

    bool updateQuestion() override;
    void check() override;
    void present() override;
    void listFeatures();
    void protect(int feature, bool on);

    std::vector<int> listed_;    ///< the variables in the list
    std::vector<int> protected_; ///< as features
    std::vector<int> instance_;
    std::shared_ptr<const Result> result_;
    QListWidget* features_;
    QLabel* ticked_; ///< names them, since the list shows only a few rows
    VerdictLine* ofClassifier_;
    VerdictLine* ofDecision_;
};

} // namespace oddscope::ui
