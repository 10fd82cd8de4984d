#pragma once

#include "support/pictures.hpp"
#include "support/process.hpp"

#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {

/// A folder with art.png: four flat tiles of 2 x 2 pixels, which pictures spell as R, G, B and W.
class Render : public testing::Test {
protected:
    static constexpr std::uint32_t colors[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
    static constexpr const char* tileset =
        "<tileset firstgid='1' name='art' tilewidth='2' tileheight='2'><image source='art.png'/>"
        "<tile id='3'><animation><frame tileid='3' duration='100'/><frame tileid='0' "
        "duration='100'/></animation></tile>"
        "</tileset>";

    Render() {
        Image art({8, 2}, Format::argb8888);
        for (std::int32_t i = 0; i < 16; ++i) {
            art.set_pixel({i % 8, i / 8}, colors[i % 8 / 2]);
        }
        save_png(folder / "art.png", art);
    }

    /// A map of 4 x 1 cells.
    static std::string map_of(const std::string& content, const std::string& attributes = "") {
        return "<map orientation='orthogonal' width='4' height='1' tilewidth='2' tileheight='2' " + attributes + ">" +
               content + "</map>";
    }
    static std::string layer_of(const std::string& cells, const std::string& attributes = "") {
        return "<layer width='4' height='1' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    [[nodiscard]] std::vector<std::string> command(std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {BLITLOOM_PROGRAM_PATH, "render", folder / "map.tmx", folder / "out.png"});
        return flags;
    }

    /// A letter for each pixel, with "." for a clear one and "/" between rows.
    static std::string spelled(const Image& image) {
        std::string text;
        for (std::int32_t y = 0; y < image.height(); ++y) {
            text += y > 0 ? "/" : "";
            for (std::int32_t x = 0; x < image.width(); ++x) {
                const std::uint32_t pixel = argb_at(image, x, y);
                text += pixel == 0 ? '.' : "RGBW?"[std::find(colors, colors + 4, pixel) - colors];
            }
        }
        return text;
    }

    /// What the flags make of map.tmx, after any message.
    std::string picture(const std::vector<std::string>& flags = {}) {
        const Outcome outcome = run(command(flags));
        return outcome.err + (outcome.status == 0 ? spelled(load_image(folder / "out.png")) : "");
    }

    /// The same with a pixel for each cell.
    std::string cells(std::vector<std::string> flags = {}) {
        flags.insert(flags.end(), {"-t", "1"});
        return picture(flags);
    }

    TempDir folder;
};

} // namespace blitloom::test
