#include <blitloom/qbasic/bsave.hpp>

#include "qbasic/words.hpp"
#include <blitloom/files.hpp>

#include <algorithm>
#include <optional>
#include <string>

namespace blitloom::qbasic {
namespace {

constexpr std::uint8_t bsave_mark = 0xfd;
constexpr std::size_t bsave_header_bytes = 7;

constexpr std::size_t freebasic_header_bytes = 5;

/// Protected GW-BASIC programs and UTF-16 start with FE as well, so the stated length has to account for the file.
std::optional<std::size_t> freebasic_length(detail::Bytes file) {
    if (file.size() <= freebasic_header_bytes || file[0] != 0xfe) {
        return std::nullopt;
    }
    const std::size_t length = detail::read_long(file, 1);
    const std::size_t rest = file.size() - freebasic_header_bytes;
    const auto leaves = [&](std::size_t colors) { return length > 0 && length <= rest && rest - length == 3 * colors; };
    return leaves(0) || leaves(2) || leaves(4) || leaves(16) || leaves(256) ? std::optional(length) : std::nullopt;
}

} // namespace

bool is_bsave(std::span<const std::uint8_t> file) {
    return (!file.empty() && file[0] == bsave_mark) || freebasic_length(file);
}

Bsave decode_bsave(std::span<const std::uint8_t> file, std::string_view name) {
    const auto refusal = [&](const std::string& cause) { return io::file_error(ErrorCode::bad_file, name, cause); };
    if (!is_bsave(file)) {
        throw refusal(file.empty() ? "is empty"
                                   : "is not a BSAVE file: it starts with neither FD nor FE and its own length");
    }
    if (const std::optional<std::size_t> length = freebasic_length(file)) {
        const detail::Bytes data = file.subspan(freebasic_header_bytes, *length);
        const detail::Bytes levels = file.subspan(freebasic_header_bytes + *length);
        return {0, 0, {data.begin(), data.end()}, true, {levels.begin(), levels.end()}};
    }
    if (file.size() < bsave_header_bytes) {
        throw refusal("is truncated: it ends inside the BSAVE header");
    }
    const detail::Bytes rest = file.subspan(bsave_header_bytes);
    std::size_t length = detail::read_word(file, 5);
    if (length == 0) {
        // QB64 saves a whole segment, whose length the word cannot hold.
        length = max_bsave_bytes + 1;
        if (rest.size() < length) {
            throw refusal("holds no data: the length in its BSAVE header is 0");
        }
    }
    if (rest.size() < length) {
        throw refusal("is truncated: its BSAVE header promises " + std::to_string(length) + " bytes, and " +
                      std::to_string(rest.size()) + " follow");
    }
    return {detail::read_word(file, 1), detail::read_word(file, 3), {rest.data(), rest.data() + length}};
}

Bsave load_bsave(const std::filesystem::path& path) {
    return decode_bsave(io::read_file(path, max_file_bytes), io::to_utf8(path));
}

std::vector<std::uint8_t> encode_bsave(const Bsave& memory) {
    if (memory.data.empty() || memory.data.size() > max_bsave_bytes) {
        throw Error(memory.data.empty() ? ErrorCode::invalid_argument : ErrorCode::limit_exceeded,
                    "a BSAVE file holds 1 to 65535 bytes (64 KB), and this needs " +
                        std::to_string(memory.data.size()));
    }
    std::vector<std::uint8_t> file(bsave_header_bytes + memory.data.size(), bsave_mark);
    detail::write_word(file, 1, memory.segment);
    detail::write_word(file, 3, memory.offset);
    detail::write_word(file, 5, memory.data.size());
    std::ranges::copy(memory.data, file.begin() + bsave_header_bytes);
    return file;
}

} // namespace blitloom::qbasic
