#include "ui/panels/algorithm/order_page.h"

#include "ui/common/link_table.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_words.h"
#include "ui/panels/algorithm/code_listing.h"
#include "ui/panels/algorithm/step_controls.h"

#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {

OrderPage::OrderPage(BlockStudy& study, QWidget* network)
    : AlgorithmPage(study, "algorithmOrder", tr("Block Order")),
      trace_([this] { return document().revision(Change::Structure | Change::Classifier); }),
      controls_(new StepControls(study, *this, tr("Next Block"))),
      code_(new CodeListing("orderCode", tr("Algorithm 3"))),
      table_(new LinkTable("orderTable", tr("The blocks so far"))) {
    setHelpTopic(this, "algorithm#block-order");
    code_->addHeading(tr("Algorithm 3"));
    code_->addLine(0, tr("While features are left:"));
    code_->addLine(1, tr("start with the present H."));
    code_->addLine(1, tr("For each other variable H′:"));
    code_->addLine(2, tr("find the features that it splits off;"));
    code_->addLine(2, tr("if they are fewer, prefer H′."));
    code_->addLine(1, tr("Make those features the next block."));
    code_->addLine(1, tr("Go on with the subclassifier."));
    auto* left = new QVBoxLayout;
    left->addWidget(code_);
    left->addWidget(table_, 1);
    auto* halves = new QHBoxLayout;
    halves->addWidget(sideColumn(left), 2);
    halves->addWidget(network, 3);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(controls_);
    column->addLayout(halves, 1);
    setContent(column);
    watch(trace_);
}

void OrderPage::refresh(Changes /*changes*/) {
    using enum OrderTrace::Act;
    const auto find = [project = document().project()](const Control& control) {
        return traceBlockOrder(project->network, project->classifier, control);
    };
    const auto trace = requireFeatures() ? require(trace_, find) : nullptr;
    if (!trace) {
        return;
    }
    const std::vector<OrderTrace::Step>& steps = trace->steps;
    const std::size_t index = controls_->stepAmong(steps.size());
    const OrderTrace::Step& step = steps[index];
    const auto later = std::span(steps).subspan(index + 1);
    const auto take = std::ranges::find(later, Take, &OrderTrace::Step::act);
    const BlockWords words(*document().project());
    controls_->showStep(steps.size(),
                        take == later.end() ? std::nullopt : std::optional(index + 1 + (take - later.begin())),
                        story(*trace, index, words));
    code_->light(step.act == Begin    ? QList{1, 2}
                 : step.act == Reject ? QList{3, 4}
                 : step.act == Prefer ? QList{4, 5}
                                      : QList{6, 7});
    table_->setColumns({tr("Block"), tr("Features")}, 1);
    for (std::size_t block = 0; block < step.block + (step.act == Take ? 1 : 0); ++block) {
        table_->addRow({QLocale().toString(block + 1), words.features(trace->blocks[block].features)});
    }
    table_->scrollToBottom();
    markNetwork(*trace, step);
}

QString OrderPage::story(const OrderTrace& trace, std::size_t index, const BlockWords& words) const {
    using enum OrderTrace::Act;
    if (!trace.complete && index + 1 == trace.steps.size()) {
        return tr("The search goes on, but only its first %L1 steps are kept. The Blocks tab has its result.")
            .arg(trace.steps.size());
    }
    const OrderTrace::Step& step = trace.steps[index];
    const QString splitters = words.variables(step.splitters);
    const auto first = trace.blocks.begin() + static_cast<std::ptrdiff_t>(step.block);
    const bool splits = step.features.size() < featureOrder({first, trace.blocks.end()}).size();
    if (step.act == Take) {
        const QString block = tr("Block %L1 is %2.").arg(step.block + 1).arg(words.features(step.features));
        return block + u' ' +
               (splits ? tr("The next subclassifier has H = %1.").arg(splitters) : tr("No feature is left."));
    }
    const QString found =
        splits ? tr("%1 splits off %n feature(s).", nullptr, static_cast<int>(step.features.size())).arg(splitters)
               : tr("%1 does not split the remaining features.").arg(splitters);
    if (step.act == Begin) {
        return tr("Look for block %L1.").arg(step.block + 1) + u' ' + found;
    }
    const QString verdict = step.act == Reject ? tr("That is no better than the best so far.")
                            : step.features.size() < step.fewestBefore
                                ? tr("That is the smallest block so far.")
                                : tr("That is a tie, and it wins because it leaves a smaller subclassifier.");
    return found + u' ' + verdict;
}

void OrderPage::markNetwork(const OrderTrace& trace, const OrderTrace::Step& step) {
    const Network& network = document().network();
    const Classifier& classifier = document().classifier();
    SubclassifierShape shape = subclassifierShape(network, classifier, trace.blocks, step.block);
    Overlay overlay{tr("The marked variable splits off the features U. What earlier blocks have removed is faded."),
                    std::vector<VariableMark>(network.size())};
    for (const int feature : step.features) {
        overlay.marks[classifier.features[feature]] = {.group = 1, .emphasised = true, .badge = "U"};
    }
    for (const int variable : step.splitters) {
        const bool tried = step.act == OrderTrace::Act::Reject || step.act == OrderTrace::Act::Prefer;
        overlay.marks[variable] = {.group = 0, .emphasised = true, .badge = tried ? "H′" : "H"};
    }
    emit marked({std::move(overlay), std::move(shape.kept), std::move(shape.cutArcs), std::move(shape.newArcs)});
}

} // namespace oddscope::ui
