#include "ui/panels/instance/pick_menu.h"

#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "core/reasoner/drawing.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/answers.h"
#include "ui/document/document.h"

#include <QRandomGenerator>

#include <algorithm>

namespace oddscope::ui {
namespace {

struct Picked {
    Instance instance; ///< empty where there is none
    QString caveat;
};

bool isRandom(PickMenu::Way way) {
    return way == PickMenu::Way::Uniform || way == PickMenu::Way::FromNetwork;
}

QString caveatFor(PickMenu::Way way) {
    return isRandom(way) ? PickMenu::tr("This decision is so rare that the draw was steered towards it. It is only "
                                        "roughly random.")
                         : PickMenu::tr("This is the best instance that a limited search found. It is not proven to "
                                        "be the best of all.");
}

std::optional<Pick> pickFromDiagram(PickMenu::Way way, const Basis& basis, int decision, Random& random,
                                    const Control& control) {
    const Diagram& diagram = *basis.diagram;
    const Project& project = *basis.project;
    switch (way) {
    case PickMenu::Way::FromNetwork:
        return pickFromNetwork(project.network, project.classifier, diagram, decision, random, control);
    case PickMenu::Way::MostProbable:
        return pickMostProbable(project.network, project.classifier, diagram, decision, control);
    case PickMenu::Way::MostRobust:
        return pickMostRobust(diagram, decision, random, control);
    case PickMenu::Way::LeastRobust:
        return pickLeastRobust(diagram, decision, random, control);
    case PickMenu::Way::Uniform:
        break;
    }
    return pickUniformly(diagram, decision, random);
}

Picked pickBy(PickMenu::Way way, const Basis& basis, std::optional<int> decision, const Control& control) {
    Random random(QRandomGenerator::global()->generate64());
    const QString none = PickMenu::tr("No instance has this decision.");
    if (basis.diagram && decision) {
        const std::optional<Pick> found = pickFromDiagram(way, basis, *decision, random, control);
        return found ? Picked{found->instance, found->proven ? QString() : caveatFor(way)} : Picked{{}, none};
    }
    const DrawnInstance drawn = drawInstance(
        *basis.reasoner(), [decision](int other) { return other == decision.value_or(other); },
        way == PickMenu::Way::Uniform ? Spread::Uniform : Spread::Network, random, control);
    if (drawn.found) {
        return {drawn.found->instance, drawn.steered ? caveatFor(way) : QString()};
    }
    return {{}, drawn.known ? none : PickMenu::tr("No instance with this decision was found, but there may be one.")};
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
        if (changes.testAnyFlags(modelChanges | Change::Evidence)) {
            job_.cancel();
        }
        if (changes.testAnyFlags(Change::Classifier | Change::Structure)) {
            lastDecision_.reset();
        }
    });
}

void PickMenu::fill(QMenu& menu, Way way) {
    menu.clear();
    const std::optional<Basis> basis = Basis::of(document_);
    if (!basis || !(basis->diagram || isRandom(way))) {
        menu.addAction(tr("This needs the whole diagram"))->setEnabled(false);
        return;
    }
    for (int decision = 0; decision < document_.decisionNames().size(); ++decision) {
        if (!basis->diagram || !document_.compilation()->outcomes.decisions[decision].isZero()) {
            menu.addAction(classIcon(decision), plainMenuText(document_.decisionNames()[decision]), this,
                           [this, way, decision] { pick(way, decision); });
        }
    }
}

void PickMenu::pickAgain() {
    const std::optional<Basis> basis = Basis::of(document_);
    if (!basis) {
        return;
    }
    std::optional<int> decision = lastDecision_;
    if (const auto present = document_.subject().classification();
        !decision && present && present->decision != impossible) {
        decision = present->decision;
    }
    if (!basis->diagram) {
        // Among many features, an instance that is drawn evenly is mere noise.
        pick(lastWay_ == Way::Uniform ? Way::Uniform : Way::FromNetwork, decision);
        return;
    }
    const std::vector<Count>& counts = document_.compilation()->outcomes.decisions;
    if (!decision || *decision >= std::ssize(counts) || counts[*decision].isZero()) {
        decision = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }
    pick(lastWay_.value_or(Way::Uniform), decision);
}

void PickMenu::pick(Way way, std::optional<int> decision) {
    const std::optional<Basis> basis = Basis::of(document_);
    if (!basis || !(basis->diagram || isRandom(way)) || decision >= document_.decisionNames().size()) {
        return;
    }
    lastWay_ = way;
    lastDecision_ = decision;
    job_.start([=](const Control& control) { return pickBy(way, *basis, decision, control); },
               [this](const Picked& picked) {
                   if (!picked.instance.empty()) {
                       document_.subject().setInstance(picked.instance);
                   }
                   emit finished(picked.caveat);
               });
}

} // namespace oddscope::ui
