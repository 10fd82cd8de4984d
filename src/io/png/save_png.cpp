#include "io/output_file.hpp"
#include "io/png/writer.hpp"

#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>

namespace blitloom {

std::vector<std::uint8_t> encode_png(const ConstImageView& image) {
    const bool indexed = image.format() == Format::indexed8;
    if (image.empty() || (indexed && image.palette() == nullptr)) {
        throw Error(ErrorCode::invalid_argument, "a PNG needs at least one pixel, and indexed pixels a palette");
    }
    Palette palette = indexed ? *image.palette() : Palette();
    const io::PngType type = indexed                              ? io::PngType::indexed
                             : image.format() == Format::argb8888 ? io::PngType::rgba
                                                                  : io::PngType::rgb;
    io::Deflater deflater;
    for (std::int32_t y = 0; y < image.height(); ++y) {
        std::vector<std::uint8_t> row{0};
        for (std::int32_t x = 0; x < image.width(); ++x) {
            if (indexed) {
                row.push_back(image.row(y)[x]);
                palette.set(row.back(), palette[row.back()]);
            } else {
                const Color color = to_color(image.pixel({x, y}), image.format());
                const std::uint8_t samples[] = {color.r, color.g, color.b, color.a};
                row.insert(row.end(), samples, samples + io::sample_count(type));
            }
        }
        deflater.add(row);
    }
    std::vector<std::uint8_t> file;
    io::PngWriter writer({image.size(), type, &palette}, [&](std::span<const std::uint8_t> bytes) {
        file.insert(file.end(), bytes.begin(), bytes.end());
    });
    writer.add(deflater.finish());
    writer.end_picture();
    return file;
}

void save_png(const std::filesystem::path& path, const ConstImageView& image) {
    io::write_file(path, encode_png(image));
}

} // namespace blitloom
