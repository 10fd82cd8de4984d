#include "fonts/readers.hpp"

#include <algorithm>

namespace blitloom {
namespace io {
namespace {

bool is_outline_font(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv, "wOFF"sv, "wOF2"sv};
    return std::ranges::find(signatures, bytes.substr(0, 4)) != signatures.end();
}

Font read_font(File file, const FontOptions& options, FileFinder& files) {
    if (!(options.size >= 1 && options.size <= 1024) || options.face < 0) {
        throw Error(ErrorCode::invalid_argument, "a font's size runs from 1 to 1024 pixels, and its face from 0");
    }
    const std::string name = to_utf8(file.path);
    if (file.bytes.empty()) {
        throw file_error(ErrorCode::bad_file, name, "the file is empty");
    }
    FontSource source =
        is_outline_font(as_text(file.bytes)) ? read_outline_font(std::move(file), options) : read_bmfont(file, files);
    try {
        return Font(std::move(source));
    } catch (const Error& error) {
        const bool too_large = error.code() == ErrorCode::limit_exceeded;
        throw file_error(too_large ? error.code() : ErrorCode::bad_file, name, error.what());
    }
}

} // namespace
} // namespace io

Font load_font(const std::filesystem::path& path, const FontOptions& options, const FileSource& source) {
    io::FileFinder files(source);
    return io::read_font(files.open(path, io::max_font_bytes), options, files);
}

Font decode_font(std::span<const std::uint8_t> bytes, const FontOptions& options, const FileSource& source) {
    if (bytes.size() > io::max_font_bytes) {
        throw Error(ErrorCode::limit_exceeded, "a font may have at most 256 MiB");
    }
    io::FileFinder files(source);
    return io::read_font({files.start("the font"), {bytes.begin(), bytes.end()}}, options, files);
}

} // namespace blitloom
