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
/// The bytes that may be read past the last pixel of memory that the library allocates, and before the first of a form.
inline constexpr std::size_t vector_slack = 64;

/// The place of one vector's worth of a form's row.
struct Sliver {
    /// In bytes.
    std::uint16_t x;
    std::uint16_t y;
};

enum class SliverKind : std::uint8_t {
    /// It is blended, and so are all of an effect form's.
    soft,
    /// The lanes of its mask are copied.
    masked,
    /// All of it is copied. These are kept apart where a mask would mean reading the target.
    whole,
};
inline constexpr std::size_t sliver_kind_count = 3;

/// What a form shows, in slivers that skip its holes without a branch. They are sorted by kind, and then from the top
/// down. Their lanes are pixels if those have 32 bits, and bytes otherwise.
struct Slivers {
    const Sliver* places = nullptr;
    /// Packed in the same order: a bit for each lane, and the lanes.
    const std::uint8_t* masks = nullptr;
    const std::uint8_t* lanes = nullptr;
    /// For each kind, the first sliver of each row. Then the number of all.
    const std::uint32_t* row_starts = nullptr;
};

/// Some rows of a form.
struct FormRows {
    std::int32_t top;
    std::int32_t count;
};

/// Some columns of a narrow form. They are drawn through a window that is as wide as the form, so that a draw across
/// the edge of the target takes the same loop as any other.
struct FormColumns {
    /// The form's column at the left of the window. It moves by no more than `vector_slack` bytes either way.
    std::int32_t shift;
    /// Within the window.
    std::int16_t first;
    std::int16_t count;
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

    /// Draws whole rows. `target` is the place of the first.
    using RowsKernel = void (*)(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows);
    /// `target` is the corner of the window, and `mask` has a word for each row: any subset of `visible`.
    using MaskedKernel = void (*)(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows,
                                  FormColumns columns, const std::uint64_t* mask);

    /// A part of the flipped sprite that holds all there is to draw. It may be empty.
    Rect trimmed;
    FormKey key{};
    Kind kind = Kind::solid;
    std::uint8_t pixel_bytes = 0;
    std::ptrdiff_t stride = 0;
    /// The words of two bit planes: the pixels that are drawn, and those that hide what is under them.
    const std::uint64_t* visible = nullptr;
    const std::uint64_t* opaque = nullptr;
    /// The sprite's next form in the same list. It alone changes, so it stays out of the last `vector_slack` bytes,
    /// which a kernel may load along with the first pixels.
    mutable std::atomic<const Form*> next = nullptr;
    /// These two are for plain forms. The second is null unless the form is one word wide.
    RowsKernel draw_rows = nullptr;
    MaskedKernel draw_masked = nullptr;
    /// A form with holes may have its pixels a second time, without them.
    Slivers slivers{};

    /// The pixels of its holes are 0.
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
