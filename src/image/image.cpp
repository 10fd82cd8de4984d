#include <blitloom/image.hpp>

#include <blitloom/error.hpp>

#include "image/form.hpp"
#include <blitloom/describe.hpp>

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace blitloom {
namespace {

struct ImageMemory : detail::Resource {
    std::unique_ptr<void, decltype(&std::free)> pixels{nullptr, std::free};
    Palette palette;
};

} // namespace

Image::Image(Size size, Format format) {
    if (size.width < 0 || size.height < 0) {
        throw Error(ErrorCode::invalid_argument, "an image cannot be " + describe(size) + " pixels");
    }
    const std::int64_t stride = std::int64_t{size.width} * bytes_per_pixel(format);
    // On a 32-bit system the address space ends sooner.
    constexpr std::int64_t limit = std::min<std::int64_t>(max_bytes, PTRDIFF_MAX);
    if (stride > limit / std::max(size.height, 1)) {
        throw Error(ErrorCode::limit_exceeded, "an image of " + describe(size) + " pixels is past the limit of " +
                                                   std::to_string((limit + 1) >> 30) + " GiB");
    }
    auto memory = std::make_shared<ImageMemory>();
    // calloc leaves large blocks untouched until they are used. The pixels start on a cache line, and a whole vector
    // may be read at the last of them.
    const auto bytes = static_cast<std::size_t>(stride * size.height) + detail::vector_slack;
    std::size_t space = bytes + detail::cache_line;
    memory->pixels.reset(std::calloc(space, 1));
    void* pixels = memory->pixels.get();
    if (pixels == nullptr) {
        throw std::bad_alloc();
    }
    view_ = ImageView(std::align(detail::cache_line, bytes, pixels, space), size, static_cast<std::ptrdiff_t>(stride),
                      format, &memory->palette);
    view_.owner_ = std::move(memory);
}

Image::Image(Size size, const Palette& palette) : Image(size, Format::indexed8) {
    set_palette(palette);
}

Image::Image(const ConstImageView& source) : Image(source.size(), source.format()) {
    if (source.palette() != nullptr) {
        set_palette(*source.palette());
    }
    for (std::int32_t y = 0; y < height() && !empty(); ++y) {
        std::memcpy(view_.row(y), source.row(y), static_cast<std::size_t>(view_.stride()));
    }
}

Image::Image(Image&& other) noexcept : view_(std::exchange(other.view_, {})) {}

Image& Image::operator=(Image other) noexcept {
    std::swap(view_, other.view_);
    return *this;
}

void Image::set_palette(const Palette& palette) {
    if (format() != Format::indexed8) {
        throw Error(ErrorCode::format_mismatch, std::string("an image in ") + name(format()) + " has no palette");
    }
    *this->palette() = palette;
}

} // namespace blitloom
