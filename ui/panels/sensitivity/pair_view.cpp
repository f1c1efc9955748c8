#include "ui/panels/sensitivity/pair_view.h"

#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/decision_surface.h"
#include "ui/plots/plot3d.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

#include <algorithm>

namespace oddscope::ui {

PairView::PairView(StudySource& source)
    : VariationView(source, "sensitivityPair", tr("Two entries"), 2),
      partnerBox_(named(new QComboBox, "pairPartner", tr("Second entry"))),
      plot_(new Plot3d("pairPlot", tr("The posterior over two entries"))) {
    partnerBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    partnerBox_->setMaxVisibleItems(20);
    auto* form = new QFormLayout;
    form->addRow(tr("Second entry"), partnerBox_);
    column().addLayout(form);
    column().addWidget(plot_, 1);
    addControls();
    connect(plot_, &Plot::lookChanged, this, &Panel::restyleNow);
    connect(partnerBox_, &QComboBox::currentIndexChanged, this, [this](int index) {
        second_ = partners_[index];
        refreshLater();
    });
}

std::vector<TableEntry> PairView::chooseEntries(bool renewed) {
    const TableEntry first = currentItem()->entry;
    if (first_ != first || renewed) {
        previous_ = first_ == first ? previous_ : first_;
        first_ = first;
        listPartners(first);
    }
    if (partners_.empty()) {
        emptyState().showMessage(tr("This needs entries of two different rows, and the network has only one."));
        return {};
    }
    return {first, *second_};
}

void PairView::listPartners(const TableEntry& first) {
    // The entry that was selected before is listed whatever its rank, so that any pair can be reached.
    constexpr std::size_t mostPartners = 200;
    const QSignalBlocker blocker(partnerBox_);
    partnerBox_->clear();
    partners_.clear();
    for (const EntrySensitivity& item : study()->analysis.entries) {
        const bool sameRow = item.entry.variable == first.variable && item.entry.row == first.row;
        const bool wanted = item.entry == second_ || item.entry == previous_ ||
                            (partners_.size() < mostPartners && !mirrorsAnother(study()->network(), item.entry));
        if (wanted && !sameRow) {
            partners_.push_back(item.entry);
            partnerBox_->addItem(study()->nameOf(item.entry));
        }
    }
    if (!partners_.empty()) {
        const auto kept = std::ranges::find_if(partners_, [&](const TableEntry& entry) { return entry == second_; });
        partnerBox_->setCurrentIndex(kept == partners_.end() ? 0 : static_cast<int>(kept - partners_.begin()));
        second_ = partners_[partnerBox_->currentIndex()];
    }
}

void PairView::drawGrid(const ResponseGrid& grid) {
    const DecisionSurface surface(grid, plot_->look());
    scene_ = surface.scene();
    plot_->setNumbers([numbers = surface.numbers()] { return numbers; });
}

void PairView::drawPosition(const std::vector<double>& values, const std::optional<Response>& response) {
    Scene3d scene = scene_;
    if (response && document().previewing()) {
        scene.markers.push_back({.name = tr("Preview"),
                                 .color = plot_->look().accent,
                                 .at = {values[0], values[1], response->target},
                                 .radius = 6,
                                 .selected = true});
    }
    plot_->setScene(std::move(scene));
}

} // namespace oddscope::ui
