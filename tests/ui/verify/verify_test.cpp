#include "core/formats/files.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "tests/ui/support/mouse.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/compiler.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/verify/check_panel.h"
#include "ui/panels/verify/verdict_line.h"
#include "ui/plots/plot.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// The window on one tab of the Verify workspace, with a compiled classifier.
struct Verifying : TestWindow {
    Verifying(Project project, const char* tab, bool compiled = true) : TestWindow(std::move(project)), tab_(tab) {
        if (compiled) {
            compile();
        }
        show(tab);
    }

    template <typename T = QWidget>
    T* part(const QString& name) {
        return child<T>(*find("verify"), name);
    }
    void click(const QString& name, const QString& within = "verify") {
        auto* button = child<QAbstractButton>(*find(within), name);
        QVERIFY(button->isVisible() && button->isEnabled());
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }
    void choose(const QString& name, int index) {
        auto* list = part<QComboBox>(name);
        list->setCurrentIndex(index);
        emit list->activated(index);
        settle();
    }
    void setThreshold(double threshold) {
        document().edit("Threshold", [&](Project& project) { project.classifier.threshold = threshold; });
        compile();
    }

    QString cell(const QString& name, int row, int column) { return part<LinkTable>(name)->item(row, column)->text(); }
    /// Empty while it is hidden.
    QString verdict(const QString& name) {
        return part<VerdictLine>(name)->isVisible() ? part<VerdictLine>(name)->text() : QString();
    }
    QString notice() { return part(tab_)->findChild<Banner*>()->text(); }
    int decision() { return document().compilation()->diagram->evaluate(document().subject().instance()); }

private:
    QString tab_;
};

/// Asks nothing, and tells which classifier a check would be put to.
struct IdleCheck : CheckPanel {
    explicit IdleCheck(Document& document) : CheckPanel(document, "idle", {}, {}) {}
    using CheckPanel::basis;
    void check() override {}
    void present() override {}
};

/// The box office, where marketing now speaks against a hit.
Project badMarketing() {
    Project project = exampleProject("box-office");
    Variable& marketing = project.network[*project.network.find("Marketing")];
    std::ranges::reverse(marketing.row(0));
    std::ranges::reverse(marketing.row(1));
    return project;
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatNeedsTheWholeDiagram() {
        TestWindow window(exampleProject("box-office"));
        for (const char* tab : {"robustness", "compare"}) {
            window.show(tab);
            QVERIFY(window.find(tab)->findChild<EmptyState*>()->message().contains("needs the whole diagram"));
        }
    }

    void verifiesAClassifierThatIsTooLargeToCompile() {
        const RandomCase naive = naiveFamily(120);
        Project project{naive.network, naive.classifier};
        project.protectedFeatures = {naive.classifier.features[5]};
        Verifying window(project, "properties", false);
        QVERIFY(window.cell("decisionTable", 0, 1).contains(u'±'));
        QVERIFY(window.verdict("monotonicVerdict").startsWith("Not monotonic, but"));
        QVERIFY(window.cell("effectTable", 119, 1).endsWith("creasing"));
        window.click("showCounterexample", "monotonicVerdict");
        QCOMPARE(window.document().subject().classification()->decision, 1);
        QVERIFY(window.part<QLabel>("exampleSecond")->text().startsWith("It becomes “s0”"));

        window.show("bias");
        QVERIFY(window.verdict("classifierBias").startsWith("Biased"));
        window.click("showCounterexample", "classifierBias");
        QCOMPARE(window.document().pointing().highlight().features, std::vector{5});
        QVERIFY(window.verdict("decisionBias").startsWith("Biased"));
        // With no diagram the pair is a table, in which the difference comes first.
        QVERIFY(window.part("exampleStates")->isVisible());
        QCOMPARE(window.cell("exampleStates", 0, 0), window.document().displayNames()[naive.classifier.features[5]]);
        QVERIFY(window.cell("exampleStates", 0, 1) != window.cell("exampleStates", 0, 2));
        QCOMPARE(window.cell("exampleStates", 1, 2), "the same");

        window.show("rules");
        window.click("newRule");
        QCOMPARE(window.verdict("ruleVerdict"), "The rule fails. Counting its exceptions needs the whole diagram.");
        QVERIFY(!window.document().compilation());

        window.document().compile();
        window.show("robustness");
        QVERIFY(window.find("robustness")->findChild<EmptyState*>()->message().contains("out of reach"));
        QVERIFY(window.part("diagramView")->isVisible());
    }

    void countsTheRowsThatProtectedFeaturesFlip() {
        // A film that is adapted and famous is a hit, and one that is famous and nothing else a flop.
        const ScratchFolder folder;
        const std::string path = folder.write("films.csv", "Adapted,Cinematography,Famous,Marketing\n"
                                                           "no,no,no,no\nyes,no,yes,no\nno,no,yes,no\nno,no,oops,no\n");
        Project project = exampleProject("box-office");
        project.protectedFeatures = {*project.network.find("Adapted")};
        Verifying window(project, "bias", false);
        QVERIFY(window.part("openBiasTable")->isVisible());
        window.document().subject().table.set({toQt(path)});
        settle();
        QVERIFY(window.verdict("tableBias").contains("2 of 3"));
        QVERIFY(window.verdict("tableBias").contains("left out"));
        QCOMPARE(window.cell("biasGroups", 0, 1), "2");
        QCOMPARE(window.cell("biasGroups", 0, 2), "100%");
        QCOMPARE(window.cell("biasGroups", 1, 3), "100%");
        QCOMPARE(window.cell("flippedRows", 1, 0), "4");
        clickCell(*window.part<LinkTable>("flippedRows"), 1, 0);
        QCOMPARE(window.document().subject().instance(), (Instance{0, 0, 1, 0}));
        QCOMPARE(window.document().pointing().highlight().second, (Instance{1, 0, 1, 0}));
        QCOMPARE(window.document().subject().caseRow.value()->line, 4);
    }

    void showsProperties() {
        Verifying window(exampleProject("box-office"), "properties");
        QVERIFY(window.verdict("monotonicVerdict").startsWith("Monotonic"));
        QCOMPARE(window.cell("decisionTable", 1, 1), "6");
        QCOMPARE(window.cell("decisionTable", 1, 2), "37.5%");
        QVERIFY(window.cell("effectTable", 3, 1).endsWith("increasing"));

        auto* effects = window.part<LinkTable>("effectTable");
        focusOn(window.window(), *effects);
        effects->setCurrentCell(1, 0);
        press(Qt::Key_Return);
        QCOMPARE(window.document().pointing().highlight().features, std::vector{1});
        QCOMPARE(window.decision(), 0);

        window.setThreshold(0);
        QVERIFY(window.cell("effectTable", 3, 1).endsWith("irrelevant"));
    }

    void drawsACounterexampleAsTwoPaths() {
        Verifying window(badMarketing(), "properties");
        QVERIFY(window.verdict("monotonicVerdict").endsWith("reversing the states of Heavy marketing."));
        window.click("showCounterexample", "monotonicVerdict");
        const Highlight pair = window.document().pointing().highlight();
        QCOMPARE(pair.kind, Highlight::Kind::Pair);
        QCOMPARE(pair.features, std::vector{3});
        QCOMPARE(window.decision(), 1);
        const auto& edges = window.part<DiagramView>("diagramView")->stage().lighting.edges;
        QVERIFY(std::ranges::any_of(edges, [](const auto& edge) { return edge.second && !edge.present; }));
        QCOMPARE(window.part<QLabel>("exampleSecond")->text(),
                 "It becomes “flop” with Heavy marketing\u00a0=\u00a0yes.");
        saveScreenshot(window.window(), "verify-pair");

        window.click("swapPair");
        QCOMPARE(window.document().subject().instance(), pair.second);
        QCOMPARE(window.document().pointing().highlight().features, std::vector{3});
    }

    void buildsRulesFromMenus() {
        Verifying window(exampleProject("box-office"), "rules");
        QVERIFY(window.verdict("ruleVerdict").startsWith("The rule holds"));
        window.document().subject().setInstance({1, 1, 1, 1});
        window.click("newRule");
        QCOMPARE(window.verdict("ruleVerdict"), "The rule fails on 3 of the 8 instances that it covers.");
        window.click("showCounterexample", "ruleVerdict");
        QCOMPARE(window.document().subject().instance()[0], 1);
        QCOMPARE(window.decision(), 0);

        window.click("addCondition");
        window.choose("conditionFeature1", 2);
        for (const int row : {0, 1}) {
            window.part<QPushButton>(QString("conditionStates%1").arg(row))->menu()->actions()[0]->trigger();
            settle();
        }
        window.choose("conclusionRelation", 1);
        QCOMPARE(window.part<QListWidget>("ruleList")->item(1)->text(),
                 "If Adapted screenplay is no and Heavy marketing is no, then the decision is not “hit”.");
        QVERIFY(window.verdict("ruleVerdict").startsWith("The rule holds"));
        QCOMPARE(window.document().project()->rules[1], (IfThenRule{{{1, 0}, {4, 0}}, {{0, 1}}, true}));
        saveScreenshot(window.window(), "verify-rules");

        window.click("removeRule");
        QCOMPARE(window.document().project()->rules.size(), 1U);
        window.document().undoStack().undo();
        settle();
        QCOMPARE(window.part<QListWidget>("ruleList")->count(), 2);
    }

    void saysWhyARuleDoesNotFit() {
        Verifying window(exampleProject("box-office"), "rules");
        window.document().edit("Drop", [](Project& project) { std::erase(project.classifier.features, 1); });
        window.compile();
        window.show("rules");
        QVERIFY(window.verdict("ruleVerdict").startsWith("Adapted is not a feature"));
        window.click("removeCondition0");
        QVERIFY(window.verdict("ruleVerdict").startsWith("The rule"));
    }

    void checksBias() {
        Verifying window(exampleProject("loan"), "bias");
        QVERIFY(window.verdict("classifierBias").startsWith("Biased"));
        window.document().subject().setInstance({1, 2, 1, 1, 1});
        settle();
        QVERIFY(window.verdict("decisionBias").startsWith("Not biased"));
        window.click("showCounterexample", "classifierBias");
        QCOMPARE(window.document().pointing().highlight().features, std::vector{0});
        QVERIFY(window.verdict("decisionBias").startsWith("Biased"));

        window.part<QListWidget>("protectedFeatures")->item(0)->setCheckState(Qt::Unchecked);
        settle();
        QVERIFY(window.document().project()->protectedFeatures.empty());
        QCOMPARE(window.verdict("classifierBias"), "");
    }

    void loadsAnInstanceFromTheHistogram() {
        Verifying window(exampleProject("box-office"), "robustness");
        // Only the film that has everything stays a hit after any one change.
        QCOMPARE(window.cell("robustnessTable", 1, 2), "1");
        window.document().subject().setInstance({0, 0, 0, 0});
        clickCell(*window.part<LinkTable>("robustnessTable"), 1, 2);
        QCOMPARE(window.document().subject().instance(), (Instance{1, 1, 1, 1}));

        auto* plot = window.part<Plot>("robustnessHistogram");
        const auto* symbol = qobject_cast<QCPItemText*>(plot->item(0));
        QCOMPARE(symbol->text(), classSymbol(0));
        QTest::mouseClick(plot, Qt::LeftButton, {}, symbol->position->pixelPosition().toPoint());
        settle();
        QCOMPARE(window.decision(), 0);
        saveScreenshot(window.window(), "verify-robustness");
    }

    void comparesWithAThresholdAnEditAndAKeptDiagram() {
        Verifying window(exampleProject("box-office"), "compare");
        window.part<QDoubleSpinBox>("compareThreshold")->setValue(0.5);
        settle();
        QVERIFY(window.verdict("compareVerdict").startsWith("The same"));
        window.part<QDoubleSpinBox>("compareThreshold")->setValue(0);
        settle();
        QVERIFY(window.verdict("compareVerdict").startsWith("They differ on 10 of 16"));
        QCOMPARE(window.cell("changeTable", 0, 0), "hit");
        window.document().subject().setInstance({1, 1, 1, 1});
        clickCell(*window.part<LinkTable>("changeTable"), 0, 4);
        QCOMPARE(window.decision(), 0);

        window.choose("compareSource", 2);
        QCOMPARE(window.verdict("compareVerdict"), "");
        window.click("keepDiagram");
        QVERIFY(window.verdict("compareVerdict").startsWith("The same"));
        window.document().edit("Threshold", [](Project& project) { project.classifier.threshold = 1; });
        settle();
        QVERIFY(window.verdict("compareVerdict").startsWith("They differ on 6 of 16"));
        window.choose("compareSource", 1);
        QVERIFY(window.verdict("compareVerdict").startsWith("They differ on 6 of 16"));
    }

    void comparesWithAFile() {
        const ScratchFolder folder;
        saveProject(badMarketing(), folder.path("other.bif"));
        saveProject(exampleProject("loan"), folder.path("loan.oddscope"));
        Verifying window(exampleProject("box-office"), "compare");
        window.choose("compareSource", 3);
        const auto compareWith = [&](const std::string& path) {
            answerNextFileDialog(toQt(path));
            window.click("chooseComparedFile");
        };
        compareWith(folder.path("other.bif"));
        QVERIFY(window.verdict("compareVerdict").startsWith("They differ on 4 of 16"));
        saveScreenshot(window.window(), "verify-compare");
        compareWith(folder.path("loan.oddscope"));
        QVERIFY(window.notice().contains("same features"));
        QCOMPARE(window.verdict("compareVerdict"), "");
        compareWith(folder.write("broken.bif", "network {"));
        QVERIFY(window.notice().contains("broken.bif"));
    }

    void aLongCompileDoesNotBringBackTheOldDiagram() {
        Document document;
        document.replace(exampleProject("box-office"));
        document.compiler().setLiveLimit(0);
        compileAndWait(document);
        IdleCheck panel(document);
        document.edit("Threshold", [](Project& project) { project.classifier.threshold = 0.9; });
        document.compile();
        panel.refreshNow();
        QVERIFY(document.compiling());
        QCOMPARE(panel.basis()->project->classifier.threshold, 0.9);
    }

    void cancelsTheCheckOfATable() {
        const ScratchFolder folder;
        Verifying window(exampleProject("loan"), "bias");
        window.document().subject().table.set({toQt(folder.write("one.csv", "Age,Income\nunder 30,low\n"))});
        // The rows cannot arrive before the event loop runs.
        window.part<Panel>("biasOverTable")->refreshNow();
        window.click("cancelTableBias");
        QCOMPARE(window.verdict("tableBias"), "The check was cancelled.");
        window.click("repeatTableBias");
        QVERIFY(window.verdict("tableBias").contains("of 1 row"));
        QVERIFY(!window.part("cancelTableBias")->isVisible() && !window.part("repeatTableBias")->isVisible());
    }

    void cancelsACheck() {
        Verifying window(exampleProject("box-office"), "rules");
        // The answer cannot arrive before the event loop runs.
        window.reveal("robustness");
        child<QPushButton>(*window.find("robustness"), "cancelCheck")->click();
        settle();
        QVERIFY(window.find("robustness")->findChild<Banner*>()->text().contains("cancelled"));
        QVERIFY(!window.find("robustnessTable")->isVisible());
    }
};

QTEST_MAIN(VerifyTest)
#include "verify_test.moc"
