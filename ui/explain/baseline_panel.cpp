#include "ui/explain/baseline_panel.h"

#include "core/explain/minimum_cardinality.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/findings.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QWheelEvent>

#include <algorithm>
#include <functional>
#include <numeric>

namespace oddscope::ui {
namespace {

/// Lets the wheel scroll the table, instead of editing whichever feature passes under the pointer.
class StateBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

BaselinePanel::BaselinePanel(Document& document, QWidget* parent)
    : Panel(document, Change::Structure | Change::Classifier | Change::Saved, parent),
      table_(named(new QTreeWidget, "baselineTable", tr("The baseline of each feature"))),
      reset_(named(new QPushButton(tr("Use the Defaults")), "resetBaselines", tr("Use the default baselines"))) {
    identify(this, "baselines", tr("Baselines"));
    setHelpTopic(this, "explain#baselines");
    table_->setHeaderLabels({tr("Feature"), tr("Baseline")});
    table_->setRootIsDecorated(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_, 1);
    layout->addWidget(reset_, 0, Qt::AlignRight);

    connect(reset_, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Use the Default Baselines"), [](Project& project) { project.baselines.clear(); });
    });
    connect(&FindingsSource::of(document), &FindingsSource::changed, this, [this] { invalidate(Change::Evidence); });
}

QString BaselinePanel::summary(const Project& project, int decision) {
    const Instance usual = baselinesFor(project.network, project.classifier, decision);
    const Instance actual = baselinesFor(project.network, project.classifier, decision, project.baselines);
    const int changed =
        std::inner_product(usual.begin(), usual.end(), actual.begin(), 0, std::plus(), std::not_equal_to());
    const bool first = std::ranges::all_of(usual, [](int state) { return state == 0; });
    if (changed == 0) {
        return first ? tr("Each feature's first state.") : tr("Each feature's last state.");
    }
    return first ? tr("First states, with %n changed.", "", changed) : tr("Last states, with %n changed.", "", changed);
}

void BaselinePanel::rebuild() {
    table_->clear();
    choices_.clear();
    for (const int variable : document().classifier().features) {
        const QString& name = document().displayNames()[variable];
        auto* item = new QTreeWidgetItem(table_, {name});
        item->setToolTip(0, plainToolTip(name));
        QComboBox* choice = named(new StateBox, "baselineChoice", tr("Baseline of %1").arg(name));
        choice->addItems(QStringList(QString()) + toQt(document().network()[variable].states));
        connect(choice, &QComboBox::activated, this, [this, variable](int entry) { choose(variable, entry - 1); });
        table_->setItemWidget(item, 1, choice);
        choices_.append(choice);
    }
}

void BaselinePanel::refresh(Changes changes) {
    if (changes.testAnyFlags(Change::Structure | Change::Classifier)) {
        rebuild();
    }
    const ProjectPtr project = document().project();
    reset_->setEnabled(!project->baselines.empty());
    const FindingsPtr findings = FindingsSource::of(document()).request();
    if (!findings || !findings->explanation.verdict.hasReasons()) {
        return;
    }
    const Instance usual = baselinesFor(project->network, project->classifier, *findings->explanation.verdict.decision);
    const Instance chosen = toInstance(project->classifier, toEvidence(project->network, project->baselines));
    for (int feature = 0; feature < choices_.size(); ++feature) {
        QComboBox* choice = choices_[feature];
        choice->setItemText(0, tr("%1 (default)").arg(choice->itemText(usual[feature] + 1)));
        choice->setCurrentIndex(chosen[feature] + 1);
    }
}

void BaselinePanel::choose(int variable, int state) {
    document().edit(tr("Change a Baseline"), [&](Project& project) {
        std::erase_if(project.baselines, [&](const Observation& baseline) { return baseline.variable == variable; });
        if (state != unobserved) {
            project.baselines.push_back({variable, state});
            std::ranges::sort(project.baselines, {}, &Observation::variable);
        }
    });
}

} // namespace oddscope::ui
