#include <blitloom/error.hpp>
#include <blitloom/tileset.hpp>

#include <blitloom/describe.hpp>

#include <algorithm>
#include <mutex>
#include <unordered_map>

namespace blitloom {

struct Tileset::Sheet {
    Sheet(std::shared_ptr<const Image> owner, const SheetOptions& cuts) : image(std::move(owner)), options(cuts) {
        if (!image) {
            throw Error(ErrorCode::invalid_argument, "a tileset's sheet cannot be null");
        }
        if (options.tile_size.empty() || options.margin < 0 || options.spacing < 0) {
            throw Error(ErrorCode::invalid_argument, "a sheet cannot have tiles of " + describe(options.tile_size) +
                                                         " pixels with margin " + std::to_string(options.margin) +
                                                         " and spacing " + std::to_string(options.spacing));
        }
        pixels = image->view();
        columns = fitting(image->width(), options.tile_size.width);
        const std::int64_t total = columns * fitting(image->height(), options.tile_size.height);
        if (total > max_sheet_tiles) {
            throw Error(ErrorCode::limit_exceeded, "a sheet of " + std::to_string(total) +
                                                       " tiles is past the limit of " +
                                                       std::to_string(max_sheet_tiles));
        }
        count = static_cast<std::uint32_t>(total);
    }

    [[nodiscard]] std::int64_t fitting(std::int64_t length, std::int64_t side) const {
        return std::max<std::int64_t>((length - options.margin + options.spacing) / (side + options.spacing), 0);
    }

    Sprite sprite(std::uint32_t id) {
        const std::scoped_lock lock(mutex);
        Sprite& made = cut[id];
        if (made.empty()) {
            const Size size = options.tile_size;
            const Rect part{saturate(options.margin + id % columns * (std::int64_t{size.width} + options.spacing)),
                            saturate(options.margin + id / columns * (std::int64_t{size.height} + options.spacing)),
                            size.width, size.height};
            made = Sprite(pixels.view(part), {.key = options.key});
        }
        return made;
    }

    std::shared_ptr<const Image> image;
    ConstImageView pixels;
    SheetOptions options;
    std::int64_t columns = 0;
    std::uint32_t count = 0;
    std::mutex mutex;
    std::unordered_map<std::uint32_t, Sprite> cut;
};

Tileset::Tileset(const ConstImageView& sheet, const SheetOptions& options)
    : Tileset(std::make_shared<const Image>(sheet), options) {
    if (const ConstImageView copy = sheet_->pixels; sheet.palette() == nullptr) {
        // An Image always has a palette, which would turn indices without colours black.
        sheet_->pixels = {copy.row(0), copy.size(), copy.stride(), copy.format()};
    }
}

Tileset::Tileset(std::shared_ptr<const Image> sheet, const SheetOptions& options)
    : sheet_(std::make_shared<Sheet>(std::move(sheet), options)) {}

Tileset::Tileset(std::span<const Sprite> sprites) {
    for (const Sprite& sprite : sprites) {
        set_sprite(id_count(), sprite);
    }
}

Tileset::Tileset(std::span<const Image> images, const SpriteOptions& options) {
    for (const Image& image : images) {
        set_sprite(id_count(), Sprite(image, options));
    }
}

std::uint32_t Tileset::id_count() const {
    return std::max(sheet_ ? sheet_->count : 0, sprites_.empty() ? 0 : sprites_.rbegin()->first + 1);
}

bool Tileset::contains(std::uint32_t id) const {
    return (sheet_ && id < sheet_->count) || sprites_.contains(id);
}

Sprite Tileset::sprite(std::uint32_t id) const {
    if (const auto own = sprites_.find(id); own != sprites_.end()) {
        return own->second;
    }
    return contains(id) ? sheet_->sprite(id) : Sprite();
}

void Tileset::set_sprite(std::uint32_t id, Sprite sprite) {
    if (id >= Cell::max_tile) {
        throw Error(ErrorCode::limit_exceeded,
                    "tile id " + std::to_string(id) + " is past the limit of " + std::to_string(Cell::max_tile - 1));
    }
    sprites_[id] = std::move(sprite);
}

} // namespace blitloom
