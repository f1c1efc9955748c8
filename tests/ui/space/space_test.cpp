#include "core/sensitivity/experiment.h"
#include "core/sensitivity/propositions.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/space/paper_panel.h"
#include "ui/panels/space/space_state.h"
#include "ui/plots/plot3d.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabBar>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// The panel at the smallest size that a workspace gets.
struct Fixture {
    Document document;
    PaperPanel panel{document};

    explicit Fixture(int tab = 0) {
        showAndSettle(panel, {760, 540});
        showTab(tab);
    }
    void showTab(int tab) const {
        child<QTabBar>(panel, "spaceTabs")->setCurrentIndex(tab);
        settle();
    }
    void type(const QString& name, double value) const {
        child<QDoubleSpinBox>(panel, name + "Box")->setValue(value);
        settle();
    }
    QString text(const QString& name) const { return child<QLabel>(panel, name)->text(); }
    SampledClassifier load() {
        Random random(4);
        SampledClassifier sample = sampleClassifier(random, {});
        document.replace(makeProject(sample.network, sample.classifier));
        document.subject().setEvidence(sample.evidence);
        settle();
        return sample;
    }
};

} // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void theWindowReachesItWithNoNetwork() {
        TestWindow window;
        window.show("spaceFigure");
        QVERIFY(window.find("priorSpace")->isVisible());
        QVERIFY(window.find<QLabel>("spaceNote")->text().contains("Open a classifier"));
    }

    void theSharesFollowTheLevel() {
        const Fixture space;
        QCOMPARE(space.text("featureShares"), "Above 1: 8.3% of the feasible region, 16.7% of the plane.");
        QCOMPARE(space.text("priorShares"), "Above 1: 20.5% of the feasible region, 50.0% of the plane.");
        space.type("spaceLevel", 2);
        QCOMPARE(space.text("featureShares"), "Above 2: 4.2% of the feasible region, 8.3% of the plane.");
        space.showTab(3);
        QVERIFY(std::abs(child<Plot>(space.panel, "shareBars")->numbers().rows[0][3].toDouble() - 1.0 / 24) < 1e-5);
    }

    void slidersMoveThePoint() {
        const Fixture space(1);
        child<QSlider>(space.panel, "spaceX0Slider")->setValue(10);
        space.type("spaceP", 0.5);
        space.type("spaceQ", 0.4);
        QCOMPARE(child<Plot3d>(space.panel, "pointSpace")->scene().markers.back().at, (Point3{0.1, 0.5, 0.4}));
        QVERIFY(space.text("spaceVerdict").endsWith("is 2, which is above 1."));
        QCOMPARE(child<Plot>(space.panel, "pointFunction")->graph(0)->dataMainValue(400), 0.4 / 0.55);

        space.type("spaceQ", 0.7);
        QVERIFY(space.text("spaceVerdict").startsWith("Not feasible."));
        QVERIFY(space.text("spaceVerdict").endsWith("q must be at most p."));
        space.type("spaceQ", 0.4);
        space.type("spaceX0", 0);
        QVERIFY(space.text("spaceVerdict").contains("divides by zero"));
    }

    void aClickOnTheSliceMovesThePoint() {
        const Fixture space(1);
        auto* slice = child<Plot>(space.panel, "pointSlice");
        slice->replot();
        QTest::mouseClick(slice, Qt::LeftButton, {},
                          QPointF(slice->xAxis->coordToPixel(0.8), slice->yAxis->coordToPixel(0.3)).toPoint());
        QVERIFY(std::abs(child<QDoubleSpinBox>(space.panel, "spacePBox")->value() - 0.8) < 0.02);
        QVERIFY(std::abs(child<QDoubleSpinBox>(space.panel, "spaceQBox")->value() - 0.3) < 0.02);
    }

    void theArrowKeysMoveThePointOnTheSlice() {
        const Fixture space(1);
        QWidget* slice = child(space.panel, "pointSlice");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            QTest::keyClick(slice, key);
        }
        settle();
        for (const QWidget* plot : {slice, child(space.panel, "pointSpace")}) {
            QVERIFY(plot->accessibleDescription().contains("x₀ = 0.15, p = 0.62 and q = 0.49."));
            QVERIFY(plot->accessibleDescription().contains("is 1.24, which is above 1."));
        }
    }

    void everyCaseDrawsAtTheEndsOfEverySlider() {
        Fixture space;
        for (const int tab : {1, 2}) {
            space.showTab(tab);
            const auto* plot = child<Plot3d>(space.panel, tab == 1 ? "pointSpace" : "valueSurface");
            for (int form = 0; form < 6; ++form) {
                emit child<QComboBox>(space.panel, "spaceCase")->activated(form);
                for (const ClosedTerms corner : {ClosedTerms{0, 0, 0}, {0, 1, 1}, {1, 0, 1}, {1, 1, 0}}) {
                    space.document.navigation().space.set({.form = std::nullopt, .point = corner});
                    settle();
                    QVERIFY(!space.text("spaceVerdict").contains(QRegularExpression(R"(\b(nan|inf)\b)")));
                    for (const Surface3d& surface : plot->scene().surfaces) {
                        QVERIFY(std::ranges::all_of(surface.points, &Point3::isFinite));
                    }
                }
            }
        }
    }

    void partsCanBeHidden() {
        const Fixture space;
        const auto* plot = child<Plot3d>(space.panel, "featureSpace");
        const std::size_t surfaces = plot->scene().surfaces.size();
        QCOMPARE(plot->scene().facets.size(), 2U);
        child<QCheckBox>(space.panel, "planeShown")->click();
        child<QCheckBox>(space.panel, "surfaceShown")->click();
        settle();
        QCOMPARE(plot->scene().surfaces.size(), surfaces - 1);
        QCOMPARE(plot->scene().facets.size(), 1U);
        child<QCheckBox>(space.panel, "regionShown")->click();
        settle();
        QVERIFY(plot->scene().surfaces.empty() && plot->scene().facets.empty());
    }

    void overlapsMakeNoColourThatTheLegendLacks() {
        const Fixture space;
        for (const char* name : {"featureSpace", "priorSpace"}) {
            auto* plot = child<Plot3d>(space.panel, name);
            const std::array hues{plot->scene().surfaces.front().color.hue(), plot->scene().facets.front().color.hue(),
                                  plot->scene().facets.back().color.hue()};
            for (const Camera camera : {plot->camera(), Camera{120, 35}, Camera{-100, -20}}) {
                plot->setCamera(camera);
                const QImage picture = plot->toPixmap().toImage();
                int filled = 0;
                int foreign = 0;
                for (int y = 0; y + 2 < picture.height(); ++y) {
                    for (int x = 0; x + 2 < picture.width(); ++x) {
                        // The smoothed edge of a line is no area.
                        const QColor seen = picture.pixelColor(x, y);
                        const auto isSame = [&](int dx, int dy) { return picture.pixelColor(x + dx, y + dy) == seen; };
                        if (seen.saturation() > 30 && isSame(1, 0) && isSame(0, 1) && isSame(2, 2)) {
                            ++filled;
                            foreign += std::ranges::none_of(hues, [&](int hue) { return qAbs(hue - seen.hue()) < 4; });
                        }
                    }
                }
                QVERIFY(filled > 2000);
                QCOMPARE(foreign, 0);
            }
        }
    }

    void theTwoCamerasCanBeLinked() {
        const Fixture space;
        auto* feature = child<Plot3d>(space.panel, "featureSpace");
        auto* prior = child<Plot3d>(space.panel, "priorSpace");
        QTest::keyClick(feature, Qt::Key_Left);
        QVERIFY(feature->camera() != prior->camera());
        const Camera turned = feature->camera();
        child<QCheckBox>(space.panel, "linkCameras")->click();
        QVERIFY(prior->camera() == turned);
        QTest::keyClick(prior, Qt::Key_Plus);
        QVERIFY(feature->camera() == prior->camera() && feature->camera() != turned);
    }

    void clickingAPointAfterTurningSelectsItsEntry() {
        Fixture space;
        const SampledClassifier sample = space.load();
        auto* plot = child<Plot3d>(space.panel, "featureSpace");
        const Camera home = plot->camera();
        QTest::mousePress(plot, Qt::LeftButton, {}, {30, 200});
        QTest::mouseMove(plot, {130, 220});
        QTest::mouseRelease(plot, Qt::LeftButton, {}, {130, 220});
        QVERIFY(plot->camera() != home);
        QVERIFY(!space.document.pointing().selection().entry);

        const auto entries =
            closedEntries(sample.network, sample.classifier,
                          defaultTarget(sample.network, sample.classifier, sample.evidence), sample.evidence);
        QCOMPARE(std::ssize(plot->scene().markers), std::ranges::count(entries, ClosedCase(), &ClosedEntry::form));
        const ClosedEntry wanted = *std::ranges::find(entries, ClosedCase(), &ClosedEntry::form);
        QTest::mouseClick(plot, Qt::LeftButton, {},
                          plot->positionOf({wanted.terms.x0, wanted.terms.p, wanted.terms.q}).toPoint());
        settle();
        QVERIFY(space.document.pointing().selection().entry == wanted.entry);
        QCOMPARE(std::ranges::count_if(plot->scene().markers, &Marker3d::selected), 1);
    }

    void followsTheDocument() {
        Fixture space(1);
        const SampledClassifier sample = space.load();
        space.document.pointing().selectEntry({0, 0, 1});
        settle();
        QVERIFY(child<QComboBox>(space.panel, "spaceCase")->currentText().startsWith("Class prior"));
        const auto* plot = child<Plot3d>(space.panel, "pointSpace");
        QCOMPARE(plot->scene().markers.back().at.x, sample.network[0].table[1]);

        space.document.subject().observe(3, unobserved);
        settle();
        QCOMPARE(plot->scene().markers.size(), 1U);
        QVERIFY(space.text("spaceNote").startsWith("No entries are shown."));
    }

    void theSelectedEntryShowsHoweverSmallItsValue() {
        Fixture space;
        const Network network = sketchNetwork("C[20]->A[30]");
        const Classifier classifier = makeClassifier(network, {0}, {1});
        const Evidence evidence{unobserved, 0};
        const auto entries = closedEntries(network, classifier, defaultTarget(network, classifier, evidence), evidence);
        QVERIFY(entries.size() > mostSpaceEntries);
        const auto valueOf = [](const ClosedEntry& entry) { return *closedValue(entry.form, entry.terms); };
        space.document.replace(makeProject(network, classifier));
        space.document.subject().setEvidence(evidence);
        settle();
        QVERIFY(space.text("spaceNote").startsWith("Only the 500"));
        space.document.pointing().selectEntry(std::ranges::min(entries, {}, valueOf).entry);
        settle();
        QVERIFY(space.text("spaceNote").startsWith("Selected: P(A"));
    }

    void theExperimentShowsWhatComesOut() {
        const Fixture space(4);
        child<QSpinBox>(space.panel, "experimentClassifiers")->setValue(60);
        child<QSpinBox>(space.panel, "experimentSeed")->setValue(9);
        settle();
        const auto expected = runExperiment({.seed = 9, .classifiers = 60});
        const auto* plot = child<Plot>(space.panel, "experimentPlot");
        for (int index = 0; index < 4; ++index) {
            QCOMPARE(plot->graph(0)->dataMainValue(index), 100 * expected[index].priors.mean);
            QCOMPARE(plot->numbers().rows[4 + index][4].toDouble(), expected[index].features.margin);
        }
    }

    void everyViewFitsASmallScreenInEveryTheme() {
        Fixture space;
        space.load();
        for (const auto& [dark, presentation] : {std::pair(false, false), {true, false}, {false, true}}) {
            applyTheme(dark, presentation);
            for (int tab = 0; tab < 5; ++tab) {
                space.showTab(tab);
                saveScreenshot(space.panel, QString("space-%1%2-%3").arg(dark).arg(presentation).arg(tab));
                QCOMPARE(space.panel.size(), QSize(760, 540));
            }
        }
    }
};

QTEST_MAIN(SpaceTest)
#include "space_test.moc"
