#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/painting.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/captions.h"
#include "ui/panels/diagram/scene/tikz.h"

#include <QMenu>
#include <QMessageBox>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::testing::diagram;

class DiagramExportTest : public QObject {
    Q_OBJECT

private slots:
    void exportsKeepNamesAsText() {
        Bench bench(markupProject());
        const ScratchFolder folder;
        const auto exported = [&](const char* action, const std::string& name) {
            answerNextFileDialog(toQt(folder.path(name)));
            bench.trigger(action);
            return QByteArray::fromStdString(folder.read(name));
        };
        const QByteArray svg = exported("exportDiagramPicture", "a.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QStringList texts;
        for (QXmlStreamReader reader(svg); !reader.atEnd(); reader.readNext()) {
            texts << reader.text().toString();
        }
        QVERIFY(texts.contains("<b>Age</b> & %1"));
        QVERIFY(texts.contains("<i>\"repays\""));
        QVERIFY(QImage::fromData(exported("exportDiagramPicture", "a.png")).width() > 600);
        QVERIFY(exported("exportDiagramPicture", "a.pdf").startsWith("%PDF"));
        QVERIFY(exported("exportDiagramData", "a.dot").startsWith("digraph"));
        QVERIFY(exported("exportDiagramData", "a.json").contains("\"root\""));
        QVERIFY(exported("exportDiagramData", "a.c").contains("int a_classify("));
        QVERIFY(exported("exportDiagramData", "a.py").contains("def classify("));

        QVERIFY(!bench.panel.findChild<QMessageBox*>());
        answerNextFileDialog(toQt(folder.path("missing/a.png")));
        bench.trigger("exportDiagramPicture");
        QVERIFY(bench.panel.findChild<QMessageBox*>()->text().contains("a.png"));
    }

    void tikzHasEveryNodeAndKeepsNamesAsText() {
        Project project = exampleProject("box-office");
        project.network[project.classifier.features[Adapted]].label = "}\\input{x} 5%";
        Bench bench(project, {1, 1, 1, 1});
        const ScratchFolder folder;
        answerNextFileDialog(toQt(folder.path("a.tex")));
        bench.trigger("exportDiagramPicture");
        const QString tex = toQt(folder.read("a.tex"));
        QCOMPARE(tex.count("\\node[test"), 7);
        QCOMPARE(tex.count("\\node[sink"), 2);
        QCOMPARE(tex.count("\\draw[dashed"), 7);
        QCOMPARE(tex.count(", present] "), std::ssize(bench.lit(&Light::present)) + 1); // and one in the legend
        QVERIFY(tex.contains("{\\}\\textbackslash{}input\\{x\\} 5\\%};"));
        QCOMPARE(texLiteral(QStringLiteral(u"^^5c\n\n≤ a_b")),
                 "\\textasciicircum{}\\textasciicircum{}5c $\\leq$ a\\_b");
    }

    void theNetworkExportsAsAPictureFromAnywhere() {
        TestWindow app(markupProject());
        app.show("cases");
        app.document().subject().observe(0, 1);
        const ScratchFolder folder;
        const auto exported = [&](const std::string& name) {
            auto* menu = app.window().findChild<QMenu*>("exportMenu");
            emit menu->aboutToShow();
            const QList<QAction*> actions = menu->actions();
            answerNextFileDialog(toQt(folder.path(name)));
            (*std::ranges::find(actions, QString("exportNetworkPicture"), &QObject::objectName))->trigger();
            settle();
            return QByteArray::fromStdString(folder.read(name));
        };
        const QByteArray svg = exported("a.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains(">&lt;b&gt;Age&lt;/b&gt; &amp; %1<") && svg.contains(">Has savings<"));
        QVERIFY(svg.contains(">72")); // the posterior of repaying, given the age
        QVERIFY(exported("a.pdf").startsWith("%PDF"));
        QVERIFY(QImage::fromData(exported("a.png")).width() > 1200);
    }

    void exportListsTheSameEverywhereAndTheDiagramHasItsMenu() {
        TestWindow app(exampleProject("loan"));
        const auto itemsOf = [&](const char* name) {
            auto* menu = app.window().findChild<QMenu*>(name);
            emit menu->aboutToShow();
            QStringList texts;
            for (const QAction* action : menu->actions()) {
                texts << action->text();
            }
            return texts;
        };
        const QStringList first = itemsOf("exportMenu");
        QCOMPARE(first.count("Diagram as Picture…"), 1);
        QVERIFY(first.contains("Sensitivity Table…"));
        for (const char* workspace : {"start", "model", "verify", "sensitivity", "cases", "explain"}) {
            app.show(workspace);
            QCOMPARE(itemsOf("exportMenu"), first);
        }
        QVERIFY(itemsOf("diagramMenu").contains("Next Path") && !itemsOf("viewMenu").contains("Next Path"));
    }

    void theSinksCountOnlyWhatAReasonCovers() {
        Bench bench(exampleProject("box-office"), {0, 0, 0, 0});
        const Instance reason{unobserved, 0, 0, unobserved};
        QCOMPARE(countOutcomes(bench.diagram(), reason).decisions, (std::vector<Count>{4, 0}));
        bench.highlight({.kind = Highlight::Kind::Sufficient, .features = {Cinematography, Famous}, .partial = reason});
        const ScratchFolder folder;
        answerNextFileDialog(toQt(folder.path("a.svg")));
        bench.trigger("exportDiagramPicture");
        const QString svg = toQt(folder.read("a.svg"));
        QVERIFY(svg.contains(">4 of 10<"));
        QVERIFY(svg.contains(">0 of 6<"));
    }

    void aNarrowLegendTakesTwoLinesAndCutsNothing() {
        const Lighting lighting{.legend = {{{.present = true}, "This instance: repays"},
                                           {{.covered = true}, "All paths of the reason: repays"},
                                           {{.second = true}, "The other instance: defaults"}}};
        const QSizeF size(0.6 * legendWidth(lighting, QFont()), legendHeight(QFont()));
        const auto paint = [&](QPainter& painter) { paintPathLegend(painter, {{}, size}, lighting, theme()); };
        const QByteArray svg = Painting{size, {}, paint}.toSvg();
        for (const LegendEntry& entry : lighting.legend) {
            QVERIFY2(svg.contains(entry.text.toUtf8()), qPrintable(entry.text));
        }
    }

    void aHiddenPanelExportsThePresentDiagram() {
        Bench bench(exampleProject("box-office"));
        bench.panel.hide();
        bench.document.replace(exampleProject("loan"));
        QVERIFY(!child<QAction>(bench.panel, "exportDiagramPicture")->isEnabled());
        QVERIFY(!child<QAction>(bench.panel, "exportDiagramData")->isEnabled());
        compileAndWait(bench.document);
        const ScratchFolder folder;
        answerNextFileDialog(toQt(folder.path("a.svg")));
        bench.trigger("exportDiagramPicture");
        QVERIFY(toQt(folder.read("a.svg")).contains("Steady job"));
    }
};

QTEST_MAIN(DiagramExportTest)
#include "diagram_export_test.moc"
