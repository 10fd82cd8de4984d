#include "facts.hpp"

#include <blitloom/files.hpp>
#include <blitloom/qbasic/sprite_file.hpp>

namespace blitloom::cli {
namespace {

const char* name_of(qbasic::Content content) {
    return content == qbasic::Content::screen ? "screen" : "sprites";
}

Report candidate_facts(const qbasic::Candidate& candidate) {
    Report facts = Report::object({
        {"modes", Report::list(candidate.modes, [](qbasic::Mode mode) { return qbasic::info(mode).name; })},
        {"kind", name_of(candidate.content)},
        {"images", candidate.images},
    });
    facts.add(candidate.size);
    return facts;
}

Report image_facts(const Image& image) {
    return Report::object({{"width", image.width()}, {"height", image.height()}});
}

/// A palette that cannot be used is one more fact about the file.
qbasic::SpriteFile open_with_palette(const std::filesystem::path& path, std::vector<std::string>& oddities) {
    // One for all the files of a run, so that each folder is examined once.
    static qbasic::SpriteFileOpener opener;
    try {
        return opener.open(path);
    } catch (const Error& error) {
        oddities.emplace_back(error.what());
        return opener.open(path, {.search = false});
    }
}

} // namespace

void add_palette_facts(Report& report, const qbasic::PaletteFile& file) {
    report.add("kind", "palette");
    report.add("form", qbasic::palette_form_names.at(static_cast<std::size_t>(file.form)));
    report.add("colors", file.palette.size());
    report.add("bits", file.bits);
}

void add_bsave_facts(Report& report, const std::filesystem::path& path, FileBytes bytes,
                     std::optional<qbasic::Mode> mode, std::size_t skip) {
    std::vector<std::string> oddities;
    qbasic::SpriteFile file = open_with_palette(path, oddities);
    const Report header = Report::object(
        {{"segment", file.memory().segment}, {"offset", file.memory().offset}, {"length", file.memory().data.size()}});
    file.skip(skip);
    const qbasic::Guess guess = file.guess();
    if (guess.palette && !mode) {
        add_palette_facts(report, qbasic::decode_palette(bytes, io::to_utf8(path)));
        return;
    }
    const bool readable = mode || guess.certain();
    const qbasic::Pictures pictures = !readable ? qbasic::Pictures{.palette_path = file.palette_path()}
                                      : mode    ? file.read(*mode)
                                                : file.read(guess.candidates[0].mode, guess.candidates[0].content);
    oddities.insert(oddities.end(), pictures.warnings.begin(), pictures.warnings.end());
    oddities.insert(oddities.end(), pictures.oddities.begin(), pictures.oddities.end());

    report.add("kind", readable ? name_of(pictures.content) : "bsave");
    report.add("header", header);
    report.add("mode", readable ? Report(qbasic::info(pictures.mode).name) : Report());
    report.add("doubt", guess.certain() ? Report() : Report(guess.doubt));
    report.add("candidates", Report::list(guess.candidates, candidate_facts));
    report.add("palette", pictures.palette_path ? Report(io::to_utf8(*pictures.palette_path)) : Report());
    report.add("images", Report::list(pictures.images, image_facts));
    report.add("oddities", Report::list(oddities, std::identity()));
}

} // namespace blitloom::cli
