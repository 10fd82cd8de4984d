// Checks each kind of draw, and chooses how to make it.

#include "draw/command.hpp"

#include <blitloom/error.hpp>

#include "draw/prepare.hpp"
#include <blitloom/describe.hpp>

#include <cmath>
#include <numbers>

namespace blitloom::detail {
namespace {

/// Farther than any draw can reach back from, and safe to add to.
constexpr std::int64_t far_away = std::int64_t{1} << 62;

[[noreturn]] void refuse(ErrorCode code, const char* why) {
    throw Error(code, why);
}

bool changes_color(const DrawOptions& options) {
    return options.tint != white || options.opacity != 255;
}

/// Whether the options leave a prepared form's pixels and mask as they are.
bool keeps_form(const DrawOptions& options) {
    return !options.key && !options.target_key && !options.size && options.angle == 0 && options.remap == nullptr &&
           options.palette == nullptr;
}

/// In a sprite's argb8888 form keyed pixels are clear, and most blends leave the target alone under those.
bool suits_argb_form(Format target, const DrawOptions& options) {
    return keeps_form(options) && target != Format::indexed8 && options.blend != Blend::copy &&
           !is_raster(options.blend);
}

void check_blend(Format target, Blend blend, bool tinted) {
    if (blend > Blend::exclusion) {
        refuse(ErrorCode::invalid_argument, "a draw has an unknown blend");
    }
    if (target == Format::indexed8 && (tinted || (blend > Blend::copy && !is_raster(blend)))) {
        refuse(ErrorCode::format_mismatch, "an indexed target takes no tint, no opacity and no blend of colours");
    }
}

void check_formats(Format target, Format source, const Palette* palette, const DrawOptions& options) {
    check_blend(target, options.blend, changes_color(options));
    if (options.flip > Flip::anti_transpose) {
        refuse_flip();
    }
    if (source == Format::indexed8) {
        if (target != Format::indexed8 && palette == nullptr) {
            refuse(ErrorCode::format_mismatch, "indexed pixels need a palette to be drawn onto true colour");
        }
    } else if (target == Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "true colour cannot be drawn onto an indexed image");
    } else if (options.remap != nullptr || options.palette != nullptr) {
        refuse(ErrorCode::format_mismatch, "a remap or a palette needs an indexed source");
    }
}

/// Quarter turns are exact.
Vec2 cosine_and_sine(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = (degrees - quarters * 90) * (std::numbers::pi / 180);
    Vec2 unit{std::cos(rest), std::sin(rest)};
    for (int i = static_cast<int>(quarters) & 3; i > 0; --i) {
        unit = {-unit.y, unit.x};
    }
    return unit;
}

void check_turn(const ConstImageView& source, const DrawOptions& options) {
    const Vec2 pivot = options.pivot.value_or(Vec2{});
    if (!std::isfinite(options.angle) || !std::isfinite(pivot.x) || !std::isfinite(pivot.y)) {
        refuse(ErrorCode::invalid_argument, "a draw's angle and pivot must be finite");
    }
    // Positions in the source are floats, and offsets into it have 32 bits.
    constexpr std::int32_t longest_side = 1 << 24;
    if (std::max(source.width(), source.height()) > longest_side ||
        std::abs(source.stride()) > (INT32_MAX - 4 * longest_side) / source.height()) {
        throw Error(ErrorCode::limit_exceeded,
                    "a source of " + describe(source.size()) + " pixels is too large to turn");
    }
}

/// Its area is the visible part of the box around the turned picture.
Command plan_turned(const Destination& to, Staged draw, double degrees, const std::optional<Vec2>& fixed) {
    const auto [cosine, sine] = cosine_and_sine(degrees);
    const Vec2 half{draw.size.width / 2.0, draw.size.height / 2.0};
    const Vec2 pivot = fixed.value_or(half);
    const Vec2 arm{half.x - pivot.x, half.y - pivot.y};
    const Vec2 centre{static_cast<double>(draw.at.x) + pivot.x + cosine * arm.x - sine * arm.y,
                      static_cast<double>(draw.at.y) + pivot.y + sine * arm.x + cosine * arm.y};

    const Size source = flipped(draw.source.size(), draw.flip);
    const double across = (has(draw.flip, Flip::horizontal) ? -1.0 : 1.0) * source.width / draw.size.width;
    const double down = (has(draw.flip, Flip::vertical) ? -1.0 : 1.0) * source.height / draw.size.height;
    Turn turn{centre, cosine * across, sine * across, -sine * down, cosine * down};
    if (has(draw.flip, Flip::transpose)) {
        turn = {centre, turn.v_per_x, turn.v_per_y, turn.u_per_x, turn.u_per_y};
    }
    draw.turn = turn;

    const Vec2 reach{std::abs(cosine) * half.x + std::abs(sine) * half.y,
                     std::abs(sine) * half.x + std::abs(cosine) * half.y};
    // A pivot near the end of double can leave no number at all, which fmin turns into a far edge.
    const auto edge = [](double at) { return static_cast<std::int64_t>(std::fmax(std::fmin(at, 0x1p40), -0x1p40)); };
    const Area area = clip({edge(std::floor(centre.x - reach.x)), edge(std::floor(centre.y - reach.y))},
                           {edge(std::ceil(centre.x + reach.x)), edge(std::ceil(centre.y + reach.y))}, to.bounds);
    return {area, false, std::in_place_type<Staged>, draw};
}

std::uint32_t factor_of(const DrawOptions& options) {
    const Color tint = options.tint;
    return changes_color(options) ? premultiply({tint.r, tint.g, tint.b, multiply(tint.a, options.opacity)})
                                  : unit_factor;
}

Treatment treat(Format target, Format source, bool opaque, std::uint32_t factor, Blend blend) {
    if (blend == Blend::normal && opaque && factor >= alpha_bits) {
        blend = Blend::copy;
    }
    const bool same_bits = source == target || (source == Format::argb8888 && target == Format::xrgb8888);
    const bool on_bits = blend == Blend::copy || is_raster(blend) || target == Format::indexed8;
    return {factor, blend, same_bits && on_bits && factor == unit_factor};
}

/// The one kernel that does it all, if there is one.
Direct direct_kernel(const Destination& to, Format source, const Treatment& how, std::optional<std::uint32_t> key) {
    const std::size_t depth = depth_of(to.format);
    if (how.raw && how.blend == Blend::copy) {
        return {.kernel = key ? to.kernels.keyed[depth] : to.kernels.copy[depth], .value = key.value_or(0)};
    }
    if (key) {
        return {};
    }
    if (how.raw && is_raster(how.blend)) {
        return {.kernel = to.kernels.raster[depth], .value = raster_terms(how.blend)};
    }
    if (source != Format::argb8888) {
        return {};
    }
    if (how.blend == Blend::normal && (how.factor == unit_factor || depth == 2)) {
        return {.kernel = how.factor == unit_factor ? to.kernels.over[depth] : to.kernels.over_scaled,
                .value = how.factor};
    }
    return {.kernel = how.blend == Blend::add && how.factor == unit_factor && depth == 2 ? to.kernels.add : nullptr};
}

Offset operator+(Offset at, Size size) {
    return {at.x + size.width, at.y + size.height};
}

} // namespace

void refuse_flip() {
    refuse(ErrorCode::invalid_argument, "a draw has an unknown flip");
}

bool only_flips(const DrawOptions& options) {
    return keeps_form(options) && !changes_color(options) && options.blend == Blend::normal &&
           options.flip <= Flip::anti_transpose;
}

Command plan_fill(const Destination& to, Rect area, std::uint32_t pixel, Format format, Blend blend) {
    check_blend(to.format, blend, false);
    if (to.format == Format::indexed8 && format != Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "an indexed image is filled with an index, not with a colour");
    }
    const Treatment how =
        treat(to.format, format, format != Format::argb8888 || pixel >= alpha_bits, unit_factor, blend);
    if (how.blend == Blend::copy) {
        const std::uint32_t value = how.raw ? pixel : to_pixel(unpremultiply(pixel), to.format);
        return {clip(area, to.bounds), true, std::in_place_type<Direct>,
                Direct{.kernel = to.kernels.fill[depth_of(to.format)], .value = value}};
    }
    return {clip(area, to.bounds), false, std::in_place_type<Staged>, how, format, pixel};
}

Command plan_image(const Destination& to, const ConstImageView& image, Offset at, const DrawOptions& options) {
    if (image.empty()) {
        return {};
    }
    const Format format = image.format();
    const Palette* palette = options.palette != nullptr ? options.palette : image.palette();
    check_formats(to.format, format, palette, options);
    const std::optional<std::uint32_t> key = checked_key(options.key, format);
    const std::optional<std::uint32_t> target_key = checked_key(options.target_key, to.format);
    if (options.angle != 0) {
        check_turn(image, options);
    }

    const bool opaque = format != Format::argb8888 && (palette == nullptr || palette->opaque());
    const Treatment how = treat(to.format, format, opaque, factor_of(options), options.blend);
    const Size size = options.size.value_or(flipped(image.size(), options.flip));
    if (size.empty()) {
        return {};
    }
    if (const double degrees = options.angle == 0 ? 0 : std::fmod(options.angle, 360); degrees != 0) {
        return plan_turned(to, {how, image, at, size, options}, degrees, options.pivot);
    }

    const bool hides = how.blend == Blend::copy && !key && !target_key;
    const bool upside_down = options.flip == Flip::vertical;
    if (size == image.size() && (options.flip == Flip::none || upside_down) && !target_key &&
        options.remap == nullptr) {
        if (const Direct direct = direct_kernel(to, format, how, key); direct.kernel != nullptr) {
            const Area area = clip(at, at + size, to.bounds);
            if (area.empty()) {
                return {};
            }
            const auto y = static_cast<std::int32_t>(area.y() - at.y);
            const std::uint8_t* source =
                image.row(upside_down ? size.height - 1 - y : y) + ((area.x() - at.x) << depth_of(format));
            return {area, hides, std::in_place_type<Direct>,
                    Direct{direct.kernel, source, upside_down ? -image.stride() : image.stride(), depth_of(format),
                           direct.value}};
        }
    }
    return {clip(at, at + size, to.bounds), hides, std::in_place_type<Staged>, how, image, at, size, options};
}

Direct form_blend(const Destination& to, const DrawOptions& options) {
    if (!suits_argb_form(to.format, options)) {
        return {};
    }
    const Treatment how = treat(to.format, Format::argb8888, false, factor_of(options), options.blend);
    Direct direct = direct_kernel(to, Format::argb8888, how, std::nullopt);
    direct.source_depth = depth_of(Format::argb8888);
    return direct;
}

Command plan_sprite(const Destination& to, const Sprite& sprite, Offset at, const DrawOptions& options) {
    const SpriteData* data = SpriteData::of(sprite);
    if (data == nullptr) {
        return {};
    }
    DrawOptions rest = options;
    if (!suits_argb_form(to.format, options)) {
        rest.key = options.key ? options.key : data->key;
        return plan_image(to, data->pixels, at, rest);
    }
    check_formats(to.format, data->pixels.format(), data->pixels.palette(), options);
    const Form& form = form_of(*data, Format::argb8888, options.flip);
    rest.flip = Flip::none;
    return plan_image(to, {form.pixels, form.trimmed.size(), form.stride, Format::argb8888},
                      {at.x + form.trimmed.x, at.y + form.trimmed.y}, rest);
}

Command plan_grid(const Destination& to, const Grid& grid, Offset at, const DrawOptions& options) {
    if (options.flip != Flip::none || options.size || options.angle != 0) {
        refuse(ErrorCode::invalid_argument, "a grid cannot be flipped, stretched or turned as a whole");
    }
    check_blend(to.format, options.blend, changes_color(options));
    if (grid.size.empty()) {
        return {};
    }
    if (grid.cell_size.empty()) {
        refuse(ErrorCode::invalid_argument, "a grid's cells have no size");
    }
    if (grid.cells.size() < static_cast<std::uint64_t>(std::int64_t{grid.size.width} * grid.size.height)) {
        refuse(ErrorCode::invalid_argument, "a grid has fewer cells than its size says");
    }
    const auto place = [](std::int64_t start, std::int64_t length, bool wraps) {
        start = wraps ? start % length : std::clamp(start, -far_away, far_away);
        return wraps ? std::pair(start > 0 ? start - length : start, far_away) : std::pair(start, start + length);
    };
    const auto [left, right] = place(at.x, std::int64_t{grid.size.width} * grid.cell_size.width, grid.wrap_x);
    const auto [top, bottom] = place(at.y, std::int64_t{grid.size.height} * grid.cell_size.height, grid.wrap_y);
    return {clip({left, top}, {right, bottom}, to.bounds), false, std::in_place_type<Tiles>,
            Tiles{grid, {left, top}, options, only_flips(options)}};
}

} // namespace blitloom::detail
