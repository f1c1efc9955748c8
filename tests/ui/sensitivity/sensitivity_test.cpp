#include "core/sensitivity/entry.h"
#include "tests/support/evidence.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "tests/ui/support/mouse.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/theme.h"
#include "ui/plots/plot3d.h"
#include "ui/workspaces/sensitivity_workspace.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

constexpr TableEntry prior{0, 0, 1};
constexpr TableEntry falseAlarm{1, 0, 1};

/// With both features in their second state, P(C = s1) is 0.2 * 0.8 / (0.2 * 0.8 + 0.8 * 0.1) = 2/3.
Project testProject() {
    Network network = sketchNetwork("C->A; C->B");
    network[0].table = {0.8, 0.2};
    network[1].table = {0.9, 0.1, 0.2, 0.8};
    network[2].table = {0.5, 0.5, 0.5, 0.5};
    Classifier classifier = makeClassifier(network, {0}, {1, 2});
    return makeProject(std::move(network), std::move(classifier));
}

struct Bench {
    Document document;
    SensitivityWorkspace workspace{document};

    explicit Bench(Project project = testProject(), Evidence evidence = {unobserved, 1, 1}) {
        document.replace(std::move(project));
        document.subject().setEvidence(std::move(evidence));
        showAndSettle(workspace, {1080, 660});
    }

    template <typename T = QWidget>
    T* find(const QString& name, const QString& within = {}) {
        return child<T>(within.isEmpty() ? workspace : *child(workspace, within), name);
    }
    void show(const QString& view) {
        QWidget* page = find(view);
        if (auto* tabs = find<QTabWidget>("sensitivityDetail"); tabs->indexOf(page) >= 0) {
            tabs->setCurrentWidget(page);
        } else {
            find<QComboBox>("sensitivityOverview")->setCurrentText(page->accessibleName());
        }
        settle();
    }
    void select(const TableEntry& entry) {
        document.pointing().selectEntry(entry);
        settle();
    }
    QString text(const QString& label, const QString& within = {}) { return find<QLabel>(label, within)->text(); }
    /// Follows the items that start with these words through a button's menus.
    void choose(const QString& button, const QStringList& path) {
        QMenu* menu = find<QPushButton>(button)->menu();
        for (const QString& word : path) {
            emit menu->aboutToShow();
            const QList<QAction*> items = menu->actions();
            const auto item = std::ranges::find_if(items, [&](QAction* a) { return a->text().startsWith(word); });
            if (item == items.end()) {
                throwMissingChild(word);
            }
            if (menu = (*item)->menu(); !menu) {
                (*item)->trigger();
            }
        }
        settle();
    }
};

} // namespace

class SensitivityTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void draggingPreviewsAndAppliesAsOneEdit() {
        Bench bench;
        compileAndWait(bench.document);
        const Outcomes before = bench.document.compilation()->outcomes;
        bench.select(falseAlarm);
        auto* plot = bench.find<Plot>("functionPlot");
        const auto at = [&](double x) { return QPoint(qRound(plot->xAxis->coordToPixel(x)), 100); };
        QTest::mousePress(plot, Qt::LeftButton, {}, at(0.1));
        for (const double x : {0.15, 0.4, 0.6}) {
            QTest::mouseMove(plot, at(x));
            settle();
            QCOMPARE(bench.document.subject().classification()->decision, x < 0.2 ? 1 : 0);
        }
        QTest::mouseRelease(plot, Qt::LeftButton, {}, at(0.6));
        settle();
        const double x = valueOf(bench.document.effective()->network, falseAlarm);
        QVERIFY(std::abs(x - 0.6) < 0.005);
        QCOMPARE(bench.document.network(), testProject().network);
        QVERIFY(bench.text("previewOutcome", "sensitivityFunction").contains("changes to"));
        QVERIFY(bench.document.compilation()->outcomes != before);
        saveScreenshot(bench.workspace, "sensitivity-drag");

        QTest::mouseClick(bench.find("applyPreview", "sensitivityFunction"), Qt::LeftButton);
        settle();
        QCOMPARE(valueOf(bench.document.network(), falseAlarm), x);
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undoStack().undo();
        QCOMPARE(bench.document.network(), testProject().network);
    }

    void aPreviewEndsOnEscapeOrAnotherEntry() {
        Bench bench;
        bench.select(prior);
        QTest::keyClick(bench.find("functionPlot"), Qt::Key_Right);
        QCOMPARE(valueOf(bench.document.effective()->network, prior), 0.21);
        QTest::keyClick(bench.find("functionPlot"), Qt::Key_Escape);
        QVERIFY(!bench.document.previewing());
        bench.document.setPreview([](Network& network) { moveEntry(network, prior, 0.7); });
        settle();
        QCOMPARE(bench.find<QSlider>("xSlider", "sensitivityFunction")->value(), 700);
        bench.select(falseAlarm);
        QVERIFY(!bench.document.previewing());
    }

    void zoomingMakesFinerSteps() {
        Project project = testProject();
        project.network[1].table = {0.998, 0.002, 0.2, 0.8};
        Bench bench(project);
        bench.select(falseAlarm);
        QTest::mouseClick(bench.find("zoomFunction"), Qt::LeftButton);
        QTest::keyClick(bench.find("functionPlot"), Qt::Key_Left);
        QCOMPARE(valueOf(bench.document.effective()->network, falseAlarm), 0.0019);
    }

    void theAxisShowsWhereThingsHappen() {
        Project project = testProject();
        project.network[0].table = {0.99, 0.01};
        project.network[1].table = {0.98, 0.02, 0.2, 0.8};
        Bench bench(project);
        bench.select(falseAlarm);
        auto* plot = bench.find<Plot>("functionPlot");
        QVERIFY(plot->xAxis->range().contains(0.02) && plot->xAxis->range().upper < 0.1);
        bench.document.setPreview([](Network& network) { moveEntry(network, falseAlarm, 0.5); });
        settle();
        QVERIFY(plot->xAxis->range().upper > 1);
        bench.document.clearPreview();
        QTest::mouseClick(bench.find("wholeRange"), Qt::LeftButton);
        settle();
        QVERIFY(plot->xAxis->range().upper > 1);

        const QByteArray numbers = toCsv(plot->numbers());
        QTest::mouseClick(bench.find("logOddsAxis"), Qt::LeftButton);
        settle();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {qRound(plot->xAxis->coordToPixel(std::log(0.001 / 0.999))), 100});
        QVERIFY(std::abs(valueOf(bench.document.effective()->network, falseAlarm) - 0.001) < 2e-5);
        // The exported numbers are values of x on any axis.
        const qsizetype row = numbers.indexOf(",0.25,");
        QVERIFY(row > 0 && toCsv(plot->numbers()).contains(numbers.mid(row, 16)));
        saveScreenshot(bench.workspace, "sensitivity-log-odds");
    }

    void theTableSortsSelectsAndShadesTheNetwork() {
        Bench bench;
        auto* table = bench.find<QTableView>("sensitivityTable");
        const QAbstractItemModelTester tester(table->model());
        const auto cell = [&](int row, int column) { return table->model()->index(row, column).data().toString(); };
        QCOMPARE(cell(0, 2), "⚑ 2.22");
        QCOMPARE(bench.document.pointing().overlay(OverlayKind::Sensitivity).marks[1].badge, "⚑ 2.22");
        QVERIFY(!bench.document.pointing().overlay(OverlayKind::Sensitivity).marks[2].emphasised);
        table->sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(cell(0, 0), "P(A = s1 | C = s0)");
        QCOMPARE(cell(0, 3), "freely");
        QCOMPARE(cell(0, 4), "0.1");
        table->selectRow(0);
        QCOMPARE(bench.document.pointing().selection().entry, falseAlarm);

        const ScratchFolder folder;
        answerNextFileDialog(QString::fromStdString(folder.path("table.csv")));
        child<QAction>(bench.workspace, "exportSensitivityTable")->trigger();
        QVERIFY(folder.read("table.csv").find("P(A = s1 | C = s0),0.1,2.2222") != std::string::npos);
    }

    void aTornadoBarSelectsItsEntry() {
        Bench bench;
        bench.show("sensitivityTornado");
        auto* plot = bench.find<Plot>("tornadoPlot");
        plot->replot();
        const QVariantList widest = plot->numbers().rows.value(0, QVariantList(5));
        QCOMPARE(widest[0].toString(), "P(A = s0 | C = s0)");
        QCOMPARE(widest[4].toDouble(), 0.8);
        QTest::mouseClick(plot, Qt::LeftButton, {}, QPoint(100, qRound(plot->yAxis->coordToPixel(1.5))));
        QCOMPARE(bench.document.pointing().selection().entry, (TableEntry{0, 0, 0}));
    }

    void tuningAppliesWithAClick() {
        Bench bench;
        bench.show("sensitivityTuning");
        const auto applyFirst = [&] {
            settle();
            clickCell(*bench.find<QTableView>("tuningTable"), 0, 3);
        };
        applyFirst();
        QCOMPARE(bench.document.subject().classification()->decision, 0);
        bench.find<QComboBox>("tuningGoal")->setCurrentIndex(1);
        applyFirst();
        const double posterior = bench.document.subject().classification()->posteriors[1];
        QVERIFY(posterior >= 0.9 && posterior < 0.901);
        QVERIFY(bench.text("tuningSummary").contains("already"));
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void aTableOfCasesRanksTheEntriesAndLeadsToACaseThatChanges() {
        Bench bench(testProject(), {unobserved, 0, 0});
        bench.show("sensitivityCases");
        const ScratchFolder folder;
        answerNextFileDialog(QString::fromStdString(folder.write("cases.csv", "A,B\ns0,s0\ns9,s0\ns1,s0\ns1,\n")));
        bench.find("sensitivityCases")->findChild<EmptyState*>()->currentWidget()->findChild<QPushButton*>()->click();
        settle();
        auto* table = bench.find<QTableWidget>("riskTable");
        QCOMPARE(table->rowCount(), 0);
        QVERIFY(
            bench.text("riskSummary").contains("any of the 3 decisions of cases.csv. Rows left out: 1 with errors"));

        // A prior of 0.1 for s1 turns both rows with A = s1. A false alarm in 20% only ties, and a tie is positive.
        bench.find<QComboBox>("riskError")->setCurrentIndex(3);
        settle();
        QCOMPARE(table->rowCount(), 1);
        QCOMPARE(table->item(0, 0)->text(), "P(C = s0)");
        QCOMPARE(table->item(0, 3)->text(), "2");
        clickCell(*table, 0, 0);
        QVERIFY(bench.find<QPushButton>("riskStudyCase")->text().contains("Line 4"));
        bench.find<QPushButton>("riskStudyCase")->click();
        QCOMPARE(bench.document.subject().instance(), (Instance{1, 0}));
        QCOMPARE(bench.document.pointing().selection().entry, (TableEntry{0, 0, 0}));

        bench.document.replace(testProject());
        settle();
        QVERIFY(!table->isVisible());
    }

    void zerosAndOnesCanBeLeftOutOfEveryRanking() {
        Project project = testProject();
        project.network[2].table = {1, 0, 1, 0};
        Bench bench(project, {unobserved, 1, 0});
        const ScratchFolder folder;
        bench.document.subject().table.set({QString::fromStdString(folder.write("cases.csv", "A,B\ns0,s0\ns1,s0\n"))});
        bench.document.edit("Prior", [](Project& edited) { edited.network[0].table = {0.87, 0.13}; });
        bench.find<QComboBox>("riskError")->setCurrentIndex(4);
        for (const bool leftOut : {false, true, false}) {
            bench.find<QCheckBox>("sensitivitySkipCertain")->setChecked(leftOut);
            for (const auto& [view, name] : {std::pair("sensitivityEntries", "sensitivityTable"),
                                             {"sensitivityTuning", "tuningTable"},
                                             {"sensitivityCases", "riskTable"}}) {
                bench.show(view);
                const QAbstractItemModel& model = *bench.find<QTableView>(name)->model();
                QVERIFY(model.rowCount() > 0);
                QCOMPARE(model.match(model.index(0, 0), Qt::DisplayRole, "P(B").isEmpty(), leftOut);
            }
        }
    }

    void theTheoryIsOneClickAwayWithOrWithoutANetwork() {
        for (const Project& project : {testProject(), Project()}) {
            Bench bench(project, Evidence(project.network.size(), unobserved));
            QCOMPARE(bench.find("paperSpace")->isVisible(), project.network.size() == 0);
            for (const char* button : {"leaveTheory", "showTheory", "leaveTheory"}) {
                bench.find<QPushButton>(button)->click();
                settle();
                QVERIFY(bench.find("showTheory")->isVisible() != bench.find("leaveTheory")->isVisible());
                QVERIFY(!bench.find(button)->isVisible());
            }
        }
    }

    void twoEntriesShowTheDecisionBoundary() {
        Bench bench;
        bench.select(prior);
        bench.show("sensitivityPair");
        const Scene3d& scene = bench.find<Plot3d>("pairPlot")->scene();
        QVERIFY(!scene.lines.at(0).segments.empty());
        for (const Segment3d& segment : scene.lines[0].segments) {
            QVERIFY(std::abs(segment[0].z - 0.5) < 1e-9);
        }
        bench.find<QSlider>("xSlider", "sensitivityPair")->setValue(500);
        bench.find<QSlider>("ySlider")->setValue(200);
        settle();
        QVERIFY(bench.text("previewOutcome", "sensitivityPair").contains("0.500"));
        QTest::mouseClick(bench.find("applyPreview", "sensitivityPair"), Qt::LeftButton);
        QCOMPARE(bench.document.undoStack().count(), 1);
        QCOMPARE(bench.document.network()[1].table[0], 0.2);
        QCOMPARE(valueOf(bench.document.network(), prior), 0.5);
    }

    void thePropositionOrItsFailingConditionIsNamed() {
        Bench bench;
        bench.select(falseAlarm);
        QVERIFY(!bench.text("sensitivityProposition").contains("Proposition"));
        bench.find<QAbstractButton>("showFormula")->click();
        QVERIFY(bench.text("sensitivityProposition").contains("observed state of a feature, not compatible"));
        QVERIFY(bench.text("sensitivityProposition").contains("(x − 0.1) · 0.3333 + 0.1"));
        bench.choose("sensitivityTarget", {"C", "s0"});
        QVERIFY(bench.text("sensitivityProposition").contains("observed state of a feature, compatible"));
        bench.choose("sensitivityEvidence", {"B", "Not Observed"});
        QVERIFY(bench.text("sensitivityProposition").contains("(not observed: B)."));
        bench.select({2, 0, 0});
        QVERIFY(bench.text("sensitivityProposition").contains("the entry has no effect"));
        bench.choose("sensitivityTarget", {"Another", "B", "s1"});
        QCOMPARE(bench.document.subject().target(), (std::vector<Observation>{{2, 1}}));
    }

    void offersACaseWhileNothingIsObserved() {
        Bench bench(testProject(), {unobserved, unobserved, unobserved});
        auto* typical = bench.find<QAbstractButton>("sensitivityTypical");
        QVERIFY(typical->isVisible());
        typical->click();
        settle();
        QVERIFY(bench.document.subject().instanceIsWhole());
        QVERIFY(!typical->isVisible());
    }

    void allSixFormulasAreShownAsThePaperHasThem() {
        const QString observed = "(x − x₀) · p + x₀";
        const QString other = "(x₀ − x) · p + 1 − x₀";
        const QString ofPrior = "x · (1 − x₀) · p + (1 − x) · x₀ · (1 − p)";
        // The target is C = s1, with q = 2/3. Each case has its formula's two parts, and the same with numbers.
        const std::vector<std::pair<TableEntry, QStringList>> cases{
            {{1, 1, 1}, {"x · q", "x · 0.6667", observed, "(x − 0.8) · 0.6667 + 0.8"}},
            {{1, 0, 1}, {"x₀ · q", "0.1 · 0.6667", observed, "(x − 0.1) · 0.3333 + 0.1"}},
            {{1, 1, 0}, {"(1 − x) · q", "(1 − x) · 0.6667", other, "(0.2 − x) · 0.6667 + 1 − 0.2"}},
            {{1, 0, 0}, {"(1 − x₀) · q", "(1 − 0.9) · 0.6667", other, "(0.9 − x) · 0.3333 + 1 − 0.9"}},
            {{0, 0, 1},
             {"x · (1 − x₀) · q", "x · (1 − 0.2) · 0.6667", ofPrior,
              "x · (1 − 0.2) · 0.6667 + (1 − x) · 0.2 · (1 − 0.6667)"}},
            {{0, 0, 0},
             {"(1 − x) · x₀ · q", "(1 − x) · 0.8 · 0.6667", ofPrior,
              "x · (1 − 0.8) · 0.3333 + (1 − x) · 0.8 · (1 − 0.3333)"}}};
        Bench bench;
        bench.find<QAbstractButton>("showFormula")->click();
        const QRegularExpression cell("<td align=center[^>]*>([^<]*)</td>");
        for (const auto& [entry, expected] : cases) {
            bench.select(entry);
            QStringList parts;
            for (const QRegularExpressionMatch& match : cell.globalMatch(bench.text("sensitivityProposition"))) {
                parts << match.captured(1);
            }
            QCOMPARE(parts, expected);
        }
    }

    void theRegionsOfSeveralDecisionsTileThePlane() {
        Network network = sketchNetwork("C->A; D->A; C->B");
        const int c = *network.find("C");
        const int d = *network.find("D");
        network[*network.find("A")].table = {0.9, 0.1, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
        Classifier classifier = makeClassifier(network, {c, d}, {*network.find("A"), *network.find("B")});
        Evidence evidence(4, 1);
        evidence[c] = evidence[d] = unobserved;
        Bench bench(makeProject(network, classifier), evidence);
        bench.select({c, 0, 0});
        bench.show("sensitivityPair");
        auto* partner = bench.find<QComboBox>("pairPartner");
        partner->setCurrentIndex(partner->findText("P(D", Qt::MatchStartsWith));
        settle();
        const Scene3d& scene = bench.find<Plot3d>("pairPlot")->scene();
        QCOMPARE(scene.facets.size(), 4U);
        double area = 0;
        for (const Surface3d& part : scene.surfaces) {
            area += std::abs(cross(part.points[1] - part.points[0], part.points[2] - part.points[0]).z) / 2;
        }
        QVERIFY(std::abs(area - 1) < 1e-9);
        QVERIFY(std::ranges::count(scene.lines, "x = P(C = s0)", &Line3d::name) == 1);
    }

    void impossibleEvidenceGetsAMessage() {
        Project project = testProject();
        project.network[1].table = {1, 0, 0.2, 0.8};
        Bench bench(project);
        bench.select(prior);
        bench.find<QSlider>("xSlider", "sensitivityFunction")->setValue(0);
        settle();
        QVERIFY(bench.text("previewOutcome", "sensitivityFunction").contains("impossible"));
        QVERIFY(!toCsv(bench.find<Plot>("functionPlot")->numbers()).contains("nan"));
        QTest::keyClick(bench.find("functionPlot"), Qt::Key_Return);
        settle();
        QVERIFY(bench.find("sensitivityFunction")->findChild<EmptyState*>()->message().contains("impossible"));
    }

    void theMarkedRowCanBeSelectedAndSeenInTheSpace() {
        TestWindow app(testProject());
        app.document().subject().setInstance({1, 1});
        app.show("sensitivityEntries");
        const TableEntry mostSensitive{1, 0, 0};
        clickCell(*app.find<QTableView>("sensitivityTable"), 0, 0);
        QCOMPARE(app.document().pointing().selection().entry, mostSensitive);

        app.document().pointing().setSelection({});
        focusOn(app.window(), *app.find("showInSpace"));
        press(Qt::Key_Space);
        QVERIFY(app.find("pointSpace")->isVisible());
        QCOMPARE(app.find<QLabel>("spaceNote")->text(), "Selected: P(A = s0 | C = s0)");
    }

    void theKeysSortTuneAndReadThePlots() {
        Bench bench;
        auto* table = bench.find<QTableView>("sensitivityTable");
        focusOn(bench.workspace, *table);
        press(Qt::Key_Right);
        press(Qt::Key_Down);
        for (const char* first : {"0.1", "0.9"}) {
            press(Qt::Key_S);
            QCOMPARE(table->model()->index(0, 1).data().toString(), first);
        }

        bench.select(falseAlarm);
        focusOn(bench.workspace, *bench.find("functionPlot"));
        press(Qt::Key_Right);
        QVERIFY(bench.find("functionPlot")->accessibleDescription().contains("is -2.22. At x = 0.11 it is 0.645."));
        press(Qt::Key_Escape);

        bench.show("sensitivityTornado");
        QVERIFY(bench.find("tornadoPlot")->accessibleDescription().contains("0.571 with the entry lowered and 0.800"));
        focusOn(bench.workspace, *bench.find("tornadoPlot"));
        press(Qt::Key_Down);
        QVERIFY(bench.find("tornadoPlot")->accessibleDescription().startsWith("Bar 2 of 5: P(C = s0)."));

        bench.show("sensitivityTuning");
        focusOn(bench.workspace, *bench.find("tuningTable"));
        press(Qt::Key_Return);
        QCOMPARE(bench.document.subject().classification()->decision, 0);
    }

    void longNamesShowWholeInLargeType() {
        Project project = testProject();
        project.network[0].label = "Whether the patient has the illness in question, as the hospital would find it";
        project.network[1].label = "What the second of the two blood tests has shown";
        Bench bench(project);
        applyTheme(false, true);
        settle();
        for (const auto& [page, name] :
             {std::pair("sensitivityEntries", "sensitivityTable"), {"sensitivityTuning", "tuningTable"}}) {
            bench.show(page);
            const auto* table = bench.find<QTableView>(name);
            const QRect needed = table->fontMetrics().boundingRect({0, 0, table->columnWidth(0), 0}, Qt::TextWordWrap,
                                                                   table->model()->index(0, 0).data().toString());
            QVERIFY(needed.height() > 2 * table->fontMetrics().lineSpacing());
            QVERIFY(table->rowHeight(0) >= needed.height());
        }
        bench.show("sensitivityTornado");
        const auto* label = qobject_cast<QCPItemText*>(bench.find<Plot>("tornadoPlot")->item(1));
        QCOMPARE(label->text().simplified(), bench.find<Plot>("tornadoPlot")->numbers().rows[0][0].toString());
        QVERIFY(label->text().contains(u'\n'));
    }

    void everyViewCopesWithAnyNetwork() {
        Bench bench(Project{}, {});
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            const auto [network, classifier] = randomCase(seed);
            bench.document.replace(makeProject(network, classifier));
            bench.document.subject().setEvidence(randomEvidence(random, network, 0.3));
            for (const char* view : {"Pair", "Tornado", "Tuning", "Cases", "Function", "Entries"}) {
                bench.show(QStringLiteral("sensitivity") + view);
                bench.document.pointing().selectVariables({random.below(network.size())});
            }
            settle();
            for (const QLabel* label : bench.workspace.findChildren<QLabel*>()) {
                QVERIFY(!label->text().contains(QRegularExpression("\\b(nan|inf)\\b")));
            }
        }
        QVERIFY(bench.workspace.minimumSizeHint().width() <= 760);
        QVERIFY(bench.workspace.minimumSizeHint().height() <= 560);
    }
};

QTEST_MAIN(SensitivityTest)
#include "sensitivity_test.moc"
