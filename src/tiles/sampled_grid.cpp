#include "tiles/sampled_grid.hpp"

#include "draw/blending.hpp"
#include "draw/prepare.hpp"

#include <array>

namespace blitloom::detail {
namespace {

constexpr std::size_t scratch_texels = LineSampling::most_samples + scratch_slack;

struct TexelRow final : Drawable {
    const std::uint32_t* texels = nullptr;
    std::int32_t left = 0;
    TexelWriter writer;

    void paint(const RenderTarget& target, const Area& part) const override {
        writer.write(target, texels + (part.x() - left), part);
    }
};

/// Whether two rows of the target show the same texels, as they do when an upright camera zooms in.
bool same_samples(const SampleRow& a, const SampleRow& b) {
    return a.step.y == 0 && a.step == b.step && a.start.x == b.start.x && a.visible == b.visible &&
           a.pixel(0).y == b.pixel(0).y;
}

Offset wrapped_fixed(Offset position, Offset period) {
    const auto along = [](std::int64_t value, std::int64_t end) {
        return value >= 0 && value < end ? value : wrapped(value, end);
    };
    return {along(position.x, period.x * fixed_one), along(position.y, period.y * fixed_one)};
}

} // namespace

Texture texture_of(Context& context, const Sprite& sprite, Flip flip) {
    keep_alive(context, SpriteData::of(sprite));
    const Form& form =
        form_of(*SpriteData::of(sprite), {working_format(context.target.format), flip, FormUse::decoded});
    return {reinterpret_cast<const std::uint32_t*>(form.pixels()), saturate(form.stride / 4), form.trimmed.size(),
            form.kind == Form::Kind::solid};
}

TexelWriter::TexelWriter(const RenderTarget& target, const DrawOptions& options, bool all_opaque)
    : all_opaque_(all_opaque), factor_(factor_of(options, target.format)) {
    const bool replaces = options.blend == Blend::normal && all_opaque && factor_ == unit_factor;
    raw_ = replaces || target.format == Format::indexed8 || !is_color_blend(options.blend);
    if (raw_) {
        kernel_ = raw_kernel(target, options.blend);
        occludes_ = !is_raster(options.blend);
        return;
    }
    const Effect effect = effect_of(target, factor_, options.blend);
    kernel_ = {(*target.format_kernels)[effect.if_blended].block, effect.operands};
    occludes_ = effect.occludes;
}

void TexelWriter::write(const RenderTarget& target, const std::uint32_t* texels, const Area& area) const {
    if (raw_) {
        return write_raw(target, texels, area);
    }
    paint(target, Direct{kernel_, reinterpret_cast<const std::uint8_t*>(texels), 0, 4}, area, area);
}

void TexelWriter::write_raw(const RenderTarget& target, const std::uint32_t* texels, const Area& area) const {
    const auto count = static_cast<std::size_t>(area.width());
    const auto* const given = reinterpret_cast<const std::uint8_t*>(texels);
    const std::uint8_t* pixels = given;
    alignas(cache_line) std::array<std::uint8_t, 4 * scratch_texels> tinted;
    alignas(cache_line) std::array<std::uint8_t, 4 * scratch_texels> narrowed;
    if (factor_ != unit_factor) {
        target.kernels->modulate(pixels, tinted.data(), count, {.factor = factor_});
        pixels = tinted.data();
    }
    if (target.format == Format::indexed8) {
        std::transform(texels, texels + count, narrowed.begin(),
                       [](std::uint32_t texel) { return static_cast<std::uint8_t>(texel); });
        pixels = narrowed.data();
    } else if (target.format_kernels->encode != nullptr) {
        target.format_kernels->encode(pixels, narrowed.data(), count);
        pixels = narrowed.data();
    }
    const Direct direct{kernel_, pixels, 0, target.pixel_bytes};
    if (all_opaque_) {
        return paint(target, direct, area, area);
    }
    std::array<std::uint64_t, BitPlane::words_for({LineSampling::most_samples, 1})> shown{};
    (*target.kernels)[Format::argb8888].match({given, {area.width(), 1}, ~0U, 0, false, shown.data(), 1, false});
    for (std::int32_t y = area.y(); y < area.box().bottom; ++y) {
        const Area row = clip(Rect{area.x(), y, area.width(), 1}, area.box());
        paint(target, direct, MaskView{shown.data(), 1}, row, row);
    }
}

void SampledGrid::paint(const RenderTarget& target, const Area& part) const {
    const Offset size{std::int64_t{grid.size.width} * grid.cell_size.width,
                      std::int64_t{grid.size.height} * grid.cell_size.height};
    const Offset period{wrap_x ? size.x : LineSampling::no_period, wrap_y ? size.y : LineSampling::no_period};
    const Box64 inside{wrap_x ? whole_plane.left : 0, wrap_y ? whole_plane.top : 0, wrap_x ? whole_plane.right : size.x,
                       wrap_y ? whole_plane.bottom : size.y};
    alignas(cache_line) std::array<std::uint32_t, scratch_texels> texels;
    // One for each piece of a row, up to a width that few screens pass.
    std::array<LinePlaces, 8> places;
    for (std::int32_t y = part.y(), end = y; y < part.box().bottom; y = end) {
        const SampleRow row = rows[y - top].seen_from(corner);
        do {
            ++end;
        } while (end < part.box().bottom && same_samples(row, rows[end - top].seen_from(corner)));
        const Columns columns = row.within({part.x(), part.box().right}, inside);
        for (std::int32_t x = columns.left, count = 0; x < columns.right; x += count) {
            count = std::min(columns.right - x, LineSampling::most_samples);
            const auto piece = static_cast<std::size_t>((x - columns.left) / LineSampling::most_samples);
            if (sample_line({&grid, wrapped_fixed(row.at(x), period), wrapped_fixed(row.step, period), period, count,
                             texels.data(), &places[piece % places.size()]})) {
                writer.write(target, texels.data(), clip(Box{x, y, x + count, end}, part.box()));
            }
        }
    }
}

void submit_texels(Context& context, const TexelWriter& writer, const std::uint32_t* texels, const Area& area) {
    TexelRow row;
    row.texels = keep(context, std::span(texels, static_cast<std::size_t>(area.width()) + scratch_slack)).data();
    row.left = area.x();
    row.writer = writer;
    submit(context, area, row);
}

} // namespace blitloom::detail
