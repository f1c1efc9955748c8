#include "ui/workspaces/verify_workspace.h"

#include "ui/common/widgets.h"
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
    const std::initializer_list<Panel*> panels{new PropertiesPanel(document), new RulesPanel(document),
                                               new BiasPanel(document, readTableAt), new RobustnessPanel(document),
                                               new ComparePanel(document)};
    for (Panel* panel : panels) {
        tabs->addTab(panel, panel->accessibleName());
    }

    auto* example = new ExamplePanel(document);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DiagramPanel(document), 1);
    column->addWidget(example);
    setContent(makeSplitter(Qt::Horizontal, "verifyColumns", {{tabs, 450}, {column->parentWidget(), 620}}));
}

} // namespace oddscope::ui
