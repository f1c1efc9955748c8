#include "ui/workspaces/explain_workspace.h"

#include "ui/canvas/network_view.h"
#include "ui/common/widgets.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/explain/reason_panel.h"
#include "ui/instance/instance_panel.h"

#include <QSplitter>
#include <QTabWidget>

namespace oddscope::ui {

ExplainWorkspace::ExplainWorkspace(Document& document) : Workspace(document, "explain") {
    QTabWidget* explanations = named(new QTabWidget, "explanations", tr("Kinds of explanation"));
    explanations->setDocumentMode(true);
    using Kind = Highlight::Kind;
    for (const Kind kind : {Kind::Sufficient, Kind::MinimumCardinality, Kind::Contrastive}) {
        auto* panel = new ReasonPanel(document, kind);
        explanations->addTab(panel, panel->title());
    }
    QSplitter* side =
        makeSplitter(Qt::Vertical, "explainSide", {{explanations, 440}, {new NetworkView(document), 220}});
    auto* diagram = new DiagramPanel(document);
    diagram->setMinimumWidth(280); // in a narrow window the side columns give way too
    setContent(makeSplitter(Qt::Horizontal, "explainColumns",
                            {{new InstancePanel(document), 290}, {diagram, 520}, {side, 320}}));
}

} // namespace oddscope::ui
