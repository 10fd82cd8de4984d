#pragma once

#include <blitloom/object.hpp>
#include <blitloom/text.hpp>

#include "tiles/picture.hpp"

#include <memory>
#include <mutex>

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
    [[nodiscard]] Color color() const { return style_.ink.color(); }
    /// Any thread may call these. The second is for indexed targets: the text is index 1, and the rest is keyed out.
    [[nodiscard]] const Picture& picture() const { return drawn(colored_, Format::argb8888); }
    [[nodiscard]] const Picture& stencil() const { return drawn(stencil_, Format::indexed8); }

private:
    struct Lazy {
        std::once_flag once;
        std::unique_ptr<const Picture> picture;
    };

    [[nodiscard]] const Picture& drawn(Lazy& lazy, Format format) const;

    std::string text_;
    TextStyle style_;
    Size box_;
    Rect area_;
    mutable Lazy colored_;
    mutable Lazy stencil_;
};

} // namespace blitloom::detail
