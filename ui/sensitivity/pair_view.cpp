#include "ui/sensitivity/pair_view.h"

#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/plots/plot3d.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

#include <algorithm>
#include <set>

namespace oddscope::ui {
namespace {

Surface3d surfaceOf(const Sweep& sweep) {
    Surface3d surface{.columns = static_cast<int>(sweep.xs.size()), .meshStep = 1};
    for (const double y : sweep.ys) {
        for (const double x : sweep.xs) {
            const std::optional<Response>& response = sweep.responses[surface.points.size()];
            surface.points.push_back({x, y, response ? response->target : qQNaN()});
        }
    }
    return surface;
}

std::set<int> decisionsReached(const Sweep& sweep) {
    std::set<int> decisions;
    for (const std::optional<Response>& response : sweep.responses) {
        if (response) {
            decisions.insert(response->classification.decision);
        }
    }
    return decisions;
}

std::vector<Segment3d> borderOf(const Sweep& sweep, const Surface3d& surface, int decision) {
    std::vector<double> margins;
    for (const std::optional<Response>& response : sweep.responses) {
        margins.push_back(response ? response->margins[decision] : qQNaN());
    }
    return zeroLine(surface, margins);
}

} // namespace

PairView::PairView(StudySource& source)
    : VariationView(source, "sensitivityPair", tr("Two entries"), 2), firstName_(plainLabel()),
      partnerBox_(named(new QComboBox, "pairPartner", tr("Second entry"))),
      plot_(new Plot3d("pairPlot", tr("The posterior over two entries"))) {
    partnerBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    partnerBox_->setMaxVisibleItems(20);
    auto* form = new QFormLayout;
    form->addRow("x =", firstName_);
    form->addRow("y =", partnerBox_);
    column().addLayout(form);
    column().addWidget(plot_, 1);
    addControls();
    connect(partnerBox_, &QComboBox::currentIndexChanged, this, [this](int index) {
        second_ = partners_[index];
        invalidate(Change::Selection);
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
    firstName_->setText(study()->nameOf(first));
    if (!partners_.empty()) {
        const auto kept = std::ranges::find_if(partners_, [&](const TableEntry& entry) { return entry == second_; });
        partnerBox_->setCurrentIndex(kept == partners_.end() ? 0 : static_cast<int>(kept - partners_.begin()));
        second_ = partners_[partnerBox_->currentIndex()];
    }
}

void PairView::drawSweep(const Sweep& sweep) {
    const Study& shown = *sweep.study;
    const auto translucent = [](QColor color) {
        color.setAlphaF(0.8F);
        return color;
    };
    scene_ = {.axes = {Axis3d{"x = " + shown.nameOf(sweep.entries[0]), "<i>x</i>"},
                       Axis3d{"y = " + shown.nameOf(sweep.entries[1]), "<i>y</i>"},
                       Axis3d{tr("Posterior of %1").arg(shown.targetName()), tr("Posterior").toHtmlEscaped()}}};
    Surface3d surface = surfaceOf(sweep);
    surface.color = translucent(theme().line);
    surface.colorAt = [translucent, variation = sweep.variation, keptAlive = sweep.study](const Point3& centre) {
        const std::optional<Response> response = variation.at(centre.x, centre.y);
        return translucent(theme().classColor(response ? response->classification.decision : impossible));
    };

    Line3d boundary{.name = tr("Decision boundary"), .color = theme().text, .width = 2.5, .onTop = true};
    const std::set<int> decisions = decisionsReached(sweep);
    for (const int decision : decisions) {
        // A facet without corners only adds its colour to the legend.
        scene_.facets.push_back(
            {tr("Decides %1").arg(shown.decisionNames[decision]), translucent(theme().classColor(decision))});
        // Every border of the last region is also a border of an earlier one.
        if (decision != *decisions.rbegin()) {
            std::ranges::copy(borderOf(sweep, surface, decision), std::back_inserter(boundary.segments));
        }
    }
    if (!boundary.segments.empty()) {
        scene_.lines.push_back(std::move(boundary));
    }
    scene_.markers.push_back({.name = tr("Present values"),
                              .color = theme().text,
                              .at = {valueOf(shown.network(), sweep.entries[0]),
                                     valueOf(shown.network(), sweep.entries[1]), shown.analysis.posterior},
                              .shape = MarkerShape::Diamond,
                              .radius = 6,
                              .selected = true});

    PlotNumbers numbers{{scene_.axes[0].title, scene_.axes[1].title, scene_.axes[2].title, tr("Decision")}};
    for (const Point3& point : surface.points) {
        const std::optional<Response>& response = sweep.responses[numbers.rows.size()];
        numbers.rows.append(
            {point.x, point.y, point.z, response ? shown.decisionNames[response->classification.decision] : QString()});
    }
    plot_->setNumbers([numbers] { return numbers; });
    scene_.surfaces.push_back(std::move(surface));
}

void PairView::drawPosition(const std::vector<double>& values, const std::optional<Response>& response) {
    Scene3d scene = scene_;
    if (response && document().previewing()) {
        scene.markers.push_back({.name = tr("Preview"),
                                 .color = theme().accent,
                                 .at = {values[0], values[1], response->target},
                                 .radius = 6,
                                 .selected = true});
    }
    plot_->setScene(std::move(scene));
}

} // namespace oddscope::ui
