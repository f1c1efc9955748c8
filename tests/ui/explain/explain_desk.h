#pragma once

#include "core/formats/files.h"
#include "tests/support/committee.h"
#include "tests/ui/support/harness.h"
#include "ui/common/empty_state.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/explain/reason_list.h"
#include "ui/panels/instance/feature_list.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <set>

namespace oddscope::testing {

enum Feature { Ann, Bob, Cy, Clerk };
inline const Instance twoToOne = {1, 1, 0, 1};
inline const Instance unanimous = {1, 1, 2, 1};

inline Project committeeProject() {
    Project project = parseProject(committee, "committee.bif").project;
    project.classifier = makeClassifier(project.network, {0}, {1, 2, 3, 4});
    return project;
}

/// The real window on the Explain workspace, with a project that is compiled unless the search is asked for.
class ExplainDesk : public TestWindow {
public:
    explicit ExplainDesk(Project project = committeeProject(), Engine engine = Engine::Diagram)
        : TestWindow(std::move(project)) {
        if (engine == Engine::Diagram) {
            compile();
        }
        show("explain");
    }

    /// Other workspaces have an instance panel too.
    template <typename T = QWidget>
    T* part(const char* panel, const QString& name = {}) {
        return child<T>(*child(*find("explain"), panel), name);
    }
    ui::FeatureList& features() { return *part<ui::FeatureList>("instance"); }
    QString text(const char* panel, const char* label) { return part<QLabel>(panel, label)->text(); }
    QString emptyMessage(const char* panel) {
        show(panel);
        return part<ui::EmptyState>(panel)->message();
    }
    QString cell(int row, int column) { return part<QTreeWidget>("instance")->topLevelItem(row)->text(column); }

    void clickStates(const Instance& instance) {
        for (int feature = 0; feature < std::ssize(instance); ++feature) {
            const QPoint place = features().stateRect(feature, instance[feature]).center();
            QTest::mouseClick(features().viewport(), Qt::LeftButton, {}, place);
        }
        settle();
    }
    void click(const char* panel, const char* button) {
        QTest::mouseClick(part(panel, button), Qt::LeftButton);
        settle();
    }
    ui::ReasonList& reasons(const char* panel) {
        show(panel);
        return *part<ui::ReasonList>(panel);
    }
    /// Clicks the explanation that reads so.
    void select(const char* panel, const QString& sentence) {
        ui::ReasonList& list = reasons(panel);
        QVERIFY(list.isVisible());
        const QList<QListWidgetItem*> found = list.findItems(sentence, Qt::MatchExactly);
        QCOMPARE(found.size(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(found.first()).center());
        settle();
    }
    void trigger(QMenu* menu, const QString& entry) {
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, entry, &QAction::text);
        menu->close();
        QVERIFY(found != actions.end() && (*found)->isEnabled());
        (*found)->trigger();
        settle();
    }
    void pick(const char* way, const QString& decision) { trigger(part<QMenu>("instance", way), decision); }
    void useKept(const QString& entry, const QString& typedName = {}) {
        trigger(part<QToolButton>("instance", "keptInstances")->menu(), entry);
        if (!typedName.isEmpty()) {
            auto* dialog = part<QInputDialog>("instance");
            dialog->setTextValue(typedName);
            dialog->accept();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    /// The decisions of the sinks that edges with this light lead to.
    std::set<int> litSinks(bool ui::Light::* light) {
        const ui::Stage& stage = part<ui::DiagramView>("diagram")->stage();
        std::set<int> decisions;
        for (std::size_t edge = 0; edge < stage.scene->edges.size(); ++edge) {
            const Node end = stage.scene->items[stage.scene->edges[edge].to].node;
            if (stage.lighting.edges[edge].*light && stage.scene->diagram().isSink(end)) {
                decisions.insert(stage.scene->diagram().decision(end));
            }
        }
        return decisions;
    }
    FeatureSet markedRows() {
        FeatureSet marked;
        for (int feature = 0; feature < std::ssize(features().rows()); ++feature) {
            if (features().rows()[feature].highlighted) {
                marked.push_back(feature);
            }
        }
        return marked;
    }
};

} // namespace oddscope::testing
