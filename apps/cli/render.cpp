#include "command.hpp"
#include "convert/names.hpp"
#include "progress.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

MapFilter filter_from(const Arguments& arguments) {
    const auto names = [&](std::string_view flag) {
        return std::vector<std::string>(arguments.all(flag).begin(), arguments.all(flag).end());
    };
    return {.ignore_visibility = arguments.has("--ignore-visibility"),
            .hide_tile_layers = arguments.has("--hide-tile-layers"),
            .hide_object_layers = arguments.has("--hide-object-layers"),
            .hide_image_layers = arguments.has("--hide-image-layers"),
            .hide_layers = names("--hide-layer"),
            .show_layers = names("--show-layer"),
            .hide_objects = names("--hide-object"),
            .show_objects = names("--show-object")};
}

bool wants_own_background(const Arguments& arguments) {
    return arguments.text("--background") == "map";
}

/// All that does not depend on the map.
ExportOptions export_options_from(const Arguments& arguments) {
    const double scale = arguments.number("--scale", 1 / max_export_scale, max_export_scale).value_or(1);
    ExportOptions options{
        .background = wants_own_background(arguments) ? std::nullopt : arguments.color("--background"),
        .scale = {scale, scale},
        .smooth = !arguments.has("--no-smoothing"),
        .trim = arguments.has("--trim"),
        .split = arguments.size("--split"),
        .time = arguments.integer("--advance-animations", 0).value_or(0),
        .frames = arguments.integer("--frames", 0, max_export_pictures).value_or(0),
        .frame_duration = arguments.integer("--frame-duration", 0),
        .pan = arguments.point("--pan").value_or(Point{}),
        .parallax = arguments.has("--parallax"),
        .threads = arguments.integer("--threads", 0).value_or(0),
    };
    options.animate = arguments.has("--animate") || (arguments.has("--pan") && options.frames == 0);
    if (arguments.has("--clip")) {
        options.clip = Region(arguments.rects("--clip"));
    }
    if (arguments.has("--region")) {
        options.region = arguments.rects("--region").back();
        if (options.region->empty()) {
            throw UsageError("--region needs a width and a height above 0");
        }
    } else if (arguments.has("--pan")) {
        throw UsageError("--pan moves a region, so it needs --region");
    }
    return options;
}

Vec2 scale_to_fit(const Map& map, double side) {
    const Rect bounds = map.bounds();
    const double scale = std::min(1.0, side / std::max({bounds.width, bounds.height, 1}));
    return {scale, scale};
}

bool is_world(const Map& map) {
    return map.root().size() > 0 && map.root()[0].kind() == LayerKind::map;
}

void warn_of_unmatched(const std::string& kind, std::span<const std::string> names) {
    for (const std::string& name : names) {
        warn(("no " + kind + " is named '").append(name) + "'");
    }
}

void run_render(const Arguments& arguments) {
    ExportOptions options = export_options_from(arguments);
    const std::optional<int> fit = arguments.integer("--size", 1);
    const std::optional<int> tile_size = arguments.integer("--tilesize", 1);
    if (has_foreign_extension(arguments["OUT"])) {
        throw UsageError("render writes PNG, so OUT cannot be '" + arguments["OUT"] + "'");
    }

    Map map = load_map(arguments["MAP"]);
    const UnmatchedNames unmatched = apply_filter(map, filter_from(arguments));
    warn_of_unmatched("layer", unmatched.layers);
    warn_of_unmatched("object", unmatched.objects);
    if (fit) {
        options.scale = scale_to_fit(map, *fit);
    } else if (tile_size && is_world(map)) {
        warn("--tilesize does not apply to a world");
    } else if (tile_size) {
        const Size cell = map.layout().cell_size;
        options.scale = {1.0 * *tile_size / cell.width, 1.0 * *tile_size / cell.height};
    }
    if (wants_own_background(arguments)) {
        options.background = map.background;
    }

    bool blank = false;
    {
        Progress progress;
        options.progress = [&](double share) { progress.show(share); };
        blank = export_map(map, arguments["OUT"], options).blank;
    }
    if (blank) {
        warn("the picture is blank, so --trim left one pixel");
    }
}

} // namespace

Command render_command() {
    return {
        .name = "render",
        .summary = "Draw a Tiled map or world into a PNG file",
        .description = "Draws a Tiled map or world into a PNG file, with no display. It takes tmxrasterizer's flags, "
                       "with their spelling. OUT is replaced only once the new file is whole.",
        .operands = {{"MAP", "A map (TMX or JSON) or a world"}, {"OUT", "The PNG file to write"}},
        .options =
            {
                {"--scale", "F", "Scale the picture", "-s"},
                {"--tilesize", "N", "Scale each cell to N by N pixels; overrides --scale", "-t"},
                {"--size", "N", "Shrink the picture to fit N by N pixels; overrides both"},
                {"--no-smoothing", "", "Scale by nearest neighbour"},
                {"--anti-aliasing", "", "Accepted, and changes nothing", "-a"},
                {"--region", "X,Y,W,H", "Write exactly this crop of the scaled picture"},
                {"--clip", "X,Y,W,H", "Draw only inside these rectangles, in output pixels; repeatable"},
                {"--trim", "", "Cut off blank borders"},
                {"--split", "W,H", "Write a grid of pieces of this size, as OUT_COLUMN_ROW.png"},
                {"--background", "COLOUR", "Put RRGGBB or AARRGGBB under the map, or with 'map' its own colour"},
                {"--ignore-visibility", "", "Draw hidden layers too"},
                {"--hide-layer", "NAME", "Leave out a layer or group; repeatable"},
                {"--show-layer", "NAME", "Draw only these layers or groups; repeatable"},
                {"--hide-tile-layers", "", "Leave out all tile layers"},
                {"--hide-object-layers", "", "Leave out all object layers"},
                {"--hide-image-layers", "", "Leave out all image layers"},
                {"--hide-object", "NAME", "Leave out the objects of that name; repeatable"},
                {"--show-object", "NAME", "Draw only the objects of these names; repeatable"},
                {"--advance-animations", "MS", "Start this many milliseconds into the tile animations"},
                {"--frames", "N", "Write N frames: as OUT0.png, OUT1.png and so on, unless animated"},
                {"--frame-duration", "MS", "The time from one frame to the next; the default is 100"},
                {"--animate", "", "Write an animated PNG; the default is one loop of the tile animations"},
                {"--pan", "DX,DY", "Move the region this far by the last frame; animated, unless --frames is given"},
                {"--parallax", "", "Move layers as a camera on the region sees them"},
                {"--threads", "N", "The most threads to use; the default is every core"},
            },
        .examples =
            {
                {"render level.tmx level.png", "Draw a whole map."},
                {"render level.tmx small.png --size 512 --background map --hide-layer collision",
                 "Make a preview on the map's own colour."},
                {"render land.world land.png --split 2048", "Write land_0_0.png, land_1_0.png and so on."},
                {"render level.tmx pan.png --region 0,0,320,200 --pan 640,0 --parallax",
                 "Make an animated PNG of a camera that moves to the right."},
            },
        .run = run_render,
    };
}

} // namespace blitloom::cli
