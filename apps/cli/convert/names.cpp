#include "names.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

std::string plain_name(std::string_view name) {
    // It leaves room for a number and an extension within the 255 bytes of a file's name.
    constexpr std::size_t longest = 200;
    constexpr std::u32string_view reserved = U"\\/:*?\"<>|\ufffe\uffff";
    std::string plain;
    while (!name.empty() && plain.size() < longest) {
        const io::Character character = io::first_character(name);
        const std::string_view bytes = name.substr(0, character.length);
        const bool hides_or_is_flag = plain.empty() && (bytes == "." || bytes == "-");
        const bool safe = io::printable(bytes) == bytes && reserved.find(character.code) == std::u32string_view::npos;
        plain += safe && !hides_or_is_flag ? bytes : "_";
        name.remove_prefix(character.length);
    }
    return plain;
}

} // namespace

bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    const std::u32string own = io::fold_case(io::to_utf8(path.extension()));
    return std::ranges::any_of(extensions, [&](std::string_view one) { return io::fold_case(one) == own; });
}

bool has_picture_extension(const std::filesystem::path& path) {
    return has_extension(path, {".png", ".gif", ".jpg", ".jpeg"});
}

bool has_basic_extension(const std::filesystem::path& path) {
    return has_extension(path, {".bas", ".bi", ".bm"});
}

bool has_foreign_extension(const std::filesystem::path& path) {
    return has_extension(path, {".bmp", ".gif", ".ico", ".jpeg", ".jpg",  ".pbm", ".pcx",   ".pgm",
                                ".ppm", ".tga", ".tif", ".tiff", ".webp", ".xbm", ".xpm",   ".json",
                                ".tj",  ".tmj", ".tmx", ".tsj",  ".tsx",  ".tx",  ".world", ".xml"});
}

std::string OutputNames::claim(const std::filesystem::path& input) {
    std::string name = plain_name(io::to_utf8(input.filename()));
    for (int count = 0; (count = ++taken_[io::fold_case(name)]) > 1;) {
        name += '~' + std::to_string(count);
    }
    return name;
}

} // namespace blitloom::cli
