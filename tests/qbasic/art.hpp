#pragma once

#include "support/pictures.hpp"

#include <blitloom/qbasic.hpp>

#include <gmock/gmock.h>

#include <random>
#include <vector>

namespace blitloom::qbasic {

using Bytes = std::vector<std::uint8_t>;
using test::error_of;
using testing::HasSubstr;

/// Row by row.
inline Image image_of(Size size, const Bytes& indices, Mode mode = Mode::screen13) {
    Image image(size, default_palette(mode));
    for (int i = 0; const std::uint8_t index : indices) {
        image.set_pixel({i % size.width, i / size.width}, index);
        ++i;
    }
    return image;
}

inline Bytes indices_of(const ConstImageView& image) {
    Bytes indices;
    for (int y = 0; y < image.height(); ++y) {
        indices.insert(indices.end(), image.row(y), image.row(y) + image.width());
    }
    return indices;
}

inline Image noise(Size size, Mode mode, std::mt19937& random) {
    Bytes indices(static_cast<std::size_t>(size.width * size.height));
    for (std::uint8_t& index : indices) {
        index = static_cast<std::uint8_t>(random() % info(mode).colors());
    }
    return image_of(size, indices, mode);
}

/// Overlapping discs on index 0, with the solid areas and curved edges of real art.
inline Image discs(Size size, Mode mode, unsigned seed = 1) {
    std::mt19937 random(seed);
    Image image(size, default_palette(mode));
    for (int disc = 0; disc < 9; ++disc) {
        const Point centre{static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)};
        const auto radius = static_cast<int>(2 + random() % (size.height / 3 + 1));
        const auto index = static_cast<std::uint8_t>(
            info(mode).colors() == 2 ? 1 - disc % 3 / 2 : 1 + random() % (info(mode).colors() - 1));
        for (int y = std::max(centre.y - radius, 0); y < std::min(centre.y + radius, size.height); ++y) {
            for (int x = std::max(centre.x - radius, 0); x < std::min(centre.x + radius, size.width); ++x) {
                if ((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) < radius * radius) {
                    image.view().row(y)[x] = index;
                }
            }
        }
    }
    return image;
}

/// Packs a GET array a bit at a time, sharing no code with the library. It ends on an even byte.
inline Bytes plain_array(const ConstImageView& image, Mode mode) {
    const ModeInfo& layout = info(mode);
    Bytes bytes;
    for (const int word : {image.width() * layout.bits, image.height()}) {
        bytes.insert(bytes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
    }
    for (int row = 0; row < image.height() * layout.planes; ++row) {
        for (int bit = 0; bit < image.width() * layout.bits; ++bit) {
            bytes.resize(bytes.size() + (bit % 8 == 0 ? 1 : 0));
            const int index = image.row(row / layout.planes)[bit / layout.bits];
            const int which = row % layout.planes + layout.bits - 1 - bit % layout.bits;
            bytes.back() |= (index >> which & 1) << (7 - bit % 8);
        }
    }
    bytes.resize(bytes.size() + bytes.size() % 2);
    return bytes;
}

inline Bytes operator+(Bytes first, const Bytes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

inline Bytes bsave_file(const Bytes& data, std::uint8_t segment_high = 0x12) {
    const std::size_t length = data.size();
    return Bytes{
               0xfd, 0, segment_high, 0, 0, static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(length >> 8)} +
           data;
}

} // namespace blitloom::qbasic
