#include "info/facts.hpp"
#include "source_options.hpp"
#include "sprite_options.hpp"

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/qbasic/bsave.hpp>

#include <utility>

namespace blitloom::cli {
namespace {

void add_image_facts(Report& report, const Image& image) {
    report.add("kind", "image");
    report.add(image.size());
    report.add("format", name(image.format()));
    report.add("colors", image.palette() != nullptr ? Report(image.palette()->size()) : Report());
}

Report facts_of(const std::filesystem::path& path, const FileSource& source, std::optional<qbasic::Mode> mode,
                std::size_t skip) {
    const std::vector<std::uint8_t> bytes = load_file(path, source);
    Report report = Report::object({{"file", io::to_utf8(path)}});
    const bool named_as_palette = io::has_extension(path, {".pal", ".apf", ".plt", ".act"});
    try {
        if (qbasic::is_bsave(bytes)) {
            add_bsave_facts(report, path, bytes, mode, skip);
            return report;
        }
        if (is_image_file(bytes)) {
            add_image_facts(report, decode_image(bytes, io::to_utf8(path)));
            return report;
        }
        if (is_map_file(bytes)) {
            add_tiled_facts(report, path, bytes, source);
            return report;
        }
    } catch (const Error&) {
        // A bare table of levels has no mark of its own, and may start as any other kind of file does.
        if (!named_as_palette) {
            throw;
        }
    }
    try {
        add_palette_facts(report, qbasic::decode_palette(bytes, io::to_utf8(path)));
    } catch (const Error&) {
        if (named_as_palette || bytes.empty()) {
            throw;
        }
        throw io::file_error(ErrorCode::bad_file, io::to_utf8(path),
                             "is no BSAVE file, Tiled file, picture or palette");
    }
    return report;
}

void run_info(const Arguments& arguments) {
    const std::size_t skip = skip_from(arguments);
    const bool json = arguments.has("--json");
    const char* gap = "";
    const std::optional<qbasic::Mode> mode = mode_from(arguments);
    const FileSource source = file_source(arguments);
    for (const std::string& name : arguments.all("FILE")) {
        std::string text;
        try {
            const Report report = facts_of(io::from_utf8(name), source, mode, skip);
            text = json ? report.json() : std::exchange(gap, "\n") + report.text();
        } catch (const Error& error) {
            report_failure(error.what());
        }
        io::OutputFile output = io::OutputFile::standard_output();
        output.write(text);
        output.commit();
    }
}

} // namespace

Command info_command() {
    return {
        .name = "info",
        .summary = "Say what a file is and what it holds",
        .description = "Describes a QBasic sprite file with its plausible modes, images and oddities; a Tiled map, "
                       "world or tileset, with what it lacks; a palette; or a picture. It goes by the content.",
        .operands = {{"FILE", "The files to describe", true}},
        .options = {{"--json", "", "Print one JSON object for each file, on one line"},
                    mode_option("Read a sprite file in this screen mode"),
                    skip_option(),
                    art_path_option(),
                    root_option()},
        .examples = {{"info HERO.PUT", "See which modes fit."}, {"info level.tmx --json", "Feed a script."}},
        .run = run_info,
    };
}

} // namespace blitloom::cli
