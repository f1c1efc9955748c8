#include "ui/panels/sensitivity/variation_view.h"

#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/entry_axis.h"
#include "ui/plots/number_slider.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

ResponseGrid makeGrid(const StudyPtr& study, const std::vector<TableEntry>& entries, const Control& control) {
    const auto pointsOf = [&](const TableEntry& entry) {
        const double x0 = valueOf(study->network(), entry);
        if (entries.size() > 1) {
            return Variation::samplePoints(x0, 20, 1, 3);
        }
        std::vector<double> points;
        std::ranges::set_union(Variation::samplePoints(x0, 400, 0, 0), EntryAxis::samplePoints(),
                               std::back_inserter(points));
        return points;
    };
    ResponseGrid grid{
        study, entries,
        Variation(study->network(), study->classifier(), study->target, study->evidence, entries, control),
        pointsOf(entries.front()), entries.size() == 1 ? std::vector{0.0} : pointsOf(entries.back())};
    for (const double y : grid.ys) {
        control.check();
        for (const double x : grid.xs) {
            grid.responses.push_back(grid.variation.at(x, y));
        }
    }
    return grid;
}

} // namespace

VariationView::VariationView(StudySource& source, const char* name, const QString& accessibleName, int entryCount)
    : StudyView(source, name, accessibleName, Change::Selection | Change::Preview),
      outcome_(named(plainLabel(), "previewOutcome", {})),
      apply_(named(new QPushButton(tr("Apply")), "applyPreview", tr("Apply the preview"))),
      discard_(named(new QPushButton(tr("Discard")), "discardPreview", tr("Discard the preview"))) {
    for (int which = 0; which < entryCount; ++which) {
        const char* symbol = which == 0 ? "x" : "y";
        sliders_.push_back(new NumberSlider(symbol, symbol, {.decimals = 6, .steps = 1000}));
        connect(sliders_.back(), &NumberSlider::edited, this,
                [this, which](double value) { moveEntryTo(which, value); });
    }
    connect(apply_, &QPushButton::clicked, this, &VariationView::apply);
    connect(discard_, &QPushButton::clicked, &document(), &Document::clearPreview);
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        entries_.clear();
        emptyState().showMessage(failure.text);
    });
}

void VariationView::addControls(QWidget* ownButton) {
    for (NumberSlider* slider : sliders_) {
        column().addWidget(slider);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(outcome_, 1);
    if (ownButton) {
        row->addWidget(ownButton);
        row->addSpacing(12);
    }
    row->addWidget(discard_);
    row->addWidget(apply_);
    column().addLayout(row);
}

void VariationView::showStudy(bool renewed, Changes changes) {
    const std::vector<TableEntry> before = std::exchange(entries_, chooseEntries(renewed));
    if (entries_.empty()) {
        job_.cancel();
        return;
    }
    // The plot cannot show a preview of any other entry, so that part of it ends.
    if (document().previewing()) {
        preview(values());
    }
    if (renewed || entries_ != before) {
        startGrid();
    } else if (grid_ && changes.testFlag(Change::Theme)) {
        drawGrid(*grid_);
    }
    showPosition();
}

void VariationView::startGrid() {
    job_.start(
        [study = study(), entries = entries_](const Control& control) { return makeGrid(study, entries, control); },
        [this](ResponseGrid grid) {
            grid_ = std::move(grid);
            drawGrid(*grid_);
            refreshLater();
        });
}

void VariationView::showPosition() {
    const std::vector<double> now = values();
    for (std::size_t which = 0; which < sliders_.size(); ++which) {
        sliders_[which]->setValue(now[which]);
        sliders_[which]->setMeaning((which == 0 ? "x = " : "y = ") + study()->nameOf(entries_[which]));
    }
    const bool previewing = document().previewing();
    QFont type = font();
    type.setBold(previewing);
    outcome_->setFont(type);
    apply_->setEnabled(previewing);
    discard_->setEnabled(previewing);
    outcome_->setEnabled(grid_ && grid_->study == study() && grid_->entries == entries_);
    if (!outcome_->isEnabled()) {
        return;
    }
    const std::optional<Response> response = grid_->variation.at(now.front(), now.size() > 1 ? now.back() : 0);
    drawPosition(now, response);
    if (!response) {
        outcome_->setText(tr("Here the evidence is impossible, so there is no posterior and no decision."));
    } else if (!previewing) {
        outcome_->setText(tr("Drag to preview a change."));
    } else {
        const int decision = response->classification.decision;
        const QString sentence = decision == study()->decision.classification.decision
                                     ? tr("Preview: probability %1; the decision stays %2.")
                                     : tr("Preview: probability %1; the decision changes to %2.");
        outcome_->setText(sentence.arg(localProbability(response->target),
                                       classSymbol(decision) + ' ' + study()->decisionNames[decision]));
    }
}

std::vector<double> VariationView::values() const {
    std::vector<double> now;
    for (const TableEntry& entry : entries_) {
        now.push_back(valueOf(document().effective()->network, entry));
    }
    return now;
}

void VariationView::moveEntryTo(std::size_t which, double value) {
    refreshNow();
    if (!study() || entries_.empty()) {
        return;
    }
    std::vector<double> now = values();
    now[which] = value;
    // Once the change is applied, another entry may be the most sensitive; the view should stay on this one.
    document().pointing().selectEntry(entries_.front());
    preview(now);
}

void VariationView::preview(const std::vector<double>& values) {
    Network tried = document().network();
    for (std::size_t which = 0; which < entries_.size(); ++which) {
        if (values[which] != valueOf(tried, entries_[which])) {
            moveEntry(tried, entries_[which], values[which]);
        }
    }
    if (tried == document().network()) {
        document().clearPreview();
    } else if (tried != document().effective()->network) {
        document().setPreview([&](Network& network) { network = std::move(tried); });
    }
}

void VariationView::apply() {
    if (study() && !entries_.empty()) {
        document().applyPreview(entries_.size() == 1 ? tr("Change %1").arg(study()->nameOf(entries_.front()))
                                                     : tr("Change Two Entries"));
    }
}

} // namespace oddscope::ui
