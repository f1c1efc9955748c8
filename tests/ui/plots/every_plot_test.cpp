// What holds for every plot of the Sensitivity and Cases workspaces, in the real window.

#include "tests/ui/support/harness.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/cases/table_files.h"
#include "ui/plots/plot.h"

#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

Project clinic() {
    const Variable state{"state", "", {"well", "ill"}, {}, {0.8, 0.2}};
    const Variable fever{"fever", "", {"no", "yes"}, {0}, {0.9, 0.1, 0.2, 0.8}};
    const Variable rash{"rash", "", {"no", "yes"}, {0}, {0.6, 0.4, 0.3, 0.7}};
    return {{.variables = {state, fever, rash}}, {{0}, {1, 2}}};
}

QImage onScreen(Plot& plot) {
    return plot.toPixmap().toImage();
}

} // namespace

class EveryPlotTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> app_;
    ScratchFolder folder_;

private slots:
    void initTestCase() {
        app_ = std::make_unique<TestWindow>(clinic());
        app_->document().subject().setInstance({1, 1});
        app_->show("cases");
        app_->document().subject().table.set(
            {toQt(folder_.write("cases.csv", "fever,rash,state\nno,no,well\nyes,yes,ill\n"))});
        settle();
    }
    void cleanup() { applyTheme(false, false); }
    void cleanupTestCase() { app_.reset(); }

    void exportsInTheLightThemeAndSaysWhatItShows_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"thresholdSize", "thresholdShares", "rocCurve", "functionPlot", "tornadoPlot",
                                 "pairPlot", "featureSpace", "priorSpace", "pointSpace", "pointFunction", "pointSlice",
                                 "valueSurface", "shareBars", "shareCurves", "experimentPlot", "familySizes"}) {
            QTest::newRow(name) << name;
        }
    }

    void exportsInTheLightThemeAndSaysWhatItShows() {
        QFETCH(const QString, name);
        app_->show(name);
        Plot& plot = *app_->find<Plot>(name);
        QVERIFY(plot.isVisible());
        QVERIFY(plot.accessibleDescription().contains(QRegularExpression("\\d")));
        QVERIFY(plot.numbers().rows.size() > 2);
        const QImage light = plot.toPixmap(0, 0, 2).toImage().convertToFormat(QImage::Format_RGB32);

        applyTheme(true, false);
        settle();
        const QImage dark = onScreen(plot);
        QCOMPARE(dark.pixelColor(0, 0), theme().canvas);
        QCOMPARE(QImage::fromData(plot.png()).convertToFormat(QImage::Format_RGB32), light);
        QVERIFY(plot.pdf().startsWith("%PDF"));
        QCOMPARE(onScreen(plot), dark);
    }

    void theRobustnessHistogramExportsInTheLightThemeToo() {
        app_->compile();
        app_->show("robustnessHistogram");
        Plot& plot = *app_->find<Plot>("robustnessHistogram");
        QVERIFY(plot.plottableCount() > 0);
        const QByteArray light = plot.png();
        applyTheme(true, false);
        settle();
        QVERIFY(plot.png() == light);
    }
};

QTEST_MAIN(EveryPlotTest)
#include "every_plot_test.moc"
