#include <blitloom/qbasic/bsave.hpp>

#include "qbasic/words.hpp"
#include <blitloom/files.hpp>

#include <algorithm>
#include <string>

namespace blitloom::qbasic {
namespace {

constexpr std::uint8_t bsave_mark = 0xfd;
constexpr std::size_t bsave_header_bytes = 7;

} // namespace

bool is_bsave(std::span<const std::uint8_t> file) {
    return !file.empty() && file[0] == bsave_mark;
}

Bsave decode_bsave(std::span<const std::uint8_t> file, std::string_view name) {
    const auto refusal = [&](const std::string& cause) { return io::file_error(ErrorCode::bad_file, name, cause); };
    if (!is_bsave(file)) {
        throw refusal(file.empty() ? "is empty" : "is not a BSAVE file: its first byte is not FD");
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
    return decode_bsave(io::read_file(path, max_file_bytes), path.native());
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
