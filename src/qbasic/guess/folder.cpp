#include "qbasic/guess/folder.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::qbasic::detail {
namespace {

using Path = Folder::Path;

// These bound the time that a large folder adds to reading one file.
constexpr std::size_t max_listed = 1 << 15;
constexpr std::size_t max_programs = 256;
constexpr std::size_t max_opened = 512;
constexpr std::size_t max_weighed = 64;

std::vector<Path> list_files(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         entry != end && files.size() < max_listed; entry.increment(error)) {
        if (std::error_code absent; entry->is_regular_file(absent)) {
            files.push_back(folder / entry->path().filename());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// Empty if it cannot be read, or is larger than the limit.
std::vector<std::uint8_t> bytes_of(const Path& file, std::uint64_t limit) {
    try {
        return io::read_file(file, limit);
    } catch (const Error&) {
        return {};
    }
}

std::vector<SourceFacts> read_programs(std::span<const Path> files) {
    std::vector<SourceFacts> programs;
    for (const Path& file : files) {
        if (programs.size() < max_programs && io::has_extension(file, {".bas"})) {
            programs.push_back(read_source(io::as_text(bytes_of(file, 1 << 20))));
        }
    }
    return programs;
}

/// At most so many, evenly spread.
template <class Item>
std::vector<Item> sample_of(std::vector<Item> items, std::size_t count) {
    std::vector<Item> sample;
    for (std::size_t i = 0; i < std::min(count, items.size()); ++i) {
        sample.push_back(std::move(items[i * std::max(count, items.size()) / count]));
    }
    return sample;
}

Hints weigh_pictures(const std::vector<Path>& files) {
    std::vector<Bsave> saves;
    for (const Path& file : sample_of(files, max_opened)) {
        try {
            saves.push_back(decode_bsave(io::read_file(file, 2 * max_bsave_bytes), ""));
        } catch (const Error&) {
            continue;
        }
    }
    struct Votes {
        int clear = 0;
        int leaning = 0;
    };
    std::array<Votes, modes.size()> votes{};
    Votes all;
    for (const Bsave& memory : sample_of(std::move(saves), max_weighed)) {
        const std::vector<Reading> readings = readings_of(memory);
        if (const Reading& best = readings.front(); best.candidate && best.flaw.empty()) {
            const int clear = doubt_about(readings).empty() ? 1 : 0;
            for (const Mode mode : best.candidate->modes) {
                votes.at(static_cast<std::size_t>(mode)).clear += clear;
                ++votes.at(static_cast<std::size_t>(mode)).leaning;
            }
            all = {all.clear + clear, all.leaning + 1};
        }
    }
    // Art of few colours is seldom clear, so a few files that merely lean to a mode keep it in the running.
    Hints hints;
    for (std::size_t mode = 0; mode < votes.size(); ++mode) {
        const auto [clear, leaning] = votes[mode];
        hints.attested[mode] = clear > 0 && leaning >= 2 && 4 * leaning >= all.leaning;
        hints.possible[mode] = hints.attested[mode] || (clear > 0 && 16 * clear >= all.clear) ||
                               (leaning >= 2 && 8 * leaning >= all.leaning);
    }
    return hints;
}

/// A length or a list of numbers proves little, so such a file needs a palette's name as well.
bool is_plainly_a_palette(const Path& file) {
    constexpr std::uint64_t longest = 1 << 15;
    const bool named = io::has_extension(file, {".pal", ".apf", ".hex"});
    try {
        const std::vector<std::uint8_t> bytes = io::read_file(file, longest);
        if (!named && is_bsave(bytes)) {
            return SpriteFile(decode_bsave(bytes, ""), "").guess().palette;
        }
        const PaletteForm form = decode_palette(bytes, "", 8).form;
        return named || form == PaletteForm::jasc || form == PaletteForm::gimp || form == PaletteForm::riff;
    } catch (const Error&) {
        return false;
    }
}

/// The name without its last character, which is returned too if it is a digit.
std::pair<std::u32string, char> split_last_digit(const Path& file) {
    const std::string name = io::to_utf8(file.filename());
    const bool numbered = !name.empty() && name.back() >= '0' && name.back() <= '9';
    return numbered ? std::pair(io::fold_case(name.substr(0, name.size() - 1)), name.back())
                    : std::pair<std::u32string, char>();
}

} // namespace

const std::vector<Path>& Folder::files() {
    if (!files_) {
        files_ = list_files(path_);
    }
    return *files_;
}

Hints Folder::program_hints(const Path& file) {
    const std::scoped_lock lock(mutex_);
    if (!programs_) {
        programs_ = read_programs(files());
        if (programs_->empty()) {
            programs_ = read_programs(list_files(path_ / ".."));
        }
    }
    const std::u32string name = io::fold_case(io::to_utf8(file.filename()));
    ModeSet of_all;
    ModeSet of_loaders;
    for (const SourceFacts& program : *programs_) {
        of_all |= program.modes;
        of_loaders |= program.files.contains(name) ? program.modes : ModeSet();
    }
    const ModeSet found = of_loaders.any() ? of_loaders : of_all;
    return {found, found, of_loaders.any()};
}

Hints Folder::picture_hints() {
    const std::scoped_lock lock(mutex_);
    if (!pictures_) {
        pictures_ = weigh_pictures(files());
    }
    return *pictures_;
}

std::optional<Path> Folder::only_palette() {
    const std::scoped_lock lock(mutex_);
    if (!palettes_) {
        palettes_.emplace();
        for (std::size_t i = 0; i < files().size() && palettes_->size() < 2; ++i) {
            const Path& file = files()[i];
            if ((files().size() <= max_opened || io::has_extension(file, {".pal"})) && is_plainly_a_palette(file)) {
                palettes_->push_back(file);
            }
        }
    }
    return palettes_->size() == 1 ? std::optional(palettes_->front()) : std::nullopt;
}

std::vector<Path> Folder::numbered_like(const Path& file) {
    const std::scoped_lock lock(mutex_);
    if (!numbered_) {
        numbered_.emplace();
        for (const Path& other : files()) {
            if (const auto [start, digit] = split_last_digit(other); digit != 0) {
                (*numbered_)[start][digit] = other;
            }
        }
    }
    const auto [start, digit] = split_last_digit(file);
    std::vector<Path> found;
    std::string digits;
    for (const auto& [other_digit, other] : (*numbered_)[start]) {
        digits += other_digit;
        found.push_back(other);
    }
    return digit != 0 && (digits == "0123" || digits == "1234") ? found : std::vector<Path>();
}

} // namespace blitloom::qbasic::detail
