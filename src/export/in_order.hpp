#pragma once

#include "draw/thread_pool.hpp"

#include <cstddef>
#include <functional>

namespace blitloom::io {

/// Jobs that are done on several threads, and whose results are taken in order on one.
struct OrderedJobs {
    std::size_t count = 0;
    /// The most threads, the caller's among them. If the system refuses some, the others do the work.
    std::size_t threads = 1;
    /// The most jobs that have been started and not yet taken, so that `job % window` may name a place for a result.
    std::size_t window = 1;
    std::function<void(std::size_t job, std::size_t thread)> make;
    /// Runs on the caller's thread, which alone receives signals.
    std::function<void(std::size_t job)> take;
};

/// What ExportOptions::threads comes to: at least 1.
[[nodiscard]] std::size_t thread_count(int wanted);

/// Returns, or throws the first exception of a job, once no thread is at work.
void run_in_order(detail::ThreadPool& pool, const OrderedJobs& jobs);

} // namespace blitloom::io
