#include "documents/document.hpp"
#include "documents/limits.hpp"
#include "sheets/readers.hpp"

#include <blitloom/image_file.hpp>
#include <blitloom/sheet_file.hpp>

namespace blitloom {
namespace io {
namespace {

SpriteSheet read_aseprite_sheet(std::span<const std::uint8_t> bytes, std::span<const std::string> layers) {
    const aseprite::Artwork artwork = aseprite::parse(bytes);
    const std::vector<Image> images = aseprite::flatten(artwork, artwork.frames.size(), layers);
    SpriteSheet sheet;
    for (std::size_t i = 0; i < images.size(); ++i) {
        sheet.add_frame({.sprite = Sprite::sharing(images[i]), .duration = artwork.frames[i].duration});
    }
    add_tags(sheet, artwork.tags);
    add_slices(sheet, artwork.slices);
    return sheet;
}

/// Runs a reader whose errors give the cause alone.
template <class Read>
auto naming_errors(const std::filesystem::path& path, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw file_error(error.code(), to_utf8(path), error.what());
    }
}

SpriteSheet read_sheet(const std::filesystem::path& path, std::span<const std::uint8_t> bytes, FileFinder& files) {
    const std::string_view text = as_text(bytes);
    if (aseprite::has_signature(bytes)) {
        return naming_errors(path, [&] { return read_aseprite_sheet(bytes, {}); });
    }
    if (text.starts_with("GIF8")) {
        return naming_errors(path, [&] { return read_gif_sheet(bytes); });
    }
    // JSON may start with a comment.
    if (const char opening = opening_character(text); opening == '{' || opening == '/') {
        naming_errors(path, [&] { Budget(max_document_bytes, "bytes").spend(bytes.size()); });
        return read_atlas(path, bytes, files);
    }
    if (!is_image_file(bytes)) {
        throw file_error(ErrorCode::bad_file, to_utf8(path),
                         bytes.empty() ? "the file is empty" : "is not an Aseprite file, a JSON atlas or an image");
    }
    const Image image = decode_image(bytes, to_utf8(path));
    SpriteSheet sheet;
    sheet.add_frame({.sprite = Sprite::sharing(image)});
    return sheet;
}

} // namespace
} // namespace io

SpriteSheet load_sheet(const std::filesystem::path& path, const FileSource& source) {
    io::FileFinder files(source);
    const io::File file = files.open(path);
    return io::read_sheet(file.path, file.bytes, files);
}

SpriteSheet decode_sheet(std::span<const std::uint8_t> bytes, std::string_view name, const FileSource& source) {
    io::FileFinder files(source);
    return io::read_sheet(files.start(io::from_utf8(name)), bytes, files);
}

SpriteSheet load_sheet_layers(const std::filesystem::path& path, const std::vector<std::string>& layers,
                              const FileSource& source) {
    const io::File file = io::FileFinder(source).open(path);
    return io::naming_errors(file.path, [&] {
        if (!io::aseprite::has_signature(file.bytes)) {
            throw Error(ErrorCode::bad_file, "is not an Aseprite file, so it has no layers");
        }
        if (layers.empty()) {
            throw Error(ErrorCode::invalid_argument, "no layer was named");
        }
        return io::read_aseprite_sheet(file.bytes, layers);
    });
}

SpriteSheet load_sheet_grid(const std::filesystem::path& path, const SheetOptions& grid, const FileSource& source) {
    const Image image = load_image(path, source);
    return io::naming_errors(path, [&] { return SpriteSheet(image, grid); });
}

} // namespace blitloom
