#include "ui/workspaces/sensitivity_workspace.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/instance/instance_panel.h"
#include "ui/panels/sensitivity/entry_table.h"
#include "ui/panels/sensitivity/function_view.h"
#include "ui/panels/sensitivity/pair_view.h"
#include "ui/panels/sensitivity/study_frame.h"
#include "ui/panels/sensitivity/tornado_view.h"
#include "ui/panels/sensitivity/tuning_view.h"
#include "ui/panels/space/paper_panel.h"

#include <QSplitter>
#include <QTabWidget>

namespace oddscope::ui {

SensitivityWorkspace::SensitivityWorkspace(Document& document) : Workspace(document, "sensitivity") {
    auto& source = *new StudySource(document, this);

    auto* overview = named(new QTabWidget, "sensitivityOverview", tr("All entries"));
    overview->addTab(new EntryTable(source), tr("Entries"));
    overview->addTab(new TornadoView(source), tr("Tornado"));
    overview->addTab(new TuningView(source), tr("Tuning"));
    overview->addTab(named(new NetworkView(document, OverlayKind::Sensitivity), "sensitivityNetwork",
                           tr("The network, shaded by sensitivity")),
                     tr("Network"));
    overview->addTab(named(new DiagramPanel(document), "sensitivityDiagram", tr("Decision diagram")), tr("Diagram"));
    overview->addTab(named(new InstancePanel(document), "sensitivityInstance", tr("Instance")), tr("Instance"));

    auto* detail = named(new QTabWidget, "sensitivityDetail", tr("The selected entry"));
    detail->addTab(new FunctionView(source), tr("One entry"));
    detail->addTab(new PairView(source), tr("Two entries"));

    QSplitter* halves = makeSplitter(Qt::Horizontal, "sensitivitySplitter", {{overview, 480}, {detail, 660}});
    // Both give way in a narrow window.
    halves->setStretchFactor(0, 1);
    halves->setStretchFactor(1, 1);

    auto* pages = named(new QTabWidget, "sensitivityPages", tr("Sensitivity"));
    pages->setDocumentMode(true);
    pages->addTab(new StudyFrame(source, halves), tr("Your network"));
    pages->addTab(new PaperPanel(document), tr("The paper’s space"));
    // The paper's space is all there is to see without a network.
    auto followEmptiness = [pages, &document, wasEmpty = false]() mutable {
        if (const bool empty = document.network().size() == 0; empty != std::exchange(wasEmpty, empty)) {
            pages->setCurrentIndex(empty ? 1 : 0);
        }
    };
    followEmptiness();
    connect(&document, &Document::changed, this, followEmptiness);
    setContent(pages);
}

} // namespace oddscope::ui
