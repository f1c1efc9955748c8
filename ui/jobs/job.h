#pragma once

#include "core/base/control.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace oddscope::ui {

/// Why a job gave no result, in the user's language.
struct JobFailure {
    QString text;
    QString advice;                   ///< what to try next; may be empty
    std::vector<int> variablesToDrop; ///< the features that the advice names
    bool limitReached = false;
};

/// A lane for background work on a QThread. Starting a job cancels the one before it, whose results are then dropped,
/// and so does destroying the lane, which never waits. The work may therefore outlive its owner: it must capture what
/// it reads by value. Everything that is handed back runs on the GUI thread.
///
///     job_.start([project](const Control& control) { return slow(*project, control); },
///                [this](Answer answer) { show(answer); });
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the GUI thread, unless the job is stale by then. That function may use the lane's owner.
    using Post = std::function<void(std::function<void()>)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Calls `done(work(control))`. If the work throws, failed() is emitted instead.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Control& control, const Post&) mutable {
            auto result = std::make_shared<std::invoke_result_t<Work&, const Control&>>(work(control));
            return std::function<void()>([done, result]() mutable { done(std::move(*result)); });
        });
    }
    /// For work that hands over results as it goes. Post them in batches: each is an event.
    void stream(std::function<void(const Control&, const Post&)> work, std::function<void()> done = {});

    void cancel();
    /// Whether a result is still to come.
    bool running() const { return wanted_ != nullptr; }
    /// For the jobs that start from now on; 0 is no limit.
    void setTimeLimit(double seconds) { timeLimit_ = seconds; }

signals:
    void runningChanged(bool running);
    /// From 0 to 1.
    void progressed(double shareDone);
    void failed(const oddscope::ui::JobFailure& failure);

private:
    struct Run;
    /// Returns what to do on the GUI thread afterwards.
    using Task = std::function<std::function<void()>(const Control&, const Post&)>;

    void launch(Task task);
    void startThread();
    void threadEnded(const std::shared_ptr<Run>& run);

    std::shared_ptr<Run> wanted_; ///< the newest job, until it ends or is cancelled
    bool threadAlive_ = false;    ///< one thread at a time, so that a burst of requests cannot pile up
    double timeLimit_ = 0;
};

/// Cancels the work of every lane, and returns whether all of it has stopped within that time.
bool stopAllJobs(int milliseconds);

} // namespace oddscope::ui
