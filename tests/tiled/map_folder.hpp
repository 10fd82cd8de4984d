#pragma once

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>

#include "support/pictures.hpp"
#include "support/png_bytes.hpp"
#include "support/temp_dir.hpp"
#include "tiles/letters.hpp"

#include <gmock/gmock.h>

namespace blitloom::test {

/// The colour of a letter is grey at the letter's code, and '.' is clear.
inline std::vector<std::uint8_t> letter_png(const Rows& rows) {
    Image image = letter_image(rows);
    for (std::uint8_t letter = 0; letter < 128; ++letter) {
        image.palette()->set(letter, letter == '.' ? Color{0, 0, 0, 0} : Color::rgb(letter * 0x010101U));
    }
    return encode_png(image);
}

inline std::string base64(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned pair = bytes[bit / 8] * 256U + (bit / 8 + 1 < bytes.size() ? bytes[bit / 8 + 1] : 0U);
        text += digits[pair >> (10 - bit % 8) & 63U];
    }
    return text + std::string(-text.size() % 4, '=');
}

/// A folder with "art.png", whose four tiles of 2x2 pixels are "ab/cd", "ee/ee", "f./.f" and "gg/gg".
class MapFolder : public testing::Test {
protected:
    static constexpr std::string_view art =
        R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="art.png"/></tileset>)";

    MapFolder() { dir.write("art.png", letter_png({"abeef.gg", "cdee.fgg"})); }

    /// Maps with cells of 2x2 pixels, and the art as their first tileset.
    static std::string tmx(const std::string& body, const std::string& attributes = R"(width="2" height="1")") {
        return R"(<map tilewidth="2" tileheight="2" )" + attributes + ">\n" + std::string(art) + "\n" + body +
               "\n</map>";
    }
    static std::string tmj(const std::string& layers, const std::string& members = R"("width":2,"height":1)") {
        return R"({"tilewidth":2,"tileheight":2,)" + members +
               R"(,"tilesets":[{"firstgid":1,"tilewidth":2,"tileheight":2,"image":"art.png"}],)" + "\n\"layers\":[" +
               layers + "]}";
    }
    static std::string csv(const std::string& cells, const std::string& attributes = "") {
        return "<layer " + attributes + R"(><data encoding="csv">)" + cells + "</data></layer>";
    }

    static Rows whole(const Map& map) {
        const Rect bounds = map.bounds();
        return seen(map, {.x = bounds.x, .y = bounds.y, .parallax = false}, bounds.size());
    }

    [[nodiscard]] Map load(const std::string& text) const { return load_map(dir.write("map", text)); }
    [[nodiscard]] Rows picture(const std::string& text) const { return whole(load(text)); }

    /// The argb8888 pixel at the top left.
    [[nodiscard]] std::uint32_t first_pixel(const std::string& text) const {
        Image frame({1, 1}, Format::argb8888);
        Canvas(frame).draw(load(text), {});
        return frame.pixel({0, 0});
    }

    /// The message, without the folder's path.
    [[nodiscard]] std::string refusal(const std::string& text) const {
        std::string message = error_of([&] { return load(text); });
        const std::string prefix = io::to_utf8(dir / "");
        for (std::size_t at = 0; (at = message.find(prefix)) != std::string::npos;) {
            message.erase(at, prefix.size());
        }
        return message;
    }

    TempDir dir;
};

} // namespace blitloom::test
