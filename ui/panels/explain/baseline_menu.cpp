#include "ui/panels/explain/baseline_menu.h"

#include "core/explain/minimum_cardinality.h"
#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QActionGroup>

#include <algorithm>
#include <functional>
#include <numeric>

namespace oddscope::ui {

BaselineMenu::BaselineMenu(Document& document, QWidget* parent) : QMenu(parent), document_(document) {
    setObjectName("baselines");
    connect(this, &QMenu::aboutToShow, this, &BaselineMenu::fill);
}

QString BaselineMenu::summary() const {
    const Project& project = *document_.project();
    const Instance usual = baselinesFor(project.network, project.classifier, decision_);
    const Instance actual = baselinesFor(project.network, project.classifier, decision_, project.baselines);
    const int changed =
        std::inner_product(usual.begin(), usual.end(), actual.begin(), 0, std::plus(), std::not_equal_to());
    const bool first = std::ranges::all_of(usual, [](int state) { return state == 0; });
    if (changed == 0) {
        return first ? tr("Each feature’s first state.") : tr("Each feature’s last state.");
    }
    return first ? tr("First states, with %n changed.", "", changed) : tr("Last states, with %n changed.", "", changed);
}

void BaselineMenu::fill() {
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (decision_ >= document_.decisionNames().size()) {
        return; // the classifier has changed, and the panel has not caught up yet
    }
    const Project& project = *document_.project();
    const Instance usual = baselinesFor(project.network, project.classifier, decision_);
    const Evidence chosen = toEvidence(project.network, project.baselines);
    for (int feature = 0; const int variable : project.classifier.features) {
        addFeature(variable, usual[feature++], chosen[variable]);
    }
    addSeparator();
    addAction(tr("Use the Defaults"), this, [this] {
        document_.edit(tr("Use the Default Baselines"), [](Project& edited) { edited.baselines.clear(); });
    })->setDisabled(project.baselines.empty());
}

void BaselineMenu::addFeature(int variable, int usual, int chosen) {
    const QStringList states = toQt(document_.network()[variable].states);
    const auto nameOf = [&](int state) {
        return state == unobserved ? tr("%1 (default)").arg(states[usual]) : states[state];
    };
    QMenu* menu = addMenu(plainMenuText(document_.displayNames()[variable] + " = " + nameOf(chosen)));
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

void BaselineMenu::choose(int variable, int state) {
    document_.edit(tr("Change a Baseline"), [&](Project& project) {
        std::erase_if(project.baselines, [&](const Observation& baseline) { return baseline.variable == variable; });
        if (state != unobserved) {
            project.baselines.push_back({variable, state});
            std::ranges::sort(project.baselines, {}, &Observation::variable);
        }
    });
}

} // namespace oddscope::ui
