#include "export/in_order.hpp"

#include "files/held_signals.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace blitloom::io {
namespace {

class JobQueue {
public:
    explicit JobQueue(const OrderedJobs& jobs) : jobs_(jobs), made_(jobs.window) {}

    /// Thread 0 takes results whenever there are any, and makes them like the others when there are none.
    void work(std::size_t thread) noexcept {
        std::unique_lock lock(mutex_);
        while (!error_ && (thread == 0 ? taken_ : started_) < jobs_.count) {
            if (thread == 0 && made_[taken_ % jobs_.window]) {
                unlocked(lock, [&] { jobs_.take(taken_); });
                made_[taken_++ % jobs_.window] = false;
                room_.notify_one();
            } else if (started_ < std::min(jobs_.count, taken_ + jobs_.window)) {
                const std::size_t job = started_++;
                unlocked(lock, [&] { jobs_.make(job, thread); });
                made_[job % jobs_.window] = true;
                result_.notify_one();
            } else {
                (thread == 0 ? result_ : room_).wait(lock);
            }
        }
        room_.notify_all();
    }

    void rethrow() const {
        if (error_) {
            std::rethrow_exception(error_);
        }
    }

private:
    template <class Step>
    void unlocked(std::unique_lock<std::mutex>& lock, const Step& step) {
        lock.unlock();
        try {
            step();
            lock.lock();
        } catch (...) {
            lock.lock();
            error_ = error_ ? error_ : std::current_exception();
        }
    }

    const OrderedJobs& jobs_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::condition_variable result_;
    std::vector<bool> made_;
    std::size_t started_ = 0;
    std::size_t taken_ = 0;
    std::exception_ptr error_;
};

/// Linux may queue a new thread behind its busy parent, and leave another core idle for longer than an export takes.
void start_on_another_core([[maybe_unused]] std::thread& helper) {
#ifdef __linux__
    cpu_set_t allowed;
    if (const int here = ::sched_getcpu(); here >= 0 && ::sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR(static_cast<std::size_t>(here), &others);
        ::pthread_setaffinity_np(helper.native_handle(), sizeof(others), &others);
        ::pthread_setaffinity_np(helper.native_handle(), sizeof(allowed), &allowed);
    }
#endif
}

} // namespace

std::size_t usable_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
        return static_cast<std::size_t>(CPU_COUNT(&allowed));
    }
#endif
    return std::thread::hardware_concurrency();
}

void run_in_order(const OrderedJobs& jobs) {
    JobQueue queue(jobs);
    std::vector<std::thread> helpers;
    try {
        const HeldSignals held;
        for (std::size_t thread = 1; thread < std::min(jobs.threads, jobs.count); ++thread) {
            start_on_another_core(helpers.emplace_back(&JobQueue::work, &queue, thread));
        }
    } catch (const std::exception&) {
        // Those that did start do the work.
    }
    queue.work(0);
    for (std::thread& helper : helpers) {
        helper.join();
    }
    queue.rethrow();
}

} // namespace blitloom::io
