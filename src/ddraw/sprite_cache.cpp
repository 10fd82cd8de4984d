#include "ddraw/sprite_cache.hpp"

#include <algorithm>
#include <utility>

namespace blitloom::ddraw::detail {
namespace {

constexpr int longest_wait = 1 << 16;

/// An upper estimate: a copy of the pixels, their prepared form in rows of whole vectors, and its mask.
std::uint64_t sprite_bytes(Size size) {
    const auto padded = [](std::int32_t side) { return static_cast<std::uint64_t>(side) + 16; };
    return 9 * padded(size.width) * padded(size.height);
}

} // namespace

void SpriteCache::count_miss(const Blit& blit, std::uint64_t revision, const ConstImageView& pixels) {
    if (is_skipped(blit)) {
        --changing_.skips_left;
        return;
    }
    Entry* entry = entry_of(blit);
    if (entry == nullptr) {
        Entry* places = places_for(blit);
        return admit(places[0].credit <= places[1].credit ? places[0] : places[1], blit, revision);
    }
    entry->credit = full_credit;
    if (entry->revision != revision) {
        restart(*entry, revision);
    } else if (++entry->blits >= entry->wait) {
        prepare(*entry, pixels);
    }
}

void SpriteCache::drop_sprite(Entry& entry) {
    entry.sprite = {};
    bytes_ -= std::exchange(entry.bytes, 0);
}

void SpriteCache::admit(Entry& weaker, Blit blit, std::uint64_t revision) {
    if (--weaker.credit <= 0) {
        drop_sprite(weaker);
        weaker = {blit, revision, {}, 0, full_credit / 4};
    }
}

void SpriteCache::restart(Entry& entry, std::uint64_t revision) {
    if (!entry.sprite.empty()) {
        drop_sprite(entry);
        entry.wait = std::min(entry.wait * 4, longest_wait);
    }
    if (const bool again = changing_.source == entry.blit.source(); !again || changing_.revision != revision) {
        const int skips = again ? std::min(changing_.skips * 2, longest_wait) : first_wait / 4;
        changing_ = {entry.blit.source(), revision, skips, skips};
    }
    entry.revision = revision;
    entry.blits = 0;
}

void SpriteCache::prepare(Entry& entry, const ConstImageView& pixels) {
    entry.blits = 0;
    const Rect part = entry.blit.part().rect();
    const std::uint64_t bytes = sprite_bytes(part.size());
    if (bytes > max_bytes / 2) {
        return;
    }
    if (bytes_ + bytes > max_bytes) {
        // Frees the sprites that have not been drawn during the last few times that memory was short.
        for (Entry& other : entries_) {
            other.credit /= 2;
            if (other.credit == 0) {
                drop_sprite(other);
            }
        }
        entry.wait = std::min(entry.wait * 2, longest_wait);
        return;
    }
    entry.sprite = Sprite(pixels.view(part), {.key = entry.blit.key() & format_info(pixels.format()).key_bits});
    entry.bytes = static_cast<std::size_t>(bytes);
    bytes_ += entry.bytes;
}

} // namespace blitloom::ddraw::detail
