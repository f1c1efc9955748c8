#include "core/formats/files.h"
#include "tests/support/networks.h"
#include "tests/ui/shell/driving.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

QString className(TestWindow& app) {
    QStringList names;
    for (const int variable : app.document().classifier().classes) {
        names << toQt(app.document().network()[variable].name);
    }
    return names.join('+');
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

    void openNetwork(TestWindow& app, const Network& network) {
        saveProject({network}, folder_.path("a.bif"));
        app.open(toQt(folder_.path("a.bif")));
    }

    ScratchFolder folder_;

private slots:
    void aPlainNetworkOpensWithSuggestions() {
        TestWindow app;
        openNetwork(app, sketchNetwork("A->Left; B->Left; C->Right; D->Right; Left->Top; Right->Top"));
        QCOMPARE(className(app), "Top");
        QCOMPARE(app.document().classifier().features.size(), 4U);
        QVERIFY(app.find<QAbstractButton>("suggestion1")->isChecked());
        QCOMPARE(app.find<QAbstractButton>("suggestion1")->text(), "Predict Top");
        app.compile();
        QCOMPARE(app.find<Banner>("constantNotice")->text(), "");

        app.show("model");
        app.find<QAbstractButton>("suggestion2")->click();
        settle();
        QVERIFY(className(app) != "Top");
        QVERIFY(app.find<QAbstractButton>("suggestion2")->accessibleName().endsWith(className(app)));
        app.document().undoStack().undo();
        settle();
        QVERIFY(app.find<QAbstractButton>("suggestion1")->isChecked());
        QVERIFY(!app.find<QAbstractButton>("suggestion2")->isChecked());
    }

    void featuresThatWereLeftOutCanBeAdded() {
        TestWindow app;
        openNetwork(app, naiveFamily(70).network);
        QVERIFY(app.document().classifier().features.size() < 70);
        click(app, "addLeftOut");
        settle();
        QCOMPARE(app.document().classifier().features.size(), 70U);
        QVERIFY(!app.find("addLeftOut")->isVisible());
    }

    void aConstantClassifierIsPointedOutAndMended() {
        TestWindow app(exampleProject("box-office"));
        setThreshold(app.document(), 0.9999);
        app.compile();
        QVERIFY(app.find<Banner>("constantNotice")->text().contains(u"always decides “flop”"));
        click(app, "useHelpfulThreshold");
        settle();
        QVERIFY(!app.document().outOfDate());
        QVERIFY(std::ranges::none_of(app.document().compilation()->outcomes.decisions, &Count::isZero));
        QCOMPARE(app.find<Banner>("constantNotice")->text(), "");
    }

    void aConstantClassifierIsPointedOutWithoutItsDiagram() {
        TestWindow app(exampleProject("box-office"));
        app.document().compiler().setReach(0);
        app.document().compile();
        settle();
        QVERIFY(app.document().compiler().outOfReach());
        QCOMPARE(app.find<Banner>("constantNotice")->text(), "");
        setThreshold(app.document(), 0.9999);
        settle();
        QVERIFY(app.find<Banner>("constantNotice")->text().contains("every sampled instance"));
        click(app, "useHelpfulThreshold");
        settle();
        QCOMPARE(app.find<Banner>("constantNotice")->text(), "");

        app.document().compiler().compileWhole();
        settle();
        QVERIFY(std::ranges::none_of(app.document().compilation()->outcomes.decisions, &Count::isZero));
    }

    void aSmallThresholdShowsAllItsDigits() {
        TestWindow app(exampleProject("box-office"));
        app.show("model");
        setThreshold(app.document(), 2e-8);
        settle();
        const auto* field = app.find("classifierPanel")->findChild<QWidget*>("thresholdValue")->findChild<QLineEdit*>();
        QCOMPARE(field->text(), "0.00000002");
        QTRY_VERIFY(field->width() >= field->fontMetrics().horizontalAdvance(field->text()));
    }

    void theClassIsFoundByPartOfItsNameOrLabel() {
        Project project{sketchNetwork("x1->x2; x1->x3; x2->x4"), {{0}, {2, 3}}};
        project.network[1].label = "Pump failure";
        TestWindow app(project);
        app.show("model");
        auto* box = app.find<QComboBox>("class1");
        const auto enter = [&](const char* text) {
            focusOn(app.window(), *box);
            QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(box, text);
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->hide();
            }
            QTest::keyClick(box, Qt::Key_Return);
            QCoreApplication::processEvents();
            settle();
        };
        enter("FAIL");
        QCOMPARE(className(app), "x2");
        enter("nothing");
        QCOMPARE(box->currentText(), "Pump failure (x2)");
        enter("3");
        QCOMPARE(className(app), "x3");
    }

    void aNewClassReplacesTheOldUnlessItIsAdded() {
        TestWindow app(Project{sketchNetwork("A->F; B->F; C->F"), {{0}, {1}}});
        app.show("model");
        for (const auto& [name, action, expected] :
             {std::array{"B", "makeClass", "B"}, {"C", "addAsClass", "B+C"}, {"C", "makeClass", "C"}}) {
            app.document().pointing().selectVariables({app.document().network().find(name).value()});
            settle();
            trigger(app, action);
            QCOMPARE(className(app), expected);
        }
    }

    void theVariableEditorIsFoldedUntilItIsNeeded() {
        TestWindow app(exampleProject("box-office"));
        app.show("model");
        QVERIFY(app.find("variablePanel")->height() < 50);
        app.document().pointing().selectVariables({0});
        settle();
        QTRY_VERIFY(app.find("variablePanel")->height() > 150);
    }

    void aTangledNetworkGetsAnOfferToArrangeIt() {
        constexpr int length = 40;
        std::string sketch = "v0";
        for (int link = 1; link < length; ++link) {
            sketch += "->v" + std::to_string(link);
        }
        Network network = sketchNetwork(sketch);
        Random random(1);
        for (const bool scattered : {false, true}) {
            for (int at = 0; at < length; ++at) {
                network[at].position =
                    scattered ? Position{3000 * random.uniform(), 3000 * random.uniform()} : Position{200.0 * at, 0};
            }
            TestWindow app;
            openNetwork(app, network);
            QCOMPARE(app.window().findChild<QWidget*>("untangle") != nullptr, scattered);
            if (scattered) {
                click(app, "untangle");
                settle();
                QCOMPARE(app.document().undoStack().undoText(), "Lay Out");
            }
        }
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
