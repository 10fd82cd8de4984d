#include "image/key_match.hpp"

#include <blitloom/error.hpp>

#include <algorithm>

namespace blitloom::detail {
namespace {

KeyMatch find_in_palette(Key color, const Palette* palette) {
    if (palette == nullptr) {
        throw Error(ErrorCode::format_mismatch, "a colour cannot be the key of indexed pixels that have no palette");
    }
    const KeyMatch match{KeyMatch::Kind::by_palette, color, 0xff, table_of(*palette).get()};
    const Remap matches = match.matching_indices();
    const auto count = std::ranges::count(matches, 1);
    if (count == 1) {
        return {KeyMatch::Kind::equal, static_cast<std::uint32_t>(std::ranges::find(matches, 1) - matches.begin())};
    }
    return count == 0 ? KeyMatch{} : match;
}

} // namespace

Remap KeyMatch::matching_indices() const {
    Remap matches{};
    std::transform(palette->colors.begin(), palette->colors.begin() + palette->size, matches.begin(),
                   [key = Color::rgb(value)](Color color) {
                       return Color{color.r, color.g, color.b} == key;
                   });
    return matches;
}

KeyMatch key_match(Key key, Format format, const Palette* palette) {
    const FormatInfo& info = format_info(format);
    std::uint32_t value = key;
    if (key.is_color()) {
        if (format == Format::indexed8) {
            return find_in_palette(key, palette);
        }
        value = to_pixel(Color::rgb(key), format);
    } else if (info.bytes <= 2 && value >> (8 * info.bytes) != 0) {
        throw Error(ErrorCode::invalid_argument, "the key " + std::to_string(value) + " is no " + info.name +
                                                     " pixel; for a colour, pass Color::rgb(0xRRGGBB)");
    }
    const bool premultiplied = info.has_alpha && info.encoding == Encoding::four_bytes;
    return {premultiplied ? KeyMatch::Kind::premultiplied : KeyMatch::Kind::equal, value & info.key_bits,
            info.key_bits};
}

} // namespace blitloom::detail
