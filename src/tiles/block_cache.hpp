#pragma once

#include <blitloom/painter.hpp>

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace blitloom::detail {

struct LayerDraw;
class Projection;

/// The ComposedViews of a map and of the maps in it: one for each run of layers in each view that has lately been
/// drawn, up to a limit. A thread that finds none free draws without one.
class BlockCache {
public:
    struct Outcome {
        /// How many of the first layers it has dealt with, which is at least one.
        std::size_t layers = 1;
        /// If not, the caller draws them.
        bool drawn = false;
    };

    BlockCache();
    BlockCache(const BlockCache&) = delete;
    BlockCache& operator=(const BlockCache&) = delete;
    ~BlockCache();

    /// Tries the run that starts with the first of the layers. `view` is the part of the target that the camera shows.
    [[nodiscard]] Outcome draw(Painter& painter, const Projection* projection, std::span<const LayerDraw> layers,
                               const Box& view);

    /// How many runs have been drawn from blocks.
    [[nodiscard]] std::uint64_t hits() const { return hits_.load(std::memory_order_relaxed); }
    /// Lets it spend so many times as much on each frame. Tests reach in a few small frames what takes a game seconds.
    void set_effort(double factor) { effort_ = factor; }

private:
    struct Entry;
    struct Key;

    /// Marks it as busy. Null if there is none to be had.
    [[nodiscard]] Entry* take(const Key& key);

    std::mutex mutex_;
    std::vector<std::unique_ptr<Entry>> entries_;
    std::uint64_t clock_ = 0;
    double effort_ = 1;
    std::atomic<std::uint64_t> hits_ = 0;
};

} // namespace blitloom::detail
