#include <blitloom/map_export.hpp>

#include "io/export/in_order.hpp"
#include "io/export/parts.hpp"
#include "io/export/scene.hpp"
#include "io/file.hpp"
#include "io/output_file.hpp"
#include "io/png/writer.hpp"

#include <thread>

namespace blitloom {
namespace io {
namespace {

/// Some rows of a part.
struct Band {
    std::size_t part = 0;
    Rect area{};
};

/// Puts a map's time back.
class TimeKeeper {
public:
    explicit TimeKeeper(Map& map) : map_(map), time_(map.time()) {}
    TimeKeeper(const TimeKeeper&) = delete;
    TimeKeeper& operator=(const TimeKeeper&) = delete;
    ~TimeKeeper() { map_.set_time(time_); }

private:
    Map& map_;
    std::int64_t time_;
};

/// A PNG file that is being written.
struct PngFile {
    PngFile(const std::filesystem::path& path, PngHeader header)
        : file(path), writer(std::move(header), [this](std::span<const std::uint8_t> bytes) { file.write(bytes); }) {}

    OutputFile file;
    PngWriter writer;
};

class Exporter {
public:
    explicit Exporter(const Scene& scene)
        : scene_(scene), options_(scene.options), type_(scene.palette ? PngType::indexed : PngType::rgba),
          workers_(std::clamp<std::size_t>(options_.threads > 0 ? static_cast<std::size_t>(options_.threads)
                                                                : std::thread::hardware_concurrency(),
                                           1, max_export_threads)),
          results_(4 * workers_.size()) {}

    ExportResult run(const std::filesystem::path& path) {
        ExportResult result{.frames = static_cast<int>(scene_.moments.size())};
        Rect kept{0, 0, scene_.region.width, scene_.region.height};
        if (options_.trim) {
            begin_stage(kept, trim_share);
            const Rect content = find_content(kept);
            result.blank = content.empty();
            kept = result.blank ? Rect{0, 0, 1, 1} : content;
        }
        result.area = {saturate(std::int64_t{scene_.region.x} + kept.x),
                       saturate(std::int64_t{scene_.region.y} + kept.y), kept.width, kept.height};
        const std::vector<Part> parts = split_into_parts(kept, options_.split, scene_.moments.size());
        result.files = name_files(path, parts);
        begin_stage(kept, 1);
        if (options_.animate) {
            write_animations(parts, result.files);
        } else {
            write_stills(parts, result.files);
        }
        return result;
    }

private:
    /// Finding what to trim draws everything, but compresses nothing.
    static constexpr double trim_share = 0.3;

    struct Worker {
        BandPainter painter;
        BandEncoder encoder;
    };

    struct Result {
        Piece piece;
        Box content;
    };

    /// Frame by frame for stills, then part by part.
    [[nodiscard]] std::vector<std::filesystem::path> name_files(const std::filesystem::path& path,
                                                                std::span<const Part> parts) const {
        const bool numbered = options_.frames > 0 && !options_.animate;
        std::vector<std::filesystem::path> files;
        for (int frame = 0; frame < (numbered ? options_.frames : 1); ++frame) {
            for (const Part& part : parts) {
                files.push_back(with_suffix(path, (numbered ? std::to_string(frame) : "") + part.suffix));
            }
        }
        refuse_inputs_as_outputs(files, scene_.map.sources);
        return files;
    }

    [[nodiscard]] PngHeader header_of(const Part& part) const {
        return {part.area.size(), type_, scene_.palette ? &*scene_.palette : nullptr};
    }

    Rect find_content(Rect sheet) {
        const Part whole{sheet};
        Region content;
        for (const Moment& moment : scene_.moments) {
            draw_bands({&whole, 1}, moment, true, [&](const Band& band, const Result& result) {
                const Region found = Region::from_boxes({&result.content, 1}).translated({0, band.area.y});
                content = Region{(content | found).bounds().rect()};
            });
        }
        return content.bounds().rect();
    }

    void write_stills(std::span<const Part> parts, std::span<const std::filesystem::path> files) {
        std::optional<PngFile> png;
        for (const Moment& moment : scene_.moments) {
            draw_bands(parts, moment, false, [&](const Band& band, const Result& result) {
                const Part& part = parts[band.part];
                if (band.area.y == part.area.y) {
                    png.emplace(files[band.part], header_of(part));
                }
                png->writer.add(result.piece);
                if (band.area.bottom() == part.area.bottom()) {
                    png->writer.end_picture();
                    png->file.commit();
                }
            });
            files = files.subspan(parts.size());
        }
    }

    void write_animations(std::span<const Part> parts, std::span<const std::filesystem::path> files) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            PngHeader header = header_of(parts[i]);
            for (const Moment& moment : scene_.moments) {
                header.delays.push_back(moment.duration);
            }
            PngFile png(files[i], std::move(header));
            for (const Moment& moment : scene_.moments) {
                draw_bands(parts.subspan(i, 1), moment, false,
                           [&](const Band& /*band*/, const Result& result) { png.writer.add(result.piece); });
                png.writer.end_picture();
            }
            png.file.commit();
        }
    }

    /// Bands depend on the picture alone, so that the file is the same at any thread count.
    [[nodiscard]] std::vector<Band> bands_of(std::span<const Part> parts) const {
        // When scaling down, a band is thinner, so that a small picture of a large map has work for every thread.
        constexpr double most_source_rows = 512;
        const auto most_rows = static_cast<std::int32_t>(std::max(1.0, most_source_rows * scene_.down.scale()));
        std::vector<Band> bands;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Rect area = parts[i].area;
            const std::int32_t rows = std::min(rows_per_band(area.width, type_), most_rows);
            for (std::int32_t y = area.y; y < area.bottom(); y += rows) {
                bands.push_back({i, intersect({area.x, y, area.width, rows}, area)});
            }
        }
        return bands;
    }

    /// Hands `take` each band's content if `measure` is set, and otherwise its piece.
    void draw_bands(std::span<const Part> parts, const Moment& moment, bool measure,
                    const std::function<void(const Band&, const Result&)>& take) {
        scene_.map.set_time(moment.time);
        const std::vector<Band> bands = bands_of(parts);
        const auto make_band = [&](std::size_t job, std::size_t thread) {
            std::unique_ptr<Worker>& worker = workers_[thread];
            if (!worker) {
                worker.reset(new Worker{BandPainter(scene_), BandEncoder(type_)});
            }
            Result& result = results_[job % results_.size()];
            const ImageView pixels = worker->encoder.begin(bands[job].area.size());
            worker->painter.paint(pixels, bands[job].area.position(), moment, measure ? 0 : scene_.background);
            if (measure) {
                result.content = content_of(pixels);
            } else {
                worker->encoder.end(result.piece);
            }
        };
        const auto take_band = [&](std::size_t job) {
            take(bands[job], results_[job % results_.size()]);
            advance(bands[job].area);
        };
        run_in_order({bands.size(), workers_.size(), results_.size(), make_band, take_band});
    }

    /// Drawing `area` in every frame will bring the progress to `share`.
    void begin_stage(Rect area, double share) {
        stage_start_ = std::exchange(stage_end_, share);
        stage_pixels_ = std::int64_t{area.width} * area.height * std::ssize(scene_.moments);
        pixels_left_ = stage_pixels_;
    }

    void advance(Rect area) {
        pixels_left_ -= std::int64_t{area.width} * area.height;
        if (options_.progress) {
            const double left = static_cast<double>(pixels_left_) / static_cast<double>(stage_pixels_);
            options_.progress(stage_end_ - left * (stage_end_ - stage_start_));
        }
    }

    const Scene& scene_;
    const ExportOptions& options_;
    PngType type_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<Result> results_;
    double stage_start_ = 0;
    double stage_end_ = 0;
    std::int64_t stage_pixels_ = 0;
    std::int64_t pixels_left_ = 0;
};

} // namespace
} // namespace io

ExportResult export_map(Map& map, const std::filesystem::path& path, const ExportOptions& options) {
    const io::TimeKeeper keeper(map);
    try {
        const io::Scene scene(map, options);
        return io::Exporter(scene).run(path);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::io || map.sources.empty()) {
            throw;
        }
        throw io::file_error(error.code(), map.sources.front().native(), error.what());
    }
}

} // namespace blitloom
