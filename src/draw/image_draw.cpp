#include "draw/image_draw.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/painter.hpp>

#include "draw/blending.hpp"
#include "draw/misuse.hpp"
#include "draw/overlap.hpp"

#include <cmath>

namespace blitloom {
namespace detail {
namespace {

/// Positions in the source are floats, and offsets into it have 32 bits.
void check_size_for_transform(const ImageSource& source) {
    constexpr std::int32_t longest_side = 1 << 24;
    if (std::max(source.size.width, source.size.height) > longest_side ||
        std::abs(source.stride) > (INT32_MAX - 4 * longest_side) / source.size.height) {
        throw Error(ErrorCode::limit_exceeded,
                    "a source of " + describe(source.size) + " pixels is too large to rotate, transform or filter");
    }
}

/// The rotation, and then the transform.
Transform transform_of(const DrawOptions& options, Vec2 middle) {
    if (options.angle == 0) {
        return options.transform.value_or(Transform{});
    }
    const auto rotation = [&] { return Transform::rotation(options.angle).about(options.pivot.value_or(middle)); };
    return options.transform ? rotation().then(*options.transform) : rotation();
}

/// Fills in the draw's map, and returns the visible part of the box around the picture.
Area plan_affine(ImageDraw& draw, const DrawOptions& options, const Box& bounds) {
    check_size_for_transform(draw.source);
    const Vec2 half{draw.size.width / 2.0, draw.size.height / 2.0};
    const Transform forward = transform_of(options, half);
    const std::optional<Transform> back = Transform{forward.xx, forward.yx, forward.xy, forward.yy}.inverse();
    if (!back) {
        return {};
    }
    const Vec2 middle = forward(half);
    const Vec2 centre{static_cast<double>(draw.at.x) + middle.x, static_cast<double>(draw.at.y) + middle.y};

    const Size source = flipped(draw.source.size, draw.flip);
    const double across = (has(draw.flip, Flip::horizontal) ? -1.0 : 1.0) * source.width / draw.size.width;
    const double down = (has(draw.flip, Flip::vertical) ? -1.0 : 1.0) * source.height / draw.size.height;
    draw.map = {centre, back->xx * across, back->xy * across, back->yx * down, back->yy * down};
    if (has(draw.flip, Flip::transpose)) {
        draw.map = {centre, draw.map.v_per_x, draw.map.v_per_y, draw.map.u_per_x, draw.map.u_per_y};
    }

    const Vec2 reach{std::abs(forward.xx) * half.x + std::abs(forward.xy) * half.y,
                     std::abs(forward.yx) * half.x + std::abs(forward.yy) * half.y};
    // A pivot near the end of double can leave no number at all, which counts as a far edge.
    const auto edge = [](double at) { return static_cast<std::int64_t>(at < 0x1p40 ? std::max(at, -1.0) : 0x1p40); };
    return clip({edge(centre.x - reach.x), edge(centre.y - reach.y)},
                {edge(centre.x + reach.x + 1), edge(centre.y + reach.y + 1)}, bounds);
}

/// Chooses the stages after sampling. Returns whether every sampled pixel replaces the target's.
bool plan_colors(ImageDraw& draw, const RenderTarget& target, const DrawOptions& options) {
    ImageSource& source = draw.source;
    const FormatKernels& kernels = *target.format_kernels;
    const bool filtered = is_filtered(draw.geometry);
    const std::uint32_t factor = factor_of(options, target.format);
    const bool solid = source.opaque && !(filtered && source.key);
    const bool opaque = solid && factor >= alpha_bits;
    const Blend blend = options.blend == Blend::normal && opaque ? Blend::copy : options.blend;
    const bool replaces = blend == Blend::copy && !source.key && !draw.target_key;

    const bool same_bits =
        source.format == target.format || (target.pixel_bytes == 4 && source.format == working_format(target.format));
    draw.raw = target.format == Format::indexed8 ||
               (same_bits && !is_color_blend(blend) && factor == unit_factor && options.flash.a == 0 && !filtered);
    draw.skips_clear = draw.raw && blend == Blend::normal;
    draw.encodes = false;
    if (draw.raw) {
        draw.write = raw_kernel(target, blend);
        if (blend == Blend::copy && source.key.kind == KeyMatch::Kind::equal && options.remap == nullptr &&
            kernels.keyed != nullptr) {
            draw.write = {kernels.keyed, {source.key.value, source.key.bits}};
            source.key = {};
        }
        return replaces;
    }

    const FormatInfo& from = format_info(source.format);
    Modulation& modulation = draw.modulation;
    modulation.set = from.encoding == Encoding::four_bytes && !from.has_alpha ? alpha_bits : 0;
    modulation.swap_red_blue = from.red_first != format_info(target.format).red_first;
    modulation.flash = options.flash.a == 0 ? 0 : in_order_of(target.format, premultiply(options.flash));
    if (is_color_blend(blend)) {
        const Effect effect = effect_of(target, factor, blend);
        draw.write = {kernels[solid ? effect.otherwise : effect.if_blended].block, effect.operands};
    } else if (blend == Blend::copy && factor != unit_factor && kernels[Blender::replace].block != nullptr) {
        draw.write = {kernels[Blender::replace].block, {factor}};
    } else {
        modulation.factor = factor;
        draw.encodes = kernels.encode != nullptr;
        draw.write = raw_kernel(target, blend);
        return replaces;
    }
    // These kernels set the alpha themselves, which may leave nothing to modulate. `over` does not, but an opaque
    // source comes to it only filtered.
    if (!filtered && modulation.flash == 0) {
        draw.write.operands.extra |= std::exchange(modulation.set, 0);
    }
    return replaces;
}

/// Whether sampled pixels go to `write` as they are.
bool needs_no_stage(const ImageDraw& draw, const DrawOptions& options) {
    const bool ready =
        draw.raw ? !draw.skips_clear
                 : bytes_per_pixel(draw.source.format) == 4 && draw.modulation == Modulation{} && !draw.encodes;
    return ready && !draw.source.key && !draw.target_key && options.remap == nullptr;
}

std::optional<Writer> writer_of(const RenderTarget& target, BlockKernel write) {
    const FormatKernels& kernels = *target.format_kernels;
    if (write == kernels.copy || write == kernels.keyed) {
        return write == kernels.copy ? Writer::copy : Writer::keyed;
    }
    return target.pixel_bytes == 4 && write == kernels[Blender::over].block ? std::optional(Writer::over)
                                                                            : std::nullopt;
}

/// Makes what the draw points to last until it is made.
const ImageDraw* keep_draw(Context& context, ImageDraw& draw, const DrawOptions& options) {
    const Palette* palette = draw.source.palette;
    draw.palette = palette != nullptr ? table_of(*palette).get() : nullptr;
    draw.remap = options.remap;
    if (context.recording == nullptr) {
        return &draw;
    }
    for (const Palette* used : {palette, draw.target_key.palette != nullptr ? context.image.palette() : nullptr}) {
        if (used != nullptr) {
            keep_alive(context, table_of(*used));
        }
    }
    if (draw.remap != nullptr) {
        draw.remap = &context.recording->keep(*draw.remap);
    }
    return keep(context, std::span<const ImageDraw>(&draw, 1)).data();
}

/// A source that shares memory with the target is read as the draws before it left it.
[[gnu::noinline]] void submit_overlapping(Context& context, const ConstImageView& image, const Command& command) {
    if (context.recording != nullptr) {
        context.recording->add_barrier(command);
    } else if (overlap(image, context.image.view(command.area.rect()))) {
        paint_overlapping(context.target, command, state_of(context).scratch);
    } else {
        paint(context.target, command, command.area);
    }
}

[[gnu::always_inline]] inline void submit_view(Context& context, const ConstImageView& image, const Command& command) {
    if (command.area.empty()) {
        return;
    }
    keep_alive(context, owner_of(image));
    if (overlap(image, context.image)) {
        submit_overlapping(context, image, command);
    } else if (context.recording == nullptr && command.drawable == nullptr) {
        paint(context.target, command.direct, command.area, command.area);
    } else {
        submit(context, command);
    }
}

/// The command for one kernel on a source that is only moved, or turned upside down.
[[gnu::always_inline]] inline Command plan_direct(const ImageSource& source, Offset at, bool upside_down,
                                                  const BoundKernel& how, bool occludes, const Box& bounds) {
    const Area area = clip(at, {at.x + source.size.width, at.y + source.size.height}, bounds);
    if (area.empty()) {
        return {};
    }
    const std::int64_t y = area.y() - at.y;
    return {.area = area,
            .direct = {how, source.at(area.x() - at.x, upside_down ? source.size.height - 1 - y : y),
                       upside_down ? -source.stride : source.stride, bytes_per_pixel(source.format)},
            .occludes = occludes};
}

/// Most views are copied onto their own format, with a raw key or none, and planning would take longer than drawing a
/// small one. Returns whether this was such a draw.
[[gnu::always_inline]] inline bool draw_as_copy(Context& context, const ConstImageView& image, Point at,
                                                const std::optional<Key>& key, Blend blend) {
    const FormatInfo& format = format_info(image.format());
    const bool opaque = !format.has_alpha && (image.palette() == nullptr || image.palette()->opaque());
    if (image.format() != context.target.format || (blend != Blend::copy && (blend != Blend::normal || !opaque))) {
        return false;
    }
    BoundKernel how{context.target.format_kernels->copy};
    if (key) {
        how = {context.target.format_kernels->keyed, {*key, format.key_bits}};
        if (key->is_color() || (*key & ~format.key_bits) != 0 || format.has_alpha || how.kernel == nullptr) {
            return false;
        }
    }
    const ImageSource source{image.row(0), image.stride(), image.size(), image.format()};
    submit_view(context, image, plan_direct(source, {at.x, at.y}, false, how, !key, context.bounds));
    return true;
}

[[gnu::noinline]] void draw_view(Context& context, const ConstImageView& image, Point at, const DrawOptions& options) {
    if (image.empty()) {
        return;
    }
    check_options(context.target.format, options);
    check_source(context.target.format, image.format(), image.palette() != nullptr, options);
    ImageDraw draw(image, options);
    submit_view(context, image, plan_image(context, draw, {at.x, at.y}, options, context.bounds));
}

} // namespace

Geometry geometry_of(Size source, const DrawOptions& options) {
    const bool rotated = options.angle != 0 && (std::abs(options.angle) < 360 || std::fmod(options.angle, 360) != 0);
    const bool affine = rotated || (options.transform && *options.transform != Transform{});
    const bool stretched = options.size && *options.size != flipped(source, options.flip);
    if (options.filter == Filter::bilinear && (affine || stretched)) {
        // The first pass reads two pixels side by side.
        const bool separable = !affine && !has(options.flip, Flip::transpose) && source.width > 1;
        return separable ? Geometry::smoothly_stretched : Geometry::bilinear;
    }
    if (affine) {
        return Geometry::affine;
    }
    const bool upright = options.flip == Flip::none || options.flip == Flip::vertical;
    return upright && !stretched ? Geometry::moved : Geometry::stretched;
}

ImageSource source_of(const ConstImageView& image, const DrawOptions& options) {
    const Palette* palette = options.palette != nullptr ? options.palette : image.palette();
    const bool opaque = !format_info(image.format()).has_alpha && (palette == nullptr || palette->opaque());
    return {image.row(0),
            image.stride(),
            image.size(),
            image.format(),
            opaque,
            palette,
            options.key ? key_match(*options.key, image.format(), palette) : KeyMatch{}};
}

Command plan_image(Context& context, ImageDraw& draw, Offset at, const DrawOptions& options, const Box& bounds) {
    const ImageSource& source = draw.source;
    draw.flip = options.flip;
    draw.at = at;
    const Size size = options.size ? *options.size : flipped(source.size, options.flip);
    draw.size = size;
    if (options.target_key) {
        draw.target_key = key_match(*options.target_key, context.target.format, context.image.palette());
    }
    // A colour that the target's palette lacks leaves nowhere to draw.
    if (draw.size.empty() || (options.target_key && !draw.target_key)) {
        return {};
    }
    draw.geometry = geometry_of(source.size, options);
    const bool replaces = plan_colors(draw, context.target, options);
    if (draw.geometry != Geometry::smoothly_stretched && needs_no_stage(draw, options)) {
        if (draw.geometry == Geometry::moved) {
            return plan_direct(source, at, draw.flip == Flip::vertical, draw.write, replaces, bounds);
        }
        draw.writer = writer_of(context.target, draw.write.kernel);
    }
    const bool affine = draw.geometry >= Geometry::affine;
    const Area area = affine ? plan_affine(draw, options, bounds)
                             : clip(at, {at.x + draw.size.width, at.y + draw.size.height}, bounds);
    if (area.empty()) {
        return {};
    }
    return {.area = area, .drawable = keep_draw(context, draw, options), .occludes = replaces && !affine};
}

} // namespace detail

void Painter::draw(const ConstImageView& image, Point at) {
    static constexpr DrawOptions plain;
    if (!detail::draw_as_copy(context_, image, at, std::nullopt, Blend::normal)) {
        detail::draw_view(context_, image, at, plain);
    }
}

void Painter::draw(const ConstImageView& image, Point at, const DrawOptions& options) {
    const bool only_keys = !options.target_key && options.flip == Flip::none && !options.size && options.angle == 0 &&
                           !options.transform && options.filter == Filter::nearest && options.remap == nullptr &&
                           options.palette == nullptr && options.flash.a == 0 && options.tint == white &&
                           options.opacity == 255;
    if (!only_keys || !detail::draw_as_copy(context_, image, at, options.key, options.blend)) {
        detail::draw_view(context_, image, at, options);
    }
}

} // namespace blitloom
