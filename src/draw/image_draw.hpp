#pragma once

// Drawing pixels where they lie, with any options.
//
// Planning looks for one kernel that does it all. If there is none, the draw becomes an ImageDraw, which runs as a
// pipeline: each option is one short loop over a chunk of scratch memory that stays in the first-level cache, so that
// options combine without a kernel for each combination.

#include "draw/context.hpp"
#include "kernels/sampling.hpp"

namespace blitloom::detail {

/// The pixels of a view or a sprite, and how they are read. It owns nothing.
struct ImageSource {
    const std::uint8_t* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    Size size{};
    Format format{};
    /// Whether every pixel that is not keyed out has an alpha of 255.
    bool opaque = false;
    const Palette* palette = nullptr;
    KeyMatch key{};

    [[nodiscard]] const std::uint8_t* at(std::int64_t x, std::int64_t y) const {
        return pixels + y * stride + x * bytes_per_pixel(format);
    }
};

/// With the options' key and palette.
[[nodiscard]] ImageSource source_of(const ConstImageView& image, const DrawOptions& options);

enum class Geometry : std::uint8_t {
    /// The source is only moved, or turned upside down.
    moved,
    /// It is flipped or stretched, so columns and rows map to columns and rows.
    stretched,
    /// The same with bilinear filtering, which then goes across and down in two passes.
    smoothly_stretched,
    /// These two go by the InverseMap, which includes the flip and the stretch.
    affine,
    bilinear,
};

[[nodiscard]] Geometry geometry_of(Size source, const DrawOptions& options);

[[nodiscard]] constexpr bool is_filtered(Geometry geometry) {
    return geometry == Geometry::smoothly_stretched || geometry == Geometry::bilinear;
}

/// The fields are in the order of the pipeline's stages.
struct ImageDraw final : Drawable {
    /// Only `source` is ready until the draw is planned. It is made in place, as reading a new struct to copy it
    /// stalls.
    ImageDraw(const ConstImageView& image, const DrawOptions& options) : source(source_of(image, options)) {}

    /// Its palette is not used once it is planned.
    ImageSource source;
    Geometry geometry;
    Flip flip;
    Offset at;
    Size size;
    InverseMap map;

    KeyMatch target_key;
    const Remap* remap;
    const PaletteTable* palette;
    /// Whether the pixels reach the target as they are, and not by way of its working format.
    bool raw;
    /// For raw indices: whether those with a clear colour are left out.
    bool skips_clear;
    Modulation modulation;
    /// Whether the working format must be narrowed to the target's for `write`.
    bool encodes;
    BoundKernel write;
    /// The same operation, if a sampling kernel may apply it, with no stage between them.
    std::optional<Writer> writer;

    void paint(const RenderTarget& target, const Area& part) const override;
};

/// For a new draw whose source is not empty, with options that have been checked against it. The command may point to
/// `draw`, or to a copy that the context keeps. The caller keeps the source's pixels alive.
[[nodiscard]] Command plan_image(Context& context, ImageDraw& draw, Offset at, const DrawOptions& options,
                                 const Box& bounds);

} // namespace blitloom::detail
