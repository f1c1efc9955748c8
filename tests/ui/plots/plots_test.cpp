#include "core/base/random.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/theme.h"
#include "ui/plots/depth_tree.h"
#include "ui/plots/plot3d.h"
#include "ui/plots/plot_text.h"

#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

Surface3d heightField(const std::function<double(double, double)>& height, int steps, const QColor& color = {}) {
    Surface3d surface{{}, color, steps + 1};
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const double x = static_cast<double>(column) / steps;
            const double y = static_cast<double>(row) / steps;
            surface.points.push_back({x, y, height(x, y)});
        }
    }
    return surface;
}

/// Two waves on different grids, a slanted sheet and loose triangles, all through each other. Each has its own style.
std::vector<Piece> tangle(Random& random) {
    std::vector<Piece> pieces;
    const auto add = [&](const std::vector<Point3>& corners, bool large = false) {
        pieces.push_back({corners, static_cast<int>(pieces.size()), large, planeThrough(corners).value()});
    };
    for (const int steps : {7, 10}) {
        const double phase = 6 * random.uniform();
        const Surface3d wave = heightField(
            [&](double x, double y) { return 0.5 + 0.7 * std::sin(5 * x + phase) * std::cos(4 * y); }, steps);
        for (const auto& [a, b, c, d] : wave.cells()) {
            add({wave.points[a], wave.points[b], wave.points[c]});
            add({wave.points[a], wave.points[c], wave.points[d]});
        }
    }
    add({{0, 0, 0}, {1, 0, 0}, {1, 1, 1}, {0, 1, 1}}, true);
    const auto anywhere = [&] { return Point3{random.uniform(), random.uniform(), random.uniform()}; };
    for (int count = 0; count < 8; ++count) {
        add({anywhere(), anywhere(), anywhere()});
    }
    return pieces;
}

/// How far towards the eye a ray meets a polygon inside the unit cube, by Cramer's rule on each triangle of a fan.
std::optional<double> castRay(const std::vector<Point3>& corners, const Point3& origin, const Point3& towardsEye) {
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const Point3 first = corners[index - 1] - corners[0];
        const Point3 second = corners[index] - corners[0];
        const Point3 offset = origin - corners[0];
        const double volume = dot(cross(first, second), towardsEye);
        const double u = dot(cross(offset, second), towardsEye) / volume;
        const double v = dot(cross(first, offset), towardsEye) / volume;
        const double distance = -dot(cross(first, second), offset) / volume;
        const double z = origin.z + distance * towardsEye.z;
        if (u >= 0 && v >= 0 && u + v <= 1 && z >= 0 && z <= 1) {
            return distance;
        }
    }
    return std::nullopt;
}

Scene3d sceneWithMarkers() {
    Scene3d scene;
    scene.axes = {Axis3d{"=x"}, Axis3d{"y", {}, 10, 20}, Axis3d{"z"}};
    scene.markers = {{.name = "@point", .color = Qt::red, .at = {0.2, 12, 0.8}, .toolTip = "a, b", .id = 4},
                     {.name = "@point", .color = Qt::red, .at = {0.9, 18, 0.25}, .id = 7}};
    return scene;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(false, false); }

    void paintOrderAgreesWithRayCasting() {
        Random random(3);
        int layeredRays = 0;
        for (int round = 0; round < 3; ++round) {
            const std::vector<Piece> whole = tangle(random);
            const DepthTree tree(whole);
            for (int view = 0; view < 40; ++view) {
                const Point3 eye =
                    Projection({view * 45.0 + round * 7, (view % 5 - 2) * 44.0}, {0, 0, 99, 99}).towardsEye();
                const auto order = tree.paintOrder(eye);
                for (int ray = 0; ray < 12; ++ray) {
                    const Point3 origin{random.uniform(), random.uniform(), random.uniform()};
                    std::map<double, int> byDepth;
                    for (const Piece& piece : whole) {
                        if (const auto distance = castRay(piece.corners, origin, eye)) {
                            byDepth[*distance] = piece.style;
                        }
                    }
                    QList<int> expected;
                    for (const auto& [distance, style] : byDepth) {
                        expected.append(style);
                    }
                    QList<int> painted;
                    for (const Piece* piece : order) {
                        if (castRay(piece->corners, origin, eye)) {
                            painted.append(piece->style);
                        }
                    }
                    QCOMPARE(painted, expected);
                    layeredRays += expected.size() > 2 ? 1 : 0;
                }
            }
        }
        QVERIFY(layeredRays > 500);
    }

    void theNearerOfTwoCrossingSurfacesShowsOnScreen() {
        Plot3d plot("plot", "Plot");
        Scene3d scene;
        scene.surfaces = {heightField([](double x, double) { return x; }, 3, Qt::red),
                          heightField([](double x, double) { return 1 - x; }, 5, Qt::blue)};
        plot.setScene(scene);
        showAndSettle(plot, {500, 500});
        for (const double elevation : {80.0, -80.0}) {
            for (const double azimuth : {10.0, 100.0, 190.0, 280.0}) {
                plot.setCamera({azimuth, elevation});
                const QImage picture = plot.toPixmap().toImage();
                for (const double x : {0.45, 0.55}) {
                    const QColor seen = picture.pixelColor(plot.positionOf({x, 0.5, x}).toPoint());
                    QCOMPARE(seen.red() > seen.blue(), (x > 0.5) == (elevation > 0));
                }
            }
        }
    }

    void aContourLiesAtItsHeight() {
        const Surface3d bowl = heightField([](double x, double y) { return x > 0.9 ? qQNaN() : x * x + y * y; }, 20);
        double total = 0;
        for (const auto& [from, to] : contour(bowl, 0.49)) {
            QVERIFY(std::abs(from.z - 0.49) < 1e-12);
            total += length(to - from);
        }
        QVERIFY(std::abs(total - 0.7 * M_PI / 2) < 0.005);
    }

    void mouseAndKeysTurnZoomAndReset() {
        Plot3d plot("plot", "Plot");
        plot.setScene(sceneWithMarkers());
        showAndSettle(plot, {500, 400});
        const Camera home = plot.camera();
        const QImage before = plot.toPixmap().toImage();
        QTest::mousePress(&plot, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&plot, {150, 125});
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, {150, 125});
        QVERIFY(plot.camera().azimuth < home.azimuth && plot.camera().elevation > home.elevation);
        QVERIFY(plot.toPixmap().toImage() != before);
        QTest::keyClick(&plot, Qt::Key_Home);
        QCOMPARE(plot.camera(), home);

        QTest::keyClick(&plot, Qt::Key_Left);
        QTest::keyClick(&plot, Qt::Key_Plus);
        QVERIFY(plot.camera().azimuth > home.azimuth && plot.camera().zoom > 1);
        QTest::mouseDClick(&plot, Qt::LeftButton, {}, {20, 380});
        QCOMPARE(plot.camera(), home);

        // The wheel keeps what is under the pointer in its place.
        const Point3 spot{0.2, 12, 0.8};
        const QPointF place = plot.positionOf(spot);
        QWheelEvent wheel(place, place, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&plot, &wheel);
        QVERIFY(plot.camera().zoom > 1.5);
        QVERIFY(QLineF(plot.positionOf(spot), place).length() < 0.01);
    }

    void aClickPicksAMarkerAndADragDoesNot() {
        Plot3d plot("plot", "Plot");
        plot.setScene(sceneWithMarkers());
        showAndSettle(plot, {500, 400});
        QSignalSpy picked(&plot, &Plot3d::markerPicked);
        const QPoint place = plot.positionOf({0.9, 18, 0.25}).toPoint();
        QTest::mouseClick(&plot, Qt::LeftButton, {}, place + QPoint(40, 0));
        QTest::mouseClick(&plot, Qt::LeftButton, {}, place);
        QTest::mousePress(&plot, Qt::LeftButton, {}, place - QPoint(6, 0));
        QTest::mouseMove(&plot, place);
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, place);
        QTest::keyClick(&plot, Qt::Key_PageDown);
        QCOMPARE(QList<QVariantList>(picked), (QList<QVariantList>{{7}, {4}}));
    }

    void itsKeysComeBeforeTheMenus() {
        Plot3d plot("plot", "Plot");
        const QShortcut rival(Qt::Key_Plus, &plot);
        const QSignalSpy stolen(&rival, &QShortcut::activated);
        showAndSettle(plot, {500, 400});
        plot.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&plot));
        plot.setFocus();
        QTest::keyClick(&plot, Qt::Key_Plus);
        QVERIFY(stolen.isEmpty() && plot.camera().zoom > 1);
    }

    void exportsPicturesAndNumbers() {
        const ScratchFolder folder;
        Plot3d plot("plot", "Plot");
        Scene3d scene = sceneWithMarkers();
        scene.facets = {{{}, QColor(0, 0, 255, 99), {{0, 10, 0}, {1, 10, 0}, {1, 20, 1}}}};
        plot.setScene(scene);
        showAndSettle(plot, {500, 400});
        for (const char* name : {"plot.csv", "plot.png", "plot.pdf"}) {
            answerNextFileDialog(QString::fromStdString(folder.path(name)));
            plot.exportAction()->trigger();
        }
        QCOMPARE(folder.read("plot.csv"), "series,'=x,y,z,note\n'@point,0.2,12,0.8,\"a, b\"\n'@point,0.9,18,0.25,\n");
        QCOMPARE(QImage(QString::fromStdString(folder.path("plot.png"))).size(), QSize(1000, 800));
        const QByteArray pdf = QByteArray::fromStdString(folder.read("plot.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
    }

    void numbersIgnoreTheLocaleAndUnnamedSeries() {
        const QLocale before;
        QLocale::setDefault(QLocale::German);
        Plot plot("plot", "Plot");
        plot.xAxis->setLabel("x");
        plot.yAxis->setLabel("+y");
        plot.addSeries("f", Plot::pen(Qt::red), {0.5, 1}, {-1.25, qQNaN()});
        plot.addSeries({}, Plot::pen(Qt::red), {0}, {0});
        const QByteArray csv = toCsv(plot.numbers());
        QLocale::setDefault(before);
        QCOMPARE(csv, "series,x,'+y\nf,0.5,-1.25\nf,1,\n");
    }

    void longTextWrapsAndIsCutOnlyPastTheLastLine() {
        const QFont font = smallFont();
        const int width = QFontMetrics(font).horizontalAdvance("one two three");
        QCOMPARE(wrappedLines("one two three four five", font, width + 2, 2),
                 (QStringList{"one two three", "four five"}));
        QVERIFY(wrappedLines("one two three four five", font, width + 2, 1).join('|').endsWith(u'…'));
        QCOMPARE(wrappedLines(QString(30, u'm'), font, width, 30).join(QString()), QString(30, u'm'));
    }

    void theFocusShows() {
        Plot plot("plot", "Plot");
        showAndSettle(plot, {300, 200});
        focusOn(plot, plot);
        QCOMPARE(plot.grab().toImage().pixelColor(0, 100), theme().accent);
        plot.clearFocus();
        QCOMPARE(plot.grab().toImage().pixelColor(0, 100), theme().canvas);
    }

    void followsTheTheme() {
        Plot plot("plot", "Plot");
        showAndSettle(plot, {300, 200});
        const double size = plot.xAxis->labelFont().pointSizeF();
        applyTheme(true, true);
        QCOMPARE(plot.toPixmap().toImage().pixelColor(1, 1), theme().canvas);
        QCOMPARE(plot.xAxis->labelColor(), theme().text);
        QVERIFY(plot.xAxis->labelFont().pointSizeF() > size);
        QVERIFY(plot.xAxis->basePen().widthF() > 1);
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
