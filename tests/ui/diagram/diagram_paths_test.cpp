#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QHelpEvent>
#include <QToolTip>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::testing::diagram;

class DiagramPathsTest : public QObject {
    Q_OBJECT

private slots:
    void openCompileAndClickAnEdge() {
        TestWindow window;
        window.open(toQt(sourcePath("resources/examples/box-office.oddscope")));
        QTest::mouseClick(window.find<QAbstractButton>("compileButton"), Qt::LeftButton);
        settle();
        DiagramView& view = *child<DiagramView>(*window.find("explain"), "diagramView");
        QVERIFY(view.isVisible());
        window.document().subject().setInstance({1, 0, 1, 0});
        settle();
        QCOMPARE(window.document().subject().classification()->decision, hit);

        clickEdge(view, edgeOf(*view.stage().scene, Adapted, 0));
        QCOMPARE(window.document().subject().instance(), (Instance{0, 0, 1, 0}));
        QCOMPARE(window.document().subject().classification()->decision, flop);
        QCOMPARE(view.stage().lighting.legend.at(0).text, "This instance: flop");
    }

    void everyExampleIsDrawnInRowsAndCanBeClickedThrough_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"box-office", "garden-birds", "car-trouble", "cold-or-allergy"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyExampleIsDrawnInRowsAndCanBeClickedThrough() {
        QFETCH(QString, name);
        Bench bench(exampleProject(name));
        const DiagramScene& scene = bench.scene();
        QCOMPARE(scene.layout.problem, "");
        QVERIFY(!scene.folded());
        for (int index = 0; index < std::ssize(scene.items); ++index) {
            const SceneItem& item = scene.items[index];
            QCOMPARE(spotAt(scene, bench.view.camera(), bench.pointOf(index)).item, index);
            if (item.kind == Kind::Test) {
                QCOMPARE(scene.rows[item.row].feature, bench.diagram().feature(item.node));
                QCOMPARE(item.centre.y(), scene.rows[item.row].y);
            }
            emit bench.view.clicked({.item = index});
            settle();
            QCOMPARE(bench.document.pointing().selection().node, item.node);
            QVERIFY(bench.lighting().items[index].present);
            QCOMPARE(bench.lit(&Light::present), bench.edgesOf({bench.document.subject().instance()}));
            const bool wanted = item.node == bench.diagram().sink(impossible);
            QCOMPARE(bench.document.subject().classification()->decision == impossible, wanted);
        }
    }

    void aSinkPicksTheNearestPathAndStepsThroughTheRest() {
        Bench bench(exampleProject("box-office"), {1, 0, 0, 0});
        click(bench.view, bench.pointOf(bench.scene().itemOf(hit)));
        QCOMPARE(bench.document.subject().instance(), (Instance{1, 0, 1, 0}));
        std::set<Instance> seen;
        for (int step = 0; step < 4; ++step) {
            bench.press(Qt::Key_PageDown);
            QCOMPARE(bench.document.subject().classification()->decision, hit);
            seen.insert(bench.document.subject().instance());
        }
        QCOMPARE(seen.size(), 4U);
        QCOMPARE(bench.status(), "Path 2 of 4");
        bench.press(Qt::Key_PageUp);
        QCOMPARE(bench.status(), "Path 1 of 4");
    }

    void arrowKeysWalk() {
        Bench bench(exampleProject("box-office"), {0, 1, 1, 1});
        bench.press(Qt::Key_Down);
        QCOMPARE(bench.document.pointing().selection().node, bench.diagram().root());
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.document.subject().instance(), (Instance{1, 1, 1, 1}));
        bench.press(Qt::Key_Down);
        QCOMPARE(bench.document.pointing().selection().node, bench.diagram().child(bench.diagram().root(), 1));
        bench.press(Qt::Key_Up);
        bench.press(Qt::Key_Left);
        QCOMPARE(bench.document.subject().instance(), (Instance{0, 1, 1, 1}));
        bench.press(Qt::Key_End);
        QCOMPARE(bench.document.pointing().selection().node, bench.diagram().sink(hit));
    }

    void hoveringCounts() {
        const Bench bench(exampleProject("box-office"));
        const SceneEdge& edge = bench.scene().edges[edgeOf(bench.scene(), Adapted, 1)];
        const QPoint point = edgePath(edge, bench.view.camera()).pointAtPercent(0.5).toPoint();
        QHelpEvent hover(QEvent::ToolTip, point, bench.view.mapToGlobal(point));
        QApplication::sendEvent(&bench.view, &hover);
        const QString text = QToolTip::text();
        for (const char* part : {"Adapted screenplay = yes", "8 of 16", "hit: 5", "flop: 3"}) {
            QVERIFY2(text.contains(part), qPrintable(text));
        }
    }

    void highlightsLightTheirPaths() {
        Bench bench(exampleProject("box-office"), {1, 1, 1, 1});
        bench.highlight({Highlight::Kind::Sufficient, {Adapted, Famous}, {1, unobserved, 1, unobserved}});
        QCOMPARE(bench.lit(&Light::covered), bench.edgesOf({{1, 0, 1, 0}, {1, 1, 1, 0}}));
        QCOMPARE(bench.lighting().legend.back().text, "All paths of the reason: hit");
        QVERIFY(!bench.lighting().items[bench.scene().itemOf(flop)].any());

        bench.highlight({Highlight::Kind::Contrastive, {Famous, Marketing}, {}, {1, 1, 0, 0}});
        QCOMPARE(bench.lit(&Light::second), bench.edgesOf({{1, 1, 0, 0}}));
        QCOMPARE(bench.lit(&Light::present), bench.edgesOf({{1, 1, 1, 1}}));
        QVERIFY(bench.lit(&Light::covered).empty());

        bench.document.subject().setInstance({0, unobserved, 0, 0});
        settle();
        QCOMPARE(bench.lit(&Light::covered), bench.edgesOf({{0, 0, 0, 0}, {0, 1, 0, 0}}));
        QVERIFY(bench.lit(&Light::second).empty());
    }

    void aConstantClassifierIsOneSink() {
        Project project = exampleProject("box-office");
        project.classifier.threshold = 0.999;
        Bench bench(project);
        QCOMPARE(bench.scene().items.size(), 1U);
        QCOMPARE(bench.scene().untested.size(), 4);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Return, Qt::Key_PageDown}) {
            bench.press(key);
        }
        QCOMPARE(bench.status(), "Path 1 of 1");
    }
};

QTEST_MAIN(DiagramPathsTest)
#include "diagram_paths_test.moc"
