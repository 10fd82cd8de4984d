#include <blitloom/qbasic/palettes.hpp>

#include "qbasic/palette_file.hpp"
#include "qbasic/text_palette.hpp"
#include <blitloom/files.hpp>

#include <blitloom/qbasic/bsave.hpp>

#include <algorithm>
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

bool holds_dac_levels(Bytes bytes, ColorTable table) {
    bytes = table_bytes(bytes, table);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t place = i % table.color_step;
        const bool is_level = place % table.level_step == 0 && place / table.level_step < 3;
        if (bytes[i] > (is_level ? top_dac_level : 0)) {
            return false;
        }
    }
    return !bytes.empty();
}

PaletteFile read_table(Bytes bytes, ColorTable table, PaletteForm form, int bits) {
    PaletteFile file{{}, form, bits};
    for (bytes = table_bytes(bytes, table); !bytes.empty(); bytes = bytes.subspan(table.color_step)) {
        const auto level = [&](std::size_t i) {
            return bits == 6 ? widen(bytes[i * table.level_step]) : bytes[i * table.level_step];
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

std::string_view as_text(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

PaletteFile decode_riff(Bytes file, std::string_view name) {
    constexpr std::size_t chunk_header = 8;
    for (std::uint64_t at = 12; at + chunk_header + 4 <= file.size();) {
        const Bytes chunk = file.subspan(at);
        if (as_text(chunk).starts_with("data")) {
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
        const std::uint64_t length = detail::read_word(chunk, 4) | std::uint64_t{detail::read_word(chunk, 6)} << 16U;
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

PaletteFile read_triples(Bytes levels, PaletteForm form) {
    return read_table(levels, byte_triples, form, holds_dac_levels(levels, byte_triples) ? 6 : 8);
}

/// The forms that have nothing but their length to go by. DOS may have added a Ctrl-Z, a program one colour too many,
/// and Photoshop two words.
std::optional<PaletteFile> decode_bare_table(Bytes file) {
    const auto is_table_of = [&](std::size_t count, ColorTable table) {
        const std::size_t spare = file.size() - count * table.color_step;
        return spare == 0 || (spare == 1 && file.back() == 0x1a) || (count == all_colors && spare <= 4);
    };
    if (is_table_of(all_colors, byte_triples) || is_table_of(16, byte_triples)) {
        return read_triples(file, file.size() < all_colors ? PaletteForm::rgb16 : PaletteForm::dac);
    }
    if (is_table_of(all_colors, long_colors) && holds_dac_levels(file, long_colors)) {
        return read_table(file, long_colors, PaletteForm::pixelplus, 6);
    }
    return std::nullopt;
}

/// A bare table may start with the level FD too, but hardly goes on to state its own length.
bool states_its_length(Bytes file) {
    constexpr std::size_t header = 7;
    constexpr std::size_t longest_trailer = 8;
    return file.size() > header && file.size() - header - detail::read_word(file, 5) <= longest_trailer;
}

} // namespace

bool detail::is_saved_palette(Bytes data) {
    return std::ranges::any_of(std::array{byte_triples, integer_triples, long_colors}, [&](ColorTable table) {
        return has_usual_length(data, table) && holds_dac_levels(data, table);
    });
}

PaletteFile decode_palette(std::span<const std::uint8_t> bytes, std::string_view name) {
    const std::string_view text = as_text(bytes);
    if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "PAL ") {
        return decode_riff(bytes, name);
    }
    if (const std::optional<Palette> palette = detail::decode_jasc(text, name)) {
        return {*palette, PaletteForm::jasc, 8};
    }
    if (const std::vector<std::uint8_t> levels = detail::decode_printed_levels(text, name); !levels.empty()) {
        return read_triples(levels, PaletteForm::printed);
    }
    const std::optional<PaletteFile> bare = decode_bare_table(bytes);
    if (is_bsave(bytes) && (!bare || states_its_length(bytes))) {
        return decode_saved_table(decode_bsave(bytes, name).data, name);
    }
    if (!bare) {
        throw io::file_error(ErrorCode::bad_file, name,
                             bytes.empty() ? "is empty"
                                           : "is no palette: its " + std::to_string(bytes.size()) +
                                                 " bytes are not JASC, RIFF or BSAVE, the levels of 16 or 256 colours, "
                                                 "or a list of their numbers");
    }
    return *bare;
}

PaletteFile load_palette(const std::filesystem::path& path) {
    return decode_palette(io::read_file(path, max_file_bytes), path.native());
}

bool is_palette_file(const std::filesystem::path& path) {
    try {
        std::ignore = load_palette(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::uint8_t> encode_palette(const Palette& palette, PaletteForm form, std::optional<int> bits) {
    if (palette.size() == 0 || (form == PaletteForm::rgb16 && palette.size() > 16)) {
        throw Error(ErrorCode::invalid_argument,
                    "a palette of " + std::to_string(palette.size()) + " colours cannot be saved in the form " +
                        std::string(palette_form_names.at(static_cast<std::size_t>(form))));
    }
    const auto dac_table = [&](ColorTable table) { return write_table(palette, all_colors, table, 6); };
    const auto triples = [&](std::size_t count, int usual_bits) {
        std::vector<std::uint8_t> levels = write_table(palette, count, byte_triples, bits.value_or(usual_bits));
        if (bits.value_or(usual_bits) != 6 && holds_dac_levels(levels, byte_triples) &&
            detail::count_used(levels) > 0) {
            throw Error(
                ErrorCode::invalid_argument,
                "a palette with no level above 63 would be read back four times as bright: save it in another form");
        }
        return levels;
    };
    switch (form) {
    case PaletteForm::dac:
        return triples(all_colors, 6);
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
        return triples(16, 8);
    case PaletteForm::jasc:
    case PaletteForm::printed:
        break;
    }
    const std::string text = form == PaletteForm::jasc
                                 ? detail::encode_jasc(palette)
                                 : detail::encode_printed_levels(triples(palette.size() > 16 ? all_colors : 16, 6));
    return {text.begin(), text.end()};
}

} // namespace blitloom::qbasic
