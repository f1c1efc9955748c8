#include "core/advice/probable_reason.h"
#include "core/compile/blocks/subclassifier.h"
#include "core/diagram/counting.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/verify/flow.h"
#include "core/reasoner/reasoner.h"
#include "core/sensitivity/experiment.h"
#include "core/sensitivity/propositions.h"
#include "core/sensitivity/space.h"
#include "core/sensitivity/tuning.h"
#include "tests/support/brute_force.h"
#include "ui/document/confidence.h"
#include "ui/panels/lessons/lesson_reader.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

using Numbers = std::vector<double>;

void addTerms(Numbers& numbers, ClosedCase form, const ClosedTerms& terms) {
    numbers.insert(numbers.end(), {terms.x0, terms.p, terms.q, closedValue(form, terms).value(),
                                   closedValue(form, {terms.x0, terms.p, largestFeasibleQ(form, terms.p)}).value()});
}

void addEntry(Numbers& numbers, const LessonScene& scene) {
    const Network& network = scene.example->network;
    const Classifier classifier = scene.classifier();
    const Target target = defaultTarget(network, classifier, scene.evidence);
    const auto entries = analyseSensitivity(network, target, scene.evidence).entries;
    const EntrySensitivity& entry = *std::ranges::find(entries, *scene.entry, &EntrySensitivity::entry);
    const double x = scene.movedTo.value_or(1);
    const double rise = entry.derivative * (x - entry.x0);
    numbers.insert(numbers.end(), {entry.value(), x, *entry.function.at(x), rise, *entry.function.at(entry.x0) + rise});
    const auto [down, up] = analyseDecision(network, classifier, scene.evidence).deviationOf(network, entry.entry);
    numbers.insert(numbers.end(), {down ? down->limit : 0, up ? up->limit : 1});
    if (!scene.view() || !showsTheSpace(*scene.view())) {
        return;
    }
    for (const ClosedEntry& closed : closedEntries(network, classifier, target, scene.evidence)) {
        if (closed.entry == entry.entry) {
            addTerms(numbers, closed.form, closed.terms);
        }
    }
}

void addInterval(Numbers& numbers, const LessonScene& scene) {
    const Network& network = scene.example->network;
    const Classifier classifier = scene.classifier();
    const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier), Control::none());
    const RatioLine line =
        subclassifierAt(network, classifier, chain, scene.algorithm.block - 1, toInstance(classifier, scene.evidence))
            .line.value();
    numbers.insert(numbers.end(), {line.alpha, line.beta, scene.algorithm.coefficient.value_or(line.coefficient)});
}

/// By brute force, in the order of the example's features.
Diagram diagramOf(const LessonScene& scene) {
    const Network& network = scene.example->network;
    const Classifier classifier = scene.classifier();
    DiagramShape shape{featureStateCounts(network, classifier), {}, decisionCount(network, classifier)};
    shape.order.resize(classifier.features.size());
    std::iota(shape.order.begin(), shape.order.end(), 0);
    return diagramFromTable(shape, bruteDecisions(network, classifier));
}

/// The share of the instances that each decision gets, and their probability.
void addShares(Numbers& numbers, const LessonScene& scene) {
    const Diagram diagram = diagramOf(scene);
    const Outcomes outcomes = countOutcomes(diagram);
    for (const Count& count : outcomes.decisions) {
        numbers.push_back(count.shareOf(outcomes.total()));
    }
    const Numbers flow = flowToSinks(scene.example->network, scene.classifier(), diagram, 1e6, Control::none()).value();
    numbers.insert(numbers.end(), flow.begin(), flow.end());
}

/// What the program computes for a scene.
void addScene(Numbers& numbers, const LessonScene& scene) {
    const Network& network = scene.example->network;
    numbers.push_back(scene.threshold);
    for (const Variable& variable : network.variables) {
        numbers.insert(numbers.end(), variable.table.begin(), variable.table.end());
    }
    const Numbers joint = classify(network, scene.classifier(), scene.evidence).posteriors;
    numbers.insert(numbers.end(), joint.begin(), joint.end());
    for (const Numbers& own :
         posteriors(network, scene.example->classifier.classes, scene.evidence).value_or(std::vector<Numbers>())) {
        numbers.insert(numbers.end(), own.begin(), own.end());
    }
    if (scene.entry) {
        addEntry(numbers, scene);
    } else if (scene.space.point) {
        addTerms(numbers, {}, *scene.space.point);
    }
    if (scene.view() == View::Why || scene.view() == View::NextTests) {
        const Classifier classifier = scene.classifier();
        const Instance findings = toInstance(classifier, scene.evidence);
        numbers.insert(numbers.end(), {Confidence::usual, sameDecision(network, classifier, findings).probability.value,
                                       probableReason(network, classifier, {findings}).probability.value});
    }
    if (scene.view() == View::Interval) {
        addInterval(numbers, scene);
    }
    if (scene.view() == View::Properties) {
        addShares(numbers, scene);
    }
    if (scene.view() == View::SpaceFigure) {
        for (const ClosedCase form : closedCases) {
            numbers.insert(numbers.end(), {highShares(form, 1).multiDimensional, highShares(form, 1).oneDimensional});
        }
    }
    if (scene.view() == View::SpaceExperiment) {
        for (const auto& result : runExperiment({.randomTarget = scene.space.randomTarget})) {
            numbers.push_back(result.priors.mean);
        }
    }
}

/// The decimals and percentages in `text` that are no rounding of any of `numbers`.
QStringList unsupported(const QString& text, const Numbers& numbers) {
    static const QRegularExpression pattern("(\\d+)(?:[.,](\\d+))?([\\s\\x{a0}\\x{202f}]?%)?");
    QStringList found;
    for (const auto& match : pattern.globalMatch(text)) {
        const double unit = match.hasCaptured(3) ? 0.01 : 1;
        const double stated = unit * (match.captured(1) + u'.' + match.captured(2) + u'0').toDouble();
        // A probability with one decimal is too coarse to be taken for a rounding.
        const bool rounded = match.capturedLength(2) > 1 || unit < 1 || stated > 1;
        const double slack = rounded ? 0.5 * unit * std::pow(0.1, match.capturedLength(2)) : 1e-9;
        if (match.lastCapturedIndex() > 1 &&
            std::ranges::none_of(numbers, [&](double number) { return std::abs(number - stated) <= slack; })) {
            found.append(match.captured());
        }
    }
    return found;
}

/// Lessons and steps count from 1.
LessonScene sceneOf(int lesson, int step, bool beforeAnswer = false) {
    const LessonStep found = readLesson(shippedLessons(QLocale::c()).at(lesson - 1)).steps.at(step - 1);
    return found.answer && !beforeAnswer ? found.answer->scene : found.opening.scene;
}

/// Such as "flop; MC FaMa; PI FaMa; contrastive Fa Ma", with features by their first two letters.
QString reasonsAt(int lesson, int step, bool beforeAnswer = false) {
    const LessonScene scene = sceneOf(lesson, step, beforeAnswer);
    const Network& network = scene.example->network;
    const Classifier& classifier = scene.example->classifier;
    const Diagram diagram = diagramOf(scene);
    const Instance instance = toInstance(classifier, scene.evidence);
    const auto spelled = [&](const Reasons& family) {
        QStringList sets;
        for (const FeatureSet& set : family.first(99)) {
            sets.append(QString());
            for (const int feature : set) {
                sets.last() += QString::fromStdString(network[classifier.features[feature]].name).left(2);
            }
        }
        sets.sort();
        return sets.join(u' ');
    };
    const int decision = diagram.evaluate(instance);
    const Answer reasons = makeDiagramReasoner(network, classifier, diagram)->explain({instance});
    return QString("%1; MC %2; PI %3; contrastive %4")
        .arg(QString::fromStdString(decisionNames(network, classifier)[decision]), spelled(reasons.minimumCardinality),
             spelled(reasons.sufficient), spelled(reasons.contrastive));
}

} // namespace

class LessonFactsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDecimalIsOneThatTheScenesGive() {
        // Sums that the text itself spells out: two products of Bayes' rule, the peak of p (1 - p), and
        // the value at half of q.
        const Numbers spelledOut = {0.4 * 0.7, 0.6 * 0.25, 0.5 * 0.5, closedValue({}, {0.1, 0.6, 0.3}).value()};
        QVERIFY(shippedLessons(QLocale::c()).size() >= 4);
        for (const QString& english : shippedLessons(QLocale::c())) {
            const QString name = english.section(u'/', -1);
            Numbers numbers = spelledOut;
            std::vector<Numbers> knownByStep;
            for (const LessonStep& step : readLesson(english).steps) {
                addScene(numbers, step.opening.scene);
                if (step.answer) {
                    addScene(numbers, step.answer->scene);
                }
                knownByStep.push_back(numbers);
            }
            for (QDirIterator files(":/lessons", {name}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                for (int index = 0; const LessonStep& step : readLesson(files.next()).steps) {
                    QString text = step.opening.markdown + u' ' + step.answer.value_or(LessonPart()).markdown;
                    for (const LessonChoice& choice : step.choices) {
                        text += u' ' + choice.markdown;
                    }
                    const QStringList wrong = unsupported(text, knownByStep.at(index++));
                    QVERIFY2(wrong.isEmpty(),
                             qPrintable(files.filePath() + ", " + step.title + ": " + wrong.join(u' ')));
                }
            }
        }
    }

    void aWrongDecimalIsNoticed() {
        QCOMPARE(unsupported("0.311, 0,312, 31.1%, 32 %, 0.3 and 7", {0.31088}), (QStringList{"0,312", "32 %", "0.3"}));
    }

    void theFirstLessonCountsRightly() {
        QCOMPARE(diagramOf(sceneOf(1, 6)).decisionNodeCount(), 7U);
        QVERIFY(countOutcomes(diagramOf(sceneOf(1, 7))) == (Outcomes{{10, 6}, 0}));
        const LessonScene partial = sceneOf(1, 8);
        QVERIFY(countOutcomes(diagramOf(partial), toInstance(partial.example->classifier, partial.evidence)) ==
                (Outcomes{{4, 0}, 0}));
        const Diagram cautious = diagramOf(sceneOf(1, 9));
        QVERIFY(countOutcomes(cautious).decisions[1] == 4);
        QVERIFY(countOutcomes(cautious, {unobserved, unobserved, 1, unobserved}).decisions[1] == 4);
        QVERIFY(countOutcomes(diagramOf(sceneOf(1, 11))).total() == 72);
        const Outcomes cars = countOutcomes(diagramOf(sceneOf(1, 12)));
        QVERIFY(cars.total() == 36 && cars.impossible == 6);
    }

    void theSecondLessonNamesTheRightReasons() {
        QCOMPARE(reasonsAt(2, 4), "hit; MC AdFa; PI AdCiMa AdFa CiFaMa; contrastive AdCi AdFa AdMa CiFa FaMa");
        QCOMPARE(reasonsAt(2, 5), "flop; MC FaMa; PI FaMa; contrastive Fa Ma");
        QVERIFY(reasonsAt(2, 7).startsWith("blackbird;"));
        QCOMPARE(reasonsAt(2, 8), "robin; MC So; PI SiBrSoCo; contrastive Br Co Si So");
        QVERIFY(reasonsAt(2, 9).startsWith("sparrow; MC ;"));
        QCOMPARE(reasonsAt(2, 10), reasonsAt(2, 5));
        QCOMPARE(reasonsAt(2, 11), reasonsAt(2, 4));
        QVERIFY(reasonsAt(2, 12, true).contains(QRegularExpression("^defaults;.*; PI( Ag\\w*)+; contrastive Ag ")));
        QVERIFY(reasonsAt(2, 12).startsWith("repays;"));
    }
};

QTEST_MAIN(LessonFactsTest)
#include "lesson_facts_test.moc"
