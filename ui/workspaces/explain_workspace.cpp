#include "ui/workspaces/explain_workspace.h"

#include "ui/common/widgets.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/explain/reason_panel.h"
#include "ui/panels/instance/instance_panel.h"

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
    side_ = makeSplitter(Qt::Vertical, "explainSide", {{explanations, 440}, {new NetworkView(document), 220}});
    auto* diagram = new DiagramPanel(document);
    diagram->setMinimumWidth(280); // in a narrow window the side columns give way too
    main_ = makeSplitter(Qt::Horizontal, "explainMain", {{diagram, 520}, {side_, 320}});
    setContent(makeSplitter(Qt::Horizontal, "explainColumns", {{new InstancePanel(document), 290}, {main_, 840}}));
}

void ExplainWorkspace::arrange() {
    constexpr int widthOfThreeColumns = 1150;
    const bool narrow = width() < widthOfThreeColumns;
    if (narrow == (main_->orientation() == Qt::Vertical)) {
        return;
    }
    main_->setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
    side_->setOrientation(narrow ? Qt::Horizontal : Qt::Vertical);
    main_->setSizes(narrow ? QList{420, 260} : QList{520, 320});
    side_->setSizes(narrow ? QList{460, 290} : QList{440, 220});
}

} // namespace oddscope::ui
