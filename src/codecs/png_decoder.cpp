#include "codecs/fields.hpp"
#include "codecs/row_kernels.hpp"

#include <libdeflate.h>
#include <spng.h>

#include <algorithm>
#include <cstring>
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

/// The file with only the chunks that its pixels depend on, and their checksums checked.
///
/// spng would inflate text and colour profiles, and refuse a file with much of them. It would not check the last chunk
/// of pixels. Unlike libpng, it would also refuse a palette with more entries than the indices reach.
std::vector<std::uint8_t> needed_chunks(std::span<const std::uint8_t> file) {
    const Fields png{file};
    const std::int64_t entries = png.byte(25) == SPNG_COLOR_TYPE_INDEXED && png.byte(24) < 8 ? 1 << png.byte(24) : 256;
    std::vector<std::uint8_t> kept(file.begin(), file.begin() + 8);
    kept.reserve(file.size());
    bool seen_pixels = false;
    for (std::int64_t at = 8; at + 8 <= std::ssize(file); at += 12 + png.big32(at)) {
        const std::int64_t length = png.big32(at);
        const std::uint8_t* body = file.data() + at + 4;
        const std::string_view type(reinterpret_cast<const char*>(body), 4);
        if (seen_pixels && type != "IDAT") {
            break;
        }
        seen_pixels = type == "IDAT";
        if (const bool optional = body[0] >= 'a'; optional && type != "tRNS") {
            continue;
        }
        if (const std::int64_t stated = png.big32(at + 8 + length);
            stated != libdeflate_crc32(0, body, static_cast<std::size_t>(4 + length))) {
            throw damaged("a chunk's checksum is wrong");
        }
        const std::int64_t used = std::min(length, type == "PLTE" ? 3 * entries : type == "tRNS" ? entries : length);
        for (const int shift : {24, 16, 8, 0}) {
            kept.push_back(static_cast<std::uint8_t>(used >> shift));
        }
        kept.insert(kept.end(), body, body + 4 + used + 4);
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

/// Turns a line of 8-bit or 16-bit RGBA into `count` pixels, in place.
void finish_colors(std::uint32_t* line, std::size_t count, unsigned depth) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(line);
    for (std::size_t i = 0; depth == 16 && i < 4 * count; ++i) {
        std::uint16_t sample = 0;
        std::memcpy(&sample, bytes + 2 * i, sizeof(sample));
        bytes[i] = static_cast<std::uint8_t>((sample + 128) / 257);
    }
    row_kernels().premultiply(line, count);
}

void store_line(std::uint32_t* line, unsigned depth, Columns columns, const ImageView& row) {
    const std::size_t reach = static_cast<std::size_t>(row.width()) - columns.first;
    if (row.format() == Format::indexed8) {
        unpack_samples(reinterpret_cast<const std::uint8_t*>(line), depth, {row.row(0) + columns.first, reach},
                       columns.step);
        return;
    }
    const std::size_t count = (reach + columns.step - 1) / columns.step;
    finish_colors(line, count, depth);
    auto* pixels = row.row<std::uint32_t>(0) + columns.first;
    if (columns.step == 1) {
        std::copy_n(line, count, pixels);
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        pixels[i * columns.step] = line[i];
    }
}

void read_png_rows(spng_ctx* png, const spng_ihdr& header, const ImageView& image) {
    const bool indexed = image.format() == Format::indexed8;
    const int layout = indexed ? SPNG_FMT_PNG : header.bit_depth == 16 ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8;
    check_spng(spng_decode_image(png, nullptr, 0, layout, SPNG_DECODE_PROGRESSIVE | (indexed ? 0 : SPNG_DECODE_TRNS)));
    std::vector<std::uint32_t> line(std::size_t{header.width} * 2);
    for (int status = SPNG_OK; status != SPNG_EOI;) {
        spng_row_info place{};
        check_spng(spng_get_row_info(png, &place));
        status = spng_decode_scanline(png, line.data(), line.size() * sizeof(line[0]));
        check_spng(status);
        store_line(line.data(), header.bit_depth, header.interlace_method != 0 ? pass_columns(place.pass) : Columns{},
                   image.view({0, static_cast<std::int32_t>(place.row_num), image.width(), 1}));
    }
}

} // namespace

Image decode_png(std::span<const std::uint8_t> file) {
    const std::vector<std::uint8_t> chunks = needed_chunks(file);
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
    check_spng(png ? spng_set_png_buffer(png.get(), chunks.data(), chunks.size()) : SPNG_EMEM);
    check_spng(spng_set_crc_action(png.get(), SPNG_CRC_USE, SPNG_CRC_USE));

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
