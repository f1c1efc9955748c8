#include "tests/support/networks.h"
#include "tests/ui/explain/explain_desk.h"
#include "ui/common/banner.h"
#include "ui/common/theme.h"
#include "ui/panels/instance/pick_menu.h"

#include <QHeaderView>
#include <QScopeGuard>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void aNarrowWindowPutsTheDiagramBelowTheExplanations() {
        TestWindow window(exampleProject("box-office"));
        window.compile();
        window.show("explain");
        const auto corner = [&](const char* name) { return window.find(name)->mapToGlobal(QPoint()); };
        QCOMPARE(corner("explanations").y(), corner("pictures").y());
        window.show("lessonPanel");
        QCOMPARE(corner("explanations").x(), corner("diagram").x());
        QVERIFY(window.find("diagram")->width() > 700);
        QVERIFY(window.find("explanations")->isAncestorOf(child(*window.find("explain"), "networkView")));
    }

    void theNetworkStandsInForTheDiagramUntilThereIsOne() {
        ExplainDesk desk(committeeProject(), Engine::Search);
        const QWidget* network = child(*desk.find("explain"), "networkView");
        const QWidget* diagram = child(*desk.find("explain"), "diagram");
        QVERIFY(network->isVisible() && !diagram->isVisible());
        desk.compile();
        QVERIFY(!network->isVisible() && diagram->isVisible());
        showAndSettle(desk.window(), {1920, 1080});
        QVERIFY(network->isVisible() && diagram->isVisible());
    }

    void largeTypeBesideALessonStillShowsTwoReasonsAndEveryHeading() {
        const auto restore = qScopeGuard([] { applyTheme(false, false); });
        applyTheme(false, true);
        ExplainDesk desk(exampleProject("box-office"));
        desk.show("lessonPanel");
        desk.document().subject().setInstance({1, 1, 1, 1});
        const ReasonList& list = desk.reasons("pi");
        QVERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(1))));

        desk.document().subject().setInstance({1, 1, unobserved, 1});
        settle();
        const QHeaderView& header = *desk.part<QTreeWidget>("instance")->header();
        QVERIFY(header.sectionSize(0) >= header.sectionSizeHint(0));
    }

    void statesGiveTheDecisionAndTheMarks() {
        ExplainDesk desk;
        desk.clickStates(twoToOne);
        QCOMPARE(desk.document().subject().instance(), twoToOne);
        QCOMPARE(desk.text("instance", "decisionHeadline"), "passes");
        QVERIFY(desk.text("instance", "decisionDetail").endsWith("(robustness 1)."));
        QCOMPARE(desk.cell(1, 1), "0.800");
        using Marks = std::vector<std::optional<int>>;
        QCOMPARE(desk.features().rows()[Ann].leadsTo, (Marks{0, {}}));
        QCOMPARE(desk.features().rows()[Cy].leadsTo, (Marks{{}, impossible, {}}));
        QCOMPARE(desk.features().rows()[Ann].role, Role::Every);
        QCOMPARE(desk.features().rows()[Cy].role, Role::None);

        desk.clickStates(unanimous);
        QVERIFY(desk.text("instance", "decisionDetail").endsWith("(robustness 2)."));
        QCOMPARE(desk.features().rows()[Ann].role, Role::Some);
        QCOMPARE(desk.reasons("pi").count(), 3);
    }

    void theKeyboardChoosesStates() {
        ExplainDesk desk;
        desk.clickStates(twoToOne);
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left}) {
            QTest::keyClick(&desk.features(), key);
        }
        QCOMPARE(desk.document().subject().instance(), (Instance{1, 0, 2, unobserved}));
    }

    void aPiExplanationLightsEveryPathThatItCovers() {
        ExplainDesk desk;
        desk.clickStates(unanimous);
        desk.select("pi", "The decision is “passes” whenever Ann is yes and Cy is yes.");
        const Instance covered = {1, unobserved, 2, unobserved};
        QCOMPARE(desk.document().pointing().highlight(), (Highlight{Highlight::Kind::Sufficient, {Ann, Cy}, covered}));
        QCOMPARE(desk.markedRows(), (FeatureSet{Ann, Cy}));
        QCOMPARE(desk.litSinks(&Light::covered), std::set{1});
        saveScreenshot(desk.window(), "explain-pi");

        desk.click("pi", "applyReason");
        QCOMPARE(desk.document().subject().instance(), covered);
        QVERIFY(desk.text("instance", "decisionDetail").startsWith("Guaranteed"));
        QCOMPARE(desk.markedRows(), FeatureSet());
    }

    void anMcExplanationShowsThePathAtTheBaselines() {
        ExplainDesk desk;
        desk.clickStates(unanimous);
        desk.select("mc", "The decision stays “passes” if Bob is yes and Cy is yes, with all else at its baseline.");
        QCOMPARE(desk.document().pointing().highlight(),
                 (Highlight{Highlight::Kind::MinimumCardinality, {Bob, Cy}, {}, {0, 1, 2, 0}}));
        QCOMPARE(desk.markedRows(), (FeatureSet{Bob, Cy}));
        QCOMPARE(desk.features().rows()[Ann].secondState, 0);
        QCOMPARE(desk.litSinks(&Light::second), std::set{1});
        QCOMPARE(desk.text("mc", "baselineSummary"), "Each feature’s first state.");
        saveScreenshot(desk.window(), "explain-mc");

        auto* baselines = desk.part<QMenu>("mc", "baselines");
        baselines->popup({});
        QCOMPARE(baselines->actions()[Ann]->text(), "Ann = no (default)");
        desk.trigger(baselines->actions()[Ann]->menu(), "yes");
        baselines->close();
        QCOMPARE(desk.document().project()->baselines, (std::vector<Observation>{{1, 1}}));
        QCOMPARE(desk.document().pointing().highlight(), Highlight());
        desk.select("mc", "The decision stays “passes” if Bob is yes, with all else at its baseline.");
        desk.trigger(baselines, "Use the Defaults");
        QCOMPARE(desk.reasons("mc").count(), 3);
    }

    void aContrastiveReasonShowsTheOtherPathAndCanBeApplied() {
        ExplainDesk desk;
        desk.clickStates(twoToOne);
        desk.select("contrastive", "If Bob were no, the decision would be “fails”.");
        const Instance other = {1, 0, 0, 1};
        QCOMPARE(desk.document().pointing().highlight(), (Highlight{Highlight::Kind::Contrastive, {Bob}, {}, other}));
        QCOMPARE(desk.markedRows(), FeatureSet{Bob});
        QCOMPARE(desk.litSinks(&Light::present), std::set{1});
        QCOMPARE(desk.litSinks(&Light::second), std::set{0});

        QTest::keyClick(&desk.reasons("contrastive"), Qt::Key_Escape);
        QCOMPARE(desk.document().pointing().highlight(), Highlight());
        desk.select("contrastive", "If Bob were no, the decision would be “fails”.");
        desk.click("contrastive", "applyReason");
        QCOMPARE(desk.document().subject().instance(), other);
        QCOMPARE(desk.text("instance", "decisionHeadline"), "fails");
    }

    void aPartialInstanceShowsCountsApartFromThePosterior() {
        ExplainDesk desk;
        desk.clickStates({1, unobserved, unobserved, 1});
        QCOMPARE(desk.text("instance", "decisionHeadline"), "passes, so far");
        QCOMPARE((QStringList{desk.cell(0, 2), desk.cell(1, 2), desk.cell(2, 2)}), (QStringList{"1", "3", "2"}));
        QCOMPARE(desk.cell(1, 1), "0.800");
        QCOMPARE(desk.features().rows()[Bob].stateTips[1], "Choosing yes would guarantee passes.");
        QVERIFY(desk.emptyMessage("pi").contains("unobserved"));
        saveScreenshot(desk.window(), "explain-partial");

        desk.click("pi", "emptyAction");
        QVERIFY(desk.document().subject().instanceIsWhole());
        QCOMPARE(desk.document().subject().instance()[Ann], 1);
        QCOMPARE(desk.emptyMessage("pi"), "");
    }

    void impossibleAndConstantDecisionsAreSaidSo() {
        ExplainDesk desk;
        desk.clickStates({1, 1, 1, 1});
        QCOMPARE(desk.text("instance", "decisionHeadline"), "Impossible");
        QVERIFY(desk.emptyMessage("mc").contains("impossible"));

        desk.clickStates(twoToOne);
        desk.document().edit("Threshold", [](Project& project) { project.classifier.threshold = 0; });
        desk.compile();
        QVERIFY(desk.emptyMessage("contrastive").startsWith("Nothing would"));
        desk.select("pi", "The decision is “passes” whatever the features are.");
    }

    void instancesArePicked() {
        ExplainDesk desk;
        const auto votesFor = [&] {
            const Instance instance = desk.document().subject().instance();
            return instance[Ann] + instance[Bob] + instance[Cy] / 2;
        };
        desk.pick("pickMostProbable", "fails");
        QCOMPARE(desk.document().subject().instance(), (Instance{0, 0, 0, 1}));
        desk.pick("pickMostRobust", "passes");
        QCOMPARE(votesFor(), 3);
        desk.pick("pickLeastRobust", "fails");
        QCOMPARE(votesFor(), 1);
        desk.pick("pickFromNetwork", "passes");
        QVERIFY(votesFor() >= 2);
        desk.pick("pickUniform", "fails");
        desk.click("instance", "clearInstance");
        QCOMPARE(desk.document().subject().instance(), Instance(4, unobserved));
        desk.click("instance", "pickAgain");
        QCOMPARE(desk.text("instance", "decisionHeadline"), "fails");
    }

    void aPickThatIsOvertakenNoLongerSaysThatItSearches() {
        ExplainDesk desk;
        const auto* notice = desk.part<Banner>("instance", "pickNotice");
        auto* picker = desk.part<PickMenu>("instance");
        emit picker->searchingChanged(true);
        QTRY_COMPARE(notice->text(), "Searching…");
        emit picker->searchingChanged(false);
        QCOMPARE(notice->text(), "");
    }

    void instancesAreKeptByName() {
        ExplainDesk desk;
        desk.clickStates(twoToOne);
        desk.useKept("&Bookmark This Instance…", "R&D <b>");
        desk.clickStates(unanimous);
        desk.useKept("R&&D <b>");
        QCOMPARE(desk.document().subject().instance(), twoToOne);
        desk.useKept("Re&name…", "Close call");
        desk.useKept("&Remove");
        QVERIFY(desk.document().project()->instances.empty());
        desk.document().undoStack().undo();
        QCOMPARE(desk.document().project()->instances.at(0).name, "Close call");
    }

    void aLessonSelectsAnExplanation() {
        ExplainDesk desk;
        desk.document().subject().setInstance(unanimous);
        desk.document().navigation().explanation.set({Highlight::Kind::Contrastive, 2});
        const ReasonList& list = desk.reasons("contrastive");
        QCOMPARE(desk.document().pointing().highlight(), list.reasons().at(1).highlight);
        desk.document().navigation().explanation.set({});
        QCOMPARE(desk.document().pointing().highlight(), Highlight());
    }

    void aLongListSaysThatItIsCutAndGrows() {
        const RandomCase naive = naiveFamily(16);
        ExplainDesk desk(makeProject(naive.network, naive.classifier));
        desk.pick("pickMostRobust", "s1");
        QCOMPARE(desk.reasons("pi").count(), 50);
        QVERIFY(desk.text("pi", "reasonStatus").startsWith("The first 50 of "));
        desk.click("pi", "moreReasons");
        QCOMPARE(desk.reasons("pi").count(), 100);
    }

    void aStoppedSearchKeepsItsFirstReason() {
        const RandomCase naive = naiveFamily(30);
        ExplainDesk desk(makeProject(naive.network, naive.classifier));
        Answers& source = Answers::of(desk.document());
        connect(&source, &Answers::changed, &source, [&] {
            if (source.running()) {
                source.stop();
            }
        });
        desk.pick("pickMostRobust", "s1");
        QCOMPARE(desk.reasons("pi").count(), 1);
        QCOMPARE(desk.text("pi", "reasonStatus"), "The first is proven shortest. More may exist.");
        QVERIFY(std::ranges::count(desk.features().rows(), Role::Unknown, &FeatureRow::role) > 0);
    }

    void theWorkspaceFitsBetweenBothDocks() {
        ExplainDesk desk;
        const QSize least = desk.find("explain")->minimumSizeHint();
        QCOMPARE(least.boundedTo({760, 560}), least);
    }

    void thePanelsOutliveAChangeOfFeatures() {
        ExplainDesk desk;
        desk.clickStates(unanimous);
        desk.select("pi", "The decision is “passes” whenever Ann is yes and Cy is yes.");
        desk.document().edit("Features", [](Project& project) { project.classifier.features = {3}; });
        desk.compile();
        QCOMPARE(desk.features().rows().size(), 1U);
        desk.select("pi", "The decision is “passes” whenever Cy is yes.");
        desk.document().replace({});
        settle();
        QVERIFY(desk.features().rows().empty());
    }
};

QTEST_MAIN(ExplainTest)
#include "explain_test.moc"
