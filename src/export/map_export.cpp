#include <blitloom/map_export.hpp>

#include "encoders/writer.hpp"
#include "export/band_pool.hpp"
#include "export/parts.hpp"
#include "export/scene.hpp"
#include <blitloom/files.hpp>

namespace blitloom {
namespace io {
namespace {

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
    explicit Exporter(const Scene& scene) : scene_(scene), options_(scene.options), pool_(scene) {}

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
        filter_ = choose_filter(parts);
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
        return {part.area.size(), pool_.type(), scene_.palette ? &*scene_.palette : nullptr};
    }

    Rect find_content(Rect sheet) {
        const Part whole{sheet};
        Region content;
        const auto measure = [](const ImageView& pixels, BandEncoder& /*encoder*/, BandResult& result) {
            result.content = content_of(pixels);
        };
        const auto unite = [&](const Band& band, const BandResult& result) {
            const Region found = Region::from_boxes({&result.content, 1}).translated({0, band.area.y});
            content = Region{(content | found).bounds().rect()};
            advance(band.area);
        };
        for (const Moment& moment : scene_.moments) {
            pool_.run({pool_.bands_of({&whole, 1}), moment, 0, measure, unite});
        }
        return content.bounds().rect();
    }

    /// Tries both on a few bands, if there are so many that this costs little.
    PngFilter choose_filter(std::span<const Part> parts) {
        const std::vector<Band> bands = pool_.bands_of(parts);
        if (pool_.type() == PngType::indexed || bands.size() < 64) {
            return likely_filter(parts.front().area.width, pool_.type());
        }
        const std::size_t count = std::clamp<std::size_t>(bands.size() / 128, 2, 8);
        std::vector<Band> samples;
        for (std::size_t i = 0; i < count; ++i) {
            samples.push_back(bands[(2 * i + 1) * bands.size() / (2 * count)]);
        }
        const auto size_with = [&](PngFilter filter) {
            std::size_t size = 0;
            encode(samples, scene_.moments.front(), filter,
                   [&](const Band& /*band*/, const BandResult& result) { size += result.piece.bytes.size(); });
            return size;
        };
        return size_with(PngFilter::up) < size_with(PngFilter::none) ? PngFilter::up : PngFilter::none;
    }

    void write_stills(std::span<const Part> parts, std::span<const std::filesystem::path> files) {
        const std::vector<Band> bands = pool_.bands_of(parts);
        std::optional<PngFile> png;
        for (const Moment& moment : scene_.moments) {
            encode(bands, moment, filter_, [&](const Band& band, const BandResult& result) {
                const Part& part = parts[band.part];
                if (band.area.y == part.area.y) {
                    png.emplace(files[band.part], header_of(part));
                }
                png->writer.add(result.piece);
                advance(band.area);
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
            const std::vector<Band> bands = pool_.bands_of(parts.subspan(i, 1));
            for (const Moment& moment : scene_.moments) {
                encode(bands, moment, filter_, [&](const Band& band, const BandResult& result) {
                    png.writer.add(result.piece);
                    advance(band.area);
                });
                png.writer.end_picture();
            }
            png.file.commit();
        }
    }

    void encode(std::span<const Band> bands, const Moment& moment, PngFilter filter, const BandPass::Take& take) {
        const auto compress = [filter](const ImageView& /*pixels*/, BandEncoder& encoder, BandResult& result) {
            encoder.end(result.piece, filter);
        };
        pool_.run({bands, moment, scene_.background, compress, take});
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
    BandPool pool_;
    PngFilter filter_ = PngFilter::none;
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
