#pragma once

#include "ui/panels/algorithm/algorithm_page.h"
#include "ui/panels/algorithm/traced_run.h"

class QLabel;
class QScrollArea;

namespace oddscope::ui {

class CacheStrip;
class CodeListing;
class GrowingDiagram;
class LinkTable;
class StepControls;

/// Steps through Algorithms 1 and 2, along a trace of the block compiler.
class StepsPage : public AlgorithmPage {
    Q_OBJECT

public:
    explicit StepsPage(BlockStudy& study);

protected:
    void refresh(Changes changes) override;

private:
    void writeCode();

    Derived<TracedRun> run_;
    StepControls* controls_;
    CodeListing* code_;
    QLabel* heading_;
    LinkTable* tables_;
    QLabel* facts_;
    GrowingDiagram* diagram_;
    QScrollArea* diagramArea_;
    CacheStrip* cache_;
    QLabel* savings_;
};

} // namespace oddscope::ui
