#include "io/images/fields.hpp"

#include <spng.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace blitloom::io {
namespace {

void check_spng(int status) {
    if (status == SPNG_IO_EOF || status == SPNG_EIDAT_TOO_SHORT) {
        throw cut_short();
    }
    if (status == SPNG_EMEM) {
        throw std::bad_alloc();
    }
    if (status != SPNG_OK && status != SPNG_EOI) {
        throw damaged(spng_strerror(status));
    }
}

void append_big32(std::vector<std::uint8_t>& bytes, std::uint64_t value) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        bytes.push_back(static_cast<std::uint8_t>(value >> shift));
    }
}

/// The file with only the chunks that its pixels depend on. spng would inflate text and colour profiles, and refuse a
/// file with much of them. Unlike libpng, it would also refuse a palette with more entries than the indices reach.
std::vector<std::uint8_t> needed_chunks(std::span<const std::uint8_t> file) {
    const Fields png{file};
    const std::size_t entries = png.byte(25) == SPNG_COLOR_TYPE_INDEXED && png.byte(24) < 8 ? 1U << png.byte(24) : 256;
    std::vector<std::uint8_t> kept(file.begin(), file.begin() + 8);
    kept.reserve(file.size());
    for (std::span<const std::uint8_t> rest = file.subspan(8); rest.size() >= 8;) {
        const auto length = static_cast<std::size_t>(Fields{rest}.big32(0));
        const std::span<const std::uint8_t> chunk = rest.first(std::min(length + 12, rest.size()));
        const std::string_view type(reinterpret_cast<const char*>(&chunk[4]), 4);
        const std::size_t most = type == "PLTE" ? 3 * entries : type == "tRNS" ? entries : length;
        if (length > most && chunk.size() == length + 12) {
            const std::span<const std::uint8_t> body = chunk.subspan(4, 4 + most);
            append_big32(kept, most);
            kept.insert(kept.end(), body.begin(), body.end());
            append_big32(kept, crc32_z(0, body.data(), body.size()));
        } else if (const bool optional = type[0] >= 'a'; !optional || type == "tRNS") {
            kept.insert(kept.end(), chunk.begin(), chunk.end());
        }
        rest = rest.subspan(chunk.size());
    }
    return kept;
}

Palette png_palette(spng_ctx* png, const spng_trns& alphas) {
    spng_plte table{};
    check_spng(spng_get_plte(png, &table));
    Palette palette;
    for (std::uint32_t i = 0; i < table.n_entries; ++i) {
        const spng_plte_entry entry = table.entries[i];
        const std::uint8_t alpha = i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255;
        palette.set(static_cast<std::uint8_t>(i), {entry.red, entry.green, entry.blue, alpha});
    }
    return palette;
}

/// The columns that one pass of a file holds: all of them, unless it is interlaced.
struct Columns {
    std::size_t first = 0;
    std::size_t step = 1;
};

Columns pass_columns(int pass) {
    constexpr Columns adam7[] = {{0, 8}, {4, 8}, {0, 4}, {2, 4}, {0, 2}, {1, 2}, {0, 1}};
    return adam7[pass];
}

template <class Sample>
void store_colors(const Sample* rgba, Columns columns, std::span<std::uint32_t> row) {
    const auto level = [](Sample sample) {
        return static_cast<std::uint8_t>(sizeof(Sample) == 1 ? sample : (sample + 128) / 257);
    };
    for (std::size_t x = columns.first; x < row.size(); x += columns.step, rgba += 4) {
        const Color color{level(rgba[0]), level(rgba[1]), level(rgba[2]), level(rgba[3])};
        // Nearly all art is solid or clear, which needs no arithmetic.
        row[x] = color.a == 255 ? premultiply({color.r, color.g, color.b}) : color.a == 0 ? 0 : premultiply(color);
    }
}

void read_png_rows(spng_ctx* png, const spng_ihdr& header, const ImageView& image) {
    const bool indexed = image.format() == Format::indexed8;
    const int layout = indexed ? SPNG_FMT_PNG : header.bit_depth == 16 ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8;
    check_spng(spng_decode_image(png, nullptr, 0, layout, SPNG_DECODE_PROGRESSIVE | (indexed ? 0 : SPNG_DECODE_TRNS)));
    std::vector<std::uint16_t> line(std::size_t{header.width} * 4);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(line.data());
    for (int status = SPNG_OK; status != SPNG_EOI;) {
        spng_row_info place{};
        check_spng(spng_get_row_info(png, &place));
        status = spng_decode_scanline(png, line.data(), line.size() * sizeof(line[0]));
        check_spng(status);
        const Columns columns = header.interlace_method != 0 ? pass_columns(place.pass) : Columns{};
        const auto y = static_cast<std::int32_t>(place.row_num);
        if (indexed) {
            unpack_samples(bytes, header.bit_depth, std::span(image.row(y), header.width).subspan(columns.first),
                           columns.step);
        } else if (layout == SPNG_FMT_RGBA16) {
            store_colors(line.data(), columns, {image.row<std::uint32_t>(y), header.width});
        } else {
            store_colors(bytes, columns, {image.row<std::uint32_t>(y), header.width});
        }
    }
}

} // namespace

Image decode_png(std::span<const std::uint8_t> file) {
    const std::vector<std::uint8_t> chunks = needed_chunks(file);
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
    check_spng(png ? spng_set_png_buffer(png.get(), chunks.data(), chunks.size()) : SPNG_EMEM);
    // By default, damaged transparency would be dropped without a word.
    check_spng(spng_set_crc_action(png.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR));

    spng_ihdr header{};
    check_spng(spng_get_ihdr(png.get(), &header));
    const Size size = checked_image_size(header.width, header.height);
    // Deflate shrinks nothing more than 1032 times.
    if (std::uint64_t{header.width} * header.height * header.bit_depth / 8 / 1032 > file.size()) {
        throw cut_short();
    }
    spng_trns transparency{};
    const int status = spng_get_trns(png.get(), &transparency);
    check_spng(status == SPNG_ECHUNKAVAIL ? SPNG_OK : status);

    const bool alpha = status == SPNG_OK || header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA ||
                       header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    Image image = header.color_type == SPNG_COLOR_TYPE_INDEXED
                      ? Image(size, png_palette(png.get(), transparency))
                      : Image(size, alpha ? Format::argb8888 : Format::xrgb8888);
    read_png_rows(png.get(), header, image);
    return image;
}

} // namespace blitloom::io
