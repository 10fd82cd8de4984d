#include "draw/thread_pool.hpp"

#include "os/os.hpp"

#include <chrono>
#include <system_error>
#include <utility>

namespace blitloom::detail {
namespace {

/// Waking a sleeper takes as long as a small frame, so a worker first waits this long for the next job.
constexpr std::chrono::microseconds stay_awake{200};

} // namespace

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        ++round_;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void ThreadPool::work_on(const Job& job, std::size_t worker) {
    try {
        job(worker);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

void ThreadPool::serve(std::size_t worker) {
    for (std::uint64_t seen = 0;;) {
        const auto bedtime = std::chrono::steady_clock::now() + stay_awake;
        while (round_ == seen && std::chrono::steady_clock::now() < bedtime) {
            std::this_thread::yield();
        }
        std::unique_lock lock(mutex_);
        ++sleepers_;
        wake_.wait(lock, [&] { return round_ != seen; });
        --sleepers_;
        seen = round_;
        if (stopping_) {
            return;
        }
        if (const Job* job = job_; job != nullptr && worker < workers_) {
            ++busy_;
            lock.unlock();
            work_on(*job, worker);
            --busy_;
        }
    }
}

void ThreadPool::run(const Job& job, std::size_t workers) {
    const std::size_t started = threads_.size();
    threads_.reserve(workers);
    try {
        while (!refused_ && threads_.size() + 1 < workers) {
            threads_.push_back(os::start_worker([this, worker = threads_.size() + 1] { serve(worker); }));
        }
    } catch (const std::system_error&) {
        // Fewer threads draw the same pixels.
        refused_ = true;
    }
    {
        const std::lock_guard lock(mutex_);
        job_ = &job;
        workers_ = workers;
    }
    // Outside the lock, a worker that is awake does not run into it. Taking it again orders this before any sleep.
    ++round_;
    std::unique_lock sleeping(mutex_);
    const bool must_wake = sleepers_ > 0 || threads_.size() > started;
    sleeping.unlock();
    if (must_wake) {
        os::wake_elsewhere(threads_, [this] { wake_.notify_all(); });
    }
    work_on(job, 0);
    {
        const std::lock_guard lock(mutex_);
        job_ = nullptr;
    }
    while (busy_ != 0) {
        std::this_thread::yield();
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

} // namespace blitloom::detail
