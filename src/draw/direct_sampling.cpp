#include "draw/direct_sampling.hpp"

#include "draw/sampler.hpp"

namespace blitloom::detail {
namespace {

/// How many pixels to start early, so that the vectors of a wide row lie in one cache line each.
std::int32_t skew_of(const RenderTarget& target, const Area& part) {
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(target.at(part.x(), part.y())) % cache_line;
    const bool pays = target.kernels->may_overhang && part.width() * target.pixel_bytes > 256;
    return pays ? static_cast<std::int32_t>(offset >> (target.pixel_bytes / 2)) : 0;
}

[[gnu::noinline]] bool stretch(const RenderTarget& target, const ImageDraw& draw, const Area& part, Writer writer) {
    const ImageSource& source = draw.source;
    const PixelSamplers& samplers = (*target.kernels->sampling)[source.format];
    const auto kernel = samplers.stretch[static_cast<std::size_t>(writer)];
    StretchPlan plan;
    if (kernel == nullptr || !has_fixed_axes(draw) ||
        !samplers.plan_stretch(fixed_columns(draw, part.x()), part.width(), source.size.width, skew_of(target, part),
                               plan)) {
        return false;
    }
    Block block = block_of(target, part, source.pixels, source.stride);
    block.operands = draw.write.operands;
    kernel(block, fixed_rows(draw, part.y()), plan);
    return true;
}

[[gnu::noinline]] bool transform(const RenderTarget& target, const ImageDraw& draw, const Area& part, Writer writer) {
    const PixelSamplers& samplers = (*target.kernels->sampling)[draw.source.format];
    const bool filtered = draw.geometry == Geometry::bilinear;
    const AffineKernel kernel =
        (filtered ? samplers.bilinear : samplers.nearest).to_target[static_cast<std::size_t>(writer)];
    const std::int64_t lanes = target.kernels->vector_pixels;
    const auto rounded_to_lanes = [lanes](std::int64_t width) { return (width + lanes - 1) & -lanes; };
    constexpr std::int64_t widest = AffineSampling::widest;
    if (kernel == nullptr || (filtered && !mixes_as_stored(draw.source)) ||
        rounded_to_lanes(std::min<std::int64_t>(part.width(), widest)) > target.right - target.left) {
        return false;
    }
    const Box& box = part.box();
    for (std::int64_t left = box.left - skew_of(target, part); left < box.right; left += widest) {
        const std::int64_t right = std::min<std::int64_t>(left + widest, box.right);
        // A strip whose last vector would leave the view starts early instead.
        const auto x = static_cast<std::int32_t>(std::min(left, target.right - rounded_to_lanes(right - left)));
        AffineSampling job = affine_strip(draw, {x, box.top}, {static_cast<std::int32_t>(right - x), part.height()},
                                          target.at(x, box.top), target.stride);
        job.columns &= ~std::uint64_t{0} << (std::max<std::int64_t>(left, box.left) - x);
        job.operands = draw.write.operands;
        kernel(job);
    }
    return true;
}

} // namespace

bool sample_onto_target(const RenderTarget& target, const ImageDraw& draw, const Area& part) {
    if (target.clip != nullptr || !draw.writer) {
        return false;
    }
    return draw.geometry == Geometry::stretched ? stretch(target, draw, part, *draw.writer)
                                                : transform(target, draw, part, *draw.writer);
}

} // namespace blitloom::detail
