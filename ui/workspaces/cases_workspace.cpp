#include "ui/workspaces/cases_workspace.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/cases/calibration_view.h"
#include "ui/panels/cases/cases_panel.h"
#include "ui/panels/cases/confusion_view.h"
#include "ui/panels/cases/threshold_panel.h"

#include <QSplitter>
#include <QTabWidget>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Gives one of two parts at least the size that it wants, up to a share of the whole.
void widenPart(QSplitter& splitter, int part, int wanted, double mostShare) {
    QList<int> sizes = splitter.sizes();
    const int whole = sizes.first() + sizes.last();
    sizes[part] = std::max(sizes[part], std::min(wanted, static_cast<int>(mostShare * whole)));
    sizes[1 - part] = whole - sizes[part];
    splitter.setSizes(sizes);
}

} // namespace

CasesWorkspace::CasesWorkspace(Document& document) : Workspace(document, "cases") {
    auto* cases = new CasesPanel(document);
    auto* confusion = new ConfusionView;
    auto* threshold = new ThresholdPanel(document);
    connect(cases, &CasesPanel::resultsChanged, confusion, &ConfusionView::setResults);
    connect(cases, &CasesPanel::resultsChanged, threshold, &ThresholdPanel::setResults);
    connect(confusion, &ConfusionView::filterChosen, cases, &CasesPanel::showOnly);
    auto* calibration = new CalibrationView;
    connect(cases, &CasesPanel::resultsChanged, calibration, &CalibrationView::setResults);
    QTabWidget* plots = named(new QTabWidget, "casesPlots", tr("Threshold and calibration"));
    plots->setDocumentMode(true);
    plots->addTab(threshold, tr("Threshold"));
    plots->addTab(calibration, tr("Calibration"));
    QSplitter* below = makeSplitter(Qt::Horizontal, "casesScores", {{confusion, 385}, {plots, 695}});
    QSplitter* rows = makeSplitter(Qt::Vertical, "casesRows", {{cases, 395}, {below, 275}});
    setContent(rows);

    connect(cases, &CasesPanel::resultsChanged, this, [plots, calibration](const ResultsPtr& results) {
        if (results && results->calibration && results->project->classifier.rule != Rule::Threshold) {
            plots->setCurrentWidget(calibration);
        }
    });
    // Queued, since a splitter has no size for a part that has only just been shown.
    const auto makeRoom = [below, rows](QSize size) {
        widenPart(*below, 0, size.width(), 0.78);
        widenPart(*rows, 1, size.height(), 0.63);
    };
    connect(confusion, &ConfusionView::roomWanted, this, makeRoom, Qt::QueuedConnection);

    // Without a classifier, the list's advice is enough.
    const auto showScores = [below, &document] { below->setVisible(document.classifierProblem().isEmpty()); };
    connect(&document, &Document::changed, this, showScores);
    showScores();
}

} // namespace oddscope::ui
