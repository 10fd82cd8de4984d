#include "extensions.hpp"
#include "progress.hpp"
#include "render_flags.hpp"
#include "source_options.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

bool names_folder(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_directory(path, absent);
}

void check_output(const std::string& out, bool batch, const ExportOptions& options) {
    const std::filesystem::path path = io::from_utf8(out);
    const std::optional<ImageFormat> named = image_format_of(path);
    const bool several_files = options.split || (options.frames > 0 && !options.animate);
    if (options.web &&
        (several_files || options.animate || options.format.value_or(ImageFormat::png) != ImageFormat::png)) {
        throw UsageError("--web writes one still picture in PNG tiles, so it takes no --split, frames or --format");
    }
    if (out == "-") {
        if (batch || options.web || several_files) {
            throw UsageError("the standard output takes one picture of one map, so OUT cannot be '-'");
        }
        if (io::is_terminal(stdout)) {
            throw UsageError("the standard output is a terminal: send it to a file or a pipe");
        }
    } else if (batch || options.web) {
        if ((named || has_unwritable_extension(path)) && !names_folder(path)) {
            throw UsageError("this writes many files, so OUT is a folder, and cannot be '" + out + "'");
        }
    } else if (has_unwritable_extension(path)) {
        throw UsageError("render writes PNG, GIF, WebP, JPEG or BMP, so OUT cannot be '" + out + "'");
    } else if (named && options.format && named != options.format) {
        throw UsageError("--format asks for " + std::string(name(*options.format)) + ", so OUT cannot be '" + out +
                         "'");
    }
}

constexpr std::string_view blank_warning = "the picture is blank, so --trim left one pixel";

void render_one(const std::filesystem::path& file, const std::string& out, const FileSource& source,
                MapPreparer& preparer, ExportOptions& options) {
    Map map = load_map(file, source, MissingArt::allow);
    preparer.prepare(map, options);
    check_art(map);
    preparer.warn_of_unmatched();

    Progress progress;
    options.progress = [&](double share) { progress.show(share); };
    ExportResult result;
    if (out == "-") {
        io::OutputFile output = io::OutputFile::standard_output();
        const auto write = [&](std::span<const std::uint8_t> bytes) { output.write(bytes); };
        result = stream_map(map, write, options);
        output.commit();
    } else {
        result = export_map(map, io::from_utf8(out), options);
    }
    progress.wipe();
    if (result.blank) {
        warn(blank_warning);
    }
}

void render_batch(const std::vector<std::filesystem::path>& inputs, const std::filesystem::path& folder,
                  const FileSource& source, MapPreparer& preparer, ExportOptions& options) {
    Progress progress;
    options.progress = [&](double share) { progress.show(share); };
    std::size_t failures = 0;
    const auto prepare = [&](Map& map, ExportOptions& own) { preparer.prepare(map, own); };
    const auto tell = [&](const ExportReport& report) {
        if (!report.warnings.empty() || !report.error.empty() || report.result.blank) {
            progress.wipe();
        }
        std::ranges::for_each(report.warnings, warn);
        if (report.result.blank) {
            warn(io::to_utf8(report.map).append(": ").append(blank_warning));
        }
        if (!report.error.empty()) {
            report_failure(report.error);
            ++failures;
        }
    };
    const std::size_t count = export_maps(inputs, folder, options, {source, prepare, tell}).size();
    progress.wipe();
    preparer.warn_of_unmatched();
    if (failures > 0 && count > 1) {
        complain(std::to_string(failures) + " of " + std::to_string(count) + " maps failed");
    }
}

void run_render(const Arguments& arguments) {
    ExportOptions options = export_options_from(arguments);
    MapPreparer preparer(arguments);
    std::vector<std::filesystem::path> inputs;
    for (const std::string& input : arguments.all("MAP")) {
        inputs.push_back(io::from_utf8(input));
    }
    const std::string& out = arguments["OUT"];
    const std::filesystem::path path = io::from_utf8(out);
    const bool into_folder = !options.web && out != "-" && (names_folder(path) || !path.has_filename());
    const bool batch = inputs.size() > 1 || names_folder(inputs.front()) || into_folder;
    check_output(out, batch, options);
    if (batch) {
        render_batch(inputs, path, file_source(arguments), preparer, options);
    } else {
        render_one(inputs.front(), out, file_source(arguments), preparer, options);
    }
}

} // namespace

Command render_command() {
    return {
        .name = "render",
        .summary = "Draw Tiled maps into pictures, or into a zoomable web map",
        .description = "Draws a Tiled map or world into a PNG, GIF, WebP, JPEG or BMP file, with no display. It takes "
                       "tmxrasterizer's flags, with their spelling. OUT is replaced only once the new file is whole.\n"
                       "With several maps or a folder of them, OUT is a folder that gets a picture of each. A map that "
                       "fails does not stop the rest. A file that you did not name is replaced only if it is an "
                       "earlier export that nobody has edited.",
        .operands = {{"MAP", "A map (TMX or JSON), a world, or a folder of maps", true},
                     {"OUT", "A picture, whose extension gives its format; a folder; or - for the standard output"}},
        .options =
            {
                {"--format",
                 "FORMAT",
                 "The format for a folder or the standard output; the default is png",
                 "",
                 {"png", "gif", "webp", "jpeg", "jpg", "bmp"}},
                {"--quality", "N", "From 1 to 100, for JPEG (default 90) and WebP (default lossless)"},
                {"--web", "", "Write a zoomable web map into the folder OUT"},
                {"--overwrite", "", "Replace whatever files are in the way"},
                {"--scale", "F", "Scale the picture", "-s"},
                {"--tilesize", "N", "Scale each cell to N by N pixels; overrides --scale", "-t"},
                {"--size", "W,H", "Shrink the picture to fit W by H pixels; overrides both"},
                {"--no-smoothing", "", "Scale by nearest neighbour"},
                {"--anti-aliasing", "", "Accepted, and changes nothing", "-a"},
                {"--region", "X,Y,W,H", "Write exactly this crop of the scaled picture"},
                {"--clip", "X,Y,W,H", "Draw only inside these rectangles, in output pixels; repeatable"},
                {"--trim", "", "Cut off blank borders"},
                {"--split", "W,H", "Write a grid of pieces of this size, as OUT_COLUMN_ROW.png"},
                {"--background", "COLOUR", "Put RRGGBB or AARRGGBB under the map, or with 'map' its own colour"},
                {"--ignore-visibility", "", "Draw hidden layers too"},
                {"--hide-layer", "NAME", "Leave out a layer or group; repeatable, and takes * and ?"},
                {"--show-layer", "NAME", "Draw only these layers or groups; repeatable"},
                {"--hide-tile-layers", "", "Leave out all tile layers"},
                {"--hide-object-layers", "", "Leave out all object layers"},
                {"--hide-image-layers", "", "Leave out all image layers"},
                {"--hide-object", "NAME", "Leave out the objects of that name; repeatable"},
                {"--show-object", "NAME", "Draw only the objects of these names; repeatable"},
                {"--hide-text", "", "Leave out text objects"},
                {"--shapes", "", "Draw shapes, points and collision outlines; the default for a map with no art"},
                {"--no-shapes", "", "Draw no shapes, even on a map with no art"},
                {"--labels", "", "Draw shapes, and the names of objects"},
                {"--advance-animations", "MS", "Start this many milliseconds into the tile animations"},
                {"--frames", "N", "Write N frames: as OUT0.png, OUT1.png and so on, unless animated"},
                {"--frame-duration", "MS", "The time from one frame to the next; the default is 100"},
                {"--animate", "", "Write an animated PNG, GIF or WebP; the default is one loop of the tile animations"},
                {"--pan", "DX,DY", "Move the region this far by the last frame; animated, unless --frames is given"},
                {"--parallax", "", "Move layers as a camera on the region sees them"},
                art_path_option(),
                root_option(),
                {"--threads", "N", "The most threads to use; the default is every core"},
            },
        .examples =
            {
                {"render level.tmx level.png", "Draw a whole map."},
                {"render level.tmx small.png --size 512 --background map --hide-layer collision",
                 "Make a preview on the map's own colour."},
                {"render levels/ pictures/ --size 800,600", "Draw every map of a game."},
                {"render land.world site/ --web", "Write site/index.html, which pans and zooms."},
                {"render land.world land.png --split 2048", "Write land_0_0.png, land_1_0.png and so on."},
                {"render level.tmx pan.gif --region 0,0,320,200 --pan 640,0 --parallax",
                 "Make an animation of a camera that moves to the right."},
            },
        .run = run_render,
    };
}

} // namespace blitloom::cli
