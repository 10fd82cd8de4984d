#pragma once

// Font files. Each reader ends in a FontSource, so src/text knows no file format.
//
// BMFont's three spellings are read into one BmFont. Its text form is a Document, so the XML reader serves that too.
// TrueType and OpenType fonts stay open in FreeType, which draws each glyph when it is first used.

#include <blitloom/font_file.hpp>

#include "documents/document.hpp"
#include "documents/file_finder.hpp"

#include <map>

namespace blitloom::io {

inline constexpr std::uint64_t max_font_bytes = std::uint64_t{1} << 28;

struct BmFont {
    struct Character {
        Rect area;
        Point offset;
        std::int32_t advance;
        std::int32_t page;
        /// A bit for each channel of the page that holds it.
        std::int32_t channels = 15;
    };

    std::int32_t line_height = 0;
    std::int32_t baseline = 0;
    /// The files of the pictures, by their number.
    std::map<std::int32_t, std::string> pages;
    /// The number -1 stands for every character that is missing.
    std::map<std::int32_t, Character> characters;
    std::map<std::pair<char32_t, char32_t>, std::int32_t> kerning;
};

[[nodiscard]] BmFont read_binary_bmfont(const File& file);
/// The XML form, or the text form as the same tree.
[[nodiscard]] std::unique_ptr<Document> parse_bmfont(const File& file);
/// Any of the three, with its pages.
[[nodiscard]] FontSource read_bmfont(const File& file, FileFinder& files);

[[nodiscard]] FontSource read_outline_font(File file, const FontOptions& options);

[[noreturn]] inline void refuse_font(const File& file, const std::string& cause, ErrorCode code = ErrorCode::bad_file) {
    throw file_error(code, to_utf8(file.path), cause);
}

} // namespace blitloom::io
