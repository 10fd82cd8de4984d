#include "export/exporters.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

namespace blitloom {
namespace io {
namespace {

/// Finding what to trim draws everything, but compresses nothing.
constexpr double trim_share = 0.3;

/// Reports the progress of a stage that takes the work from the share `start` to the share `end`.
std::function<void(double)> stage(const ExportOptions& options, double start, double end) {
    return [&options, start, end](double done) {
        if (options.progress) {
            options.progress(end - (1 - done) * (end - start));
        }
    };
}

/// The smallest rectangle around what any frame draws.
Rect find_content(Scene& scene, const std::function<void(double)>& progress) {
    BandPool pool(scene);
    const Part whole{{0, 0, scene.region.width, scene.region.height}};
    const std::vector<Band> bands = pool.bands_of({&whole, 1});
    Region content;
    double done = 0;
    const auto measure = [](const Band& /*band*/, const ImageView& pixels, BandEncoder& /*encoder*/,
                            BandResult& result) { result.content = content_of(pixels); };
    const auto unite = [&](const Band& band, const BandResult& result) {
        const Region found = Region::from_boxes({&result.content, 1}).translated({0, band.area.y});
        content = Region{(content | found).bounds().rect()};
        progress(++done / static_cast<double>(bands.size() * scene.moments.size()));
    };
    for (const Moment& moment : scene.moments) {
        pool.run({bands, moment, scene.layout, 0, measure, unite});
    }
    return content.bounds().rect();
}

ImageFormat checked_format(const Destination& destination, const ExportOptions& options) {
    const bool several_files = options.split || (options.frames > 0 && !options.animate);
    if (destination.write && (several_files || options.web)) {
        throw Error(ErrorCode::invalid_argument, "a stream holds one file, so it takes no pieces, stills or web map");
    }
    if (!options.web) {
        return options.format.value_or(image_format_of(destination.path).value_or(ImageFormat::png));
    }
    if (several_files || options.animate || options.format.value_or(ImageFormat::png) != ImageFormat::png) {
        throw Error(ErrorCode::invalid_argument, "a web map is one still picture in PNG tiles");
    }
    return ImageFormat::png;
}

/// The part of the region that is left after trimming. It is empty if nothing is.
Rect trimmed(Scene& scene) {
    return scene.options.trim ? find_content(scene, stage(scene.options, 0, trim_share))
                              : Rect{0, 0, scene.region.width, scene.region.height};
}

Rect at_least_a_pixel(Rect kept) {
    return kept.empty() ? Rect{0, 0, 1, 1} : kept;
}

Image render_scene(Scene& scene) {
    const Part kept{at_least_a_pixel(trimmed(scene))};
    const auto progress = stage(scene.options, scene.options.trim ? trim_share : 0, 1);
    Image image(kept.area.size(), Format::argb8888);
    const auto store = [&](const Band& band, const ImageView& pixels, BandEncoder& /*encoder*/,
                           BandResult& /*result*/) {
        Canvas rows(image.view({0, band.area.y - kept.area.y, band.area.width, band.area.height}));
        rows.draw(pixels, {0, 0},
                  {.palette = scene.layout.palette ? &*scene.layout.palette : nullptr, .blend = Blend::copy});
    };
    const auto report = [&](const Band& band, const BandResult& /*result*/) {
        progress(static_cast<double>(band.area.bottom() - kept.area.y) / kept.area.height);
    };
    BandPool pool(scene);
    pool.run({pool.bands_of({&kept, 1}), scene.moments.front(), scene.layout, scene.background, store, report});
    return image;
}

ExportResult export_scene(Scene& scene, const Destination& destination) {
    const ExportOptions& options = scene.options;
    const Rect content = trimmed(scene);
    const Rect kept = at_least_a_pixel(content);
    ExportResult result{.frames = static_cast<int>(scene.moments.size()), .blank = content.empty()};
    result.area = {saturate(std::int64_t{scene.region.x} + kept.x), saturate(std::int64_t{scene.region.y} + kept.y),
                   kept.width, kept.height};
    const auto progress = stage(options, options.trim ? trim_share : 0, 1);
    result.files = options.web ? write_web_map(scene, kept, destination.path, progress)
                               : write_pictures(scene, kept, destination, progress);
    return result;
}

} // namespace

ExportResult export_own_map(Map map, const Destination& destination, const ExportOptions& options) {
    // These errors name their files already.
    require_drawable(map);
    const std::string name = map.sources.empty() ? "" : to_utf8(map.sources.front());
    try {
        Scene scene(std::move(map), options, checked_format(destination, options));
        return export_scene(scene, destination);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::io || name.empty()) {
            throw;
        }
        throw file_error(error.code(), name, error.what());
    }
}

void refuse_to_replace(std::span<const std::filesystem::path> files, const ExportOptions& options) {
    for (const std::filesystem::path& path : files) {
        std::error_code absent;
        if (!options.overwrite && std::filesystem::exists(std::filesystem::symlink_status(path, absent)) &&
            !is_stamped(path)) {
            throw file_error(ErrorCode::io, to_utf8(path),
                             "is in the way, and is not an unedited export: move it, or allow it with --overwrite");
        }
    }
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    // Another thread may have made it first.
    if (std::error_code ignored; failure && !folder.empty() && !std::filesystem::is_directory(folder, ignored)) {
        throw system_error(folder, "make the folder", failure);
    }
}

} // namespace io

ExportResult export_map(const Map& map, const std::filesystem::path& path, const ExportOptions& options) {
    return io::export_own_map(map.copy(), {.path = path}, options);
}

Image render_map(const Map& map, const ExportOptions& options) {
    io::Scene scene(map.copy(), options, ImageFormat::png);
    return io::render_scene(scene);
}

ExportResult stream_map(const Map& map, const std::function<void(std::span<const std::uint8_t>)>& write,
                        const ExportOptions& options) {
    if (!write) {
        throw Error(ErrorCode::invalid_argument, "stream_map() needs a function to write with");
    }
    return io::export_own_map(map.copy(), {.write = write}, options);
}

} // namespace blitloom
