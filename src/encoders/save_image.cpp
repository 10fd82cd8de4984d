#include "encoders/band_encoder.hpp"

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>

namespace blitloom {
namespace {

/// No format allows an index past the end of its palette.
Palette palette_for_all_indices(const ConstImageView& image) {
    std::uint8_t highest = 0;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        for (const std::uint8_t index : std::span(image.row(y), static_cast<std::size_t>(image.width()))) {
            highest = std::max(highest, index);
        }
    }
    Palette palette = *image.palette();
    palette.set(highest, palette[highest]);
    return palette;
}

/// Frames that are checked, and the layout of their file.
class Frames {
public:
    Frames(std::span<const TimedImage> frames, bool animated, const SaveOptions& options) : frames_(frames) {
        if (frames.empty()) {
            throw Error(ErrorCode::invalid_argument, "an animation needs at least one frame");
        }
        const ConstImageView& first = frames.front().image;
        layout_ = {.format = options.format.value_or(ImageFormat::png),
                   .size = first.size(),
                   .opaque = true,
                   .quality = options.quality};
        for (const auto& [image, milliseconds] : frames) {
            check(image);
            layout_.opaque =
                layout_.opaque && image.format() != Format::indexed8 && !format_info(image.format()).has_alpha;
            if (animated) {
                layout_.delays.push_back(std::max<std::int64_t>(milliseconds, io::shortest_delay(layout_.format)));
            }
        }
        io::check_layout(layout_);
        if (!animated && first.format() == Format::indexed8) {
            layout_.palette = palette_for_all_indices(first);
        }
    }

    void write(io::Sink::Write write) const {
        const std::unique_ptr<io::FileWriter> writer = io::open_writer(layout_, std::move(write));
        io::BandEncoder encoder;
        for (const TimedImage& frame : frames_) {
            io::write_frame(frame.image, layout_, encoder, *writer);
        }
    }

    void save(const std::filesystem::path& path) const {
        io::OutputFile file(path);
        write([&](std::span<const std::uint8_t> bytes) { file.write(bytes); });
        file.commit();
    }

private:
    void check(const ConstImageView& image) const {
        if (image.empty() || (image.format() == Format::indexed8 && image.palette() == nullptr)) {
            throw Error(ErrorCode::invalid_argument, "an image file needs a pixel, and indexed pixels a palette");
        }
        if (image.size() != layout_.size) {
            throw Error(ErrorCode::invalid_argument, "the frames of an animation must all have one size");
        }
    }

    std::span<const TimedImage> frames_;
    io::FileLayout layout_;
};

SaveOptions with_format_of(const std::filesystem::path& path, SaveOptions options) {
    options.format = options.format ? options.format : image_format_of(path);
    if (!options.format) {
        throw io::file_error(ErrorCode::invalid_argument, io::to_utf8(path),
                             "the extension must be .png, .gif, .webp, .jpg or .bmp");
    }
    return options;
}

} // namespace

void save_image(const std::filesystem::path& path, const ConstImageView& image, const SaveOptions& options) {
    const TimedImage still{image};
    Frames({&still, 1}, false, with_format_of(path, options)).save(path);
}

std::vector<std::uint8_t> encode_image(const ConstImageView& image, const SaveOptions& options) {
    const TimedImage still{image};
    std::vector<std::uint8_t> file;
    Frames({&still, 1}, false, options).write([&](std::span<const std::uint8_t> bytes) {
        file.insert(file.end(), bytes.begin(), bytes.end());
    });
    return file;
}

void save_animation(const std::filesystem::path& path, std::span<const TimedImage> frames, const SaveOptions& options) {
    Frames(frames, true, with_format_of(path, options)).save(path);
}

void save_png(const std::filesystem::path& path, const ConstImageView& image) {
    save_image(path, image, {.format = ImageFormat::png});
}

std::vector<std::uint8_t> encode_png(const ConstImageView& image) {
    return encode_image(image);
}

} // namespace blitloom
