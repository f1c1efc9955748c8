#include "ui/workspaces/model_workspace.h"

#include "core/formats/files.h"
#include "core/network/edit/states.h"
#include "core/network/edit/templates.h"
#include "core/network/edit/variables.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/random_edits.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/file_dialogs.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/panels/canvas/network_view.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// Acts on a canvas as a user would.
struct Hand {
    EditCanvas* canvas;

    QPoint titleOf(int variable) const {
        const QRectF box = canvas->scene().nodes[variable].box;
        return canvas->view().map(QPointF(box.center().x(), box.top() + titleHeight / 2)).toPoint();
    }
    QPoint handleOf(int variable) const {
        const QRect box = canvas->view().mapRect(canvas->scene().nodes[variable].box).toRect();
        return {box.center().x(), box.bottom() + 4};
    }
    QPoint stateOf(int variable, int state) const {
        return canvas->view().map(canvas->scene().nodes[variable].stateBox(state).center()).toPoint();
    }
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(canvas, Qt::LeftButton, modifiers, point);
        settle();
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mousePress(canvas, Qt::LeftButton, modifiers, from);
        for (int step = 1; step <= 4; ++step) {
            QTest::mouseMove(canvas, from + (to - from) * step / 4);
        }
        QTest::mouseRelease(canvas, Qt::LeftButton, modifiers, to);
        settle();
    }
};

struct Desk {
    explicit Desk(Project project) {
        document.replace(std::move(project));
        showAndSettle(workspace, {1100, 680});
        focusOn(workspace, *hand.canvas);
    }
    QString status() const { return child<QLabel>(workspace, "networkStatus")->text(); }
    const NetworkScene& scene() const { return hand.canvas->scene(); }

    Document document;
    ModelWorkspace workspace{document};
    Hand hand{child<EditCanvas>(workspace, "networkCanvas")};
};

bool anyOverlap(const NetworkScene& scene) {
    for (int first = 0; first < scene.size(); ++first) {
        for (int second = 0; second < first; ++second) {
            if (scene.nodes[first].box.intersects(scene.nodes[second].box)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void drawsTypesCompilesSavesAndReopens() {
        TestWindow window{Project()};
        window.show("model");
        const Hand hand{window.find<EditCanvas>("networkCanvas")};
        focusOn(window.window(), *hand.canvas);
        for (const auto& [name, place] :
             {std::pair{"Flu\n", QPoint(300, 60)}, {"Fever\n", {180, 220}}, {"Cough\n", {420, 220}}}) {
            QTest::mouseDClick(hand.canvas, Qt::LeftButton, {}, place);
            type(name);
        }
        hand.drag(hand.handleOf(0), hand.titleOf(1));
        hand.drag(hand.titleOf(0), hand.titleOf(2));
        int variable = 0;
        for (const char* entries : {"0.9\t0.1\n", "0,8\t0,2\n10%\t90%\n", "3/4\t1/4\t.2\t.8\n"}) {
            hand.click(hand.titleOf(variable++));
            focusOn(window.window(), *window.find("probabilityTable"));
            type(entries);
        }
        Document& document = window.document();
        QCOMPARE(document.displayNames(), QStringList({"Flu", "Fever", "Cough"}));
        QCOMPARE(document.network()[1].table, (std::vector{0.8, 0.2, 0.1, 0.9}));
        QCOMPARE(document.network()[2].table, (std::vector{0.75, 0.25, 0.2, 0.8}));
        QCOMPARE(document.undoStack().count(), 3 + 2 + 10);
        window.compile();
        const std::vector onlyWithBothSigns{0, 0, 0, 1}; // 0.1 * 0.9 * 0.8 > 0.9 * 0.2 * 0.25
        QCOMPARE(tableOfDiagram(*document.compilation()->diagram), onlyWithBothSigns);
        saveScreenshot(window.window(), "model-drawn");

        const ScratchFolder folder;
        const QString path = QString::fromStdString(folder.path("flu.oddscope"));
        answerNextFileDialog(path);
        press(Qt::Key_S, Qt::ControlModifier);
        TestWindow reopened;
        reopened.open(path);
        reopened.compile();
        QVERIFY(*reopened.document().project() == *document.project());
        QCOMPARE(tableOfDiagram(*reopened.document().compilation()->diagram), onlyWithBothSigns);
    }

    void undoesRandomEditsBackToTheSameFile() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            RandomCase start = randomCase(seed);
            Desk desk(makeProject(start.network, start.classifier));
            Document& document = desk.document;
            Random random(seed);
            std::vector<std::string> files{projectText(*document.project())};
            while (files.size() < 30) {
                document.pointing().selectVariables({random.below(document.network().size() + 1)});
                document.edit("Edit", [&](Project& project) { editAtRandom(project, random); });
                files.resize(document.undoStack().count() + 1, projectText(*document.project()));
                QCoreApplication::processEvents();
            }
            for (int step = document.undoStack().count(); step-- > 0;) {
                document.undoStack().undo();
                QCOMPARE(projectText(*document.project()), files[step]);
            }
            document.undoStack().setIndex(document.undoStack().count());
            QCOMPARE(projectText(*document.project()), files.back());
        }
    }

    void placesNodesWithoutChangingTheProject() {
        Project unplaced{.network = sketchNetwork("A->B[9]->C; A->C; A->D")};
        Project crowded = unplaced;
        for (int variable = 0; variable < 4; ++variable) {
            crowded.network[variable].position = Position{40.0 * (variable % 2), variable < 2 ? 0 : 60.0};
        }
        for (const Project& project : {unplaced, crowded}) {
            Desk desk(project);
            QCOMPARE(desk.scene().size(), 4);
            QVERIFY(!anyOverlap(desk.scene()));
            QVERIFY(*desk.document.project() == project);
            QVERIFY(desk.document.undoStack().isClean());
        }
    }

    void oneDragIsOneStepAndMovesNothingElse() {
        const Project project{.network = sketchNetwork("A->B; A->C")};
        Desk desk(project);
        const std::vector<NetworkNode> before = desk.scene().nodes;
        desk.hand.drag(desk.hand.titleOf(0), desk.hand.titleOf(0) + QPoint(60, -30));
        QCOMPARE(desk.document.undoStack().count(), 1);
        QCOMPARE(desk.scene().nodes[0].box, before[0].box.translated(60, -30));
        QCOMPARE(desk.scene().nodes[1].box, before[1].box);
        desk.document.undoStack().undo();
        settle();
        QVERIFY(*desk.document.project() == project);
        QCOMPARE(desk.scene().nodes[0].box, before[0].box);
    }

    void refusesAndShowsACycle() {
        Project project{.network = sketchNetwork("A->B->C")};
        renameVariable(project, 1, "<b>%1&</b>");
        Desk desk(project);
        desk.hand.drag(desk.hand.handleOf(2), desk.hand.titleOf(0));
        QVERIFY(desk.document.undoStack().isClean());
        QCOMPARE(desk.scene().cycle, (std::vector{0, 1, 2}));
        QVERIFY(desk.status().contains("A → <b>%1&</b> → C → A"));
        QCOMPARE(child<QLabel>(desk.workspace, "networkStatus")->textFormat(), Qt::PlainText);
        saveScreenshot(desk.workspace, "model-cycle");
        press(Qt::Key_Escape);
        QVERIFY(desk.scene().cycle.empty());
    }

    void aClickOnAStateIsEvidence() {
        Desk desk(naiveBayesTemplate());
        QVERIFY(qFuzzyCompare(desk.scene().nodes[0].posterior.at(1), 0.4));
        desk.hand.click(desk.hand.stateOf(1, 1));
        QCOMPARE(desk.document.subject().instance(), (Instance{1, unobserved, unobserved, unobserved}));
        QVERIFY(qFuzzyCompare(desk.scene().nodes[0].posterior.at(1), 0.4 * 0.8 / (0.4 * 0.8 + 0.6 * 0.2)));
        desk.hand.click(desk.hand.stateOf(1, 1));
        QCOMPARE(desk.document.subject().evidence()[1], unobserved);

        desk.document.edit("Edit", [](Project& project) { addState(project, 1, "never"); });
        settle();
        desk.hand.click(desk.hand.stateOf(1, 2));
        QVERIFY(desk.status().contains("impossible"));
        QVERIFY(desk.scene().nodes[0].posterior.empty());
    }

    void selectsCopiesAlignsAndDeletes() {
        Desk desk(naiveBayesTemplate(2));
        const Document& document = desk.document;
        desk.hand.drag({5, 5}, desk.hand.titleOf(1) + QPoint(30, 0), Qt::ShiftModifier);
        desk.hand.click(desk.hand.titleOf(0), Qt::ControlModifier);
        QCOMPARE(document.pointing().selection().variables.size(), 1U);
        desk.hand.click(desk.hand.titleOf(0), Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(document.pointing().selection().variables, (std::vector{3, 4}));
        QCOMPARE(document.network()[4].table, document.network()[1].table);
        QVERIFY(!anyOverlap(desk.scene()));
        child<QAction>(desk.workspace, "alignLeft")->trigger();
        QCOMPARE(document.network()[3].position->x, document.network()[4].position->x);
        press(Qt::Key_Delete);
        QVERIFY(*document.project() == naiveBayesTemplate(2));

        desk.hand.click(desk.hand.canvas->view().map(desk.scene().arcLine({0, 2}).boundingRect().center()).toPoint());
        press(Qt::Key_Delete);
        QVERIFY(document.network()[2].parents.empty());
        QCOMPARE(document.network().size(), 3);
    }

    void drawsWithTheKeysAlone() {
        Desk desk({});
        const Document& document = desk.document;
        type("nCause\nnSign\n");
        press(Qt::Key_Up);
        type("a");
        press(Qt::Key_Down);
        type("\n2");
        QCOMPARE(document.displayNames(), QStringList({"Cause", "Sign"}));
        QCOMPARE(document.network()[1].parents, std::vector{0});
        QCOMPARE(document.subject().evidence(), (Evidence{unobserved, 1}));
        press(Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(document.classifier().classes, (std::vector{0, 1}));
        const double x = document.network()[1].position->x;
        press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(document.network()[1].position->x, x + 10);
        type("l");
        QCOMPARE(document.network()[1].position->x, document.network()[0].position->x);

        press(Qt::Key_F, Qt::ControlModifier);
        auto* finder = child<QLineEdit>(desk.workspace, "variableFinder");
        QVERIFY(finder->hasFocus());
        finder->setText("aus");
        type("\n");
        QCOMPARE(document.pointing().selection().variables, std::vector{0});
        QVERIFY(desk.hand.canvas->hasFocus());
    }

    void aTitleThatIsBeingTypedNeverLandsElsewhere() {
        Desk desk(naiveBayesTemplate());
        desk.hand.click(desk.hand.titleOf(4));
        press(Qt::Key_F2);
        type("Kept\t");
        QCOMPARE(desk.document.network()[4].name, "Kept");
        desk.hand.canvas->setFocus();
        press(Qt::Key_F2);
        type("Lost");
        desk.document.replace(naiveBayesTemplate(5));
        desk.hand.canvas->setFocus();
        QVERIFY(*desk.document.project() == naiveBayesTemplate(5));
    }

    void theCompactViewShowsAnExcerptOfALargeNetwork() {
        Document document;
        document.replace(naiveBayesTemplate(60));
        NetworkView view(document);
        showAndSettle(view, {320, 220});
        auto* canvas = child<NetworkCanvas>(view, "networkViewCanvas");
        const auto shown = [&] {
            settle();
            return std::ranges::count(canvas->scene().nodes, false,
                                      [](const NetworkNode& node) { return node.box.isNull(); });
        };
        QCOMPARE(shown(), 8);
        QVERIFY(canvas->zoom() * nodeWidth >= 48);
        document.pointing().setHighlight({.kind = Highlight::Kind::Sufficient, .features = {30, 50}});
        QCOMPARE(shown(), 3);
        QCOMPARE(canvas->scene().arcs().size(), 2U);
        const QRectF box = canvas->scene().nodes[51].box;
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->view().map(box.center()).toPoint());
        QCOMPARE(document.pointing().selection().variables, std::vector{51});
        document.pointing().selectVariables({7});
        QCOMPARE(shown(), 4);
        child<QCheckBox>(view, "wholeNetwork")->click();
        QCOMPARE(shown(), 61);
    }

    void theCompactViewShowsAnExcerptRatherThanCutTitlesShort() {
        Document document;
        document.replace(exampleProject("river-spill"));
        NetworkView view(document);
        const auto* canvas = child<NetworkCanvas>(view, "networkViewCanvas");
        for (const auto& [size, whole] : {std::pair{QSize(320, 220), false}, {{900, 400}, true}}) {
            showAndSettle(view, size);
            QCOMPARE(child(view, "wholeNetwork")->isHidden(), whole);
            QCOMPARE(std::ranges::none_of(canvas->scene().nodes, &QRectF::isNull, &NetworkNode::box), whole);
            QVERIFY(canvas->showsEverything() && canvas->zoom() * nodeWidth > 70);
        }
    }

    void theCompactViewShowsHighlightsAndOverlays() {
        Document document;
        document.replace(naiveBayesTemplate(3));
        document.subject().setInstance({0, 1, 1});
        document.pointing().setHighlight({.kind = Highlight::Kind::Contrastive, .features = {1}, .second = {0, 0, 1}});
        document.pointing().setOverlay(OverlayKind::Blocks, {"Blocks", {{}, {.group = 1, .badge = "1"}, {}, {}}});
        NetworkView plain(document);
        NetworkView shaded(document, OverlayKind::Blocks);
        showAndSettle(plain, {420, 260});
        showAndSettle(shaded, {420, 260});
        auto* canvas = child<NetworkCanvas>(plain, "networkViewCanvas");
        const std::vector<NetworkNode>& nodes = canvas->scene().nodes;
        QVERIFY(nodes[2].highlighted && !nodes[1].highlighted);
        QVERIFY(nodes[2].contrasted == 0 && nodes[3].contrasted == unobserved);
        QCOMPARE(child<NetworkCanvas>(shaded, "networkViewCanvas")->scene().nodes[1].mark.badge, "1");
        saveScreenshot(plain, "network-highlight");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->view().map(nodes[3].box.center()).toPoint());
        QCOMPARE(document.pointing().selection().variables, std::vector{3});
    }
};

QTEST_MAIN(ModelTest)
#include "model_test.moc"
