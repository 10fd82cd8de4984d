// Device-independent bitmaps, in memory, in files and in resources.
#include "win32/gdi/device_context.hpp"
#include "win32/system/paths.hpp"
#include "win32/system/resources.hpp"
#include "win32/system/strings.hpp"

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>

namespace blitloom::win32 {
namespace {

/// A DIB's header, with what follows it. It may lie at any address.
class DibHeader {
public:
    explicit DibHeader(const void* info) : start_(static_cast<const std::uint8_t*>(info)) {
        std::memcpy(&fields, info, sizeof fields);
    }

    [[nodiscard]] Size size() const {
        return checked_size({fields.biWidth, saturate(std::abs(std::int64_t{fields.biHeight}))});
    }
    [[nodiscard]] std::size_t color_count() const {
        return fields.biBitCount > 8 ? 0 : std::min(fields.biClrUsed - 1, (1U << fields.biBitCount) - 1) + 1;
    }

    /// The format in which the bits can be used as they are.
    [[nodiscard]] std::optional<Format> format() const {
        if (fields.biCompression == BI_RGB) {
            return format_of_depth(fields.biBitCount == 16 ? 15 : fields.biBitCount);
        }
        if (fields.biCompression != BI_BITFIELDS) {
            return std::nullopt;
        }
        DWORD masks[3];
        std::memcpy(masks, start_ + sizeof fields, sizeof masks);
        return format_of_masks(fields.biBitCount, masks[0], masks[1], masks[2]);
    }

    /// With DIB_PAL_COLORS, the table holds indices into the screen's palette.
    [[nodiscard]] Palette palette(UINT usage) const {
        const Palette* const system = usage == DIB_PAL_COLORS ? screen().pixels().palette() : nullptr;
        Palette colors;
        for (std::size_t i = 0; i < color_count(); ++i) {
            const std::uint8_t* const entry = start_ + fields.biSize + i * (usage == DIB_PAL_COLORS ? 2 : 4);
            colors.set(static_cast<std::uint8_t>(i), usage == DIB_PAL_COLORS
                                                         ? (system != nullptr ? *system : default_palette())[entry[0]]
                                                         : Color{entry[2], entry[1], entry[0]});
        }
        return colors;
    }

    /// Packed and compressed pixels go through the BMP reader, as a file with an empty colour table.
    [[nodiscard]] Image decode(const void* bits) const {
        const bool compressed = fields.biCompression == BI_RLE8 || fields.biCompression == BI_RLE4;
        const auto bit_bytes = static_cast<std::size_t>(
            compressed ? fields.biSizeImage : dib_stride(size().width, fields.biBitCount) * size().height);
        const std::size_t info_bytes = fields.biCompression == BI_BITFIELDS
                                           ? std::max<std::size_t>(fields.biSize, sizeof fields + 12)
                                           : fields.biSize;
        const std::size_t offset = sizeof(BITMAPFILEHEADER) + info_bytes + color_count() * sizeof(RGBQUAD);
        std::vector<std::uint8_t> file(offset + bit_bytes);
        const BITMAPFILEHEADER header{MAKEWORD('B', 'M'), 0, 0, 0, static_cast<DWORD>(offset)};
        std::memcpy(file.data(), &header, sizeof header);
        std::memcpy(file.data() + sizeof header, start_, info_bytes);
        std::memcpy(file.data() + sizeof header, &fields, sizeof fields);
        std::memcpy(file.data() + offset, bits, bit_bytes);
        return decode_image(file, "DIB");
    }

    BITMAPINFOHEADER fields{};

private:
    const std::uint8_t* start_;
};

/// Stretches the pixels over the whole bitmap. Indices stay as they are, and take their palette along.
Bitmap filled(Bitmap bitmap, const ConstImageView& source) {
    const bool keeps_indices =
        source.format() == Format::indexed8 && bitmap.pixels().format() == Format::indexed8 && !bitmap.is_monochrome;
    if (keeps_indices && source.palette() != nullptr) {
        bitmap.palette = *source.palette();
    }
    const ImageView target = bitmap.pixels();
    Canvas(target).draw(keeps_indices ? source : convert_for(source, target).view(), {0, 0},
                        {.size = target.size(), .blend = Blend::copy});
    return bitmap;
}

/// A bitmap of the screen's kind. On a screen of 8 bits it keeps its own colours, to be matched when it is drawn.
Bitmap device_bitmap(const ConstImageView& source, Size size) {
    const Format format = screen().mode().format;
    return filled(Bitmap(size, format == Format::indexed8 ? source.format() : format), source);
}

Bitmap load_bitmap(std::span<const std::uint8_t> file, Size wanted, bool as_section) {
    // The reader checks the whole file. But GDI knows no alpha, so pixels that need no decoding are taken as they are.
    const Image image = decode_image(file, "bitmap");
    BITMAPFILEHEADER start{};
    std::optional<Bitmap> plain;
    if (file.size() >= sizeof start + sizeof(BITMAPINFOHEADER) + 12 && file[0] == 'B' && image.palette() == nullptr) {
        std::memcpy(&start, file.data(), sizeof start);
        const DibHeader header(file.data() + sizeof start);
        const std::int64_t end = start.bfOffBits + dib_stride(image.width(), header.fields.biBitCount) * image.height();
        if (header.fields.biSize >= sizeof header.fields && header.format() && end <= std::ssize(file)) {
            plain = read_dib(file.data() + sizeof start, file.data() + start.bfOffBits, DIB_RGB_COLORS);
        }
    }
    const ConstImageView source = plain                        ? plain->pixels()
                                  : image.palette() != nullptr ? image.view()
                                                               : ConstImageView(convert(image, Format::rgb888).view());
    const Size size{wanted.width != 0 ? wanted.width : source.width(),
                    wanted.height != 0 ? wanted.height : source.height()};
    if (as_section) {
        Bitmap section = filled(Bitmap(size, source.format(), true), source);
        section.is_section = true;
        return section;
    }
    const bool black_and_white = source.palette() != nullptr && *source.palette() == Palette{Color{}, white};
    return black_and_white ? filled(Bitmap::monochrome(size), source) : device_bitmap(source, size);
}

} // namespace

Bitmap read_dib(const void* info, const void* bits, UINT usage, UINT most_rows) {
    DibHeader header(info);
    header.fields.biHeight =
        saturate(std::clamp<std::int64_t>(header.fields.biHeight, -std::int64_t{most_rows}, most_rows));
    const std::optional<Format> format = header.format();
    if (header.fields.biSize < sizeof header.fields || (!format && bits == nullptr)) {
        throw Error(ErrorCode::invalid_argument, "that kind of DIB cannot be drawn on");
    }
    const bool borrows = format && as_number(bits) % 4 == 0;
    Bitmap bitmap(header.size(), format.value_or(header.color_count() > 0 ? Format::indexed8 : Format::rgb888),
                  header.fields.biHeight > 0, borrows ? bits : nullptr);
    if (!format) {
        bitmap = filled(std::move(bitmap), header.decode(bits));
    } else if (!borrows) {
        std::memcpy(bitmap.bytes().data(), bits, bitmap.bytes().size());
    }
    bitmap.palette = header.palette(usage);
    return bitmap;
}

} // namespace blitloom::win32

using namespace blitloom::win32;

HANDLE LoadImageA(HINSTANCE instance, LPCSTR name, UINT type, int width, int height, UINT flags) {
    if (type != IMAGE_BITMAP) {
        return LoadIcon(instance, name);
    }
    std::vector<std::uint8_t> bytes;
    std::span<const std::uint8_t> file;
    if ((flags & LR_LOADFROMFILE) == 0) {
        file = bitmap_resource(name_key(name));
    } else if (!IS_INTRESOURCE(name) && GetFileAttributesA(name) != INVALID_FILE_ATTRIBUTES) {
        file = bytes = or_failure([&] { return blitloom::io::read_file(host_path(name)); });
    }
    if (file.empty()) {
        return nullptr;
    }
    return or_failure([&] {
        return add_bitmap(load_bitmap(file, {width, height}, (flags & LR_CREATEDIBSECTION) != 0));
    });
}

HANDLE LoadImageW(HINSTANCE instance, LPCWSTR name, UINT type, int width, int height, UINT flags) {
    const std::string text = IS_INTRESOURCE(name) ? name_key(name) : utf8(name);
    return LoadImageA(instance, text.c_str(), type, width, height, flags);
}

HBITMAP LoadBitmapA(HINSTANCE instance, LPCSTR name) {
    return static_cast<HBITMAP>(LoadImageA(instance, name, IMAGE_BITMAP, 0, 0, 0));
}

HBITMAP LoadBitmapW(HINSTANCE instance, LPCWSTR name) {
    return LoadBitmapA(instance, name_key(name).c_str());
}

HBITMAP CreateDIBSection(HDC /*dc*/, const BITMAPINFO* info, UINT usage, void** bits, HANDLE /*section*/,
                         DWORD /*offset*/) {
    give(bits, nullptr);
    return or_failure([&] {
        Bitmap bitmap = read_dib(info, nullptr, usage);
        bitmap.is_section = true;
        give(bits, bitmap.bytes().data());
        return add_bitmap(std::move(bitmap));
    });
}

HBITMAP CreateDIBitmap(HDC dc, const BITMAPINFOHEADER* header, DWORD flags, const void* bits, const BITMAPINFO* info,
                       UINT usage) {
    return or_failure([&] {
        const blitloom::Size size = DibHeader(header).size();
        if ((flags & CBM_INIT) == 0 || bits == nullptr) {
            return CreateCompatibleBitmap(dc, size.width, size.height);
        }
        return add_bitmap(device_bitmap(read_dib(info, bits, usage).pixels(), size));
    });
}

int GetDIBits(HDC /*dc*/, HBITMAP bitmap, UINT first, UINT count, LPVOID bits, LPBITMAPINFO info, UINT /*usage*/) {
    auto* const source = find_as<Bitmap>(bitmap);
    if (source == nullptr) {
        return 0;
    }
    const blitloom::Size size = source->pixels().size();
    BITMAPINFOHEADER& header = info->bmiHeader;
    const bool asks_for_header = header.biBitCount == 0;
    if (asks_for_header) {
        const auto depth = static_cast<WORD>(8 * bytes_per_pixel(source->pixels().format()));
        header = {sizeof header, size.width, size.height, 1, depth, BI_RGB, 0, 0, 0, 0, 0};
    }
    header.biSizeImage =
        static_cast<DWORD>(dib_stride(header.biWidth, header.biBitCount) * std::abs(std::int64_t{header.biHeight}));
    return asks_for_header ? 1 : or_failure([&] {
        const std::optional<blitloom::Format> format = DibHeader(info).format();
        if (!format || DibHeader(info).size() != size) {
            return fail(ERROR_INVALID_PARAMETER);
        }
        Bitmap copy = filled(Bitmap(size, *format, header.biHeight > 0), source->pixels());
        auto* table = reinterpret_cast<RGBQUAD*>(reinterpret_cast<char*>(info) + header.biSize);
        for (const blitloom::Color color : copy.palette.colors()) {
            *table++ = {color.b, color.g, color.r, 0};
        }
        const auto height = static_cast<UINT>(size.height);
        const UINT rows = std::min(count, height - std::min(first, height));
        const std::size_t stride = copy.bytes().size() / height;
        if (bits != nullptr && rows > 0) {
            std::memcpy(bits, &copy.bytes()[first * stride], rows * stride);
        }
        return bits != nullptr ? static_cast<int>(rows) : 1;
    });
}
