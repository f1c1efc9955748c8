#include "core/explain/verify/bias.h"
#include "tests/ui/lessons/classroom.h"
#include "ui/common/link_table.h"
#include "ui/common/theme.h"
#include "ui/panels/algorithm/interval_view.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/verify/verdict_line.h"
#include "ui/plots/plot3d.h"

#include <QAbstractScrollArea>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>

#include <numeric>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

const QStringList lessonFiles = {"5-subclassifiers.md", "6-verification.md", "7-figure-one.md"};

/// Reads a lesson, and compares its words with what the window shows beside them.
struct Reader : Classroom {
    explicit Reader(const QString& file) : lesson(readLesson(":/lessons/en/" + file)) { start(lesson.path); }

    QString verdict(const QString& name) { return find<VerdictLine>(name)->text(); }
    QString cell(const QString& name, int row, int column) { return find<LinkTable>(name)->item(row, column)->text(); }
    const RatioLine& line() { return find<IntervalView>("intervalView")->line(); }

    /// Goes on until the lesson shows these words.
    void readOnTo(const QString& words) {
        for (std::size_t press = 0; press < 2 * lesson.steps.size(); ++press) {
            const LessonStep& step = *std::ranges::find(lesson.steps, text("lessonStepTitle"), &LessonStep::title);
            if ((find("lessonAnswer")->isVisible() ? *step.answer : step.opening).markdown.contains(words)) {
                return;
            }
            click("lessonNext");
        }
        throw std::runtime_error("The lesson does not say: " + words.toStdString());
    }
    bool accepted() {
        click("checkAnswer");
        return text("exerciseVerdict").startsWith("✓");
    }
    bool accepts(const QString& number) {
        find<QLineEdit>("exerciseNumber")->setText(number);
        return accepted();
    }

    const Lesson lesson;
};

QStringList numbersIn(const LessonStep& step) {
    static const QRegularExpression number("[0-9]+([.,][0-9]+)?");
    QStringList numbers;
    for (const auto& match : number.globalMatch(step.opening.markdown + step.answer.value_or(LessonPart()).markdown)) {
        numbers << match.captured().replace(u',', u'.');
    }
    numbers.sort();
    return numbers;
}

} // namespace

class PaperLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void theLessonOnSubclassifiersSaysWhatIsShown() {
        Reader room(lessonFiles[0]);
        const auto positives = [&] { return std::ranges::count(room.line().dots, 1, &RatioLine::Dot::decision); };
        room.readOnTo("What is its prior");
        QCOMPARE(room.cell("subclassifierTables", 1, 1), "0.365");
        QVERIFY(!room.accepts("0.5") && room.accepts("0.365"));
        room.readOnTo("The 5 dots to its left");
        QVERIFY(room.line().dots.size() == 16 && positives() == 5 && room.line().sign == 1);
        const double first = room.line().coefficient;
        room.readOnTo("still in the gap");
        QVERIFY(positives() == 5 && std::abs(room.line().coefficient / first - 0.75) < 0.005);
        room.readOnTo("that one instance turns positive");
        QVERIFY(room.text("intervalVerdict").startsWith("1 instance"));
        QCOMPARE(room.cell("intervalDots", 0, 1), "negative → positive");

        room.readOnTo("Only 4 intervals occur");
        std::set<std::ptrdiff_t> cuts;
        std::ptrdiff_t total = 0;
        for (int u = 0; u < 8; ++u) {
            room.document().subject().setInstance({u / 4, u / 2 % 2, u % 2, 0, 0, 0, 0});
            settle();
            cuts.insert(positives());
            total += positives();
        }
        QCOMPARE(cuts.size(), 4U);
        QVERIFY(!room.accepts(QString::number(total + 1)) && room.accepts(QString::number(total)));

        room.readOnTo("our first u, with γ = 0.438");
        QVERIFY(room.text("algorithmStepsStory").startsWith("Miss: no cached interval holds γ = 0.438"));
        room.readOnTo("our second u, with γ = 0.329");
        QVERIFY(room.text("algorithmStepsStory").contains("γ = 0.329. Is an equivalent one"));
        room.readOnTo("The cache has the interval");
        QVERIFY(room.text("algorithmStepsStory").startsWith("Hit: γ = 0.329 lies in [0.131, 0.475)"));
        room.readOnTo("only 8 instances to a sink, where a decision tree has 128 leaves. Its 18 hits");
        QVERIFY(room.text("stepSavings").startsWith("Cache hits: 18. Sinks reached: 8."));
        room.readOnTo("Algorithm 3");
        QVERIFY(room.text("algorithmOrderStory").startsWith("H₂ splits off 1 feature"));
        room.readOnTo("7 blocks of one feature each");
        QCOMPARE(room.find<LinkTable>("blockTable")->rowCount(), 7);
        room.click("compileByBlocks");
        saveScreenshot(room.window(), "ladder-blocks");
        QCOMPARE(room.document().compilation()->nodes, 16U);
    }

    void theLessonOnVerificationSaysWhatIsShown() {
        Reader room(lessonFiles[1]);
        Document& document = room.document();
        const Diagram diagram = *document.compilation()->diagram;
        std::vector<Instance> applicants;
        for (int at = 0; at < 48; ++at) {
            applicants.push_back({at % 2, at / 16, at / 2 % 2, at / 4 % 2, at / 8 % 2});
        }
        const auto count = [&](const auto& holds) { return std::ranges::count_if(applicants, holds); };
        const auto robustnessOf = [&](const Instance& from) {
            int fewest = 5;
            for (const Instance& to : applicants) {
                const int apart =
                    std::inner_product(from.begin(), from.end(), to.begin(), 0, std::plus(), std::not_equal_to());
                fewest = diagram.evaluate(to) == diagram.evaluate(from) ? fewest : std::min(fewest, apart);
            }
            return fewest;
        };

        room.readOnTo("all 48 kinds of applicant, and expects 27");
        QVERIFY(document.compilation()->outcomes == (Outcomes{{21, 27}, 0}));
        room.readOnTo("No feature is irrelevant");
        QVERIFY(room.verdict("monotonicVerdict").startsWith("Monotonic"));
        for (int feature = 0; feature < 5; ++feature) {
            QVERIFY(room.cell("effectTable", feature, 1).endsWith("increasing"));
        }
        room.readOnTo("That **rule** holds");
        const QString holds = room.verdict("ruleVerdict");
        QCOMPARE(count([&](const Instance& x) { return x[2] == 1 && x[3] == 1 && diagram.evaluate(x) == 0; }), 0);
        room.readOnTo("has a steady job, and ends in *defaults*");
        QVERIFY(document.subject().instance()[2] == 1 && diagram.evaluate(document.subject().instance()) == 0);
        room.readOnTo("Tick the conditions");
        room.click("exerciseFeature3");
        QVERIFY(!room.accepted());
        room.click("exerciseFeature1");
        QVERIFY(room.accepted());

        room.readOnTo("an older twin would be accepted");
        QVERIFY(room.verdict("decisionBias").contains("turn “defaults” into “repays”"));
        room.readOnTo("refused at any age. Age decides for only 10 of the 48");
        QVERIFY(room.verdict("decisionBias").startsWith("Not biased: it is “defaults”"));
        QCOMPARE(count([&](const Instance& x) { return findBiasOfDecision(diagram, {0}, x).has_value(); }), 10);
        room.readOnTo("For 36 of the 48 it is 1");
        QCOMPARE(count([&](const Instance& x) { return robustnessOf(x) == 1; }), 36);
        room.readOnTo("Only one applicant");
        QCOMPARE(count([&](const Instance& x) { return robustnessOf(x) >= 3; }), 1);
        QVERIFY(!room.accepted());
        document.subject().setInstance({1, 2, 1, 1, 1});
        QVERIFY(room.accepted());

        room.readOnTo("changes 13 decisions, all in one direction");
        QVERIFY(room.verdict("compareVerdict").contains("13"));
        QCOMPARE(room.find<LinkTable>("changeTable")->rowCount(), 1);
        room.readOnTo("still expected to repay");
        QVERIFY(!room.accepts("27") && room.accepts("14"));
        room.readOnTo("breaks the promise");
        QVERIFY(room.verdict("ruleVerdict") != holds);
        const Instance refused = document.subject().instance();
        QVERIFY(refused[2] == 1 && refused[3] == 1 && document.compilation()->diagram->evaluate(refused) == 0);
    }

    void theFigureIsBuiltLayerByLayer() {
        Reader room(lessonFiles[2]);
        const auto scene = [&](const char* plot = "featureSpace") { return room.find<Plot3d>(plot)->scene(); };
        const auto legend = [&] {
            const Scene3d shown = scene();
            QStringList names;
            for (const Surface3d& surface : shown.surfaces) {
                names << surface.name;
            }
            for (const Facet3d& facet : shown.facets) {
                names << facet.name;
            }
            names.removeDuplicates();
            return names.join("; ");
        };
        const auto underThePlane = [](const Marker3d& marker) { return marker.at.z < marker.at.y - 1e-9; };

        QVERIFY(legend().isEmpty() && scene().markers.empty() && !room.find("featureShares")->isVisible());
        room.readOnTo("Work out its sensitivity value");
        QCOMPARE(std::ranges::count(scene().markers, true, &Marker3d::selected), 1);
        QVERIFY(std::ranges::none_of(scene().markers, [](const Marker3d& marker) { return marker.at.z < 0.688; }));
        QVERIFY(!room.accepts("1") && room.accepts(QString::number(0.689 * (1 - 0.689) / 0.02)));
        room.readOnTo("On this surface");
        QCOMPARE(legend(), "Sensitivity = 1");
        room.readOnTo("drawn as triangles");
        QVERIFY(std::ranges::count(scene().markers, MarkerShape::Triangle, &Marker3d::shape) > 0);
        room.readOnTo("the same posterior");
        QCOMPARE(legend(), "Edge of the feasible: q = p");
        QVERIFY(!scene().markers.empty() && std::ranges::none_of(scene().markers, underThePlane));
        room.readOnTo("Put the two together");
        QCOMPARE(legend(), "Sensitivity = 1; Feasible and above 1; Edge of the feasible: q = p");
        QVERIFY(room.find("featureShares")->isVisible());
        room.readOnTo("can sink below the plane");
        QVERIFY(std::ranges::all_of(scene("priorSpace").markers, underThePlane));
        QVERIFY(!room.accepts(QString::number(0.433 * (1 - 0.433) / 0.1875)));
        QVERIFY(room.accepts(QString::number(0.367 * (1 - 0.433) / 0.1875)));
    }

    void translationsStateTheSameNumbers() {
        for (const QString& file : lessonFiles) {
            const Lesson english = readLesson(":/lessons/en/" + file);
            for (const QString language : {"de", "zh_CN"}) {
                for (int at = 0; const LessonStep& step : readLesson(":/lessons/" + language + u'/' + file).steps) {
                    QCOMPARE(numbersIn(step), numbersIn(english.steps.at(at++)));
                }
            }
        }
    }

    void nothingNeedsScrollingOnAProjector() {
        applyTheme(false, true);
        QStringList scrolled;
        for (const QString& file : lessonFiles) {
            Reader room(file);
            for (const LessonStep& step : room.lesson.steps) {
                for (int part = 0; part < (step.answer ? 2 : 1); ++part, room.click("lessonNext")) {
                    for (const auto* area : room.window().findChildren<QAbstractScrollArea*>()) {
                        if (area->isVisible() &&
                            area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() > 0) {
                            scrolled << step.title + ": " + area->objectName();
                        }
                    }
                }
            }
        }
        QVERIFY2(scrolled.isEmpty(), qPrintable(scrolled.join(u'\n')));
    }
};

QTEST_MAIN(PaperLessonsTest)
#include "paper_lessons_test.moc"
