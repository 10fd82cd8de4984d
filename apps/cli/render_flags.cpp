#include "render_flags.hpp"

#include "source_options.hpp"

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

} // namespace

ExportOptions export_options_from(const Arguments& arguments) {
    const double scale = arguments.number("--scale", 1 / max_export_scale, max_export_scale).value_or(1);
    ExportOptions options{
        .hide_text = arguments.has("--hide-text"),
        .labels = arguments.has("--labels"),
        .background = wants_own_background(arguments) ? std::nullopt : arguments.color("--background"),
        .scale = {scale, scale},
        .fit = arguments.size("--size"),
        .smooth = !arguments.has("--no-smoothing"),
        .trim = arguments.has("--trim"),
        .split = arguments.size("--split"),
        .time = arguments.integer("--advance-animations", 0).value_or(0),
        .frames = arguments.integer("--frames", 0, max_export_pictures).value_or(0),
        .frame_duration = arguments.integer("--frame-duration", 0),
        .pan = arguments.point("--pan").value_or(Point{}),
        .parallax = arguments.has("--parallax"),
        .format = image_format_of("picture." + arguments.text("--format").value_or("")),
        .quality = arguments.integer("--quality", 1, 100),
        .web = arguments.has("--web"),
        .overwrite = arguments.has("--overwrite"),
        .threads = arguments.integer("--threads", 0).value_or(0),
    };
    options.animate = arguments.has("--animate") || (arguments.has("--pan") && options.frames == 0);
    if (arguments.has("--shapes") || arguments.has("--no-shapes")) {
        options.shapes = arguments.has("--shapes");
    }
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

MapPreparer::MapPreparer(const Arguments& arguments)
    : filter_(filter_from(arguments)), tile_size_(arguments.integer("--tilesize", 1)),
      own_background_(wants_own_background(arguments)) {}

void MapPreparer::prepare(Map& map, ExportOptions& options) {
    note_unmatched(apply_filter(map, filter_));
    if (tile_size_ && !options.fit && is_world(map)) {
        map.warnings.emplace_back("--tilesize does not apply to a world");
    } else if (tile_size_) {
        const Size cell = map.layout().cell_size;
        options.scale = {1.0 * *tile_size_ / cell.width, 1.0 * *tile_size_ / cell.height};
    }
    if (own_background_) {
        options.background = map.background;
    }
}

void MapPreparer::warn_of_unmatched() const {
    const auto warn_of = [](const std::string& kind, std::span<const std::string> names) {
        for (const std::string& name : names) {
            warn(("no " + kind + " is named '").append(name) + "'");
        }
    };
    if (unmatched_) {
        warn_of("layer", unmatched_->layers);
        warn_of("object", unmatched_->objects);
    }
}

void MapPreparer::note_unmatched(const UnmatchedNames& names) {
    const auto keep_common = [](std::vector<std::string>& kept, const std::vector<std::string>& others) {
        std::erase_if(kept, [&](const std::string& name) { return std::ranges::count(others, name) == 0; });
    };
    const std::lock_guard lock(mutex_);
    unmatched_ = unmatched_.value_or(names);
    keep_common(unmatched_->layers, names.layers);
    keep_common(unmatched_->objects, names.objects);
}

} // namespace blitloom::cli
