#pragma once

#include "ui/panels/verify/check_panel.h"

class QLabel;

namespace oddscope::ui {

class LinkTable;
class VerdictLine;

/// How often each decision is made, whether the classifier is monotonic, and the effect of each feature.
class PropertiesPanel : public CheckPanel {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document);

private:
    struct Result;

    void check() override;
    void present() override;
    void presentDecisions();
    void presentProbabilities();
    void presentMonotonicity();
    void presentEffects();

    std::shared_ptr<const Result> result_;
    LinkTable* decisions_;
    QLabel* sampling_;
    VerdictLine* monotonic_;
    QLabel* direction_;
    LinkTable* effects_;
};

} // namespace oddscope::ui
