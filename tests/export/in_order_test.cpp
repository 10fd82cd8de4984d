#include "export/in_order.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>
#include <vector>

namespace blitloom::test {
namespace {

TEST(RunInOrder, HandsEveryResultToTheCallerInOrder) {
    detail::ThreadPool pool;
    for (const std::size_t window : {1U, 2U, 16U}) {
        std::vector<std::size_t> results(window);
        std::size_t taken = 0;
        const std::thread::id caller = std::this_thread::get_id();
        const auto take = [&](std::size_t job) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            EXPECT_EQ(results[job % window], taken++);
        };
        io::run_in_order(pool,
                         {500, 5, window, [&](std::size_t job, std::size_t) { results[job % window] = job; }, take});
        EXPECT_EQ(taken, 500);
    }
}

TEST(RunInOrder, StopsAtAnExceptionOnAnyThread) {
    detail::ThreadPool pool;
    for (std::size_t failing = 0; failing < 40; ++failing) {
        const auto make = [&](std::size_t job, std::size_t) {
            return job == failing ? throw std::range_error("") : void();
        };
        EXPECT_THROW(io::run_in_order(pool, {1000, 4, 8, make, [&](std::size_t job) { EXPECT_LT(job, failing); }}),
                     std::range_error);
    }
}

} // namespace
} // namespace blitloom::test
