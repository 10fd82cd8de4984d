#pragma once

// Single pixels, between their stored bits and premultiplied argb8888.

#include <blitloom/color.hpp>

#include <cstdint>

namespace blitloom::detail {

inline constexpr std::uint32_t color_bits = 0x00ffffff;
inline constexpr std::uint32_t alpha_bits = 0xff000000;

/// These throw for indexed8.
[[nodiscard]] std::uint32_t encode(std::uint32_t argb, Format format);
[[nodiscard]] std::uint32_t decode(std::uint32_t pixel, Format format);

/// The premultiplied 32-bit format in which colours are blended onto a target. No blend tells red from blue, so it has
/// them in the target's own order.
[[nodiscard]] constexpr Format working_format(Format target) {
    return format_info(target).red_first ? Format::abgr8888 : Format::argb8888;
}

/// Takes an argb8888 pixel to the working format of a target, or back.
[[nodiscard]] constexpr std::uint32_t in_order_of(Format target, std::uint32_t pixel) {
    return format_info(target).red_first ? (pixel & 0xff00ff00U) | (pixel & 0xffU) << 16U | ((pixel >> 16U) & 0xffU)
                                         : pixel;
}

} // namespace blitloom::detail
