#include "ui/panels/instance/evidence_notes.h"

#include "core/network/edit/roles.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/evidence_text.h"
#include "ui/document/instance_history.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// The observed variables that are neither features nor classes.
std::vector<int> possibleFeatures(const Document& document) {
    std::vector<int> variables;
    for (const Observation& finding : document.subject().otherFindings()) {
        if (std::ranges::count(document.classifier().classes, finding.variable) == 0) {
            variables.push_back(finding.variable);
        }
    }
    return variables;
}

} // namespace

EvidenceNotes::EvidenceNotes(Document& document)
    : document_(document), example_(plainLabel()), dropExample_(new QPushButton(tr("Keep Only My Findings"))),
      others_(plainLabel()), addOthers_(new QPushButton(tr("Use as Features"))),
      clearOthers_(new QPushButton(tr("Withdraw"))) {
    example_->setObjectName("exampleNote");
    dropExample_->setObjectName("dropExample");
    others_->setObjectName("otherFindings");
    others_->setMinimumWidth(1); // a long name must not widen the panel
    addOthers_->setObjectName("addOtherFindings");
    clearOthers_->setObjectName("clearOtherFindings");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addOthers_);
    buttons->addWidget(clearOthers_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(example_);
    layout->addWidget(dropExample_);
    layout->addWidget(others_);
    layout->addLayout(buttons);

    connect(dropExample_, &QPushButton::clicked, this,
            [&document] { document.subject().setEvidence(document.subject().findings()); });
    connect(clearOthers_, &QPushButton::clicked, this, [&document] { document.subject().clearOtherFindings(); });
    connect(addOthers_, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Use as Features"), [variables = possibleFeatures(document)](Project& project) {
            setRole(project, variables, VariableRole::Feature);
        });
    });
}

void EvidenceNotes::refresh() {
    showExample();
    showOtherFindings();
    setHidden(example_->isHidden() && others_->isHidden());
}

void EvidenceNotes::showExample() {
    const std::vector<Observation> states = document_.subject().exampleStates();
    const bool mixed = !states.empty() && !observedIn(document_.subject().findings()).empty();
    example_->setText(mixed ? tr("From the example, not observed: %1.").arg(briefFindings(document_, states))
                            : tr("This is an example. Nothing has been observed yet."));
    example_->setToolTip(findingsToolTip(document_, states));
    example_->setVisible(!states.empty());
    dropExample_->setVisible(mixed);
}

void EvidenceNotes::showOtherFindings() {
    const std::vector<Observation> others = document_.subject().otherFindings();
    others_->setText(
        tr("Observed, but not among the features: %1. This decision leaves that out; Model and Sensitivity count it.")
            .arg(briefFindings(document_, others)));
    others_->setToolTip(findingsToolTip(document_, others));
    others_->setVisible(!others.empty());
    addOthers_->setVisible(!possibleFeatures(document_).empty());
    clearOthers_->setVisible(!others.empty());
}

} // namespace oddscope::ui
