#include "export/exporters.hpp"

#include <blitloom/files.hpp>

namespace blitloom::io {
namespace {

/// An image file that is being written, to a path or to a stream.
class OpenPicture {
public:
    OpenPicture(const std::filesystem::path& path, const Sink::Write& stream, FileLayout layout) {
        if (!stream) {
            file_.emplace(path);
        }
        const Sink::Write to_file = [this](std::span<const std::uint8_t> bytes) { file_->write(bytes); };
        writer_ = open_writer(std::move(layout), stream ? stream : to_file);
    }

    [[nodiscard]] FileWriter& writer() { return *writer_; }
    void commit() {
        if (file_) {
            file_->commit();
        }
    }

private:
    std::optional<OutputFile> file_;
    std::unique_ptr<FileWriter> writer_;
};

class PictureExporter {
public:
    PictureExporter(Scene& scene, Rect kept, const Destination& destination,
                    const std::function<void(double)>& progress)
        : scene_(scene), options_(scene.options), destination_(destination), progress_(progress), pool_(scene),
          parts_(split_into_parts(kept, options_.split, scene.moments.size())), layout_(scene.layout_of(kept)),
          all_pixels_(std::int64_t{kept.width} * kept.height * std::ssize(scene.moments)) {
        layout_.size = parts_.front().area.size();
        check_layout(layout_);
    }

    std::vector<std::filesystem::path> run() {
        std::vector<std::filesystem::path> files = name_files();
        if (!destination_.write) {
            clear_the_way(files);
        }
        filter_ = choose_filter();
        if (options_.animate) {
            write_animations(files);
        } else {
            write_stills(files);
        }
        return destination_.write ? std::vector<std::filesystem::path>() : files;
    }

private:
    [[nodiscard]] bool numbered() const { return options_.frames > 0 && !options_.animate; }

    /// Frame by frame for stills, then part by part.
    [[nodiscard]] std::vector<std::filesystem::path> name_files() const {
        // In a batch, frame 10 of "level" and frame 0 of "level1" must not meet.
        const std::string separator = destination_.named ? "" : "_";
        std::vector<std::filesystem::path> files;
        for (int frame = 0; frame < (numbered() ? options_.frames : 1); ++frame) {
            const std::string number = numbered() ? separator + std::to_string(frame) : "";
            for (const Part& part : parts_) {
                files.push_back(with_suffix(destination_.path, number + part.suffix));
            }
        }
        return files;
    }

    void clear_the_way(std::span<const std::filesystem::path> files) const {
        refuse_inputs_as_outputs(files, scene_.map.sources);
        if (!destination_.named || numbered() || options_.split) {
            refuse_to_replace(files, options_);
        }
        if (!destination_.named) {
            make_folder(destination_.path.parent_path());
        }
    }

    [[nodiscard]] FileLayout layout_of(const Part& part) const {
        FileLayout layout = layout_;
        layout.size = part.area.size();
        return layout;
    }

    /// Tries both on a few bands, if there are so many that this costs little.
    PngFilter choose_filter() {
        const std::vector<Band> bands = pool_.bands_of(parts_);
        if (layout_.format != ImageFormat::png || layout_.palette || bands.size() < 64) {
            return likely_filter(layout_);
        }
        const std::size_t count = std::clamp<std::size_t>(bands.size() / 128, 2, 8);
        std::vector<Band> samples;
        for (std::size_t i = 0; i < count; ++i) {
            samples.push_back(bands[(2 * i + 1) * bands.size() / (2 * count)]);
        }
        const auto size_with = [&](PngFilter filter) {
            std::size_t size = 0;
            encode(samples, scene_.moments.front(), filter,
                   [&](const Band& /*band*/, const BandResult& result) { size += result.encoded.bytes.size(); });
            return size;
        };
        return size_with(PngFilter::up) < size_with(PngFilter::none) ? PngFilter::up : PngFilter::none;
    }

    void write_stills(std::span<const std::filesystem::path> files) {
        const std::vector<Band> bands = pool_.bands_of(parts_);
        std::optional<OpenPicture> picture;
        for (const Moment& moment : scene_.moments) {
            encode(bands, moment, filter_, [&](const Band& band, const BandResult& result) {
                const Part& part = parts_[band.part];
                if (band.area.y == part.area.y) {
                    picture.emplace(files[band.part], destination_.write, layout_of(part));
                }
                add(*picture, band, result);
                if (band.area.bottom() == part.area.bottom()) {
                    picture->writer().end_frame();
                    picture->commit();
                }
            });
            files = files.subspan(parts_.size());
        }
    }

    void write_animations(std::span<const std::filesystem::path> files) {
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            OpenPicture picture(files[i], destination_.write, layout_of(parts_[i]));
            const std::vector<Band> bands = pool_.bands_of({&parts_[i], 1});
            for (const Moment& moment : scene_.moments) {
                encode(bands, moment, filter_,
                       [&](const Band& band, const BandResult& result) { add(picture, band, result); });
                picture.writer().end_frame();
            }
            picture.commit();
        }
    }

    void encode(std::span<const Band> bands, const Moment& moment, PngFilter filter, const BandPass::Take& take) {
        const auto compress = [filter](const Band& /*band*/, const ImageView& /*pixels*/, BandEncoder& encoder,
                                       BandResult& result) { encoder.end(result.encoded, filter); };
        pool_.run({bands, moment, layout_, scene_.background, compress, take});
    }

    void add(OpenPicture& picture, const Band& band, const BandResult& result) {
        picture.writer().add(result.encoded);
        pixels_done_ += std::int64_t{band.area.width} * band.area.height;
        progress_(static_cast<double>(pixels_done_) / static_cast<double>(all_pixels_));
    }

    const Scene& scene_;
    const ExportOptions& options_;
    const Destination& destination_;
    const std::function<void(double)>& progress_;
    BandPool pool_;
    std::vector<Part> parts_;
    /// That of the first part, which is the largest. The others differ only in size.
    FileLayout layout_;
    PngFilter filter_ = PngFilter::none;
    std::int64_t all_pixels_;
    std::int64_t pixels_done_ = 0;
};

} // namespace

std::vector<std::filesystem::path> write_pictures(Scene& scene, Rect kept, const Destination& destination,
                                                  const std::function<void(double)>& progress) {
    return PictureExporter(scene, kept, destination, progress).run();
}

} // namespace blitloom::io
