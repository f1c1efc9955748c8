#include "ui/panels/algorithm/steps_page.h"

#include "ui/common/link_table.h"
#include "ui/common/scrolling.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/cache_strip.h"
#include "ui/panels/algorithm/code_listing.h"
#include "ui/panels/algorithm/growing_diagram.h"
#include "ui/panels/algorithm/step_controls.h"

#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

QList<int> linesOf(BlockTrace::Act act) {
    using enum BlockTrace::Act;
    switch (act) {
    case MakeSinks:
        return {1};
    case Finish:
        return {2};
    case Sink:
        return {3, 4};
    case Subclassifier:
        return {3, 5};
    case Hit:
        return {6, 7};
    case Miss:
        return {6};
    case Choose:
        return {8, 9};
    case NewNode:
    case SameNode:
    case NoTest:
        return {10};
    case Store:
        break;
    }
    return {11};
}

} // namespace

StepsPage::StepsPage(BlockStudy& study)
    : AlgorithmPage(study, "algorithmSteps", tr("Steps")), run_([this] { return document().revision(modelChanges); }),
      controls_(new StepControls(study, *this, tr("Next Hit"))),
      code_(new CodeListing("stepsCode", tr("Algorithms 1 and 2"))), heading_(headingLabel()),
      tables_(new LinkTable("stepTables", tr("Tables of the subclassifier"))),
      facts_(named(plainLabel(), "stepFacts", {})), diagram_(new GrowingDiagram), diagramArea_(scrolling(diagram_)),
      cache_(new CacheStrip), savings_(named(plainLabel(), "stepSavings", {})) {
    setHelpTopic(this, "algorithm#steps");
    writeCode();
    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{code_, heading_, tables_, facts_}) {
        left->addWidget(part, part == tables_ ? 1 : 0);
    }
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->setSpacing(4);
    right->addWidget(diagramArea_, 1);
    right->addWidget(cache_);
    auto* halves = new QHBoxLayout;
    halves->addWidget(sideColumn(left), 2);
    halves->addLayout(right, 3);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(controls_);
    column->addLayout(halves, 1);
    column->addWidget(savings_);
    setContent(column);
    watch(run_);
}

void StepsPage::writeCode() {
    code_->addHeading(tr("Algorithm 1"));
    code_->addLine(0, tr("Make a sink for each decision."));
    code_->addLine(0, tr("Return Algorithm 2 of an empty u."));
    code_->addHeading(tr("Algorithm 2, given the states u"));
    code_->addLine(0, tr("If u ends a block:"));
    code_->addLine(1, tr("with no feature left, return a sink;"));
    code_->addLine(1, tr("else form the subclassifier,"));
    code_->addLine(1, tr("and look for its γ in the cache."));
    code_->addLine(1, tr("On a hit, return the cached node."));
    code_->addLine(0, tr("For each state of the next feature:"));
    code_->addLine(1, tr("add it to u, and run Algorithm 2."));
    code_->addLine(0, tr("Join the results in a node."));
    code_->addLine(0, tr("After a miss, cache it with [α, β)."));
}

void StepsPage::refresh(Changes /*changes*/) {
    const BlockedPtr blocked = requireBlocked();
    const TracedRunPtr run =
        blocked ? require(run_, [blocked](const Control& control) { return TracedRun(blocked, control); }) : nullptr;
    if (!run) {
        return;
    }
    const BlockTrace& trace = run->trace;
    const std::size_t step = controls_->stepAmong(trace.steps.size());
    TraceFrame frame = frameAt(trace, step);
    controls_->showStep(trace.steps.size(), trace.next(BlockTrace::Act::Hit, step), run->story(step, frame));
    code_->light(linesOf(trace.steps[step].act));
    heading_->setText(frame.block == 0 ? tr("The classifier")
                                       : tr("The subclassifier after block %L1").arg(frame.block));
    run->words.fillTables(
        *tables_, blocked->chain.blocks[frame.block],
        subclassifierTablesAt(blocked->network(), blocked->classifier(), blocked->chain, frame.block, frame.known));
    facts_->setText(run->subclassifierFacts(frame));
    cache_->showStep(*run, step, frame);
    savings_->setText(run->savings(step));
    diagram_->showStep(run, step, std::move(frame));
    diagramArea_->ensureVisible(0, diagram_->presentHeight(), 0, 3 * fontMetrics().height());
}

} // namespace oddscope::ui
