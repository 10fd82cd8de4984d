#include <blitloom/image.hpp>

#include <blitloom/error.hpp>

#include "image/form.hpp"
#include <blitloom/describe.hpp>

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace blitloom {

void Image::Free::operator()(void* memory) const {
    std::free(memory);
}

Image::Image(Size size, Format format) {
    if (size.width < 0 || size.height < 0) {
        throw Error(ErrorCode::invalid_argument, "an image cannot be " + describe(size) + " pixels");
    }
    const std::int64_t stride = std::int64_t{size.width} * bytes_per_pixel(format);
    if (size.height > 0 && stride > max_bytes / size.height) {
        throw Error(ErrorCode::limit_exceeded, "an image of " + describe(size) + " pixels is past the limit of 16 GiB");
    }
    if (format == Format::indexed8) {
        palette_ = std::make_unique<Palette>();
    }
    // calloc leaves large blocks untouched until they are used. The pixels start on a cache line, and a whole vector
    // may be read at the last of them.
    const auto bytes = static_cast<std::size_t>(stride * size.height) + detail::vector_slack;
    std::size_t space = bytes + detail::cache_line;
    memory_.reset(std::calloc(space, 1));
    void* pixels = memory_.get();
    if (pixels == nullptr) {
        throw std::bad_alloc();
    }
    view_ = ImageView(std::align(detail::cache_line, bytes, pixels, space), size, stride, format, palette_.get());
}

Image::Image(Size size, const Palette& palette) : Image(size, Format::indexed8) {
    *palette_ = palette;
}

Image::Image(const ConstImageView& source) : Image(source.size(), source.format()) {
    if (source.palette() != nullptr) {
        *palette_ = *source.palette();
    }
    for (std::int32_t y = 0; y < height() && !empty(); ++y) {
        std::memcpy(view_.row(y), source.row(y), static_cast<std::size_t>(view_.stride()));
    }
}

Image::Image(Image&& other) noexcept
    : memory_(std::move(other.memory_)), palette_(std::move(other.palette_)), view_(std::exchange(other.view_, {})) {}

Image& Image::operator=(Image other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(palette_, other.palette_);
    std::swap(view_, other.view_);
    return *this;
}

void Image::set_palette(const Palette& palette) {
    if (!palette_) {
        throw Error(ErrorCode::format_mismatch, std::string("an image in ") + name(format()) + " has no palette");
    }
    *palette_ = palette;
}

} // namespace blitloom
