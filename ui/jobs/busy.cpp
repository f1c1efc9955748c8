#include "ui/jobs/busy.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

#include <atomic>

namespace oddscope::ui {
namespace {
std::atomic<int> holders = 0;
}

Busy::Busy() {
    ++holders;
}

Busy::~Busy() {
    --holders;
}

bool Busy::any() {
    return holders > 0;
}

bool waitUntilIdle(int milliseconds) {
    // Events that are already posted may start more work, so one quiet moment is not enough.
    constexpr int quietTicksNeeded = 3;
    const QDeadlineTimer deadline(milliseconds);
    int quietTicks = 0;
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        quietTicks = Busy::any() ? 0 : quietTicks + 1;
        if (quietTicks >= quietTicksNeeded || deadline.hasExpired()) {
            loop.quit();
        }
    });
    timer.start(2);
    loop.exec();
    return quietTicks >= quietTicksNeeded;
}

} // namespace oddscope::ui
