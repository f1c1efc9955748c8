#include "core/explain/sampling.h"
#include "tests/bench/explain_cases.h"
#include "tests/bench/ui/longest_block.h"
#include "tests/ui/support/harness.h"

#include <QElapsedTimer>
#include <QListWidget>

#include <algorithm>

namespace oddscope::bench {
namespace {

/// Changes the instance in the real window, and watches the list of PI explanations and the event loop.
void measure(const Case& chosen) {
    testing::TestWindow window(chosen.project);
    window.compile();
    window.show("pi");

    QElapsedTimer clock;
    std::optional<qint64> firstReason;
    const QObject listener;
    QObject::connect(testing::child<QListWidget>(*window.find("pi"), "reasons")->model(),
                     &QAbstractItemModel::rowsInserted, &listener,
                     [&] { firstReason = firstReason.value_or(clock.elapsed()); });

    NetworkSampler sampler(chosen.project.network, chosen.project.classifier);
    Random random(1);
    qint64 slowestReason = 0;
    double longestPause = 0;
    for (int round = 0; round < 20; ++round) {
        firstReason.reset();
        const Instance instance = sampler.draw(random);
        clock.start();
        longestPause = std::max(longestPause, longestBlock([&] { window.document().subject().setInstance(instance); }));
        slowestReason = std::max(slowestReason, firstReason.value_or(0));
    }
    report(chosen.name + ", new instance to first reason listed", static_cast<double>(slowestReason),
           "ms, slowest of 20");
    report(chosen.name + ", longest pause of the window", longestPause, "ms");
}

void run(const Settings& settings) {
    std::ranges::for_each(explainCases(settings), measure);
}

const bool registered = registerSection("explain", run);

} // namespace
} // namespace oddscope::bench
