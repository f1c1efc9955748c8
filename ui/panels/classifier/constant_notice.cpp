#include "ui/panels/classifier/constant_notice.h"

#include "core/base/error.h"
#include "core/suggest/constant.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {

ConstantNotice::ConstantNotice(Document& document)
    : Panel(document, Change::Structure | Change::Compilation | Change::CompileState), banner_(new Banner),
      remedy_([&document] { return std::pair(document.compilation(), document.revision(Change::Structure)); }) {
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
    const std::optional<int> decision =
        compilation && !document().outOfDate() ? constantDecision(*compilation->diagram) : std::nullopt;
    if (!decision) {
        banner_->hide();
        told_.reset();
        return;
    }
    const auto remedy = remedy_.request([project = compilation->project](const Control& control) -> Remedy {
        try {
            return withDecidingRule(project->network, project->classifier, control);
        } catch (const LimitError&) {
            return std::nullopt;
        }
    });
    // A notice that the user has closed stays so.
    if (remedy && std::exchange(told_, remedy) != remedy) {
        tell(*decision, *remedy);
    }
}

void ConstantNotice::tell(int decision, const Remedy& remedy) {
    const QString name = document().decisionNames().value(decision);
    if (!remedy) {
        banner_->showNotice(Banner::Kind::Warning,
                            tr("This classifier always decides “%1”. Try other features, or another class.").arg(name));
        return;
    }
    const QString state = toQt(document().network()[remedy->classes.front()].states[remedy->positiveState]);
    banner_->showNotice(Banner::Kind::Warning,
                        tr("This classifier always decides “%1”. With a threshold of %2 on “%3”, the features matter.")
                            .arg(name, localThreshold(remedy->threshold), state));
    const auto adopt = [this, better = *remedy] {
        if (document().outOfDate()) {
            return;
        }
        document().edit(tr("Change the Threshold"), [&](Project& project) {
            project.classifier.rule = better.rule;
            project.classifier.threshold = better.threshold;
            project.classifier.positiveState = better.positiveState;
        });
        if (!document().compiling()) {
            document().compile();
        }
    };
    banner_->addButton(tr("Use This Threshold"), adopt)->setObjectName("useHelpfulThreshold");
}

} // namespace oddscope::ui
