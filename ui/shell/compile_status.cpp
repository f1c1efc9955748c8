#include "ui/shell/compile_status.h"

#include "core/network/edit/roles.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"
#include "ui/document/differences.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/document/node_count.h"

#include <QLabel>
#include <QPushButton>

namespace oddscope::ui {

CompileStatus::CompileStatus(Document& document, QLabel& summary, Banner& state, Banner& notices, QObject* parent)
    : QObject(parent), document_(document), summary_(summary), state_(state), notices_(notices) {
    state.setClosable(false);
    connect(&document.compiler(), &Compiler::failed, this, &CompileStatus::showFailure);
    connect(&Focusing::of(document), &Focusing::changed, this, &CompileStatus::showState);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        // The advice was for the classifier as it was.
        if ((changes.testAnyFlags(modelChanges) || document_.compiling()) && notices_.text() == failureText_) {
            notices_.hide();
        }
        if (changes.testAnyFlags(modelChanges | Change::Compilation | Change::CompileState)) {
            showState();
        }
    });
    showState();
}

void CompileStatus::setWorkspace(const QString& name) {
    workspace_ = name;
    showState();
}

QString CompileStatus::summaryText() const {
    const CompilationPtr last = document_.lastCompilation();
    switch (document_.compiler().activity()) {
    case CompileActivity::Compiling:
        return tr("Compiling…");
    case CompileActivity::Reordering:
        return tr("Reordering the diagram…");
    case CompileActivity::Minimising:
        return tr("Looking for a smaller diagram…");
    case CompileActivity::Idle:
    case CompileActivity::Following:
        break;
    }
    const QString separator = QStringLiteral(u"  ·  ");
    if (document_.compiler().outOfReach()) {
        return QStringList{tr("%Ln feature(s)", nullptr, static_cast<int>(document_.classifier().features.size())),
                           tr("too large for a whole diagram"), tr("a focus follows the instance")}
            .join(separator);
    }
    if (!last) {
        return document_.network().size() == 0 ? QString() : tr("Not compiled yet");
    }
    QStringList parts = {tr("%Ln feature(s)", nullptr, last->diagram->featureCount()),
                         tr("%Ln node(s)", nullptr, static_cast<int>(last->nodes)),
                         tr("compiled in %1").arg(localSeconds(last->seconds))};
    if (document_.outOfDate() && !document_.compiling()) {
        parts.append(tr("out of date"));
    } else if (document_.compiler().live()) {
        parts.append(tr("follows your edits"));
    }
    return parts.join(separator);
}

void CompileStatus::showState() {
    summary_.setText(summaryText());
    const CompilationPtr last = document_.lastCompilation();
    summary_.setToolTip(last ? plainToolTip(nodeCountNote(*last)) : QString());
    // Model shows no diagram, and Sensitivity has its own controls for a preview, which a banner would push about.
    const bool showsDiagram = QStringList{"explain", "verify", "cases", "algorithm"}.contains(workspace_);
    const bool showsFocus = workspace_ == "explain" && Focusing::of(document_).isOn();
    if (document_.previewing() && (showsDiagram || workspace_ == "model")) {
        const QString text = tr("Posteriors and the diagram show a preview: a table entry is being tried out.");
        if (state_.text() != text) {
            state_.showNotice(Banner::Kind::Information, text);
            state_.addButton(tr("Apply"), [this] { document_.applyPreview(tr("Change a Table Entry")); });
            state_.addButton(tr("Discard"), [this] { document_.clearPreview(); });
        }
    } else if (showsDiagram && !showsFocus && document_.outOfDate() && !document_.compiling()) {
        const QString text = tr("Out of date: the classifier has changed since this diagram was compiled.");
        if (state_.text() != text) {
            state_.showNotice(Banner::Kind::Warning, text);
            state_.addButton(tr("Compile"), [this] { document_.compile(); })->setObjectName("recompile");
        }
    } else {
        state_.hide();
    }
}

void CompileStatus::showFailure(const JobFailure& failure) {
    failureText_ = failure.advice.isEmpty() ? failure.text : failure.text + '\n' + failure.advice;
    notices_.showNotice(Banner::Kind::Error, failureText_);
    const std::vector<int> dropped = failure.variablesToDrop;
    // The advice numbers the variables as the project did when the compile began.
    if (dropped.empty() || !sameIndices(*document_.compiler().attempted(), *document_.project())) {
        return;
    }
    const auto count = static_cast<int>(dropped.size());
    QPushButton* drop =
        notices_.addButton(tr("Drop %n Feature(s) and Compile", nullptr, count), [this, dropped, count] {
            document_.edit(tr("Drop %n Feature(s)", nullptr, count),
                           [&](Project& project) { setRole(project, dropped, VariableRole::Hidden); });
            document_.compile();
        });
    drop->setObjectName("dropFeatures");
}

} // namespace oddscope::ui
