#include "reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

namespace blitloom::test {

Picture::Picture(const ConstImageView& view) : format(view.format()), size(view.size()), palette(view.palette()) {
    const auto bytes = static_cast<std::size_t>(bytes_per_pixel(format));
    pixels.reserve(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::size_t x = 0; x < static_cast<std::size_t>(size.width); ++x) {
            std::memcpy(&pixels.emplace_back(), view.row(y) + x * bytes, bytes);
        }
    }
}

namespace reference {
namespace {

/// Blue, green, red and alpha.
using Channels = std::array<std::uint32_t, 4>;

std::uint32_t product(std::uint32_t a, std::uint32_t b) {
    return (2 * a * b + 255) / 510;
}

bool is_16_bit(Format format) {
    return format == Format::rgb565 || format == Format::rgb555;
}

bool has_alpha(Format format) {
    return format == Format::argb8888 || format == Format::abgr8888 || format == Format::alpha8;
}

std::uint32_t five_to_eight(std::uint32_t field) {
    return field % 32 * 8 + field % 32 / 4;
}

/// The fourth is the top byte, if there is one. The top bit of rgb555 is dropped.
Channels unpack(std::uint32_t pixel, Format format) {
    const Channels bytes{pixel % 256, (pixel >> 8U) % 256, (pixel >> 16U) % 256, pixel >> 24U};
    const std::uint32_t green = (pixel >> 5U) % 64;
    switch (format) {
    case Format::rgb565:
        return {five_to_eight(pixel), green * 4 + green / 16, five_to_eight(pixel >> 11U), 0};
    case Format::rgb555:
        return {five_to_eight(pixel), five_to_eight(pixel >> 5U), five_to_eight(pixel >> 10U), 0};
    case Format::xbgr8888:
    case Format::abgr8888:
        return {bytes[2], bytes[1], bytes[0], bytes[3]};
    case Format::alpha8:
        return {pixel, pixel, pixel, pixel};
    case Format::indexed8:
    case Format::rgb888:
    case Format::xrgb8888:
    case Format::argb8888:
        break;
    }
    return bytes;
}

std::uint32_t pack(const Channels& c, Format format) {
    switch (format) {
    case Format::rgb565:
        return c[2] / 8 * 2048 + c[1] / 4 * 32 + c[0] / 8;
    case Format::rgb555:
        return c[2] / 8 * 1024 + c[1] / 8 * 32 + c[0] / 8;
    case Format::rgb888:
        return c[0] | c[1] << 8U | c[2] << 16U;
    case Format::xbgr8888:
    case Format::abgr8888:
        return c[2] | c[1] << 8U | c[0] << 16U | c[3] << 24U;
    case Format::alpha8:
        return c[3];
    case Format::indexed8:
    case Format::xrgb8888:
    case Format::argb8888:
        break;
    }
    return c[0] | c[1] << 8U | c[2] << 16U | c[3] << 24U;
}

Channels weigh(Color color, std::uint32_t alpha) {
    return {product(color.b, alpha), product(color.g, alpha), product(color.r, alpha), alpha};
}

double mode(Blend blend, double back, double front) {
    switch (blend) {
    case Blend::multiply:
        return back * front;
    case Blend::overlay:
        return back <= 0.5 ? 2 * back * front : 1 - 2 * (1 - back) * (1 - front);
    case Blend::darken:
        return std::min(back, front);
    case Blend::lighten:
        return std::max(back, front);
    case Blend::color_dodge:
        return back == 0 ? 0 : (front == 1 ? 1 : std::min(1.0, back / (1 - front)));
    case Blend::color_burn:
        return back == 1 ? 1 : (front == 0 ? 0 : 1 - std::min(1.0, (1 - back) / front));
    case Blend::hard_light:
        return front <= 0.5 ? 2 * back * front : 1 - 2 * (1 - back) * (1 - front);
    case Blend::soft_light:
        if (front <= 0.5) {
            return back - (1 - 2 * front) * back * (1 - back);
        }
        return back +
               (2 * front - 1) * ((back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back)) - back);
    case Blend::difference:
        return std::abs(back - front);
    default:
        return back + front - 2 * back * front;
    }
}

std::uint32_t on_bits(Blend blend, std::uint32_t source, std::uint32_t target, Format format) {
    switch (blend) {
    case Blend::bit_and:
        return source & target;
    case Blend::bit_or:
        return source | target;
    case Blend::bit_xor:
        return source ^ target;
    case Blend::bit_not:
        return source ^ (0xffffffffU >> (32 - 8 * bytes_per_pixel(format)));
    default:
        return source;
    }
}

Channels blended(Blend blend, const Channels& s, Channels t, bool target_has_alpha, double slack) {
    const double sa = s[3] / 255.0;
    const double ta = target_has_alpha ? t[3] / 255.0 : 1;
    for (std::size_t i = 0; i < 4; ++i) {
        if (blend == Blend::add) {
            t[i] += s[i];
        } else if (blend == Blend::normal || i == 3) {
            t[i] = s[i] + product(t[i], 255 - s[3]);
        } else if (blend == Blend::screen) {
            t[i] = s[i] + product(t[i], 255 - s[i]);
        } else {
            const double front = sa == 0 ? 0 : std::min(1.0, s[i] / 255.0 / sa);
            const double back = ta == 0 ? 0 : std::min(1.0, t[i] / 255.0 / ta);
            const double exact = s[i] * (1 - ta) + t[i] * (1 - sa) + 255 * sa * ta * mode(blend, back, front);
            const bool in_floats =
                blend == Blend::overlay || (blend >= Blend::color_dodge && blend <= Blend::soft_light);
            t[i] = static_cast<std::uint32_t>(std::lround(exact + (in_floats ? slack : 0)));
        }
        t[i] = std::min(t[i], 255U);
    }
    return t;
}

/// On 16 bits, a change of under 32 levels is rounded up to a multiple of 8.
Channels in_whole_steps(const Channels& before, Channels after) {
    for (std::size_t i = 0; i < 3; ++i) {
        const int change = static_cast<int>(after[i]) - static_cast<int>(before[i]);
        const int steps = (std::abs(change) + 7) / 8 * (change < 0 ? -8 : 8);
        if (std::abs(change) < 32) {
            after[i] = static_cast<std::uint32_t>(std::clamp(static_cast<int>(before[i]) + steps, 0, 255));
        }
    }
    return after;
}

bool is_keyed(std::uint32_t pixel, Format format, const Palette* palette, Key key) {
    const Color color = Color::rgb(key);
    if (format == Format::indexed8) {
        const auto index = static_cast<std::uint8_t>(pixel);
        return key.is_color() ? index < palette->size() && weigh((*palette)[index], 255) == weigh(color, 255)
                              : pixel == std::uint32_t{key};
    }
    Channels wanted = unpack(key.is_color() ? pack(weigh(color, 255), format) : std::uint32_t{key}, format);
    const Channels found = unpack(pixel, format);
    if (has_alpha(format) && format != Format::alpha8 && found[3] != 0) {
        std::ranges::transform(wanted, wanted.begin(), [&](std::uint32_t level) { return product(level, found[3]); });
    }
    return std::equal(wanted.begin(), wanted.begin() + 3, found.begin());
}

const Palette* palette_of(const Picture& source, const DrawOptions& options) {
    return options.palette != nullptr ? options.palette : source.palette;
}

bool is_keyed_out(std::uint32_t pixel, const Picture& source, const DrawOptions& options) {
    return options.key && is_keyed(pixel, source.format, palette_of(source, options), *options.key);
}

std::uint32_t remapped(std::uint32_t pixel, const DrawOptions& options) {
    return options.remap != nullptr ? (*options.remap)[pixel] : pixel;
}

Channels color_of(std::uint32_t pixel, const Picture& source, const DrawOptions& options) {
    if (source.format == Format::indexed8) {
        const Color entry = (*palette_of(source, options))[static_cast<std::uint8_t>(remapped(pixel, options))];
        return weigh(entry, entry.a);
    }
    Channels color = unpack(pixel, source.format);
    color[3] = has_alpha(source.format) ? color[3] : 255;
    return color;
}

bool is_bitwise(Blend blend) {
    return blend == Blend::copy || (blend >= Blend::bit_and && blend <= Blend::bit_not);
}

/// The steps from the flash on.
std::uint32_t apply_color(Channels color, std::uint32_t target, Format format, const DrawOptions& options,
                          double slack) {
    const Channels flash = weigh(options.flash, options.flash.a);
    for (std::size_t i = 0; i < 3; ++i) {
        color[i] = std::min(product(color[i], 255 - flash[3]) + product(flash[i], color[3]), 255U);
    }
    const Channels factor = weigh(options.tint, product(options.tint.a, options.opacity));
    std::transform(color.begin(), color.end(), factor.begin(), color.begin(), product);
    if (is_bitwise(options.blend) || (options.blend == Blend::normal && color[3] == 255)) {
        return on_bits(options.blend, pack(color, format), target, format);
    }
    const Channels before = unpack(target, format);
    const Channels after = blended(options.blend, color, before, has_alpha(format), slack);
    const std::uint32_t kept = format == Format::rgb555 && color[3] == 0 ? target & 0x8000U : 0;
    return pack(is_16_bit(format) ? in_whole_steps(before, after) : after, format) | kept;
}

Size drawn_size(const Picture& source, const DrawOptions& options) {
    const bool transposed = has(options.flip, Flip::transpose);
    return options.size.value_or(transposed ? Size{source.size.height, source.size.width} : source.size);
}

bool is_affine(const DrawOptions& options) {
    return std::fmod(options.angle, 360) != 0 || options.transform.value_or(Transform{}) != Transform{};
}

/// The point of the source that the centre of a target pixel shows, if any.
std::optional<Vec2> locate(const Picture& source, std::int64_t column, std::int64_t row, const DrawOptions& options,
                           Vec2 nudge) {
    const Size size = drawn_size(source, options);
    const Transform t = options.transform.value_or(Transform{});
    const double determinant = t.xx * t.yy - t.xy * t.yx;
    if (size.empty() || source.size.empty() || determinant == 0) {
        return std::nullopt;
    }
    const double x = static_cast<double>(column) + 0.5 - t.dx;
    const double y = static_cast<double>(row) + 0.5 - t.dy;
    const Vec2 pivot = options.pivot.value_or(Vec2{size.width / 2.0, size.height / 2.0});
    const double radians = std::fmod(options.angle, 360) * std::numbers::pi / 180;
    const double dx = (x * t.yy - y * t.xy) / determinant - pivot.x;
    const double dy = (y * t.xx - x * t.yx) / determinant - pivot.y;
    double u = (pivot.x + dx * std::cos(radians) + dy * std::sin(radians)) / size.width;
    double v = (pivot.y - dx * std::sin(radians) + dy * std::cos(radians)) / size.height;
    u = has(options.flip, Flip::horizontal) ? 1 - u : u;
    v = has(options.flip, Flip::vertical) ? 1 - v : v;
    if (has(options.flip, Flip::transpose)) {
        std::swap(u, v);
    }
    u = u * source.size.width + nudge.x;
    v = v * source.size.height + nudge.y;
    return u < 0 || v < 0 || u >= source.size.width || v >= source.size.height ? std::nullopt
                                                                               : std::optional(Vec2{u, v});
}

Channels mix(Channels a, const Channels& b, std::int64_t share) {
    std::transform(a.begin(), a.end(), b.begin(), a.begin(), [share](std::uint32_t from, std::uint32_t to) {
        return static_cast<std::uint32_t>((from * (256 - share) + to * share + 128) / 256);
    });
    return a;
}

Channels filtered(const Picture& source, Vec2 point, const DrawOptions& options) {
    // In 256ths of a pixel, from the first pixel's centre.
    const std::int64_t u = std::llround(std::max(point.x - 0.5, 0.0) * 256);
    const std::int64_t v = std::llround(std::max(point.y - 0.5, 0.0) * 256);
    const auto tap = [&](std::int64_t right, std::int64_t down) {
        const std::uint32_t pixel = source.at(std::min<std::int64_t>(u / 256 + right, source.size.width - 1),
                                              std::min<std::int64_t>(v / 256 + down, source.size.height - 1));
        return is_keyed_out(pixel, source, options) ? Channels{} : color_of(pixel, source, options);
    };
    return mix(mix(tap(0, 0), tap(1, 0), u % 256), mix(tap(0, 1), tap(1, 1), u % 256), v % 256);
}

bool may_be_drawn_on(std::uint32_t target, const Picture& to, const DrawOptions& options) {
    return !options.target_key || is_keyed(target, to.format, to.palette, *options.target_key);
}

} // namespace

std::optional<std::uint32_t> sample(const Picture& source, std::int64_t x, std::int64_t y, const DrawOptions& options,
                                    Vec2 nudge) {
    if (is_affine(options)) {
        const std::optional<Vec2> point = locate(source, x, y, options, nudge);
        return point
                   ? std::optional(source.at(static_cast<std::int64_t>(point->x), static_cast<std::int64_t>(point->y)))
                   : std::nullopt;
    }
    const Size upright = drawn_size(source, {.flip = options.flip});
    const Size size = drawn_size(source, options);
    if (upright.empty() || x < 0 || y < 0 || x >= size.width || y >= size.height) {
        return std::nullopt;
    }
    x = has(options.flip, Flip::horizontal) ? size.width - 1 - x : x;
    y = has(options.flip, Flip::vertical) ? size.height - 1 - y : y;
    x = (2 * x + 1) * upright.width / (2 * std::int64_t{size.width});
    y = (2 * y + 1) * upright.height / (2 * std::int64_t{size.height});
    return has(options.flip, Flip::transpose) ? source.at(y, x) : source.at(x, y);
}

std::uint32_t combine(std::uint32_t source, const Picture& from, std::uint32_t target, const Picture& to,
                      const DrawOptions& options, double slack) {
    if (is_keyed_out(source, from, options) || !may_be_drawn_on(target, to, options)) {
        return target;
    }
    const Blend blend = options.blend;
    if (to.format == Format::indexed8) {
        const auto index = static_cast<std::uint8_t>(remapped(source, options));
        const Palette* palette = palette_of(from, options);
        const bool clear = palette != nullptr && (*palette)[index].a == 0;
        return blend == Blend::normal && clear ? target : on_bits(blend, index, target, to.format);
    }
    if (from.format == to.format && options.tint == white && options.opacity == 255 && options.flash.a == 0 &&
        (is_bitwise(blend) || (blend == Blend::normal && !has_alpha(from.format)))) {
        return on_bits(blend, source, target, to.format);
    }
    return apply_color(color_of(source, from, options), target, to.format, options, slack);
}

std::uint32_t draw(const Picture& source, std::int64_t x, std::int64_t y, std::uint32_t target, const Picture& to,
                   const DrawOptions& options, const Slack& slack) {
    if (options.filter == Filter::bilinear &&
        (is_affine(options) || drawn_size(source, options) != drawn_size(source, {.flip = options.flip}))) {
        const std::optional<Vec2> point = locate(source, x, y, options, slack.position);
        return point && may_be_drawn_on(target, to, options)
                   ? apply_color(filtered(source, *point, options), target, to.format, options, slack.level)
                   : target;
    }
    const std::optional<std::uint32_t> pixel = sample(source, x, y, options, slack.position);
    return pixel ? combine(*pixel, source, target, to, options, slack.level) : target;
}

} // namespace reference
} // namespace blitloom::test
