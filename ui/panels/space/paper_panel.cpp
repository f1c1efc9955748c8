#include "ui/panels/space/paper_panel.h"

#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/document.h"
#include "ui/panels/space/experiment_view.h"
#include "ui/panels/space/figure_view.h"
#include "ui/panels/space/point_view.h"
#include "ui/panels/space/shares_view.h"
#include "ui/panels/space/space_controls.h"
#include "ui/panels/space/value_view.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr Changes entryChanges = modelChanges | Change::Evidence | Change::Target;

enum Page { Figure, Point, Value };

/// The largest values first, and `selected` whatever its value.
std::vector<SpaceEntry> entriesOf(const Project& project, Target target, const Evidence& evidence,
                                  const std::optional<TableEntry>& selected, const Control& control) {
    const Network& network = project.network;
    if (target.empty()) {
        target = defaultTarget(network, project.classifier, evidence, control);
    }
    auto closed = closedEntries(network, project.classifier, target, evidence, control);
    std::ranges::stable_sort(closed, std::greater(),
                             [](const ClosedEntry& entry) { return closedValue(entry.form, entry.terms).value_or(0); });
    if (closed.size() > mostSpaceEntries) {
        const auto last = closed.begin() + mostSpaceEntries - 1;
        if (const auto found =
                std::find_if(last, closed.end(), [&](const ClosedEntry& entry) { return entry.entry == selected; });
            found != closed.end()) {
            *last = *found;
        }
        closed.resize(mostSpaceEntries);
    }
    const std::vector<std::string> names = displayNames(network);
    std::vector<SpaceEntry> entries;
    entries.reserve(closed.size());
    for (const ClosedEntry& entry : closed) {
        entries.push_back({entry, toQt(describeEntry(network, names, entry.entry))});
    }
    return entries;
}

} // namespace

PaperPanel::PaperPanel(Document& document, QWidget* parent)
    : Panel(document, entryChanges | Change::Selection, parent), state_(new SpaceState(this)),
      note_(named(hintLabel(), "spaceNote", {})), tabRow_(new QHBoxLayout) {
    identify(this, "paperSpace", tr("Theory in 3D"));
    setHelpTopic(this, "space");

    auto* tabs = named(new QTabBar, "spaceTabs", tr("Views of the space"));
    tabs->setExpanding(false);
    auto* pages = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{
             new FigureView(document, *state_), new PointView(document, *state_), new ValueView(document, *state_),
             new SharesView(document, *state_), new ExperimentView(document, *state_)}) {
        pages->addWidget(page);
        tabs->addTab(page->accessibleName());
    }
    QLabel* introduction =
        hintLabel(tr("Three numbers fix the sensitivity of a table entry: its value x₀, the probability p of the class "
                     "states in its row, and the probability q of the target."));
    auto* cases = new CaseControls(*state_);
    auto* terms = new TermControls(*state_);
    auto* parts = new PartControls(*state_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    tabRow_->addWidget(tabs, 1);
    auto* tabRow = new QWidget;
    tabRow->setObjectName("tabRow"); // which a lesson's scene takes away
    tabRow->setLayout(tabRow_);
    tabRow_->setContentsMargins({});
    column->addWidget(tabRow);
    for (QWidget* row : std::initializer_list<QWidget*>{introduction, cases, terms, pages, parts, note_}) {
        column->addWidget(row, row == pages ? 1 : 0);
    }

    const auto showPage = [=, this](int page) {
        tabs->setCurrentIndex(page);
        introduction->setVisible(page <= Value);
        cases->setCaseVisible(page <= Value);
        terms->setVisible(page == Point || page == Value);
        parts->setVisible(page <= Point);
        parts->setSliceVisible(page == Point);
        note_->setVisible(page <= Point);
    };
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(pages, &QStackedWidget::currentChanged, this, showPage);
    showPage(Figure);

    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { setEntries({}, failure.text); });
    // The entries name places in the tables, so they must not outlast those, even while this panel is hidden.
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Structure)) {
            job_.cancel();
            state_->change([](SpaceSettings& now) {
                now.entries.clear();
                now.selectedEntry = -1;
            });
        }
    });
    followSpaceChoices(document, *state_);
    reportChoice<SpaceChoice>(this, [this](SpaceChoice& choice) {
        const SpaceSettings& now = state_->settings();
        choice.form = now.form;
        choice.point = now.terms;
        choice.level = now.level;
        choice.parts = now.parts;
    });
}

void PaperPanel::addBesideTabs(QWidget* widget) {
    tabRow_->addWidget(widget);
}

void PaperPanel::refresh(Changes changes) {
    if (changes.testAnyFlags(entryChanges)) {
        findEntries();
    } else if (changes.testFlag(Change::Selection) && !job_.running()) {
        followSelection();
        const SpaceSettings& now = state_->settings();
        if (document().pointing().selection().entry && now.selectedEntry < 0 &&
            now.entries.size() == mostSpaceEntries) {
            findEntries(); // it may be among those that were left out
        }
    }
}

void PaperPanel::findEntries() {
    const Document& source = document();
    if (source.network().size() == 0 || !source.classifierProblem().isEmpty()) {
        job_.cancel();
        setEntries({}, source.network().size() == 0 ? tr("Open a classifier to see its entries here.")
                                                    : source.classifierProblem());
        return;
    }
    job_.start([project = source.effective(), target = source.subject().target(),
                evidence = source.subject().evidence(), selected = source.pointing().selection().entry](
                   const Control& control) { return entriesOf(*project, target, evidence, selected, control); },
               [this](std::vector<SpaceEntry> entries) { setEntries(std::move(entries)); });
}

void PaperPanel::setEntries(std::vector<SpaceEntry> entries, const QString& whyNone) {
    entriesNote_ = entries.empty() ? tr("No entries are shown. %1").arg(whyNone)
                   : entries.size() < mostSpaceEntries
                       ? tr("Click an entry to select it. Each case has its own entries.")
                       : tr("Only the %L1 entries with the largest values are shown.").arg(mostSpaceEntries);
    state_->change([&](SpaceSettings& now) { now.entries = std::move(entries); });
    followSelection();
}

void PaperPanel::followSelection() {
    const std::optional<TableEntry> selected = document().pointing().selection().entry;
    state_->change([&](SpaceSettings& now) {
        const auto found =
            std::ranges::find_if(now.entries, [&](const auto& entry) { return entry.closed.entry == selected; });
        if (found == now.entries.end()) {
            now.selectedEntry = -1;
            note_->setText(selected && !now.entries.empty() && now.entries.size() < mostSpaceEntries
                               ? tr("The selected entry has no effect on this instance, so it has no point here.")
                               : entriesNote_);
            return;
        }
        now.selectedEntry = static_cast<int>(found - now.entries.begin());
        now.form = found->closed.form;
        now.terms = found->closed.terms;
        note_->setText(tr("Selected: %1").arg(found->description));
    });
}

} // namespace oddscope::ui
