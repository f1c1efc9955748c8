#include "core/base/control.h"
#include "core/cases/learn_from_table.h"
#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/background_export.h"
#include "ui/panels/diagram/scene/picture.h"
#include "ui/report/export_report.h"
#include "ui/report/report_page.h"

#include <QCheckBox>
#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocumentFragment>
#include <QThread>
#include <QTimer>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// A project, and a folder to export to.
struct Desk {
    explicit Desk(Project project = exampleProject("box-office"), bool compiled = true) {
        document.replace(std::move(project));
        if (compiled) {
            compileAndWait(document);
        }
        showAndSettle(parent);
    }

    void startExport(const std::string& fileName) {
        answerNextFileDialog(toQt(folder.path(fileName)));
        QTimer::singleShot(0, &parent, [this] {
            auto* dialog = child<QDialog>(parent, "reportDialog");
            for (QCheckBox* box : dialog->findChildren<QCheckBox*>()) {
                box->setChecked(box->objectName().contains(sections));
            }
            dialog->accept();
        });
        exportReport(&parent, document);
    }
    /// The bytes of the report on an instance, in the format that the file's name asks for.
    std::string reportOn(const Instance& instance, const std::string& fileName) {
        document.subject().setInstance(instance);
        startExport(fileName);
        settle();
        return folder.read(fileName);
    }
    /// The text of the report's web page, without its markup.
    QString wordsOn(const Instance& instance) {
        return QTextDocumentFragment::fromHtml(toQt(reportOn(instance, "a.html"))).toPlainText();
    }
    QStringList files() const { return QDir(toQt(folder.path())).entryList(QDir::Files | QDir::Hidden); }

    Document document;
    QWidget parent;
    ScratchFolder folder;
    QRegularExpression sections{"."}; ///< matches the names of the boxes to tick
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
             {"<h2>The model", "<h2>The case", "<h2>Why", "<h2>What would change", "<h2>Is this decision biased",
              "<h2>Every finding", "<h2>More explanations", "<h2>Checks of", "<h2>Which numbers",
              "<h2>The decision diagram", "<h2>The network<", "<h2>The network’s tables", "The decision is “defaults”.",
              "0.605", "(its robustness): 1.", "is biased with respect to &lt;b&gt;Age", "This rule holds",
              "src=\"data:image/svg+xml"}) {
            QVERIFY2(html.contains(part), part);
        }
        for (const char* part : {"<script", "<i>", "<b>Age", "href=", "incomplete", "preview"}) {
            QVERIFY2(!html.contains(part), part);
        }
        QVERIFY(desk.reportOn(instance, "a.pdf").starts_with("%PDF"));
    }

    void theUserChoosesTheFurtherSections() {
        Desk desk;
        desk.sections.setPattern("Tables");
        const QString words = desk.wordsOn({1, 1, 1, 1});
        QVERIFY(words.contains("Heavy marketing, given"));
        QVERIFY(!words.contains("Every finding") && !words.contains("The decision diagram"));
        desk.sections.setPattern("none");
        QCOMPARE(pagesOf(QByteArray::fromStdString(desk.reportOn({1, 1, 1, 1}, "a.pdf"))).size(), 1);
    }

    void bothEnginesTellWhatWouldChangeItAndWhetherItIsBiased_data() {
        QTest::addColumn<bool>("compiled");
        QTest::newRow("diagram") << true;
        QTest::newRow("search") << false;
    }
    void bothEnginesTellWhatWouldChangeItAndWhetherItIsBiased() {
        QFETCH(bool, compiled);
        // A film that is adapted and famous is a hit, and one that is famous and nothing else a flop.
        Project project = exampleProject("box-office");
        project.protectedFeatures = {*project.network.find("Adapted")};
        Desk desk(project, compiled);
        desk.sections.setPattern("none");
        const QString biased = desk.wordsOn({0, 0, 1, 0});
        const auto [advice, bias] = std::pair(biased.section("What would change", 1).section("Is this", 0, 0),
                                              biased.section("biased?", 1).trimmed());
        QVERIFY2(bias.startsWith("Yes. If Adapted screenplay were yes, the decision would be “hit”."),
                 qPrintable(bias));
        QVERIFY(advice.contains("No change was allowed to Adapted screenplay."));
        QVERIFY(advice.contains("would be “hit”") && !advice.contains("Adapted screenplay were"));
        QVERIFY(desk.wordsOn({0, 0, 0, 0}).section("biased?", 1).trimmed().startsWith("No."));

        const QString partial = desk.wordsOn({unobserved, unobserved, 1, unobserved});
        for (const char* part :
             {"On the findings so far", "1 of the 4 features", "No guarantee.", "to observe next", "Not so far."}) {
            QVERIFY2(partial.contains(part), part);
        }
    }

    void aClassifierThatIsTooLargeToCompileGetsEverySection() {
        const RandomCase naive = naiveFamily(120);
        Desk desk(makeProject(naive.network, naive.classifier), false);
        const QStringList pages = pagesOf(QByteArray::fromStdString(desk.reportOn(Instance(120, 1), "a.pdf")));
        QVERIFY(pages.first().contains("A guarantee.") && pages.first().contains("Is this decision biased?"));
        const QString rest = pages.mid(1).join(u' ').simplified();
        for (const char* part : {"Every finding", "sampled", "would need the whole diagram", "A focus on"}) {
            QVERIFY2(rest.contains(part), part);
        }
        QVERIFY(!rest.contains("incomplete"));
        QVERIFY(!desk.document.compilation());
    }

    void tellsWhereTheModelAndTheCaseComeFrom() {
        const ScratchFolder folder;
        const std::string path = folder.write("pets.csv", "sound,pet\nbark,dog\nbark,dog\nbark,dog\npurr,dog\n"
                                                          "purr,cat\npurr,cat\npurr,cat\npurr,cat\n");
        Desk desk(learnFromTable(path, {"pet"}).project);
        QVERIFY(desk.wordsOn({1}).contains("has not tested its accuracy"));
        desk.document.subject().table.set({toQt(path)});
        desk.document.subject().caseRow.set({"pets.csv", 5, "dog", desk.document.project(), {1}});
        const QString words = desk.wordsOn({1});
        for (const char* part : {"learned from 8 cases of pets", "87.5% of the 8 cases", "line 5 of pets.csv",
                                 "Its true class is “dog”", "The decision is “cat”"}) {
            QVERIFY2(words.contains(part), part);
        }
        QVERIFY(!desk.wordsOn({0}).contains("line 5"));
    }

    void saysThatNobodyObservedAnExample() {
        Desk desk;
        desk.startExport("a.html");
        settle();
        QVERIFY(toQt(desk.folder.read("a.html")).contains("nobody observed it"));
    }

    void saysThatAnInstanceIsImpossible() {
        const QString html = toQt(Desk(exampleProject("car-trouble")).reportOn({0, 0, 2, 0}, "a.html"));
        QVERIFY(html.contains("holds this case to be impossible"));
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
        QVERIFY(html.contains(QRegularExpression("the probability of .* is 0.(49996|50004)")));
    }

    void onlyCertaintyReadsAsAHundredPerCent() {
        for (const double falseAlarm : {0.0, 1e-30}) {
            Network network = sketchNetwork("Y->A");
            network[0].table = {0.5, 0.5};
            network[1].table = {1, falseAlarm, 0.5, 0.5};
            Desk desk(makeProject(network, makeClassifier(network, {0}, {1})));
            QCOMPARE(desk.wordsOn({1}).contains("Y is s1 (100%)"), falseAlarm == 0);
        }
    }

    void saysThatTheTablesAreAPreview() {
        Desk desk;
        desk.document.setPreview([](Network& network) { network[0].table = {0.5, 0.5}; });
        compileAndWait(desk.document);
        QVERIFY(toQt(desk.reportOn({1, 1, 1, 1}, "a.html")).contains("This report is of a preview"));
    }

    void onlyAWidePictureOfAWebPageIsEnlargedByAClick() {
        for (const double width : {600, 3000}) {
            ReportPage page("Title");
            page.addPicture({{width, 400}, {}, [](QPainter& /*painter*/) {}}, "picture");
            QCOMPARE(page.toHtml().contains(R"(<span class="large" tabindex="0"><img)"), width > 600);
        }
    }

    void aPdfLosesNothingAtAPageBreak() {
        const Desk desk;
        const Picture picture(stageDiagram({desk.document.compilation()}, Control::none()));
        // Each further line at the top moves the page breaks, until every heading has stood at the foot of a page.
        for (int lines = 0; lines < 24; ++lines) {
            ReportPage page("Title");
            page.startPage();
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
            page.addPicture(picture.painting(), {});

            QStringList read;
            for (const QString& text : pagesOf(page.toPdf())) {
                read += text.simplified().split(u' ').filter(QRegularExpression("^(Title|[a-z]+\\d+)$"));
                QVERIFY2(!read.last().startsWith("heading"), "A heading is parted from its text.");
            }
            QCOMPARE(read, written);
        }
    }

    void longTablesKeepEveryCellAndRepeatTheirHeads() {
        ReportPage page("Title");
        page.startPage();
        QStringList written;
        for (int table = 0; table < 40; ++table) {
            QList<QStringList> rows{{"Head", "Other"}};
            for (int row = 0; row < 1 + table * 7 % 60; ++row) {
                rows << QStringList{QString("left%1x%2").arg(table).arg(row),
                                    QString("right%1x%2").arg(table).arg(row)};
                written += rows.last();
            }
            page.addTable(rows, 1);
        }
        QStringList read;
        for (const QString& text : pagesOf(page.toPdf()).mid(1)) {
            const QStringList words = text.simplified().split(u' ');
            QCOMPARE(words.first(), "Head");
            QVERIFY2(words[words.size() - 2] != "Other", "A head is parted from its rows.");
            read += words.filter(QRegularExpression("^(left|right)"));
        }
        QCOMPARE(read, written);
    }

    void aTallDiagramEndsAboveItsCaption() {
        Project project = diagram::tallProject();
        project.network[0].states = {"denied", "granted"};
        const Desk desk(project);
        ReportPage page("Title");
        page.addPicture(Picture(stageDiagram({desk.document.compilation()}, Control::none())).painting(), {});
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
