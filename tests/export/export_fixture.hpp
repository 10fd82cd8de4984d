#pragma once

#include "support/pictures.hpp"
#include "support/png_bytes.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_export.hpp>

#include <gmock/gmock.h>

#include <random>

namespace blitloom::test {

/// Eight tiles of 8 x 8 noise, in two layers with gaps. With `few` colours it fits a palette; without, some of it is
/// translucent.
inline Map noise_map(Size cells, bool few) {
    std::mt19937 random(5);
    Image sheet({64, 8}, Format::argb8888);
    for (std::int32_t i = 0; i < 64 * 8; ++i) {
        const auto value = static_cast<std::uint32_t>(random());
        Color color = Color::rgb(few ? value & 0xc0c0c0 : value);
        color.a = i % 64 < 32 || value % 3 == 0 ? 255 : few ? 0 : static_cast<std::uint8_t>(value >> 24U);
        sheet.set_pixel({i % 64, i / 64}, premultiply(color));
    }
    Map map({.size = cells, .cell_size = {8, 8}});
    Tileset tiles(sheet, {.tile_size = {8, 8}});
    map.add_tileset(std::move(tiles));
    for (const char* name : {"back", "front"}) {
        TileLayer& layer = map.add_tile_layer(name);
        for (std::int32_t i = 0; i < cells.width * cells.height; ++i) {
            layer.set({i % cells.width, i / cells.width}, static_cast<std::uint32_t>(random() % 9));
        }
    }
    return map;
}

/// The map in one draw.
inline Image drawn_at_once(const Map& map, Rect area, bool parallax = false) {
    Image image(area.size(), Format::argb8888);
    Canvas(image).draw(map, {.x = area.x, .y = area.y, .parallax = parallax});
    return image;
}

class Export : public testing::Test {
protected:
    /// Every frame of one file, which is checked as it is taken apart.
    std::vector<Image> frames(const Map& map, const ExportOptions& options) {
        result = export_map(map, folder / "out.png", options);
        std::vector<Image> images;
        delays.clear();
        for (const PngFrame& frame : png_frames(folder.read("out.png"))) {
            images.push_back(decode_image(bytes_of(frame.file), "out.png"));
            delays.push_back(frame.milliseconds);
        }
        return images;
    }

    Image still(const Map& map, const ExportOptions& options = {}) { return frames(map, options).at(0); }

    TempDir folder;
    ExportResult result;
    std::vector<std::uint32_t> delays;
};

} // namespace blitloom::test
