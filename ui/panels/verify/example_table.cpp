#include "ui/panels/verify/example_table.h"

#include "core/explain/feature_sets.h"
#include "ui/common/empty_state.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QHeaderView>
#include <QVBoxLayout>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

QString purposeOfTable() {
    return ExampleTable::tr("An example that you click appears here. Compile draws it as a path in a diagram.");
}

} // namespace

ExampleTable::ExampleTable(Document& document)
    : Panel(document, modelChanges | Change::Evidence | Change::Highlight),
      table_(new LinkTable("exampleStates", tr("The states of the instance"))) {
    identify(this, "exampleTable", tr("The instance"));
    auto* column = new QVBoxLayout(new QWidget);
    column->addWidget(hintLabel(purposeOfTable()));
    column->addWidget(table_, 1);
    emptyState_ = fillWith(column->parentWidget());
}

void ExampleTable::refresh(Changes /*changes*/) {
    const Instance first = document().subject().instance();
    if (!document().classifierProblem().isEmpty() || observedFeatures(first).empty()) {
        emptyState_->showMessage(purposeOfTable());
        return;
    }
    emptyState_->showContent();
    const Highlight& highlight = document().pointing().highlight();
    const bool paired = highlight.kind == Highlight::Kind::Pair;
    const auto differs = [&](int feature) { return paired && highlight.second[feature] != first[feature]; };
    std::vector<int> features(first.size());
    std::iota(features.begin(), features.end(), 0);
    std::ranges::stable_partition(features, differs);

    table_->setColumns({tr("Feature"), tr("This instance"), tr("The other instance")}, 2);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setColumnHidden(2, !paired);
    for (const int feature : features) {
        const int variable = document().classifier().features[feature];
        const auto stateText = [&](int state) {
            return state == unobserved ? tr("not observed") : toQt(document().network()[variable].states[state]);
        };
        const int row = table_->addRow({document().displayNames()[variable], stateText(first[feature]),
                                        differs(feature) ? stateText(highlight.second[feature]) : tr("the same")});
        if (!differs(feature)) {
            table_->item(row, 2)->setForeground(theme().mutedText);
        }
        for (int column = 0; differs(feature) && column < table_->columnCount(); ++column) {
            table_->item(row, column)->setBackground(theme().tint(theme().second));
        }
    }
    table_->scrollToTop();
}

} // namespace oddscope::ui
