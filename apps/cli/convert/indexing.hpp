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

/// Indexed pictures keep their indices. True colour is matched, to the DAC's six bits, with the given palette, that of
/// the indexed pictures or the mode's default, and a colour that is not there takes an entry that no pixel uses.
/// Throws when the colours do not fit the mode, or a pixel is half transparent.
[[nodiscard]] IndexedSet index_pictures(std::span<const NamedPicture> pictures, const Conversion& conversion,
                                        qbasic::Mode mode);

} // namespace blitloom::cli
