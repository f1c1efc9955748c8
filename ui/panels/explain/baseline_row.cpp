#include "ui/panels/explain/baseline_row.h"

#include "core/explain/minimum_cardinality.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <functional>
#include <numeric>

namespace oddscope::ui {

BaselineRow::BaselineRow(Document& document)
    : document_(document), menu_(new QMenu(this)), summary_(named(hintLabel(), "baselineSummary", {})) {
    menu_->setObjectName("baselines");
    connect(menu_, &QMenu::aboutToShow, this, &BaselineRow::fillMenu);
    auto* button = named(new QPushButton(tr("Baselines")), "showBaselines", tr("Show and change the baselines"));
    button->setMenu(menu_);
    setHelpTopic(this, "explain#baselines");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(button);
    layout->addWidget(summary_, 1);
}

void BaselineRow::refresh(int decision) {
    decision_ = decision;
    const Project& project = *document_.project();
    const Instance usual = baselinesFor(project.network, project.classifier, decision_);
    const Instance actual = baselinesFor(project.network, project.classifier, decision_, project.baselines);
    const int changed =
        std::inner_product(usual.begin(), usual.end(), actual.begin(), 0, std::plus(), std::not_equal_to());
    const bool first = std::ranges::all_of(usual, [](int state) { return state == 0; });
    if (changed == 0) {
        summary_->setText(first ? tr("Each feature’s first state.") : tr("Each feature’s last state."));
    } else {
        summary_->setText(first ? tr("First states, with %n changed.", "", changed)
                                : tr("Last states, with %n changed.", "", changed));
    }
}

void BaselineRow::fillMenu() {
    menu_->clear();
    qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (decision_ >= document_.decisionNames().size()) {
        return; // the classifier has changed, and the panel has not caught up yet
    }
    const Project& project = *document_.project();
    const Instance usual = baselinesFor(project.network, project.classifier, decision_);
    const Evidence chosen = toEvidence(project.network, project.baselines);
    for (int feature = 0; const int variable : project.classifier.features) {
        addFeature(variable, usual[feature++], chosen[variable]);
    }
    menu_->addSeparator();
    QAction* reset = menu_->addAction(tr("Use the Defaults"), this, [this] {
        document_.edit(tr("Use the Default Baselines"), [](Project& edited) { edited.baselines.clear(); });
    });
    reset->setDisabled(project.baselines.empty());
}

void BaselineRow::addFeature(int variable, int usual, int chosen) {
    const QStringList states = toQt(document_.network()[variable].states);
    const auto nameOf = [&](int state) {
        return state == unobserved ? tr("%1 (default)").arg(states[usual]) : states[state];
    };
    QMenu* menu = menu_->addMenu(plainMenuText(document_.displayNames()[variable] + " = " + nameOf(chosen)));
    auto* group = new QActionGroup(menu);
    for (int state = unobserved; state < states.size(); ++state) {
        QAction* action =
            menu->addAction(plainMenuText(nameOf(state)), this, [this, variable, state, of = document_.project()] {
                if (of == document_.project()) {
                    choose(variable, state);
                }
            });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(state == chosen);
    }
}

void BaselineRow::choose(int variable, int state) {
    document_.edit(tr("Change a Baseline"), [&](Project& project) {
        std::erase_if(project.baselines, [&](const Observation& baseline) { return baseline.variable == variable; });
        if (state != unobserved) {
            project.baselines.push_back({variable, state});
            std::ranges::sort(project.baselines, {}, &Observation::variable);
        }
    });
}

} // namespace oddscope::ui
