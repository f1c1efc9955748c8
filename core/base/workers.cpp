#include "core/base/workers.h"

#include <system_error>
#include <utility>

namespace oddscope {

Workers::~Workers() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void Workers::run(std::size_t taskCount, const Task& task) {
    if (taskCount == 1 || count_ == 1) {
        for (std::size_t number = 0; number < taskCount; ++number) {
            task(number, 0);
        }
        return;
    }
    startThreads();
    std::unique_lock lock(mutex_);
    task_ = &task;
    taskCount_ = taskCount;
    nextTask_ = 0;
    lock.unlock();
    changed_.notify_all();
    takeTasks(0);
    lock.lock();
    changed_.wait(lock, [this] { return busy_ == 0; });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Workers::startThreads() {
    try {
        while (static_cast<int>(threads_.size()) + 1 < count_) {
            threads_.emplace_back(&Workers::serve, this, static_cast<int>(threads_.size()) + 1);
        }
    } catch (const std::system_error&) {
        // There is no room for another stack, as under `ulimit -v`; fewer threads give the same answer.
        count_ = static_cast<int>(threads_.size()) + 1;
    }
}

void Workers::serve(int worker) {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || nextTask_ < taskCount_; });
        if (closing_) {
            return;
        }
        ++busy_;
        lock.unlock();
        takeTasks(worker);
        lock.lock();
        --busy_;
        changed_.notify_all();
    }
}

void Workers::takeTasks(int worker) {
    try {
        for (std::size_t number = nextTask_++; number < taskCount_; number = nextTask_++) {
            (*task_)(number, worker);
        }
    } catch (...) {
        nextTask_ = taskCount_;
        const std::scoped_lock lock(mutex_);
        failure_ = failure_ ? failure_ : std::current_exception();
    }
}

} // namespace oddscope
