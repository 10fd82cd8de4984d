#pragma once

// The draws of a transformed camera. Each fills a row of scratch memory with texels, which are premultiplied pixels in
// the target's working format, and hands that to one of the ordinary kernels.

#include "draw/context.hpp"
#include "tiles/picture.hpp"
#include "tiles/projection.hpp"
#include "tiles/sample_kernel.hpp"

namespace blitloom::detail {

/// The texels of a flipped sprite.
struct Texture {
    const std::uint32_t* texels = nullptr;
    std::int32_t stride = 0;
    Size size;
    bool opaque = false;
};

/// It lasts until the draws have been made. The sprite is not empty. For an indexed target, it is index-coded.
[[nodiscard]] Texture texture_of(Context& context, const Sprite& sprite, Flip flip);

/// Takes texels to the target, with a layer's tint, opacity and blend. A clear texel changes nothing, whatever the
/// blend.
class TexelWriter {
public:
    TexelWriter() = default;
    TexelWriter(const RenderTarget& target, const DrawOptions& options, bool all_opaque);

    /// Whether an opaque texel hides what is under it.
    [[nodiscard]] bool occludes() const { return occludes_; }
    /// Writes one row of texels, which has `scratch_slack` after it, to each row of the area.
    void write(const RenderTarget& target, const std::uint32_t* texels, const Area& area) const;

private:
    void write_raw(const RenderTarget& target, const std::uint32_t* texels, const Area& area) const;

    BoundKernel kernel_;
    /// Whether the kernel takes pixels in the target's own format, which are first multiplied by `factor_`.
    bool raw_ = false;
    bool all_opaque_ = false;
    bool occludes_ = false;
    std::uint32_t factor_ = unit_factor;
};

/// A table of tiles as a Projection shows it. One sprite is a table of one.
struct SampledGrid final : Drawable {
    TexelGrid grid;
    bool wrap_x = false;
    bool wrap_y = false;
    /// Of the first cell, on the camera's plane, in fixed point.
    Offset corner;
    /// Those of the target, from `top` on.
    const SampleRow* rows = nullptr;
    std::int32_t top = 0;
    TexelWriter writer;

    void paint(const RenderTarget& target, const Area& part) const override;
};

/// Draws texels that were sampled at the call, onto an area of one row.
void submit_texels(Context& context, const TexelWriter& writer, const std::uint32_t* texels, const Area& area);

} // namespace blitloom::detail
