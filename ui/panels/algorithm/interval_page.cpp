#include "ui/panels/algorithm/interval_page.h"

#include "ui/common/empty_state.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_words.h"
#include "ui/panels/algorithm/edge_chooser.h"
#include "ui/panels/algorithm/interval_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr std::size_t mostDotsOnLine = 512;

} // namespace

IntervalPage::IntervalPage(BlockStudy& study)
    : AlgorithmPage(study, "interval", tr("Interval"), Change::Evidence), chooser_(new EdgeChooser(study, *this)),
      found_([this] { return std::pair(document().revision(modelChanges), chooser_->known()); }),
      note_(named(plainLabel(), "intervalNote", {})), figure_(new EmptyState(new QWidget)), view_(new IntervalView),
      verdict_(named(headingLabel(), "intervalVerdict", {})),
      reset_(named(new QPushButton(tr("Reset γ")), "resetCoefficient", tr("Reset γ"))),
      dots_(new LinkTable("intervalDots", tr("Instances on the line"))) {
    setHelpTopic(this, "algorithm#interval");
    auto* left = new QVBoxLayout;
    left->addWidget(chooser_);
    left->addWidget(note_);
    left->addStretch(1);
    auto* row = new QHBoxLayout;
    row->addWidget(verdict_, 1);
    row->addWidget(reset_);
    auto* right = new QVBoxLayout(figure_->widget(0));
    right->setContentsMargins({});
    right->addWidget(view_, 5);
    right->addLayout(row);
    right->addWidget(dots_, 2);
    // The figure must not move under the pointer as the list and the verdict change.
    dots_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    figure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    figure_->setObjectName("intervalFigure");
    auto* halves = new QHBoxLayout;
    halves->addWidget(sideColumn(left), 1);
    halves->addWidget(figure_, 3);
    setContent(halves);

    watch(found_);
    connect(view_, &IntervalView::coefficientTried, this, [&study](auto tried) { study.setCoefficient(tried); });
    connect(reset_, &QPushButton::clicked, this, [this] {
        view_->setFocus();
        this->study().setCoefficient(std::nullopt);
    });
}

void IntervalPage::refresh(Changes /*changes*/) {
    const BlockedPtr blocked = requireBlocked();
    if (!blocked) {
        return;
    }
    const BlockOrder& blocks = blocked->chain.blocks;
    chooser_->showBlocks(blocks);
    const auto found =
        require(found_, [blocked, block = chooser_->block(), known = chooser_->known()](const Control& control) {
            return subclassifierAt(blocked->network(), blocked->classifier(), blocked->chain, block, known, control,
                                   mostDotsOnLine);
        });
    if (!found) {
        return;
    }
    note_->setVisible(found->line.has_value());
    if (found->line) {
        figure_->showContent();
        showLine(*found->line, blocks, BlockWords(*blocked->project));
    } else if (!found->possible) {
        figure_->showMessage(tr("These states are impossible together, so there is no subclassifier."));
    } else if (hasIntervals(blocked->network(), blocked->classifier(), blocks[chooser_->block()])) {
        figure_->showMessage(
            tr("The decision no longer depends on the state of H, so the remaining features cannot change "
               "it and there is no interval to draw. Try other states, or an earlier block."));
    } else {
        figure_->showMessage(
            tr("Equivalence intervals need two decisions and an H with two states. Here the algorithm goes "
               "through every instance instead."));
    }
}

void IntervalPage::showLine(const RatioLine& line, const BlockOrder& blocks, const BlockWords& words) {
    const auto stateName = [&](int state) { return words.jointState(blocks[chooser_->block()].splitters, state); };
    const std::optional<double> tried = study().choice().coefficient;
    view_->setLine(line, tried, {words.decision(0), words.decision(1)},
                   QString("P(v | H = %1) / P(v | H = %2)").arg(stateName(1 - line.sign), stateName(line.sign)));
    const QString dots =
        line.sampled ? tr("The dots are a sample of the instances v of the remaining features, with the two that "
                          "define α and β.")
                     : tr("Each dot is an instance v of the remaining features.");
    note_->setText(dots + u' ' +
                   tr("The sign is “%1”. Every u of this sign with γ in the interval leads to the same node.")
                       .arg(stateName(line.sign)));
    const std::vector<std::size_t> changed = line.changedBy(tried.value_or(line.coefficient));
    const QString changes = line.sampled
                                ? tr("At least %n instance(s) would change.", nullptr, static_cast<int>(changed.size()))
                                : tr("%n instance(s) would change.", nullptr, static_cast<int>(changed.size()));
    verdict_->setText(!tried            ? tr("Drag γ to see which instances change.")
                      : changed.empty() ? tr("Inside the interval, no instance changes.")
                                        : changes);
    reset_->setEnabled(tried.has_value());
    listDots(line, changed, featureOrder(blocks), words);
}

void IntervalPage::listDots(const RatioLine& line, const std::vector<std::size_t>& changed,
                            const std::vector<int>& order, const BlockWords& words) {
    std::vector<std::size_t> listed = changed;
    for (const std::optional<std::size_t>& end : {line.atAlpha, line.atBeta}) {
        if (changed.empty() && end) {
            listed.push_back(*end);
        }
    }
    const int digits = digitsToTellApart({line.alpha, line.coefficient, line.beta});
    dots_->setColumns({tr("Ratio"), tr("Decision"), tr("Instance v")}, 2);
    for (const std::size_t at : listed) {
        const RatioLine::Dot& dot = line.dots[at];
        const QString end = at == line.atAlpha ? "α = " : at == line.atBeta ? "β = " : "";
        const QString change = changed.empty() ? QString() : " → " + words.decision(1 - dot.decision);
        dots_->addRow({end + localNumber(dot.ratio, digits), words.decision(dot.decision) + change,
                       words.states(dot.instance, order)});
    }
}

} // namespace oddscope::ui
