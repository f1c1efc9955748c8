#include "core/search/search_reasoner.h"
#include "tests/ui/diagram/diagram_bench.h"
#include "ui/common/banner.h"
#include "ui/document/compiler.h"
#include "ui/document/focusing.h"
#include "ui/panels/diagram/scene/picture.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::testing::diagram;

namespace {

/// A diagram panel by itself, after Compile on a project that may be out of reach.
struct FocusBench {
    explicit FocusBench(Project project = exampleProject("phishing")) {
        document.replace(std::move(project));
        document.compile();
        showAndSettle(panel, {620, 660});
    }

    const DiagramScene& scene() const { return *view.stage().scene; }
    const Focus& focus() const { return scene().focus->focus; }
    QString summary() const { return child<QLabel>(panel, "focusSummary")->text(); }
    Instance instance() const { return document.subject().instance(); }
    void setInstance(const Instance& states) {
        document.subject().setInstance(states);
        settle();
    }
    void useSaved(int index) {
        const Project& project = *document.project();
        setInstance(toInstance(project.classifier, toEvidence(project.network, project.instances[index].observations)));
    }
    void press(const char* button) {
        QTest::mouseClick(child<QPushButton>(panel, button), Qt::LeftButton);
        settle();
    }
    /// Whether the lit path ends in what inference decides.
    bool pathIsTrue() const {
        return view.stage().lighting.instance == focus().narrowed(instance()) &&
               scene().diagram().evaluate(view.stage().lighting.instance) ==
                   document.subject().classification()->decision;
    }

    Document document;
    DiagramPanel panel{document};
    DiagramView& view = *child<DiagramView>(panel, "diagramView");
};

} // namespace

class FocusTest : public QObject {
    Q_OBJECT

private slots:
    void theBarShowsAllOfItsWordsInANarrowPanel() {
        FocusBench bench;
        bench.panel.setMinimumWidth(260);
        for (const int width : {260, 380, 620}) {
            showAndSettle(bench.panel, {width, 660});
            const auto* words = child<QLabel>(bench.panel, "focusSummary");
            QVERIFY(words->isVisible() && words->height() >= words->heightForWidth(words->width()));
        }
    }

    void theLargeExampleIsTwoClicksFromAFocus() {
        TestWindow app;
        app.open(":/examples/phishing.oddscope");
        QTest::mouseClick(app.find("compileButton"), Qt::LeftButton);
        settle();
        app.show("diagram");
        QVERIFY(!app.document().lastCompilation() && app.document().compiler().outOfReach());
        QCOMPARE(app.find<Banner>("notices")->text(), "");
        const ScenePtr scene = app.find<DiagramView>("diagramView")->stage().scene;
        QVERIFY(scene && scene->focus && !scene->rows.empty() && !scene->folded());
        QVERIFY(app.document().subject().instanceIsWhole());
        QVERIFY(observedIn(app.document().subject().findings()).empty());
        saveScreenshot(app.window(), "focus");
    }

    void aClickSetsOnlyTheFeaturesOfItsPath() {
        FocusBench bench;
        const ScenePtr first = bench.view.stage().scene;
        std::set<int> decisions;
        for (int item = 0; item < std::ssize(first->items); ++item) {
            emit bench.view.clicked({.item = item});
            settle();
            QCOMPARE(bench.view.stage().scene, first);
            QVERIFY(bench.pathIsTrue());
            QCOMPARE(bench.document.pointing().selection().node, std::optional(first->items[item].node));
            decisions.insert(bench.document.subject().classification()->decision);
        }
        QCOMPARE(decisions.size(), 2U);
        const Instance findings = toInstance(bench.document.classifier(), bench.document.subject().findings());
        for (const int feature : bench.focus().heldFeatures()) {
            QCOMPARE(findings[feature], unobserved);
        }
    }

    void itFollowsTheInstanceAndEdits() {
        FocusBench bench;
        std::set<std::vector<int>> choices;
        for (int saved = 0; saved < 4; ++saved) {
            bench.useSaved(saved);
            QVERIFY(bench.pathIsTrue() && !bench.scene().rows.empty());
            choices.insert(bench.focus().features());
        }
        QVERIFY(choices.size() > 1);
        bench.useSaved(0);
        const FocusPtr before = bench.scene().focus;
        bench.document.edit("Threshold", [](Project& project) { project.classifier.threshold = 0.9; });
        settle();
        QCOMPARE(bench.scene().focus->order(), before->order());
        QVERIFY(bench.pathIsTrue() && bench.scene().diagram() != *before->compilation->diagram);

        bench.document.edit("Fewer", [](Project& project) { project.classifier.features.resize(10); });
        settle();
        QVERIFY(bench.pathIsTrue() && !bench.document.compiler().outOfReach());
        bench.press("showWholeDiagram");
        QVERIFY(!bench.scene().focus && bench.scene().compilation == bench.document.compilation());
    }

    void aPartialInstanceStaysPartial() {
        FocusBench bench;
        Instance partial(72, unobserved);
        partial[3] = partial[20] = 1;
        bench.setInstance(partial);
        QCOMPARE(bench.instance(), partial);
        QVERIFY(bench.summary().contains("unobserved") && !bench.scene().rows.empty());
        emit bench.view.clicked({.item = bench.scene().itemOf(1)});
        settle();
        QCOMPARE(bench.document.subject().classification()->decision, 1);
        QVERIFY(std::ranges::count(bench.instance(), unobserved) >= 72 - 2 - std::ssize(bench.focus().features()));
        QCOMPARE(bench.view.stage().lighting.legend.front().text, "On the findings so far: phishing");
    }

    void explanationsLightUp() {
        FocusBench bench;
        bench.useSaved(0);
        const ProjectPtr project = bench.document.project();
        const auto reasoner = makeSearchReasoner(project->network, project->classifier);
        const Answer answer = reasoner->explain({bench.instance()});
        const auto highlight = [&](const Highlight& wanted) {
            bench.document.pointing().setHighlight(wanted);
            settle();
            return bench.view.stage().lighting.legend.back().text;
        };
        Instance reason(72, unobserved);
        for (const int feature : answer.reason) {
            reason[feature] = bench.instance()[feature];
        }
        QCOMPARE(highlight({Highlight::Kind::Sufficient, answer.reason, reason}), "All paths of the reason: phishing");

        const std::vector<FeatureSet> changes = answer.contrastive.first(20);
        const auto outside = std::ranges::find_if(
            changes, [&](const FeatureSet& change) { return bench.focus().placesOf(change).size() < change.size(); });
        QVERIFY(outside != changes.end());
        const Highlight change{
            Highlight::Kind::Contrastive, *outside, {}, reasoner->changeFor(answer, *outside).instance};
        QCOMPARE(highlight(change), "After the change: genuine");

        Instance opposite = bench.instance();
        std::ranges::for_each(opposite, [](int& state) { state = state == 0 ? 1 : 0; });
        QVERIFY(highlight({Highlight::Kind::Pair, {}, {}, opposite}).startsWith("Not drawn"));
        QVERIFY(std::ranges::none_of(bench.view.stage().lighting.edges, &Light::second));

        const Focus beforeWitness = bench.focus();
        Instance farWitness = bench.instance();
        std::copy_n(opposite.begin(), 20, farWitness.begin());
        QVERIFY(highlight({Highlight::Kind::Sufficient, answer.reason, reason, farWitness}).startsWith("Not drawn"));
        QCOMPARE(bench.focus(), beforeWitness);
    }

    void featuresCanBeSwappedAndThenStay() {
        FocusBench bench;
        bench.useSaved(0);
        const Focus chosen = bench.focus();
        bench.press("pickFocusFeatures");
        auto* list = child<QTreeWidget>(bench.panel, "focusFeatures");
        QCOMPARE(list->topLevelItemCount(), 72);
        QTest::keyClicks(child<QLineEdit>(bench.panel, "focusSearch"), "qr code");
        QTreeWidgetItem* code = list->itemAt(5, 5);
        QCOMPARE(code->text(0) + '=' + code->text(1), "QR code=no");
        code->setCheckState(0, Qt::Checked);
        list->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        settle();
        const std::vector<int> own = bench.focus().features();
        QVERIFY(own != chosen.features() && own.size() == chosen.features().size() && bench.pathIsTrue());
        bench.useSaved(1);
        QVERIFY(bench.focus().features() == own && bench.pathIsTrue());
        bench.useSaved(0);
        bench.press("chooseFocus");
        QCOMPARE(bench.focus(), chosen);
        QVERIFY(bench.document.undoStack().isClean());
    }

    void aLargeWholeDiagramOffersAFocusAndComesBack() {
        const auto [network, classifier] = naiveFamily(18);
        FocusBench bench(makeProject(network, classifier));
        const CompilationPtr whole = bench.document.compilation();
        bench.press("startFocus");
        QVERIFY(bench.scene().focus && !bench.scene().folded() && bench.pathIsTrue());
        QCOMPARE(bench.document.compilation(), whole);
        QVERIFY(Picture(bench.view.stage()).painting().toSvg().contains("A focus on"));
        bench.press("showWholeDiagram");
        QCOMPARE(bench.scene().compilation, whole);
    }

    void theWholeCanBeTriedAllTheSame() {
        FocusBench bench(exampleProject("loan"));
        bench.document.replace(exampleProject("river-spill"));
        bench.document.compiler().setReach(0);
        bench.document.compile();
        settle();
        QVERIFY(bench.scene().focus && !bench.document.compilation());
        bench.press("showWholeDiagram");
        QVERIFY(!bench.scene().focus && bench.document.compilation() && !bench.document.compiler().outOfReach());
    }
};

QTEST_MAIN(FocusTest)
#include "focus_test.moc"
