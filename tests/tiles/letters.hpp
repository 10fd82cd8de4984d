#pragma once

// Pictures as text: a letter is an index, and '.' is a pixel that is not drawn.

#include <blitloom/canvas.hpp>
#include <blitloom/map.hpp>

#include <string>
#include <vector>

namespace blitloom::test {

using Rows = std::vector<std::string>;

inline Image letter_image(const Rows& rows) {
    Image image({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, Format::indexed8);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::ranges::copy(rows[y], image.view().row<char>(static_cast<int>(y)));
    }
    return image;
}

inline Sprite letter_sprite(const Rows& rows) {
    return Sprite(letter_image(rows), {.key = '.'});
}

inline Tileset letter_tiles(const Rows& sheet, Size tile_size) {
    return {letter_image(sheet), {.tile_size = tile_size, .key = '.'}};
}

/// What a camera sees of a map or a layer.
template <class Drawn>
Rows seen(const Drawn& drawn, const Camera& camera, Size size) {
    Image frame(size, Format::indexed8);
    Canvas canvas(frame);
    canvas.clear('.');
    canvas.draw(drawn, camera);
    Rows rows;
    for (std::int32_t y = 0; y < size.height; ++y) {
        rows.emplace_back(frame.view().row<char>(y), static_cast<std::size_t>(size.width));
    }
    return rows;
}

} // namespace blitloom::test
