#include "tests/ui/support/harness.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/diagram/report/export_report.h"

#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

Project markupProject() {
    Project project = exampleProject("loan");
    project.network.description = "<script>story</script>";
    project.network[0].label = "<b>Age</b> & %1";
    project.network[1].states[1] = "<i>\"repays\"";
    return project;
}

/// The bytes of the report on an instance, in the format that the file's name asks for.
std::string reportOn(Project project, const Instance& instance, const std::string& fileName) {
    Document document;
    document.replace(std::move(project));
    compileAndWait(document);
    document.setInstance(instance);
    QWidget parent;
    showAndSettle(parent);
    const ScratchFolder folder;
    answerNextFileDialog(toQt(folder.path(fileName)));
    exportReport(&parent, document);
    settle();
    return folder.read(fileName);
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void hasEverySectionAndStandsAlone() {
        const Instance instance{0, 1, 0, 1, 0};
        const QString html = toQt(reportOn(markupProject(), instance, "a.html"));
        for (const char* part :
             {"<h2>Classifier", "<h2>Diagram", "<h2>Instance", "<h2>Explanations", "<h2>Properties", "<h2>Sensitivity",
              "The decision is “defaults”.", "0.605", "at least 1 feature", "is biased with respect to &lt;b&gt;Age",
              "This rule holds", "src=\"data:image/svg+xml"}) {
            QVERIFY2(html.contains(part), part);
        }
        for (const char* part : {"<script", "<i>", "<b>Age", "href=", "incomplete"}) {
            QVERIFY2(!html.contains(part), part);
        }
        QVERIFY(reportOn(markupProject(), instance, "a.pdf").starts_with("%PDF"));
    }

    void saysThatAnInstanceIsImpossible() {
        const QString html = toQt(reportOn(exampleProject("car-trouble"), {0, 0, 2, 0}, "a.html"));
        QVERIFY(html.contains("This instance is impossible"));
        QVERIFY(html.contains("no decision to explain"));
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
