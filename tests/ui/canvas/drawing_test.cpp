// How nodes and arcs are drawn.

#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/common/geometry.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/panels/canvas/network_editor.h"
#include "ui/panels/canvas/network_layout.h"
#include "ui/panels/canvas/node_description.h"
#include "ui/panels/canvas/node_text.h"

#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// Looks at points a pixel apart, and so shares nothing with the routing.
bool passesThrough(const QPolygonF& line, const QRectF& box) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF step(line[index - 1], line[index]);
        const int length = static_cast<int>(step.length()) + 1;
        for (int along = 0; along <= length; ++along) {
            if (box.contains(step.pointAt(static_cast<double>(along) / length))) {
                return true;
            }
        }
    }
    return false;
}

void checkArcs(const NetworkScene& scene) {
    for (const Arc arc : scene.arcs()) {
        const QPolygonF line = scene.arcLine(arc);
        QVERIFY(grownBy(scene.nodes[arc.parent].box, 1).contains(line.front()));
        QVERIFY(grownBy(scene.nodes[arc.child].box, 1).contains(line.back()));
        for (const NetworkNode& node : scene.nodes) {
            QVERIFY(!passesThrough(line, grownBy(node.box, -1)));
        }
    }
}

/// Nodes in rows of `columns`, each a little out of line, with two random parents each.
Project gridProject(int count, int columns, QSizeF pitch, std::uint64_t seed) {
    Random random(seed);
    std::string sketch = "V0";
    for (int variable = 1; variable < count; ++variable) {
        const int parent = random.below(variable);
        sketch += "; V" + std::to_string(parent) + "->V" + std::to_string(variable);
        if (parent > 0) {
            sketch += "; V" + std::to_string(random.below(parent)) + "->V" + std::to_string(variable);
        }
    }
    Project project{.network = sketchNetwork(sketch)};
    for (int variable = 0; variable < count; ++variable) {
        const auto [row, column] = std::div(variable, columns);
        project.network[variable].position =
            Position{column * pitch.width() + random.below(8), row * pitch.height() + random.below(8)};
    }
    return project;
}

struct Desk {
    explicit Desk(Project project) {
        document.replace(std::move(project));
        showAndSettle(editor, {1000, 500});
    }
    QPoint pixelOf(QPointF point) const { return canvas.view().map(point).toPoint(); }

    Document document;
    NetworkEditor editor{document};
    EditCanvas& canvas = *child<EditCanvas>(editor, "networkCanvas");
    const NetworkScene& scene = canvas.scene();
};

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void theToolTipOfTheClassShowsItsSideOfTheThreshold() {
        const Network network = sketchNetwork("Y->A");
        NetworkScene scene;
        scene.project = std::make_shared<const Project>(Project{network, makeClassifier(network, {0}, {1})});
        scene.nodes.resize(2);
        scene.nodes[0].posterior = scene.nodes[1].posterior = {0.50004, 0.49996};
        QVERIFY(describeNode(scene, 0).contains("s1: 0.49996"));
        QVERIFY(describeNode(scene, 1).contains("s1: 50.0%"));
    }

    void noArcPassesBehindANode() {
        for (const int count : {12, 25, 80}) { // the last has so many arcs that a job routes them
            const Desk desk(gridProject(count, count / 4, {180, 100}, count));
            QVERIFY(!desk.scene.detours.empty());
            checkArcs(desk.scene);
        }
    }

    void aBentArcIsPickedWhereItIsDrawnAndFollowsADrag() {
        Project project{.network = sketchNetwork("A->B->C; A->C")};
        for (int variable = 0; variable < 3; ++variable) {
            project.network[variable].position = Position{0, 140.0 * variable};
        }
        Desk desk(project);
        QCOMPARE(desk.scene.detours.size(), 1U);
        const QPolygonF line = desk.scene.arcLine({0, 2});
        const QPointF middle = (line[line.size() / 2 - 1] + line[line.size() / 2]) / 2;
        QVERIFY(std::abs(middle.x()) > nodeWidth / 2);
        QTest::mouseClick(&desk.canvas, Qt::LeftButton, {}, desk.pixelOf(middle));
        QVERIFY(desk.scene.selectedArc == (Arc{0, 2}));

        QTest::mousePress(&desk.canvas, Qt::LeftButton, {}, desk.pixelOf({0, 120}));
        QTest::mouseMove(&desk.canvas, desk.pixelOf({250, 120}));
        QCOMPARE(desk.scene.arcLine({0, 2}).size(), 2);
        QTest::keyClick(&desk.canvas, Qt::Key_Escape);
        QCOMPARE(desk.scene.arcLine({0, 2}), line);
        QTest::mouseRelease(&desk.canvas, Qt::LeftButton, {}, desk.pixelOf({250, 120}));
    }

    void anArcWithNoWayRoundStaysStraight() {
        const std::vector<QRectF> boxes{{0, 0, 50, 50},       {0, 300, 50, 50},      {-100, -100, 250, 40},
                                        {-100, 110, 250, 40}, {-100, -100, 40, 250}, {110, -100, 40, 250}};
        QVERIFY(findDetours({boxes, {{0, 1}}}).empty());
    }

    void aDrawingForSmallerNodesKeepsItsOrderAndLosesItsVoids() {
        std::vector<NodeBox> drawn;
        for (int index = 0; index < 60; ++index) {
            const auto [row, column] = std::div(index, 30);
            drawn.push_back({{95.0 * column, 60.0 * row + index % 5}, nodeWidth, 66});
        }
        drawn.push_back({{12000, 4000}, nodeWidth, 66});
        const std::vector<NodeBox> boxes = madeReadable(drawn);
        for (std::size_t first = 0; first < boxes.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                QVERIFY(!overlap(boxes[first], boxes[second]));
                QCOMPARE(boxes[second].centre.x < boxes[first].centre.x,
                         drawn[second].centre.x < drawn[first].centre.x);
                QVERIFY(first / 30 == second / 30 || boxes[second].centre.y < boxes[first].centre.y);
            }
        }
        QVERIFY(boundsOf(boxes).width() < 30 * 110 && boundsOf(boxes).height() < 1000);
    }

    void aDrawingForOurNodesStaysAsItIs() {
        const std::vector<NodeBox> drawn{
            {{0, 0}, nodeWidth, 66}, {{3000, 9}, nodeWidth, 66}, {{0, 900}, nodeWidth, 66}};
        QVERIFY(madeReadable(drawn) == drawn);
    }

    void aTitleBreaksOnlyBetweenItsWords() {
        const auto lines = [](const QString& title) { return brokenInTwo(title).join('/'); };
        QCOMPARE(lines("consciousness"), "consciousness");
        QCOMPARE(lines("in consciousness"), "in/consciousness");
        QCOMPARE(lines("pain_ruq"), "pain_/ruq");
        QCOMPARE(lines("LungCancer"), "Lung/Cancer");
        QCOMPARE(lines("sender's"), "sender's");
        QCOMPARE(lines("肺部感染"), "肺部/感染");
        QCOMPARE(lines(""), "");
    }

    void aNumberIsShownWholeOrNotAtAll() {
        const NetworkNode node{.mark = {.badge = "6.54e-05"}};
        QCOMPARE(captionOf(node, {}, 100), "6.54e-05");
        QCOMPARE(captionOf(node, {}, 30), "");
    }

    void aLargeNetworkOpensReadablyAtItsClass() {
        Project project = gridProject(120, 4, {200, 120}, 1);
        project.classifier.classes = {70};
        Desk desk(project);
        QVERIFY(desk.canvas.zoom() * nodeWidth > 60);
        QVERIFY(QRectF(desk.canvas.rect()).contains(desk.canvas.itemBox(70)));
        QVERIFY(child(desk.canvas, "networkOverview")->isVisible());
        desk.canvas.fit();
        QVERIFY(desk.canvas.showsEverything() && !child(desk.canvas, "networkOverview")->isVisible());
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
