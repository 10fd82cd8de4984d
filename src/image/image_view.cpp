#include <blitloom/image.hpp>

#include <blitloom/error.hpp>

#include <blitloom/describe.hpp>

#include <limits>

namespace blitloom {
namespace {

[[noreturn]] void refuse_view(Size size, const char* why) {
    throw Error(ErrorCode::invalid_argument, "a view of " + describe(size) + " pixels " + why);
}

} // namespace

ConstImageView::ConstImageView(const void* pixels, Size size, std::ptrdiff_t stride, Format format,
                               const Palette* palette)
    : pixels_(static_cast<const std::uint8_t*>(pixels)), stride_(stride), size_(size),
      palette_(format == Format::indexed8 ? palette : nullptr), format_(format) {
    if (bytes_per_pixel(format) == 0) {
        refuse_view(size, "has an unknown format");
    }
    if (size.width < 0 || size.height < 0) {
        refuse_view(size, "has a negative size");
    }
    if (size.empty()) {
        stride_ = 0;
        return;
    }
    if (pixels == nullptr) {
        refuse_view(size, "has a null pointer");
    }
    const auto pixel_bytes = static_cast<std::uintptr_t>(bytes_per_pixel(format));
    const auto step = stride < 0 ? 0 - static_cast<std::uintptr_t>(stride) : static_cast<std::uintptr_t>(stride);
    if (pixel_bytes != 3 && ((reinterpret_cast<std::uintptr_t>(pixels) | step) & (pixel_bytes - 1)) != 0) {
        refuse_view(size, "has a pointer or a stride that is not a multiple of its pixel size");
    }
    if (size.height > 1 && step < std::uint64_t{pixel_bytes} * static_cast<std::uint32_t>(size.width)) {
        refuse_view(size, "has a stride shorter than a row; the stride counts bytes");
    }
    // The first test spares nearly every view the division.
    if (step > std::uintptr_t{PTRDIFF_MAX} >> 31U && step > static_cast<std::uintptr_t>(PTRDIFF_MAX / size.height)) {
        refuse_view(size, "has a stride too long for any memory");
    }
}

ConstImageView::ConstImageView(const void* pixels, Size size, std::ptrdiff_t stride, Format format,
                               const Palette* palette, std::shared_ptr<const void> owner)
    : ConstImageView(pixels, size, stride, format, palette) {
    struct Owned : detail::Resource {
        std::shared_ptr<const void> memory;
    };
    if (owner != nullptr) {
        auto owned = std::make_shared<Owned>();
        owned->memory = std::move(owner);
        owner_ = std::move(owned);
    }
}

void ConstImageView::throw_outside(Rect part) const {
    throw Error(ErrorCode::invalid_argument, "the " + describe(part.size()) + " pixels at (" + std::to_string(part.x) +
                                                 ", " + std::to_string(part.y) + ") do not lie inside an image of " +
                                                 describe(size_));
}

std::uint32_t ConstImageView::pixel(Point at) const {
    const std::uint8_t* bytes = address(at);
    std::uint32_t value = 0;
    for (int i = bytes_per_pixel(format_); i > 0; --i) {
        value = value << 8U | bytes[i - 1];
    }
    return value;
}

void ImageView::set_pixel(Point at, std::uint32_t value) const {
    auto* bytes = const_cast<std::uint8_t*>(address(at));
    for (int i = bytes_per_pixel(format()); i > 0; --i, value >>= 8U) {
        *bytes++ = static_cast<std::uint8_t>(value);
    }
}

const std::uint8_t* ConstImageView::address(Point at) const {
    if (!rect().contains(at)) {
        throw_outside({at.x, at.y, 1, 1});
    }
    return row(at.y) + std::ptrdiff_t{at.x} * bytes_per_pixel(format_);
}

} // namespace blitloom
