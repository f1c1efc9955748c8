#include "core/diagram/paths.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/diagram/diagram_view.h"
#include "ui/diagram/scene/scene_painter.h"
#include "ui/document/compiler.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QMessageBox>
#include <QSvgRenderer>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

#include <algorithm>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

using Kind = SceneItem::Kind;
enum { Adapted, Cinematography, Famous, Marketing };
constexpr int flop = 0;
constexpr int hit = 1;

void click(DiagramView& view, QPointF point) {
    QTest::mouseClick(&view, Qt::LeftButton, {}, point.toPoint());
    settle();
}

/// The first edge for this state in a feature's row.
int edgeOf(const DiagramScene& scene, int feature, int state) {
    const auto edge = std::ranges::find_if(scene.edges, [&](const SceneEdge& each) {
        return scene.rows[scene.items[each.from].row].feature == feature && std::ranges::count(each.states, state) > 0;
    });
    return static_cast<int>(edge - scene.edges.begin());
}

void clickEdge(DiagramView& view, int edge) {
    click(view, edgePath(view.stage().scene->edges.at(edge), view.camera()).pointAtPercent(0.45));
}

Project largeProject() {
    auto [network, classifier] = naiveFamily(18);
    return makeProject(network, classifier);
}

/// A diagram panel by itself, on a compiled project.
struct Bench {
    explicit Bench(Project project, const Instance& instance = {}) {
        document.replace(std::move(project));
        compileAndWait(document);
        if (!instance.empty()) {
            document.setInstance(instance);
        }
        showAndSettle(panel, {800, 600});
    }

    const DiagramScene& scene() const { return *view.stage().scene; }
    const Lighting& lighting() const { return view.stage().lighting; }
    const Diagram& diagram() const { return *document.compilation()->diagram; }
    QString status() const { return child<QLabel>(panel, "diagramSize")->text(); }
    QPointF pointOf(int item) const { return view.camera().map(scene().items.at(item).centre); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        view.setFocus();
        QTest::keyClick(&view, key, modifiers);
        settle();
    }
    void trigger(const char* action) {
        child<QAction>(panel, action)->trigger();
        settle();
    }
    void highlight(const Highlight& highlight) {
        document.setHighlight(highlight);
        settle();
    }

    using Edges = std::set<std::pair<Node, Node>>;
    Edges lit(bool Light::* flag) const {
        Edges edges;
        for (std::size_t index = 0; index < scene().edges.size(); ++index) {
            if (lighting().edges[index].*flag) {
                const Passage passage = scene().passageOf(scene().edges[index]);
                edges.emplace(passage.node, *passage.child);
            }
        }
        return edges;
    }
    Edges edgesOf(const std::vector<Instance>& instances) const {
        Edges edges;
        for (const Instance& instance : instances) {
            const std::vector<Node> path = pathOf(diagram(), instance);
            for (std::size_t step = 1; step < path.size(); ++step) {
                edges.emplace(path[step - 1], path[step]);
            }
        }
        return edges;
    }

    Document document;
    DiagramPanel panel{document};
    DiagramView& view = *child<DiagramView>(panel, "diagramView");
};

Project markupProject() {
    Project project = exampleProject("loan");
    project.network.description = "<script>story</script>";
    project.network[0].label = "<b>Age</b> & %1";
    project.network[1].states[1] = "<i>\"repays\"";
    return project;
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void openCompileAndClickAnEdge() {
        TestWindow window;
        window.open(toQt(sourcePath("resources/examples/box-office.oddscope")));
        QTest::mouseClick(window.find<QAbstractButton>("compileButton"), Qt::LeftButton);
        settle();
        DiagramView& view = *child<DiagramView>(*window.find("explain"), "diagramView");
        QVERIFY(view.isVisible());
        window.document().setInstance({1, 0, 1, 0});
        settle();
        QCOMPARE(window.document().classification()->decision, hit);

        clickEdge(view, edgeOf(*view.stage().scene, Adapted, 0));
        QCOMPARE(window.document().instance(), (Instance{0, 0, 1, 0}));
        QCOMPARE(window.document().classification()->decision, flop);
        QCOMPARE(view.stage().lighting.legend.at(0).text, "This instance: flop");
    }

    void saysWhatToDoWithoutADiagram() {
        Document document;
        document.replace(exampleProject("loan"));
        DiagramPanel panel(document);
        showAndSettle(panel);
        QVERIFY(panel.findChild<EmptyState*>()->message().contains("ompile"));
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
            QCOMPARE(bench.document.selection().node, item.node);
            QVERIFY(bench.lighting().items[index].present);
            QCOMPARE(bench.lit(&Light::present), bench.edgesOf({bench.document.instance()}));
            const bool wanted = item.node == bench.diagram().sink(impossible);
            QCOMPARE(bench.document.classification()->decision == impossible, wanted);
        }
    }

    void aSinkPicksTheNearestPathAndStepsThroughTheRest() {
        Bench bench(exampleProject("box-office"), {1, 0, 0, 0});
        click(bench.view, bench.pointOf(bench.scene().itemOf(hit)));
        QCOMPARE(bench.document.instance(), (Instance{1, 0, 1, 0}));
        std::set<Instance> seen;
        for (int step = 0; step < 4; ++step) {
            bench.press(Qt::Key_PageDown);
            QCOMPARE(bench.document.classification()->decision, hit);
            seen.insert(bench.document.instance());
        }
        QCOMPARE(seen.size(), 4U);
        QCOMPARE(bench.status(), "Path 2 of 4");
        bench.press(Qt::Key_PageUp);
        QCOMPARE(bench.status(), "Path 1 of 4");
    }

    void arrowKeysWalk() {
        Bench bench(exampleProject("box-office"), {0, 1, 1, 1});
        bench.press(Qt::Key_Down);
        QCOMPARE(bench.document.selection().node, bench.diagram().root());
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.document.instance(), (Instance{1, 1, 1, 1}));
        bench.press(Qt::Key_Down);
        QCOMPARE(bench.document.selection().node, bench.diagram().child(bench.diagram().root(), 1));
        bench.press(Qt::Key_Up);
        bench.press(Qt::Key_Left);
        QCOMPARE(bench.document.instance(), (Instance{0, 1, 1, 1}));
        bench.press(Qt::Key_End);
        QCOMPARE(bench.document.selection().node, bench.diagram().sink(hit));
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

        bench.document.setInstance({0, unobserved, 0, 0});
        settle();
        QCOMPARE(bench.lit(&Light::covered), bench.edgesOf({{0, 0, 0, 0}, {0, 1, 0, 0}}));
        QVERIFY(bench.lit(&Light::second).empty());
    }

    void aLargeDiagramFoldsAroundThePath() {
        Bench bench(largeProject());
        QVERIFY(bench.scene().folded());
        const std::vector<Node> before = bench.scene().open;
        const Instance instance = bench.document.instance();
        const auto fold = std::ranges::find(bench.scene().items, Kind::Fold, &SceneItem::kind);
        const Node node = fold->node;
        bench.view.centreOn(fold->centre);
        click(bench.view, bench.view.camera().map(fold->centre));
        QCOMPARE(bench.scene().items[bench.scene().itemOf(node)].kind, Kind::Test);
        QVERIFY(std::ranges::includes(bench.scene().open, before, std::greater()));
        QCOMPARE(bench.document.instance(), instance);
        bench.press(Qt::Key_F);
        QCOMPARE(bench.scene().open, before);
        bench.press(Qt::Key_U);
        QVERIFY(bench.scene().open.size() > before.size());

        Random random(1);
        for (int round = 0; round < 5; ++round) {
            Instance other(instance.size());
            std::ranges::generate(other, [&] { return random.below(2); });
            bench.document.setInstance(other);
            settle();
            QCOMPARE(bench.lit(&Light::present), bench.edgesOf({other}));
        }
    }

    void zoomPanAndFit() {
        Bench bench(exampleProject("river-spill"));
        QWidget* map = child(bench.panel, "diagramOverview");
        QVERIFY(!map->isVisible());
        for (int step = 0; step < 4; ++step) {
            bench.press(Qt::Key_Plus);
        }
        QVERIFY(map->isVisible());
        const Instance instance = bench.document.instance();
        const QPointF root = bench.pointOf(0);
        QTest::mousePress(&bench.view, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&bench.view, {100, 160});
        QTest::mouseRelease(&bench.view, Qt::LeftButton, {}, {100, 160});
        settle();
        QCOMPARE(bench.pointOf(0), root + QPointF(0, 60));
        QCOMPARE(bench.document.instance(), instance);
        QTest::mouseClick(map, Qt::LeftButton, {}, {map->width() / 2, 1});
        QVERIFY(bench.pointOf(0).y() > 0);
        bench.press(Qt::Key_0);
        QVERIFY(!map->isVisible());
    }

    void featuresMoveByDragAndByKey() {
        Bench bench(exampleProject("box-office"));
        QCOMPARE(bench.scene().open.size(), 7U);
        QWidget* rows = child(bench.panel, "diagramRows");
        const auto label = [&](int row) {
            return QPoint(30, qRound(bench.view.camera().map({0, bench.scene().rows[row].y}).y()));
        };
        QTest::mousePress(rows, Qt::LeftButton, {}, label(0));
        QTest::mouseRelease(rows, Qt::LeftButton, {}, label(2));
        settle();
        QCOMPARE(bench.scene().diagram().order(), (std::vector<int>{Cinematography, Famous, Adapted, Marketing}));
        bench.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(bench.scene().diagram().order(), (std::vector<int>{Cinematography, Adapted, Famous, Marketing}));
        bench.press(Qt::Key_Up, Qt::AltModifier);
        bench.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(bench.scene().rows.front().feature, Adapted);
        bench.trigger("minimiseDiagram");
        QVERIFY(bench.scene().open.size() < 7);
        QVERIFY(bench.status().startsWith(QString::number(bench.scene().open.size())));
    }

    void aLiveRecompileHoldsStill() {
        Bench bench(exampleProject("box-office"));
        bench.document.compiler().setLiveLimit(1000);
        const ScenePtr before = bench.view.stage().scene;
        const QPointF root = bench.pointOf(0);
        bench.document.edit("Threshold", [](Project& project) { project.classifier.threshold = 0.501; });
        settle();
        QVERIFY(bench.scene().compilation != before->compilation);
        QCOMPARE(bench.pointOf(0), root);
        QCOMPARE(bench.scene().layout.centres, before->layout.centres);
    }

    void aDiagramThatNoLongerFitsIgnoresClicks() {
        Bench bench(exampleProject("box-office"), {1, 1, 1, 1});
        bench.document.compiler().setLiveLimit(0);
        bench.document.edit("Drop", [](Project& project) {
            project.classifier.features.pop_back();
            project.featureOrder.clear();
        });
        settle();
        clickEdge(bench.view, edgeOf(bench.scene(), Adapted, 0));
        QCOMPARE(bench.document.instance(), (Instance{1, 1, 1}));
        QVERIFY(bench.lit(&Light::present).empty());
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

    void aMissingHelperIsExplainedAndCanBeTriedAgain() {
        qputenv("ODDSCOPE_LAYOUT", "no-such-layout-program");
        Bench bench(exampleProject("box-office"), {1, 1, 1, 1});
        qunsetenv("ODDSCOPE_LAYOUT");
        auto* notice = child<Banner>(bench.panel, "diagramNotice");
        QVERIFY(notice->text().contains("oddscope-layout is missing"));
        clickEdge(bench.view, edgeOf(bench.scene(), Adapted, 0));
        QCOMPARE(bench.document.instance(), (Instance{0, 1, 1, 1}));
        QTest::mouseClick(child<QAbstractButton>(*notice, "retryLayout"), Qt::LeftButton);
        settle();
        QCOMPARE(bench.scene().layout.problem, "");
        QCOMPARE(notice->text(), "");
    }

    void exportsKeepNamesAsText() {
        Bench bench(markupProject());
        const ScratchFolder folder;
        const auto exported = [&](const char* action, const std::string& name) {
            answerNextFileDialog(toQt(folder.path(name)));
            bench.trigger(action);
            return QByteArray::fromStdString(folder.read(name));
        };
        const QByteArray svg = exported("exportDiagramPicture", "a.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QStringList texts;
        for (QXmlStreamReader reader(svg); !reader.atEnd(); reader.readNext()) {
            texts << reader.text().toString();
        }
        QVERIFY(texts.contains("<b>Age</b> & %1"));
        QVERIFY(texts.contains("<i>\"repays\""));
        QVERIFY(QImage::fromData(exported("exportDiagramPicture", "a.png")).width() > 600);
        QVERIFY(exported("exportDiagramPicture", "a.pdf").startsWith("%PDF"));
        QVERIFY(exported("exportDiagramData", "a.dot").startsWith("digraph"));
        QVERIFY(exported("exportDiagramData", "a.json").contains("\"root\""));
        QVERIFY(exported("exportDiagramData", "a.c").contains("int a_classify("));
        QVERIFY(exported("exportDiagramData", "a.py").contains("def classify("));

        QVERIFY(!bench.panel.findChild<QMessageBox*>());
        answerNextFileDialog(toQt(folder.path("missing/a.png")));
        bench.trigger("exportDiagramPicture");
        QVERIFY(bench.panel.findChild<QMessageBox*>()->text().contains("a.png"));
    }

    void aHiddenPanelExportsThePresentDiagram() {
        Bench bench(exampleProject("box-office"));
        bench.panel.hide();
        bench.document.replace(exampleProject("loan"));
        QVERIFY(!child<QAction>(bench.panel, "exportDiagramPicture")->isEnabled());
        QVERIFY(!child<QAction>(bench.panel, "exportDiagramData")->isEnabled());
        compileAndWait(bench.document);
        const ScratchFolder folder;
        answerNextFileDialog(toQt(folder.path("a.svg")));
        bench.trigger("exportDiagramPicture");
        QVERIFY(toQt(folder.read("a.svg")).contains("Steady job"));
    }
};

QTEST_MAIN(DiagramTest)
#include "diagram_test.moc"
