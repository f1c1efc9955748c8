#include "core/formats/files.h"
#include "core/lessons/answer_sheet.h"
#include "core/sensitivity/entry.h"
#include "tests/ui/lessons/classroom.h"
#include "ui/common/banner.h"
#include "ui/common/theme.h"
#include "ui/document/confidence.h"
#include "ui/document/focusing.h"
#include "ui/jobs/job.h"
#include "ui/panels/lessons/lesson_player.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/lessons/lesson_text.h"
#include "ui/panels/lessons/mathematics.h"
#include "ui/plots/plot3d.h"

#include <QCheckBox>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

QByteArray exerciseStep(const char* title, const char* task, const char* scene = "") {
    return QByteArray("## ") + title + "\n```scene\n" + scene + "\n```\n```exercise\n" + task + "\n```\n";
}

QString plainText(const QString& markdown) {
    return QTextDocumentFragment::fromHtml(LessonText(markdown).text()).toPlainText();
}

struct Desk : Classroom {
    QString path(const char* name) const { return QString::fromStdString(folder.path(name)); }
    void trigger(const QString& name) {
        find<QAction>(name)->trigger();
        settle();
    }
    void press(Qt::Key key) {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        QTest::keyClick(window().focusWidget(), key);
        settle();
    }

    /// Gives a wrong answer and then a right one, and goes on.
    template <typename Answer>
    void attempt(const Answer& wrong, const Answer& right, const auto& give) {
        for (const auto& [answer, verdict] : {std::pair(wrong, "✗ Not quite."), {right, "✓ Right."}}) {
            give(answer);
            click("checkAnswer");
            QCOMPARE(text("lessonStepTitle") + text("exerciseVerdict"), text("lessonStepTitle") + verdict);
        }
        saveScreenshot(window(), "exercise-" + text("lessonStepTitle"));
        click("lessonNext");
    }

    /// Returns the scene that the new step reads back as.
    LessonScene addStep() {
        trigger("addViewAsStep");
        find<QLineEdit>("stepFile")->setText(path("made.md"));
        find<QLineEdit>("stepTitle")->setText("A step");
        saveScreenshot(*find("addStepDialog"), "add-step");
        click("acceptStep");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return readLesson(path("made.md")).steps.back().opening.scene;
    }
};

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void everyKindOfExerciseTellsRightFromWrong() {
        Desk room;
        saveProject(exampleProject("box-office"), room.folder.path("films.bif"));
        const char* start = "network: films.bif\nclass: Success = hit\nshow: diagram\ncompile\n"
                            "instance: Adapted = yes, Cinematography = yes, Famous = yes, Marketing = yes";
        room.startText(
            "# Films\n" + exerciseStep("PI", "select: pi", start) + exerciseStep("Shortest", "select: shortest pi") +
            exerciseStep("MC", "select: mc") + exerciseStep("Contrastive", "select: contrastive") +
            exerciseStep("Robustness", "type: robustness") + exerciseStep("Count", "type: count\ndecision: hit") +
            exerciseStep("Find", "find: instance\ndecision: flop\nrobustness: 2") +
            exerciseStep("Posterior", "type: posterior\npoints: 3", "instance: Famous = yes") +
            exerciseStep("Value", "type: sensitivity", "entry: Success = hit\nshow: function") +
            exerciseStep("Move", "move: entry"));
        const auto tick = [&](const QString& features) {
            for (int feature = 0; feature < 4; ++feature) {
                room.find<QCheckBox>(QString("exerciseFeature%1").arg(feature))
                    ->setChecked(features.contains(QString("ACFM")[feature]));
            }
        };
        const auto type = [&](const QString& number) { room.find<QLineEdit>("exerciseNumber")->setText(number); };
        room.attempt<QString>("ACF", "ACM", tick);
        room.attempt<QString>("ACM", "AF", tick);
        room.attempt<QString>("FM", "AF", tick);
        room.attempt<QString>("F", "FM", tick);
        room.attempt<QString>("1", "2", type);
        room.attempt<QString>("10", "6", type);
        room.attempt<Instance>({1, 1, 0, 0}, {0, 0, 0, 0},
                               [&](const Instance& instance) { room.document().subject().setInstance(instance); });
        room.attempt<QString>("0.7", "0,65", type);
        room.attempt<QString>("0.5", "0.946", type); // 0.7 · 0.25 / 0.43²
        room.attempt(0.3, 0.2, [&](double x) {
            room.document().setPreview([x](Network& network) { moveEntry(network, {0, 0, 1}, x); });
        });
        QCOMPARE(room.text("lessonScore"), "Your score: 12 of 12");

        room.find<QLineEdit>("learnerName")->setText("A. Learner");
        answerNextFileDialog(room.path("mine.answers"));
        room.click("saveAnswers");
        saveScreenshot(room.window(), "exercise-score");
        const auto sheet = lessons::parseAnswerSheet(room.folder.read("mine.answers"), "mine.answers");
        QCOMPARE(sheet.answers.size(), 10U);
        QCOMPARE(sheet.answers[0].answer, "Adapted, Cinematography, Marketing");

        room.click("lessonNext");
        QCOMPARE(room.text("lessonFile0-state"), "✓ Finished");
        room.click("lessonFile0");
        QCOMPARE(room.text("exerciseVerdict"), "✓ Right.");
        QVERIFY(room.find<QCheckBox>("exerciseFeature1")->isChecked());
    }

    void aLessonOnTheOpenProjectLeavesItAsItWas() {
        Desk room;
        const QByteArray lesson = "# Yours\n## One\n```scene\nnetwork: open\nthreshold: 0.9\nshow: diagram\n```\n";
        room.startText(lesson);
        QVERIFY(room.find<Banner>("lessonProblem")->text().contains("own.md:4: This lesson works on the project"));
        room.document().replace(exampleProject("loan"));
        room.document().edit("Edit", [](Project& project) { project.network.name = "Mine"; });
        room.document().subject().observe(0, 1);
        const Project before = room.document().projectToSave();
        room.startText(lesson);
        QCOMPARE(room.document().classifier().threshold, 0.9);
        room.click("lessonNext");
        QVERIFY(room.document().projectToSave() == before && !room.document().undoStack().isClean());
    }

    void answersStayWhenTheLessonsFileIsTakenAway() {
        Desk room;
        room.startText("# T\n" + exerciseStep("Prior", "type: posterior", "example: box-office"));
        room.find<QLineEdit>("exerciseNumber")->setText("0.4");
        room.click("checkAnswer");
        QVERIFY(QFile::remove(room.path("own.md")));
        room.click("lessonNext");
        QCOMPARE(room.text("lessonScore"), "Your score: 1 of 1");
    }

    void aLaterCheckEndsTheEarlierOne() {
        Desk room;
        room.startText("# T\n" + exerciseStep("Prior", "type: posterior", "example: box-office"));
        const auto startCheck = [&](const char* answer) {
            room.find<QLineEdit>("exerciseNumber")->setText(answer);
            room.find<QAbstractButton>("checkAnswer")->click();
        };
        startCheck("0.9");
        const QPointer<Job> earlier = room.window().findChild<LessonPlayer*>()->findChild<Job*>();
        QVERIFY(earlier && earlier->running());
        room.find<QAbstractButton>("lessonNext")->click();
        room.find<QAbstractButton>("lessonBack")->click();
        startCheck("0.4");
        QVERIFY(!earlier);
        settle();
        room.click("lessonNext");
        QCOMPARE(room.text("lessonScore"), "Your score: 1 of 1");
    }

    void aFocusEndsWithItsClassifier() {
        Desk room;
        room.startText("# T\n## S\n```scene\nexample: loan\nshow: diagram\nfocus: Savings\n```\n"
                       "## U\n```scene\nfeatures: Age, Job\n```");
        QVERIFY(Focusing::of(room.document()).ownFeatures());
        room.click("lessonNext");
        QVERIFY(!Focusing::of(room.document()).ownFeatures());
    }

    void picturesComeFromTheLessonsFolder() {
        Desk room;
        QImage picture(600, 300, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        picture.save(room.path("plot.png"));
        room.folder.write("drawing.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
        for (const char* refused : {"drawing.svg", "../plot.png", "missing.png"}) {
            room.startText(QByteArray("# T\n## S\n![A plot](") + refused + ")\n");
            QVERIFY(room.find<Banner>("lessonProblem")->text().contains("own.md:3"));
        }
        room.startText("# T\n## S\nIf $\\gamma_1 \\le x^2$:\n![A plot](plot.png)\n$$f(x) = \\frac{ax+b}{cx+d}$$\nSo.");
        QWidget* shown = room.find("lessonPicture");
        QCOMPARE(shown->accessibleName(), "A plot");
        QVERIFY(std::abs(shown->width() - 2 * shown->height()) <= 2);
        saveScreenshot(room.window(), "lesson-picture");
    }

    void mathematicsIsTypesetAndPricesAreNot() {
        QCOMPARE(typeset("x_0^{-1}"), "<i>x</i><sub>0</sub><sup>−1</sup>");
        QCOMPARE(plainText("$\\alpha_1 \\le -b_2 < c$"), "α1 ≤ −b2 < c");
        QCOMPARE(plainText("$\\frac{a+b}{2c} = \\frac12 x$"), "(a + b)/(2c) = (1/2)x");
        QCOMPARE(plainText("$\\unknown{x}$ $\\text{<img src=x>}$ $}^$"), "\\unknown{x} <img src=x> }");
        QCOMPARE(plainText("From $5 to $10, `$x$` or \\$y\\$."), "From $5 to $10, $x$ or $y$.");
        QVERIFY(typeset("\\frac{a}{b}", true).contains("border-bottom"));
    }

    void pageKeysStepWhereverTheFocusIs() {
        Desk room;
        room.start(shippedLessons(QLocale::c()).at(0));
        QCOMPARE(room.text("lessonTitle"), "1. From network to diagram");
        room.find("probabilityTable")->setFocus();
        room.press(Qt::Key_PageDown);
        QCOMPARE(room.text("lessonStepTitle"), "Evidence moves the class");
        room.press(Qt::Key_PageUp);
        QCOMPARE(room.text("lessonStepTitle"), "A film studio’s classifier");

        // The diagram, a 3D plot and a number box each have a use of their own for these keys.
        room.startText(
            "# T\n## diagramView\n```scene\nexample: loan\ncompile\nshow: diagram\n```\n"
            "## whyConfidence\n```scene\nshow: why\n```\n## valueSurface\n```scene\nshow: value\n```\n## End\n");
        for (const char* name : {"diagramView", "whyConfidence", "valueSurface"}) {
            QCOMPARE(room.text("lessonStepTitle"), name);
            room.find(name)->setFocus();
            QCOMPARE(room.window().focusWidget()->objectName(), name);
            room.press(Qt::Key_PageDown);
        }
        QCOMPARE(room.text("lessonStepTitle"), "End");
        room.click("lessonLeave");
        QCOMPARE(room.text("lesson-1-network-to-diagram-state"), "");
    }

    void everyViewCanHaveTheStage() {
        QByteArray lesson = "# All\n## Start\n```scene\nexample: loan\ncompile\n```\n";
        QList<ViewName> names;
        for (int index = 0; const ViewName& name : viewNames()) {
            QCOMPARE(static_cast<int>(name.view), index++);
            if (name.word) {
                lesson += QByteArray("## View\n```scene\nstage: ") + name.word + "\n```\n";
                names.append(name);
            }
        }
        Desk room;
        room.startText(lesson);
        room.folder.write("loans.csv", "Age,Job,Outcome\nunder 30,no,defaults\n30 or over,yes,repays\n");
        room.document().subject().table.set({room.path("loans.csv")});
        for (const ViewName& name : names) {
            room.click("lessonNext");
            const QWidgetList named = room.window().findChildren<QWidget*>(name.objectName);
            const auto shown = std::ranges::find_if(named, &QWidget::isVisible);
            QVERIFY2(shown != named.end() && room.find<Banner>("notices")->text().isEmpty(), name.word);
            QVERIFY2(name.view == View::Classifier || (*shown)->width() > 900, name.word);
            saveScreenshot(room.window(), QString("stage-") + name.word);
        }
    }

    void theStartPageFitsBesideTheLessonsOnAProjector() {
        applyTheme(false, true);
        Desk room;
        room.show("lessonPanel");
        QCOMPARE(room.find<QScrollArea>("start")->horizontalScrollBar()->maximum(), 0);
        saveScreenshot(room.window(), "start-presented");
    }

    void panelsThatAreTakenAwayComeBack() {
        Desk room;
        room.startText(
            "# T\n## S\n```scene\nexample: loan\ncompile\nstage: diagram\n```\n## U\n```scene\nshow: diagram\n```");
        QWidget* instance = child(*room.find("explain"), "instance");
        QWidget* reasons = room.find("explanations");
        QVERIFY(!instance->isVisible() && !reasons->isVisible());
        room.click("showAllPanels");
        QVERIFY(instance->isVisible() && reasons->isVisible());
        room.click("lessonNext");
        applyTheme(false, true);
        QVERIFY(instance->isVisible() && !reasons->isVisible());
        applyTheme(false, false);
        QVERIFY(reasons->isVisible() && !room.find("showAllPanels")->isVisible());

        room.show("pi");
        room.find("pi")->setFocus();
        room.trigger("wholeStage");
        QVERIFY(!instance->isVisible() && reasons->isVisible());
        room.trigger("wholeStage");
        QVERIFY(instance->isVisible());
    }

    void aLessonGivesTheUsersSettingsBack() {
        Desk room;
        Confidence::of(room.document()).set(0.8);
        room.startText(
            "# T\n## S\n```scene\nexample: loan\ncompile\nshow: diagram\ntextbook: on\nconfidence: 0.99\n```");
        const auto* textbook = child<QAction>(room.document(), "textbookStyle");
        QVERIFY(textbook->isChecked() && Confidence::of(room.document()).value() == 0.99);
        room.click("lessonLeave");
        QVERIFY(!textbook->isChecked() && Confidence::of(room.document()).value() == 0.8);
    }

    void explanationsAndTheFocusBecomeSteps() {
        Desk room;
        Document& document = room.document();
        document.replace(exampleProject("box-office"));
        document.subject().setInstance({1, 1, 1, 1});
        compileAndWait(document);
        room.show("pi");
        child<QListWidget>(*room.find("pi"), "reasons")->setCurrentRow(1, QItemSelectionModel::ClearAndSelect);
        const Highlight second = document.pointing().highlight();
        QVERIFY(room.addStep().explanation == (ExplanationChoice{Highlight::Kind::Sufficient, 2}));

        Confidence::of(document).set(0.6);
        Focusing::of(document).setOn(true);
        Focusing::of(document).setOwnFeatures(std::vector{3, 0});
        room.show("why");
        room.click("probableReason");
        const Highlight probable = document.pointing().highlight();
        QCOMPARE(probable.kind, Highlight::Kind::Probable);
        room.addStep();
        QVERIFY(room.folder.read("made.md").ends_with(
            "explanation: probable\nconfidence: 0.6\nfocus: Marketing, Adapted\n```\n"));

        document.replace(exampleProject("loan"));
        room.show("lessonPanel");
        room.click("lessonFile0");
        QVERIFY(document.pointing().highlight() == second && !Focusing::of(document).isOn());
        room.click("lessonNext");
        QVERIFY(document.pointing().highlight() == probable && room.find("why")->isVisible());
        QCOMPARE(Focusing::of(document).present()->order(), (std::vector{3, 0}));
    }

    void aFocusOutlastsTheScenesOwnCompile() {
        Desk room;
        room.startText("# T\n## S\n```scene\nexample: loan\ncompile\nshow: diagram\nfocus: auto\n```");
        QVERIFY(room.document().compilation() && Focusing::of(room.document()).present());
    }

    void theViewOnScreenBecomesAStep() {
        Desk room;
        room.document().replace(exampleProject("screening"));
        room.document().subject().observe(1, 1);
        room.show("sensitivityTornado");
        room.document().pointing().selectEntry({1, 0, 1});
        room.document().setPreview([](Network& network) { moveEntry(network, {1, 0, 1}, 0.25); });
        room.trigger("logOddsAxisAction");
        const LessonScene first = room.addStep();
        QVERIFY(room.folder.read("made.md").find("example: screening") != std::string::npos);
        QVERIFY(first.stage.views == (std::vector{View::Tornado, View::Function}) &&
                first.stage.switches.at("log-odds"));
        QVERIFY(first.evidence == room.document().subject().evidence() && first.movedTo == 0.25);

        room.document().edit("Edit", [](Project& project) { project.network[0].table = {0.5, 0.5}; });
        room.show("spaceValue");
        child<Plot3d>(*room.find("spaceValue"), "valueSurface")->setCamera({70, 15});
        const LessonScene second = room.addStep();
        QVERIFY(second.view() == View::SpaceValue && second.space.camera == (std::array{70.0, 15.0}));
        QVERIFY(second.example->network == room.document().network());

        room.document().undoStack().setClean();
        room.trigger("logOddsAxisAction");
        room.click("lessonFile0");
        QVERIFY(room.find("sensitivityTornado")->isVisible() && room.document().previewing());
        QVERIFY(room.find<QAction>("logOddsAxisAction")->isChecked());
    }
};

QTEST_MAIN(HomeworkTest)
#include "homework_test.moc"
