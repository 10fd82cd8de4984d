#include "export/in_order.hpp"

#include "os/os.hpp"

#include <blitloom/map_export.hpp>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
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

} // namespace

std::size_t thread_count(int wanted) {
    return static_cast<std::size_t>(std::min(wanted > 0 ? wanted : os::usable_cores(), max_export_threads));
}

void run_in_order(detail::ThreadPool& pool, const OrderedJobs& jobs) {
    JobQueue queue(jobs);
    pool.run([&](std::size_t thread) { queue.work(thread); }, std::clamp<std::size_t>(jobs.count, 1, jobs.threads));
    queue.rethrow();
}

} // namespace blitloom::io
