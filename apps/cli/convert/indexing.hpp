#pragma once

#include "conversion.hpp"

#include <blitloom/image.hpp>

#include <span>
#include <string>
#include <vector>

namespace blitloom::cli {

struct NamedPicture {
    std::string name;
    Image image;
};

/// Pictures in the indices of one palette.
struct IndexedSet {
    std::vector<Image> images;
    /// For each image, all ones where it is transparent. Empty unless the conversion asks for masks.
    std::vector<Image> masks;
    Palette palette;
};

/// How the pictures' colours meet the palette.
enum class ColorRule : std::uint8_t {
    /// Indexed pictures keep their indices and set those entries. A true colour that is missing takes a free entry, as
    /// the nearest colour that the mode can show.
    assign,
    /// The palette stays, and must have every colour. An indexed picture whose own palette disagrees goes by colour.
    match_all,
    /// The same, but indexed pictures keep their indices whatever their colours.
    match_true_color,
    /// The same again, but a true colour that is missing takes the nearest entry.
    nearest,
};

struct Indexing {
    qbasic::Mode mode{};
    /// With an entry for each of the mode's indices.
    Palette palette{};
    ColorRule rule = ColorRule::assign;
    /// For ColorRule::assign: whether the entries that no pixel uses become those of the first indexed picture too.
    bool adopt_unused = false;
    /// Ends the message "has a colour that is not in ...".
    std::string advice{};
    /// Where two entries have one colour, a pixel keeps the index that it has in these, one for each picture.
    std::span<const Image> previous{};
};

/// Whether the VGA shows them alike, give or take the ways in which programs widen its six bits.
[[nodiscard]] bool look_alike(Color a, Color b);

/// Throws when the colours do not fit the mode or the palette, or a pixel is half transparent.
[[nodiscard]] IndexedSet index_pictures(std::span<const NamedPicture> pictures, const Indexing& how,
                                        const Conversion& conversion);

} // namespace blitloom::cli
