#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace oddscope {

/// Threads that share out numbered tasks. They start on first use, so that short work never pays for them.
class Workers {
public:
    using Task = std::function<void(std::size_t task, int worker)>;

    /// The caller of run() is worker 0 and counts towards `count`.
    explicit Workers(int count) : count_(count) {}
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int count() const { return count_; }

    /// Returns when all tasks are done. The first exception skips the tasks not yet begun and is thrown from here.
    void run(std::size_t taskCount, const Task& task);

private:
    void startThreads();
    void serve(int worker);
    void takeTasks(int worker);

    int count_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    const Task* task_ = nullptr;
    std::size_t taskCount_ = 0;
    std::atomic<std::size_t> nextTask_ = 0;
    int busy_ = 0;
    bool closing_ = false;
    std::exception_ptr failure_;
};

} // namespace oddscope
