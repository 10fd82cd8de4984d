#include "codecs/aseprite/pixels.hpp"

#include "codecs/decoders.hpp"
#include "codecs/inflate.hpp"

#include <blitloom/image_file.hpp>

#include <algorithm>

namespace blitloom::io::aseprite {
namespace {

Bitmap unpack(const Packed& packed, Point position = {}) {
    const std::int64_t count = std::int64_t{packed.size.width} * packed.size.height;
    if (count > max_image_pixels) {
        throw Error(ErrorCode::limit_exceeded,
                    "a cel or tileset is past the limit of " + std::to_string(max_image_pixels) + " pixels");
    }
    const std::size_t length = static_cast<std::size_t>(count) * packed.bytes_each;
    if (length / (packed.compressed ? max_deflate_ratio : 1) > packed.data.size()) {
        throw cut_short();
    }
    Bitmap bitmap{{position.x, position.y, packed.size.width, packed.size.height}, packed.bytes_each};
    bitmap.bytes.resize(length);
    if (!packed.compressed) {
        std::copy_n(packed.data.begin(), length, bitmap.bytes.begin());
    } else if (length > 0 && inflate_into(packed.data, bitmap.bytes) < length) {
        throw damaged("a cel or tileset has too few pixels");
    }
    return bitmap;
}

std::uint32_t cell_at(const Bitmap& cells, std::int64_t column, std::int64_t row) {
    std::uint32_t cell = 0;
    for (std::size_t i = 0; i < cells.bytes_each; ++i) {
        cell |= std::uint32_t{cells.bytes[cells.offset(column, row) + i]} << (8 * i);
    }
    return cell;
}

} // namespace

Bitmap CelReader::read(const Cel& cel) {
    return cel.tile_bits ? lay_tiles(cel, *cel.tile_bits) : unpack(cel.content, cel.position);
}

Bitmap CelReader::lay_tiles(const Cel& cel, const TileBits& bits) {
    const Layer& layer = art_.layers[cel.layer];
    const auto found = layer.tileset ? art_.tilesets.find(*layer.tileset) : art_.tilesets.end();
    if (found == art_.tilesets.end()) {
        throw damaged("layer \"" + layer.name + "\" has tiles but no tileset");
    }
    const Tileset& tileset = found->second;
    if (!tileset.pixels) {
        throw Error(ErrorCode::bad_file, "the tileset of layer \"" + layer.name + "\" is kept in another file");
    }
    Bitmap& tiles = tilesets_[found->first];
    if (tiles.bytes.empty()) {
        tiles = unpack(*tileset.pixels);
    }
    const Bitmap cells = unpack(cel.content);

    const auto [width, height] = tileset.tile_size;
    const Rect covered{cel.position.x, cel.position.y, saturate(std::int64_t{width} * cells.area.width),
                       saturate(std::int64_t{height} * cells.area.height)};
    Bitmap laid{intersect(covered, {0, 0, art_.size.width, art_.size.height}), art_.bytes_per_pixel};
    laid.bytes.assign(laid.offset(laid.area.x, laid.area.bottom()),
                      art_.bytes_per_pixel == 1 ? art_.transparent_index : std::uint8_t{0});
    for (std::int32_t y = laid.area.y; y < laid.area.bottom(); ++y) {
        for (std::int32_t x = laid.area.x; x < laid.area.right(); ++x) {
            const std::uint32_t cell = cell_at(cells, (x - covered.x) / width, (y - covered.y) / height);
            Point from{(x - covered.x) % width, (y - covered.y) % height};
            from.x = (cell & bits.flip_x) != 0 ? width - 1 - from.x : from.x;
            from.y = (cell & bits.flip_y) != 0 ? height - 1 - from.y : from.y;
            from = (cell & bits.transpose) != 0 ? Point{from.y, from.x} : from;
            if (const std::int64_t id = cell & bits.id; id < tileset.count && from.x < width && from.y < height) {
                std::copy_n(&tiles.bytes[tiles.offset(from.x, id * height + from.y)], laid.bytes_each,
                            &laid.bytes[laid.offset(x, y)]);
            }
        }
    }
    return laid;
}

} // namespace blitloom::io::aseprite
