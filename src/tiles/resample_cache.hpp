#pragma once

#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include "tiles/plane.hpp"

#include <mutex>
#include <vector>

namespace blitloom::detail {

/// Stretched and rotated tiles as plain sprites, which are drawn several times as fast. One is made once its draws have
/// cost several times as much as making it, so a picture that is seen once, or that changes, is never made.
class ResampleCache {
public:
    /// `shape` has a draw's flip, size, angle and pivot, and `bounds` is around its pixels when it is drawn at (0, 0).
    /// Returns those pixels, or an empty sprite. `shown` of them are visible, on a target with `target_pixels`.
    [[nodiscard]] Sprite find(const Sprite& sprite, const DrawOptions& shape, const Box64& bounds, std::int64_t shown,
                              std::int64_t target_pixels);

private:
    struct Key {
        const void* sprite = nullptr;
        Flip flip = Flip::none;
        std::optional<Size> size{};
        double angle = 0;
        std::optional<Vec2> pivot{};
        Box64 bounds{};

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Entry {
        Key key{};
        /// It keeps the key's address from being given to another sprite.
        std::weak_ptr<const void> source{};
        std::int64_t shown = 0;
        std::uint64_t last_use = 0;
        Sprite made{};
    };

    /// Null if the places for the key are taken.
    [[nodiscard]] Entry* entry_for(const Key& key);
    [[nodiscard]] bool make_room(std::int64_t pixels, std::int64_t most);

    std::mutex mutex_;
    std::vector<Entry> entries_;
    std::uint64_t clock_ = 0;
};

} // namespace blitloom::detail
