#pragma once

// What a Sprite holds.

#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace blitloom::detail {

inline constexpr std::size_t cache_line = 64;
/// The bytes that may be read past the last pixel of memory that the library allocates.
inline constexpr std::size_t vector_slack = 64;

/// The bits that a key compares: all but the X or alpha byte.
inline constexpr std::uint32_t key_bits = 0x00ffffff;
inline constexpr std::uint32_t alpha_bits = 0xff000000;

/// One bit for each pixel: transparency, a clip list and occlusion are all kept this way.
///
/// A word holds 64 pixels of a row, the leftmost in bit 0. The words of a 64-pixel column follow each other from the
/// top down, so that a vector holds several rows of a sprite. There is always a spare column on the right, and a
/// vector may be read at any row.
template <class Word>
struct BasicBitPlane {
    static constexpr std::int32_t word_bits = 64;
    static constexpr std::int32_t spare_rows = 8;

    Word* words = nullptr;
    std::ptrdiff_t column_stride = 0;
    /// The pixel of the first bit.
    Point origin;

    /// The word that holds a pixel.
    [[nodiscard]] Word* at(std::int32_t x, std::int32_t y) const {
        return words + ((x - origin.x) >> 6) * column_stride + (y - origin.y);
    }

    [[nodiscard]] static constexpr std::int32_t columns_for(std::int32_t width) { return (width - 1) / word_bits + 1; }

    [[nodiscard]] static constexpr std::size_t words_for(Size size) {
        return static_cast<std::size_t>(columns_for(size.width) + 1) * static_cast<std::size_t>(size.height) +
               spare_rows;
    }

    operator BasicBitPlane<const Word>() const { return {words, column_stride, origin}; }
};

using BitPlane = BasicBitPlane<std::uint64_t>;
using ConstBitPlane = BasicBitPlane<const std::uint64_t>;

/// A word with its lowest `count` bits set, for a count from 1 to 64.
[[nodiscard]] constexpr std::uint64_t low_bits(std::int32_t count) {
    return ~std::uint64_t{0} >> (64 - count);
}

/// A few pixels in a row of a form, of which those in the mask are drawn.
struct Sliver {
    static constexpr std::int32_t width = 16;

    std::uint16_t x;
    std::uint16_t y;
    std::uint16_t mask;
};

/// Slivers from the top down, with their 32-bit pixels packed in the same order.
struct Slivers {
    const Sliver* places = nullptr;
    const std::uint32_t* pixels = nullptr;
    /// The first sliver of each row, and then their number.
    const std::uint32_t* row_starts = nullptr;
};

/// A sprite made ready for one target format and one flip: trimmed, converted and masked. It heads the one block of
/// memory that holds its masks and pixels.
struct alignas(cache_line) Form {
    enum class Kind : std::uint8_t {
        /// Every pixel replaces the target's.
        solid,
        /// Each pixel replaces the target's or leaves it.
        masked,
        /// Some pixels are translucent. All are argb8888, whatever the target.
        blended,
    };

    /// Draws whole rows from `top` on. `target` is the place of the first, and `mask` its first word of `visible`.
    using Kernel = void (*)(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top,
                            std::int32_t rows, const std::uint64_t* mask);

    /// A part of the flipped sprite that holds all there is to draw. It may be empty.
    Rect trimmed;
    const std::uint8_t* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    /// The words of two bit planes: the pixels that are drawn, and those that hide what is under them.
    const std::uint64_t* visible = nullptr;
    const std::uint64_t* opaque = nullptr;
    Kind kind = Kind::solid;
    Kernel draw_rows = nullptr;
    /// For a form that is one word wide: takes any subset of `visible` as its mask.
    Kernel draw_masked = nullptr;
    /// A large form with holes has its pixels a second time, without the holes and sorted by whether they blend.
    Slivers opaque_slivers{};
    Slivers soft_slivers{};

    /// For drawing so many columns. Blending a clear pixel changes nothing, so there a mask pays only in long rows.
    [[nodiscard]] bool wants_mask(std::int32_t width) const {
        return kind == Kind::blended ? width > 256 : kind == Kind::masked;
    }

    [[nodiscard]] ConstBitPlane plane(const std::uint64_t* words) const { return {words, trimmed.height, {}}; }
};

struct FreeForm {
    void operator()(const Form* form) const;
};
using OwnedForm = std::unique_ptr<Form, FreeForm>;

/// A blank form, followed by `bytes` of zeros.
[[nodiscard]] OwnedForm allocate_form(std::size_t bytes);

[[noreturn]] void refuse_key(std::uint32_t key, Format format);

/// A key as it is compared. Throws when no pixel of the format could have that value.
[[nodiscard]] inline std::optional<std::uint32_t> checked_key(const std::optional<std::uint32_t>& key, Format format) {
    if (!key) {
        return std::nullopt;
    }
    if (format <= Format::rgb565 && *key >> (8 * bytes_per_pixel(format)) != 0) {
        refuse_key(*key, format);
    }
    return *key & key_bits;
}

struct SpriteData {
    SpriteData(const ConstImageView& source, const SpriteOptions& options);
    SpriteData(const SpriteData&) = delete;
    SpriteData& operator=(const SpriteData&) = delete;
    ~SpriteData();

    /// Null for an empty sprite.
    [[nodiscard]] static const SpriteData* of(const Sprite& sprite) { return sprite.data_.get(); }

    /// Null until a draw needs it, and then set once.
    [[nodiscard]] std::atomic<const Form*>& form(Format target, Flip flip) const {
        return forms[static_cast<std::size_t>(target) * 8 + (static_cast<std::size_t>(flip) & 7U)];
    }

    mutable std::array<std::atomic<const Form*>, std::size_t{4} * 8> forms{};
    Image image;
    /// The image, with no palette if the source had none.
    ConstImageView pixels;
    std::optional<std::uint32_t> key;
};

} // namespace blitloom::detail
