#pragma once

// Writing image files without holding the picture. A picture passes through in bands of rows, in two steps. First a
// BandEncoder turns a band into bytes, on any thread and in any order: for PNG that is the compression itself, which is
// most of the work, and for the other formats it is a copy. Then one FileWriter takes the bands from the top down, and
// sends the file's bytes to a Sink. PNG and BMP are framed here, and the other formats by their libraries.

#include <blitloom/image_save.hpp>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::io {

/// What a file holds. It is fixed before the first band.
struct FileLayout {
    ImageFormat format = ImageFormat::png;
    Size size{};
    /// With one, bands are indexed8, and otherwise argb8888.
    std::optional<Palette> palette{};
    /// Promises that every argb8888 pixel has alpha 255, so that the file need not store it.
    bool opaque = false;
    /// With any, the file is an animation that loops, and shows each frame for so many milliseconds. None is below
    /// shortest_delay().
    std::vector<std::int64_t> delays{};
    std::optional<int> quality{};
    /// Whether the file ends with Sink::stamp().
    bool stamped = false;

    [[nodiscard]] Format band_format() const { return palette ? Format::indexed8 : Format::argb8888; }
    [[nodiscard]] std::size_t frame_count() const { return std::max<std::size_t>(delays.size(), 1); }
};

/// Throws if this build cannot write the format, or if the format cannot hold the size or an animation.
void check_layout(const FileLayout& layout);

/// The shortest time that browsers show a frame for as the file asks. Below it they take 100 ms.
[[nodiscard]] constexpr std::int64_t shortest_delay(ImageFormat format) {
    return format == ImageFormat::gif ? 20 : 11;
}

/// Some rows of a frame, as a BandEncoder leaves them.
struct EncodedBand {
    /// For PNG, a stretch of a deflate stream that starts and ends on a byte and refers to nothing before it, so that
    /// bands from different threads can be laid end to end. For the other formats, the pixels.
    std::vector<std::uint8_t> bytes;
    /// For PNG, the Adler-32 and the length of what was compressed.
    std::uint32_t checksum = 1;
    std::size_t length = 0;
};

/// Where a file's bytes go.
class Sink {
public:
    using Write = std::function<void(std::span<const std::uint8_t>)>;

    static constexpr std::size_t stamp_size = 18;

    explicit Sink(Write write) : write_(std::move(write)) {}

    void write(std::span<const std::uint8_t> bytes);
    void write(std::string_view text);
    /// "blitloom " and a checksum of all that has been written, as text. Written next, near the end of a file, it
    /// shows later that the file is an export which nobody has edited: see is_stamped().
    [[nodiscard]] std::string stamp() const;

private:
    Write write_;
    std::uint32_t checksum_ = 0;
};

/// Whether a file of any size ends with the stamp that fits the rest of it. False if it cannot be read.
[[nodiscard]] bool is_stamped(const std::filesystem::path& path);

class FileWriter {
public:
    FileWriter(FileLayout layout, Sink::Write write) : layout_(std::move(layout)), sink_(std::move(write)) {}
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    virtual ~FileWriter() = default;

    /// The next rows of the frame.
    virtual void add(const EncodedBand& band) = 0;
    /// Ends the frame, and after the last one the file.
    virtual void end_frame() = 0;

protected:
    /// The rows in a band of any format but PNG.
    [[nodiscard]] ConstImageView pixels_of(const EncodedBand& band) const;

    const FileLayout layout_;
    Sink sink_;
};

/// The layout must have passed check_layout().
[[nodiscard]] std::unique_ptr<FileWriter> open_writer(FileLayout layout, Sink::Write write);

[[nodiscard]] std::unique_ptr<FileWriter> open_png_writer(FileLayout layout, Sink::Write write);
[[nodiscard]] std::unique_ptr<FileWriter> open_gif_writer(FileLayout layout, Sink::Write write);
[[nodiscard]] std::unique_ptr<FileWriter> open_webp_writer(FileLayout layout, Sink::Write write);
[[nodiscard]] std::unique_ptr<FileWriter> open_jpeg_writer(FileLayout layout, Sink::Write write);
[[nodiscard]] std::unique_ptr<FileWriter> open_bmp_writer(FileLayout layout, Sink::Write write);

} // namespace blitloom::io
