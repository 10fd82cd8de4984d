#pragma once

#include <blitloom/image.hpp>
#include <blitloom/qbasic/bsave.hpp>
#include <blitloom/qbasic/mode.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom::qbasic {

enum class Content : std::uint8_t {
    /// One GET array, or several in a row.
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
[[nodiscard]] std::string describe(const Candidate& candidate);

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

struct Pictures {
    Mode mode{};
    Content content{};
    /// At least one, in the file's order. Each is indexed8, with the file's palette or else the mode's.
    std::vector<Image> images{};
    /// What is unusual but harmless, such as spare bytes, each as words that follow the file's name.
    std::vector<std::string> oddities{};
    /// The same for what the user should hear of, such as pixels that the file lacks.
    std::vector<std::string> warnings{};
};

/// A BSAVE file that holds GET arrays or a screen.
class SpriteFile {
public:
    /// Reads a file and its palette: `palette` if one is given, and otherwise the one that a PaletteFinder finds.
    explicit SpriteFile(const std::filesystem::path& path, const std::optional<std::filesystem::path>& palette = {});
    /// For memory, in the mode's default colours. Errors call it `name`.
    SpriteFile(Bsave memory, std::string name);

    [[nodiscard]] const Bsave& memory() const { return memory_; }
    /// The palette file in use, if any.
    [[nodiscard]] const std::optional<std::filesystem::path>& palette_path() const { return palette_path_; }

    /// Loads a palette file, or with nothing goes back to the default colours.
    void use_palette(const std::optional<std::filesystem::path>& path);

    /// Drops the first bytes of the data, where a game keeps values of its own before an array.
    void skip(std::size_t bytes);

    /// Weighs the evidence, which takes about a millisecond. It never looks at the file's name.
    [[nodiscard]] Guess guess() const;

    /// The pictures in a mode. Throws if there are none. Without `content`, the address in the header and the data
    /// decide, and a file of which they would be only a small part is refused too.
    [[nodiscard]] Pictures read(Mode mode, std::optional<Content> content = {}) const;
    /// The pictures in the guessed mode. Unless that is certain, it throws an Error that lists the candidates.
    [[nodiscard]] Pictures read() const;
    /// The screen of a planar mode, of which this file is plane 0 and `others` are the rest in order.
    [[nodiscard]] Pictures read_planes(Mode mode, std::span<const Bsave> others) const;

private:
    [[nodiscard]] Pictures colored(Pictures pictures) const;

    Bsave memory_;
    std::string name_;
    std::optional<Palette> palette_;
    std::optional<std::filesystem::path> palette_path_;
};

} // namespace blitloom::qbasic
