#pragma once

#include "viewer/scene.hpp"

#include <future>
#include <map>

namespace blitloom::viewer {

/// Keeps a scene up to date with its files. It reads them again on another thread, so the window never waits, and it
/// keeps the last good scene for as long as they are broken.
class Reloader {
public:
    /// Throws if the first reading fails.
    explicit Reloader(const Options& options);

    [[nodiscard]] Scene& scene() { return *scene_; }
    /// Why the scene is out of date, or nothing.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// Call it every frame. Returns whether the scene was replaced.
    bool poll();
    /// Reads the files again although none has changed.
    void request() { requested_ = true; }

private:
    using Clock = std::chrono::steady_clock;
    /// The time and size of each file. A missing file has a stamp like no other.
    using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Stamps present_stamps() const;
    void watch_sources();
    bool finish_reading();

    const Options& options_;
    /// As they were before the latest reading began, so that a save during it is noticed.
    Stamps stamps_;
    std::unique_ptr<Scene> scene_;
    std::future<std::unique_ptr<Scene>> reading_;
    Clock::time_point next_look_;
    Clock::time_point next_retry_;
    bool requested_ = false;
    std::string failure_;
};

} // namespace blitloom::viewer
