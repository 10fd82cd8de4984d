#pragma once

#include <blitloom/files.hpp>

#include <chrono>
#include <cstdio>

namespace blitloom::cli {

/// A percentage on the standard error, if that is a terminal and the work takes long. It is wiped at the end.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { wipe(); }

    /// Makes room for a message.
    void wipe() {
        if (shown_ >= 0) {
            std::fputs("\r              \r", stderr);
        }
        shown_ = -1;
    }

    void show(double share) {
        const int percent = static_cast<int>(share * 100);
        if (on_terminal_ && percent != shown_ && Clock::now() - start_ > std::chrono::milliseconds(300)) {
            shown_ = percent;
            std::fprintf(stderr, "\rblitloom: %3d%%", percent);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    bool on_terminal_ = io::is_terminal(stderr);
    Clock::time_point start_ = Clock::now();
    int shown_ = -1;
};

} // namespace blitloom::cli
