#include <blitloom/qbasic/palettes.hpp>

#include "documents/path_resolver.hpp"
#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::qbasic {

PaletteFinder::PaletteFinder() : resolver_(std::make_unique<io::PathResolver>()) {}

PaletteFinder::~PaletteFinder() = default;

std::optional<std::filesystem::path> PaletteFinder::find(const std::filesystem::path& sprite_file) {
    const std::string stem = io::to_utf8(sprite_file.stem());
    // Where both hero.pal and HERO.PAL exist, the one that is spelt like the sprite file belongs to it.
    const bool lower =
        std::ranges::any_of(io::to_utf8(sprite_file.filename()), [](char c) { return c >= 'a' && c <= 'z'; });
    struct Place {
        const char* folder;
        const char* lower;
        const char* upper;
        /// Whether other kinds of file have this extension too.
        bool shared;
    };
    // PixelPlus 256 keeps a folder of palettes beside that of its images.
    constexpr Place places[] = {{"", ".apf", ".APF", false}, {"", ".pal", ".PAL", false},
                                {"", ".plt", ".PLT", true},  {"", ".gpl", ".GPL", true},
                                {"", ".hex", ".HEX", true},  {"../palettes/", ".apf", ".APF", false}};
    for (const Place& place : places) {
        std::optional<std::filesystem::path> found =
            resolver_->find(sprite_file.parent_path(), place.folder + stem + (lower ? place.lower : place.upper));
        std::error_code absent;
        if (found && !std::filesystem::equivalent(*found, sprite_file, absent) &&
            (!place.shared || is_palette_file(*found))) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace blitloom::qbasic
