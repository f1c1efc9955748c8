#include "core/explain/sampling.h"
#include "tests/bench/explain_cases.h"
#include "tests/ui/support/harness.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QTimer>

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
    qint64 lastTick = 0;
    qint64 longestPause = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &ticker, [&] {
        longestPause = std::max(longestPause, clock.elapsed() - lastTick);
        lastTick = clock.elapsed();
    });
    QObject::connect(testing::child<QListWidget>(*window.find("pi"), "reasons")->model(),
                     &QAbstractItemModel::rowsInserted, &ticker,
                     [&] { firstReason = firstReason.value_or(clock.elapsed()); });
    ticker.start(1);

    NetworkSampler sampler(chosen.project.network, chosen.project.classifier);
    Random random(1);
    qint64 slowestReason = 0;
    for (int round = 0; round < 20; ++round) {
        firstReason.reset();
        lastTick = 0;
        clock.start();
        window.document().subject().setInstance(sampler.draw(random));
        testing::settle();
        slowestReason = std::max(slowestReason, firstReason.value_or(0));
    }
    report(chosen.name + ", new instance to first reason listed", static_cast<double>(slowestReason),
           "ms, slowest of 20");
    report(chosen.name + ", longest pause of the window", static_cast<double>(longestPause), "ms");
}

void run(const Settings& settings) {
    std::ranges::for_each(explainCases(settings), measure);
}

const bool registered = registerSection("explain", run);

} // namespace
} // namespace oddscope::bench
