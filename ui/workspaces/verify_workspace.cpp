#include "ui/workspaces/verify_workspace.h"

#include "ui/common/widgets.h"
#include "ui/panels/blocks/blocks_panel.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/cases/table_files.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/verify/bias_panel.h"
#include "ui/panels/verify/compare_panel.h"
#include "ui/panels/verify/example_panel.h"
#include "ui/panels/verify/properties_panel.h"
#include "ui/panels/verify/robustness_panel.h"
#include "ui/panels/verify/rules_panel.h"

#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace oddscope::ui {

VerifyWorkspace::VerifyWorkspace(Document& document) : Workspace(document, "verify") {
    QTabWidget* tabs = named(new QTabWidget, "checks", tr("Kinds of check"));
    tabs->setDocumentMode(true);
    auto* blocks = new BlocksPanel(document);
    const std::initializer_list<Panel*> panels{new PropertiesPanel(document),        new RulesPanel(document),
                                               new BiasPanel(document, readTableAt), new RobustnessPanel(document),
                                               new ComparePanel(document),           blocks};
    for (Panel* panel : panels) {
        tabs->addTab(panel, panel->accessibleName());
    }

    auto* example = new ExamplePanel(document);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DiagramPanel(document), 1);
    column->addWidget(example);
    auto* network = new NetworkView(document, OverlayKind::Blocks);
    QSplitter* pictures = makeSplitter(Qt::Vertical, "verifyPictures", {{network, 280}, {column->parentWidget(), 380}});
    setContent(makeSplitter(Qt::Horizontal, "verifyColumns", {{tabs, 450}, {pictures, 620}}));

    network->hide();
    connect(tabs, &QTabWidget::currentChanged, this, [=] {
        network->setVisible(tabs->currentWidget() == blocks);
        example->setHidden(tabs->currentWidget() == blocks);
    });
}

} // namespace oddscope::ui
