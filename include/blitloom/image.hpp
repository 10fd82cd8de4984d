#pragma once

#include <blitloom/api.h>
#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

namespace blitloom {

namespace detail {
struct SpriteData;
} // namespace detail

/// A read-only window on pixels, which is cheap to copy. A view of an Image or a Sprite keeps their pixels alive. One
/// that is made from a pointer borrows them, like std::span, and must not outlive them.
class BLITLOOM_API ConstImageView {
public:
    ConstImageView() = default;

    /// `pixels` is the top-left pixel, and `stride` the bytes from one row to the next: negative for a bottom-up
    /// bitmap. For pixels of 2 or 4 bytes both must be multiples of that size, and rows must not overlap. `palette`
    /// gives indexed pixels their colours, and is borrowed as well.
    ConstImageView(const void* pixels, Size size, std::ptrdiff_t stride, Format format,
                   const Palette* palette = nullptr);
    /// The same for pixels that `owner` keeps alive. The view, its copies and any DrawList that records it share that.
    ConstImageView(const void* pixels, Size size, std::ptrdiff_t stride, Format format, const Palette* palette,
                   std::shared_ptr<const void> owner);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::int32_t width() const { return size_.width; }
    [[nodiscard]] std::int32_t height() const { return size_.height; }
    [[nodiscard]] Rect rect() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] bool empty() const { return size_.empty(); }
    [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }
    [[nodiscard]] Format format() const { return format_; }
    [[nodiscard]] const Palette* palette() const { return palette_; }

    /// The first pixel of a row. Unchecked.
    template <class Pixel = std::uint8_t>
    [[nodiscard]] const Pixel* row(std::int32_t y) const {
        return reinterpret_cast<const Pixel*>(pixels_ + y * stride_);
    }

    /// The raw value of one pixel. Throws when it lies outside.
    [[nodiscard]] std::uint32_t pixel(Point at) const;

    /// A part of the same pixels. Throws unless all of it lies inside.
    [[nodiscard]] ConstImageView view(Rect part) const {
        if (!rect().encloses(part)) {
            throw_outside(part);
        }
        ConstImageView result = *this;
        result.size_ = part.size();
        if (!part.empty()) {
            result.pixels_ = row(part.y) + std::ptrdiff_t{part.x} * bytes_per_pixel(format_);
        }
        return result;
    }

    /// The same indexed pixels in other colours, which are borrowed.
    [[nodiscard]] ConstImageView with_palette(const Palette* colors) const {
        ConstImageView result = *this;
        result.palette_ = format_ == Format::indexed8 ? colors : nullptr;
        return result;
    }

    /// For the library's own use. Null for borrowed pixels.
    friend const std::shared_ptr<const detail::Resource>& owner_of(const ConstImageView& view) { return view.owner_; }

protected:
    /// Throws when the pixel lies outside.
    [[nodiscard]] const std::uint8_t* address(Point at) const;

private:
    friend class Image;
    friend struct detail::SpriteData;

    [[noreturn]] void throw_outside(Rect part) const;

    const std::uint8_t* pixels_ = nullptr;
    std::ptrdiff_t stride_ = 0;
    Size size_;
    const Palette* palette_ = nullptr;
    Format format_ = Format::argb8888;
    std::shared_ptr<const detail::Resource> owner_;
};

/// A window on writable pixels: those of an Image, an SDL surface or a frame buffer.
class BLITLOOM_API ImageView : public ConstImageView {
public:
    ImageView() = default;
    ImageView(void* pixels, Size size, std::ptrdiff_t stride, Format format, const Palette* palette = nullptr)
        : ConstImageView(pixels, size, stride, format, palette) {}
    ImageView(void* pixels, Size size, std::ptrdiff_t stride, Format format, const Palette* palette,
              std::shared_ptr<const void> owner)
        : ConstImageView(pixels, size, stride, format, palette, std::move(owner)) {}

    template <class Pixel = std::uint8_t>
    [[nodiscard]] Pixel* row(std::int32_t y) const {
        return const_cast<Pixel*>(ConstImageView::row<Pixel>(y));
    }

    /// Stores a raw value, cut to the pixel's size. Throws when it lies outside.
    void set_pixel(Point at, std::uint32_t value) const;

    [[nodiscard]] ImageView view(Rect part) const { return ImageView(ConstImageView::view(part)); }
    [[nodiscard]] ImageView with_palette(const Palette* colors) const {
        return ImageView(ConstImageView::with_palette(colors));
    }

private:
    explicit ImageView(ConstImageView&& writable) : ConstImageView(std::move(writable)) {}
};

/// Owns its pixels and, when it has one, its palette. Copies are deep, and its views stay valid when it is moved or
/// destroyed.
class BLITLOOM_API Image {
public:
    /// The most bytes of pixels that an Image holds. Views have no limit.
    static constexpr std::int64_t max_bytes = std::int64_t{1} << 34;

    Image() = default;
    /// Every pixel starts as 0.
    Image(Size size, Format format);
    /// An indexed image with its colours.
    Image(Size size, const Palette& palette);
    /// A copy of the pixels and their palette.
    explicit Image(const ConstImageView& source);

    Image(const Image& other) : Image(other.view()) {}
    Image(Image&& other) noexcept;
    Image& operator=(Image other) noexcept;
    ~Image() = default;

    [[nodiscard]] Size size() const { return view_.size(); }
    [[nodiscard]] std::int32_t width() const { return view_.width(); }
    [[nodiscard]] std::int32_t height() const { return view_.height(); }
    [[nodiscard]] Rect rect() const { return view_.rect(); }
    [[nodiscard]] bool empty() const { return view_.empty(); }
    [[nodiscard]] Format format() const { return view_.format(); }

    /// Null for a true-colour image. An indexed one always has a palette, which starts empty.
    [[nodiscard]] const Palette* palette() const { return view_.palette(); }
    [[nodiscard]] Palette* palette() { return const_cast<Palette*>(view_.palette()); }
    /// Throws for a true-colour image.
    void set_palette(const Palette& palette);

    [[nodiscard]] std::uint32_t pixel(Point at) const { return view_.pixel(at); }
    void set_pixel(Point at, std::uint32_t value) { view_.set_pixel(at, value); }

    [[nodiscard]] const ImageView& view() & { return view_; }
    [[nodiscard]] const ConstImageView& view() const& { return view_; }
    [[nodiscard]] ImageView view() && { return view_; }
    [[nodiscard]] ImageView view(Rect part) { return view_.view(part); }
    [[nodiscard]] ConstImageView view(Rect part) const { return view().view(part); }

    operator const ImageView&() & { return view_; }
    operator const ConstImageView&() & { return view_; }
    operator const ConstImageView&() const& { return view_; }

private:
    /// It holds the memory of the pixels and the palette.
    ImageView view_;
};

} // namespace blitloom
