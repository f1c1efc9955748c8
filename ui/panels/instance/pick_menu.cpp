#include "ui/panels/instance/pick_menu.h"

#include "core/explain/picking.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"

#include <QRandomGenerator>

#include <algorithm>

namespace oddscope::ui {
namespace {

std::optional<Pick> pickBy(PickMenu::Way way, const Compilation& compilation, int decision, const Control& control) {
    const Diagram& diagram = *compilation.diagram;
    Random random(QRandomGenerator::global()->generate64());
    switch (way) {
    case PickMenu::Way::FromNetwork:
        return pickFromNetwork(compilation.network(), compilation.classifier(), diagram, decision, random, control);
    case PickMenu::Way::MostProbable:
        return pickMostProbable(compilation.network(), compilation.classifier(), diagram, decision, control);
    case PickMenu::Way::MostRobust:
        return pickMostRobust(diagram, decision, random, control);
    case PickMenu::Way::LeastRobust:
        return pickLeastRobust(diagram, decision, random, control);
    case PickMenu::Way::Uniform:
        break;
    }
    return pickUniformly(diagram, decision, random);
}

} // namespace

PickMenu::PickMenu(Document& document, QWidget* parent) : QMenu(parent), document_(document) {
    const auto addWay = [this](Way way, const char* name, const QString& title) {
        QMenu* menu = addMenu(title);
        menu->setObjectName(name);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, way] { fill(*menu, way); });
    };
    addWay(Way::Uniform, "pickUniform", tr("At Random, All Equally &Likely"));
    addWay(Way::FromNetwork, "pickFromNetwork", tr("At Random, Drawn from the &Network"));
    addSeparator();
    addWay(Way::MostProbable, "pickMostProbable", tr("The Most &Probable"));
    addWay(Way::MostRobust, "pickMostRobust", tr("The Most &Robust"));
    addWay(Way::LeastRobust, "pickLeastRobust", tr("The L&east Robust"));

    connect(&job_, &Job::runningChanged, this, &PickMenu::searchingChanged);
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { emit finished(failure.text); });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        // A late pick must not overwrite what the user has chosen since.
        if (changes.testAnyFlags(Change::Evidence | Change::Compilation)) {
            job_.cancel();
        }
        if (changes.testFlag(Change::Classifier)) {
            lastDecision_.reset();
        }
    });
}

void PickMenu::fill(QMenu& menu, Way way) {
    menu.clear();
    const CompilationPtr compilation = document_.compilation();
    for (int decision = 0; compilation && decision < compilation->diagram->decisionCount(); ++decision) {
        if (!compilation->outcomes.decisions[decision].isZero()) {
            menu.addAction(classIcon(decision), plainMenuText(document_.decisionNames().value(decision)), this,
                           [this, way, decision] { pick(way, decision); });
        }
    }
}

void PickMenu::pickAgain() {
    const CompilationPtr compilation = document_.compilation();
    if (!compilation) {
        return;
    }
    const std::vector<Count>& counts = compilation->outcomes.decisions;
    const auto present = document_.subject().classification();
    int decision = lastDecision_.value_or(present ? present->decision : impossible);
    if (decision == impossible || decision >= std::ssize(counts) || counts[decision].isZero()) {
        decision = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }
    pick(lastWay_, decision);
}

void PickMenu::pick(Way way, int decision) {
    const CompilationPtr compilation = document_.compilation();
    if (!compilation || decision >= compilation->diagram->decisionCount()) {
        return;
    }
    lastWay_ = way;
    lastDecision_ = decision;
    job_.start(
        [=](const Control& control) { return pickBy(way, *compilation, decision, control); },
        [this, way](const std::optional<Pick>& found) {
            if (found) {
                document_.subject().setInstance(found->instance);
            }
            emit finished(!found ? tr("No instance has this decision.") : found->proven ? QString() : caveatFor(way));
        });
}

QString PickMenu::caveatFor(Way way) {
    return way == Way::FromNetwork
               ? tr("This decision is so rare that the draw was steered towards it. It follows the network only "
                    "roughly.")
               : tr("This is the best instance that a limited search found. It is not proven to be the best of all.");
}

} // namespace oddscope::ui
