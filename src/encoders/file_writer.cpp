#include "encoders/file_writer.hpp"

#include "encoders/deflater.hpp"

#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>

#include <array>
#include <cstdio>
#include <fstream>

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

bool is_stamped(const std::filesystem::path& path) {
    // This fails for a pipe or a device, which must not even be opened.
    std::error_code failure;
    const std::uint64_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    const auto read = [&](std::uint64_t start, std::uint64_t count) {
        std::vector<std::uint8_t> bytes(static_cast<std::size_t>(count));
        file.seekg(static_cast<std::streamoff>(start)).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        return bytes;
    };
    // What each format needs to close the file follows the stamp.
    constexpr std::size_t longest_ending = 16;
    const std::uint64_t tail_start = size - std::min<std::uint64_t>(size, Sink::stamp_size + longest_ending);
    const std::vector<std::uint8_t> tail = read(tail_start, size - tail_start);
    const std::size_t at = as_text(tail).find(stamp_start);
    if (at == std::string_view::npos) {
        return false;
    }
    constexpr std::uint64_t block = 1 << 16;
    std::uint32_t checksum = 0;
    for (std::uint64_t start = 0, end = tail_start + at; start < end && file; start += block) {
        checksum = crc32_of(read(start, std::min(block, end - start)), checksum);
    }
    return file && as_text(tail).substr(at).starts_with(stamp_for(checksum));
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
