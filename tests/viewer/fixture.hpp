#pragma once

#include "support/desktop.hpp"

#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {

/// A map of 256 by 256 pixels whose pixel (x, y) has the colour (x, y, blue), so that a picture says where it is from.
class Viewer : public testing::Test {
protected:
    static constexpr std::uint32_t backdrop = 0x303038;
    static constexpr std::uint32_t blue = 77;

    static std::uint32_t color_at(Point at, std::uint32_t shade = blue) {
        return static_cast<std::uint32_t>(at.x << 16 | at.y << 8) | shade;
    }

    Viewer() {
        write_sheet(blue);
        write_map();
    }

    void write_sheet(std::uint32_t shade, const std::string& name = "sheet.png") const {
        Image sheet({256, 256}, Format::xrgb8888);
        for (std::int32_t i = 0; i < 256 * 256; ++i) {
            sheet.set_pixel({i % 256, i / 256}, color_at({i % 256, i / 256}, shade));
        }
        save_png(folder / name, sheet);
    }

    /// Tiles 1 to 4 are the quarters of the sheet, and tile 8 shows the second and the third by turns.
    static std::string map_text(const std::string& layers = "", const std::string& attributes = "") {
        const std::string sheet = R"(tilewidth="128" tileheight="128"><image source="sheet.png"/>)";
        return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="128" tileheight="128" )" + attributes +
               R"(><tileset firstgid="1" name="still" )" + sheet + R"(</tileset><tileset firstgid="5" name="moving" )" +
               sheet + R"(<tile id="3"><animation><frame tileid="1" duration="90"/><frame tileid="2" duration="90"/>)" +
               "</animation></tile></tileset>" + layer(R"(name="ground")", "1,2,3,4") + layers + "</map>";
    }

    static std::string layer(const std::string& attributes, const std::string& cells) {
        return R"(<layer width="2" height="2" )" + attributes + R"(><data encoding="csv">)" + cells + "</data></layer>";
    }

    void write_map(const std::string& text = map_text()) const { folder.write("map.tmx", text); }

    [[nodiscard]] Desktop view(std::vector<std::string> flags, const std::string& file = "map.tmx") const {
        flags.insert(flags.begin(), {BLITLOOM_PROGRAM_PATH, "view", folder / file, "--window", "120x90"});
        return Desktop(std::move(flags));
    }

    /// Waits until every pixel of the window is the map's, from `corner` on.
    static bool shows_map(const Desktop& desktop, Point corner, int zoom = 1, Size window = {120, 90}) {
        return eventually([&] {
            const Image screen = desktop.capture({0, 0, window.width, window.height});
            for (std::int32_t i = 0; i < window.width * window.height; ++i) {
                const Point at{i % window.width, i / window.width};
                if (screen.pixel(at) != color_at({corner.x + at.x / zoom, corner.y + at.y / zoom})) {
                    return false;
                }
            }
            return true;
        });
    }

    TempDir folder;
};

} // namespace blitloom::test
