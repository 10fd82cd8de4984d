#include "tiled/cell_data.hpp"

#include "documents/node.hpp"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <bit>
#include <cstring>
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

template <class Context, class Free>
std::shared_ptr<void> own_context(Context* context, Free free) {
    if (context == nullptr) {
        throw std::bad_alloc();
    }
    return std::shared_ptr<Context>(context, free);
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

void check_cell_count(std::size_t found, std::size_t wanted) {
    if (found != wanted) {
        throw_bad_data("the data has " + std::to_string(found) + " cells, but its size needs " +
                       std::to_string(wanted));
    }
}

std::vector<Cell> decode_csv(std::string_view text, std::size_t count) {
    std::vector<Cell> cells(std::min(count, text.size() / 2 + 1));
    std::size_t found = 0;
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto digit = [&] { return at != end ? static_cast<unsigned>(*at - '0') : 10U; };
    const auto skip_blanks = [&] {
        while (at != end && (*at == '\n' || *at == ' ' || *at == '\t' || *at == '\r')) {
            ++at;
        }
    };
    for (skip_blanks(); at != end; ++found) {
        const char* const start = at;
        std::uint64_t number = 0;
        for (; digit() < 10 && number >> 32U == 0; ++at) {
            number = number * 10 + digit();
        }
        if (at == start || number >> 32U != 0) {
            const std::string_view rest(start, static_cast<std::size_t>(end - start));
            throw_bad_data("cell " + std::to_string(found) + " is " +
                           in_quotes(rest.substr(0, rest.find_first_of(",\n"))) + ", which is not a tile number");
        }
        if (found < cells.size()) {
            cells[found] = Cell::from_bits(static_cast<std::uint32_t>(number));
        }
        if (end - at > 1 && at[0] == ',' && at[1] > ' ') {
            ++at;
            continue;
        }
        skip_blanks();
        at += at != end && *at == ',' ? 1 : 0;
        skip_blanks();
    }
    check_cell_count(found, count);
    return cells;
}

std::size_t CellDecoder::inflate(std::span<const std::uint8_t> packed, std::vector<Cell>& cells, std::size_t count) {
    if (!inflater_) {
        inflater_ = own_context(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    }
    constexpr std::size_t most_cells_from_a_byte = 1032 / sizeof(Cell);
    cells.resize(std::min(count, packed.size() * most_cells_from_a_byte));
    // Tiled takes either wrapper under either name.
    const bool is_gzip = !packed.empty() && packed[0] == 0x1f;
    std::size_t size = 0;
    const libdeflate_result result = (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
        static_cast<libdeflate_decompressor*>(inflater_.get()), packed.data(), packed.size(), cells.data(),
        cells.size() * sizeof(Cell), &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE && cells.size() == count) {
        return (count + 1) * sizeof(Cell);
    }
    if (result != LIBDEFLATE_SUCCESS) {
        throw_bad_data(std::string("the ") + (is_gzip ? "gzip" : "zlib") + " data is damaged or cut short");
    }
    return size;
}

std::size_t CellDecoder::unzstd(std::span<const std::uint8_t> packed, std::vector<Cell>& cells, std::size_t count) {
    if (!zstd_) {
        zstd_ = own_context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    }
    constexpr std::size_t most_cells_from_a_byte = ZSTD_BLOCKSIZE_MAX / 4 / sizeof(Cell);
    cells.resize(std::min(count, packed.size() * most_cells_from_a_byte));
    const std::size_t size = ZSTD_decompressDCtx(static_cast<ZSTD_DCtx*>(zstd_.get()), cells.data(),
                                                 cells.size() * sizeof(Cell), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall && cells.size() == count) {
        return (count + 1) * sizeof(Cell);
    }
    if (ZSTD_isError(size) != 0) {
        throw_bad_data("the zstd data is damaged or cut short");
    }
    return size;
}

std::vector<Cell> CellDecoder::decode(std::string_view text, Compression compression, std::size_t count) {
    const std::vector<std::uint8_t> bytes = decode_base64(text);
    std::vector<Cell> cells;
    std::size_t size = bytes.size();
    if (compression != Compression::none && !bytes.empty()) {
        size = compression == Compression::zstd ? unzstd(bytes, cells, count) : inflate(bytes, cells, count);
        if (size > count * sizeof(Cell)) {
            throw_bad_data("the data expands to more than the " + std::to_string(count) + " cells that its size needs");
        }
    } else if (size == count * sizeof(Cell) && size != 0) {
        cells.resize(count);
        std::memcpy(static_cast<void*>(cells.data()), bytes.data(), size);
    }
    if (size % sizeof(Cell) != 0) {
        throw_bad_data("the data has " + std::to_string(size) + " bytes, but its size needs " +
                       std::to_string(count * sizeof(Cell)));
    }
    check_cell_count(size / sizeof(Cell), count);
    return cells;
}

} // namespace blitloom::io::tiled
