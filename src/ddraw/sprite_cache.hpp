#pragma once

#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace blitloom::ddraw::detail {

/// Sprites for the keyed rectangles that are blitted again and again.
///
/// Preparing a sprite costs as much as many blits, so a rectangle gets one only after it has been blitted that often
/// from unchanged pixels. Each time that a change then spoils the sprite, the wait grows, and a source that changes in
/// every frame soon gets none. The table has a fixed size, with two places for each rectangle. An entry earns credit
/// when it is used, and loses it when another wants its place or its memory.
class SpriteCache {
public:
    static constexpr int first_wait = 64;
    static constexpr std::size_t max_bytes = std::size_t{16} << 20U;

    struct Blit {
        /// The source surface's number. None has 0.
        std::uint64_t source = 0;
        Box part{};
        std::uint32_t key = 0;
        Flip flip = Flip::none;

        friend bool operator==(const Blit&, const Blit&) = default;
    };

    /// The sprite for a blit from that revision of its source, or null. `pixels()` gives the whole source, or null if
    /// it could change with no new revision.
    template <class Pixels>
    const Sprite* find(const Blit& blit, std::uint64_t revision, Pixels pixels) {
        Entry* entry = &entries_[place_of(blit)];
        if (entry->blit != blit && (++entry)->blit != blit) {
            admit(entry[-1].credit <= entry->credit ? entry[-1] : *entry, blit, revision);
            return nullptr;
        }
        entry->credit = full_credit;
        if (entry->revision != revision) {
            restart(*entry, revision);
        } else if (!entry->sprite.empty()) {
            return &entry->sprite;
        } else if (++entry->blits >= entry->wait) {
            prepare(*entry, pixels());
        }
        return nullptr;
    }

private:
    static constexpr int place_bits = 11;
    static constexpr int full_credit = 16;

    struct Entry {
        Blit blit;
        std::uint64_t revision = 0;
        Sprite sprite;
        /// What the sprite takes.
        std::size_t bytes = 0;
        int credit = 0;
        /// How many blits there have been from this revision, and how many earn a sprite.
        int blits = 0;
        int wait = first_wait;
    };

    /// The first of a pair.
    static std::size_t place_of(const Blit& blit) {
        const auto bits = [](std::int32_t edge) { return static_cast<std::uint64_t>(edge); };
        const std::uint64_t mixed = (blit.source << 40U) + (bits(blit.part.top) << 20U) + bits(blit.part.left) +
                                    (bits(blit.part.right) << 10U) + (bits(blit.part.bottom) << 30U) +
                                    static_cast<std::uint64_t>(blit.flip);
        return static_cast<std::size_t>(mixed * 0x9e3779b97f4a7c15U >> (64 - place_bits)) & ~std::size_t{1};
    }

    void admit(Entry& weaker, const Blit& blit, std::uint64_t revision);
    void restart(Entry& entry, std::uint64_t revision);
    void prepare(Entry& entry, const ConstImageView* pixels);
    void drop_sprite(Entry& entry);

    std::array<Entry, std::size_t{1} << place_bits> entries_;
    std::size_t bytes_ = 0;
};

} // namespace blitloom::ddraw::detail
