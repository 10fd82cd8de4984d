#pragma once

#include <blitloom/api.h>
#include <blitloom/image.hpp>
#include <blitloom/qbasic/bsave.hpp>
#include <blitloom/qbasic/mode.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom::qbasic {

namespace detail {
class Folder;
}

enum class Content : std::uint8_t {
    /// One GET array, or several.
    arrays,
    /// A copy of video memory.
    screen,
};

/// One way to read a file.
struct Candidate {
    /// The likeliest of `modes`.
    Mode mode{};
    /// Every mode that gives the same pixels, and whose screen holds them.
    std::vector<Mode> modes{};
    Content content{};
    /// Of the first image.
    Size size{};
    std::size_t images = 0;
};

/// Such as "mode 12 or 9, 7, 8 (17 images, the first 48x32)".
[[nodiscard]] BLITLOOM_API std::string describe(const Candidate& candidate);

/// What the evidence says about a file's mode, which is stored nowhere.
struct Guess {
    /// The plausible readings, best first.
    std::vector<Candidate> candidates{};
    /// Why the first cannot be trusted, as words that follow the file's name. Empty when it can.
    std::string doubt{};
    /// Whether the file is most likely a palette, which decode_palette() reads.
    bool palette = false;

    [[nodiscard]] bool certain() const { return doubt.empty(); }
};

/// Where the colours of pictures come from.
enum class ColorSource : std::uint8_t {
    /// The mode's default palette.
    mode,
    /// A palette file that was asked for, or has the name of the picture's file.
    palette_file,
    /// The only palette file in the folder.
    folder,
    /// The picture's own file.
    embedded,
};

struct Pictures {
    Mode mode{};
    Content content{};
    /// At least one, in the file's order. Each is indexed8 with its palette, except FreeBASIC's true colour.
    std::vector<Image> images{};
    /// What is unusual but harmless, such as spare bytes, each as words that follow the file's name.
    std::vector<std::string> oddities{};
    /// The same for what the user should hear of, such as pixels that the file lacks.
    std::vector<std::string> warnings{};

    ColorSource colors = ColorSource::mode;
    std::optional<std::filesystem::path> palette_path{};
    /// Of a planar screen that lies in several files: those, plane 0 first.
    std::vector<std::filesystem::path> plane_files{};
    /// Whether the images follow each other with only zeros after them, so that join_set() loses nothing of the file.
    bool plain = false;
};

struct PaletteChoice {
    /// Takes the place of any that is found.
    std::optional<std::filesystem::path> file{};
    /// Whether to look for one. Without any, the mode's default colours apply.
    bool search = true;
    /// As for load_palette().
    std::optional<int> bits{};
};

/// A BSAVE file that holds GET arrays or a screen.
///
/// Its palette is the first of: the one asked for, one inside the file, the one that a PaletteFinder finds, the only
/// one in its folder if that suits the pictures, and the mode's.
class BLITLOOM_API SpriteFile {
public:
    /// Reads a file and its palette. For many files, a SpriteFileOpener is quicker.
    explicit SpriteFile(const std::filesystem::path& path, const std::optional<std::filesystem::path>& palette = {});
    /// For memory, which has no other files around it. Errors call it `name`.
    SpriteFile(Bsave memory, std::string name);

    [[nodiscard]] const Bsave& memory() const { return memory_; }
    /// The palette file that was asked for or found by name, if any.
    [[nodiscard]] const std::optional<std::filesystem::path>& palette_path() const { return palette_path_; }

    /// Loads a palette file, or with nothing goes back to the default colours.
    void use_palette(const std::optional<std::filesystem::path>& path, std::optional<int> bits = {});

    /// Drops the first bytes of the data, where a game keeps values of its own before an array.
    void skip(std::size_t bytes);

    /// Weighs the evidence of the data, which takes about a millisecond. Where that leaves doubt, the SCREEN and BLOAD
    /// statements of the .BAS files in its folder count too, and the other pictures there. Its extension never does.
    [[nodiscard]] Guess guess() const;

    /// Whatever can be read in a mode. Throws if that is nothing. Without `content`, the address in the header and the
    /// data decide.
    [[nodiscard]] Pictures read(Mode mode, std::optional<Content> content = {}) const;
    /// The pictures in the guessed mode. Unless that is certain, it throws an Error that lists the candidates.
    [[nodiscard]] Pictures read() const;
    /// The screen of a planar mode, of which this file is plane 0 and `others` are the rest in order. read() finds
    /// those by itself when the names differ in a last digit, as from TITLE.BS0 to TITLE.BS3.
    [[nodiscard]] Pictures read_planes(Mode mode, std::span<const Bsave> others) const;

    /// The memory with other indexed images in place of those that were read as `old`, and every other byte as it was:
    /// one for each of old.plane_files, or else just one. Empty unless each image has a place there and fits in it.
    [[nodiscard]] std::vector<Bsave> with_images(const Pictures& old, std::span<const Image> images) const;

private:
    friend class SpriteFileOpener;

    struct Planes {
        std::vector<std::filesystem::path> files;
        std::vector<Bsave> memory;
    };

    [[nodiscard]] Planes find_planes() const;
    [[nodiscard]] Pictures with_colors(Pictures pictures) const;

    Bsave memory_;
    std::string name_;
    std::optional<Palette> palette_;
    std::optional<std::filesystem::path> palette_path_;
    PaletteChoice choice_;
    /// These are empty for memory.
    std::filesystem::path path_;
    std::shared_ptr<detail::Folder> folder_;
};

/// Opens files that lie near each other, and examines each folder only once. It does not notice later changes to them.
class BLITLOOM_API SpriteFileOpener {
public:
    [[nodiscard]] SpriteFile open(const std::filesystem::path& path, const PaletteChoice& palette = {});

private:
    PaletteFinder finder_;
    std::map<std::filesystem::path, std::shared_ptr<detail::Folder>> folders_;
};

} // namespace blitloom::qbasic
