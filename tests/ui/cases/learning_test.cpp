#include "core/formats/files.h"
#include "tests/support/tables.h"
#include "tests/support/workbooks.h"
#include "tests/ui/cases/next_dialog.h"
#include "tests/ui/shell/driving.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/panels/cases/case_list.h"
#include "ui/panels/cases/table_files.h"
#include "ui/plots/plot.h"
#include "ui/shell/preferences.h"

#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTableWidget>
#include <QTimer>
#include <QTreeWidget>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

void chooseText(QDialog& dialog, const QString& box, const QString& text) {
    child<QComboBox>(dialog, box)->setCurrentText(text);
    settle();
}

void pressButton(QDialog& dialog, const QString& button) {
    child<QAbstractButton>(dialog, button)->click();
    settle();
}

void chooseItem(QDialog& dialog, const QString& action) {
    child<QAction>(dialog, action)->trigger();
    settle();
}

std::string sheetOf(const std::vector<std::vector<std::string>>& rows) {
    std::string xml = "<sheetData>";
    for (const auto& row : rows) {
        xml += "<row>";
        for (const std::string& cell : row) {
            xml += "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

/// "big" and "class" follow from the size, and "noise" has nothing to do with either.
std::string sizes() {
    std::string text = "size,noise,big,class\n";
    for (int row = 0; row < 120; ++row) {
        text += std::to_string(row % 60) + ".5," + (row % 7 < 3 ? "a," : "b,") + (row % 60 < 40 ? "no," : "yes,") +
                (row % 60 < 10 ? "tiny\n" : "other\n");
    }
    return text;
}

/// P(ill | fever) is 0.2 for no and 0.6 for yes.
Project feverClinic() {
    return {{.variables = {{"fever", "", {"no", "yes"}, {}, {0.5, 0.5}},
                           {"state", "", {"well", "ill"}, {0}, {0.8, 0.2, 0.4, 0.6}}}},
            {{1}, {0}}};
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

    void learnFrom(TestWindow& app, const std::string& text, const std::function<void(QDialog&)>& act) {
        inNextDialog(act);
        learnIntoDocument(&app.window(), app.document(), toQt(folder_.write("table.csv", text)));
        settle();
    }

    void openCases(TestWindow& app, const std::string& text) {
        app.show("cases");
        app.document().subject().table.set({toQt(folder_.write("cases.csv", text))});
        settle();
    }

    ScratchFolder folder_;

private slots:
    void theDefaultComparesCandidatesAndTakesEveryColumn() {
        TestWindow app;
        learnFrom(app, sizes(), [](QDialog& dialog) {
            const auto* candidates = child<QTableWidget>(dialog, "learnCandidates");
            QVERIFY(candidates->isVisible() && candidates->rowCount() > 10);
            QCOMPARE(candidates->item(0, 0)->text(), "100%");
            QCOMPARE(candidates->item(0, 4)->text(), "by the class");
            pressButton(dialog, "learnAccept");
        });
        QCOMPARE(app.document().classifier().features.size(), 3U);
        QCOMPARE(app.document().project()->intervals.front().cuts, std::vector<double>{10});
    }

    void theDescriptionIsInTheLanguageOfTheWindow() {
        TestWindow app;
        const auto restore = qScopeGuard([] { setLanguage("en"); });
        setLanguage("de");
        learnFrom(app, sizes(), [](QDialog& dialog) { pressButton(dialog, "learnAccept"); });
        const QString description = toQt(app.document().network().description);
        QVERIFY2(description.contains("83,3") && description.contains("table.csv"), qPrintable(description));
    }

    void theCurveLeadsToFewerFeatures() {
        TestWindow app;
        learnFrom(app, sizes(), [](QDialog& dialog) {
            chooseText(dialog, "learnFeatures", "Fewest, nearly as accurate");
            QVERIFY(child<QLabel>(dialog, "learnVerdict")->text().contains("with 1 feature"));
            auto* curve = child<Plot>(dialog, "learnCurve");
            curve->replot();
            const QPoint atTwo(qRound(curve->xAxis->coordToPixel(2)), curve->axisRect()->center().y());
            QTest::mouseClick(curve, Qt::LeftButton, {}, atTwo);
            settle();
            pressButton(dialog, "learnAccept");
        });
        QCOMPARE(app.document().classifier().features.size(), 2U);
    }

    void aSecondClassAndCutsByHand() {
        TestWindow app;
        learnFrom(app, sizes(), [](QDialog& dialog) {
            auto* columns = child<QTreeWidget>(dialog, "learnColumns");
            columns->setCurrentItem(columns->topLevelItem(2));
            pressButton(dialog, "learnPredictToo");
            columns->setCurrentItem(columns->topLevelItem(0));
            auto* cuts = child<QLineEdit>(dialog, "learnCuts");
            QTest::keyClicks(cuts, "40,10");
            QTest::keyClick(cuts, Qt::Key_Return);
            QVERIFY(dialog.isVisible() && child<QLabel>(dialog, "learnColumnHint")->text().contains("Not taken"));
            cuts->clear();
            QTest::keyClicks(cuts, "40; 10");
            QTest::keyClick(cuts, Qt::Key_Return);
            settle();
            QVERIFY(child<QLabel>(dialog, "learnVerdict")->text().contains("100% right"));
            pressButton(dialog, "learnAccept");
        });
        QCOMPARE(app.document().classifier().classes, (std::vector{2, 3}));
        QVERIFY(app.find<QLabel>("casesScoreLine")->text().endsWith("big 100% · class 100%"));
        QCOMPARE(app.document().project()->intervals.front().cuts, (std::vector<double>{10, 40}));
    }

    void aFitWithNoResultCannotBeAccepted() {
        TestWindow app(feverClinic());
        answerNextFileDialog(toQt(folder_.path("absent.csv")));
        inNextDialog([](QDialog& dialog) { dialog.accept(); });
        trigger(app, "fit");
        QVERIFY(app.document().network() == feverClinic().network);
        QCOMPARE(app.document().undoStack().count(), 0);
    }

    void aFitIsOneUndoStepAndKeepsWhatIsUnticked() {
        TestWindow app(feverClinic());
        const QString path = toQt(folder_.write("fit.csv", "fever,state\nno,well\nno,ill\nno,ill\nno,ill\nhot,ill\n"));
        answerNextFileDialog(path);
        inNextDialog([](QDialog& /*dialog*/) {});
        trigger(app, "fit");
        QCOMPARE(app.document().undoStack().count(), 0);

        answerNextFileDialog(path);
        inNextDialog([](QDialog& dialog) {
            const auto* variables = child<QTreeWidget>(dialog, "fitVariables");
            variables->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
            child<QDoubleSpinBox>(dialog, "fitSmoothing")->setValue(0);
            QVERIFY(!child(dialog, "fitAccept")->isEnabled());
            settle();
            QCOMPARE(variables->topLevelItem(0)->text(2), "kept");
            QCOMPARE(variables->topLevelItem(1)->text(2), "0.800 → 0.250");
            QVERIFY(child(dialog, "fitNotes")->property("plainText").toString().contains("line 6"));
            pressButton(dialog, "fitAccept");
        });
        trigger(app, "fit");
        QVERIFY(app.document().network()[0] == feverClinic().network[0]);
        QCOMPARE(app.document().network()[1].table, (std::vector{0.25, 0.75, 0.4, 0.6}));
        app.document().undoStack().undo();
        QVERIFY(*app.document().project() == feverClinic());
    }

    void theHeaderAndTheMissingMarksAreChosenOnceAndKept() {
        TestWindow app;
        std::string text = "zone,class\n";
        for (int round = 0; round < 10; ++round) {
            text += "NA,a\nEU,b\nAS,b\n-,a\n";
        }
        learnFrom(app, text, [](QDialog& dialog) {
            const auto* columns = child<QTreeWidget>(dialog, "learnColumns");
            QCOMPARE(columns->topLevelItem(0)->text(4), "-; AS; EU");
            chooseItem(dialog, "header0");
            QCOMPARE(columns->topLevelItem(0)->text(0), "column1");
            chooseItem(dialog, "header2");
            chooseItem(dialog, "missingOwn");
            auto* marks = child<QInputDialog>(dialog, "missingMarks");
            marks->setTextValue(" - ; ?");
            marks->accept();
            settle();
            QCOMPARE(columns->topLevelItem(0)->text(4), "AS; EU; NA");
            pressButton(dialog, "learnAccept");
        });
        const std::string saved = folder_.path("zones.oddscope");
        saveProject(app.document().projectToSave(), saved);
        TestWindow other;
        other.open(toQt(saved));
        other.show("cases");
        QCOMPARE(other.find<CaseList>("caseList")->model()->rowCount(), 39);
        QCOMPARE(other.find<Banner>("casesNotice")->text(), "");
    }

    void learningAndFittingOfferTheSheetAndTheDecimalMark() {
        const QString path = toQt(folder_.write("book.xlsx", workbookOf({{"First", sheetOf({{"a", "b"}, {"x", "y"}})},
                                                                         {"Second", sheetOf({{"amount", "class"},
                                                                                             {"1,169", "high"},
                                                                                             {"5", "low"},
                                                                                             {"2,500", "high"},
                                                                                             {"7", "low"},
                                                                                             {"9", "low"}})}})));
        const auto chooseBoth = [](QDialog& dialog) {
            for (const auto& [name, index] : {std::pair{"tableSheet", 1}, {"decimalMark", 0}}) {
                auto* box = child<QComboBox>(dialog, name);
                QVERIFY(box->isVisible());
                box->setCurrentIndex(index);
                emit box->activated(index);
                settle();
            }
        };
        TestWindow app;
        inNextDialog([&](QDialog& dialog) {
            chooseBoth(dialog);
            pressButton(dialog, "learnAccept");
        });
        learnIntoDocument(&app.window(), app.document(), path);
        settle();
        QCOMPARE(app.document().project()->intervals.size(), 1U);
        QCOMPARE(app.find<QComboBox>("tableSheet")->currentText(), "Second");
        inNextDialog([&](QDialog& dialog) {
            chooseBoth(dialog);
            QVERIFY(child<QLabel>(dialog, "fitVerdict")->text().startsWith("Fitted to 5 case"));
        });
        fitDocument(&app.window(), app.document(), {path});
    }

    void textsMatchedForAFitAreUndoneWithIt() {
        Project drawn = feverClinic();
        drawn.classifier = {};
        TestWindow app(drawn);
        inNextDialog([](QDialog& dialog) {
            QVERIFY(!child(dialog, "fitAccept")->isEnabled());
            pressButton(dialog, "fitMatchTexts");
            child<QComboBox>(dialog, "alias1")->setCurrentText("yes");
            pressButton(dialog, "acceptAliases");
            pressButton(dialog, "fitAccept");
        });
        fitDocument(&app.window(), app.document(), {toQt(folder_.write("hot.csv", "fever,state\nhot,ill\nhot,ill\n"))});
        QCOMPARE(app.document().network()[0].table, (std::vector{0.25, 0.75}));
        QCOMPARE(app.document().project()->aliases.size(), 1U);
        app.document().undoStack().undo();
        QVERIFY(*app.document().project() == drawn);
    }

    void theScoresWarnAndTheCostsSetTheThreshold() {
        TestWindow app(feverClinic());
        openCases(app, "fever,state\nno,well\nno,well\nno,ill\nyes,ill\nyes,well\n");
        QCOMPARE(app.find<QLabel>("casesScoreLine")->text(), "Sensitivity 50.0% · Specificity 66.7% · ROC area 0.583");
        QVERIFY(app.find<Banner>("casesWarning")->text().contains("60.0%"));
        QCOMPARE(app.find<CaseList>("caseList")->model()->index(0, PositiveColumn).data(), "0.200");
        QVERIFY(app.find<QLabel>("calibrationWords")->text().contains("by 0.120"));
        inNextDialog([](QDialog& dialog) {
            child<QDoubleSpinBox>(dialog, "falseNegativeCost")->setValue(9);
            dialog.accept();
        });
        click(app, "thresholdByCosts");
        settle();
        QCOMPARE(app.document().classifier().threshold, 0.1);
        const auto* matrix = app.find<QTableWidget>("confusionMatrix");
        QCOMPARE(matrix->item(1, 3)->text() + matrix->item(1, 4)->text(), "100%40.0%");
    }

    void aMatrixOfNineteenClassesShowsWhole() {
        const Network network = sketchNetwork("C[19]->A[6]; C->B[6]");
        TestWindow app(makeProject(network, makeClassifier(network, {0}, {1, 2})));
        openCases(app, sampledCsv(network, 1500));
        const auto* matrix = app.find<QTableWidget>("confusionMatrix");
        QCOMPARE(matrix->rowCount(), 19);
        QTRY_VERIFY(matrix->viewport()->rect().contains(matrix->visualItemRect(matrix->item(18, 21))));
        QVERIFY(app.find("calibrationPlot")->isVisible());
        QVERIFY(app.find<CaseList>("caseList")->isColumnHidden(PositiveColumn));
    }
};

QTEST_MAIN(LearningTest)
#include "learning_test.moc"
