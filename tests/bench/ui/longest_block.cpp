#include "tests/bench/ui/longest_block.h"

#include "tests/ui/support/harness.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>

namespace oddscope::bench {

double longestBlock(const std::function<void()>& action) {
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    };
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, &heartbeat, beat);
    heartbeat.start(1);
    sinceBeat.start();
    action();
    testing::settle();
    beat();
    return static_cast<double>(longest) * 1e-6;
}

} // namespace oddscope::bench
