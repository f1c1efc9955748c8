#include "core/base/control.h"
#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/background_export.h"
#include "ui/report/export_report.h"
#include "ui/report/report_page.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// A compiled project, and a folder to export to.
struct Desk {
    explicit Desk(Project project = exampleProject("box-office")) {
        document.replace(std::move(project));
        compileAndWait(document);
        showAndSettle(parent);
    }

    void startExport(const std::string& fileName) {
        answerNextFileDialog(toQt(folder.path(fileName)));
        exportReport(&parent, document);
    }
    /// The bytes of the report on an instance, in the format that the file's name asks for.
    std::string reportOn(const Instance& instance, const std::string& fileName) {
        document.subject().setInstance(instance);
        startExport(fileName);
        settle();
        return folder.read(fileName);
    }
    QStringList files() const { return QDir(toQt(folder.path())).entryList(QDir::Files | QDir::Hidden); }

    Document document;
    QWidget parent;
    ScratchFolder folder;
};

/// The text as Poppler reads it, with one of its options.
QString readPdf(const QByteArray& pdf, const QString& option) {
    QProcess reader;
    reader.start("pdftotext", {option, "-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    if (!reader.waitForFinished() || reader.exitCode() != 0) {
        throw std::runtime_error("pdftotext, of the package poppler-utils, is missing or cannot read the report.");
    }
    return QString::fromUtf8(reader.readAllStandardOutput());
}

QStringList pagesOf(const QByteArray& pdf) {
    return readPdf(pdf, "-layout").split(u'\f', Qt::SkipEmptyParts);
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void hasEverySectionAndStandsAlone() {
        Desk desk(diagram::markupProject());
        const Instance instance{0, 1, 0, 1, 0};
        const QString html = toQt(desk.reportOn(instance, "a.html"));
        for (const char* part :
             {"<h2>Classifier", "<h2>Diagram", "<h2>Instance", "<h2>Explanations", "<h2>Properties", "<h2>Sensitivity",
              "The decision is “defaults”.", "0.605", "at least 1 feature", "is biased with respect to &lt;b&gt;Age",
              "This rule holds", "src=\"data:image/svg+xml"}) {
            QVERIFY2(html.contains(part), part);
        }
        for (const char* part : {"<script", "<i>", "<b>Age", "href=", "incomplete", "preview"}) {
            QVERIFY2(!html.contains(part), part);
        }
        QVERIFY(desk.reportOn(instance, "a.pdf").starts_with("%PDF"));
    }

    void saysThatAnInstanceIsImpossible() {
        const QString html = toQt(Desk(exampleProject("car-trouble")).reportOn({0, 0, 2, 0}, "a.html"));
        QVERIFY(html.contains("This instance is impossible"));
        QVERIFY(html.contains("no decision to explain"));
        QVERIFY(!html.contains("incomplete"));
    }

    void aPosteriorNearTheThresholdShowsItsSide() {
        Network network = sketchNetwork("Y->A");
        network[0].table = {0.50004, 0.49996};
        network[1].table = {0.5, 0.5, 0.5, 0.5};
        Desk desk(makeProject(network, makeClassifier(network, {0}, {1})));
        const QString html = toQt(desk.reportOn({0}, "a.html"));
        QVERIFY(html.contains(">0.49996<"));
        QVERIFY(html.contains(QRegularExpression("the posterior of .* is 0.(49996|50004)")));
    }

    void saysThatTheTablesAreAPreview() {
        Desk desk;
        desk.document.setPreview([](Network& network) { network[0].table = {0.5, 0.5}; });
        compileAndWait(desk.document);
        QVERIFY(toQt(desk.reportOn({1, 1, 1, 1}, "a.html")).contains("This report is of a preview"));
    }

    void aPdfLosesNothingAtAPageBreak() {
        const Desk desk;
        const Picture picture(stageDiagram({desk.document.compilation()}, Control::none()));
        // Each further line at the top moves the page breaks, until every heading has stood at the foot of a page.
        for (int lines = 0; lines < 24; ++lines) {
            ReportPage page("Title", picture);
            QStringList written{"Title"};
            const auto next = [&](const char* kind) {
                return written.emplace_back(kind + QString::number(written.size()));
            };
            for (int line = 0; line < lines; ++line) {
                page.addNote(next("note"));
            }
            // Several pages, since Qt lays out a short text in one go and can lose nothing of it.
            for (int section = 0; section < 30; ++section) {
                page.addHeading(next("heading"));
                page.addParagraph(next("paragraph"));
                page.addTable({{"Head"}, {next("cell")}, {next("cell")}}, 1);
                page.addNote(next("note"));
                page.addParagraph(next("paragraph"));
                page.addSubheading(next("heading"));
                page.addList({{next("item")}, {next("item")}});
            }
            page.addPicture();

            QStringList read;
            for (const QString& text : pagesOf(page.toPdf())) {
                read += text.simplified().split(u' ').filter(QRegularExpression("^(Title|[a-z]+\\d+)$"));
                QVERIFY2(!read.last().startsWith("heading"), "A heading is parted from its text.");
            }
            QCOMPARE(read, written);
        }
    }

    void aTallDiagramEndsAboveItsCaption() {
        Project project = diagram::tallProject();
        project.network[0].states = {"denied", "granted"};
        const Desk desk(project);
        ReportPage page("Title", Picture(stageDiagram({desk.document.compilation()}, Control::none())));
        page.addPicture();
        page.addNote("caption");
        const QString words = readPdf(page.toPdf(), "-bbox");
        const auto edgeOf = [&](const QString& edge, const QString& word) {
            return QRegularExpression(edge + "=.([0-9.]+)[^>]*>" + word).match(words).captured(1).toDouble();
        };
        QCOMPARE(words.count("<page "), 1);
        for (const char* sink : {"denied", "granted"}) {
            QVERIFY(edgeOf("yMax", sink) > 0);
            QVERIFY(edgeOf("yMax", sink) < edgeOf("yMin", "caption"));
        }
    }

    void cancellingLeavesAnOlderFileAsItWas() {
        Desk desk;
        desk.folder.write("old.pdf", "older");
        const QSignalSpy announced(&desk.document.navigation(), &Navigation::announced);
        for (const char* name : {"old.pdf", "new.html"}) {
            desk.startExport(name);
            // Nothing is written before the event loop runs.
            child<QPushButton>(*child(desk.parent, "exportProgress"), {})->click();
            settle();
            QCOMPARE(announced.last().first().toString(), QString(name) + " was not written.");
        }
        QCOMPARE(desk.files(), QStringList{"old.pdf"});
        QCOMPARE(desk.folder.read("old.pdf"), "older");
        QVERIFY(!desk.parent.findChild<QDialog*>());
    }

    void slowWorkShowsItsDialogAndEscapeStopsIt() {
        Desk desk;
        exportInBackground(&desk.parent, desk.document, toQt(desk.folder.path("a.pdf")), [](const Control& control) {
            while (!control.cancelled()) {
                QThread::msleep(1);
            }
            return QByteArray("finished all the same");
        });
        auto* dialog = child<QProgressDialog>(desk.parent, "exportProgress");
        QTRY_VERIFY(dialog->isActiveWindow());
        QTest::keyClick(dialog, Qt::Key_Escape);
        settle();
        QCOMPARE(desk.files(), QStringList());
    }

    void aFileThatCannotBeWrittenIsNamed() {
        Desk desk;
        desk.startExport("missing/a.html");
        settle();
        QVERIFY(child<QMessageBox>(desk.parent, "errorDialog")->text().contains("a.html"));
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
