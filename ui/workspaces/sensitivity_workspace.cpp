#include "ui/workspaces/sensitivity_workspace.h"

#include "core/cases/reading/text_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/cases/table_files.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/instance/instance_panel.h"
#include "ui/panels/sensitivity/case_risk_view.h"
#include "ui/panels/sensitivity/entry_table.h"
#include "ui/panels/sensitivity/function_view.h"
#include "ui/panels/sensitivity/pair_view.h"
#include "ui/panels/sensitivity/study_frame.h"
#include "ui/panels/sensitivity/tornado_view.h"
#include "ui/panels/sensitivity/tuning_view.h"
#include "ui/panels/space/paper_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace oddscope::ui {

SensitivityWorkspace::SensitivityWorkspace(Document& document) : Workspace(document, "sensitivity") {
    auto& source = *new StudySource(document, this);

    auto* detail = named(new QTabWidget, "sensitivityDetail", tr("The selected entry"));
    detail->addTab(new FunctionView(source), tr("Move one entry"));
    detail->addTab(new PairView(source), tr("Move two entries"));

    QSplitter* halves =
        makeSplitter(Qt::Horizontal, "sensitivitySplitter", {{makeOverview(source), 520}, {detail, 620}});
    // Both give way in a narrow window.
    halves->setStretchFactor(0, 1);
    halves->setStretchFactor(1, 1);

    auto* toTheory = named(new QPushButton(tr("Theory in 3D")), "showTheory", tr("Theory in 3D"));
    toTheory->setToolTip(plainToolTip(tr("When any classifier is sensitive, after Bolt and Renooij (2014)")));
    auto* back = named(new QPushButton(tr("Back to Your Network")), "leaveTheory", tr("Back to Your Network"));
    auto* theory = new PaperPanel(document);
    theory->addBesideTabs(back);

    auto* pages = new QStackedWidget;
    pages->addWidget(new StudyFrame(source, halves, toTheory));
    pages->addWidget(theory);
    const auto link = [pages](QPushButton* button, int page, QPushButton* wayBack) {
        connect(button, &QPushButton::clicked, pages, [=] {
            pages->setCurrentIndex(page);
            wayBack->setFocus();
        });
    };
    link(toTheory, 1, back);
    link(back, 0, toTheory);
    // The theory is all there is to see without a network.
    auto followEmptiness = [pages, &document, wasEmpty = false]() mutable {
        if (const bool empty = document.network().size() == 0; empty != std::exchange(wasEmpty, empty)) {
            pages->setCurrentIndex(empty ? 1 : 0);
        }
    };
    followEmptiness();
    connect(&document, &Document::changed, this, followEmptiness);
    setContent(pages);
}

QWidget* SensitivityWorkspace::makeOverview(StudySource& source) {
    auto* cases = new CaseRiskView(source, readTableAt);
    connect(cases, &CaseRiskView::tableWanted, this, [this] {
        if (const QString path = askTablePath(this, tr("Open a Table of Cases")); !path.isEmpty()) {
            document().subject().table.set({path});
        }
    });
    auto* shaded = named(new NetworkView(document(), OverlayKind::Sensitivity), "sensitivityNetwork",
                         tr("The network, shaded by sensitivity"));
    auto* views = new QStackedWidget;
    auto* chooser = named(new QComboBox, "sensitivityOverview", tr("What to show"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (QWidget* view : std::initializer_list<QWidget*>{
             new EntryTable(source), new TornadoView(source), new TuningView(source), cases, shaded,
             named(new DiagramPanel(document()), "sensitivityDiagram", tr("Decision diagram")),
             named(new InstancePanel(document()), "sensitivityInstance", tr("Instance"))}) {
        views->addWidget(view);
        chooser->addItem(view->accessibleName());
    }
    connect(chooser, &QComboBox::currentIndexChanged, views, &QStackedWidget::setCurrentIndex);
    connect(views, &QStackedWidget::currentChanged, chooser, &QComboBox::setCurrentIndex);

    auto* withoutCertain =
        named(new QCheckBox(tr("Leave out 0 and 1")), "sensitivitySkipCertain", tr("Leave out 0 and 1"));
    withoutCertain->setToolTip(
        plainToolTip(tr("Entries of exactly 0 or 1 often hold by definition, and then they cannot be in error.")));
    connect(withoutCertain, &QCheckBox::toggled, &source, &StudySource::setLeavesOutCertain);
    connect(views, &QStackedWidget::currentChanged, withoutCertain,
            [withoutCertain, lastRanking = views->indexOf(shaded)](int page) {
                withoutCertain->setVisible(page <= lastRanking);
            });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(9, 4, 9, 0);
    row->setSpacing(9);
    row->addWidget(new QLabel(tr("Show:")));
    row->addWidget(chooser, 1);
    row->addWidget(withoutCertain);
    auto* overview = new QWidget;
    auto* column = new QVBoxLayout(overview);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(views, 1);
    return overview;
}

} // namespace oddscope::ui
