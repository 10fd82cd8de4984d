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

    /// What is blitted, packed so that it is quick to compare.
    class Blit {
    public:
        Blit() = default;
        /// `source` is the surface's number, which is never 0.
        Blit(std::uint64_t source, const Box& part, std::uint32_t key, Flip flip)
            : source_(source), columns_(pair(part.left, part.right)), rows_(pair(part.top, part.bottom)),
              style_(pair(key, flip)) {}

        [[nodiscard]] std::uint64_t source() const { return source_; }
        [[nodiscard]] Box part() const { return {low(columns_), low(rows_), low(columns_ >> 32U), low(rows_ >> 32U)}; }
        [[nodiscard]] std::uint32_t key() const { return static_cast<std::uint32_t>(style_); }
        /// Its top bits are the best.
        [[nodiscard]] std::uint64_t hash() const {
            return (columns_ + style_) * 0x9e3779b97f4a7c15U + (rows_ + (source_ << 16U)) * 0xc2b2ae3d27d4eb4fU;
        }

        friend bool operator==(const Blit& a, const Blit& b) {
            return ((a.source_ ^ b.source_) | (a.columns_ ^ b.columns_) | (a.rows_ ^ b.rows_) |
                    (a.style_ ^ b.style_)) == 0;
        }

    private:
        template <class Low, class High>
        static std::uint64_t pair(Low low, High high) {
            return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
        }
        static std::int32_t low(std::uint64_t bits) { return static_cast<std::int32_t>(bits); }

        std::uint64_t source_ = 0;
        std::uint64_t columns_ = 0;
        std::uint64_t rows_ = 0;
        std::uint64_t style_ = 0;
    };

    /// The sprite for a blit from that revision of its source, or null.
    [[nodiscard]] const Sprite* find(const Blit& blit, std::uint64_t revision) {
        Entry* entry = is_skipped(blit) ? nullptr : entry_of(blit);
        if (entry == nullptr || entry->revision != revision || entry->sprite.empty()) {
            return nullptr;
        }
        entry->credit = full_credit;
        return &entry->sprite;
    }

    /// Counts a blit that found none. `pixels` are the whole source.
    void count_miss(const Blit& blit, std::uint64_t revision, const ConstImageView& pixels);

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

    /// The source that was last seen to change. Even looking it up is a loss, so some of its blits skip that: twice as
    /// many after each change.
    struct Changing {
        std::uint64_t source = 0;
        std::uint64_t revision = 0;
        int skips = 0;
        int skips_left = 0;
    };

    [[nodiscard]] bool is_skipped(const Blit& blit) const {
        return blit.source() == changing_.source && changing_.skips_left > 0;
    }
    /// The first of its two places.
    [[nodiscard]] Entry* places_for(const Blit& blit) {
        return &entries_[static_cast<std::size_t>(blit.hash() >> (64 - place_bits)) & ~std::size_t{1}];
    }
    [[nodiscard]] Entry* entry_of(const Blit& blit) {
        Entry* entry = places_for(blit);
        return entry->blit == blit || (++entry)->blit == blit ? entry : nullptr;
    }
    void admit(Entry& weaker, Blit blit, std::uint64_t revision);
    void restart(Entry& entry, std::uint64_t revision);
    void prepare(Entry& entry, const ConstImageView& pixels);
    void drop_sprite(Entry& entry);

    std::array<Entry, std::size_t{1} << place_bits> entries_;
    std::size_t bytes_ = 0;
    Changing changing_;
};

} // namespace blitloom::ddraw::detail
