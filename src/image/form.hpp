#pragma once

// What a Sprite holds: its pixels as they were given, and the forms that have been prepared from them.
//
// A form is the sprite made ready for one way of drawing it: converted to the target's format, flipped, trimmed to what
// shows, and given a mask and the kernel for its width. The first such draw makes it, and every later one is little
// more than a call to that kernel. Forms never change and last as long as the sprite, so threads share them freely.

#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include "image/bit_plane.hpp"
#include "image/key_match.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace blitloom::detail {

inline constexpr std::size_t cache_line = 64;
/// The bytes that may be read past the last pixel of memory that the library allocates.
inline constexpr std::size_t vector_slack = 64;

/// A run of one vector's worth of pixels in a row of a form, of which those in the mask are drawn.
struct Sliver {
    std::uint16_t x;
    std::uint16_t y;
    std::uint16_t mask;
};

/// Slivers from the top down, with their 32-bit pixels packed in the same order. Drawing them skips a form's holes
/// without a branch.
struct Slivers {
    const Sliver* places = nullptr;
    const std::uint32_t* pixels = nullptr;
    /// The first sliver of each row, and then their number.
    const std::uint32_t* row_starts = nullptr;
};

enum class FormUse : std::uint8_t {
    /// For draws with no option, onto the format.
    plain,
    /// For draws with a tint, an opacity or a blend. The pixels are in the format, which is a working_format().
    effect,
    /// For sampling. The same, but untrimmed and without slivers.
    decoded,
};

/// Tells a sprite's forms apart.
struct FormKey {
    Format format;
    Flip flip;
    FormUse use = FormUse::plain;
    /// How many times as large as the sprite it is.
    std::uint8_t scale = 1;

    friend bool operator==(FormKey a, FormKey b) {
        return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
    }
};

/// It heads the one block of memory that holds its pixels, masks and slivers, in that order.
struct alignas(cache_line) Form {
    enum class Kind : std::uint8_t {
        /// Every pixel replaces the target's.
        solid,
        /// Each pixel replaces the target's or leaves it.
        masked,
        /// Some pixels are translucent. All are in the working format, whatever the target.
        blended,
    };

    /// Draws whole rows from `top` on. `target` is the place of the first, and `mask` its first word of `visible`.
    using Kernel = void (*)(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, std::int32_t top,
                            std::int32_t rows, const std::uint64_t* mask);

    /// A part of the flipped sprite that holds all there is to draw. It may be empty.
    Rect trimmed;
    FormKey key{};
    Kind kind = Kind::solid;
    std::uint8_t pixel_bytes = 0;
    std::ptrdiff_t stride = 0;
    /// The words of two bit planes: the pixels that are drawn, and those that hide what is under them.
    const std::uint64_t* visible = nullptr;
    const std::uint64_t* opaque = nullptr;
    /// These two are for plain forms. The second is for one that is one word wide, and takes any subset of `visible`.
    Kernel draw_rows = nullptr;
    Kernel draw_masked = nullptr;
    /// A form with holes may have its pixels a second time, without them. A plain form sorts them by whether they
    /// blend, and an effect form has them all as soft.
    Slivers opaque_slivers{};
    Slivers soft_slivers{};
    /// The sprite's next form in the same list.
    mutable std::atomic<const Form*> next = nullptr;

    /// Those of its holes are 0.
    [[nodiscard]] const std::uint8_t* pixels() const { return reinterpret_cast<const std::uint8_t*>(this + 1); }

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

struct SpriteData : Resource {
    /// It shares the pixels, which have an owner and never change.
    SpriteData(ConstImageView source, const Palette* colors, const std::optional<Key>& given);
    SpriteData(const SpriteData&) = delete;
    SpriteData& operator=(const SpriteData&) = delete;
    ~SpriteData();

    /// Null for an empty sprite.
    [[nodiscard]] static const std::shared_ptr<const SpriteData>& of(const Sprite& sprite) { return sprite.data_; }
    /// These read the handle alone.
    [[nodiscard]] static Format format_of(const Sprite& sprite) { return sprite.format_; }
    [[nodiscard]] static bool has_palette(const Sprite& sprite) { return sprite.has_palette_; }
    /// `pixels`, as a view that keeps the palette alive too.
    [[nodiscard]] static ConstImageView owning_view(const std::shared_ptr<const SpriteData>& data);

    /// Where the form is, or would be. Each flip's plain forms have a list of their own, so the form of a plain draw is
    /// nearly always first in its list.
    [[nodiscard]] std::atomic<const Form*>& list_for(FormKey wanted) const {
        const bool plain = wanted.use == FormUse::plain && wanted.scale == 1;
        return forms[plain ? 1 + (static_cast<std::size_t>(wanted.flip) & 7U) : 0];
    }

    /// Lists that only grow, at their ends.
    mutable std::array<std::atomic<const Form*>, 9> forms{};
    /// With no palette if the source had none.
    ConstImageView pixels;
    Palette palette;
    std::optional<Key> key;
    KeyMatch key_pixels;
};

} // namespace blitloom::detail
