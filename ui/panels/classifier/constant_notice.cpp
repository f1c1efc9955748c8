#include "ui/panels/classifier/constant_notice.h"

#include "core/base/error.h"
#include "core/suggest/constant.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {

ConstantNotice::ConstantNotice(Document& document)
    : Panel(document, modelChanges | Change::Compilation | Change::CompileState), banner_(new Banner),
      remedy_([&document] { return std::pair(document.compilation(), document.revision(modelChanges)); }) {
    banner_->setObjectName("constantNotice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(banner_);
    watch(remedy_);
}

void ConstantNotice::refresh(Changes /*changes*/) {
    const CompilationPtr compilation = document().compilation();
    if (compilation && document().outOfDate() && document().compiling()) {
        return; // it would flicker while the diagram follows a drag
    }
    const bool hasDiagram = compilation && !document().outOfDate();
    const std::optional<int> decision = hasDiagram ? constantDecision(*compilation->diagram) : std::nullopt;
    const bool samples = !hasDiagram && document().compiler().outOfReach() && document().classifierProblem().isEmpty();
    if (decision || samples) {
        const ProjectPtr project = document().effective();
        const auto remedy = remedy_.request([project](const Control& control) -> Remedy {
            try {
                return withDecidingRule(project->network, project->classifier, control);
            } catch (const LimitError&) {
                return project->classifier; // nothing speaks against it, and nothing better is known
            }
        });
        if (!remedy) {
            return;
        }
        if (const bool isOwn = *remedy == project->classifier; decision || !isOwn) {
            // A notice that the user has closed stays so.
            if (std::exchange(told_, remedy) != remedy) {
                tell(decision, isOwn ? std::nullopt : *remedy);
            }
            return;
        }
    }
    banner_->hide();
    told_.reset();
}

void ConstantNotice::tell(std::optional<int> decision, const Remedy& remedy) {
    const QString finding =
        decision ? tr("This classifier always decides “%1”.").arg(document().decisionNames().value(*decision))
                 : tr("This classifier gave every sampled instance the same decision.");
    if (!remedy) {
        banner_->showNotice(Banner::Kind::Warning, finding + ' ' + tr("Try other features, or another class."));
        return;
    }
    const QString state = toQt(document().network()[remedy->classes.front()].states[remedy->positiveState]);
    const QString advice =
        tr("With a threshold of %1 on “%2”, the features matter.").arg(localThreshold(remedy->threshold), state);
    banner_->showNotice(Banner::Kind::Warning, finding + ' ' + advice);
    banner_->addButton(tr("Use This Threshold"), [this] { adopt(); })->setObjectName("useHelpfulThreshold");
}

void ConstantNotice::adopt() {
    const auto remedy = remedy_.current();
    if (!remedy || remedy != told_) { // the project has changed since
        return;
    }
    const Classifier& better = remedy->value();
    document().edit(tr("Change the Threshold"), [&](Project& project) {
        project.classifier.rule = better.rule;
        project.classifier.threshold = better.threshold;
        project.classifier.positiveState = better.positiveState;
    });
    // Merely following the edit would give up on a diagram that is now large.
    if (!document().compiler().outOfReach()) {
        document().compile();
    }
}

} // namespace oddscope::ui
