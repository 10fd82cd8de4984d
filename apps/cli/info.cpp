#include "batch.hpp"
#include "convert/names.hpp"
#include "info/facts.hpp"
#include "sprite_options.hpp"
#include <blitloom/files.hpp>

#include <blitloom/image_file.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/qbasic/bsave.hpp>

#include <cstdio>

namespace blitloom::cli {
namespace {

void add_image_facts(Report& report, const Image& image) {
    report.add("kind", "image");
    report.add(image.size());
    report.add("format", name(image.format()));
    report.add("colors", image.palette() != nullptr ? Report(image.palette()->size()) : Report());
}

Report facts_of(const std::filesystem::path& path, std::optional<qbasic::Mode> mode, std::size_t skip) {
    const std::vector<std::uint8_t> bytes = io::read_file(path);
    Report report = Report::object({{"file", path.native()}});
    const bool named_as_palette = has_extension(path, {".pal", ".apf", ".plt", ".act"});
    try {
        if (qbasic::is_bsave(bytes)) {
            add_bsave_facts(report, path, bytes, mode, skip);
            return report;
        }
        if (is_image_file(bytes)) {
            add_image_facts(report, decode_image(bytes, path.native()));
            return report;
        }
        if (is_map_file(bytes)) {
            add_tiled_facts(report, path, bytes);
            return report;
        }
    } catch (const Error&) {
        // A bare table of levels has no mark of its own, and may start as any other kind of file does.
        if (!named_as_palette) {
            throw;
        }
    }
    try {
        add_palette_facts(report, qbasic::decode_palette(bytes, path.native()));
    } catch (const Error&) {
        if (named_as_palette || bytes.empty()) {
            throw;
        }
        throw io::file_error(ErrorCode::bad_file, path.native(), "is no BSAVE file, Tiled file, picture or palette");
    }
    return report;
}

void run_info(const Arguments& arguments) {
    const std::size_t skip = skip_from(arguments);
    const bool json = arguments.has("--json");
    const char* gap = "";
    for_each_file({arguments.all("FILE").begin(), arguments.all("FILE").end()}, [&](const std::filesystem::path& path) {
        const Report report = facts_of(path, mode_from(arguments), skip);
        std::fputs((json ? report.json() : std::exchange(gap, "\n") + report.text()).c_str(), stdout);
    });
}

} // namespace

Command info_command() {
    return {
        .name = "info",
        .summary = "Say what a file is and what it holds",
        .description = "Describes a QBasic sprite file with its plausible modes, images and oddities; a Tiled map, "
                       "world or tileset; a palette; or a picture. It goes by the content.",
        .operands = {{"FILE", "The files to describe", true}},
        .options = {{"--json", "", "Print one JSON object for each file, on one line"},
                    mode_option("Read a sprite file in this screen mode"),
                    skip_option()},
        .examples = {{"info HERO.PUT", "See which modes fit."}, {"info level.tmx --json", "Feed a script."}},
        .run = run_info,
    };
}

} // namespace blitloom::cli
