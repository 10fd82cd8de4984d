#include <blitloom/qbasic/palettes.hpp>

#include "qbasic/palettes/level_bits.hpp"
#include "qbasic/palettes/palette_file.hpp"
#include "qbasic/palettes/text_palette.hpp"
#include <blitloom/files.hpp>

#include <blitloom/qbasic/bsave.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <tuple>

namespace blitloom::qbasic {
namespace {

using detail::Bytes;

constexpr std::size_t all_colors = Palette::capacity;
constexpr std::uint8_t top_dac_level = 63;

/// The bytes from one level of a colour to the next, and from one colour to the next. The bytes between are 0.
struct ColorTable {
    std::size_t level_step = 1;
    std::size_t color_step = 3;
};
constexpr ColorTable byte_triples{1, 3};
constexpr ColorTable integer_triples{2, 6};
constexpr ColorTable long_colors{1, 4};

/// The whole colours at the start of the bytes.
Bytes table_bytes(Bytes bytes, ColorTable table) {
    return bytes.first(std::min(bytes.size() / table.color_step, all_colors) * table.color_step);
}

/// A whole table may have a stray level or two above 63, of which the VGA takes the low six bits.
bool holds_dac_levels(Bytes bytes, ColorTable table) {
    bytes = table_bytes(bytes, table);
    int strays_left = bytes.size() == all_colors * table.color_step ? 2 : 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t place = i % table.color_step;
        const bool is_level = place % table.level_step == 0 && place / table.level_step < 3;
        if (is_level ? bytes[i] > top_dac_level && --strays_left < 0 : bytes[i] != 0) {
            return false;
        }
    }
    return !bytes.empty();
}

PaletteFile read_table(Bytes bytes, ColorTable table, PaletteForm form, int bits) {
    PaletteFile file{{}, form, bits};
    for (bytes = table_bytes(bytes, table); !bytes.empty(); bytes = bytes.subspan(table.color_step)) {
        const auto level = [&](std::size_t i) {
            return bits == 6 ? widen(bytes[i * table.level_step] & top_dac_level) : bytes[i * table.level_step];
        };
        file.palette.set(static_cast<std::uint8_t>(file.palette.size()), {level(0), level(1), level(2)});
    }
    return file;
}

std::vector<std::uint8_t> write_table(const Palette& palette, std::size_t count, ColorTable table, int bits) {
    std::vector<std::uint8_t> bytes(count * table.color_step);
    for (std::size_t index = 0; index < count; ++index) {
        const Color color = palette[static_cast<std::uint8_t>(index)];
        std::size_t at = index * table.color_step;
        for (const std::uint8_t level : {color.r, color.g, color.b}) {
            bytes[at] = bits == 6 ? narrow(level) : level;
            at += table.level_step;
        }
    }
    return bytes;
}

PaletteFile decode_riff(Bytes file, std::string_view name) {
    constexpr std::size_t chunk_header = 8;
    for (std::uint64_t at = 12; at + chunk_header + 4 <= file.size();) {
        const Bytes chunk = file.subspan(static_cast<std::size_t>(at));
        if (io::as_text(chunk).starts_with("data")) {
            const std::size_t count = detail::read_word(chunk, chunk_header + 2);
            const Bytes entries = chunk.subspan(chunk_header + 4);
            if (count == 0 || count > all_colors || count * 4 > entries.size()) {
                throw io::file_error(ErrorCode::bad_file, name,
                                     "is a RIFF palette that promises " + std::to_string(count) +
                                         " colours and holds " + std::to_string(entries.size() / 4) +
                                         "; 1 to 256 can be read");
            }
            return read_table(entries.first(count * 4), long_colors, PaletteForm::riff, 8);
        }
        const std::uint64_t length = detail::read_long(chunk, 4);
        at += chunk_header + length + length % 2;
    }
    throw io::file_error(ErrorCode::bad_file, name, "is a RIFF palette with no colours: it is truncated or damaged");
}

std::vector<std::uint8_t> encode_riff(const Palette& palette) {
    constexpr std::string_view header{"RIFF\0\0\0\0PAL data\0\0\0\0\0\3\0\0", 24};
    const auto count = static_cast<std::size_t>(palette.size());
    std::vector<std::uint8_t> file = write_table(palette, count, long_colors, 8);
    file.insert(file.begin(), header.begin(), header.end());
    detail::write_word(file, 4, file.size() - 8);
    detail::write_word(file, 16, file.size() - 20);
    detail::write_word(file, 22, count);
    return file;
}

/// Whether the length is that of 16 or 256 colours. Programs often DIM an element or a colour too many.
bool has_usual_length(Bytes data, ColorTable table) {
    const std::size_t colors = data.size() / table.color_step;
    return colors - 16 <= 1 || colors - all_colors <= 2;
}

PaletteFile decode_saved_table(Bytes data, std::string_view name) {
    const auto holds = [&](ColorTable table, std::size_t least_colors) {
        return data.size() >= least_colors * table.color_step && holds_dac_levels(data, table);
    };
    // The forms with zeros in fixed places pass for plain triples too, even when they are damaged. And plain triples
    // that are mostly black pass for those. So the length speaks first.
    const bool triples = has_usual_length(data, byte_triples);
    if (!triples && !has_usual_length(data, long_colors) && holds(integer_triples, 4)) {
        return read_table(data, integer_triples, PaletteForm::bsave_integers, 6);
    }
    if (!triples && !has_usual_length(data, integer_triples) && holds(long_colors, 16)) {
        return read_table(data, long_colors, PaletteForm::bsave_longs, 6);
    }
    const bool other = has_usual_length(data, integer_triples) || has_usual_length(data, long_colors);
    if (holds(byte_triples, triples ? 16 : all_colors) &&
        (!other || detail::count_used(data.subspan(3 * all_colors)) == 0)) {
        return read_table(data, byte_triples, PaletteForm::bsave_bytes, 6);
    }
    throw io::file_error(ErrorCode::bad_file, name,
                         "is a BSAVE file, but no palette: it is no table of levels from 0 to 63");
}

PaletteFile read_triples(Bytes levels, PaletteForm form, std::string_view name, std::optional<int> bits) {
    bits = bits ? bits : detail::guess_level_bits(table_bytes(levels, byte_triples), form);
    if (!bits) {
        throw io::file_error(ErrorCode::bad_file, name,
                             "may have levels from 0 to 63 or from 0 to 255. Choose with --palette-bits 6 or 8");
    }
    return read_table(levels, byte_triples, form, *bits);
}

/// The forms that have nothing but their length to go by. DOS may have added a Ctrl-Z, a program one colour too many,
/// and Photoshop two words.
std::optional<PaletteForm> bare_table_form(Bytes file) {
    const auto is_table_of = [&](std::size_t count, ColorTable table) {
        const std::size_t spare = file.size() - count * table.color_step;
        return spare == 0 || (spare == 1 && file.back() == 0x1a) || (count == all_colors && spare <= 4);
    };
    if (is_table_of(all_colors, byte_triples) || is_table_of(16, byte_triples)) {
        return file.size() < all_colors ? PaletteForm::rgb16 : PaletteForm::dac;
    }
    if (is_table_of(all_colors, long_colors) && holds_dac_levels(file, long_colors)) {
        return PaletteForm::pixelplus;
    }
    return std::nullopt;
}

/// The forms that name themselves in their first line.
std::optional<PaletteFile> decode_headed_text(std::string_view text, std::string_view name) {
    if (const std::optional<Palette> palette = detail::decode_jasc(text, name)) {
        return PaletteFile{*palette, PaletteForm::jasc, 8};
    }
    if (const std::optional<Palette> palette = detail::decode_gimp(text, name)) {
        return PaletteFile{*palette, PaletteForm::gimp, 8};
    }
    return std::nullopt;
}

PaletteFile decode_list(std::string_view text, std::string_view name, std::optional<int> bits) {
    if (const std::optional<Palette> palette = detail::decode_hex(text, name)) {
        return {*palette, PaletteForm::hex, 8};
    }
    const std::vector<std::uint8_t> levels = detail::decode_printed_levels(text, name);
    if (levels.empty()) {
        throw io::file_error(ErrorCode::bad_file, name,
                             "is no palette: its text is not JASC's or GIMP's, or a list of levels or of RRGGBB");
    }
    return read_triples(levels, PaletteForm::printed, name, bits);
}

std::vector<std::uint8_t> write_triples(const Palette& palette, std::size_t count, PaletteForm form,
                                        std::optional<int> bits) {
    const int written = bits.value_or(form == PaletteForm::rgb16 ? 8 : 6);
    std::vector<std::uint8_t> levels = write_table(palette, count, byte_triples, written);
    if (!bits && detail::count_used(levels) > 0 && detail::guess_level_bits(levels, form) != written) {
        throw Error(ErrorCode::invalid_argument, "a palette with so few levels above 63 could be read back four times "
                                                 "as bright: save it in another form");
    }
    return levels;
}

void check_bits(std::optional<int> bits) {
    if (bits && bits != 6 && bits != 8) {
        throw Error(ErrorCode::invalid_argument, "the levels of a palette have 6 or 8 bits");
    }
}

/// The levels of a pale palette, from 32 to 63, are all characters. But most of those are signs that no list is made
/// of.
bool is_rich_in_punctuation(std::string_view text) {
    const auto is_sign = [](char c) {
        return std::string_view("!\"$%&'()*+-./:;<=>?").find(c) != std::string_view::npos;
    };
    return 4 * std::ranges::count_if(text, is_sign) > std::ssize(text) &&
           std::ranges::all_of(text, [](unsigned char c) { return c < 64; });
}

/// A bare table may start with the level FD too, but hardly goes on to state its own length.
bool states_its_length(Bytes file) {
    constexpr std::size_t header = 7;
    constexpr std::size_t longest_trailer = 8;
    return file.size() > header && file[0] == 0xfd &&
           file.size() - header - detail::read_word(file, 5) <= longest_trailer;
}

} // namespace

bool detail::is_saved_palette(Bytes data) {
    return std::ranges::any_of(std::array{byte_triples, integer_triples, long_colors}, [&](ColorTable table) {
        return has_usual_length(data, table) && holds_dac_levels(data, table);
    });
}

Palette detail::dac_palette(Bytes levels) {
    return read_table(levels, byte_triples, PaletteForm::dac, 6).palette;
}

std::optional<detail::EmbeddedPalette> detail::find_embedded_palette(Bytes unused, int colors) {
    for (const ColorTable table : {integer_triples, long_colors, byte_triples}) {
        const std::size_t length = static_cast<std::size_t>(colors) * table.color_step;
        if (unused.size() < length || count_used(unused.subspan(length)) > 0 ||
            !holds_dac_levels(unused.first(length), table)) {
            continue;
        }
        // Pixels of low indices pass for levels too, but repeat their colours and do not end just where a table does.
        const Palette palette = read_table(unused.first(length), table, PaletteForm::dac, 6).palette;
        const std::set<std::uint32_t> distinct(palette.pixels().begin(), palette.pixels().end());
        const bool fills_the_room = unused.size() - length <= 2 * table.color_step;
        const bool ends_in_time = colors > 16 && count_used(unused.first(length).last(9 * table.color_step)) > 0;
        const auto lit = colors - std::ranges::count(palette.colors(), Color{});
        if (std::ssize(distinct) >= std::max<std::ptrdiff_t>(8 + colors / 32, lit / 2) &&
            (fills_the_room || ends_in_time)) {
            return EmbeddedPalette{palette, length};
        }
    }
    return std::nullopt;
}

PaletteFile decode_palette(std::span<const std::uint8_t> bytes, std::string_view name, std::optional<int> bits) {
    check_bits(bits);
    const std::string_view text = io::as_text(bytes);
    if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "PAL ") {
        return decode_riff(bytes, name);
    }
    if (const std::optional<PaletteFile> file = decode_headed_text(text, name)) {
        return *file;
    }
    const std::optional<PaletteForm> bare = bare_table_form(bytes);
    if (detail::is_text(text, name) && !(bare && is_rich_in_punctuation(text))) {
        return decode_list(text, name, bits);
    }
    if (is_bsave(bytes) && (!bare || states_its_length(bytes))) {
        return decode_saved_table(decode_bsave(bytes, name).data, name);
    }
    if (!bare) {
        throw io::file_error(ErrorCode::bad_file, name,
                             bytes.empty()
                                 ? "is empty"
                                 : "is no palette: its " + std::to_string(bytes.size()) +
                                       " bytes are not text, RIFF or BSAVE, or the levels of 16 or 256 colours");
    }
    return bare == PaletteForm::pixelplus ? read_table(bytes, long_colors, *bare, 6)
                                          : read_triples(bytes, *bare, name, bits);
}

PaletteFile load_palette(const std::filesystem::path& path, std::optional<int> bits) {
    return decode_palette(io::read_file(path, max_file_bytes), io::to_utf8(path), bits);
}

bool is_palette_file(const std::filesystem::path& path) {
    try {
        std::ignore = load_palette(path, 8);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::uint8_t> encode_palette(const Palette& palette, PaletteForm form, std::optional<int> bits) {
    check_bits(bits);
    if (palette.size() == 0 || (form == PaletteForm::rgb16 && palette.size() > 16)) {
        throw Error(ErrorCode::invalid_argument,
                    "a palette of " + std::to_string(palette.size()) + " colours cannot be saved in the form " +
                        std::string(palette_form_names.at(static_cast<std::size_t>(form))));
    }
    const auto dac_table = [&](ColorTable table) { return write_table(palette, all_colors, table, 6); };
    const auto bytes_of = [](const std::string& text) { return std::vector<std::uint8_t>(text.begin(), text.end()); };
    switch (form) {
    case PaletteForm::dac:
        return write_triples(palette, all_colors, form, bits);
    case PaletteForm::pixelplus:
        return dac_table(long_colors);
    case PaletteForm::bsave_integers:
        return encode_bsave({.data = dac_table(integer_triples)});
    case PaletteForm::bsave_longs:
        return encode_bsave({.data = dac_table(long_colors)});
    case PaletteForm::bsave_bytes:
        return encode_bsave({.data = dac_table(byte_triples)});
    case PaletteForm::riff:
        return encode_riff(palette);
    case PaletteForm::rgb16:
        return write_triples(palette, 16, form, bits);
    case PaletteForm::jasc:
        return bytes_of(detail::encode_jasc(palette));
    case PaletteForm::gimp:
        return bytes_of(detail::encode_gimp(palette));
    case PaletteForm::hex:
        return bytes_of(detail::encode_hex(palette));
    case PaletteForm::printed:
        break;
    }
    return bytes_of(
        detail::encode_printed_levels(write_triples(palette, palette.size() > 16 ? all_colors : 16, form, bits)));
}

} // namespace blitloom::qbasic
