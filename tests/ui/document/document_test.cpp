#include "core/base/count.h"
#include "core/base/error.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/random_edits.h"
#include "tests/ui/support/harness.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"
#include "ui/document/panel.h"

#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

Project naiveProject(int features) {
    const RandomCase family = naiveFamily(features);
    return makeProject(family.network, family.classifier);
}

void setThreshold(Document& document, double threshold, int mergeId = 0) {
    document.edit("Threshold", [threshold](Project& project) { project.classifier.threshold = threshold; }, mergeId);
}

std::vector<int> truth(const Project& project) {
    return bruteDecisions(project.network, project.classifier);
}

/// Follows edits however slow the machine is at present.
void compileLive(Document& document, Project project) {
    document.replace(std::move(project));
    document.compiler().setLiveLimit(100);
    compileAndWait(document);
}

struct CountingPanel : Panel {
    explicit CountingPanel(Document& document) : Panel(document, Change::Classifier) {}
    void refresh(Changes /*changes*/) override { ++refreshes; }
    int refreshes = 0;
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void oneDragIsOneStep() {
        Document document;
        document.replace(naiveProject(3));
        const int drag = Document::newMergeId();
        for (const double threshold : {0.6, 0.7, 0.8}) {
            setThreshold(document, threshold, drag);
        }
        setThreshold(document, 0.9);
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(document.classifier().threshold, 0.8);
        document.undoStack().undo();
        QVERIFY(*document.project() == naiveProject(3));
        QVERIFY(document.undoStack().isClean());
    }

    void everyStepComesBackExactly() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const RandomCase drawn = randomCase(seed);
            Random random(seed);
            Document document;
            document.replace(makeProject(drawn.network, drawn.classifier));
            std::vector<Project> steps = {*document.project()};
            for (int round = 0, drag = 0; round < 40; ++round) {
                drag = random.chance(0.5) ? drag : Document::newMergeId();
                document.edit("Edit", [&](Project& project) { editAtRandom(project, random); }, drag);
                steps.resize(document.undoStack().index() + 1);
                steps.back() = *document.project();
            }
            for (int round = 0; round < 20; ++round) {
                const int index = random.below(static_cast<int>(steps.size()));
                document.undoStack().setIndex(index);
                QVERIFY(*document.project() == steps[index]);
            }
        }
    }

    void theUndoStackHoldsNoWholeProject() {
        Document document;
        document.replace(naiveProject(3));
        setThreshold(document, 0.6);
        const std::weak_ptr<const Project> earlier = document.project();
        setThreshold(document, 0.7);
        settle();
        QVERIFY(earlier.expired());
    }

    void aRefusedEditChangesNothing() {
        Document document;
        document.replace(naiveProject(3));
        const QSignalSpy refusals(&document, &Document::editRefused);
        QVERIFY(!document.edit("Bad", [](Project& project) {
            project.network.variables.clear();
            throw InputError(message("No."));
        }));
        QCOMPARE(refusals.value(0).value(0), "No.");
        QVERIFY(*document.project() == naiveProject(3));
        QCOMPARE(document.undoStack().count(), 0);
    }

    void evidenceFollowsNames() {
        Document document;
        document.replace(makeProject(sketchNetwork("A[3]; B; C"), {}));
        document.subject().setEvidence({2, 1, 0});
        document.pointing().selectVariables({0});
        document.subject().setTarget({{0, 1}});
        document.edit("Rename", [](Project& project) {
            project.network[0].name = "Renamed";
            project.network[0].states[2] = "last";
        });
        QCOMPARE(document.subject().evidence(), (Evidence{2, 1, 0}));
        document.edit("Shuffle", [](Project& project) {
            std::ranges::reverse(project.network[0].states);
            std::swap(project.network[0], project.network[1]);
            project.network.variables.pop_back();
        });
        QCOMPARE(document.subject().evidence(), (Evidence{1, 0}));
        QCOMPARE(document.pointing().selection().variables, std::vector{1});
        QVERIFY(document.subject().target() == (std::vector<Observation>{{1, 1}}));
    }

    void theFirstCompileGivesAPossibleInstance() {
        for (std::uint64_t seed = 1; seed <= 25; ++seed) {
            const RandomCase drawn = randomCase(seed);
            Document document;
            document.replace(makeProject(drawn.network, drawn.classifier));
            compileAndWait(document);
            QVERIFY(document.subject().instanceIsWhole());
            const int decision = document.compilation()->diagram->evaluate(document.subject().instance());
            QVERIFY(decision != impossible);
            QCOMPARE(document.subject().classification()->decision, decision);
        }
    }

    void theFirstInstanceIsOfTheRareDecision() {
        for (const int rare : {0, 1}) {
            Project project = naiveProject(1);
            std::vector<double>& prior = project.network[project.classifier.classes[0]].table;
            prior = {0.95, 0.95};
            prior[rare] = 0.05;
            project.network[project.classifier.features[0]].table = {1, 0, 0, 1};
            Document document;
            compileLive(document, project);
            QCOMPARE(document.subject().classification()->decision, rare);
        }
    }

    void aFeatureLeftUnobservedStaysSo() {
        Document document;
        compileLive(document, naiveProject(4));
        document.subject().observe(document.classifier().features[1], unobserved);
        compileAndWait(document);
        QCOMPARE(document.subject().instance()[1], unobserved);
    }

    void onlyNumbersPutTheDiagramOutOfDate() {
        Document document;
        document.replace(naiveProject(4));
        document.compiler().setLiveLimit(0);
        compileAndWait(document);
        document.edit("Looks", [](Project& project) {
            project.network[1].name = "Renamed";
            project.network[1].position = Position{5, 5};
            project.protectedFeatures = {project.classifier.features[0]};
        });
        QVERIFY(!document.outOfDate());
        QCOMPARE(document.compilation()->network()[1].name, "Renamed");

        setThreshold(document, 0.9);
        settle();
        QVERIFY(document.outOfDate() && document.compilation());
        document.edit("Fewer", [](Project& project) { project.classifier.features.pop_back(); });
        QVERIFY(!document.compilation() && document.lastCompilation());
        document.undoStack().setIndex(1);
        QVERIFY(!document.outOfDate() && document.compilation());
    }

    void aDragIsFollowedAndComparedWithItsStart() {
        Document document;
        compileLive(document, naiveProject(7));
        const CompilationPtr first = document.compilation();
        const int drag = Document::newMergeId();
        for (int step = 51; step <= 80; ++step) {
            setThreshold(document, step / 100.0, drag);
            if (step % 10 == 0) {
                settle();
            }
        }
        const CompilationPtr last = document.compilation();
        QVERIFY(!document.outOfDate() && last->live);
        QCOMPARE(last->diagram->order(), first->diagram->order());
        const std::vector<int> before = truth(*first->project);
        const std::vector<int> after = truth(*document.project());
        QCOMPARE(tableOfDiagram(*last->diagram), after);
        std::uint64_t changed = 0;
        for (std::size_t index = 0; index < after.size(); ++index) {
            changed += before[index] != after[index] ? 1 : 0;
        }
        QVERIFY(changed > 0);
        QVERIFY(last->changedInstances == Count(changed));
        QCOMPARE(document.previousCompilation(), first);
    }

    void anEditInMidCompileIsNotLost() {
        Document document;
        document.replace(naiveProject(5));
        document.compiler().setLiveLimit(100);
        document.compile();
        setThreshold(document, 0.1);
        settle();
        QCOMPARE(tableOfDiagram(*document.compilation()->diagram), truth(*document.project()));
    }

    void aPreviewIsCompiledButNotAnEdit() {
        Document document;
        compileLive(document, naiveProject(5));
        const auto tryPrior = [root = document.classifier().classes[0]](Network& network) {
            network[root].table = {0.97, 0.03};
        };
        document.setPreview(tryPrior);
        settle();
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(truth(*document.effective()) != truth(*document.project()));
        QCOMPARE(tableOfDiagram(*document.compilation()->diagram), truth(*document.effective()));
        document.clearPreview();
        settle();
        QCOMPARE(tableOfDiagram(*document.compilation()->diagram), truth(naiveProject(5)));

        document.setPreview(tryPrior);
        const ProjectPtr tried = document.effective();
        document.applyPreview("Apply");
        QVERIFY(!document.previewing() && *document.project() == *tried);
        QCOMPARE(document.undoStack().count(), 1);
    }

    void orderAndMinimiseKeepTheFunctionAndCanBeUndone() {
        const RandomCase family = clusterFamily(3, 3);
        Document document;
        compileLive(document, makeProject(family.network, family.classifier));
        const CompilationPtr first = document.compilation();
        std::vector<int> scrambled = first->variableOrder();
        Random(3).shuffle(scrambled);
        document.edit("Order", [&](Project& project) { project.featureOrder = scrambled; });
        settle();
        const CompilationPtr second = document.compilation();
        QCOMPARE(second->variableOrder(), scrambled);
        QCOMPARE(second->seconds, first->seconds); // so it was not compiled again

        document.compiler().minimise();
        settle();
        QVERIFY(document.compilation()->nodes < second->nodes);
        QCOMPARE(document.project()->featureOrder, document.compilation()->variableOrder());
        QCOMPARE(tableOfDiagram(*document.compilation()->diagram), truth(*document.project()));
        document.undoStack().setIndex(0);
        settle();
        QVERIFY(*document.compilation()->diagram == *first->diagram);
    }

    void aHighlightEndsWithItsInstance() {
        Document document;
        compileLive(document, naiveProject(3));
        document.pointing().setHighlight({Highlight::Kind::Sufficient, {0}});
        document.pointing().selectVariables({1});
        QCOMPARE(document.pointing().highlight().kind, Highlight::Kind::Sufficient);
        document.subject().observe(document.classifier().features[0], 1 - document.subject().instance()[0]);
        QCOMPARE(document.pointing().highlight().kind, Highlight::Kind::None);
    }

    void aPanelRefreshesOnceAndOnlyWhileVisible() {
        Document document;
        CountingPanel panel(document);
        document.replace(naiveProject(3));
        settle();
        QCOMPARE(panel.refreshes, 0);
        showAndSettle(panel);
        const int shown = panel.refreshes;
        QVERIFY(shown > 0);
        document.pointing().selectVariables({1});
        settle();
        QCOMPARE(panel.refreshes, shown);
        setThreshold(document, 0.1);
        setThreshold(document, 0.2);
        settle();
        QCOMPARE(panel.refreshes, shown + 1);
    }

    void numbersFollowTheLocaleAndNeverRoundToCertainty() {
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(localProbability(0.25), "0.250");
        QCOMPARE(localProbability(0.99996), "0.99996");
        QCOMPARE(localProbability(0.000021), "2.1e-05");
        QCOMPARE(localPercent(1), "100%");
        QCOMPARE(localPercent(0.99995), "99.995%");
        QCOMPARE(localCount(Count(1ULL << 50U) * Count(1ULL << 50U)), QStringLiteral(u"1.27 × 10³⁰"));
        QCOMPARE(localCount(9'999'999, 4), QStringLiteral(u"1.00 × 10⁷"));
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(localProbability(0.25), "0,250");
        QCOMPARE(localCount(1'234'567), "1.234.567");
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
