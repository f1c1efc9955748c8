#include "tests/support/networks.h"
#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/document/compiler.h"

#include <QAbstractButton>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::testing::diagram;

namespace {

Project largeProject() {
    auto [network, classifier] = naiveFamily(18);
    return makeProject(network, classifier);
}

bool pathIsInView(const Bench& bench) {
    return std::ranges::all_of(pathOf(bench.diagram(), bench.document.subject().instance()), [&](Node node) {
        return QRectF(bench.view.rect()).contains(bench.pointOf(bench.scene().itemOf(node)));
    });
}

Instance randomInstance(const Diagram& diagram, Random& random) {
    Instance instance;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        instance.push_back(random.below(diagram.stateCount(feature)));
    }
    return instance;
}

} // namespace

class DiagramPanelTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatToDoWithoutADiagram() {
        Document document;
        document.replace(exampleProject("loan"));
        DiagramPanel panel(document);
        showAndSettle(panel);
        QVERIFY(panel.findChild<EmptyState*>()->message().contains("ompile"));
    }

    void aLargeDiagramFoldsAroundThePath() {
        Bench bench(largeProject());
        QVERIFY(bench.scene().folded());
        const std::vector<Node> before = bench.scene().open;
        const Instance instance = bench.document.subject().instance();
        const auto fold = std::ranges::find(bench.scene().items, Kind::Fold, &SceneItem::kind);
        const Node node = fold->node;
        bench.view.centreOn(fold->centre);
        click(bench.view, bench.view.camera().map(fold->centre));
        QCOMPARE(bench.scene().items[bench.scene().itemOf(node)].kind, Kind::Test);
        QVERIFY(std::ranges::includes(bench.scene().open, before, std::greater()));
        QCOMPARE(bench.document.subject().instance(), instance);
        bench.press(Qt::Key_F);
        QCOMPARE(bench.scene().open, before);
        bench.press(Qt::Key_U);
        QVERIFY(bench.scene().open.size() > before.size());

        Random random(1);
        for (int round = 0; round < 5; ++round) {
            Instance other(instance.size());
            std::ranges::generate(other, [&] { return random.below(2); });
            bench.document.subject().setInstance(other);
            settle();
            QCOMPARE(bench.lit(&Light::present), bench.edgesOf({other}));
        }
    }

    void thePathStaysInView() {
        for (const bool moved : {false, true}) {
            Bench bench(largeProject(), Instance(18));
            if (moved) { // by the user, which ends the framing
                bench.press(Qt::Key_Minus);
            }
            Random random(1);
            for (int unfolding = 0; unfolding < 3; ++unfolding) {
                bench.press(Qt::Key_U);
                QVERIFY(pathIsInView(bench));
                for (int round = 0; round < 2; ++round) {
                    bench.document.subject().setInstance(randomInstance(bench.diagram(), random));
                    settle();
                    QVERIFY(pathIsInView(bench));
                }
            }
        }
    }

    void thePathOfATallDiagramIsInView() {
        const Bench bench(tallProject(), Instance(tallFeatures, 1));
        QVERIFY(pathIsInView(bench));
    }

    void aTallExcerptOpensWithLabelsThatCanBeRead() {
        Project project = tallProject();
        project.classifier.features.resize(14);
        Bench bench(project, Instance(14, 1));
        QVERIFY(bench.scene().folded() && pathIsInView(bench));
        QVERIFY2(bench.view.zoom() >= 0.68, qPrintable(QString::number(bench.view.zoom())));
        const std::size_t opened = bench.scene().open.size();
        bench.press(Qt::Key_U);
        QVERIFY(bench.scene().open.size() > opened);
    }

    void aNewPathKeepsTheZoomOfSomeoneWhoZoomedIn() {
        Bench bench(largeProject(), Instance(18));
        for (int step = 0; step < 5; ++step) {
            bench.press(Qt::Key_Plus);
        }
        const double zoom = bench.view.zoom();
        bench.document.subject().setInstance(Instance(18, 1));
        settle();
        QCOMPARE(bench.view.zoom(), zoom);
        QVERIFY(std::ranges::any_of(pathOf(bench.diagram(), Instance(18, 1)), [&](Node node) {
            return QRectF(bench.view.rect()).contains(bench.pointOf(bench.scene().itemOf(node)));
        }));
    }

    void yesIsTheSolidEdge() {
        Project project = exampleProject("box-office");
        project.network[project.classifier.features[Adapted]].states = {"TRUE", "FALSE"};
        project.network[project.classifier.features[Famous]].states = {"many", "few"};
        const Bench bench(project);
        const auto dashed = [&](int feature, int state) {
            return bench.scene().edges.at(edgeOf(bench.scene(), feature, state)).dashed;
        };
        QVERIFY(!dashed(Adapted, 0) && dashed(Adapted, 1));
        QVERIFY(dashed(Famous, 0) && !dashed(Famous, 1));
    }

    void aFeatureWithThousandsOfStatesIsDrawnWithoutGraphviz() {
        const Network network = sketchNetwork("Y->A[2000]; Y->B[2000]");
        Document document;
        document.replace(makeProject(network, makeClassifier(network, {0}, {1, 2})));
        compileAndWait(document);
        qputenv("ODDSCOPE_LAYOUT", "no-such-layout-program");
        DiagramPanel panel(document);
        panel.show();
        const auto* view = child<DiagramView>(panel, "diagramView");
        QCOMPARE(view->placeholder(), "Laying out the diagram…");
        settle();
        qunsetenv("ODDSCOPE_LAYOUT");
        QVERIFY(view->stage().scene->edges.size() > 500);
        QCOMPARE(view->stage().scene->layout.problem, "");
    }

    void manyValuedFeaturesShowMoreThanThePathAndHaveShortLabels() {
        Project project{.network = sketchNetwork(
                            "Y->A[4]; Y->B[4]; Y->C[4]; Y->D[4]; Y->E[4]; Y->F[4]; Y->G[4]; Y->H[4]; Y->I[4]")};
        project.classifier = {.classes = {0}, .features = {1, 2, 3, 4, 5, 6, 7, 8, 9}};
        for (const int feature : project.classifier.features) {
            project.network[feature].states = {"none", "mild", "strong", "severe"};
            project.network[feature].table = {0.4, 0.3, 0.2, 0.1, 0.1, 0.2, 0.3, 0.4};
        }
        project.network[0].table = {0.5, 0.5};
        const Bench bench(makeProject(project.network, project.classifier), {1, 2, 1, 2, 1, 2, 1, 2, 1});
        QVERIFY(bench.scene().folded());
        QVERIFY(bench.scene().open.size() >= 2 * bench.scene().rows.size());
        std::set<QString> denials;
        for (const SceneEdge& edge : bench.scene().edges) {
            if (edge.states.size() == 3) {
                QCOMPARE(edge.label, edge.states.front() == 0 ? "≠ severe" : "≠ none");
                denials.insert(edge.label);
            }
        }
        QVERIFY(!denials.empty());
    }

    void copiesOfSinksGetLongNamesOnlyWhereShapesWouldRepeat() {
        for (const int classes : {2, 12}) {
            Project project{.network = sketchNetwork("Y[12]->A[12]; Y->B")};
            project.classifier = makeClassifier(project.network, {0}, {1, 2});
            // A names the class, of which only so many are possible. B tells the first two apart where A cannot.
            Network& network = project.network;
            network[1].table.assign(144, 0);
            for (int state = 0; state < 12; ++state) {
                network[0].states[state] = "a disease with a very long name " + std::to_string(state);
                network[0].table[state] = state < classes ? 1.0 / classes : 0;
                network[1].table[13 * state] = 0.5;
                network[1].table[12 * state] += 0.5;
            }
            std::ranges::copy(std::array{0.99, 0.01, 0.01, 0.99}, network[2].table.begin());
            project.featureOrder = {1, 2};
            const Bench bench(project);
            const auto copy = std::ranges::find(bench.scene().items, Kind::SinkCopy, &SceneItem::kind);
            QVERIFY(copy != bench.scene().items.end());
            QCOMPARE(copy->text.isEmpty(), classes == 2);
        }
    }

    void fortyNodesWithLabelsAreNotFolded() {
        Project project = tallProject();
        project.classifier.features.resize(8);
        const Bench bench(project);
        QVERIFY(bench.diagram().decisionNodeCount() >= 36 && bench.scene().labelled);
        QVERIFY(!bench.scene().folded());
    }

    void aSmallDiagramKeepsItsSinksInViewInLargeType() {
        Bench bench(exampleProject("loan"), Instance(5, unobserved));
        QFont large = bench.panel.font();
        large.setPixelSize(20);
        bench.panel.setFont(large);
        bench.panel.resize(480, 300);
        settle();
        for (int item = 0; item < std::ssize(bench.scene().items); ++item) {
            QVERIFY(QRectF(bench.view.rect()).contains(bench.pointOf(item)));
        }
    }

    void aTextbookHasNamedNodesOneSinkPerClassAndNoOnTheLeft() {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            auto [network, classifier] = seed % 2 == 0 ? naiveFamily(6, seed) : clusterFamily(2, 3, seed);
            for (const int feature : classifier.features) {
                network[feature].states = {feature % 2 == 0 ? "yes" : "no", feature % 2 == 0 ? "no" : "yes"};
            }
            Bench bench(makeProject(network, classifier));
            auto* style = bench.document.findChild<QAction*>("textbookStyle");
            style->setChecked(true);
            settle();
            const ScenePtr scene = bench.view.stage().scene;
            style->setChecked(false);
            QCOMPARE(scene->layout.problem, "");
            QCOMPARE(std::ranges::count(scene->items, Kind::SinkCopy, &SceneItem::kind), 0);
            for (int item = 0; item < std::ssize(scene->items); ++item) {
                if (scene->items[item].kind == Kind::Test) {
                    QCOMPARE(scene->items[item].text, scene->rows[scene->items[item].row].name);
                    const std::vector<int> edges = edgesFrom(*scene, item);
                    QCOMPARE(scene->edges[edges[0]].label + ' ' + scene->edges[edges[1]].label, "no yes");
                }
            }
            QCOMPARE(bench.lit(&Light::present), bench.edgesOf({bench.document.subject().instance()}));
            settle();
            QVERIFY(!bench.scene().textbook());
        }
    }

    void theCountOfThePaperIsAHoverAway() {
        Bench bench(exampleProject("box-office"));
        QVERIFY(child<QLabel>(bench.panel, "diagramSize")->toolTip().contains(": 10."));
    }

    void zoomPanAndFit() {
        Bench bench(exampleProject("river-spill"));
        QWidget* map = child(bench.panel, "diagramOverview");
        QVERIFY(!map->isVisible());
        for (int step = 0; step < 4; ++step) {
            bench.press(Qt::Key_Plus);
        }
        QVERIFY(map->isVisible());
        const Instance instance = bench.document.subject().instance();
        const QPointF root = bench.pointOf(0);
        QTest::mousePress(&bench.view, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&bench.view, {100, 160});
        QTest::mouseRelease(&bench.view, Qt::LeftButton, {}, {100, 160});
        settle();
        QCOMPARE(bench.pointOf(0), root + QPointF(0, 60));
        QCOMPARE(bench.document.subject().instance(), instance);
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
        QVERIFY(rows->accessibleDescription().startsWith("Great cinematography, Famous cast, "));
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
        QCOMPARE(bench.document.subject().instance(), (Instance{1, 1, 1}));
        QVERIFY(bench.lit(&Light::present).empty());
    }

    void aMissingHelperIsExplainedAndCanBeTriedAgain() {
        qputenv("ODDSCOPE_LAYOUT", "no-such-layout-program");
        Bench bench(exampleProject("box-office"), {1, 1, 1, 1});
        qunsetenv("ODDSCOPE_LAYOUT");
        auto* notice = child<Banner>(bench.panel, "diagramNotice");
        QVERIFY(notice->text().contains("oddscope-layout is missing"));
        clickEdge(bench.view, edgeOf(bench.scene(), Adapted, 0));
        QCOMPARE(bench.document.subject().instance(), (Instance{0, 1, 1, 1}));
        QTest::mouseClick(child<QAbstractButton>(*notice, "retryLayout"), Qt::LeftButton);
        settle();
        QCOMPARE(bench.scene().layout.problem, "");
        QCOMPARE(notice->text(), "");
    }
};

QTEST_MAIN(DiagramPanelTest)
#include "diagram_panel_test.moc"
