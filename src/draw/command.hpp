#pragma once

// A draw once it is checked, clipped to the bounds and reduced to the cheapest way to make it.

#include <blitloom/grid.hpp>
#include <blitloom/image.hpp>

#include "geometry/clip.hpp"
#include "kernels/kernels.hpp"

#include <optional>
#include <variant>

namespace blitloom::detail {

/// The factor that changes nothing.
inline constexpr std::uint32_t unit_factor = ~std::uint32_t{0};

/// One kernel, from the source straight to the target.
struct Direct {
    BlockKernel kernel = nullptr;
    /// The pixel for the corner of the command's area, or null.
    const std::uint8_t* source = nullptr;
    std::ptrdiff_t source_stride = 0;
    std::size_t source_depth = 0;
    std::uint32_t value = 0;
};

/// Maps the target onto the source. A pixel centre that lies (x, y) from `centre` shows the source at
/// (u_per_x * x + u_per_y * y, v_per_x * x + v_per_y * y) from the source's centre.
struct Turn {
    Vec2 centre;
    double u_per_x, u_per_y, v_per_x, v_per_y;
};

/// How a source's pixels meet the target's, whatever their geometry.
struct Treatment {
    /// The tint and the opacity, as a premultiplied pixel.
    std::uint32_t factor;
    /// Never `normal` where that would be a copy.
    Blend blend;
    /// Whether the pixels reach the target as they are, and not by way of argb8888.
    bool raw;
};

/// Any other combination of options, made in stages on a few rows of scratch memory at a time.
///
/// It has constructors so that it is built in place: clearing and copying one costs as much as a small draw.
struct Staged : Treatment {
    Staged(const Treatment& how, Format pixel_format, std::uint32_t pixel)
        : Treatment(how), format(pixel_format), constant(pixel) {}
    Staged(const Treatment& how, const ConstImageView& image, Offset corner, Size drawn_size,
           const DrawOptions& options)
        : Treatment(how), source(image), format(image.format()), at(corner), size(drawn_size), flip(options.flip),
          key(checked_key(options.key, format)), target_key(options.target_key), remap(options.remap),
          palette(options.palette != nullptr ? options.palette : image.palette()) {}

    /// Empty for a fill, of which every pixel is `constant`.
    ConstImageView source;
    Format format;
    std::uint32_t constant = 0;

    Offset at;
    Size size;
    Flip flip = Flip::none;
    /// It includes the flip and the stretch.
    std::optional<Turn> turn;

    std::optional<std::uint32_t> key;
    std::optional<std::uint32_t> target_key;
    const Remap* remap = nullptr;
    const Palette* palette = nullptr;
};

struct Tiles {
    Grid grid;
    /// On an axis that wraps, it lies within one period before 0.
    Offset at;
    DrawOptions options;
    /// Whether the options change nothing.
    bool plain;
};

struct Command {
    Command() = default;
    template <class How, class... Arguments>
    Command(const Area& visible, bool replaces, std::in_place_type_t<How> kind, const Arguments&... arguments)
        : area(visible), how(kind, arguments...), hides(replaces) {}

    Area area;
    std::variant<Direct, Staged, Tiles> how;
    /// Whether it replaces every pixel of its area.
    bool hides = false;
};

/// What planning knows of the target.
struct Destination {
    const Kernels& kernels;
    Format format;
    Box bounds;
};

/// These throw for a misuse, even when nothing is visible.
[[nodiscard]] Command plan_fill(const Destination& to, Rect area, std::uint32_t pixel, Format format, Blend blend);
[[nodiscard]] Command plan_image(const Destination& to, const ConstImageView& image, Offset at,
                                 const DrawOptions& options);
[[nodiscard]] Command plan_sprite(const Destination& to, const Sprite& sprite, Offset at, const DrawOptions& options);
[[nodiscard]] Command plan_grid(const Destination& to, const Grid& grid, Offset at, const DrawOptions& options);

/// The kernel and the value that draw a sprite's argb8888 form with these options. The kernel is null if none does.
[[nodiscard]] Direct form_blend(const Destination& to, const DrawOptions& options);

[[noreturn]] void refuse_flip();

/// Whether a sprite's prepared form is all that these options, apart from their flip, ask for.
[[nodiscard]] bool only_flips(const DrawOptions& options);

[[nodiscard]] constexpr bool is_raster(Blend blend) {
    return blend >= Blend::bit_and && blend <= Blend::bit_not;
}

/// The value that the raster kernel takes.
[[nodiscard]] constexpr std::uint32_t raster_terms(Blend blend) {
    switch (blend) {
    case Blend::bit_and:
        return term_both;
    case Blend::bit_or:
        return term_both | term_source | term_target;
    case Blend::bit_xor:
        return term_source | term_target;
    default:
        return term_source | term_ones;
    }
}

} // namespace blitloom::detail
