#include "tiles/resample_cache.hpp"

#include <blitloom/canvas.hpp>

#include "image/form.hpp"

#include <bit>

namespace blitloom::detail {
namespace {

constexpr std::size_t entry_count = 256;
constexpr std::size_t places_tried = 4;
/// Counted in calls. After that, an entry gives way to another.
constexpr std::uint64_t protected_for = 4096;

} // namespace

ResampleCache::Entry* ResampleCache::entry_for(const Key& key) {
    entries_.resize(entry_count);
    const auto identity = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(key.sprite) ^
                                                    std::bit_cast<std::uint64_t>(key.angle));
    const std::size_t hash = OffsetHash()({identity, (key.bounds.width() << 24U) + key.bounds.height()});
    Entry* spare = nullptr;
    for (std::size_t step = 0; step < places_tried; ++step) {
        Entry& entry = entries_[(hash + step) % entry_count];
        if (entry.key == key) {
            return &entry;
        }
        if ((entry.made.empty() || clock_ - entry.last_use > protected_for) &&
            (spare == nullptr || entry.last_use < spare->last_use)) {
            spare = &entry;
        }
    }
    if (spare != nullptr) {
        *spare = {key};
    }
    return spare;
}

bool ResampleCache::make_room(std::int64_t pixels, std::int64_t most) {
    for (Entry& entry : entries_) {
        if (clock_ - entry.last_use > protected_for) {
            entry = {};
        }
        pixels += std::int64_t{entry.made.width()} * entry.made.height();
    }
    return pixels <= most;
}

Sprite ResampleCache::find(const Sprite& sprite, const DrawOptions& shape, const Box64& bounds, std::int64_t shown,
                           std::int64_t target_pixels) {
    // A copy with alpha would lose the X bits, which a plain draw keeps.
    const Format format = SpriteData::format_of(sprite);
    const bool has_x = format == Format::xrgb8888 || format == Format::xbgr8888 || format == Format::rgb555;
    const std::int64_t pixels = bounds.width() * bounds.height();
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || has_x || pixels > target_pixels) {
        return {};
    }
    ++clock_;
    Entry* entry = entry_for({SpriteData::of(sprite).get(), shape.flip, shape.size, shape.angle, shape.pivot, bounds});
    if (entry == nullptr) {
        return {};
    }
    if (entry->last_use == 0) {
        entry->source = SpriteData::of(sprite);
    }
    entry->last_use = clock_;
    if (entry->made.empty() && (entry->shown += shown) > 16 * pixels) {
        entry->shown = 0;
        if (make_room(pixels, 4 * target_pixels)) {
            Image image(bounds.rect().size(), Format::argb8888);
            Canvas(image).draw(sprite, {saturate(-bounds.left), saturate(-bounds.top)},
                               {.flip = shape.flip,
                                .size = shape.size,
                                .angle = shape.angle,
                                .pivot = shape.pivot,
                                .blend = Blend::copy});
            entry->made = Sprite::sharing(image);
        }
    }
    return entry->made;
}

} // namespace blitloom::detail
