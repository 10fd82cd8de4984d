#include "export/scene.hpp"

#include "export/coverage.hpp"
#include "export/shapes_only.hpp"
#include "tiles/footprint.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/describe.hpp>
#include <blitloom/error.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/map_overlay.hpp>

#include <cmath>

namespace blitloom::io {
namespace {

Map filtered(Map map, const ExportOptions& options) {
    if (options.hide_text) {
        apply_filter(map, {.hide_text = true});
    }
    return map;
}

Rect checked_bounds(const Map& map, const ExportOptions& options) {
    constexpr std::int64_t latest_time = std::int64_t{1} << 53;
    if (options.time < 0 || options.time > latest_time || options.frames < 0 ||
        options.frame_duration.value_or(0) < 0 || options.threads < 0) {
        throw Error(ErrorCode::invalid_argument, "a time or a count in the options is out of range");
    }
    if ((options.region && options.region->empty()) || (options.split && options.split->empty()) ||
        (options.fit && options.fit->empty())) {
        throw Error(ErrorCode::invalid_argument, "a region, a piece or a size to fit needs at least one pixel");
    }
    if (options.frames > max_export_pictures) {
        throw Error(ErrorCode::limit_exceeded, "the limit is " + std::to_string(max_export_pictures) + " frames");
    }
    const bool needs_shapes = !options.bounds && options.shapes != false && shows_only_shapes(map);
    const Rect bounds = options.bounds ? *options.bounds : needs_shapes ? bounds_with_shapes(map) : map.bounds();
    if (bounds.empty()) {
        throw Error(ErrorCode::invalid_argument, "the map has no area to draw");
    }
    return bounds;
}

Vec2 scale_of(Size picture, const ExportOptions& options) {
    if (!options.fit) {
        return options.scale;
    }
    // A hair more than the quotient, or rounding down could lose the last pixel.
    const auto share = [](double room, double length) { return std::nextafter(room / length, 2.0); };
    const double scale =
        std::min({1.0, share(options.fit->width, picture.width), share(options.fit->height, picture.height)});
    return {scale, scale};
}

/// Whether anything in a layer of the root moves with the camera.
bool has_parallax(const Layer& layer) {
    bool found = layer.parallax != Vec2{1, 1} || layer.parent()->parallax != Vec2{1, 1};
    const auto* placed = layer.as<MapLayer>();
    const GroupLayer* group = placed != nullptr ? &placed->map().root() : layer.as<GroupLayer>();
    for (std::size_t index = 0; group != nullptr && index < group->size() && !found; ++index) {
        found = has_parallax((*group)[index]);
    }
    return found;
}

/// Shapes are drawn after scaling, so that lines and labels stay sharp, unless no camera has that scale.
bool scales_overlay(const Scene& scene) {
    return scene.overlaid && (scene.across.scale() != scene.down.scale() || scene.across.scale() > Camera::max_zoom);
}

void check_amount(const Scene& scene) {
    const Size size = scene.region.size();
    const std::string stated = "the picture is " + describe(size) + " pixels";
    if (std::max(size.width, size.height) > max_export_side) {
        throw Error(ErrorCode::limit_exceeded, stated + ", and the limit is " + std::to_string(max_export_side) +
                                                   " a side: export a region, or scale it down");
    }
    const double written = 1.0 * size.width * size.height;
    const double drawn = std::min<double>(size.width / scene.across.scale(), scene.bounds.width) *
                         std::min<double>(size.height / scene.down.scale(), scene.bounds.height);
    const std::size_t frames = scene.moments.size();
    if (std::max(written, drawn) * static_cast<double>(frames) > max_export_pixels) {
        throw Error(ErrorCode::limit_exceeded,
                    stated + (frames > 1 ? " in " + std::to_string(frames) + " frames" : "") + ", of a map of " +
                        describe(scene.bounds.size()) + ", and the limit is " + std::to_string(max_export_pixels) +
                        " pixels drawn or written: export a smaller region");
    }
}

} // namespace

Scene::Scene(Map own_map, const ExportOptions& chosen, ImageFormat format)
    : map(filtered(std::move(own_map), chosen)), options(chosen),
      overlaid(options.labels || (options.shapes ? *options.shapes : shows_only_shapes(map))),
      bounds(checked_bounds(map, options)), across(bounds.width, scale_of(bounds.size(), options).x, options.smooth),
      down(bounds.height, scale_of(bounds.size(), options).y, options.smooth),
      region(options.region.value_or(Rect{0, 0, across.length(), down.length()})),
      moments(timeline(map, options, format)), layout{.format = format, .quality = options.quality, .stamped = true} {
    check_amount(*this);
    std::optional<Palette>& palette = layout.palette;
    background = options.background ? premultiply(*options.background) : 0;
    if (!across.averages() && !down.averages() && !overlaid) {
        palette = map.index_art(Palette::capacity - (background != 0 ? 1 : 0));
    }
    if (palette && background != 0) {
        const auto index = static_cast<std::uint8_t>(palette->size());
        palette->set(index, unpremultiply(background));
        background = index;
    }
    // The upper levels of a web map are true colour even if its tiles are indexed.
    filled = (!palette || options.web) && !options.clip && fills_bounds(map, options);
    few_layers = map.layers().size() <= 4;
    for (std::size_t index = 0; index < map.root().size(); ++index) {
        footprints.push_back(
            options.parallax && has_parallax(map.root()[index])
                ? detail::Box64{0, 0, bounds.width, bounds.height}
                : detail::Footprint::of(map.root()[index]).moved({-std::int64_t{bounds.x}, -std::int64_t{bounds.y}}));
    }
}

FileLayout Scene::layout_of(Rect area) const {
    const auto inside_picture = [&](const Moment& moment) {
        const Rect shown{saturate(region.x + moment.pan.x + area.x), saturate(region.y + moment.pan.y + area.y),
                         area.width, area.height};
        return Rect{0, 0, across.length(), down.length()}.encloses(shown);
    };
    FileLayout file = layout;
    file.size = area.size();
    file.opaque = filled && inside_picture(moments.front()) && inside_picture(moments.back());
    for (std::size_t i = 0; options.animate && i < moments.size(); ++i) {
        file.delays.push_back(moments[i].duration);
    }
    return file;
}

void BandPainter::find_layers(Rect part) {
    layers_.clear();
    for (std::size_t index = 0; const detail::Box64& footprint : scene_.footprints) {
        if (!(footprint & detail::Box64::of(part)).empty()) {
            layers_.push_back(&scene_.map.root()[index]);
        }
        ++index;
    }
}

void BandPainter::paint(const ImageView& band, Point at, const Moment& moment, std::uint32_t background) {
    const Offset corner{scene_.region.x + moment.pan.x, scene_.region.y + moment.pan.y};
    const Rect area{at.x, at.y, band.width(), band.height()};
    const Rect picture{saturate(-corner.x), saturate(-corner.y), scene_.across.length(), scene_.down.length()};
    Region shown{intersect(area, picture)};
    if (scene_.options.clip) {
        shown &= *scene_.options.clip;
    }
    if (!shown.empty()) {
        const Rect part = shown.bounds().rect();
        const ImageView target = band.view({part.x - at.x, part.y - at.y, part.width, part.height});
        const auto draw_block = [&](const ImageView& block, Point place) {
            const Rect source{place.x, place.y, block.width(), block.height()};
            if (scene_.few_layers) {
                Canvas canvas(block);
                paint_source(canvas, source, corner, background);
            } else {
                list_.reset(block);
                paint_source(list_, source, corner, background);
                list_.run();
            }
        };
        const auto is_blank = [&](Rect source) {
            find_layers(source);
            return background == 0 && layers_.empty() && !scales_overlay(scene_);
        };
        resampler_.draw(target, {saturate(corner.x + part.x), saturate(corner.y + part.y)}, draw_block, is_blank);
        if (scene_.overlaid && !scales_overlay(scene_)) {
            paint_overlay(target, part, corner);
        }
    }
    Canvas canvas(band);
    canvas.clip_to((Region{area} - shown).translated({-at.x, -at.y}));
    canvas.clear();
}

void BandPainter::paint_source(Painter& painter, Rect source, Offset corner, std::uint32_t background) {
    painter.clear(background);
    const Camera camera = camera_for(source, corner);
    find_layers(source);
    for (const Layer* layer : layers_) {
        painter.draw(*layer, camera);
    }
    if (scales_overlay(scene_)) {
        draw_overlay(painter, scene_.map, camera, {.labels = scene_.options.labels});
    }
}

void BandPainter::paint_overlay(const ImageView& target, Rect part, Offset corner) {
    const Camera camera{.x = scene_.bounds.x,
                        .y = scene_.bounds.y,
                        .view = Rect{-part.x, -part.y, scene_.region.width, scene_.region.height},
                        .parallax = scene_.options.parallax,
                        .zoom = scene_.across.scale(),
                        .anchor = {static_cast<double>(-corner.x), static_cast<double>(-corner.y)}};
    Canvas canvas(target);
    draw_overlay(canvas, scene_.map, camera, {.labels = scene_.options.labels});
}

bool BandPainter::is_blank(Rect part) {
    const Rect picture{0, 0, scene_.across.length(), scene_.down.length()};
    const Rect shown = intersect(picture, {saturate(std::int64_t{scene_.region.x} + part.x),
                                           saturate(std::int64_t{scene_.region.y} + part.y), part.width, part.height});
    if (shown.empty()) {
        return true;
    }
    find_layers(resampler_.source_under(shown));
    return scene_.background == 0 && layers_.empty() && !scene_.overlaid;
}

/// The view is the same for every block, as parallax and line offsets depend on it: the frame, or the whole map.
Camera BandPainter::camera_for(Rect block, Offset corner) const {
    const auto view_along = [&](const Axis& axis, std::int64_t start, std::int32_t length, std::int32_t whole,
                                std::int32_t origin) {
        const auto edge = [&](std::int64_t pixel) { return static_cast<double>(pixel) / axis.scale(); };
        const double first = scene_.options.parallax ? std::floor(edge(start)) : 0;
        const double end = scene_.options.parallax ? std::ceil(edge(start + length)) : whole;
        constexpr double reach = (1 << 30) - 1;
        return std::pair(static_cast<std::int32_t>(std::max(first - origin, -reach)),
                         static_cast<std::int32_t>(std::min(end - origin, reach)));
    };
    const Rect& bounds = scene_.bounds;
    const auto [left, right] = view_along(scene_.across, corner.x, scene_.region.width, bounds.width, block.x);
    const auto [top, bottom] = view_along(scene_.down, corner.y, scene_.region.height, bounds.height, block.y);
    return {.x = std::int64_t{bounds.x} + block.x + left,
            .y = std::int64_t{bounds.y} + block.y + top,
            .view = Box{left, top, right, bottom}.rect(),
            .parallax = scene_.options.parallax};
}

} // namespace blitloom::io
