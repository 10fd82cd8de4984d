#include "encoders/file_writer.hpp"

#include "encoders/deflater.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>

#include <array>
#include <cstdio>

namespace blitloom {
namespace io {
namespace {

struct FormatTraits {
    const char* name;
    const char* extension;
    const char* other_extension;
    /// The longest side, and the most pixels in a frame.
    std::int32_t max_side;
    std::int64_t max_pixels;
    bool animates;
    /// Null if the build lacks the format's library.
    std::unique_ptr<FileWriter> (*open)(FileLayout layout, Sink::Write write);
};

#if BLITLOOM_HAS_GIF
constexpr auto gif_opener = open_gif_writer;
#else
constexpr auto gif_opener = nullptr;
#endif
#if BLITLOOM_HAS_WEBP && BLITLOOM_HAS_WEBPMUX
constexpr auto webp_opener = open_webp_writer;
#else
constexpr auto webp_opener = nullptr;
#endif
#if BLITLOOM_HAS_JPEG
constexpr auto jpeg_opener = open_jpeg_writer;
#else
constexpr auto jpeg_opener = nullptr;
#endif

/// In the order of ImageFormat. A GIF's frame is held in memory, and a BMP states its size in 32 bits.
constexpr std::array<FormatTraits, 5> formats{{
    {"PNG", ".png", ".apng", max_image_side, INT64_MAX, true, open_png_writer},
    {"GIF", ".gif", ".gif", 65535, max_image_pixels, true, gif_opener},
    {"WebP", ".webp", ".webp", 16383, INT64_MAX, true, webp_opener},
    {"JPEG", ".jpg", ".jpeg", 65500, INT64_MAX, false, jpeg_opener},
    {"BMP", ".bmp", ".dib", max_image_side, 1'000'000'000, false, open_bmp_writer},
}};

const FormatTraits& traits_of(ImageFormat format) {
    if (static_cast<std::size_t>(format) >= formats.size()) {
        throw Error(ErrorCode::invalid_argument, "that is not an ImageFormat");
    }
    return formats[static_cast<std::size_t>(format)];
}

constexpr std::string_view stamp_start = "blitloom #";

std::string stamp_for(std::uint32_t checksum) {
    std::array<char, 9> digits{};
    std::snprintf(digits.data(), digits.size(), "%08x", unsigned{checksum});
    return std::string(stamp_start) + digits.data();
}

} // namespace

void check_layout(const FileLayout& layout) {
    const FormatTraits& traits = traits_of(layout.format);
    const std::string format = traits.name;
    if (traits.open == nullptr) {
        throw Error(ErrorCode::invalid_argument, "this blitloom was built without the library that writes " + format);
    }
    if (!traits.animates && !layout.delays.empty()) {
        throw Error(ErrorCode::invalid_argument, "a " + format + " file cannot be animated: use PNG, GIF or WebP");
    }
    if (layout.quality && (*layout.quality < 1 || *layout.quality > 100)) {
        throw Error(ErrorCode::invalid_argument, "the quality must be from 1 to 100");
    }
    const Size size = layout.size;
    const auto refusal = [&](std::int64_t limit, const char* unit) {
        return Error(ErrorCode::limit_exceeded, "the picture is " + describe(size) + " pixels, and the limit for " +
                                                    format + " is " + std::to_string(limit) + unit);
    };
    if (std::max(size.width, size.height) > traits.max_side) {
        throw refusal(traits.max_side, " a side");
    }
    if (std::int64_t{size.width} * size.height > traits.max_pixels) {
        throw refusal(traits.max_pixels, " in all");
    }
}

void Sink::write(std::span<const std::uint8_t> bytes) {
    checksum_ = crc32_of(bytes, checksum_);
    write_(bytes);
}

void Sink::write(std::string_view text) {
    write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

std::string Sink::stamp() const {
    return stamp_for(checksum_);
}

bool is_stamped(std::span<const std::uint8_t> file) {
    // What each format needs to close the file follows the stamp.
    constexpr std::size_t longest_ending = 16;
    const std::string_view text = as_text(file);
    const std::size_t at =
        text.find(stamp_start, text.size() - std::min(text.size(), Sink::stamp_size + longest_ending));
    return at != std::string_view::npos && text.substr(at).starts_with(stamp_for(crc32_of(file.first(at))));
}

ConstImageView FileWriter::pixels_of(const EncodedBand& band) const {
    const std::int32_t stride = layout_.size.width * bytes_per_pixel(layout_.band_format());
    return {band.bytes.data(),
            {layout_.size.width, saturate(std::ssize(band.bytes) / stride)},
            stride,
            layout_.band_format(),
            layout_.palette ? &*layout_.palette : nullptr};
}

std::unique_ptr<FileWriter> open_writer(FileLayout layout, Sink::Write write) {
    const auto open = traits_of(layout.format).open;
    return open(std::move(layout), std::move(write));
}

} // namespace io

const char* name(ImageFormat format) {
    return io::traits_of(format).name;
}

const char* extension(ImageFormat format) {
    return io::traits_of(format).extension;
}

std::optional<ImageFormat> image_format_of(const std::filesystem::path& path) {
    for (std::size_t i = 0; i < io::formats.size(); ++i) {
        if (io::has_extension(path, {io::formats[i].extension, io::formats[i].other_extension})) {
            return static_cast<ImageFormat>(i);
        }
    }
    return std::nullopt;
}

bool can_save(ImageFormat format) {
    return io::traits_of(format).open != nullptr;
}

} // namespace blitloom
