#include "core/compile/compile.h"
#include "core/diagram/builder.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/mouse.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/link_table.h"
#include "ui/common/theme.h"
#include "ui/document/compiler.h"
#include "ui/panels/algorithm/code_listing.h"
#include "ui/panels/algorithm/growing_diagram.h"
#include "ui/panels/algorithm/interval_view.h"
#include "ui/panels/canvas/network_canvas.h"
#include "ui/panels/diagram/diagram_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// The window on one tab of the Algorithm workspace.
struct Lecture : TestWindow {
    Lecture(Project project, const char* tab) : TestWindow(std::move(project)) { show(tab); }

    void click(const QString& name) {
        auto* button = find<QAbstractButton>(name);
        QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name));
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }
    void press(const QString& name, Qt::Key key) {
        QTest::keyClick(find(name), key);
        settle();
    }
    void standAt(const AlgorithmChoice& choice) {
        document().navigation().algorithm.set(choice);
        settle();
    }

    template <typename T>
    T& part(const QString& name) {
        return dynamic_cast<T&>(*find(name));
    }
    QString text(const QString& name) { return find<QLabel>(name)->text(); }
    QString cell(const QString& name, int row, int column) { return find<LinkTable>(name)->item(row, column)->text(); }
    QString message(const QString& page) { return find(page)->findChild<EmptyState*>()->message(); }
    int variable(const char* name) { return document().network().find(name).value(); }
    const NetworkScene& scene(const QString& view) { return find(view)->findChild<NetworkCanvas*>()->scene(); }
};

Project projectOf(const RandomCase& problem) {
    return makeProject(problem.network, problem.classifier);
}

} // namespace

class AlgorithmTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void theLastDiagramIsTheCompiledOne() {
        Lecture window(exampleProject("ladder"), "algorithmSteps");
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const RandomCase problem = seed % 4 == 0 ? ladderFamily(7, seed) : randomCase(seed);
            window.document().replace(projectOf(problem));
            window.show("algorithmSteps");
            window.press("algorithmStepsSlider", Qt::Key_End);
            const Diagram compiled =
                compile(problem.network, problem.classifier, {.method = Method::Blocks, .sift = false});
            const auto& drawn = window.part<GrowingDiagram>("growingDiagram");
            DiagramBuilder builder(compiled.shape());
            for (const BlockTrace::Test& test : drawn.tests()) {
                builder.node(test.level, test.children);
            }
            QVERIFY2(builder.finish(drawn.frame().result.value()) == compiled, qPrintable(QString::number(seed)));
            QCOMPARE(drawn.tests().size(), compiled.decisionNodeCount());
        }
    }

    void stepsGoesBackPlaysAndRunsToAHit() {
        Lecture window(exampleProject("ladder"), "algorithmSteps");
        const auto& code = window.part<CodeListing>("stepsCode");
        auto* slider = window.find<QSlider>("algorithmStepsSlider");
        QCOMPARE(code.lit(), QList{1});
        window.click("algorithmStepsForward");
        QCOMPARE(window.text("algorithmStepsStory"), "Add X₀ = no to u.");
        window.click("algorithmStepsForward");
        // P(positive | X0 = no) = 0.295 / 0.95.
        QCOMPARE(window.cell("stepTables", 1, 1), "0.311");

        window.click("algorithmStepsJump");
        const int hit = slider->value();
        QVERIFY(window.text("algorithmStepsStory").startsWith("Hit"));
        QVERIFY(window.text("stepSavings").startsWith("Cache hits: 1."));
        QVERIFY(window.find("cacheStrip")->accessibleDescription().contains("hit:"));
        QCOMPARE(code.lit(), (QList{6, 7}));
        window.click("algorithmStepsBack");
        QVERIFY(window.text("stepSavings").startsWith("Cache hits: 0."));
        QCOMPARE(window.document().navigation().algorithm.value()->step, hit - 1);

        window.standAt({.step = slider->maximum() - 2});
        window.click("algorithmStepsPlay");
        QTRY_VERIFY(window.text("algorithmStepsStory").startsWith("Done"));
        QCOMPARE(window.find<QPushButton>("algorithmStepsPlay")->text(), "Play");
        QVERIFY(window.text("stepSavings").contains("128 of its 128"));
        QVERIFY(!window.find("algorithmStepsJump")->isEnabled());
    }

    void aWideOrderIsAskedAboutAndItsRunIsCutShort() {
        Lecture window(projectOf(naiveFamily(60)), "algorithmSteps");
        QVERIFY(window.message("algorithmSteps").contains("width 31"));
        window.standAt({.step = 5}); // the page comes to rest although it has only the question to show
        child<QPushButton>(*window.find("algorithmSteps"), "emptyAction")->click();
        settle();
        window.press("algorithmStepsSlider", Qt::Key_End);
        QVERIFY(window.text("algorithmStepsStory").startsWith("The run goes on"));
    }

    void slowWorkCanBeCancelledAndAskedForAgain() {
        Lecture window(projectOf(naiveFamily(56)), "interval");
        auto* button =
            child<QPushButton>(*window.find("interval")->findChild<EmptyState*>()->currentWidget(), "emptyAction");
        for (int round = 0; round < 2; ++round) {
            button->click();
            QTRY_COMPARE(window.message("interval"), "Working…");
            button->click();
            settle();
            QCOMPARE(window.message("interval"), "Cancelled.");
        }
    }

    void stepsThroughTheSearchForBlocks() {
        Lecture window(exampleProject("ladder"), "algorithmOrder");
        window.click("algorithmOrderJump");
        QCOMPARE(window.text("algorithmOrderStory"), "Block 1 is X₀. The next subclassifier has H = H₀.");
        window.click("algorithmOrderJump");
        window.click("algorithmOrderForward");
        QVERIFY(window.scene("orderNetwork").nodes[window.variable("X1")].removed);
        QVERIFY(!window.scene("orderNetwork").nodes[window.variable("X2")].removed);
        window.press("algorithmOrderSlider", Qt::Key_End);
        QCOMPARE(window.find<LinkTable>("orderTable")->rowCount(), 7);
        window.show("algorithmSteps");
        QCOMPARE(window.find<QSlider>("algorithmStepsSlider")->value(), 1);
    }

    void compilingByBlocksKeepsTheirOrder() {
        Project project = exampleProject("river-spill");
        project.featureOrder = {project.classifier.features.rbegin(), project.classifier.features.rend()};
        Lecture window(project, "blocks");
        Document& document = window.document();
        QCOMPARE(window.find<LinkTable>("blockTable")->rowCount(), 9);
        QCOMPARE(window.cell("blockTable", 1, 1), "Water at the weir");
        const std::vector<VariableMark> marks = document.pointing().overlay(OverlayKind::Blocks).marks;
        QVERIFY(marks[window.variable("Mill")].emphasised);
        QCOMPARE(marks[window.variable("Alarm")].group, 0);

        window.click("compileByBlocks");
        QCOMPARE(window.find<Banner>("blockOrderNotice")->text(), "");
        const CompilationPtr compilation = document.compilation();
        QCOMPARE(compilation->diagram->order(), featureOrder(findBlockOrder(project.network, project.classifier)));
        QCOMPARE(document.compiler().method(), Method::Auto);

        document.subject().setInstance({0, 1, 0, 1, 0, 0, 0, 0, 0});
        clickCell(*window.find<LinkTable>("blockTable"), 3, 2);
        QCOMPARE(compilation->diagram->level(document.pointing().selection().node.value()), 3);
        window.show("interval");
        QCOMPARE(window.part<IntervalView>("intervalView").line().dots.size(), 64U);
        window.show("blocks");
        document.pointing().selectNode(compilation->diagram->child(compilation->diagram->root(), 0));
        settle();
        window.show("interval");
        QCOMPARE(window.part<IntervalView>("intervalView").line().dots.size(), 256U);
    }

    void theDiagramMarksItsBlocksWhileItKeepsTheirOrder() {
        Lecture window(exampleProject("cluster"), "blocks");
        const auto marked = [&] {
            QString blocks;
            for (const SceneRow& row : window.find("blocks")->findChild<DiagramView*>()->stage().scene->rows) {
                blocks += row.block ? QString::number(*row.block + 1) : "-";
            }
            return blocks;
        };
        const auto reorder = [&](int first, int second) {
            std::vector<int> order = window.document().compilation()->variableOrder();
            std::swap(order[first], order[second]);
            window.document().edit("Reorder", [&](Project& project) { project.featureOrder = order; });
            settle();
        };
        window.compile();
        QCOMPARE(marked(), "---------");
        window.click("compileByBlocks");
        saveScreenshot(window.window(), "cluster-blocks");
        QCOMPARE(marked(), "111222333");
        reorder(0, 2);
        QCOMPARE(marked(), "111222333");
        reorder(0, 3);
        QCOMPARE(marked(), "---------");
    }

    void theNetworkTurnsIntoTheSubclassifier() {
        Lecture window(exampleProject("ladder"), "subclassifier");
        window.standAt({.block = 3});
        const NetworkScene& scene = window.scene("subclassifierNetwork");
        QStringList removed;
        for (const NetworkNode& node : scene.nodes) {
            removed << (node.removed ? node.title : QString());
        }
        QCOMPARE(removed.join(""), "H₀X₀H₁X₁");
        const Arc joined{window.variable("C"), window.variable("H2")};
        QCOMPARE(std::ranges::count(scene.arcs(), joined), 1);
        QVERIFY(window.document().subject().instance() == Instance(7, unobserved));

        const QString prior = window.cell("subclassifierTables", 1, 1);
        clickCell(*window.find<LinkTable>("subclassifierKnown"), 0, 1);
        QCOMPARE(window.document().subject().instance().front(), 1);
        QVERIFY(window.cell("subclassifierTables", 1, 1) > prior);
    }

    void draggingTheCoefficientShowsWhatChanges() {
        Lecture window(exampleProject("river-spill"), "interval");
        auto& view = window.part<IntervalView>("intervalView");
        const RatioLine line = view.line();
        QVERIFY(window.cell("intervalDots", 0, 0).startsWith("α = ") &&
                window.cell("intervalDots", 1, 0).startsWith("β = "));
        const auto dragTo = [&](double ratio) {
            QTest::mousePress(&view, Qt::LeftButton, {}, view.placeOf(line.coefficient).toPoint());
            QTest::mouseMove(&view, view.placeOf(ratio).toPoint());
            QTest::mouseRelease(&view, Qt::LeftButton, {}, view.placeOf(ratio).toPoint());
            settle();
        };
        dragTo(std::sqrt(line.alpha * line.beta));
        QCOMPARE(window.text("intervalVerdict"), "Inside the interval, no instance changes.");
        dragTo(line.beta * line.beta / line.alpha);
        QCOMPARE(window.cell("intervalDots", 0, 1), "no spill → spill");
        window.click("resetCoefficient");
        window.press("intervalView", Qt::Key_Left);
        QVERIFY(window.cell("intervalDots", 0, 0).startsWith("α = "));
        QCOMPARE(window.cell("intervalDots", 0, 1), "spill → no spill");
        window.press("intervalView", Qt::Key_Home);
        QVERIFY(!window.find("resetCoefficient")->isEnabled());
    }

    void followsTheClassifier() {
        Lecture window(exampleProject("garden-birds"), "interval");
        QVERIFY(window.find<EmptyState>("intervalFigure")->message().contains("need two decisions"));
        window.standAt({.step = 999, .block = 99});
        window.document().edit("Drop", [](Project& project) { project.classifier.features.resize(1); });
        for (const char* page : {"algorithmSteps", "algorithmOrder", "subclassifier", "interval", "blockList"}) {
            window.show(page);
            QCOMPARE(window.message(page), "");
        }
        QCOMPARE(window.find<LinkTable>("blockTable")->rowCount(), 1);
        QCOMPARE(window.find<QComboBox>("intervalEdge")->count(), 1);
    }

    void aFamilyOpensInTheStepper() {
        Lecture window(exampleProject("loan"), "families");
        QCOMPARE(window.scene("ladderPicture").size(), 15);
        window.click("clusterOpen");
        QCOMPARE(window.document().network().name, "Cluster");
        QVERIFY(window.find("growingDiagram")->isVisible());
    }

    void everyPageFitsAProjector() {
        for (const bool presented : {false, true}) {
            applyTheme(false, presented);
            Lecture window(exampleProject("ladder"), "algorithmSteps");
            for (const char* page :
                 {"algorithmSteps", "algorithmOrder", "blocks", "subclassifier", "interval", "families"}) {
                window.show(page);
                window.standAt({.step = 120, .block = 4});
                saveScreenshot(window.window(), QString(presented ? "presented-%1" : "%1").arg(page));
                const QSize least = window.find(page)->minimumSizeHint();
                QVERIFY2(least.boundedTo(window.find(page)->size()) == least, page);
                for (const QScrollArea* area : window.find(page)->findChildren<QScrollArea*>()) {
                    QVERIFY2(area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() == 0, page);
                }
            }
        }
    }
};

QTEST_MAIN(AlgorithmTest)
#include "algorithm_test.moc"
