#include "win32/gdi/color_matching.hpp"
#include "win32/gdi/device_context.hpp"

#include <blitloom/image_file.hpp>

namespace blitloom::win32 {

std::int64_t dib_stride(std::int64_t width, int depth) {
    return (width * depth + 31) / 32 * 4;
}

Size checked_size(Size size) {
    if (size.empty() || std::max(size.width, size.height) > max_image_side ||
        std::int64_t{size.width} * size.height > max_image_pixels) {
        throw Error(ErrorCode::invalid_argument, "no bitmap has that size");
    }
    return size;
}

HBITMAP add_bitmap(Bitmap bitmap) {
    return static_cast<HBITMAP>(add_object({std::move(bitmap)}));
}

Bitmap::Bitmap(Size size, Format format, bool bottom_up, const void* bits)
    : size_(checked_size(size)), format_(format), bottom_up_(bottom_up),
      stride_(dib_stride(size.width, 8 * bytes_per_pixel(format))), borrowed_(bits),
      memory_(bits != nullptr ? 0 : static_cast<std::size_t>(stride_ / 4 * size.height)) {
    if (format == Format::indexed8) {
        palette = default_palette();
    }
}

Bitmap Bitmap::monochrome(Size size) {
    Bitmap bitmap(size, Format::indexed8);
    bitmap.palette = monochrome_palette(Color{}, white);
    bitmap.is_monochrome = true;
    return bitmap;
}

ImageView Bitmap::pixels() {
    std::uint8_t* const top = bytes().data() + (bottom_up_ ? stride_ * (size_.height - 1) : 0);
    return {top, size_, bottom_up_ ? -stride_ : stride_, format_, format_ == Format::indexed8 ? &palette : nullptr};
}

std::span<std::uint8_t> Bitmap::bytes() {
    void* const first = borrowed_ != nullptr ? const_cast<void*>(borrowed_) : memory_.data();
    return {static_cast<std::uint8_t*>(first), static_cast<std::size_t>(stride_ * size_.height)};
}

BITMAP Bitmap::facts() {
    const auto depth = static_cast<WORD>(is_monochrome ? 1 : 8 * bytes_per_pixel(format_));
    const auto row_bytes = static_cast<LONG>(is_section ? stride_ : (size_.width * depth + 15) / 16 * 2);
    return {0, size_.width, size_.height, row_bytes, 1, depth, is_section ? memory_.data() : nullptr};
}

} // namespace blitloom::win32

using namespace blitloom::win32;

HBITMAP CreateBitmap(int width, int height, UINT planes, UINT depth, const void* bits) {
    return or_failure([&]() -> HBITMAP {
        const std::optional<blitloom::Format> format = format_of_depth(planes * depth);
        if (!format && planes * depth != 1) {
            return fail<HBITMAP>(ERROR_INVALID_PARAMETER);
        }
        const blitloom::Size size{std::max(width, 1), std::max(height, 1)};
        Bitmap bitmap = format ? Bitmap(size, *format) : Bitmap::monochrome(size);
        // The rows that are given have whole WORDs.
        const auto row_bytes = static_cast<std::size_t>(bitmap.facts().bmWidthBytes);
        for (int y = 0; bits != nullptr && y < height; ++y) {
            const std::uint8_t* const row =
                static_cast<const std::uint8_t*>(bits) + row_bytes * static_cast<std::size_t>(y);
            if (format) {
                std::memcpy(bitmap.pixels().row(y), row, row_bytes);
            }
            for (int x = 0; !format && x < width; ++x) {
                bitmap.pixels().row(y)[x] = (row[x / 8] << x % 8 & 0x80) != 0 ? 255 : 0;
            }
        }
        return add_bitmap(std::move(bitmap));
    });
}

HBITMAP CreateCompatibleBitmap(HDC dc, int width, int height) {
    return or_failure([&]() -> HBITMAP {
        const Drawing model(dc);
        if (!model) {
            return nullptr;
        }
        const blitloom::Size size{std::max(width, 1), std::max(height, 1)};
        Bitmap bitmap = model.is_monochrome() ? Bitmap::monochrome(size) : Bitmap(size, model.pixels().format());
        if (const blitloom::Palette* const palette = model.pixels().palette()) {
            bitmap.palette = *palette;
        }
        return add_bitmap(std::move(bitmap));
    });
}

LONG GetBitmapBits(HBITMAP bitmap, LONG size, LPVOID bits) {
    auto* const source = find_as<Bitmap>(bitmap);
    if (source == nullptr || source->is_monochrome) {
        return 0;
    }
    const blitloom::ImageView pixels = source->pixels();
    const LONG row_bytes = (pixels.width() * bytes_per_pixel(pixels.format()) + 1) / 2 * 2;
    const LONG total = std::min(row_bytes * pixels.height(), bits != nullptr ? std::max(size, 0) : INT_MAX);
    for (LONG done = 0; bits != nullptr && done < total; done += row_bytes) {
        std::memcpy(static_cast<char*>(bits) + done, pixels.row(done / row_bytes),
                    static_cast<std::size_t>(std::min(row_bytes, total - done)));
    }
    return total;
}

UINT GetDIBColorTable(HDC dc, UINT first, UINT count, RGBQUAD* colors) {
    const Drawing drawing(dc);
    const blitloom::Palette* const palette = drawing ? drawing.pixels().palette() : nullptr;
    UINT done = 0;
    for (; palette != nullptr && done < count && std::size_t{first} + done < palette->colors().size(); ++done) {
        const blitloom::Color color = palette->colors()[first + done];
        colors[done] = {color.b, color.g, color.r, 0};
    }
    return done;
}

UINT SetDIBColorTable(HDC dc, UINT first, UINT count, const RGBQUAD* colors) {
    const auto context = find_context(dc);
    Bitmap* const bitmap = context ? context->bitmap() : nullptr;
    UINT done = 0;
    for (; bitmap != nullptr && bitmap->is_section && done < count &&
           std::size_t{first} + done < bitmap->palette.colors().size();
         ++done) {
        bitmap->palette.set(static_cast<std::uint8_t>(first + done),
                            {colors[done].rgbRed, colors[done].rgbGreen, colors[done].rgbBlue});
    }
    return done;
}
