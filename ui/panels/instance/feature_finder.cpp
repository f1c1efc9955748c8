#include "ui/panels/instance/feature_finder.h"

#include "ui/common/widgets.h"
#include "ui/panels/instance/feature_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace oddscope::ui {

FeatureFinder::FeatureFinder(FeatureList* list)
    : search_(named(new QLineEdit, "instanceSearch", tr("Find a feature by name"))) {
    search_->setPlaceholderText(tr("Find a feature"));
    search_->setClearButtonEnabled(true);
    QComboBox* sort = named(new QComboBox, "instanceSort", tr("Order of the features"));
    // In the order of FeatureSort.
    sort->addItems({tr("Usual order"), tr("By weight"), tr("By reason"), tr("By name")});

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(search_, 1);
    layout->addWidget(sort);

    connect(search_, &QLineEdit::textChanged, list, &FeatureList::setSearch);
    connect(search_, &QLineEdit::returnPressed, list, [list] { list->setFocus(Qt::TabFocusReason); });
    connect(sort, &QComboBox::currentIndexChanged, this, [this, list](int index) {
        list->setSort(static_cast<FeatureSort>(index));
        emit sortChanged();
    });
}

void FeatureFinder::clearSearch() {
    search_->clear();
}

} // namespace oddscope::ui
