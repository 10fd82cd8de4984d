#pragma once

#include <blitloom/tileset.hpp>

#include "documents/limits.hpp"

#include <array>
#include <map>
#include <mutex>

namespace blitloom::io::tiled {

/// A decoded image, and all that tilesets and layers make of it. Each of those is made once, so maps that use the same
/// art share its pixels and its prepared sprites. Any thread may use it.
class SharedArt {
public:
    explicit SharedArt(Image image) : image_(std::make_shared<const Image>(std::move(image))) {}

    [[nodiscard]] Rect rect() const { return image_->rect(); }

    /// The same with the opaque pixels of one colour clear. New pixels count against the budget.
    [[nodiscard]] std::shared_ptr<SharedArt> without(Color key, Budget& pixels);
    /// Throws unless the part lies inside the image.
    [[nodiscard]] Sprite sprite(Rect part, Budget& pixels);
    [[nodiscard]] Tileset sheet(Size tile_size, std::int32_t margin, std::int32_t spacing);

private:
    using Cut = std::array<std::int32_t, 4>;

    std::shared_ptr<const Image> image_;
    std::mutex mutex_;
    std::map<std::uint32_t, std::shared_ptr<SharedArt>> keyed_;
    std::map<Cut, Sprite> sprites_;
    std::map<Cut, Tileset> sheets_;
};

[[nodiscard]] inline std::uint64_t area_of(Size size) {
    return static_cast<std::uint64_t>(size.width) * static_cast<std::uint64_t>(size.height);
}

} // namespace blitloom::io::tiled
