#pragma once

#include <blitloom/image.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace blitloom {

namespace detail {
struct SpriteData;
}

struct SpriteOptions {
    /// Pixels of this raw value are not drawn; the X or alpha byte is ignored.
    std::optional<std::uint32_t> key{};
    /// For indexed pixels: replaces the view's own palette.
    const Palette* palette = nullptr;
};

/// A picture prepared for being drawn many times. It keeps its own copy of the pixels and the palette, never changes,
/// and may be shared between threads. Copies share that memory.
///
/// Its first draw onto each format, in each flip, converts and trims it for that use. Later draws allocate nothing.
class Sprite {
public:
    /// An empty sprite, which draws nothing.
    Sprite() = default;
    explicit Sprite(const ConstImageView& pixels, const SpriteOptions& options = {});

    /// The pixels as they were given, with their palette.
    [[nodiscard]] ConstImageView pixels() const;
    [[nodiscard]] std::optional<std::uint32_t> key() const;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::int32_t width() const { return size_.width; }
    [[nodiscard]] std::int32_t height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return data_ == nullptr; }

private:
    friend struct detail::SpriteData;

    std::shared_ptr<const detail::SpriteData> data_;
    Size size_;
};

} // namespace blitloom
