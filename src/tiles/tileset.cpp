#include <blitloom/error.hpp>
#include <blitloom/tileset.hpp>

#include <algorithm>
#include <mutex>
#include <unordered_map>

namespace blitloom {
namespace {

const Image& sheet_of(const std::shared_ptr<const Image>& image) {
    if (!image) {
        throw Error(ErrorCode::invalid_argument, "a tileset's sheet cannot be null");
    }
    return *image;
}

void check_id(std::uint64_t id) {
    if (id >= Cell::max_tile) {
        throw Error(ErrorCode::limit_exceeded,
                    "tile id " + std::to_string(id) + " is past the limit of " + std::to_string(Cell::max_tile - 1));
    }
}

} // namespace

/// Copies of a tileset share this, and with it the tiles that have been cut. Those share the sheet's pixels.
struct Tileset::Sheet {
    Sheet(const ConstImageView& sheet, const SheetOptions& cuts)
        : pixels(sheet), options(cuts), grid(sheet.size(), cuts) {}

    Sprite sprite(std::uint32_t id) {
        const std::scoped_lock lock(mutex);
        Sprite& made = cut[id];
        if (made.empty()) {
            made = Sprite::sharing(pixels.view(grid.tile(id)), {.key = options.key});
        }
        return made;
    }

    ConstImageView pixels;
    SheetOptions options;
    SheetGrid grid;
    std::mutex mutex;
    std::unordered_map<std::uint32_t, Sprite> cut;
};

Tileset::Tileset(const ConstImageView& sheet, const SheetOptions& options)
    : sheet_(std::make_shared<Sheet>(Image(sheet).view(), options)) {
    if (sheet.palette() == nullptr) {
        // An Image always has a palette, which would turn indices without colours black.
        sheet_->pixels = sheet_->pixels.with_palette(nullptr);
    }
}

Tileset::Tileset(const std::shared_ptr<const Image>& sheet, const SheetOptions& options)
    : sheet_(std::make_shared<Sheet>(sheet_of(sheet).view(), options)) {}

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
    return std::max({sheet_ ? sheet_->grid.count() : 0, sprites_.empty() ? 0 : sprites_.rbegin()->first + 1,
                     missing_.empty() ? 0 : missing_.rbegin()->second.end});
}

bool Tileset::contains(std::uint32_t id) const {
    return (sheet_ && id < sheet_->grid.count()) || sprites_.contains(id) || missing_range(id) != nullptr;
}

Sprite Tileset::sprite(std::uint32_t id) const {
    if (const auto own = sprites_.find(id); own != sprites_.end()) {
        return own->second;
    }
    return contains(id) && missing_range(id) == nullptr ? sheet_->sprite(id) : Sprite();
}

void Tileset::set_sprite(std::uint32_t id, Sprite sprite) {
    check_id(id);
    sprites_[id] = std::move(sprite);
}

Size Tileset::tile_size(std::uint32_t id) const {
    if (const auto own = sprites_.find(id); own != sprites_.end()) {
        return own->second.size();
    }
    if (const MissingTiles* range = missing_range(id)) {
        return range->size;
    }
    return contains(id) ? sheet_->options.tile_size : Size{};
}

void Tileset::set_missing(std::uint32_t first_id, std::uint32_t count, Size size, Error cause) {
    if (count == 0) {
        return;
    }
    check_id(std::uint64_t{first_id} + count - 1);
    const std::uint32_t end = first_id + count;
    sprites_.erase(sprites_.lower_bound(first_id), sprites_.lower_bound(end));
    // Earlier ranges are split at both ends of the new one, and then those between are dropped.
    for (const std::uint32_t edge : {first_id, end}) {
        if (const auto after = missing_.lower_bound(edge); after != missing_.begin()) {
            if (MissingTiles& before = std::prev(after)->second; before.end > edge) {
                missing_.emplace(edge, before);
                before.end = edge;
            }
        }
    }
    missing_.erase(missing_.lower_bound(first_id), missing_.lower_bound(end));
    missing_.emplace(first_id, MissingTiles{end, size, std::move(cause)});
}

const Tileset::MissingTiles* Tileset::missing_range(std::uint32_t id) const {
    const auto after = missing_.upper_bound(id);
    const bool inside = after != missing_.begin() && id < std::prev(after)->second.end;
    return inside && !sprites_.contains(id) ? &std::prev(after)->second : nullptr;
}

const Error* Tileset::missing(std::uint32_t id) const {
    const MissingTiles* range = missing_range(id);
    if (const auto tile = tiles.find(id); tile != tiles.end()) {
        for (const AnimationFrame& frame : tile->second.animation) {
            range = range != nullptr ? range : missing_range(frame.tile);
        }
    }
    return range != nullptr ? &range->cause : nullptr;
}

} // namespace blitloom
