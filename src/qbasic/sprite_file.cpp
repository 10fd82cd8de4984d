#include <blitloom/qbasic/sprite_file.hpp>

#include "qbasic/freebasic.hpp"
#include "qbasic/guess/folder.hpp"
#include "qbasic/palettes/palette_file.hpp"
#include "qbasic/read_pictures.hpp"
#include "qbasic/video_memory.hpp"
#include <blitloom/describe.hpp>
#include <blitloom/files.hpp>

#include <algorithm>
#include <bitset>
#include <utility>

namespace blitloom::qbasic {
namespace {

using IndexSet = std::bitset<Palette::capacity>;

IndexSet used_indices(std::span<const Image> images) {
    std::array<bool, Palette::capacity> seen{};
    for (const Image& image : images) {
        for (std::int32_t y = 0; y < image.height(); ++y) {
            std::for_each_n(image.view().row(y), image.width(), [&](std::uint8_t index) { seen[index] = true; });
        }
    }
    IndexSet used;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        used[index] = seen[index];
    }
    return used;
}

/// Whether a palette that nothing ties to the pictures could be theirs: it is one for their mode, and hides no more
/// than a few of their indices in black.
bool suits(const Palette& palette, const Pictures& pictures) {
    const int colors = info(pictures.mode).colors();
    if (palette.size() > colors || (palette.size() <= 16) != (colors <= 16) || colors < 16) {
        return false;
    }
    const IndexSet used = used_indices(pictures.images);
    std::size_t hidden = 0;
    for (std::size_t index = 1; index < used.size(); ++index) {
        if (used[index] && index >= palette.colors().size()) {
            return false;
        }
        hidden += used[index] && palette[static_cast<std::uint8_t>(index)] == Color{} ? 1U : 0U;
    }
    return hidden <= 1 + used.count() / 3;
}

void apply_palette(Pictures& pictures, const Palette& file) {
    const int colors = info(pictures.mode).colors();
    Palette palette(file.colors().first(static_cast<std::size_t>(std::min(file.size(), colors))));
    // As on the real screen, the entries that a short palette does not set keep their default colours.
    for (IndexSet beyond = file.size() < colors ? used_indices(pictures.images) >> file.colors().size() : IndexSet();
         beyond.any(); beyond >>= 1) {
        const auto index = static_cast<std::uint8_t>(palette.size());
        palette.set(index, default_palette(pictures.mode)[index]);
    }
    if (palette.size() > file.size()) {
        pictures.warnings.push_back("uses indices up to " + std::to_string(palette.size() - 1) +
                                    ", but its palette has " + counted(file.colors().size(), "colour") +
                                    ": the rest are the default ones");
    }
    for (Image& image : pictures.images) {
        image.set_palette(palette);
    }
}

PaletteFile load_palette_for(std::string_view name, const std::filesystem::path& path, std::optional<int> bits) {
    try {
        return load_palette(path, bits);
    } catch (const Error& error) {
        throw io::file_error(error.code(), name,
                             std::string("cannot use its palette (see --palette and --no-palette): ") + error.what());
    }
}

} // namespace

SpriteFile SpriteFileOpener::open(const std::filesystem::path& path, const PaletteChoice& palette) {
    SpriteFile file(load_bsave(path), io::to_utf8(path));
    file.use_palette(palette.file || !palette.search ? palette.file : finder_.find(path), palette.bits);
    file.choice_ = palette;
    file.path_ = path;
    std::shared_ptr<detail::Folder>& folder = folders_[path.parent_path()];
    if (!folder) {
        folder = std::make_shared<detail::Folder>(path.parent_path());
    }
    file.folder_ = folder;
    return file;
}

SpriteFile::SpriteFile(Bsave memory, std::string name) : memory_(std::move(memory)), name_(std::move(name)) {}

SpriteFile::SpriteFile(const std::filesystem::path& path, const std::optional<std::filesystem::path>& palette)
    : SpriteFile(SpriteFileOpener().open(path, {palette})) {}

void SpriteFile::use_palette(const std::optional<std::filesystem::path>& path, std::optional<int> bits) {
    palette_ = path ? std::optional(load_palette_for(name_, *path, bits).palette) : std::nullopt;
    palette_path_ = path;
    choice_ = {path, false, bits};
}

void SpriteFile::skip(std::size_t bytes) {
    memory_.data.erase(memory_.data.begin(),
                       memory_.data.begin() + static_cast<std::ptrdiff_t>(std::min(bytes, memory_.data.size())));
}

Pictures SpriteFile::with_colors(Pictures pictures) const {
    const bool indexed =
        std::ranges::all_of(pictures.images, [](const Image& one) { return one.palette() != nullptr; });
    if (!indexed) {
        pictures.colors = ColorSource::embedded;
    } else if (pictures.colors == ColorSource::embedded && choice_.search && !choice_.file) {
        return pictures;
    } else if (palette_) {
        apply_palette(pictures, *palette_);
        pictures.colors = ColorSource::palette_file;
        pictures.palette_path = palette_path_;
    } else if (!choice_.search) {
        apply_palette(pictures, default_palette(pictures.mode));
        pictures.colors = ColorSource::mode;
    } else if (const auto only = folder_ ? folder_->only_palette() : std::nullopt) {
        // Its levels may be in doubt, which matters only if it is used.
        if (suits(load_palette_for(name_, *only, 8).palette, pictures)) {
            apply_palette(pictures, load_palette_for(name_, *only, choice_.bits).palette);
            pictures.colors = ColorSource::folder;
            pictures.palette_path = only;
        }
    }
    return pictures;
}

SpriteFile::Planes SpriteFile::find_planes() const {
    if (!folder_ || detail::screen_offset(memory_, info(Mode::screen12)) != std::size_t{0}) {
        return {};
    }
    Planes planes{folder_->numbered_like(path_), {}};
    for (const std::filesystem::path& file : planes.files) {
        try {
            planes.memory.push_back(load_bsave(file));
        } catch (const Error&) {
            return {};
        }
        const Bsave& plane = planes.memory.back();
        if (plane.segment != memory_.segment || plane.offset != memory_.offset ||
            plane.data.size() != memory_.data.size()) {
            return {};
        }
    }
    return planes;
}

Pictures SpriteFile::read(Mode mode, std::optional<Content> content) const {
    if (std::optional<Pictures> pictures = detail::read_freebasic(memory_)) {
        if (!memory_.levels.empty()) {
            apply_palette(*pictures, detail::dac_palette(memory_.levels));
            pictures->colors = ColorSource::embedded;
        }
        return with_colors(std::move(*pictures));
    }
    if ((content ? *content : detail::likely_content(memory_, info(mode))) == Content::arrays) {
        return with_colors(detail::read_arrays(memory_.data, info(mode), name_));
    }
    Planes planes = info(mode).planes == 4 ? find_planes() : Planes{};
    Pictures pictures = detail::read_screen(
        planes.files.empty() ? std::span(&memory_, 1) : std::span<const Bsave>(planes.memory), info(mode), name_);
    pictures.plane_files = std::move(planes.files);
    return with_colors(std::move(pictures));
}

Pictures SpriteFile::read_planes(Mode mode, std::span<const Bsave> others) const {
    std::vector<Bsave> planes{memory_};
    planes.insert(planes.end(), others.begin(), others.end());
    return with_colors(detail::read_screen(planes, info(mode), name_));
}

Pictures SpriteFile::read() const {
    const Guess guessed = guess();
    if (guessed.certain()) {
        return read(guessed.candidates[0].mode, guessed.candidates[0].content);
    }
    std::string list;
    for (const Candidate& candidate : guessed.candidates) {
        list += (list.empty() ? "" : "; ") + describe(candidate);
    }
    throw io::file_error(ErrorCode::bad_file, name_,
                         guessed.doubt + (list.empty() ? ". No --mode fits it" : ". Choose with --mode from: " + list));
}

std::vector<Bsave> SpriteFile::with_images(const Pictures& old, std::span<const Image> images) const {
    std::vector<Bsave> files = old.plane_files.empty() ? std::vector{memory_} : find_planes().memory;
    if (memory_.freebasic || files.empty() || images.empty() || images.size() != old.images.size()) {
        return {};
    }
    const bool fits = old.content == Content::arrays ? detail::replace_arrays(files[0].data, info(old.mode), images)
                                                     : images[0].size() == old.images[0].size() &&
                                                           detail::replace_screen(files, info(old.mode), images[0]);
    return fits ? files : std::vector<Bsave>();
}

} // namespace blitloom::qbasic
