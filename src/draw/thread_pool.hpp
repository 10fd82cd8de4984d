#pragma once

#include <blitloom/api.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace blitloom::detail {

/// Threads that join the caller in a job, and sleep between jobs. One thread at a time may call run(), and a job may
/// use another pool.
class BLITLOOM_API ThreadPool {
public:
    /// Takes work until none is left. The caller is worker 0.
    using Job = std::function<void(std::size_t worker)>;

    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Returns once nobody works on the job, and rethrows what a worker threw. Workers below `workers` take part, if
    /// they wake in time and the system lets them start.
    void run(const Job& job, std::size_t workers);

private:
    void serve(std::size_t worker);
    void work_on(const Job& job, std::size_t worker);

    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<int> busy_ = 0;
    const Job* job_ = nullptr;
    std::size_t workers_ = 0;
    std::size_t sleepers_ = 0;
    /// Whether the system has refused a thread. It is not asked again.
    bool refused_ = false;
    bool stopping_ = false;
    std::exception_ptr failure_;
};

} // namespace blitloom::detail
