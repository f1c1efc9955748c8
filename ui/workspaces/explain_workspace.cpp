#include "ui/workspaces/explain_workspace.h"

#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_view.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/explain/next_test_panel.h"
#include "ui/panels/explain/reason_panel.h"
#include "ui/panels/explain/why_panel.h"
#include "ui/panels/explain/witness_panel.h"
#include "ui/panels/instance/instance_panel.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <utility>

namespace oddscope::ui {
namespace {
enum ExplainTab { WhyTab, NextTab, ChangeTab, SufficientTab, MinimumTab };
}

ExplainWorkspace::ExplainWorkspace(Document& document)
    : Workspace(document, "explain"), tabs_(named(new QTabWidget, "explanations", tr("Kinds of explanation"))),
      pictureTabs_(named(new QTabWidget, "pictures", tr("The diagram or the network"))) {
    auto* diagram = new DiagramPanel(document);
    diagram->setMinimumWidth(260); // in a narrow window the other columns give way too
    network_ = new NetworkView(document);
    pictureTabs_->setDocumentMode(true);
    pictureTabs_->setTabBarAutoHide(true);
    pictureTabs_->addTab(diagram, tr("Diagram"));
    pictures_ = makeSplitter(Qt::Vertical, "explainPictures", {{pictureTabs_, 470}, {network_, 200}});
    networkHome_ = pictures_;
    main_ = makeSplitter(Qt::Horizontal, "explainAnswers", {{makeAnswers(), 520}, {pictures_, 540}});
    setContent(makeSplitter(Qt::Horizontal, "explainColumns", {{new InstancePanel(document), 290}, {main_, 1060}}));

    connect(&document, &Document::changed, this, [this] {
        if (hadDiagram_ != hasDiagram()) {
            choosePicture();
        }
    });
}

QWidget* ExplainWorkspace::makeAnswers() {
    tabs_->setDocumentMode(true);
    tabs_->addTab(new WhyPanel(document()), tr("Why"));
    tabs_->addTab(new NextTestPanel(document()), tr("Next Test"));
    using Kind = Highlight::Kind;
    for (const Kind kind : {Kind::Contrastive, Kind::Sufficient, Kind::MinimumCardinality}) {
        auto* panel = new ReasonPanel(document(), kind);
        tabs_->addTab(panel, panel->title());
    }
    auto* answers = new QWidget;
    auto* witness = new WitnessPanel(document(), answers);
    connect(tabs_, &QTabWidget::currentChanged, witness,
            [witness](int tab) { witness->setWelcome(tab == WhyTab || tab == SufficientTab); });
    auto* layout = new QVBoxLayout(answers);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_, 1);
    layout->addWidget(witness);
    return answers;
}

bool ExplainWorkspace::hasDiagram() const {
    return document().compiling() || document().lastCompilation() || document().compiler().outOfReach();
}

void ExplainWorkspace::choosePicture() {
    hadDiagram_ = hasDiagram();
    pictureTabs_->setCurrentIndex(hadDiagram_ ? 0 : pictureTabs_->count() - 1);
}

void ExplainWorkspace::placeNetwork(QWidget* home) {
    if (auto* tabs = qobject_cast<QTabWidget*>(home)) {
        tabs->addTab(network_, tr("Network"));
    } else {
        pictures_->addWidget(network_);
        network_->show();
    }
    networkHome_ = home;
    choosePicture();
}

void ExplainWorkspace::arrange() {
    const bool narrow = width() < 76 * fontMetrics().height();
    const bool tall = height() >= 56 * fontMetrics().height();
    QWidget* home = narrow ? tabs_ : tall ? static_cast<QWidget*>(pictures_) : pictureTabs_;
    const bool moves = home != networkHome_;
    if (moves) {
        placeNetwork(home);
    }
    // With short tabs the answers can spare the diagram some width, as beside the Classifier panel.
    const bool tight = width() < 86 * fontMetrics().height();
    const bool tightens = std::exchange(tight_, tight) != tight;
    for (const auto& [tab, term] : {std::pair(SufficientTab, tr("PI")), std::pair(MinimumTab, tr("MC"))}) {
        tabs_->setTabText(tab, tight ? term : tabs_->widget(tab)->accessibleName());
    }
    // A network that has just come back, or whose size was last saved while it was a tab, has no room yet.
    if (networkHome_ == pictures_ && (moves || pictures_->sizes().last() <= network_->minimumSizeHint().height())) {
        pictures_->setSizes({470, 200});
    }
    const bool lone = pictureTabs_->count() == 1;
    pictureTabs_->setFocusPolicy(lone ? Qt::NoFocus : Qt::TabFocus); // or Tab would stop at the hidden bar
    if (lone) {
        pictureTabs_->tabBar()->hide(); // a lesson gives back the tabs that it has taken away, even the last
    }
    // A scene that takes the instance away leaves room for two columns.
    const bool stacked = narrow && !findChild<InstancePanel*>()->isHidden();
    if (tightens || stacked != (main_->orientation() == Qt::Vertical)) {
        main_->setOrientation(stacked ? Qt::Vertical : Qt::Horizontal);
        main_->setSizes(stacked  ? QList{310, 370}
                        : narrow ? QList{430, 520}
                        : tight  ? QList{390, 390}
                                 : QList{520, 540});
    }
}

} // namespace oddscope::ui
