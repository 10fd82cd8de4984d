#pragma once

#include <blitloom/image.hpp>
#include <blitloom/qbasic/bsave.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace blitloom::qbasic {

/// The most bytes of a sprite or palette file, padding included.
inline constexpr std::uint64_t max_file_bytes = 1 << 20;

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

/// What the evidence says about a file's mode, which is stored nowhere.
struct Guess {
    /// The plausible readings, best first.
    std::vector<Candidate> candidates{};
    /// Why the first cannot be trusted, as words that follow the file's name. Empty when it can.
    std::string doubt{};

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
    /// Reads a file and its palette: `palette` if one is given, and otherwise the one that find_palette() finds.
    explicit SpriteFile(const std::filesystem::path& path, const std::optional<std::filesystem::path>& palette = {});
    /// Errors call it `name`.
    SpriteFile(Bsave memory, std::string name);

    [[nodiscard]] const Bsave& memory() const { return memory_; }
    /// The palette file in use, if any.
    [[nodiscard]] const std::optional<std::filesystem::path>& palette_path() const { return palette_path_; }

    /// Weighs the evidence, which takes about a millisecond. It never looks at the file's name.
    [[nodiscard]] Guess guess() const;

    /// The pictures in a mode. Throws if there are none. Without `content`, the address in the header decides.
    [[nodiscard]] Pictures read(Mode mode, std::optional<Content> content = {}) const;
    /// The pictures in the guessed mode. Unless that is certain, it throws an Error that lists the candidates.
    [[nodiscard]] Pictures read() const;

private:
    Bsave memory_;
    std::string name_;
    std::optional<Palette> palette_;
    std::optional<std::filesystem::path> palette_path_;
    std::string palette_warning_;
};

} // namespace blitloom::qbasic
