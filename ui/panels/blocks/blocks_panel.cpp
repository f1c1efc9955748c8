#include "ui/panels/blocks/blocks_panel.h"

#include "core/diagram/paths.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/link_table.h"
#include "ui/common/scrolling.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/blocks/subclassifier_view.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// Up to this width, a subclassifier is quick enough to show unasked.
constexpr double quickWidth = 15;

QColor blockColor(int block) {
    return theme().tint(theme().seriesColor(block), 0.45);
}

} // namespace

BlocksPanel::BlocksPanel(Document& document)
    : Panel(document, modelChanges | Change::Compilation | Change::CompileState | Change::Selection | Change::Evidence),
      order_([&document] { return document.revision(Change::Structure | Change::Classifier); }),
      summary_(named(plainLabel(), "blockSummary", {})), banner_(new Banner),
      table_(new LinkTable("blockTable", tr("Blocks"))), subclassifier_(new SubclassifierView) {
    identify(this, "blocks", tr("Blocks"));
    setHelpTopic(this, "blocks");
    banner_->setObjectName("blockOrderNotice");
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);

    auto* column = new QVBoxLayout(new QWidget);
    column->addWidget(summary_);
    column->addWidget(banner_);
    column->addWidget(table_, 1);
    column->addWidget(subclassifier_, 1);
    emptyState_ = fillWith(scrolling(column->parentWidget()));

    watch(order_);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) { chooseBlock(row); });
}

void BlocksPanel::refresh(Changes changes) {
    if (!requireClassifier(*emptyState_)) {
        blocks_.reset();
        subclassifier_->showMessage({});
        document().pointing().setOverlay(OverlayKind::Blocks, {});
        return;
    }
    if (changes.testFlag(Change::Replaced)) {
        block_ = -1;
    }
    const auto blocks = order_.request([project = document().project()](const Control& control) {
        return findBlockOrder(project->network, project->classifier, control);
    });
    if (!blocks) {
        if (order_.failure()) {
            emptyState_->showMessage(order_.failure()->text);
        }
        return;
    }
    if (std::exchange(blocks_, blocks) != blocks) {
        adoptBlocks();
    } else if (changes.testFlag(Change::Theme)) {
        listBlocks();
    }
    describeOrder();
    followSelection();
    showSubclassifier();
}

void BlocksPanel::adoptBlocks() {
    const BlockOrder& blocks = *blocks_;
    const int count = static_cast<int>(blocks.size());
    blockOfFeature_.assign(document().classifier().features.size(), 0);
    for (int block = 0; block < count; ++block) {
        for (const int feature : blocks[block].features) {
            blockOfFeature_[feature] = block;
        }
    }
    const bool quick = blockOrderWidth(document().network(), document().classifier(), blocks) <= quickWidth;
    block_ = std::min(block_ < 0 && quick ? 1 : block_, count - 1);
    markNetwork();
    listBlocks();
}

void BlocksPanel::listBlocks() {
    const QSignalBlocker blocker(table_);
    table_->setColumns({tr("Block"), tr("Split by"), tr("Features")}, 2);
    for (const Block& block : *blocks_) {
        const int row = table_->addRow(
            {QLocale().toString(table_->rowCount() + 1), variableList(document().network(), block.splitters),
             variableList(document().network(), variablesOf(document().classifier(), block))});
        table_->item(row, 0)->setData(Qt::DecorationRole, blockColor(row));
    }
    table_->fitHeight(7);
    table_->setCurrentCell(block_, 0);
}

void BlocksPanel::markNetwork() {
    Overlay overlay{tr("Features are coloured by block. A variable with a thick outline splits off the blocks that it "
                       "names."),
                    std::vector<VariableMark>(document().network().size())};
    for (int block = 0; block < std::ssize(*blocks_); ++block) {
        const QString number = QLocale().toString(block + 1);
        for (const int variable : variablesOf(document().classifier(), (*blocks_)[block])) {
            overlay.marks[variable] = {.group = block, .badge = tr("block %1").arg(number)};
        }
        for (const int variable : (*blocks_)[block].splitters) {
            // The blocks that one variable splits off follow each other.
            VariableMark& mark = overlay.marks[variable];
            const int first = mark.group.value_or(block);
            mark = {.group = first,
                    .emphasised = true,
                    .badge = first == block ? tr("splits %1").arg(number)
                                            : tr("splits %1–%2").arg(QLocale().toString(first + 1), number)};
        }
    }
    document().pointing().setOverlay(OverlayKind::Blocks, std::move(overlay));
}

bool BlocksPanel::inBlockOrder(const Diagram& diagram) const {
    return std::ranges::is_sorted(diagram.order(), {}, [this](int feature) { return blockOfFeature_[feature]; });
}

void BlocksPanel::describeOrder() {
    const double width = blockOrderWidth(document().network(), document().classifier(), *blocks_);
    const QString bound = localNumber(std::round(std::exp2(width)), 7);
    QString text = tr("The block order has width w = %1. That bounds the diagram to a small multiple of 2ʷ = %2 nodes.")
                       .arg(localNumber(width, 3), bound);
    const CompilationPtr compilation = document().compilation();
    if (!compilation) {
        banner_->showNotice(Banner::Kind::Information, tr("There is no diagram yet."));
        banner_->addButton(tr("Compile"), [this] { document().compile(); })->setDisabled(document().compiling());
    } else if (inBlockOrder(*compilation->diagram)) {
        banner_->hide();
        text += u' ' + tr("The diagram has %1.").arg(localCount(compilation->nodes));
    } else {
        banner_->showNotice(Banner::Kind::Information, tr("The diagram is in another order."));
        QPushButton* button = banner_->addButton(tr("Put in Block Order"), [this] { putInBlockOrder(); });
        button->setObjectName("putInBlockOrder");
        button->setDisabled(document().compiling());
    }
    summary_->setText(text);
}

void BlocksPanel::putInBlockOrder() {
    const CompilationPtr compilation = document().compilation();
    if (!isCurrent() || !compilation) {
        return;
    }
    // Inside a block any order will do, and the diagram's own is likely to be a good one.
    std::vector<int> order = compilation->diagram->order();
    std::ranges::stable_sort(order, {}, [this](int feature) { return blockOfFeature_[feature]; });
    document().edit(tr("Put in Block Order"), [&](Project& project) {
        project.featureOrder = variablesOf(project.classifier, {.features = order});
    });
    refreshLater();
}

void BlocksPanel::followSelection() {
    const Selection before = std::exchange(followed_, document().pointing().selection());
    const CompilationPtr compilation = document().compilation();
    if (followed_.node != before.node && followed_.node && compilation &&
        !compilation->diagram->isSink(*followed_.node)) {
        block_ = blockOfFeature_[compilation->diagram->feature(*followed_.node)];
    } else if (followed_.variables != before.variables && !followed_.variables.empty()) {
        const std::vector<VariableMark>& marks = document().pointing().overlay(OverlayKind::Blocks).marks;
        block_ = marks.at(followed_.variables.back()).group.value_or(block_);
    }
    const QSignalBlocker blocker(table_);
    table_->setCurrentCell(block_, 0);
}

void BlocksPanel::chooseBlock(int block) {
    if (!isCurrent() || block < 0) {
        return;
    }
    block_ = block;
    if (const CompilationPtr compilation = document().compilation();
        compilation && inBlockOrder(*compilation->diagram)) {
        const Diagram& diagram = *compilation->diagram;
        const std::vector<Node> path = pathOf(diagram, document().subject().instance());
        const auto entered = std::ranges::find_if(
            path, [&](Node node) { return diagram.isSink(node) || blockOfFeature_[diagram.feature(node)] >= block; });
        document().pointing().selectNode(entered == path.end() ? std::nullopt : std::optional(*entered));
        followed_ = document().pointing().selection();
    }
    showSubclassifier();
}

void BlocksPanel::showSubclassifier() {
    if (block_ < 0) {
        subclassifier_->showMessage(tr("Select a block, or a node of the diagram, to see its subclassifier."));
    } else {
        subclassifier_->ask({document().effective(), blocks_, block_, document().subject().instance()});
    }
}

} // namespace oddscope::ui
