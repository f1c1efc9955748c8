#include "ui/panels/classifier/feature_order.h"

#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/node_count.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {

FeatureOrder::FeatureOrder(Document& document)
    : Panel(document, modelChanges | Change::Saved | Change::Compilation | Change::CompileState),
      list_(named(new QListWidget, "orderList", tr("Order of the features, from the top of the diagram"))),
      size_(plainLabel()), minimise_(new QPushButton(tr("Minimise"))), automatic_(new QPushButton(tr("Reset"))) {
    setObjectName("featureOrder");
    setHelpTopic(this, "classifier#order");
    list_->setSpacing(2);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    size_->setObjectName("orderSize");
    minimise_->setObjectName("minimiseButton");
    minimise_->setToolTip(tr("Look for an order that makes the diagram smaller"));
    automatic_->setObjectName("resetOrder");
    automatic_->setToolTip(tr("Go back to the order that the compiler chose"));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(hintLabel(tr("Drag a feature to move its row in the diagram.")));
    column->addWidget(list_, 1);
    column->addWidget(size_);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    buttons->addWidget(makeMoveButton(-1));
    buttons->addWidget(makeMoveButton(1));
    buttons->addWidget(minimise_);
    buttons->addWidget(automatic_);
    column->addLayout(buttons);
    state_ = new EmptyState(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(state_);

    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, [this] { setOrder(listed()); });
    connect(minimise_, &QPushButton::clicked, &document.compiler(), &Compiler::minimise);
    connect(automatic_, &QPushButton::clicked, this, [this] { setOrder({}); });
}

QToolButton* FeatureOrder::makeMoveButton(int step) {
    const QString purpose = step < 0 ? tr("Move the feature up") : tr("Move the feature down");
    auto* button = named(new QToolButton, step < 0 ? "moveUp" : "moveDown", purpose);
    button->setToolTip(purpose);
    button->setArrowType(step < 0 ? Qt::UpArrow : Qt::DownArrow);
    connect(button, &QToolButton::clicked, this, [this, step] {
        const int row = list_->currentRow();
        if (row >= 0 && row + step >= 0 && row + step < list_->count()) {
            list_->model()->moveRow({}, row, {}, step < 0 ? row - 1 : row + 2);
        }
    });
    return button;
}

std::vector<int> FeatureOrder::listed() const {
    std::vector<int> variables;
    for (int row = 0; row < list_->count(); ++row) {
        variables.push_back(list_->item(row)->data(Qt::UserRole).toInt());
    }
    return variables;
}

void FeatureOrder::setOrder(const std::vector<int>& variables) {
    if (variables.empty() || std::ranges::is_permutation(variables, document().classifier().features)) {
        document().edit(tr("Reorder the Features"), [&](Project& project) { project.featureOrder = variables; });
    }
}

void FeatureOrder::refresh(Changes changes) {
    if (changes.testAnyFlags(modelChanges)) {
        nodes_ = nodesBefore_ = 0;
    }
    if (!requireCompilation(*state_)) {
        return;
    }
    const CompilationPtr compilation = document().compilation();
    const std::vector<int>& chosen = document().project()->featureOrder;
    const std::vector<int> variables =
        std::ranges::is_permutation(chosen, document().classifier().features) ? chosen : compilation->variableOrder();
    if (variables != listed() || changes.testFlag(Change::Structure)) {
        const QVariant current = list_->currentIndex().data(Qt::UserRole);
        list_->clear();
        for (const int variable : variables) {
            auto* item = new QListWidgetItem(document().displayNames()[variable], list_);
            item->setData(Qt::UserRole, variable);
            item->setToolTip(plainToolTip(item->text()));
            if (current == variable) {
                list_->setCurrentItem(item);
            }
        }
    }
    minimise_->setEnabled(document().compiler().canMinimise());
    automatic_->setEnabled(!chosen.empty());
    showSize();
}

void FeatureOrder::showSize() {
    const CompilationPtr compilation = document().compilation();
    if (std::exchange(order_, compilation->diagram->order()) != order_) {
        nodesBefore_ = nodes_;
    }
    nodes_ = compilation->nodes;
    const auto nodes = static_cast<int>(nodes_);
    if (compilation->variableOrder() != listed()) {
        size_->setText(document().compiling() ? tr("Reordering…")
                                              : tr("The diagram is not in this order yet. Compile it."));
    } else if (nodesBefore_ > 0) {
        size_->setText(tr("%Ln node(s), from %1 before", nullptr, nodes).arg(localCount(nodesBefore_)));
    } else {
        size_->setText(tr("%Ln node(s)", nullptr, nodes));
    }
    size_->setToolTip(plainToolTip(nodeCountNote(*compilation)));
}

} // namespace oddscope::ui
