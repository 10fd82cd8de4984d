#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace blitloom {

/// How a pixel is stored: one little-endian integer of 8, 16, 24 or 32 bits. Names list its fields from the top bit
/// down, so in memory the last comes first.
enum class Format : std::uint8_t {
    /// An index into a Palette.
    indexed8,
    /// Red in the top 5 bits, green in the middle 6, blue in the low 5.
    rgb565,
    /// 0xXXRRGGBB. The top byte is never read as alpha.
    xrgb8888,
    /// 0xAARRGGBB, with red, green and blue already multiplied by alpha.
    argb8888,
    /// 5 bits each of red, green and blue, under a top bit that is never read as colour.
    rgb555,
    /// 0xRRGGBB in three bytes, as in a 24-bit DirectDraw surface or BMP file.
    rgb888,
    /// 0xXXBBGGRR: in memory, the bytes R, G, B and one that is never read as alpha.
    xbgr8888,
    /// 0xAABBGGRR, premultiplied: in memory, the bytes R, G, B, A of OpenGL, browsers, PIL and numpy.
    abgr8888,
    /// Coverage alone. It is drawn as white, so a tint gives it any colour.
    alpha8,
};

/// The ways to get from a pixel's bits to 8-bit channels and back. Formats with one encoding share their pixel loops.
enum class Encoding : std::uint8_t { index, coverage, rgb565, rgb555, three_bytes, four_bytes };

struct FormatInfo {
    const char* name;
    Encoding encoding;
    int bytes;
    /// The bits that a key compares: all but those of X or alpha.
    std::uint32_t key_bits;
    bool has_alpha;
    /// Whether red is the low byte, where other formats have blue.
    bool red_first;
};

namespace detail {

/// The one description of each format. A new one is an enumerator and a row here. If it also needs a new Encoding, the
/// compiler names every switch that lacks it.
constexpr FormatInfo format_row(Format format) {
    switch (format) {
    case Format::indexed8:
        return {"indexed8", Encoding::index, 1, 0xff, false, false};
    case Format::rgb565:
        return {"rgb565", Encoding::rgb565, 2, 0xffff, false, false};
    case Format::xrgb8888:
        return {"xrgb8888", Encoding::four_bytes, 4, 0xffffff, false, false};
    case Format::argb8888:
        return {"argb8888", Encoding::four_bytes, 4, 0xffffff, true, false};
    case Format::rgb555:
        return {"rgb555", Encoding::rgb555, 2, 0x7fff, false, false};
    case Format::rgb888:
        return {"rgb888", Encoding::three_bytes, 3, 0xffffff, false, false};
    case Format::xbgr8888:
        return {"xbgr8888", Encoding::four_bytes, 4, 0xffffff, false, true};
    case Format::abgr8888:
        return {"abgr8888", Encoding::four_bytes, 4, 0xffffff, true, true};
    case Format::alpha8:
        return {"alpha8", Encoding::coverage, 1, 0xff, true, false};
    }
    return {"an unknown format", Encoding::index, 0, 0, false, false};
}

} // namespace detail

/// Formats are numbered from 0 up to this.
inline constexpr std::size_t format_count = [] {
    std::size_t count = 0;
    while (detail::format_row(static_cast<Format>(count)).bytes != 0) {
        ++count;
    }
    return count;
}();

namespace detail {

/// The last row stands for every unknown value.
inline constexpr auto format_table = [] {
    std::array<FormatInfo, format_count + 1> rows{};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i] = format_row(static_cast<Format>(i));
    }
    return rows;
}();

} // namespace detail

[[nodiscard]] constexpr const FormatInfo& format_info(Format format) {
    const auto row = static_cast<std::size_t>(format);
    return detail::format_table[row < format_count ? row : format_count];
}

[[nodiscard]] constexpr int bytes_per_pixel(Format format) {
    return format_info(format).bytes;
}

/// The enumerator's own name, such as "rgb565".
[[nodiscard]] constexpr const char* name(Format format) {
    return format_info(format).name;
}

} // namespace blitloom
