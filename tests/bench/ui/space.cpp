#include "tests/bench/bench.h"
#include "ui/common/theme.h"
#include "ui/panels/space/space_scene.h"
#include "ui/plots/plot3d.h"

#include <ctime>

namespace oddscope::bench {
namespace {

/// Summed over the threads that Qt fills large shapes with. Other work on the machine counts for little.
double processorSecondsEach(int runs, const std::function<void(int)>& work) {
    const std::clock_t start = std::clock();
    for (int run = 0; run < runs; ++run) {
        work(run);
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
}

void measure(const std::string& name, const std::function<ui::Scene3d()>& makeScene) {
    constexpr int frames = 72;
    ui::Plot3d plot("plot", {});
    plot.resize(1366, 700);
    plot.show();
    report(name + ", a new scene", 1000 * processorSecondsEach(10, [&](int) { plot.setScene(makeScene()); }), "ms");
    QCoreApplication::processEvents();
    const double seconds = processorSecondsEach(frames, [&](int frame) {
        plot.setCamera({frame * 360.0 / frames, 22});
        plot.replot(QCustomPlot::rpImmediateRefresh);
    });
    report(name + ", turning at 1366x700", 1 / seconds, "frames/s");
}

void run(const Settings& /*settings*/) {
    ui::SpaceSettings space;
    space.parts.slice = true;
    const ui::SpaceScene scenes(space, ui::theme());
    measure("a feature entry's space", [&] { return scenes.withPoint(); });
    space.form.kind = EntryKind::ClassPrior;
    measure("a class prior's space", [&] { return scenes.withPoint(); });
    measure("the value surface", [&] { return scenes.valueSurface({1}); });
    for (std::size_t index = 0; index < ui::mostSpaceEntries; ++index) {
        space.entries.push_back(
            {{{}, space.form, {index % 97 / 97.0, 0.5 + index % 89 / 178.0, index % 83 / 166.0}}, {}});
    }
    measure("a prior's space with the most entries", [&] { return scenes.withPoint(); });
}

const bool registered = registerSection("space", run);

} // namespace
} // namespace oddscope::bench
