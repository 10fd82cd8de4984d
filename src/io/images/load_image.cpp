#include "io/file.hpp"
#include "io/images/decoders.hpp"

#include <blitloom/image_file.hpp>

namespace blitloom {

bool is_image_file(std::span<const std::uint8_t> bytes) {
    return io::image_type(bytes).has_value();
}

Image load_image(const std::filesystem::path& path) {
    return decode_image(io::read_file(path), path.native());
}

Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name) {
    const std::optional<io::ImageType> type = io::image_type(bytes);
    if (!type) {
        throw io::file_error(ErrorCode::bad_file, name,
                             bytes.empty() ? "the file is empty" : "is not a PNG, BMP, GIF, PCX or JPEG image");
    }
    try {
        if (*type == io::ImageType::png) {
            return io::decode_png(bytes);
        }
        return *type == io::ImageType::pcx ? io::decode_pcx(bytes) : io::decode_with_sdl(bytes, *type);
    } catch (const Error& error) {
        throw io::file_error(error.code(), name, error.what());
    } catch (const std::bad_alloc&) {
        throw io::file_error(ErrorCode::limit_exceeded, name, "the image is too large for the memory available");
    }
}

} // namespace blitloom
