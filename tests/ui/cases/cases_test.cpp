#include "tests/support/networks.h"
#include "tests/support/tables.h"
#include "tests/support/workbooks.h"
#include "tests/ui/cases/next_dialog.h"
#include "tests/ui/shell/driving.h"
#include "tests/ui/support/keyboard.h"
#include "tests/ui/support/mouse.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/cases/case_list.h"
#include "ui/panels/cases/case_model.h"
#include "ui/panels/cases/table_files.h"
#include "ui/plots/plot.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QTimer>
#include <QTreeWidget>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// P(ill | fever, rash) is 0.1, 0.3, 0.6 and 0.9 for (no, no), (no, yes), (yes, no) and (yes, yes).
Project clinic() {
    const Variable state{"state", "", {"well", "ill"}, {0, 1}, {0.9, 0.1, 0.7, 0.3, 0.4, 0.6, 0.1, 0.9}};
    const Variable fever{"fever", "", {"no", "yes"}, {}, {0.5, 0.5}};
    const Variable rash{"rash", "", {"no", "yes"}, {}, {0.5, 0.5}};
    return {{.variables = {fever, rash, state}}, {{2}, {0, 1}}};
}

constexpr const char* patients = "fever,rash,state,note\n"
                                 "no,no,well,<b>10\n"
                                 "no,yes,ill,9\n"
                                 "yes,yes,ill,10\n"
                                 "maybe,no,well,\n"
                                 "yes,no,ill,=1\n"
                                 ",no,well,x\n";

/// The class is s1 exactly when the amount is 1000 or more.
Project amountProject() {
    Project project{sketchNetwork("amount->C"), {{1}, {0}}};
    project.network[1].table = {1, 0, 0, 1};
    project.intervals = {{0, {1000}}};
    return project;
}

std::string sheetWith(const std::string& amount) {
    const auto row = [](const std::string& text) { return "<row><c t='str'><v>" + text + "</v></c></row>"; };
    return "<sheetData>" + row("amount") + row(amount) + "</sheetData>";
}

void pick(QComboBox& box, int index) {
    box.setCurrentIndex(index);
    emit box.activated(index);
    QCoreApplication::processEvents();
    settle();
}

QString columnText(TestWindow& app, int column) {
    const QAbstractItemModel& model = *app.find<CaseList>("caseList")->model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        cells << model.index(row, column).data().toString();
    }
    return cells.join('|');
}

void clickHeading(TestWindow& app, int column) {
    QHeaderView* header = app.find<CaseList>("caseList")->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 15, 8});
    settle();
}

void clickPlot(TestWindow& app, const QString& name, double x, double y) {
    auto* plot = app.find<Plot>(name);
    plot->replot();
    QTest::mouseClick(plot, Qt::LeftButton, {},
                      QPointF(plot->xAxis->coordToPixel(x), plot->yAxis->coordToPixel(y)).toPoint());
    settle();
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

    void openTable(TestWindow& app, const std::string& text) {
        app.show("cases");
        answerNextFileDialog(toQt(folder_.write("patients.csv", text)));
        click(app, "openCases");
        settle();
    }

    ScratchFolder folder_;

private slots:
    void cleanup() { applyTheme(false, false); }

    void aTableInAnotherEncodingIsReadAgainAndSoSaved() {
        const ScratchFolder folder;
        TestWindow app(clinic());
        app.show("cases");
        app.document().subject().table.set({toQt(folder.write("gbk.csv", "fever,rash,note\nno,no,\xBA\xEC\n"))});
        settle();
        QCOMPARE(columnText(app, FirstInputColumn + 2), "ºì");
        QVERIFY(app.find("readTableAs")->isVisible());
        app.find<QAction>("GBK")->trigger();
        settle();
        QCOMPARE(columnText(app, FirstInputColumn + 2), "红");
        QCOMPARE(app.document().projectToSave().inHand.casesEncoding, "GBK");
    }

    void theSameTableAgainIsNoChangeButClosingItIs() {
        TestWindow app(clinic());
        QVERIFY(!app.find<QAction>("closeTable")->isEnabled());
        openTable(app, patients);
        app.find<QAction>("GBK")->trigger();
        settle();
        QVERIFY(app.window().isWindowModified());
        app.document().undoStack().setClean();
        openTable(app, "fever,rash\nyes,yes\n");
        QCOMPARE(columnText(app, DecisionColumn), "ill");
        QCOMPARE(app.document().projectToSave().inHand.casesEncoding, "GBK");
        QVERIFY(!app.window().isWindowModified());

        trigger(app, "closeTable");
        QVERIFY(app.window().isWindowModified() && !app.find<QAction>("closeTable")->isEnabled());
        QCOMPARE(app.document().projectToSave().inHand.casesFile, "");
        QVERIFY(!app.find("caseList")->isVisible() && !app.find("readTableAs")->isVisible());
        QCOMPARE(folder_.read("patients.csv"), "fever,rash\nyes,yes\n");
    }

    void theTrueClassOfARowGoesWithItsClassVariable() {
        Project project = clinic();
        project.network.variables.push_back({"partner", "", {"well", "ill"}, {0}, {0.8, 0.2, 0.3, 0.7}});
        TestWindow app(project);
        openTable(app, patients);
        clickCell(*app.find<CaseList>("caseList"), 1, DecisionColumn);
        app.show("why");
        const auto says = [&](const char* words) {
            settle();
            return std::ranges::any_of(app.find("why")->findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text().contains(words); });
        };
        QVERIFY(says("Line 3 of patients.csv. Its true class is “ill”."));
        app.document().edit("Class", [](Project& edited) { edited.classifier.classes = {3}; });
        QVERIFY(says("Line 3 of patients.csv.") && !says("true class"));
        app.document().undoStack().undo();
        QVERIFY(says("Its true class is “ill”."));
    }

    void theSheetAndTheDecimalMarkAreChosenAndSaved() {
        TestWindow app(amountProject());
        app.show("cases");
        const std::string bytes = workbookOf({{"Small", sheetWith("5")}, {"Large", sheetWith("1,169")}});
        app.document().subject().table.set({toQt(folder_.write("a.xlsx", bytes))});
        settle();
        QVERIFY(!app.find("decimalMark")->isVisible());
        pick(*app.find<QComboBox>("tableSheet"), 1);
        QVERIFY(app.find("decimalMark")->isVisible());
        pick(*app.find<QComboBox>("decimalMark"), 1);
        QCOMPARE(columnText(app, DecisionColumn), "s0");
        pick(*app.find<QComboBox>("decimalMark"), 0);
        QCOMPARE(columnText(app, DecisionColumn), "s1");
        const WorkInHand saved = app.document().projectToSave().inHand;
        QCOMPARE(toQt(saved.casesSheet + saved.casesDecimalMark), "Large.");
    }

    void aTextIsMatchedToAStateForItsWholeColumn() {
        TestWindow app(amountProject());
        app.show("cases");
        app.document().subject().table.set({toQt(folder_.write("a.csv", "amount,note\nlots,a\n5,b\nlots,c\n"))});
        settle();
        QVERIFY(app.find<Banner>("casesNotice")->text().contains("lots"));
        click(app, "matchTexts");
        settle();
        pick(*app.find<QComboBox>("alias1"), 2);
        click(app, "acceptAliases");
        settle();
        QCOMPARE(columnText(app, DecisionColumn), "s1|s0|s1");
        QCOMPARE(app.find<Banner>("casesNotice")->text(), "");
        app.document().undoStack().undo();
        settle();
        QVERIFY(app.find<Banner>("casesNotice")->text().contains("lots"));
    }

    void eachRowGetsItsAnswerAndBadOnesSayWhy() {
        TestWindow app(clinic());
        openTable(app, patients);
        const QAbstractItemModelTester tester(app.find<CaseList>("caseList")->model());
        QCOMPARE(columnText(app, DecisionColumn), "well|well|ill|⚠ error|ill|well");
        QCOMPARE(columnText(app, PosteriorColumn), "0.900|0.700|0.900||0.600|0.650");
        QCOMPARE(columnText(app, RobustnessColumn), "1|1|1||1|0");
        QVERIFY(
            columnText(app, ReasonColumn).startsWith("fever = no|fever = no|fever = yes|Column fever has \"maybe\""));
        QVERIFY(app.find<Banner>("casesNotice")->text().contains("line 5"));
        saveScreenshot(app.window(), "cases");
        app.find<Banner>("casesNotice")->findChild<QPushButton*>()->click();
        settle();
        QCOMPARE(columnText(app, LineColumn), "5");
    }

    void aClassifierTooLargeToCompileGivesItsRowsReasonsAndItsPlots() {
        const RandomCase naive = naiveFamily(120);
        TestWindow app(Project{naive.network, naive.classifier});
        openTable(app, sampledCsv(naive.network, 60));
        QVERIFY(!app.document().compilation());
        clickHeading(app, RobustnessColumn);
        QList<int> robustness;
        for (const QString& cell : columnText(app, RobustnessColumn).split('|')) {
            robustness << cell.toInt();
        }
        QCOMPARE(robustness.size(), 60);
        QVERIFY(robustness.first() > 0 && robustness.first() < robustness.last() && std::ranges::is_sorted(robustness));
        QCOMPARE(columnText(app, ReasonColumn).count("feature"), 60);
        QVERIFY(app.find("rocCurve")->isVisible() && !app.find("thresholdSize")->isVisible());
        QVERIFY(!app.find("casesProgress")->isVisible());
        clickPlot(app, "thresholdShares", 0.8, 50);
        QCOMPARE(app.document().classifier().threshold, 0.8);
    }

    void oneClickFindsTheLeastRobustAndAnotherMakesItTheInstance() {
        TestWindow app(clinic());
        openTable(app, patients);
        auto* list = app.find<CaseList>("caseList");
        clickHeading(app, RobustnessColumn);
        QCOMPARE(columnText(app, LineColumn), "7|6|3|2|4|5");
        clickCell(*list, 0, DecisionColumn);
        QCOMPARE(app.document().subject().instance(), (Instance{unobserved, 0}));
        QTest::keyClick(list, Qt::Key_Down);
        QCOMPARE(app.document().subject().instance(), (Instance{1, 0}));

        app.document().subject().setInstance({0, 0});
        list->horizontalHeader()->setSortIndicator(FirstInputColumn + 3, Qt::AscendingOrder);
        settle();
        QCOMPARE(columnText(app, FirstInputColumn + 3), "9|10|<b>10|=1|x|");
        QCOMPARE(list->chosenRow(), 3);
        QCOMPARE(app.document().subject().instance(), (Instance{0, 0}));
        click(app, "explainCase");
        settle();
        QCOMPARE(app.document().subject().instance(), (Instance{1, 0}));
        QVERIFY(app.find("explain")->isVisible());
    }

    void theConfusionMatrixLeadsToItsCasesAndTheyExport() {
        TestWindow app(clinic());
        openTable(app, patients);
        auto* matrix = app.find<QTableWidget>("confusionMatrix");
        QCOMPARE(matrix->item(0, 1)->text() + matrix->item(0, 2)->text() + matrix->item(1, 1)->text() +
                     matrix->item(1, 2)->text(),
                 "2012");
        QVERIFY(app.find<QLabel>("casesAccuracy")->text().contains("80"));
        clickCell(*matrix, 1, 2);
        QCOMPARE(columnText(app, LineColumn), "4|6");
        answerNextFileDialog(toQt(folder_.path("out.csv")));
        trigger(app, "exportCasesAction");
        QCOMPARE(toQt(folder_.read("out.csv").substr(3)), "fever,rash,state,note,decision,posterior,robustness,reason\n"
                                                          "yes,yes,ill,10,ill,0.9,1,fever=yes\n"
                                                          "yes,no,ill,'=1,ill,0.6,1,fever=yes\n");
        click(app, "showAllCases");
        settle();
        QCOMPARE(columnText(app, LineColumn), "2|3|4|5|6|7");
    }

    void aClickOnAPlotSetsTheThresholdAndTheRowsFollow() {
        TestWindow app(clinic());
        openTable(app, patients);
        const PlotNumbers sizes = app.find<Plot>("thresholdSize")->numbers();
        QVERIFY(toCsv(sizes).contains("0.2,2\n") && toCsv(sizes).contains("0.5,1\n") &&
                toCsv(sizes).contains("0.95,0\n"));
        clickPlot(app, "thresholdSize", 0.8, 1);
        QCOMPARE(app.document().classifier().threshold, 0.8);
        QCOMPARE(columnText(app, DecisionColumn), "well|well|ill|⚠ error|well|well");
        clickPlot(app, "rocCurve", 3, 64);
        QCOMPARE(app.document().classifier().threshold, 0.5);
        app.document().undoStack().undo();
        settle();
        QCOMPARE(app.document().classifier().threshold, 0.8);
        click(app, "bestThreshold");
        settle();
        QCOMPARE(app.document().classifier().threshold, 0.5);
    }

    void theKeysSetTheThresholdInOneUndoStep() {
        TestWindow app(clinic());
        openTable(app, patients);
        focusOn(app.window(), *app.find("thresholdShares"));
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QCOMPARE(app.document().classifier().threshold, 0.52);
        QCOMPARE(app.document().undoStack().count(), 1);
        QVERIFY(app.find("thresholdShares")->accessibleDescription().startsWith("The threshold is 0.52."));

        // The scores are 0.9 and 0.6 (ill), 0.35 (well), 0.3 (ill) and 0.1 (well).
        QWidget* roc = app.find("rocCurve");
        focusOn(app.window(), *roc);
        press(Qt::Key_Right);
        QVERIFY(roc->accessibleDescription().contains("66.7% true and 50.0% false"));
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        QVERIFY(roc->accessibleDescription().contains("33.3% true and 0% false"));
    }

    void theKeysSortAndExplain() {
        TestWindow app(clinic());
        openTable(app, patients);
        focusOn(app.window(), *app.find("caseList"));
        type("s");
        QCOMPARE(columnText(app, LineColumn), "7|6|5|4|3|2");
        press(Qt::Key_Home, Qt::ControlModifier);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(app.document().subject().instance(), (Instance{1, 0}));
        QVERIFY(app.find("explain")->isVisible());
    }

    void theHeadingsShowWholeInLargeType() {
        TestWindow app(clinic());
        const QString longName = "adoption-of-the-budget-resolution";
        openTable(app, "fever,state," + toStd(longName) + "\nno,well,y\n");
        applyTheme(false, true);
        settle();
        const QHeaderView* header = app.find<CaseList>("caseList")->horizontalHeader();
        for (int column = 0; column < FirstInputColumn; ++column) {
            QVERIFY(header->sectionSize(column) >= header->sectionSizeHint(column));
        }
        const QRect room(0, 0, header->sectionSize(FirstInputColumn + 2), header->height());
        QVERIFY(room.contains(header->fontMetrics().boundingRect(room, Qt::TextWordWrap, longName)));
    }

    void aSmallConfusionMatrixShowsWholeInLargeType() {
        Project project = clinic();
        project.network[2].states = {"quite well", "rather ill"};
        TestWindow app(project);
        openTable(app, "fever,state\nno,quite well\nyes,rather ill\n");
        applyTheme(false, true);
        settle();
        const auto* matrix = app.find<QTableWidget>("confusionMatrix");
        QTRY_VERIFY(matrix->viewport()->rect().contains(matrix->visualItemRect(matrix->item(1, 2))));
    }

    void aTableThatDoesNotFitSaysSoAndEditsAreFollowed() {
        TestWindow app(clinic());
        openTable(app, "cough,age\nyes,3\n");
        QVERIFY(app.find<EmptyState>("casesState")->message().contains("No column is named after a feature"));
        app.document().edit("Rename", [](Project& project) { project.network[0].name = "cough"; });
        settle();
        QCOMPARE(columnText(app, DecisionColumn), "ill");
        QVERIFY(app.find<Banner>("casesNotice")->text().contains("rash"));
        QVERIFY(!app.find("rocCurve")->isVisible());
        app.document().replace(exampleProject("garden-birds"));
        settle();
        QVERIFY(app.find<EmptyState>("casesState")->message().startsWith("Open a CSV file"));
    }

    void learningEndsWithTheTableOpenInCases() {
        TestWindow app;
        const std::string text = sampledCsv(sketchNetwork("class->A->B; class->B; class->D[3]; class->E"), 200, 0.05);
        inNextDialog([](QDialog& dialog) {
            QCOMPARE(child<QComboBox>(dialog, "learnClass")->currentText(), "class");
            child<QComboBox>(dialog, "learnModel")->setCurrentText("Tree-augmented (TAN)");
            child<QTreeWidget>(dialog, "learnColumns")->topLevelItem(4)->setCheckState(0, Qt::Unchecked);
            QVERIFY(!child(dialog, "learnAccept")->isEnabled());
            settle();
            QVERIFY(child<QLabel>(dialog, "learnVerdict")->text().contains("10-fold"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        learnIntoDocument(&app.window(), app.document(), toQt(folder_.write("sampled.csv", text)));
        settle();
        const Network& network = app.document().network();
        QCOMPARE(network.size(), 4);
        QCOMPARE(network[1].parents.size() + network[2].parents.size() + network[3].parents.size(), 5U);
        QVERIFY(app.find("caseList")->isVisible() && app.window().isWindowModified());
        QCOMPARE(app.find<CaseList>("caseList")->model()->rowCount(), 200);
    }

    void theDialogSaysWhyItCannotLearn() {
        TestWindow app(clinic());
        inNextDialog([](QDialog& dialog) {
            QVERIFY(child<QLabel>(dialog, "learnVerdict")->text().contains("no cases"));
            QVERIFY(!child(dialog, "learnAccept")->isEnabled());
        });
        learnIntoDocument(&app.window(), app.document(), toQt(folder_.write("empty.csv", "a,b\n")));
        QVERIFY(*app.document().project() == clinic());
    }
};

QTEST_MAIN(CasesTest)
#include "cases_test.moc"
