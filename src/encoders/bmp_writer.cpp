#include "encoders/band_encoder.hpp"
#include "encoders/sample_kernels.hpp"

#include <blitloom/canvas.hpp>

namespace blitloom::io {
namespace {

/// A BMP file is a header and the pixels. Its rows run from the top down, so that they can be written as they come.
class BmpWriter final : public FileWriter {
public:
    BmpWriter(FileLayout layout, Sink::Write write) : FileWriter(std::move(layout), std::move(write)) {
        if (layout_.palette && layout_.palette->opaque()) {
            pixel_bytes_ = 1;
        } else if (layout_.opaque) {
            pixel_bytes_ = 3;
        }
        write_header();
    }

    void add(const EncodedBand& band) override {
        ConstImageView pixels = pixels_of(band);
        if (pixel_bytes_ > 1) {
            // The kernels write red first, and a BMP wants blue first, so they get pixels with the two swapped.
            const ImageView swapped = memory_.image(pixels.size(), Format::abgr8888);
            Canvas(swapped).draw(pixels, {0, 0}, {.blend = Blend::copy});
            pixels = swapped;
        }
        const auto width = static_cast<std::size_t>(pixels.width());
        const auto pack = pixel_bytes_ == 3 ? sample_kernels().to_rgb : sample_kernels().to_rgba;
        bytes_.assign(row_bytes() * static_cast<std::size_t>(pixels.height()), 0);
        std::uint8_t* row = bytes_.data();
        for (std::int32_t y = 0; y < pixels.height(); ++y, row += row_bytes()) {
            if (pixel_bytes_ == 1) {
                std::copy_n(pixels.row(y), width, row);
            } else {
                pack(pixels.row<std::uint32_t>(y), width, row);
            }
        }
        sink_.write(bytes_);
    }

    void end_frame() override {
        if (layout_.stamped) {
            sink_.write(sink_.stamp());
        }
    }

private:
    [[nodiscard]] std::uint32_t row_bytes() const {
        return (static_cast<std::uint32_t>(layout_.size.width) * pixel_bytes_ + 3) / 4 * 4;
    }

    void write_header() {
        // Only the longer header, BITMAPV4HEADER, can say that there is alpha.
        const bool has_alpha = pixel_bytes_ == 4;
        const std::uint32_t header_bytes = has_alpha ? 108 : 40;
        const std::span<const Color> colors = pixel_bytes_ == 1 ? layout_.palette->colors() : std::span<Color>();
        const auto color_count = static_cast<std::uint32_t>(colors.size());
        const std::uint32_t pixels_start = 14 + header_bytes + 4 * color_count;
        const std::uint32_t all_rows = row_bytes() * static_cast<std::uint32_t>(layout_.size.height);
        const std::uint32_t ending = layout_.stamped ? Sink::stamp_size : 0;
        constexpr std::uint32_t bit_fields = 3;
        constexpr std::uint32_t dots_per_metre = 3780;
        constexpr std::uint32_t srgb = 0x73524742;

        bytes_ = {'B', 'M'};
        put({pixels_start + all_rows + ending, 0, pixels_start});
        put({header_bytes, static_cast<std::uint32_t>(layout_.size.width),
             static_cast<std::uint32_t>(-layout_.size.height), 1 | (8 * pixel_bytes_) << 16U,
             has_alpha ? bit_fields : 0, all_rows, dots_per_metre, dots_per_metre, color_count, 0});
        if (has_alpha) {
            put({0x00ff0000, 0x0000ff00, 0x000000ff, 0xff000000, srgb});
        }
        for (const Color color : colors) {
            put({premultiply(color) & 0xffffffU});
        }
        bytes_.resize(pixels_start);
        sink_.write(bytes_);
    }

    void put(std::initializer_list<std::uint32_t> values) {
        for (const std::uint32_t value : values) {
            for (unsigned shift = 0; shift < 32; shift += 8) {
                bytes_.push_back(static_cast<std::uint8_t>(value >> shift));
            }
        }
    }

    std::uint32_t pixel_bytes_ = 4;
    std::vector<std::uint8_t> bytes_;
    Scratch memory_;
};

} // namespace

std::unique_ptr<FileWriter> open_bmp_writer(FileLayout layout, Sink::Write write) {
    return std::make_unique<BmpWriter>(std::move(layout), std::move(write));
}

} // namespace blitloom::io
