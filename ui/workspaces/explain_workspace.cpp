#include "ui/workspaces/explain_workspace.h"

#include "ui/common/widgets.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/explain/next_test_panel.h"
#include "ui/panels/explain/reason_panel.h"
#include "ui/panels/explain/why_panel.h"
#include "ui/panels/explain/witness_panel.h"
#include "ui/panels/instance/instance_panel.h"

#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {
enum ExplainTab { WhyTab, NextTab, ChangeTab, SufficientTab, MinimumTab };
}

ExplainWorkspace::ExplainWorkspace(Document& document)
    : Workspace(document, "explain"), tabs_(named(new QTabWidget, "explanations", tr("Kinds of explanation"))) {
    tabs_->setDocumentMode(true);
    tabs_->addTab(new WhyPanel(document), tr("Why"));
    tabs_->addTab(new NextTestPanel(document), tr("Next Test"));
    using Kind = Highlight::Kind;
    for (const Kind kind : {Kind::Contrastive, Kind::Sufficient, Kind::MinimumCardinality}) {
        auto* panel = new ReasonPanel(document, kind);
        tabs_->addTab(panel, panel->title());
    }
    auto* answers = new QWidget;
    auto* layout = new QVBoxLayout(answers);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_, 1);
    layout->addWidget(new WitnessPanel(document, answers));

    auto* diagram = new DiagramPanel(document);
    diagram->setMinimumWidth(280); // in a narrow window the other columns give way too
    network_ = new NetworkView(document);
    pictures_ = makeSplitter(Qt::Vertical, "explainPictures", {{diagram, 470}, {network_, 200}});
    main_ = makeSplitter(Qt::Horizontal, "explainAnswers", {{answers, 520}, {pictures_, 540}});
    setContent(makeSplitter(Qt::Horizontal, "explainColumns", {{new InstancePanel(document), 290}, {main_, 1060}}));
}

void ExplainWorkspace::arrange() {
    const bool narrow = width() < 76 * fontMetrics().height();
    if (narrow != (tabs_->indexOf(network_) >= 0)) {
        if (narrow) {
            tabs_->addTab(network_, tr("Network"));
        } else {
            pictures_->addWidget(network_);
            network_->show();
            pictures_->setSizes({470, 200});
        }
        for (const auto& [tab, term] : {std::pair(SufficientTab, tr("PI")), std::pair(MinimumTab, tr("MC"))}) {
            tabs_->setTabText(tab, narrow ? term : tabs_->widget(tab)->accessibleName());
        }
    }
    if (narrow != (main_->orientation() == Qt::Vertical)) {
        main_->setOrientation(narrow ? Qt::Vertical : Qt::Horizontal);
        main_->setSizes(narrow ? QList{310, 370} : QList{520, 540});
    }
}

} // namespace oddscope::ui
