#include "ui/panels/sensitivity/study_frame.h"

#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/evidence_text.h"
#include "ui/document/filling_in.h"
#include "ui/document/instance_history.h"
#include "ui/panels/sensitivity/state_menu.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

std::vector<int> variablesOtherThan(const Network& network, const std::vector<int>& excluded) {
    const VariableSet skipped = toSet(network, excluded);
    std::vector<int> variables;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (!skipped[variable]) {
            variables.push_back(variable);
        }
    }
    return variables;
}

} // namespace

StudyFrame::StudyFrame(StudySource& source, QWidget* content, QWidget* corner)
    : Panel(source.document(), {}), source_(source),
      target_(addMenuButton("sensitivityTarget", tr("Target"), &StudyFrame::fillTargetMenu)),
      evidence_(addMenuButton("sensitivityEvidence", tr("Evidence"), &StudyFrame::fillEvidenceMenu)),
      answer_(headingLabel()), typical_(named(new QPushButton(tr("Fill In Typical States")), "sensitivityTypical",
                                              tr("Fill In Typical States"))),
      others_(plainLabel()), question_(new QWidget), emptyState_(new EmptyState(content)) {
    others_->setObjectName("sensitivityOtherFindings");
    others_->setContentsMargins(9, 0, 9, 0);
    identify(this, "sensitivityStudy", tr("Sensitivity of your network"));
    answer_->setObjectName("sensitivityAnswer");
    auto* bar = new QHBoxLayout(question_);
    bar->setContentsMargins({});
    for (const auto& [text, button] : {std::pair(tr("Tar&get:"), target_), {tr("Evide&nce:"), evidence_}}) {
        auto* label = new QLabel(text);
        label->setBuddy(button);
        bar->addWidget(label);
        bar->addWidget(button);
        bar->addSpacing(12);
    }
    bar->addWidget(answer_, 1);
    bar->addWidget(typical_);
    connect(typical_, &QPushButton::clicked, this, [this] {
        evidence_->setFocus();
        fillInTypicalStates(document());
    });

    auto* top = new QHBoxLayout;
    top->setContentsMargins(9, 6, 9, 0);
    top->addWidget(question_, 1);
    top->addWidget(corner, 0, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(others_);
    column->addWidget(emptyState_, 1);

    watch(source);
}

QPushButton* StudyFrame::addMenuButton(const char* name, const QString& accessibleName,
                                       void (StudyFrame::*fill)(QMenu&)) {
    auto* button = named(new QPushButton, name, accessibleName);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        (this->*fill)(*menu);
    });
    return button;
}

void StudyFrame::fillTargetMenu(QMenu& menu) {
    const Network& network = document().network();
    const std::vector<int>& classes = document().classifier().classes;
    const bool automatic = document().subject().target().empty();
    const Evidence chosen = toEvidence(network, automatic && study_ ? study_->target : document().subject().target());
    QAction* follow = menu.addAction(document().classifier().rule == Rule::Threshold ? tr("The Positive Class")
                                                                                     : tr("The Most Probable Class"),
                                     [this] { document().subject().setTarget({}); });
    follow->setCheckable(true);
    follow->setChecked(automatic);
    menu.addSeparator();

    // Class states add up to a joint state; any other variable is studied alone.
    const VariableSet isClass = toSet(network, classes);
    const auto choose = [this, chosen, isClass](int variable, int state) {
        Evidence states = chosen;
        states[variable] = state;
        Target target = observedIn(states);
        std::erase_if(target, [&](const Observation& part) {
            return state != unobserved && part.variable != variable && !(isClass[variable] && isClass[part.variable]);
        });
        document().subject().setTarget(target);
    };
    addStateMenus(menu, document(), classes, chosen, tr("Any State"), choose);
    if (const std::vector<int> others = variablesOtherThan(network, classes); !others.empty()) {
        menu.addSeparator();
        addStateMenus(*menu.addMenu(tr("Another Variable")), document(), others, chosen, tr("Any State"), choose);
    }
}

void StudyFrame::fillEvidenceMenu(QMenu& menu) {
    const Network& network = document().network();
    const std::vector<int>& features = document().classifier().features;
    const auto addVariables = [this](QMenu& parent, const std::vector<int>& variables) {
        addStateMenus(parent, document(), variables, document().subject().evidence(), tr("Not Observed"),
                      [this](int variable, int state) { document().subject().observe(variable, state); });
    };
    menu.addAction(tr("Clear All"), [this] { document().subject().clearEvidence(); });
    menu.addSeparator();
    addVariables(menu, features);
    menu.addSeparator();
    addVariables(*menu.addMenu(tr("Another Variable")), variablesOtherThan(network, features));
}

void StudyFrame::refresh(Changes /*changes*/) {
    study_ = source_.ask();
    shadeNetwork();
    const bool ready = requireClassifier(*emptyState_);
    question_->setVisible(ready);
    ready ? showQuestion() : others_->hide();
}

void StudyFrame::showQuestion() {
    const Network& network = document().network();
    const std::vector<std::string> names = displayNames(network);
    const QString target =
        toQt(describeStates(network, names, study_ ? study_->target : document().subject().target()));
    target_->setText(target.isEmpty() ? tr("Automatic")
                                      : plainMenuText(fontMetrics().elidedText(target, Qt::ElideRight, 300)));
    target_->setToolTip(plainToolTip(target));

    const std::vector<Observation> observations = observedIn(document().subject().evidence());
    evidence_->setText(observations.empty() ? tr("None")
                       : !document().subject().exampleStates().empty()
                           ? tr("Example instance")
                           : tr("%1 of %2 observed").arg(observations.size()).arg(network.size()));
    evidence_->setToolTip(plainToolTip(toQt(describeStates(network, names, observations))));
    typical_->setVisible(observations.empty());
    const std::vector<Observation> others = document().subject().otherFindings();
    others_->setText(tr("Counted here but not in Explain, which reads only the features: %1.")
                         .arg(briefFindings(document(), others)));
    others_->setToolTip(findingsToolTip(document(), others));
    others_->setVisible(!others.empty());

    if (!study_ || !source_.upToDate()) {
        answer_->setEnabled(false);
        if (!study_) {
            answer_->clear();
        }
        return;
    }
    const int decision = study_->decision.classification.decision;
    answer_->setEnabled(true);
    const QString answer = observations.empty() ? tr("Probability %1 (prior), decision %2. Nothing is observed yet.")
                                                : tr("Probability %1 (posterior), decision %2");
    const Classifier& classifier = study_->classifier();
    const double posterior = study_->analysis.posterior;
    const bool againstThreshold = classifier.rule == Rule::Threshold &&
                                  study_->target == Target{{classifier.classes.front(), classifier.positiveState}};
    answer_->setText(
        answer.arg(againstThreshold ? localPosterior(posterior, classifier.threshold) : localProbability(posterior),
                   classSymbol(decision) + ' ' + study_->decisionNames[decision]));
}

void StudyFrame::shadeNetwork() {
    Overlay overlay;
    if (study_) {
        overlay.legend = tr("Largest sensitivity value of each table; ⚑ is above 1");
        for (const EntrySensitivity* item : largestByVariable(study_->network(), study_->analysis)) {
            overlay.marks.push_back(item ? VariableMark{.shade = item->value() / (highSensitivity + item->value()),
                                                        .emphasised = item->isHigh(),
                                                        .badge = markedValue(*item),
                                                        .toolTip = study_->nameOf(item->entry)}
                                         : VariableMark{.toolTip = tr("No entry of this table has an effect.")});
        }
    }
    document().pointing().setOverlay(OverlayKind::Sensitivity, std::move(overlay));
}

} // namespace oddscope::ui
