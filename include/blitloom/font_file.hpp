#pragma once

#include <blitloom/api.h>
#include <blitloom/file_source.hpp>
#include <blitloom/text.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace blitloom {

/// For a TrueType or OpenType font. A BMFont has one size and its own edges.
struct FontOptions {
    /// The height of the em, in pixels, as in CSS and Tiled.
    double size = 16;
    /// False gives hard edges, as pixel fonts and indexed targets want.
    bool smooth = true;
    /// Which font of a collection.
    std::int32_t face = 0;
};

/// Loads a BMFont (text, XML or binary) with its pages, or a TrueType or OpenType font. The content tells which.
[[nodiscard]] BLITLOOM_API Font load_font(const std::filesystem::path& path, const FontOptions& options = {},
                                          const FileSource& source = {});
/// The same from memory. A BMFont's pages are looked for in `source`.
[[nodiscard]] BLITLOOM_API Font decode_font(std::span<const std::uint8_t> bytes, const FontOptions& options = {},
                                            const FileSource& source = {});

/// Whether this build reads TrueType and OpenType, which takes FreeType.
[[nodiscard]] BLITLOOM_API bool has_outline_fonts();

/// A font that is installed on this computer.
struct SystemFont {
    std::filesystem::path path{};
    std::int32_t face = 0;
    /// What the file itself is. Where that falls short of what was asked for, TextStyle can make up for it.
    bool bold = false;
    bool italic = false;
};

/// The closest installed font to a family such as "DejaVu Sans" or "monospace". Nothing if the computer has no
/// fontconfig or no font.
[[nodiscard]] BLITLOOM_API std::optional<SystemFont> find_system_font(std::string_view family, bool bold = false,
                                                                      bool italic = false);

} // namespace blitloom
