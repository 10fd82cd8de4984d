#pragma once

#include <blitloom/api.h>
#include <blitloom/image.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace blitloom {

struct SpriteOptions {
    /// Pixels of this raw value or Color are not drawn.
    std::optional<Key> key{};
    /// For indexed pixels: replaces the view's own palette.
    const Palette* palette = nullptr;
};

/// A picture prepared for being drawn many times. It keeps its own copy of the pixels and the palette, never changes,
/// and may be shared between threads. Copies share that memory.
///
/// Its first draw onto each format, in each flip, converts and trims it for that use. Later draws allocate nothing.
class BLITLOOM_API Sprite {
public:
    /// An empty sprite, which draws nothing.
    Sprite() = default;
    explicit Sprite(const ConstImageView& pixels, const SpriteOptions& options = {});
    /// The same without the copy, for a part of an Image that will never change again. A view of your own memory is
    /// copied all the same.
    [[nodiscard]] static Sprite sharing(const ConstImageView& pixels, const SpriteOptions& options = {});

    /// One picture of a sheet, with the same key and palette. It shares the sheet's pixels. Throws unless all of it
    /// lies inside.
    [[nodiscard]] Sprite part(Rect area) const;

    /// The pixels as they were given, with their palette.
    [[nodiscard]] ConstImageView pixels() const;
    [[nodiscard]] std::optional<Key> key() const;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::int32_t width() const { return size_.width; }
    [[nodiscard]] std::int32_t height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return data_ == nullptr; }

private:
    friend struct detail::SpriteData;

    Sprite(const ConstImageView& shared, const Palette* palette, const std::optional<Key>& key);

    std::shared_ptr<const detail::SpriteData> data_;
    Size size_;
    /// Copies of what a table of sprites is checked by, so that the check need not visit each one's data.
    Format format_ = Format::argb8888;
    bool has_palette_ = false;
};

} // namespace blitloom
