#include "core/formats/files.h"
#include "tests/ui/shell/driving.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/jobs/busy.h"
#include "ui/jobs/job.h"
#include "ui/shell/application.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QSignalSpy>
#include <QTableView>
#include <QThread>
#include <QTimer>
#include <QUndoStack>

#include <iostream>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

constexpr const char* victimOption = "--save-until-killed";
constexpr const char* stubbornOption = "--close-during-endless-work";

QString savedExample(const ScratchFolder& folder, const std::string& name) {
    saveProject(exampleProject("box-office"), folder.path(name));
    return toQt(folder.path(name));
}

void answer(TestWindow& app, QMessageBox::StandardButton button) {
    app.find<QMessageBox>("discardDialog")->button(button)->click();
    settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

qsizetype recoveryCopies() {
    return QDir(recoveryFolder()).entryList({"*.oddscope"}).size();
}

/// With a table so large that saving takes up nearly all the time of a program that saves without pause.
Project bulkyProject() {
    const Network network = sketchNetwork("C->F[60]; A[20]->F; B[20]->F");
    return makeProject(network, makeClassifier(network, {0}, {1}));
}

/// Always has an edit that is not saved yet, and says when there is a recovery copy.
[[noreturn]] void saveUntilKilled(const QString& folder, const QString& path) {
    keepSettingsIn(folder);
    TestWindow app;
    app.open(path);
    app.show("start");
    for (int round = 1;; ++round) {
        setThreshold(app.document(), 0.25);
        app.find<QAction>("save")->trigger();
        setThreshold(app.document(), 0.75);
        settle();
        if (recoveryCopies() > 0) {
            std::cout << round << std::endl;
        }
    }
}

/// Closes the window during a job that pays no heed to being cancelled.
void closeDuringEndlessWork() {
    QTimer::singleShot(0, QCoreApplication::instance(), [] {
        (new Job(QCoreApplication::instance()))->stream([](const Control&, const Job::Post&) { QThread::sleep(3600); });
        QApplication::closeAllWindows();
    });
}

/// Leaves the text in the field, without Enter.
void typeInto(TestWindow& app, const char* field, const QString& text) {
    app.document().pointing().selectVariables({0});
    settle();
    focusOn(app.window(), *app.find(field));
    if (auto* table = qobject_cast<QTableView*>(app.find(field))) {
        table->setCurrentIndex(table->model()->index(0, 0));
    } else {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
    }
    for (const QChar letter : text) {
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
    }
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainNetworkGetsAClassifierAndIsNeverWrittenOver() {
        const ScratchFolder folder;
        TestWindow app;
        app.open(savedExample(folder, "films.bif"));
        const std::string original = folder.read("films.bif");
        QCOMPARE(app.document().classifierProblem(), "");
        QVERIFY(!app.window().isWindowModified());

        setThreshold(app.document(), 0.7);
        QVERIFY(app.window().isWindowModified());
        answerNextFileDialog(toQt(folder.path("films")));
        trigger(app, "save");
        QVERIFY(loadProject(folder.path("films.oddscope")).project == *app.document().project());
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(folder.read("films.bif"), original);
        QCOMPARE(recentFiles(), (QStringList{toQt(folder.path("films.oddscope")), toQt(folder.path("films.bif"))}));
    }

    void whatIsBeingTypedIsSaved() {
        const ScratchFolder folder;
        TestWindow app;
        app.open(savedExample(folder, "x.oddscope"));
        const auto saved = [&] {
            trigger(app, "save");
            return loadProject(folder.path("x.oddscope")).project;
        };
        typeInto(app, "variableLabel", "typed");
        QCOMPARE(saved().network[0].label, "typed");
        QVERIFY(app.find("variableLabel")->hasFocus());
        typeInto(app, "probabilityTable", "0.77");
        QCOMPARE(saved().network[0].table[0], 0.77);
        QVERIFY(app.find("probabilityTable")->hasFocus());
        QVERIFY(!app.window().isWindowModified());

        const QSignalSpy announcements(&app.document().navigation(), &Navigation::announced);
        typeInto(app, "probabilityTable", "much");
        QCOMPARE(saved().network[0].table[0], 0.77);
        QVERIFY(announcements.isEmpty() && app.find("notices")->isVisible());
    }

    void whatIsBeingTypedCountsForExportCompileAndClose() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        typeInto(app, "variableName", "exported");
        answerNextFileDialog(toQt(folder.path("x.bif")));
        trigger(app, "exportNetwork");
        QCOMPARE(loadProject(folder.path("x.bif")).project.network[0].name, "exported");
        typeInto(app, "variableLabel", "compiled");
        compileAndWait(app.document());
        QCOMPARE(app.document().compilation()->network()[0].label, "compiled");
        app.document().undoStack().setClean();
        typeInto(app, "variableLabel", "closed");
        QVERIFY(!app.window().close());
        answer(app, QMessageBox::Cancel);
    }

    void aChangeOnDiskIsOfferedAndNeverOverwrittenUnasked() {
        const ScratchFolder folder;
        const std::string path = folder.path("x.oddscope");
        TestWindow app;
        app.open(savedExample(folder, "x.oddscope"));
        const auto changeElsewhere = [&](double threshold) {
            Project other = exampleProject("box-office");
            other.classifier.threshold = threshold;
            saveProject(other, path);
        };
        for (const double threshold : {0.2, 0.3}) {
            changeElsewhere(threshold);
            QTRY_VERIFY_WITH_TIMEOUT(app.find<Banner>("notices")->text().contains("another program"), 60'000);
            app.find("notices")->findChildren<QAbstractButton*>("reloadFile").last()->click();
            settle();
            QCOMPARE(app.document().classifier().threshold, threshold);
        }

        setThreshold(app.document(), 0.7);
        changeElsewhere(0.4);
        trigger(app, "save");
        QCOMPARE(loadProject(path).project.classifier.threshold, 0.4);
        QVERIFY(app.window().isWindowModified());
        click(app, "overwriteFile");
        settle();
        QCOMPARE(loadProject(path).project.classifier.threshold, 0.7);

        setThreshold(app.document(), 0.8);
        trigger(app, "save");
        QCOMPARE(loadProject(path).project.classifier.threshold, 0.8);
        QCOMPARE(app.find<Banner>("notices")->text(), "");
    }

    void theInstanceAndTheTableComeBackEvenInAnotherFolder() {
        const ScratchFolder folder;
        const QDir root(toQt(folder.path()));
        root.mkdir("old");
        TestWindow first(exampleProject("box-office"));
        first.compile();
        first.document().subject().observe(first.document().classifier().features[0], 0);
        first.document().subject().table.set({toQt(folder.write("old/films.csv", "Famous\nyes\nno\n"))});
        answerNextFileDialog(root.filePath("old/x.oddscope"));
        trigger(first, "saveAs");
        QVERIFY(QDir(root).rename("old", "new"));

        TestWindow second;
        second.open(root.filePath("new/x.oddscope"));
        second.show("cases");
        QCOMPARE(second.document().subject().evidence(), first.document().subject().evidence());
        QCOMPARE(second.document().subject().findings(), first.document().subject().findings());
        QCOMPARE(second.find<QTableView>("caseList")->model()->rowCount(), 2);
        QVERIFY(!second.window().isWindowModified());

        first.open(":/examples/loan.oddscope");
        first.show("cases");
        QCOMPARE(first.find<QLabel>("casesSummary")->text(), "");
    }

    void anotherTableIsAChangeButAnotherInstanceIsNot() {
        const ScratchFolder folder;
        TestWindow app;
        app.open(savedExample(folder, "x.oddscope"));
        Subject& subject = app.document().subject();
        subject.observe(app.document().classifier().features[0], 0);
        QVERIFY(!app.window().isWindowModified());
        TableFile file{toQt(folder.write("films.csv", "Famous\nyes\nno\n"))};
        subject.table.set(file);
        QVERIFY(!app.window().close());
        answer(app, QMessageBox::Cancel);

        app.find<QAction>("save")->trigger();
        file.decimalMark = ","; // while the file is being written
        subject.table.set(file);
        settle();
        QVERIFY(app.window().isWindowModified());
        trigger(app, "save");
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(loadProject(folder.path("x.oddscope")).project.inHand.casesDecimalMark, ",");
    }

    void theRecoveryCopyNamesTheTableWhereverItIsRead() {
        TestWindow app(exampleProject("box-office"));
        app.document().subject().table.set({"films.csv"}); // as from the command line
        const auto copy = [] { return QDir(recoveryFolder()).entryInfoList({"*.oddscope"}).value(0).filePath(); };
        QTRY_VERIFY_WITH_TIMEOUT(!copy().isEmpty(), 60'000);
        QCOMPARE(toQt(loadProject(toStd(copy())).project.inHand.casesFile), QDir::current().filePath("films.csv"));
    }

    void aFileOpenedAfterDiscardIsNotModified() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("loan"));
        app.document().undoStack().resetClean(); // as after learning from a table
        app.open(savedExample(folder, "x.oddscope"));
        answer(app, QMessageBox::Discard);
        QCOMPARE(app.document().title(), "x");
        QVERIFY(!app.window().isWindowModified());
    }

    void theProcessDoesNotWaitForAStubbornJob() {
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {stubbornOption});
        QVERIFY(program.waitForFinished(60'000));
        QVERIFY(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0);
    }

    void aDroppedFileOpens() {
        const ScratchFolder folder;
        TestWindow app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(savedExample(folder, "a & b.oddscope"))});
        QDragEnterEvent enter({400, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &enter);
        QApplication::sendEvent(&app.window(), &drop);
        settle();
        QCOMPARE(app.document().title(), "a & b");
    }

    void openingATableLearnsFromIt() {
        const ScratchFolder folder;
        std::string table = "Sky,Wind,Play\n";
        for (int round = 0; round < 10; ++round) {
            table += "clear,calm,yes\nclear,strong,yes\nrain,calm,no\nrain,strong,no\n";
        }
        TestWindow app;
        QTimer accepting;
        connect(&accepting, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && !Busy::any()) {
                dialog->accept();
            }
        });
        accepting.start(50);
        app.open(toQt(folder.write("weather.csv", table)));
        QCOMPARE(app.document().network().size(), 3);
        QVERIFY(app.find("cases")->isVisible());
    }

    void aBadFileIsReportedAndNothingIsLost() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("loan"));
        setThreshold(app.document(), 0.7);
        app.open(toQt(folder.write(
            "bad.bif", "network x {}\nvariable A {\n type discrete [ 2 ] { a, b };\n}\nprobability ( B ) {}")));
        answer(app, QMessageBox::Discard);
        QVERIFY2(app.find<Banner>("notices")->text().contains("bad.bif:5:"),
                 qPrintable(app.find<Banner>("notices")->text()));
        QCOMPARE(app.document().classifier().threshold, 0.7);
        QVERIFY(app.window().isWindowModified());
    }

    void theOtherUaiOrderIsOffered() {
        const ScratchFolder folder;
        TestWindow app;
        app.open(toQt(folder.write(
            "x.uai",
            "BAYES\n3 # variables\n2 2 2\n3\n1 0\n1 1\n3 0 1 2\n2 .5 .5\n2 .5 .5\n8 .1 .9 .2 .8 .3 .7 .4 .6\n")));
        QCOMPARE(app.document().network()[2].table[2], 0.2);
        click(app, "otherUaiOrder");
        settle();
        QCOMPARE(app.document().network()[2].table[2], 0.3);
    }

    void anExportWarnsAndLeavesTheProjectUnsaved() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        setThreshold(app.document(), 0.7);
        answerNextFileDialog(toQt(folder.path("out.uai")));
        trigger(app, "exportNetwork");
        QCOMPARE(loadProject(folder.path("out.uai")).project.network.size(), app.document().network().size());
        QVERIFY(app.find<Banner>("notices")->text().contains("out.uai was written, with"));
        QVERIFY(app.window().isWindowModified());
    }

    void closingAsksAndAFailedSaveKeepsTheWindow() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        setThreshold(app.document(), 0.7);
        QVERIFY(!app.window().close());
        answer(app, QMessageBox::Cancel);
        QVERIFY(app.window().isVisible());

        app.window().close();
        answerNextFileDialog(toQt(folder.path("missing/x.oddscope")));
        answer(app, QMessageBox::Save);
        QVERIFY(app.window().isVisible() && app.window().isWindowModified());
        app.find<QMessageBox>("errorDialog")->close();

        app.window().close();
        answerNextFileDialog(toQt(folder.path("x.oddscope")));
        answer(app, QMessageBox::Save);
        QVERIFY(!app.window().isVisible());
        QCOMPARE(loadProject(folder.path("x.oddscope")).project.classifier.threshold, 0.7);
    }

    void anEditDuringASaveStaysUnsaved() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        answerNextFileDialog(toQt(folder.path("x.oddscope")));
        app.find<QAction>("saveAs")->trigger();
        setThreshold(app.document(), 0.7);
        settle();
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(app.document().path(), toQt(folder.path("x.oddscope")));
    }

    void writesInQuickSuccessionAreAllMadeBeforeTheWindowCloses() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        setThreshold(app.document(), 0.7);
        for (const auto& [action, name] :
             {std::pair("exportNetwork", "a.bif"), {"saveAs", "b.oddscope"}, {"exportNetwork", "c.net"}}) {
            answerNextFileDialog(toQt(folder.path(name)));
            app.find<QAction>(action)->trigger();
        }
        QVERIFY(!app.window().close());
        settle();
        QVERIFY(!app.window().isVisible());
        QCOMPARE(QDir(toQt(folder.path(""))).entryList(QDir::Files), (QStringList{"a.bif", "b.oddscope", "c.net"}));
    }

    void closingWaitsForAReport() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        app.compile();
        answerNextFileDialog(toQt(folder.path("report.html")));
        QTimer::singleShot(0, &app.window(), [&] { app.find<QDialog>("reportDialog")->accept(); });
        app.find<QAction>("exportReport")->trigger();
        QVERIFY(!app.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!app.window().isVisible(), 60'000);
        QVERIFY(folder.read("report.html").find("</html>") != std::string::npos);
    }

    void aFailedExportCallsOffClosing() {
        const ScratchFolder folder;
        TestWindow app(exampleProject("box-office"));
        answerNextFileDialog(toQt(folder.path("missing/a.bif")));
        app.find<QAction>("exportNetwork")->trigger();
        app.window().close();
        settle();
        QVERIFY(app.window().isVisible() && app.find("errorDialog")->isVisible());
    }

    void theRecoveryCopyLastsOnlyWhileThereIsSomethingToLose() {
        {
            TestWindow app(exampleProject("box-office"));
            setThreshold(app.document(), 0.7);
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, 60'000);
            QVERIFY(TestWindow().find("recoveryNotice")->isHidden()); // it belongs to a running window
            app.document().undoStack().undo();
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 0, 60'000);
            setThreshold(app.document(), 0.8);
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, 60'000);
        }
        QCOMPARE(QDir(recoveryFolder()).entryList(QDir::Files), QStringList());
    }

    void killingTheApplicationInMidSaveLosesNothing() {
        const ScratchFolder folder;
        const QString path = toQt(folder.path("bulky.oddscope"));
        Project expected = bulkyProject();
        saveProject(expected, toStd(path));
        for (const int delay : {0, 7, 19}) {
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(),
                         {victimOption, QFileInfo(recoveryFolder()).path(), path});
            QVERIFY(victim.waitForReadyRead(120'000));
            QTest::qSleep(delay + 1);
            victim.kill();
            QVERIFY(victim.waitForFinished());
            expected.classifier.threshold = 0.25;
            QVERIFY(loadProject(toStd(path)).project == expected);

            TestWindow app;
            QVERIFY(app.find<Banner>("recoveryNotice")->text().contains("bulky"));
            click(app, "recoverWork");
            settle();
            expected.classifier.threshold = 0.75;
            QVERIFY(*app.document().project() == expected);
            QCOMPARE(app.document().path(), path);
            QVERIFY(app.window().isWindowModified());
            QCOMPARE(recoveryCopies(), 1);
        }
    }

    void theProgramTakesAPictureOrSaysWhyNot() {
        const ScratchFolder folder;
        const QString picture = toQt(folder.path("window.png"));
        const auto run = [&](const QString& file) {
            return QProcess::execute(toQt(programPath("oddscope")),
                                     {file, "--compile", "--size", "1000x700", "--screenshot", picture});
        };
        QCOMPARE(run(savedExample(folder, "films.net")), 0);
        QCOMPARE(QImage(picture).size(), QSize(1000, 700));
        QCOMPARE(run(toQt(folder.path("missing.bif"))), 2);
    }
};

int main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == stubbornOption) {
        qAddPreRoutine(closeDuringEndlessWork);
        return runApplication(1, argv);
    }
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == victimOption) {
        saveUntilKilled(arguments.value(2), arguments.value(3));
    }
    FilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "files_test.moc"
