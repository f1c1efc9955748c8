#include "ui/workspaces/cases_workspace.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/cases/cases_panel.h"
#include "ui/panels/cases/confusion_view.h"
#include "ui/panels/cases/threshold_panel.h"

#include <QSplitter>

namespace oddscope::ui {

CasesWorkspace::CasesWorkspace(Document& document) : Workspace(document, "cases") {
    auto* cases = new CasesPanel(document);
    auto* confusion = new ConfusionView;
    auto* threshold = new ThresholdPanel(document);
    connect(cases, &CasesPanel::resultsChanged, confusion, &ConfusionView::setResults);
    connect(cases, &CasesPanel::resultsChanged, threshold, &ThresholdPanel::setResults);
    connect(confusion, &ConfusionView::filterChosen, cases, &CasesPanel::showOnly);
    QSplitter* below = makeSplitter(Qt::Horizontal, "casesScores", {{confusion, 300}, {threshold, 780}});
    setContent(makeSplitter(Qt::Vertical, "casesRows", {{cases, 410}, {below, 260}}));

    // Without a classifier, the list's advice is enough.
    const auto showScores = [below, &document] { below->setVisible(document.classifierProblem().isEmpty()); };
    connect(&document, &Document::changed, this, showScores);
    showScores();
}

} // namespace oddscope::ui
