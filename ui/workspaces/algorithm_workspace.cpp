#include "ui/workspaces/algorithm_workspace.h"

#include "ui/common/widgets.h"
#include "ui/panels/algorithm/blocks_panel.h"
#include "ui/panels/algorithm/families_page.h"
#include "ui/panels/algorithm/interval_page.h"
#include "ui/panels/algorithm/order_page.h"
#include "ui/panels/algorithm/steps_page.h"
#include "ui/panels/algorithm/subclassifier_page.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/diagram/diagram_panel.h"

#include <QSplitter>
#include <QTabWidget>

namespace oddscope::ui {
namespace {

template <typename Page>
Page* pageWithNetwork(BlockStudy& study, const char* networkName) {
    auto* network = new NetworkView(study.document(), OverlayKind::Blocks);
    network->setObjectName(networkName);
    network->setMarks({});
    auto* page = new Page(study, network);
    QObject::connect(page, &AlgorithmPage::marked, network, &NetworkView::setMarks);
    return page;
}

QWidget* blocksWithPictures(BlockStudy& study) {
    auto* blocks = new BlocksPanel(study);
    QSplitter* left = makeSplitter(Qt::Vertical, "blocksOfNetwork",
                                   {{blocks, 330}, {new NetworkView(study.document(), OverlayKind::Blocks), 340}});
    QSplitter* columns =
        makeSplitter(Qt::Horizontal, "blocks", {{left, 600}, {new DiagramPanel(study.document()), 640}});
    columns->setAccessibleName(blocks->accessibleName());
    return columns;
}

} // namespace

AlgorithmWorkspace::AlgorithmWorkspace(Document& document) : Workspace(document, "algorithm") {
    auto& study = *new BlockStudy(document, this);
    const auto pictureOf = [](Document& shown) { return new NetworkView(shown, OverlayKind::Blocks); };
    QTabWidget* tabs = named(new QTabWidget, "algorithmPages", tr("Parts of the algorithm"));
    tabs->setDocumentMode(true);
    for (QWidget* page : std::initializer_list<QWidget*>{
             new StepsPage(study), pageWithNetwork<OrderPage>(study, "orderNetwork"), blocksWithPictures(study),
             pageWithNetwork<SubclassifierPage>(study, "subclassifierNetwork"), new IntervalPage(study),
             new FamiliesPage(document, pictureOf)}) {
        tabs->addTab(page, page->accessibleName());
    }
    setContent(tabs);
}

} // namespace oddscope::ui
