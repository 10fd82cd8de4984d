#include <blitloom/qbasic/palettes.hpp>

#include "documents/path_resolver.hpp"

#include <algorithm>

namespace blitloom::qbasic {

PaletteFinder::PaletteFinder() : resolver_(std::make_unique<io::PathResolver>()) {}

PaletteFinder::~PaletteFinder() = default;

std::optional<std::filesystem::path> PaletteFinder::find(const std::filesystem::path& sprite_file) {
    const std::string stem = sprite_file.stem();
    // Where both hero.pal and HERO.PAL exist, the one that is spelt like the sprite file belongs to it.
    const bool lower =
        std::ranges::any_of(sprite_file.filename().native(), [](char c) { return c >= 'a' && c <= 'z'; });
    const std::string apf = stem + (lower ? ".apf" : ".APF");
    const std::string plt = stem + (lower ? ".plt" : ".PLT");
    // PixelPlus 256 keeps a folder of palettes beside that of its images.
    for (const std::string& name : {apf, stem + (lower ? ".pal" : ".PAL"), plt, "../palettes/" + apf}) {
        const std::filesystem::path found = resolver_->resolve(sprite_file.parent_path(), name);
        std::error_code absent;
        if (std::filesystem::exists(found, absent) && !std::filesystem::equivalent(found, sprite_file, absent) &&
            (name != plt || is_palette_file(found))) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace blitloom::qbasic
