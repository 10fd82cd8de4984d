#include "viewer/reloader.hpp"

#include <utility>

namespace blitloom::viewer {
namespace {

constexpr std::chrono::milliseconds look_period{100};
/// What is wrong may be a file that no good reading has named yet, such as a new tileset that is still missing.
constexpr std::chrono::seconds retry_period{1};

auto stamp_of(const std::filesystem::path& path) {
    std::error_code missing;
    return std::pair{std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

} // namespace

Reloader::Reloader(const Options& options)
    : options_(options), stamps_{{options.file, stamp_of(options.file)}}, scene_(open_scene(options)) {
    watch_sources();
}

bool Reloader::poll() {
    if (reading_.valid()) {
        return reading_.wait_for(Clock::duration::zero()) == std::future_status::ready && finish_reading();
    }
    const Clock::time_point now = Clock::now();
    if (now < next_look_) {
        return false;
    }
    next_look_ = now + look_period;
    Stamps stamps = present_stamps();
    if (std::exchange(requested_, false) || stamps != stamps_ || (!failure_.empty() && now >= next_retry_)) {
        stamps_ = std::move(stamps);
        reading_ = std::async(std::launch::async, [this] { return open_scene(options_); });
    }
    return false;
}

Reloader::Stamps Reloader::present_stamps() const {
    Stamps stamps = stamps_;
    for (auto& [path, stamp] : stamps) {
        stamp = stamp_of(path);
    }
    return stamps;
}

void Reloader::watch_sources() {
    Stamps watched{{options_.file, stamps_[options_.file]}};
    for (const std::filesystem::path& path : scene_->sources()) {
        const auto known = stamps_.find(path);
        watched.emplace(path, known != stamps_.end() ? known->second : stamp_of(path));
    }
    stamps_ = std::move(watched);
}

bool Reloader::finish_reading() {
    try {
        std::unique_ptr<Scene> fresh = reading_.get();
        fresh->inherit(*scene_);
        scene_ = std::move(fresh);
    } catch (const std::exception& error) {
        failure_ = error.what();
        next_retry_ = Clock::now() + retry_period;
        return false;
    }
    failure_.clear();
    watch_sources();
    return true;
}

} // namespace blitloom::viewer
