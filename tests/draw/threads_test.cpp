#include "os/os.hpp"

#include <gtest/gtest.h>

#include <future>

#ifdef __GLIBC__
#include <pthread.h>
#include <sched.h>

namespace blitloom::test {
namespace {

TEST(Threads, KeepTheirCoresWhenAPinnedThreadWakesThem) {
    std::promise<void> done;
    std::thread worker([&] { done.get_future().wait(); });
    const auto cores_of_worker = [&] {
        cpu_set_t cores;
        EXPECT_EQ(::pthread_getaffinity_np(worker.native_handle(), sizeof(cores), &cores), 0);
        return CPU_COUNT(&cores);
    };
    const int before = cores_of_worker();
    int while_woken = 0;
    std::thread([&] {
        cpu_set_t one{};
        CPU_SET(static_cast<std::size_t>(::sched_getcpu()), &one);
        EXPECT_EQ(::sched_setaffinity(0, sizeof(one), &one), 0);
        os::wake_elsewhere({&worker, 1}, [&] { while_woken = cores_of_worker(); });
    }).join();
    EXPECT_EQ(while_woken, std::max(before - 1, 1));
    EXPECT_EQ(cores_of_worker(), before);
    done.set_value();
    worker.join();
}

} // namespace
} // namespace blitloom::test
#endif
