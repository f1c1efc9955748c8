#include "ui/panels/explain/wish_row.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/explain/selected_feature.h"

#include <QBoxLayout>
#include <QComboBox>

namespace oddscope::ui {
namespace {
enum WishKind { NoWish, Avoiding, Using };
}

WishRow::WishRow(const Document& document)
    : document_(document), kind_(named(new QComboBox, "wishKind", tr("Which reasons to list"))),
      feature_(named(new QComboBox, "wishFeature", tr("The feature to avoid or to use"))) {
    kind_->addItems({tr("All reasons"), tr("Reasons that avoid"), tr("Reasons that use")});
    feature_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    feature_->setMinimumContentsLength(6);
    feature_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(kind_);
    layout->addWidget(feature_, 1);
    layout->addStretch();

    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int kind) {
        // A feature that is selected elsewhere is likely the one that the user has in mind.
        if (const int selected = selectedFeature(document_); feature_->isHidden() && selected >= 0) {
            feature_->setCurrentIndex(selected);
        }
        feature_->setVisible(kind != NoWish);
        emit changed();
    });
    connect(feature_, &QComboBox::currentIndexChanged, this, &WishRow::changed);
}

void WishRow::refresh(bool afresh) {
    QStringList names;
    for (const int variable : document_.classifier().features) {
        names.append(document_.displayNames()[variable]);
    }
    if (names == names_ && !afresh) {
        return;
    }
    const auto kept = static_cast<int>(afresh ? -1 : names.indexOf(feature_->currentText()));
    names_ = names;
    feature_->clear();
    feature_->addItems(names);
    if (kept >= 0) {
        feature_->setCurrentIndex(kept);
    } else {
        kind_->setCurrentIndex(NoWish);
    }
}

ReasonWishes WishRow::wishes() const {
    ReasonWishes wishes;
    if (kind_->currentIndex() != NoWish && feature_->currentIndex() >= 0) {
        (kind_->currentIndex() == Avoiding ? wishes.avoid : wishes.use) = {feature_->currentIndex()};
    }
    return wishes;
}

} // namespace oddscope::ui
