#pragma once

// Files are read by their content. These tell what a name promises, so that an output does not mislead, or replace a
// file that a wildcard put last.

#include <blitloom/files.hpp>
#include <blitloom/image_save.hpp>

namespace blitloom::cli {

inline bool has_picture_extension(const std::filesystem::path& path) {
    return io::has_extension(path, {".png", ".gif", ".jpg", ".jpeg"});
}

inline bool has_basic_extension(const std::filesystem::path& path) {
    return io::has_extension(path, {".bas", ".bi", ".bm"});
}

/// That of a Tiled file, or of an image format that blitloom never writes.
inline bool has_unwritable_extension(const std::filesystem::path& path) {
    return io::has_extension(path, {".json", ".tj", ".tmj", ".tmx", ".tsj", ".tsx", ".tx", ".world", ".xml"}) ||
           io::has_extension(path, {".avif", ".ico", ".jxl", ".pbm", ".pcx", ".pgm", ".ppm", ".svg", ".tga", ".tif",
                                    ".tiff", ".xbm", ".xpm"});
}

/// The same, or that of any image format but PNG, which is the only one that `convert` writes.
inline bool has_foreign_extension(const std::filesystem::path& path) {
    return has_unwritable_extension(path) || image_format_of(path).value_or(ImageFormat::png) != ImageFormat::png;
}

} // namespace blitloom::cli
