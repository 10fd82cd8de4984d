#pragma once

#include "qbasic/guess/basic_source.hpp"
#include "qbasic/guess/verdict.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace blitloom::qbasic::detail {

/// What the files in one folder say about each other. Each kind of evidence is gathered once, on first need, and a file
/// that cannot be read gives none.
class Folder {
public:
    using Path = std::filesystem::path;

    explicit Folder(Path path) : path_(std::move(path)) {}

    /// The modes of the programs that name the file, or else of all of them. A folder with none asks the one above.
    [[nodiscard]] Hints program_hints(const Path& file);
    /// The modes of its other BSAVE files.
    [[nodiscard]] Hints picture_hints();
    /// Its palette file, if it has just one.
    [[nodiscard]] std::optional<Path> only_palette();
    /// The four files that are named like this one but for a last digit of 0 to 3, or of 1 to 4, in that order. Empty
    /// unless there are just those.
    [[nodiscard]] std::vector<Path> numbered_like(const Path& file);

private:
    const std::vector<Path>& files();

    std::mutex mutex_;
    Path path_;
    std::optional<std::vector<Path>> files_;
    std::optional<std::vector<SourceFacts>> programs_;
    std::optional<Hints> pictures_;
    std::optional<std::vector<Path>> palettes_;
    std::optional<std::map<std::u32string, std::map<char, Path>>> numbered_;
};

} // namespace blitloom::qbasic::detail
