#include "core/advice/widened_reason.h"
#include "core/network/edit/terms.h"
#include "tests/support/networks.h"
#include "tests/ui/explain/explain_desk.h"
#include "tests/ui/support/mouse.h"
#include "ui/common/advice_text.h"
#include "ui/common/link_table.h"
#include "ui/common/sentences.h"
#include "ui/common/theme.h"
#include "ui/document/filling_in.h"
#include "ui/panels/explain/reason_card.h"
#include "ui/panels/explain/reason_grid.h"
#include "ui/panels/explain/terms_table.h"
#include "ui/panels/explain/test_table.h"
#include "ui/panels/explain/weight_chart.h"
#include "ui/shell/preferences.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

// The numbers that are expected of the examples were summed over their joint tables.

namespace {

enum LoanFeature { Age, Income, SteadyJob, Record, Savings };
const Instance refused = {0, 1, 0, 0, 0};
enum ScreeningFeature { RapidTest, Fever, Rash, Headache };

void typeIntoCell(QAbstractItemView& view, int row, int column, const QString& text) {
    clickCell(view, row, column);
    auto* editor = child<QLineEdit>(view, {});
    editor->setText(text);
    QTest::keyClick(editor, Qt::Key_Return);
    settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QStringList columnOf(const QAbstractItemView& view, int column = 0) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        texts.append(view.model()->index(row, column).data().toString());
    }
    return texts;
}

std::set<FeatureSet> setsOf(const ReasonList& list) {
    std::set<FeatureSet> sets;
    for (const ListedReason& reason : list.reasons()) {
        sets.insert(reason.highlight.features);
    }
    return sets;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

    static Engine engine() {
        QFETCH_GLOBAL(bool, compiled);
        return compiled ? Engine::Diagram : Engine::Search;
    }

private slots:
    void aWidenedReasonEmphasisesItsValuesInEveryLanguage() {
        Project project{sketchNetwork("C->A; C->B[3]; C->D[4]"), {{0}, {1, 2, 3}}};
        project.intervals = {{2, {17, 30}}};
        const WidenedReason reason{.conditions = {{0, {1}}, {1, {1, 2}}, {2, {0, 1, 2}}}};
        const auto restore = qScopeGuard([] { setLanguage("en"); });
        for (const auto& [language, wanted] : {std::pair("en", "s1|17 or more|not s3"),
                                               {"de", "s1|mindestens 17|nicht s3"},
                                               {"zh_CN", "s1|不小于 17|不是 s3"}}) {
            setLanguage(language);
            const Sentence sentence = Wording(project.network, project.classifier).widened(project, reason, 0);
            QStringList bold;
            for (const auto& [start, length] : sentence.emphasised) {
                bold << sentence.text.mid(start, length);
            }
            QCOMPARE(bold.join(u'|'), wanted);
        }
    }

    void initTestCase_data() {
        QTest::addColumn<bool>("compiled");
        QTest::newRow("diagram") << true;
        QTest::newRow("search") << false;
    }

    void whyComesFirstAndSaysItInOneLook() {
        ExplainDesk desk(exampleProject("loan"), engine());
        desk.clickStates(refused);
        QVERIFY(desk.part("why", "headline")->isVisible());
        QCOMPARE(desk.text("why", "headline"), "Outcome is defaults (92.9%)");
        QCOMPARE(columnOf(*desk.part<WeightChart>("why")),
                 (QStringList{"Payment record = missed", "Steady job = no", "Has savings = no", "Age = under 30",
                              "Income = middle"}));
        const auto& probable = *desk.part<ReasonCard>("why", "probableReason");
        QCOMPARE(probable.sentence(), "These 2 findings alone lead to this decision 96.0% of the time: Payment record "
                                      "is missed and Steady job is no.");
        QCOMPARE(desk.part<ReasonCard>("why", "guarantee")->note(), "Proven, and none is shorter.");
        saveScreenshot(desk.window(), "explain-why");

        desk.click("why", "probableReason");
        QCOMPARE(desk.markedRows(), (FeatureSet{SteadyJob, Record}));
        QVERIFY(engine() == Engine::Search || desk.litSinks(&Light::covered) == (std::set{0, 1}));
        desk.part<QDoubleSpinBox>("why")->setValue(99);
        settle();
        QVERIFY(probable.sentence().startsWith("These 3 findings"));
        QCOMPARE(desk.markedRows().size(), 3U);
        desk.click("why", "probableReason");
        QCOMPARE(desk.markedRows(), FeatureSet());
        clickCell(*desk.part<WeightChart>("why"), 4);
        QCOMPARE(desk.markedRows(), FeatureSet{Income});
    }

    void onlyTheStrongestWeightsShowAtFirst() {
        const RandomCase naive = naiveFamily(16);
        ExplainDesk desk(makeProject(naive.network, naive.classifier), engine());
        desk.document().subject().setInstance(Instance(16, 1));
        settle();
        const auto& chart = *desk.part<WeightChart>("why");
        QVERIFY(!chart.isRowHidden(7) && chart.isRowHidden(8));
        QVERIFY(chart.viewport()->rect().contains(chart.visualItemRect(chart.item(7))));
        desk.click("why", "moreWeights");
        QVERIFY(!chart.isRowHidden(8) && !chart.isRowHidden(15));
    }

    void theGuaranteeIsWidened() {
        ExplainDesk desk(exampleProject("screening"), engine());
        desk.clickStates({1, 1, 1, unobserved});
        const QString sentence = desk.part<ReasonCard>("why", "guarantee")->sentence();
        QVERIFY2(sentence.contains("Fever is mild or high") || sentence.contains("Fever is not none"),
                 qPrintable(sentence));
        QCOMPARE(desk.text("why", "headlineDetail"), "Observed so far: 3 of 4 features.");

        desk.clickStates({1, unobserved, unobserved, unobserved});
        QVERIFY(desk.part<ReasonCard>("why", "guarantee")->note().startsWith("None yet"));
        QVERIFY(desk.part<ReasonCard>("why", "probableReason")->sentence().contains("No finding is needed"));
    }

    void aRowTellsItsLineUntilItIsChanged() {
        ExplainDesk desk(exampleProject("loan"), engine());
        const ScratchFolder folder;
        const std::string path = folder.write("people.csv", "Age,Income,Job,Record,Savings,Outcome\n"
                                                            "30 or over,high,yes,clean,yes,repays\n"
                                                            "under 30,middle,no,missed,no,repays\n");
        desk.document().subject().table.set({QString::fromStdString(path)});
        desk.show("cases");
        clickCell(*child<QTableView>(*desk.find("cases"), "caseList"), 1);
        desk.show("why");
        QCOMPARE(desk.text("why", "headlineDetail"), "Line 3 of people.csv. Its true class is “repays”.");
        desk.clickStates({1});
        QCOMPARE(desk.text("why", "headlineDetail"), "");
    }

    void severalClassesAreNamedOneByOne() {
        ExplainDesk desk(exampleProject("cold-or-allergy"), engine());
        QCOMPARE(desk.document().decisionNames()[2], "cold, no allergy");
        if (engine() == Engine::Diagram) {
            QCOMPARE(desk.part<DiagramView>("diagram")->stage().scene->decisionNames[2], "cold, no allergy");
        }
        const Wording wording(desk.document().network(), desk.document().classifier());
        QCOMPARE(wording.headline(2, 0.5), "Cold: cold, Hay fever: no allergy (50.0%)");

        Project alike = exampleProject("cold-or-allergy");
        for (const int variable : alike.classifier.classes) {
            alike.network.variables[variable].states = {"no", "yes"};
        }
        QCOMPARE(decisionLabels(alike.network, alike.classifier)[2], "Cold: yes, Hay fever: no");
    }

    void onlyACertainDecisionReadsAsCertain() {
        const Project loan = exampleProject("loan");
        const Wording wording(loan.network, loan.classifier);
        QVERIFY(wording.headline(0, headlinePosterior({0, {1, 1e-30}})).endsWith("(over 99.99%)"));
        QVERIFY(wording.headline(0, headlinePosterior({0, {1, 0}})).endsWith("(100%)"));
    }

    void manyClassesHaveMarksThatDiffer() {
        std::set<std::pair<QString, QRgb>> marks;
        for (int decision = 0; decision < 64; ++decision) {
            marks.emplace(classSymbol(decision), theme().classColor(decision).rgb());
        }
        QCOMPARE(marks.size(), 64U);
    }

    void aFeatureOfAReasonShowsItsWitness() {
        ExplainDesk desk(committeeProject(), engine());
        desk.clickStates(twoToOne);
        QVERIFY(!desk.find("witness")->isVisible());
        desk.click("why", "guarantee");
        auto& chart = *desk.part<WeightChart>("why");
        clickCell(chart, static_cast<int>(columnOf(chart).indexOf("Bob = yes")));
        QCOMPARE(desk.text("witness", "witnessText"), "Without it, here is a case that goes the other way. If Bob were "
                                                      "no, the decision would be “fails”.");
        desk.show("contrastive");
        QVERIFY(!desk.find("witness")->isVisible());
        desk.show("pi");
        desk.click("witness", "visitWitness");
        QCOMPARE(desk.document().subject().instance(), (Instance{1, 0, 0, 1}));
    }

    void theWitnessListsTheFeaturesByTheirPresentNames() {
        ExplainDesk desk(committeeProject(), engine());
        desk.clickStates(twoToOne);
        desk.click("why", "guarantee");
        desk.document().edit(
            "Label", [](Project& project) { project.network[project.classifier.features[Bob]].label = "Robert"; });
        settle();
        if (!desk.find("witness")->isVisible()) {
            desk.click("why", "guarantee");
        }
        QCOMPARE(desk.part<QComboBox>("witness")->itemText(1), "Robert");
    }

    void reasonsAvoidOrUseAFeature() {
        ExplainDesk desk(committeeProject(), engine());
        desk.clickStates(unanimous);
        const auto wish = [&](int kind, int feature) {
            desk.show("pi");
            desk.part<QComboBox>("pi", "wishKind")->setCurrentIndex(kind);
            desk.part<QComboBox>("pi", "wishFeature")->setCurrentIndex(feature);
            settle();
            return setsOf(desk.reasons("pi"));
        };
        QCOMPARE(wish(1, Ann), (std::set<FeatureSet>{{Bob, Cy}}));
        QCOMPARE(wish(2, Ann), (std::set<FeatureSet>{{Ann, Bob}, {Ann, Cy}}));
        QVERIFY(wish(2, Clerk).empty());
        QCOMPARE(desk.reasons("pi").placeholder(), "There is none: no reason needs this feature.");
    }

    void manyReasonsBecomeAGrid() {
        const RandomCase naive = naiveFamily(16);
        ExplainDesk desk(makeProject(naive.network, naive.classifier), engine());
        desk.document().subject().setInstance(Instance(16, 1));
        const ReasonList& list = desk.reasons("pi");
        auto& grid = *desk.part<ReasonGrid>("pi");
        QVERIFY(grid.isVisible() && !list.isVisible());
        QCOMPARE(grid.model()->columnCount(), list.count());
        for (int column = 0; column < list.count(); ++column) {
            FeatureSet dotted;
            for (int row = 0; row < std::ssize(grid.features()); ++row) {
                if (!grid.model()->index(row + 1, column).data().toString().isEmpty()) {
                    dotted.push_back(grid.features()[row]);
                }
            }
            std::ranges::sort(dotted);
            QCOMPARE(dotted, list.reasons()[column].highlight.features);
        }
        QVERIFY(grid.model()->index(1, 0).data() != grid.model()->index(1, 1).data());
        clickCell(grid, 0, 1);
        QCOMPARE(desk.markedRows(), list.reasons()[1].highlight.features);
        desk.click("pi", "reasonForm");
        QVERIFY(list.isVisible());
    }

    void changesObeyLocksDirectionsAndCosts() {
        ExplainDesk desk(exampleProject("loan"), engine());
        desk.clickStates(refused);
        const ReasonList& list = desk.reasons("contrastive");
        auto& terms = *desk.part<TermsTable>("contrastive");
        std::set<FeatureSet> ways = {{Income, Record}, {SteadyJob, Record}, {SteadyJob, Savings}, {Record, Savings}};
        QCOMPARE(setsOf(list), ways);

        typeIntoCell(terms, terms.rowOf(Record), TermsTable::CostColumn, "4");
        QCOMPARE(list.reasons().front().highlight.features, (FeatureSet{SteadyJob, Savings}));
        QCOMPARE(list.reasons().back().caption, "Cost 5");
        clickCell(terms, terms.rowOf(Income), TermsTable::DirectionColumn);
        desk.trigger(child<QMenu>(terms, "directionMenu"), "Only Down, Towards low");
        ways.erase({Income, Record});
        QCOMPARE(setsOf(list), ways);
        clickCell(terms, terms.rowOf(Record), TermsTable::LockColumn);
        QCOMPARE(setsOf(list), (std::set<FeatureSet>{{SteadyJob, Savings}}));
        clickCell(terms, terms.rowOf(Savings), TermsTable::LockColumn);
        QCOMPARE(list.placeholder(), "No allowed change gets there.");

        const ScratchFolder folder;
        saveProject(*desk.document().project(), folder.path("loan.oddscope"));
        QVERIFY(changeTerms(loadProject(folder.path("loan.oddscope")).project) ==
                changeTerms(*desk.document().project()));
        desk.document().undoStack().undo();
        desk.document().undoStack().undo();
        settle();
        QCOMPARE(setsOf(list), ways);
        clickCell(terms, terms.rowOf(Age), TermsTable::LockColumn);
        QVERIFY(setsOf(list).contains({Age, Record}));
    }

    void changesReachTheChosenDecision() {
        ExplainDesk desk(exampleProject("garden-birds"), engine());
        fillInTypicalStates(desk.document());
        const ReasonList& list = desk.reasons("contrastive");
        const int other = desk.document().subject().classification()->decision == 0 ? 1 : 0;
        auto* goal = desk.part<QComboBox>("contrastive", "wantedDecision");
        QVERIFY(goal->isVisible());
        goal->setCurrentIndex(other + 1);
        emit goal->activated(other + 1);
        settle();
        QVERIFY(list.count() > 0);
        for (const ListedReason& reason : list.reasons()) {
            QVERIFY(reason.sentence.text.endsWith("“" + desk.document().decisionNames()[other] + "”."));
        }
    }

    void theGoalsFollowWhatChangedWhileATableWasBroken() {
        ExplainDesk desk(exampleProject("garden-birds"), engine());
        desk.show("contrastive");
        const int bird = desk.document().classifier().classes.front();
        desk.document().edit("Break", [bird](Project& project) {
            project.network[bird].states.front() = "dodo";
            project.network[bird].table.front() += 0.5;
        });
        settle();
        QVERIFY(!desk.document().classifierProblem().isEmpty());
        desk.document().edit("Mend", [bird](Project& project) { project.network[bird].table.front() -= 0.5; });
        settle();
        QCOMPARE(desk.part<QComboBox>("contrastive", "wantedDecision")->itemText(1), "To dodo");
    }

    void aDiagnosisGoesTestByTest() {
        ExplainDesk desk(exampleProject("screening"), engine());
        desk.clickStates({1, unobserved, unobserved, unobserved});
        desk.show("nextTests");
        auto& tests = *desk.part<TestTable>("nextTests");
        auto& results = *desk.part<LinkTable>("nextTests");
        QCOMPARE(desk.text("nextTests", "headline"), "So far: Illness is absent (52.1%)");
        QVERIFY(desk.text("nextTests", "standing").endsWith("55.5%."));
        QCOMPARE(columnOf(tests), (QStringList{"Fever", "Rash", "Headache"}));
        QCOMPARE(columnOf(tests, TestTable::InformationColumn), (QStringList{"0.302 bit", "0.207 bit", "0.152 bit"}));
        QCOMPARE(columnOf(tests, TestTable::ChangeColumn), (QStringList{"48.7%", "26.5%", "46.5%"}));
        saveScreenshot(desk.window(), "explain-next");

        clickCell(results, 0);
        QTest::keyClick(&results, Qt::Key_Return);
        QTest::mouseDClick(results.viewport(), Qt::LeftButton, {}, results.visualItemRect(results.item(0, 0)).center());
        settle();
        QCOMPARE(desk.document().subject().instance(), (Instance{1, 0, unobserved, unobserved}));
        QCOMPARE(desk.text("nextTests", "stopVerdict"), "Keep testing: it is not safe yet.");
        desk.part<QDoubleSpinBox>("nextTests")->setValue(90);
        settle();
        QCOMPARE(desk.text("nextTests", "stopVerdict"), "You can stop: it is safe at this confidence.");

        typeIntoCell(tests, 0, TestTable::CostColumn, "5");
        QCOMPARE(columnOf(tests), (QStringList{"Headache", "Rash"}));
        clickCell(tests, 1);
        QCOMPARE(desk.markedRows(), FeatureSet{Rash});
        results.setCurrentCell(0, 0);
        QTest::keyClick(&results, Qt::Key_Return);
        settle();
        QCOMPARE(desk.document().subject().instance(), (Instance{1, 0, 0, unobserved}));
        QCOMPARE(desk.text("nextTests", "stopVerdict"), "You can stop: it is guaranteed.");
        clickCell(results, 1);
        QVERIFY(desk.emptyMessage("nextTests").startsWith("Every feature is observed"));
    }

    void aBadCostIsRefusedAndNothingChanges() {
        ExplainDesk desk(exampleProject("screening"), engine());
        desk.document().subject().clearEvidence();
        desk.show("nextTests");
        auto& tests = *desk.part<TestTable>("nextTests");
        const QSignalSpy refusals(&desk.document(), &Document::editRefused);
        typeIntoCell(tests, 0, TestTable::CostColumn, "-3");
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(columnOf(tests, TestTable::CostColumn), QStringList(4, "1"));
        QCOMPARE(desk.document().undoStack().count(), 0);
    }

    void aThousandFeaturesAreSearchedAndSorted() {
        if (engine() == Engine::Diagram) {
            return; // there is no such diagram
        }
        const RandomCase naive = naiveFamily(1000);
        ExplainDesk desk(makeProject(naive.network, naive.classifier), Engine::Search);
        desk.document().subject().setInstance(Instance(1000, 1));
        const FeatureList& list = desk.features();
        const auto sortBy = [&](FeatureSort sort) {
            desk.part<QComboBox>("instance", "instanceSort")->setCurrentIndex(static_cast<int>(sort));
            settle();
        };
        sortBy(FeatureSort::Weight);
        QVERIFY(list.rows().front().weight.has_value());
        QVERIFY(std::ranges::is_sorted(list.listed(), std::greater(), [&](int at) { return list.rows()[at].weight; }));
        sortBy(FeatureSort::Reason);
        const FeatureSet reason = Answers::of(desk.document()).current()->reason;
        QVERIFY(!reason.empty());
        QVERIFY(std::ranges::is_permutation(std::span(list.listed()).first(reason.size()), reason));
        desk.part<QLineEdit>("instance", "instanceSearch")->setText(list.rows()[998].name);
        QCOMPARE(list.listed(), std::vector{998});
    }
};

QTEST_MAIN(AdviceTest)
#include "advice_test.moc"
