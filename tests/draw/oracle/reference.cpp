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

Channels unpack(std::uint32_t pixel, Format format) {
    if (format == Format::rgb565) {
        const std::uint32_t r = pixel >> 11U;
        const std::uint32_t g = (pixel >> 5U) % 64;
        const std::uint32_t b = pixel % 32;
        return {b * 8 + b / 4, g * 4 + g / 16, r * 8 + r / 4, 255};
    }
    return {pixel % 256, (pixel >> 8U) % 256, (pixel >> 16U) % 256, pixel >> 24U};
}

std::uint32_t pack(const Channels& c, Format format) {
    if (format == Format::rgb565) {
        return c[2] / 8 * 2048 + c[1] / 4 * 32 + c[0] / 8;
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
    case Blend::screen:
        return 1 - (1 - back) * (1 - front);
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
        } else {
            const double front = sa == 0 ? 0 : std::min(1.0, s[i] / 255.0 / sa);
            const double back = ta == 0 ? 0 : std::min(1.0, t[i] / 255.0 / ta);
            const double exact = s[i] * (1 - ta) + t[i] * (1 - sa) + 255 * sa * ta * mode(blend, back, front);
            t[i] = static_cast<std::uint32_t>(std::lround(exact + slack));
        }
        t[i] = std::min(t[i], 255U);
    }
    return t;
}

std::optional<std::uint32_t> sample_turned(const Picture& source, Size size, double x, double y,
                                           const DrawOptions& options, Vec2 nudge) {
    const Vec2 pivot = options.pivot.value_or(Vec2{size.width / 2.0, size.height / 2.0});
    const double radians = std::fmod(options.angle, 360) * std::numbers::pi / 180;
    const double dx = x + 0.5 - pivot.x;
    const double dy = y + 0.5 - pivot.y;
    double u = (pivot.x + dx * std::cos(radians) + dy * std::sin(radians)) / size.width;
    double v = (pivot.y - dx * std::sin(radians) + dy * std::cos(radians)) / size.height;
    u = has(options.flip, Flip::horizontal) ? 1 - u : u;
    v = has(options.flip, Flip::vertical) ? 1 - v : v;
    if (has(options.flip, Flip::transpose)) {
        std::swap(u, v);
    }
    u = u * source.size.width + nudge.x;
    v = v * source.size.height + nudge.y;
    if (u < 0 || v < 0 || u >= source.size.width || v >= source.size.height) {
        return std::nullopt;
    }
    return source.at(static_cast<std::int64_t>(u), static_cast<std::int64_t>(v));
}

} // namespace

std::optional<std::uint32_t> sample(const Picture& source, std::int64_t x, std::int64_t y, const DrawOptions& options,
                                    Vec2 nudge) {
    const bool transposed = has(options.flip, Flip::transpose);
    const Size upright = transposed ? Size{source.size.height, source.size.width} : source.size;
    const Size size = options.size.value_or(upright);
    if (size.empty() || upright.empty()) {
        return std::nullopt;
    }
    if (options.angle != 0 && std::fmod(options.angle, 360) != 0) {
        return sample_turned(source, size, static_cast<double>(x), static_cast<double>(y), options, nudge);
    }
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
        return std::nullopt;
    }
    x = has(options.flip, Flip::horizontal) ? size.width - 1 - x : x;
    y = has(options.flip, Flip::vertical) ? size.height - 1 - y : y;
    x = (2 * x + 1) * upright.width / (2 * std::int64_t{size.width});
    y = (2 * y + 1) * upright.height / (2 * std::int64_t{size.height});
    return transposed ? source.at(y, x) : source.at(x, y);
}

std::uint32_t combine(std::uint32_t source, Format source_format, const Palette* palette, std::uint32_t target,
                      Format target_format, const DrawOptions& options, double slack) {
    const auto same = [](std::uint32_t a, std::uint32_t b) { return a % 0x1000000 == b % 0x1000000; };
    if ((options.key && same(source, *options.key)) || (options.target_key && !same(target, *options.target_key))) {
        return target;
    }
    source = options.remap != nullptr ? (*options.remap)[source] : source;
    palette = options.palette != nullptr ? options.palette : palette;
    const Blend blend = options.blend;
    const bool bitwise = blend == Blend::copy || (blend >= Blend::bit_and && blend <= Blend::bit_not);
    if (target_format == Format::indexed8) {
        const bool clear = palette != nullptr && (*palette)[static_cast<std::uint8_t>(source)].a == 0;
        return blend == Blend::normal && clear ? target : on_bits(blend, source, target, target_format);
    }
    if (source_format == target_format && options.tint == white && options.opacity == 255 &&
        (bitwise || (blend == Blend::normal && source_format != Format::argb8888))) {
        return on_bits(blend, source, target, target_format);
    }

    Channels color = unpack(source, source_format);
    if (source_format == Format::indexed8) {
        const Color entry = (*palette)[static_cast<std::uint8_t>(source)];
        color = weigh(entry, entry.a);
    } else if (source_format == Format::xrgb8888) {
        color[3] = 255;
    }
    const Channels factor = weigh(options.tint, product(options.tint.a, options.opacity));
    std::transform(color.begin(), color.end(), factor.begin(), color.begin(), product);
    if (bitwise) {
        return on_bits(blend, pack(color, target_format), target, target_format);
    }
    return pack(blended(blend, color, unpack(target, target_format), target_format == Format::argb8888, slack),
                target_format);
}

} // namespace reference
} // namespace blitloom::test
