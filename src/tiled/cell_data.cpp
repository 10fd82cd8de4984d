#include "tiled/cell_data.hpp"

#include "codecs/decoders.hpp"
#include "codecs/inflate.hpp"
#include "documents/node.hpp"

#if BLITLOOM_HAS_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <new>

namespace blitloom::io::tiled {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(Cell) == 4, "cells are read where they lie");

constexpr std::uint8_t base64_skipped = 64;
constexpr std::uint8_t base64_invalid = 128;

constexpr std::array<std::uint8_t, 256> base64_values = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> values{};
    values.fill(base64_invalid);
    for (std::size_t value = 0; value < digits.size(); ++value) {
        values[static_cast<unsigned char>(digits[value])] = static_cast<std::uint8_t>(value);
    }
    for (const char skipped : std::string_view(" \t\r\n=")) {
        values[static_cast<unsigned char>(skipped)] = base64_skipped;
    }
    return values;
}();

[[noreturn]] void throw_bad_data(const std::string& cause) {
    throw Error(ErrorCode::bad_file, cause);
}

} // namespace

std::vector<std::uint8_t> decode_base64(std::string_view text) {
    std::vector<std::uint8_t> bytes(text.size() / 4 * 3 + 3);
    std::uint8_t* out = bytes.data();
    const auto value = [&](std::size_t at) -> std::uint32_t {
        return base64_values[static_cast<unsigned char>(text[at])];
    };
    std::uint32_t held = 0;
    unsigned held_bits = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (; held_bits == 0 && at + 4 < text.size(); at += 4, out += 3) {
            const std::array four{value(at), value(at + 1), value(at + 2), value(at + 3)};
            if ((four[0] | four[1] | four[2] | four[3]) >= base64_skipped) {
                break;
            }
            out[0] = static_cast<std::uint8_t>(four[0] << 2U | four[1] >> 4U);
            out[1] = static_cast<std::uint8_t>(four[1] << 4U | four[2] >> 2U);
            out[2] = static_cast<std::uint8_t>(four[2] << 6U | four[3]);
        }
        if (value(at) == base64_invalid) {
            throw_bad_data("the data has " + in_quotes(text.substr(at, 1)) + ", which is not base64");
        }
        if (value(at) != base64_skipped) {
            held = held << 6U | value(at);
            held_bits += 6;
        }
        if (held_bits >= 8) {
            held_bits -= 8;
            *out++ = static_cast<std::uint8_t>(held >> held_bits);
        }
    }
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

std::optional<Cell> parse_cell(std::string_view text, bool is_json) {
    const std::optional<double> stated = parse_number(text);
    const double number = std::round(stated.value_or(0));
    if (!stated || (!is_json && number != *stated) || number < -0x1p31 || number >= 0x1p32) {
        return std::nullopt;
    }
    return Cell::from_bits(static_cast<std::uint32_t>(static_cast<std::int64_t>(number)));
}

void check_cell_count(std::size_t found, std::size_t wanted) {
    if (found != wanted) {
        throw_bad_data("the data has " + std::to_string(found) + " cells, but its size needs " +
                       std::to_string(wanted));
    }
}

std::vector<Cell> decode_csv(std::string_view text, std::size_t count, bool is_json) {
    std::vector<Cell> cells(std::min(count, text.size() / 2 + 1));
    std::size_t found = 0;
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto digit = [&] { return at != end ? static_cast<unsigned>(*at - '0') : 10U; };
    const auto ends_number = [](char character) { return character == ',' || is_blank(character); };
    const auto skip_blanks = [&] { at = std::find_if_not(at, end, [](char next) { return is_blank(next); }); };
    for (skip_blanks(); at != end; ++found) {
        const char* const start = at;
        std::uint64_t number = 0;
        for (; digit() < 10 && number >> 32U == 0; ++at) {
            number = number * 10 + digit();
        }
        if (at == start || number >> 32U != 0 || (at != end && !ends_number(*at))) {
            at = std::find_if(at, end, ends_number);
            const std::string_view word(start, static_cast<std::size_t>(at - start));
            const std::optional<Cell> cell = parse_cell(word, is_json);
            if (!cell) {
                throw_bad_data("cell " + std::to_string(found) + " is " + in_quotes(word) +
                               ", which is not a tile number");
            }
            number = cell->bits();
        }
        if (found < cells.size()) {
            cells[found] = Cell::from_bits(static_cast<std::uint32_t>(number));
        }
        // Nearly every number is followed by a comma, or by a comma and one space.
        if (end - at > 2 && at[0] == ',' && (at[1] > ' ' || (at[1] == ' ' && at[2] > ' '))) {
            at += at[1] == ' ' ? 2 : 1;
            continue;
        }
        skip_blanks();
        at += at != end && *at == ',' ? 1 : 0;
        skip_blanks();
    }
    check_cell_count(found, count);
    return cells;
}

std::size_t CellDecoder::unzstd([[maybe_unused]] std::span<const std::uint8_t> packed,
                                [[maybe_unused]] std::span<std::uint8_t> out) {
#if BLITLOOM_HAS_ZSTD
    if (!zstd_) {
        zstd_.reset(ZSTD_createDCtx(), ZSTD_freeDCtx);
    }
    if (!zstd_) {
        throw std::bad_alloc();
    }
    const std::size_t size =
        ZSTD_decompressDCtx(static_cast<ZSTD_DCtx*>(zstd_.get()), out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return out.size() + 1;
    }
    if (ZSTD_isError(size) != 0) {
        throw_bad_data("the zstd data is damaged or cut short");
    }
    return size;
#else
    throw built_without("zstd", "layers that are compressed with it");
#endif
}

std::vector<Cell> CellDecoder::decode(std::string_view text, Compression compression, std::size_t count) {
    constexpr std::uint64_t max_zstd_ratio = 1U << 15U;
    const std::vector<std::uint8_t> bytes = decode_base64(text);
    // Memory is taken only for what so many bytes could hold.
    const std::uint64_t ratio = compression == Compression::zstd      ? max_zstd_ratio
                                : compression == Compression::deflate ? max_deflate_ratio
                                                                      : 1;
    std::vector<Cell> cells(
        static_cast<std::size_t>(std::min<std::uint64_t>(count, bytes.size() * ratio / sizeof(Cell))));
    const std::span out(reinterpret_cast<std::uint8_t*>(cells.data()), cells.size() * sizeof(Cell));
    std::size_t size = bytes.size();
    if (compression == Compression::none || bytes.empty()) {
        std::copy_n(bytes.begin(), out.size(), out.begin());
    } else {
        // Tiled takes either wrapper of deflate under either name.
        size = compression == Compression::zstd ? unzstd(bytes, out) : inflate_into(bytes, out);
        if (size > out.size()) {
            throw_bad_data("the data expands to more than the " + std::to_string(count) + " cells that its size needs");
        }
    }
    if (size % sizeof(Cell) != 0) {
        throw_bad_data("the data has " + std::to_string(size) + " bytes, but its size needs " +
                       std::to_string(count * sizeof(Cell)));
    }
    check_cell_count(size / sizeof(Cell), count);
    return cells;
}

} // namespace blitloom::io::tiled
