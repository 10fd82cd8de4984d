#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace blitloom::detail {

/// Threads that join the caller in a job, and sleep between frames.
class ThreadPool {
public:
    class Job {
    public:
        /// Takes work until none is left. The caller is worker 0.
        virtual void work(std::size_t worker) = 0;

    protected:
        ~Job() = default;
    };

    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Returns once nobody works on the job, and rethrows what a worker threw. Workers below `workers` take part, if
    /// they wake in time and the system lets them start.
    void run(Job& job, std::size_t workers);

private:
    void serve(std::size_t worker);
    void work_on(Job& job, std::size_t worker);

    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<int> busy_ = 0;
    Job* job_ = nullptr;
    std::size_t workers_ = 0;
    bool stopping_ = false;
    std::exception_ptr failure_;
};

} // namespace blitloom::detail
