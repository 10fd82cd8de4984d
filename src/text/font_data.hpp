#pragma once

// How text becomes pixels.
//
// A Font is a FontData: a source of glyphs, and a cache of those that have been used. Bold, italic, magnified and
// outlined text each use a variant, which is another FontData whose source alters this one's glyphs. So drawing knows
// nothing of those effects. It breaks the text into lines (layout.hpp), and submits each visible line once for each of
// its layers: shadow, outline and letters. A line (text_line.hpp) of hard glyphs merges their bit masks, and makes one
// masked fill of them. A line of smooth or coloured glyphs draws each as a sprite. Tinting those is nearly half of that
// work, so a smooth font has a variant for each of its first few inks too.

#include <blitloom/detail/resource.hpp>
#include <blitloom/text.hpp>

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>

namespace blitloom::detail {

struct PreparedGlyph {
    /// A mask starts and ends at multiples of this many rows from the top of the line, so that merging them is a loop
    /// over whole vectors at the same addresses.
    static constexpr std::int32_t row_group = 8;

    std::int32_t advance = 0;
    /// Around its pixels, from the pen. Empty for a blank.
    Box ink{};
    /// The font's own character that it shows. 0 for one that takes no room and no spacing.
    char32_t character = 0;
    std::int32_t mask_top = 0;
    std::int32_t mask_rows = 0;
    /// Columns of 64 pixels from `ink.left` on, as in a BitPlane.
    std::vector<std::uint64_t> mask{};
    Glyph glyph{};
};

/// How a variant's glyphs differ, in the order in which that is applied.
struct Variation {
    bool bold = false;
    bool italic = false;
    std::int32_t scale = 1;
    /// If it is not negative, glyphs lose their colours and spread by so many pixels.
    std::int32_t outline = -1;
    /// With one, a smooth font becomes a coloured one.
    std::optional<Color> tint{};

    friend bool operator==(const Variation&, const Variation&) = default;
};

/// Threads may share it. What is cached is read without a lock, and lasts as long as the font.
class FontData : public Resource {
public:
    /// Throws for a source that is past the limits.
    explicit FontData(FontSource source);

    [[nodiscard]] static const std::shared_ptr<const FontData>& of(const Font& font);

    [[nodiscard]] const FontSource& source() const { return source_; }

    /// The glyph that is drawn for a character, which may be a stand-in.
    [[nodiscard]] const PreparedGlyph& operator[](char32_t character) const {
        const PreparedGlyph* glyph =
            character < page_size ? first_page_[character].load(std::memory_order_acquire) : cached(character);
        return glyph != nullptr ? *glyph : load(character);
    }
    /// Nothing if the font lacks it.
    [[nodiscard]] std::optional<Glyph> own_glyph(char32_t character) const;

    [[nodiscard]] bool kerns() const { return kerning_ != nullptr; }
    /// For a font that kerns().
    [[nodiscard]] std::int32_t kerning(char32_t left, char32_t right) const {
        const std::uint64_t pair = std::uint64_t{left} << 43U | std::uint64_t{right} << 22U | 1U << 21U;
        std::atomic<std::uint64_t>& slot = (*kerning_)[(left * 97 + right) % kerning_->size()];
        std::uint64_t entry = slot.load(std::memory_order_relaxed);
        if ((entry ^ pair) >> 16U != 0) [[unlikely]] {
            entry = pair | static_cast<std::uint16_t>(load_kerning(left, right));
            slot.store(entry, std::memory_order_relaxed);
        }
        return static_cast<std::int16_t>(entry);
    }

    /// It belongs to this font.
    [[nodiscard]] const FontData& variant(const Variation& variation) const {
        return variation == Variation{} ? *this : find_variant(variation);
    }
    /// For a smooth font: its variant in an opaque colour, or null if that would take too much memory.
    [[nodiscard]] const FontData* tinted(Color color) const;

private:
    static constexpr char32_t page_size = 256;
    using Page = std::array<std::atomic<const PreparedGlyph*>, page_size>;
    /// Recent pairs, each with its amount in the low 16 bits.
    using KerningCache = std::array<std::atomic<std::uint64_t>, 4096>;

    struct Variant {
        Variation variation;
        std::unique_ptr<const FontData> font;
        std::unique_ptr<const Variant> older;
    };

    [[nodiscard]] const PreparedGlyph* cached(char32_t character) const {
        const Page* page = character < page_size * pages_.size()
                               ? pages_[character / page_size].load(std::memory_order_acquire)
                               : nullptr;
        return page != nullptr ? (*page)[character % page_size].load(std::memory_order_acquire) : nullptr;
    }
    const PreparedGlyph& load(char32_t character) const;
    /// These two need the lock. The first is null if the font lacks the character, and every font has a space.
    const PreparedGlyph* prepared(char32_t character) const;
    const PreparedGlyph& stand_in(char32_t character) const;
    std::int32_t load_kerning(char32_t left, char32_t right) const;
    /// Null if it has not been made.
    const FontData* existing_variant(const Variation& variation) const;
    const FontData& find_variant(const Variation& variation) const;

    FontSource source_;
    mutable Page first_page_{};
    /// The rest of the first 65536 characters.
    mutable std::array<std::atomic<Page*>, page_size> pages_{};
    std::unique_ptr<KerningCache> kerning_;
    mutable std::atomic<const Variant*> newest_variant_ = nullptr;
    mutable std::atomic<int> tints_ = 0;

    /// It guards the source's functions, and all below.
    mutable std::mutex mutex_;
    mutable std::map<char32_t, PreparedGlyph> glyphs_;
    mutable std::vector<std::unique_ptr<Page>> owned_pages_;
    mutable std::unique_ptr<const Variant> variants_;
};

} // namespace blitloom::detail
