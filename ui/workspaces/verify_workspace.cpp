#include "ui/workspaces/verify_workspace.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/cases/table_files.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/verify/bias_panel.h"
#include "ui/panels/verify/compare_panel.h"
#include "ui/panels/verify/example_panel.h"
#include "ui/panels/verify/example_table.h"
#include "ui/panels/verify/properties_panel.h"
#include "ui/panels/verify/robustness_panel.h"
#include "ui/panels/verify/rules_panel.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace oddscope::ui {

VerifyWorkspace::VerifyWorkspace(Document& document) : Workspace(document, "verify") {
    QTabWidget* tabs = named(new QTabWidget, "checks", tr("Kinds of check"));
    tabs->setDocumentMode(true);
    const std::initializer_list<Panel*> panels{new PropertiesPanel(document), new RulesPanel(document),
                                               new BiasPanel(document, readTableAt), new RobustnessPanel(document),
                                               new ComparePanel(document)};
    for (Panel* panel : panels) {
        tabs->addTab(panel, panel->accessibleName());
    }

    auto* views = new QStackedWidget;
    views->addWidget(new ExampleTable(document));
    views->addWidget(new DiagramPanel(document));
    const auto followDiagram = [views, &document] {
        const bool drawn = document.lastCompilation() || document.compiling() || Focusing::of(document).isOn();
        views->setCurrentIndex(drawn ? 1 : 0);
    };
    followDiagram();
    connect(&document, &Document::changed, this, followDiagram);
    connect(&Focusing::of(document), &Focusing::changed, this, followDiagram);

    auto* example = new ExamplePanel(document);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(views, 1);
    column->addWidget(example);
    setContent(makeSplitter(Qt::Horizontal, "verifyColumns", {{tabs, 500}, {column->parentWidget(), 620}}));
}

} // namespace oddscope::ui
