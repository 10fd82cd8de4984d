// A game that reads the clock or sleeps has often just finished a frame, so these calls show the screen.
#include "win32/screen/screen.hpp"

#include <ctime>
#include <thread>

namespace blitloom::win32 {
namespace {

/// Windows counts from its own start. Counting from the game's keeps ticks exact in the floats and ints that games put
/// them in, and the extra minute makes a "last time" of 0 long ago.
Clock::duration uptime() {
    static const Clock::time_point start = Clock::now() - std::chrono::minutes(1);
    screen().present_if_due();
    return Clock::now() - start;
}

using Counts = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;

SYSTEMTIME calendar_time(std::tm* (*split)(const std::time_t*)) {
    const auto now = std::chrono::system_clock::now();
    const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
    const std::tm parts = *split(&seconds);
    const auto word = [](auto number) { return static_cast<WORD>(number); };
    return {word(parts.tm_year + 1900), word(parts.tm_mon + 1),
            word(parts.tm_wday),        word(parts.tm_mday),
            word(parts.tm_hour),        word(parts.tm_min),
            word(parts.tm_sec),         word(now.time_since_epoch() / std::chrono::milliseconds(1) % 1000)};
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

ULONGLONG GetTickCount64() {
    return static_cast<ULONGLONG>(uptime() / std::chrono::milliseconds(1));
}

DWORD GetTickCount() {
    return static_cast<DWORD>(GetTickCount64());
}

DWORD timeGetTime() {
    return GetTickCount();
}

MMRESULT timeGetDevCaps(LPTIMECAPS caps, UINT size) {
    if (caps == nullptr || size < sizeof *caps) {
        return TIMERR_NOCANDO;
    }
    *caps = {1, 65535};
    return TIMERR_NOERROR;
}

MMRESULT timeBeginPeriod(UINT milliseconds) {
    return milliseconds > 0 ? TIMERR_NOERROR : TIMERR_NOCANDO;
}

BOOL QueryPerformanceCounter(LARGE_INTEGER* count) {
    count->QuadPart = std::chrono::duration_cast<Counts>(uptime()).count();
    return TRUE;
}

BOOL QueryPerformanceFrequency(LARGE_INTEGER* frequency) {
    frequency->QuadPart = Counts::period::den;
    return TRUE;
}

void GetLocalTime(SYSTEMTIME* time) {
    *time = calendar_time(std::localtime);
}

void GetSystemTime(SYSTEMTIME* time) {
    *time = calendar_time(std::gmtime);
}

void Sleep(DWORD milliseconds) {
    const Clock::duration length = std::chrono::milliseconds(milliseconds);
    const Clock::time_point end = Clock::now() + length;
    if (length >= refresh_period / 2) {
        screen().present();
    } else {
        screen().present_if_due();
    }
    std::this_thread::sleep_until(end);
}
