#pragma once

#include <blitloom/object.hpp>
#include <blitloom/text.hpp>

#include "tiles/picture.hpp"

#include <mutex>
#include <optional>

namespace blitloom::detail {

/// A text object as a picture, which is then rotated, zoomed and tinted like any tile. It is measured at once, and
/// drawn when it is first seen.
class TextPicture {
public:
    static constexpr std::int64_t max_pixels = 1 << 26;

    /// Throws when the text fills more of its box than `max_pixels`.
    explicit TextPicture(const Object& object);

    /// The part of the object's box that the picture has. It may be empty.
    [[nodiscard]] Rect area() const { return area_; }
    /// Any thread may call this.
    [[nodiscard]] const Picture& picture() const;

private:
    std::string text_;
    TextStyle style_;
    Size box_;
    Rect area_;
    mutable std::once_flag drawn_;
    mutable std::optional<Picture> picture_;
};

} // namespace blitloom::detail
