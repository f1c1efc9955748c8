#include "ui/jobs/job.h"

#include "core/base/error.h"
#include "ui/common/text.h"
#include "ui/jobs/busy.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QThread>

#include <QLoggingCategory>
#include <algorithm>
#include <map>
#include <optional>

namespace oddscope::ui {

struct Job::Run {
    Control control;
    Task task;
    std::function<void()> ending;
    std::exception_ptr error;
};

namespace {

Q_LOGGING_CATEGORY(jobLog, "oddscope.jobs", QtWarningMsg)

/// The threads that are working, with the means to stop each. Only the GUI thread uses this.
std::map<QThread*, std::shared_ptr<Control>>& liveThreads() {
    static std::map<QThread*, std::shared_ptr<Control>> threads;
    return threads;
}

void joinLiveThreads() {
    stopAllJobs(0);
    for (const auto& [thread, control] : std::exchange(liveThreads(), {})) {
        thread->wait();
        delete thread;
    }
}

std::optional<JobFailure> describe(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const LimitError& error) {
        return JobFailure{translated(error), translated(error.advice()), error.variablesToDrop(), true};
    } catch (const Error& error) {
        return JobFailure{translated(error)};
    } catch (const std::bad_alloc&) {
        return JobFailure{Job::tr("There is not enough memory."), {}, {}, true};
    } catch (const std::exception& error) {
        return JobFailure{Job::tr("Something unexpected went wrong: %1").arg(QString::fromUtf8(error.what()))};
    }
}

} // namespace

bool stopAllJobs(int milliseconds) {
    for (const auto& [thread, control] : liveThreads()) {
        control->cancel();
    }
    const QDeadlineTimer deadline(milliseconds);
    return std::ranges::all_of(liveThreads(), [&](const auto& live) { return live.first->wait(deadline); });
}

Job::Job(QObject* parent) : QObject(parent) {
    [[maybe_unused]] static const bool joinsAtExit = (qAddPostRoutine(joinLiveThreads), true);
}

Job::~Job() {
    if (wanted_) {
        wanted_->control.cancel();
    }
}

void Job::stream(std::function<void(const Control&, const Post&)> work, std::function<void()> done) {
    launch([work = std::move(work), done = std::move(done)](const Control& control, const Post& post) {
        work(control, post);
        return done;
    });
}

void Job::cancel() {
    if (const auto run = std::exchange(wanted_, nullptr)) {
        run->control.cancel();
        emit runningChanged(false);
    }
}

void Job::launch(Task task) {
    const auto older = std::exchange(wanted_, std::make_shared<Run>());
    wanted_->task = std::move(task);
    if (older) {
        older->control.cancel();
    }
    if (!threadAlive_) {
        startThread();
    }
    if (!older) {
        emit runningChanged(true);
    }
}

void Job::startThread() {
    const std::shared_ptr<Run> run = wanted_;
    const QPointer<Job> lane(this);
    const Post post = [lane, weakRun = std::weak_ptr(run)](std::function<void()> action) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [lane, weakRun, action = std::move(action)] {
                if (lane && lane->wanted_ && lane->wanted_ == weakRun.lock()) {
                    action();
                }
            },
            Qt::QueuedConnection);
    };
    run->control.onProgress([this, post](double share) { post([this, share] { emit progressed(share); }); });
    if (timeLimit_ > 0) {
        run->control.setTimeLimit(timeLimit_);
    }

    QThread* thread = QThread::create([run, post] {
        try {
            run->ending = run->task(run->control, post);
        } catch (const std::exception&) {
            run->error = std::current_exception();
        }
    });
    // The default for a second thread is only half a megabyte on macOS.
    thread->setStackSize(16U << 20U);
    liveThreads().emplace(thread, std::shared_ptr<Control>(run, &run->control));
    connect(thread, &QThread::finished, thread, [thread, lane, run, busy = std::make_shared<Busy>()]() mutable {
        const auto stillBusy = std::move(busy);
        liveThreads().erase(thread);
        thread->deleteLater();
        if (lane) {
            lane->threadEnded(run);
        }
    });
    qCDebug(jobLog) << this << "starts";
    threadAlive_ = true;
    thread->start();
}

void Job::threadEnded(const std::shared_ptr<Run>& run) {
    qCDebug(jobLog) << this << (run != wanted_ ? "was overtaken" : run->error ? "has failed" : "is done");
    threadAlive_ = false;
    if (run != wanted_) {
        if (wanted_) {
            startThread();
        }
        return;
    }
    wanted_.reset();
    const QPointer<Job> alive(this);
    emit runningChanged(false);
    if (!alive || wanted_) {
        return;
    }
    if (run->ending) {
        run->ending();
    } else if (const auto failure = run->error ? describe(run->error) : std::nullopt) {
        emit failed(*failure);
    }
}

} // namespace oddscope::ui
