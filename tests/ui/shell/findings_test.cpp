// Findings belong to the user: nothing else sets or hides one.

#include "tests/ui/shell/driving.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoStack>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

enum { Class, A, B, C, Other };
constexpr int none = unobserved;

Project clinic() {
    const Network network = sketchNetwork("Class->A; Class->B; Class->C; Class->Other");
    return makeProject(network, makeClassifier(network, {Class}, {A, B, C}));
}

template <typename T = QLabel>
T* inExplain(TestWindow& app, const char* name) {
    return child<T>(*app.find("explain"), name);
}

void press(TestWindow& app, const char* name) {
    settle();
    QVERIFY(inExplain<QAbstractButton>(app, name)->isVisible());
    inExplain<QAbstractButton>(app, name)->click();
    settle();
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void compilingKeepsThePatient() {
        for (const int observed : {A, Other}) {
            TestWindow app(clinic());
            Document& document = app.document();
            document.compiler().setLiveLimit(100);
            document.subject().observe(observed, 1);
            const Evidence patient = document.subject().evidence();
            app.compile();
            QCOMPARE(document.subject().evidence(), patient);
            for (const std::vector<int>& features : {std::vector<int>{B}, {A, B, C, Other}}) {
                document.edit("Features", [&](Project& project) { project.classifier.features = features; });
                settle();
                QCOMPARE(document.subject().evidence(), patient);
            }
        }
    }

    void aFindingInMidCompileCallsOffTheExample() {
        TestWindow app(clinic());
        app.document().compile();
        app.document().subject().observe(Other, 1);
        settle();
        QCOMPARE(app.document().subject().evidence(), (Evidence{none, none, none, none, 1}));
    }

    void anExampleIsLabelledAsLongAsAnyOfItIsLeft() {
        TestWindow app(clinic());
        Document& document = app.document();
        app.compile();
        QVERIFY(document.subject().instanceIsWhole());
        QCOMPARE(inExplain(app, "instanceHeading")->text(), "Example instance");
        QVERIFY(app.find("exampleStatus")->isVisible());

        document.subject().observe(A, 1);
        document.edit("Drop", [](Project& project) { project.classifier.features = {A, B}; });
        settle();
        QCOMPARE(document.subject().evidence()[C], none);
        QVERIFY(inExplain(app, "exampleNote")->text().startsWith("From the example, not observed: B = "));
        press(app, "dropExample");
        QCOMPARE(document.subject().evidence(), (Evidence{none, 1, none, none, none}));
        QCOMPARE(inExplain(app, "instanceHeading")->text(), "Instance");
        QVERIFY(!app.find("exampleStatus")->isVisible());
    }

    void backAndForwardFollowEdits() {
        TestWindow app(clinic());
        Document& document = app.document();
        app.show("explain");
        QVERIFY(!app.find<QAction>("instanceBack")->isEnabled());
        document.subject().observe(A, 1);
        document.subject().setInstance({0, 0, 1});
        document.edit("Turn",
                      [](Project& project) { std::swap(project.network[A].states[0], project.network[A].states[1]); });
        press(app, "previousInstance");
        QCOMPARE(document.subject().instance(), (Instance{0, none, none}));
        trigger(app, "instanceForward");
        QCOMPARE(document.subject().instance(), (Instance{1, 0, 1}));
        trigger(app, "instanceBack");
        document.subject().observe(B, 1);
        QVERIFY(!app.find<QAction>("instanceForward")->isEnabled());
    }

    void otherFindingsAreShownKeptAndCleared() {
        TestWindow app(clinic());
        Document& document = app.document();
        document.subject().observe(Other, 1);
        app.show("sensitivity");
        QVERIFY(app.find("sensitivityOtherFindings")->isVisible());
        QVERIFY(app.find<QLabel>("sensitivityOtherFindings")->text().contains("Other = s1"));
        app.show("explain");
        QVERIFY(inExplain(app, "otherFindings")->isVisible());
        QVERIFY(inExplain(app, "otherFindings")->text().contains("Other = s1"));

        document.edit("Keep", [](Project& project) { project.instances = {{"Ann", {{Other, 1}}}}; });
        press(app, "clearInstance");
        QCOMPARE(document.subject().evidence(), Evidence(5, none));
        QVERIFY(!inExplain(app, "otherFindings")->isVisible());
        QMenu* kept = inExplain<QToolButton>(app, "keptInstances")->menu();
        emit kept->aboutToShow();
        kept->actions().first()->trigger();
        press(app, "addOtherFindings");
        QCOMPARE(document.subject().instance(), (Instance{none, none, none, 1}));
    }

    void impossibleNamesTheConflict() {
        Project project = clinic();
        project.network[A].table = project.network[C].table = {1, 0, 0, 1};
        TestWindow app(project);
        app.document().subject().setInstance({0, 1, 1});
        app.show("explain");
        const QString conflict = "These findings conflict: A = s0, C = s1.";
        QCOMPARE(inExplain(app, "decisionDetail")->text(), conflict);
        app.show("sensitivity");
        QVERIFY(std::ranges::any_of(app.find("sensitivity")->findChildren<EmptyState*>(),
                                    [&](const EmptyState* state) { return state->message().endsWith(conflict); }));
    }

    void thePosteriorShowsItsSideOfTheThreshold() {
        Project project = clinic();
        project.network[Class].table = {0.50002, 0.49998};
        TestWindow app(project);
        app.show("explain");
        QCOMPARE(inExplain<QTreeWidget>(app, "decisionTable")->topLevelItem(1)->text(1), "0.49998");
    }

    void theCountOfChangedInstancesIsOfTheLastEditAlone() {
        TestWindow app(exampleProject("box-office"));
        Document& document = app.document();
        document.compiler().setLiveLimit(100);
        app.compile();
        const auto* count = app.find<QLabel>("changedInstances");
        setThreshold(document, 0);
        setThreshold(document, 0.5);
        settle();
        // As a lesson does, which takes back its last threshold before it sets the next.
        document.undoStack().undo();
        setThreshold(document, 0.7);
        settle();
        QCOMPARE(count->text(), "2 instances changed class");
        document.subject().clearEvidence();
        QCOMPARE(count->text(), "");

        setThreshold(document, 0.5);
        settle();
        QCOMPARE(count->text(), "2 instances changed class");
        document.compiler().setLiveLimit(0);
        setThreshold(document, 0.1);
        QCOMPARE(count->text(), "");
    }
};

QTEST_MAIN(FindingsTest)
#include "findings_test.moc"
