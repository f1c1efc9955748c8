#include "core/base/error.h"
#include "core/formats/disk.h"
#include "tests/ui/lessons/classroom.h"
#include "ui/common/banner.h"
#include "ui/common/theme.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/lessons/lesson_text.h"
#include "ui/panels/lessons/scene_actions.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

const QByteArray sample = "# Films\n\nAbout “films”.\n\n"
                          "## One\n"
                          "```scene\n"
                          "example: box-office\n"
                          "compile\n"
                          "instance: Adapted = yes, Famous=no\n"
                          "entry: Famous = yes | Success = hit\n"
                          "move: 0.25\n"
                          "```\n"
                          "Guess.\n- [ ] This\n- [x] That\n"
                          "---\n"
                          "```scene\nthreshold: 0.7\n```\n"
                          "Because.\n\n"
                          "## Two\nMore.\n\n"
                          "## Three\n```scene\nexample: screening\n```\n";

QString manualText() {
    return QString::fromStdString(readFile(sourcePath("docs/manual/writing-lessons.md")));
}

void checkScene(Classroom& room, const LessonScene& scene) {
    const Document& document = room.document();
    QVERIFY(!room.window().findChild<QMessageBox*>());
    const char* view = viewNames()[static_cast<std::size_t>(scene.view().value())].objectName;
    QVERIFY2(std::ranges::any_of(room.window().findChildren<QWidget*>(view), &QWidget::isVisible), view);
    QCOMPARE(room.window().size(), QSize(1366, 768));
    QVERIFY(document.network() == scene.example->network);
    QCOMPARE(document.classifier().threshold, scene.threshold);
    QCOMPARE(document.subject().evidence(), scene.evidence);
    QVERIFY(!scene.entry || document.pointing().selection().entry == scene.entry);
    QCOMPARE(document.previewing(), scene.movedTo.has_value());
    QVERIFY(!scene.compiled || document.compilation());
    QCOMPARE(document.pointing().highlight().kind, scene.explanation.kind);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonThatIsNotUtf8PlaysWithAWarning() {
        QVERIFY(parseLesson("# \xBA\xEC\n## One\n", "gbk.md").warnings.join(u' ').contains("not in UTF-8"));
        QVERIFY(parseLesson("# 红\n## One\n", "utf8.md").warnings.isEmpty());
    }

    void cleanup() { applyTheme(false, false); }

    void walksEveryLesson_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("presentation");
        for (QDirIterator files(":/lessons", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            const QString name = path.section(u'/', -2).replace(u'/', u'-');
            QTest::newRow(qPrintable(name)) << path << false;
            if (name.startsWith("en-")) {
                QTest::newRow(qPrintable(name + "-presented")) << path << true;
            }
        }
    }

    void walksEveryLesson() {
        QFETCH(QString, path);
        QFETCH(bool, presentation);
        applyTheme(false, presentation);
        const Lesson lesson = readLesson(path);
        const Lesson english = readLesson(":/lessons/en/" + path.section(u'/', -1));
        QCOMPARE(lesson.steps.size(), english.steps.size());
        Classroom room;
        room.start(path);
        for (int index = 0; const LessonStep& step : lesson.steps) {
            const LessonStep& original = english.steps[index++];
            const QString picture = QString::asprintf("%s-%02d", QTest::currentDataTag(), index);
            QCOMPARE(room.text("lessonStepTitle"), step.title);
            QVERIFY(std::ranges::equal(step.choices, original.choices, {}, &LessonChoice::right, &LessonChoice::right));
            QCOMPARE(step.answer.has_value(), original.answer.has_value());
            QCOMPARE(step.question, original.question);
            QVERIFY(!room.find("lessonAnswer")->isVisible());
            checkScene(room, original.opening.scene);
            saveScreenshot(room.window(), picture + "a");
            if (step.answer) {
                room.click("lessonNext");
                QVERIFY(room.find("lessonAnswer")->isVisible());
                checkScene(room, original.answer->scene);
                saveScreenshot(room.window(), picture + "b");
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(step.title));
            room.click("lessonNext");
        }
        if (room.window().findChild<QWidget*>("lessonScore")) {
            room.click("lessonNext");
        }
        QVERIFY(room.find("lessonList")->isVisible());
        QCOMPARE(room.text("lesson-" + QFileInfo(path).completeBaseName() + "-state"), "✓ Finished");
    }

    void lessonsAreNumberedWithoutAGapInEveryLanguage() {
        for (const QString& language : QDir(":/lessons").entryList()) {
            for (int number = 1; const QString& path : shippedLessons(QLocale(language))) {
                QVERIFY2(path.startsWith(QString(":/lessons/%1/%2-").arg(language).arg(number++)), qPrintable(path));
            }
        }
    }

    void aLessonOfTheFirstReleaseStillPlays() {
        const QString path = QString::fromStdString(sourcePath("tests/ui/lessons/first-release.md"));
        Classroom room;
        room.start(path);
        for (const LessonStep& step : readLesson(path).steps) {
            checkScene(room, step.opening.scene);
            if (step.answer) {
                room.click("lessonNext");
                checkScene(room, step.answer->scene);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(step.title));
            room.click("lessonNext");
        }
        QVERIFY(room.find("lessonList")->isVisible());
    }

    void theManualNamesEveryViewAndAction() {
        const QString text = manualText();
        for (const ViewName& name : viewNames()) {
            QVERIFY2(!name.word || text.contains(QString("`%1`").arg(name.word)), name.word);
        }
        for (const auto& words : {viewActions(), lessons::situationActions()}) {
            for (const std::string& word : words) {
                QVERIFY2(text.contains(QRegularExpression(QString("`%1[:`]").arg(word.c_str()))), word.c_str());
            }
        }
    }

    void choosesLessonsByLanguage() {
        const ScratchFolder folder;
        const QString root = QString::fromStdString(folder.path("lessons"));
        for (const char* name : {"en/a.md", "en/b.md", "de/a.md", "zh_CN/b.md"}) {
            QDir().mkpath(root + u'/' + QString(name).section(u'/', 0, 0));
            folder.write(std::string("lessons/") + name, "");
        }
        const auto chosen = [&](const char* locale) {
            return shippedLessons(QLocale(locale), root).join(u' ').remove(root);
        };
        QCOMPARE(chosen("de_AT"), "/de/a.md /en/b.md");
        QCOMPARE(chosen("zh_CN"), "/en/a.md /zh_CN/b.md");
        QCOMPARE(chosen("fr_FR"), "/en/a.md /en/b.md");
    }

    void readsALessonHoweverItIsSaved() {
        const QString text = sample;
        const QList<QByteArray> forms = {
            sample,
            "\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n"),
            QByteArray(sample).replace("\n", "\r"),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            QByteArray(sample).replace("“", "\x93").replace("”", "\x94"),
            "---\nauthor: none\n---\n" + QByteArray(sample).replace("```", "~~~").replace("- [x]", "* [X]"),
            QByteArray(sample).replace("example: ", "  Example :\t").replace("More.\n", "More.\n\n***\n")};
        for (const QByteArray& form : forms) {
            const Lesson lesson = parseLesson(form, "own.md");
            QCOMPARE(lesson.summary, "About “films”.");
            QCOMPARE(lesson.steps.size(), 3U);
            const auto& [title, opening, choices, answer, exercise, question] = lesson.steps[0];
            QCOMPARE(opening.markdown, "Guess.");
            QCOMPARE(opening.scene.evidence, (Evidence{unobserved, 1, unobserved, 0, unobserved}));
            QVERIFY(opening.scene.entry == (TableEntry{3, 1, 1}) && opening.scene.movedTo == 0.25);
            QVERIFY(choices.size() == 2 && !choices[0].right && choices[1].right);
            QCOMPARE(answer.value().markdown, "Because.");
            QVERIFY(!lesson.steps[1].answer && !lesson.steps[1].opening.scene.movedTo);
            QCOMPARE(lesson.steps[1].opening.scene.threshold, 0.7);
            QVERIFY(!lesson.steps[2].opening.scene.entry);
        }
    }

    void aMistakeHasItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(to) << QByteArray(sample).replace(from, to) << QString(expected);
        };
        row("compile", "run: program", "own.md:8: “run” is not one of: block,");
        row("box-office", "../icons/oddscope", "own.md:7: “../icons/oddscope” is not one of: box-office,");
        row("example: box-office", "show: diagram", "own.md:8: This action needs an example.");
        row("compile", "show: lessonPanel", "own.md:8: “lessonPanel” is not one of:");
        row("compile", "focus: Success", "own.md:8: ");
        row("compile", "confidence: 95", "own.md:8: “95” is not a number from 0.5");
        row("compile", "coefficient: -1", "own.md:8: “-1” is not a number from 0");
        row("compile", "level", "own.md:8: The action “level” needs");
        row("compile", "point: 0.1 0.2", "own.md:8: This action takes the form");
        row("Famous=no", "Famus=no", "own.md:9: ");
        row("Famous=no", "Adapted=no", "own.md:9: Adapted is given twice.");
        row(" | Success = hit", " | Adapted = no", "own.md:10: After the “|”");
        row("0.25", "0,25", "own.md:11: “0,25” is not a number");
        row("0.7", "70", "own.md:18: “70” is not a number from 0 to 1");
        row("Guess.", "![a picture](picture.png)", "own.md:13: There is no file");
        row("Guess.", "See [this](other.md).", "own.md:13: A lesson cannot hold links");
        row("[x]", "[ ]", "own.md:5: None of this step’s choices");
        row("---", "And", "own.md:5: This step has choices but no answer.");
        row("0.25\n```", "0.25", "own.md:6: This block is never closed");
        row("# Films", "Films", "own.md:1: A lesson starts with its title");
        QTest::newRow("empty") << QByteArray() << "own.md:1: A lesson needs a title";
        QTest::newRow("huge") << QByteArray(1 << 20, 'a') << "own.md: A lesson may have at most";
    }

    void aMistakeHasItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        try {
            parseLesson(text, "own.md");
            QFAIL("The lesson was accepted.");
        } catch (const FileError& error) {
            QCOMPARE(QString(error.what()).left(expected.size()), expected);
        }
    }

    void theLessonInTheManualIsRead() {
        const QString text = manualText().section("````", 1, 1).section(u'\n', 1);
        const Lesson lesson = parseLesson(text.toUtf8(), "lessons.md");
        QCOMPARE(lesson.steps.at(0).choices.size(), 2U);
        QVERIFY(lesson.steps.at(1).exercise);
    }

    void textLoadsNothingAndLeadsNowhere() {
        const QString shown =
            LessonText("![a][p] [b][p] <img src=\"x.png\"> www.example.com **bold**\n\n[p]: x.png").text();
        QVERIFY(!shown.contains("<img") && !shown.contains("<a "));
        QVERIFY(shown.contains("&lt;img") && shown.contains("www.example.com") && shown.contains("font-weight:700"));
    }

    void aBadFileIsReportedInThePanel() {
        Classroom room;
        room.startText("# Title\n## Step\n```scene\nfly\n```\n");
        QVERIFY(room.find<Banner>("lessonProblem")->text().contains("own.md:4"));
        QVERIFY(room.find("lessonList")->isVisible());
        saveScreenshot(room.window(), "lesson-list");
    }

    void predictsAndGoesBack() {
        Classroom room;
        room.startText(sample);
        room.click("lessonChoice0");
        QCOMPARE(room.document().classifier().threshold, 0.5);
        room.click("lessonNext");
        QCOMPARE(room.text("lessonVerdict"), "Not quite.");
        QCOMPARE(room.document().classifier().threshold, 0.7);
        room.click("lessonNext");
        room.click("lessonBack");
        QVERIFY(room.document().undoStack().isClean());
        room.click("lessonChoice1");
        room.click("lessonNext");
        QCOMPARE(room.text("lessonVerdict"), "Right.");
    }

    void whatALessonInvitesIsNotWorthAQuestion() {
        Classroom room;
        room.startText(sample);
        room.document().edit("Try", [](Project& project) {
            project.classifier.threshold = 0.9;
            project.baselines = {{1, 1}};
            project.terms = {{.variable = 2, .testCost = 5, .freedom = Freedom::Locked}};
        });
        for (int press = 0; press < 3; ++press) {
            room.click("lessonNext");
            QVERIFY(!room.window().findChild<QMessageBox*>());
        }
        QVERIFY(room.document().network() == exampleProject("screening").network);

        // After the lesson, the same change is the user's own.
        room.click("lessonNext");
        room.document().edit("Work", [](Project& project) { project.classifier.threshold = 0.9; });
        room.start(":/lessons/en/1-network-to-diagram.md");
        room.answer(QMessageBox::Cancel);
        QCOMPARE(room.document().classifier().threshold, 0.9);
    }

    void unsavedWorkIsNeverLost() {
        Classroom room;
        room.document().replace(exampleProject("box-office"));
        room.document().edit("Edit", [](Project& project) { project.network[0].table = {0.5, 0.5}; });
        const ProjectPtr work = room.document().project();
        room.startText(sample);
        room.answer(QMessageBox::Cancel);
        room.click("lessonNext");
        room.answer(QMessageBox::Cancel);
        QVERIFY(room.document().project() == work);
        QVERIFY(!room.document().previewing() && !room.document().pointing().selection().entry);
        QTRY_VERIFY(room.find("lessonBanner")->isVisible());

        room.click("lessonAgain");
        room.answer(QMessageBox::Discard);
        QCOMPARE(room.document().classifier().threshold, 0.7);
        QVERIFY(!room.find("lessonBanner")->isVisible());

        // A node that was moved leaves the lesson true, but it is still the user's work when the example changes.
        room.document().edit("Move", [](Project& project) { project.network[0].position = Position{1, 2}; });
        room.click("lessonNext");
        room.click("lessonNext");
        room.answer(QMessageBox::Cancel);
        QVERIFY(room.document().network()[0].position == (Position{1, 2}));
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
