#include "maps.hpp"

#include "art.hpp"

#include <blitloom/image_file.hpp>

#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <random>
#include <span>

namespace blitloom::bench {
namespace {

std::string base64(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const auto byte = [&](std::size_t n) { return i + n < bytes.size() ? unsigned{bytes[i + n]} : 0U; };
        const unsigned group = byte(0) << 16U | byte(1) << 8U | byte(2);
        for (unsigned digit = 0; digit < 4; ++digit) {
            text += i + digit <= bytes.size() ? digits[group >> (18 - 6 * digit) & 63U] : '=';
        }
    }
    return text;
}

class MapWriter {
public:
    MapWriter(const MapRecipe& recipe, const std::filesystem::path& path)
        : recipe_(recipe), random_(recipe.seed), out_(path) {
        const bool isometric = recipe.orientation == Orientation::isometric;
        const bool hexagonal = recipe.orientation == Orientation::hexagonal;
        const Size tile{isometric ? 32 : 16, 16};
        const Outline ground = isometric ? Outline::diamond : hexagonal ? Outline::hexagon : Outline::square;
        const std::filesystem::path art = std::filesystem::path(path).replace_extension(".art.png");
        save_png(art, make_sheet(tile, ground, recipe.true_color, recipe.seed));

        const std::string tile_size = " tilewidth='" + std::to_string(tile.width) + "' tileheight='16'";
        out_ << "<map version='1.8' orientation='" << name(recipe.orientation) << "'" << extent() << tile_size
             << (hexagonal ? " hexsidelength='8' staggeraxis='y' staggerindex='odd'" : "") << ">\n"
             << "<tileset firstgid='1' name='art'" << tile_size << "><image source='" << art.filename().native()
             << "'/></tileset>\n";
    }

    void write() {
        write_layer(1, [&](int x, int y) {
            return tile(static_cast<int>(hills(x, y) * ground_kinds), below(4) == 0 ? below(sheet_columns) : 0);
        });
        write_layer(
            1, [&](int x, int y) { return hills(3 * y, 3 * x) > 0.7 ? tile(ground_kinds, x % 2 + y % 2 * 2) : 0; });
        write_layer(recipe_.opacity, [&](int /*x*/, int /*y*/) { return below(20) == 0 ? prop() : 0; });
        write_objects();
        out_ << "</map>\n";
    }

private:
    int below(int end) { return std::uniform_int_distribution(0, end - 1)(random_); }
    static std::uint32_t tile(int row, int column) {
        return static_cast<std::uint32_t>(1 + row * sheet_columns + column);
    }
    std::uint32_t prop() { return tile(ground_kinds, below(ground_kinds * sheet_columns)); }

    /// Smooth, never repeating, and from 0 to below 1.
    [[nodiscard]] double hills(int x, int y) const {
        const double phase = recipe_.seed;
        return 0.5 + 0.3 * std::sin(x / 13.1 + 2 * std::sin(y / 17.3 + phase)) +
               0.19 * std::sin(y / 7.7 + x / 29.9 + phase);
    }

    [[nodiscard]] std::string extent() const {
        const std::string side = std::to_string(recipe_.side);
        return " width='" + side + "' height='" + side + "'";
    }

    /// Row by row, so that this process stays small: a child's peak memory starts at its parent's.
    template <class Choice>
    void write_layer(double opacity, const Choice& choose) {
        z_stream stream{};
        deflateInit(&stream, Z_DEFAULT_COMPRESSION);
        std::vector<std::uint32_t> row(static_cast<std::size_t>(recipe_.side));
        std::vector<std::uint8_t> packed;
        for (int y = 0; y < recipe_.side; ++y) {
            std::generate(row.begin(), row.end(), [&, x = 0]() mutable { return choose(x++, y); });
            stream.next_in = reinterpret_cast<Bytef*>(row.data());
            stream.avail_in = static_cast<uInt>(4 * row.size());
            do {
                std::uint8_t block[4096];
                stream.next_out = block;
                stream.avail_out = sizeof(block);
                deflate(&stream, y + 1 == recipe_.side ? Z_FINISH : Z_NO_FLUSH);
                packed.insert(packed.end(), block, stream.next_out);
            } while (stream.avail_out == 0);
        }
        deflateEnd(&stream);
        out_ << "<layer" << extent() << " opacity='" << opacity << "'><data encoding='base64' compression='zlib'>"
             << base64(packed) << "</data></layer>\n";
    }

    void write_objects() {
        out_ << "<objectgroup>\n";
        for (int i = 0; i < recipe_.objects; ++i) {
            const int side = recipe_.turned ? 12 + below(30) : 16;
            out_ << "<object id='" << i + 1 << "' gid='" << prop() << "' x='" << below(16 * recipe_.side) << "' y='"
                 << below(16 * recipe_.side) << "' width='" << side << "' height='" << side << "' rotation='"
                 << (recipe_.turned ? below(360) : 0) << "'/>\n";
        }
        out_ << "</objectgroup>\n";
    }

    const MapRecipe& recipe_;
    std::mt19937 random_;
    std::ofstream out_;
};

} // namespace

void write_map(const MapRecipe& recipe, const std::filesystem::path& path) {
    MapWriter(recipe, path).write();
}

} // namespace blitloom::bench
