#include "ui/panels/algorithm/blocks_panel.h"

#include "core/diagram/paths.h"
#include "ui/common/banner.h"
#include "ui/common/block_color.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_words.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

BlocksPanel::BlocksPanel(BlockStudy& study)
    : AlgorithmPage(study, "blockList", tr("Blocks"), Change::Compilation | Change::CompileState | Change::Selection),
      summary_(named(plainLabel(), "blockSummary", {})), banner_(new Banner),
      table_(new LinkTable("blockTable", tr("Blocks"))) {
    setHelpTopic(this, "algorithm#blocks");
    banner_->setObjectName("blockOrderNotice");
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setToolTip(tr("The Subclassifier and Interval tabs show what is left on entering the chosen block."));

    auto* column = new QVBoxLayout;
    column->addWidget(summary_);
    column->addWidget(banner_);
    column->addWidget(table_, 1);
    setContent(column);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) { chooseBlock(row); });
}

void BlocksPanel::refresh(Changes changes) {
    const auto blocks = requireBlocks();
    if (!blocks) {
        if (!study().order.running()) {
            blocks_.reset();
            document().pointing().setOverlay(OverlayKind::Blocks, {});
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
}

void BlocksPanel::adoptBlocks() {
    blockOfFeature_ = blockOfEachFeature(*blocks_);
    markNetwork();
    listBlocks();
}

void BlocksPanel::listBlocks() {
    const QSignalBlocker blocker(table_);
    const BlockWords words(*document().project());
    table_->setColumns({tr("Block"), tr("H before it"), tr("Features")}, 2);
    for (const Block& block : *blocks_) {
        const int row = table_->addRow({QLocale().toString(table_->rowCount() + 1), words.variables(block.splitters),
                                        words.features(block.features)});
        table_->item(row, 0)->setData(Qt::DecorationRole, blockColor(row));
    }
}

void BlocksPanel::markNetwork() {
    Overlay overlay{tr("A thick outline marks an H, which splits the blocks that it names from the earlier ones."),
                    std::vector<VariableMark>(document().network().size())};
    for (int block = 0; block < std::ssize(*blocks_); ++block) {
        const QString number = QLocale().toString(block + 1);
        for (const int variable : variablesOf(document().classifier(), (*blocks_)[block])) {
            overlay.marks[variable] = {.group = block, .badge = tr("block %1").arg(number)};
        }
        for (const int variable : (*blocks_)[block].splitters) {
            // The blocks with the same H before them follow each other.
            VariableMark& mark = overlay.marks[variable];
            const int first = mark.group.value_or(block);
            mark = {.group = first,
                    .emphasised = true,
                    .badge = first == block ? tr("before %1").arg(number)
                                            : tr("before %1–%2").arg(QLocale().toString(first + 1), number)};
        }
    }
    document().pointing().setOverlay(OverlayKind::Blocks, std::move(overlay));
}

bool BlocksPanel::inBlockOrder(const Compilation& compilation) const {
    return compilation.blocksMethod && keepsBlockOrder(*blocks_, compilation.diagram->order());
}

void BlocksPanel::describeOrder() {
    const double width = blockOrderWidth(document().network(), document().classifier(), *blocks_);
    const QString bound = localNumber(std::round(std::exp2(width)), width < 30 ? 10 : 3);
    QString text = tr("The block order has width w = %1. That bounds the diagram to a small multiple of 2ʷ = %2 nodes.")
                       .arg(localNumber(width, 3), bound);
    const CompilationPtr compilation = document().compilation();
    if (compilation && inBlockOrder(*compilation)) {
        banner_->hide();
        text += u' ' + tr("The diagram has %1.").arg(localCount(compilation->nodes));
    } else {
        banner_->showNotice(Banner::Kind::Information,
                            compilation ? tr("The diagram shows no blocks.") : tr("There is no diagram yet."));
        QPushButton* button = banner_->addButton(tr("Compile by Blocks"), [this] { compileByBlocks(); });
        button->setObjectName("compileByBlocks");
        button->setDisabled(document().compiling());
    }
    summary_->setText(text);
}

void BlocksPanel::compileByBlocks() {
    if (!document().project()->featureOrder.empty()) {
        document().edit(tr("Put in Block Order"), [](Project& project) { project.featureOrder.clear(); });
    }
    // Only this once: the user's method may be the only one that can compile the next classifier.
    Compiler& compiler = document().compiler();
    const Method method = compiler.method();
    compiler.setMethod(Method::Blocks);
    document().compile();
    compiler.setMethod(method);
    refreshLater();
}

void BlocksPanel::followSelection() {
    const Selection before = std::exchange(followed_, document().pointing().selection());
    const CompilationPtr compilation = document().compilation();
    if (followed_.node != before.node && followed_.node && compilation &&
        !compilation->diagram->isSink(*followed_.node)) {
        study().setBlock(blockOfFeature_[compilation->diagram->feature(*followed_.node)]);
    } else if (followed_.variables != before.variables && !followed_.variables.empty()) {
        const std::vector<VariableMark>& marks = document().pointing().overlay(OverlayKind::Blocks).marks;
        study().setBlock(marks.at(followed_.variables.back()).group.value_or(study().blockAmong(*blocks_)));
    }
    const QSignalBlocker blocker(table_);
    table_->setCurrentCell(study().blockAmong(*blocks_), 0);
}

void BlocksPanel::chooseBlock(int block) {
    if (!isCurrent() || block < 0) {
        return;
    }
    study().setBlock(block);
    if (const CompilationPtr compilation = document().compilation(); compilation && inBlockOrder(*compilation)) {
        const Diagram& diagram = *compilation->diagram;
        const std::vector<Node> path = pathOf(diagram, document().subject().instance());
        const auto entered = std::ranges::find_if(
            path, [&](Node node) { return diagram.isSink(node) || blockOfFeature_[diagram.feature(node)] >= block; });
        document().pointing().selectNode(entered == path.end() ? std::nullopt : std::optional(*entered));
        followed_ = document().pointing().selection();
    }
}

} // namespace oddscope::ui
