#include <blitloom/color.hpp>

#include <blitloom/error.hpp>

#include "image/pixel.hpp"

#include <algorithm>

namespace blitloom {
namespace {

[[noreturn]] void refuse_indices() {
    throw Error(ErrorCode::format_mismatch, "indexed8 pixels are palette indices, not colours");
}

/// Repeats a field's high bits below it, so that all ones become 255.
std::uint8_t widen_field(std::uint32_t pixel, unsigned shift, unsigned bits) {
    const std::uint32_t field = (pixel >> shift) & ((1U << bits) - 1);
    return static_cast<std::uint8_t>(field << (8 - bits) | field >> (2 * bits - 8));
}

} // namespace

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

std::uint32_t detail::encode(std::uint32_t argb, Format format) {
    switch (format_info(format).encoding) {
    case Encoding::index:
        break;
    case Encoding::coverage:
        return argb >> 24U;
    case Encoding::rgb565:
        return ((argb >> 8U) & 0xf800U) | ((argb >> 5U) & 0x07e0U) | ((argb >> 3U) & 0x001fU);
    case Encoding::rgb555:
        return ((argb >> 9U) & 0x7c00U) | ((argb >> 6U) & 0x03e0U) | ((argb >> 3U) & 0x001fU);
    case Encoding::three_bytes:
        return argb & color_bits;
    case Encoding::four_bytes:
        return in_order_of(format, argb);
    }
    refuse_indices();
}

std::uint32_t detail::decode(std::uint32_t pixel, Format format) {
    switch (format_info(format).encoding) {
    case Encoding::index:
        break;
    case Encoding::coverage:
        return (pixel & 255U) * 0x01010101U;
    case Encoding::rgb565:
        return premultiply({widen_field(pixel, 11, 5), widen_field(pixel, 5, 6), widen_field(pixel, 0, 5)});
    case Encoding::rgb555:
        return premultiply({widen_field(pixel, 10, 5), widen_field(pixel, 5, 5), widen_field(pixel, 0, 5)});
    case Encoding::three_bytes:
    case Encoding::four_bytes:
        return in_order_of(format, pixel) | (format_info(format).has_alpha ? 0 : alpha_bits);
    }
    refuse_indices();
}

std::uint32_t to_pixel(Color color, Format format) {
    return detail::encode(premultiply(color), format);
}

Color to_color(std::uint32_t pixel, Format format) {
    const std::uint32_t argb = detail::decode(pixel, format);
    return argb >= detail::alpha_bits ? Color::rgb(argb) : unpremultiply(argb);
}

} // namespace blitloom
