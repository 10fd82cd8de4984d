#include "codecs/aseprite/aseprite.hpp"
#include "codecs/decoders.hpp"
#include "documents/file_finder.hpp"

#include <blitloom/image_file.hpp>

#include <algorithm>

namespace blitloom {
namespace {

using ImageDecoder = Image (*)(std::span<const std::uint8_t>);

ImageDecoder decoder_for(std::span<const std::uint8_t> file) {
    const std::string_view text = io::as_text(file);
    // First, since it starts with its length, which may spell anything.
    if (io::aseprite::has_signature(file)) {
        return io::aseprite::decode_first_frame;
    }
    if (text.starts_with("\x89PNG")) {
        return io::decode_png;
    }
    if (text.starts_with("BM")) {
        return io::decode_bmp;
    }
    if (text.starts_with("GIF87a") || text.starts_with("GIF89a")) {
        return io::decode_gif;
    }
    if (text.starts_with("\xff\xd8\xff")) {
        return io::decode_jpeg;
    }
    if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "WEBP") {
        return io::decode_webp;
    }
    // Its maker's byte, a version, an encoding and a depth.
    if (file.size() >= 4 && file[0] == 10 && file[1] <= 5 && file[2] <= 1 && file[3] >= 1 && file[3] <= 8) {
        return io::decode_pcx;
    }
    return nullptr;
}

} // namespace

Size io::checked_image_size(std::int64_t width, std::int64_t height) {
    const std::string stated = "the image is " + std::to_string(width) + " x " + std::to_string(height) + " pixels";
    if (width < 1 || height < 1) {
        throw Error(ErrorCode::bad_file, stated);
    }
    if (std::max(width, height) > max_image_side || width * height > max_image_pixels) {
        throw Error(ErrorCode::limit_exceeded, stated + ", and the limit is " + std::to_string(max_image_pixels) +
                                                   " in all and " + std::to_string(max_image_side) + " a side");
    }
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

bool is_image_file(std::span<const std::uint8_t> bytes) {
    return decoder_for(bytes) != nullptr;
}

Image load_image(const std::filesystem::path& path, const FileSource& source) {
    const io::File file = io::FileFinder(source).open(path);
    return decode_image(file.bytes, io::to_utf8(file.path));
}

Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name) {
    const ImageDecoder decoder = decoder_for(bytes);
    if (decoder == nullptr) {
        throw io::file_error(ErrorCode::bad_file, name,
                             bytes.empty() ? "the file is empty"
                                           : "is not a PNG, BMP, GIF, PCX, JPEG, WebP or Aseprite image");
    }
    try {
        return decoder(bytes);
    } catch (const Error& error) {
        throw io::file_error(error.code(), name, error.what());
    } catch (const std::bad_alloc&) {
        throw io::file_error(ErrorCode::limit_exceeded, name, "the image is too large for the memory available");
    }
}

} // namespace blitloom
