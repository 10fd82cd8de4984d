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
    if (format > Format::argb8888) {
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
    if (((reinterpret_cast<std::uintptr_t>(pixels) | step) & (pixel_bytes - 1)) != 0) {
        refuse_view(size, "has a pointer or a stride that is not a multiple of its pixel size");
    }
    if (size.height > 1 && step < static_cast<std::uintptr_t>(size.width) * pixel_bytes) {
        refuse_view(size, "has a stride shorter than a row; the stride counts bytes");
    }
    std::ptrdiff_t span = 0;
    if (__builtin_mul_overflow(step, size.height, &span)) {
        refuse_view(size, "has a stride too long for any memory");
    }
}

void ConstImageView::throw_outside(Rect part) const {
    throw Error(ErrorCode::invalid_argument, "the " + describe(part.size()) + " pixels at (" + std::to_string(part.x) +
                                                 ", " + std::to_string(part.y) + ") do not lie inside an image of " +
                                                 describe(size_));
}

std::uint32_t ConstImageView::pixel(Point at) const {
    const ConstImageView one = view({at.x, at.y, 1, 1});
    switch (bytes_per_pixel(format_)) {
    case 1:
        return *one.row<std::uint8_t>(0);
    case 2:
        return *one.row<std::uint16_t>(0);
    default:
        return *one.row<std::uint32_t>(0);
    }
}

void ImageView::set_pixel(Point at, std::uint32_t value) const {
    const ImageView one = view({at.x, at.y, 1, 1});
    switch (bytes_per_pixel(format())) {
    case 1:
        *one.row<std::uint8_t>(0) = static_cast<std::uint8_t>(value);
        break;
    case 2:
        *one.row<std::uint16_t>(0) = static_cast<std::uint16_t>(value);
        break;
    default:
        *one.row<std::uint32_t>(0) = value;
    }
}

} // namespace blitloom
