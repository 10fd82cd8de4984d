#pragma once

#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/palette.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace blitloom {

/// Read-only pixels that someone else owns. Like std::span, it is cheap to copy and must not outlive them.
class ConstImageView {
public:
    ConstImageView() = default;

    /// `pixels` is the top-left pixel, and `stride` the bytes from one row to the next: negative for a bottom-up
    /// bitmap. Both must be multiples of the pixel's size, and rows must not overlap. `palette` gives indexed pixels
    /// their colours, and is borrowed as well.
    ConstImageView(const void* pixels, Size size, std::ptrdiff_t stride, Format format,
                   const Palette* palette = nullptr);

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

private:
    [[noreturn]] void throw_outside(Rect part) const;

    const std::uint8_t* pixels_ = nullptr;
    std::ptrdiff_t stride_ = 0;
    Size size_;
    const Palette* palette_ = nullptr;
    Format format_ = Format::argb8888;
};

/// Writable pixels that someone else owns: an Image, an SDL surface, a frame buffer.
class ImageView : public ConstImageView {
public:
    ImageView() = default;
    ImageView(void* pixels, Size size, std::ptrdiff_t stride, Format format, const Palette* palette = nullptr)
        : ConstImageView(pixels, size, stride, format, palette) {}

    template <class Pixel = std::uint8_t>
    [[nodiscard]] Pixel* row(std::int32_t y) const {
        return const_cast<Pixel*>(ConstImageView::row<Pixel>(y));
    }

    /// Stores a raw value, cut to the pixel's size. Throws when it lies outside.
    void set_pixel(Point at, std::uint32_t value) const;

    [[nodiscard]] ImageView view(Rect part) const { return ImageView(ConstImageView::view(part)); }

private:
    explicit ImageView(const ConstImageView& writable) : ConstImageView(writable) {}
};

/// Owns its pixels and, when it has one, its palette. Copies are deep, and views stay valid when it is moved.
class Image {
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
    [[nodiscard]] const Palette* palette() const { return palette_.get(); }
    [[nodiscard]] Palette* palette() { return palette_.get(); }
    /// Throws for a true-colour image.
    void set_palette(const Palette& palette);

    [[nodiscard]] std::uint32_t pixel(Point at) const { return view_.pixel(at); }
    void set_pixel(Point at, std::uint32_t value) { view_.set_pixel(at, value); }

    [[nodiscard]] const ImageView& view() { return view_; }
    [[nodiscard]] const ConstImageView& view() const { return view_; }
    [[nodiscard]] ImageView view(Rect part) { return view_.view(part); }
    [[nodiscard]] ConstImageView view(Rect part) const { return view().view(part); }

    operator const ImageView&() & { return view_; }
    operator const ConstImageView&() & { return view_; }
    operator const ConstImageView&() const& { return view_; }

private:
    struct Free {
        void operator()(void* memory) const;
    };

    std::unique_ptr<void, Free> memory_;
    std::unique_ptr<Palette> palette_;
    ImageView view_;
};

} // namespace blitloom
