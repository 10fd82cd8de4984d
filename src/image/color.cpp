#include <blitloom/color.hpp>

#include <blitloom/error.hpp>

#include <algorithm>

namespace blitloom {
namespace {

void require_true_color(Format format) {
    if (format == Format::indexed8) {
        throw Error(ErrorCode::format_mismatch, "indexed8 pixels are palette indices, not colours");
    }
}

/// Repeats a field's high bits below it, so that all ones become 255.
std::uint8_t widen_field(std::uint32_t pixel, unsigned shift, unsigned bits) {
    const std::uint32_t field = (pixel >> shift) & ((1U << bits) - 1);
    return static_cast<std::uint8_t>(field << (8 - bits) | field >> (2 * bits - 8));
}

} // namespace

const char* name(Format format) {
    switch (format) {
    case Format::indexed8:
        return "indexed8";
    case Format::rgb565:
        return "rgb565";
    case Format::xrgb8888:
        return "xrgb8888";
    case Format::argb8888:
        return "argb8888";
    }
    return "an unknown format";
}

Color unpremultiply(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0) {
        return {0, 0, 0, 0};
    }
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>(std::min(255U, (((pixel >> shift) & 255U) * 255U + alpha / 2) / alpha));
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

std::uint32_t to_pixel(Color color, Format format) {
    require_true_color(format);
    const std::uint32_t pixel = premultiply(color);
    if (format == Format::rgb565) {
        return ((pixel >> 8U) & 0xf800U) | ((pixel >> 5U) & 0x07e0U) | ((pixel >> 3U) & 0x001fU);
    }
    return pixel;
}

Color to_color(std::uint32_t pixel, Format format) {
    require_true_color(format);
    if (format == Format::rgb565) {
        return {widen_field(pixel, 11, 5), widen_field(pixel, 5, 6), widen_field(pixel, 0, 5), 255};
    }
    return format == Format::xrgb8888 ? Color::rgb(pixel) : unpremultiply(pixel);
}

} // namespace blitloom
