#include "codecs/inflate.hpp"

#include <blitloom/error.hpp>

#include <zlib.h>

#if BLITLOOM_HAS_ISAL
#include <isa-l/igzip_lib.h>
#endif

#include <memory>
#include <new>

namespace blitloom::io {
namespace {

/// Whether ISA-L could fill all of `out`. It is twice as fast as zlib, once it has built its large tables.
bool inflate_with_isal([[maybe_unused]] std::span<const std::uint8_t> packed,
                       [[maybe_unused]] std::span<std::uint8_t> out, [[maybe_unused]] bool is_gzip) {
#if BLITLOOM_HAS_ISAL
    if (constexpr std::size_t worth_the_tables = 65536; out.size() >= worth_the_tables) {
        const auto state = std::make_unique<inflate_state>();
        isal_inflate_init(state.get());
        state->crc_flag = is_gzip ? ISAL_GZIP : ISAL_ZLIB;
        state->next_in = const_cast<std::uint8_t*>(packed.data());
        state->avail_in = static_cast<std::uint32_t>(packed.size());
        state->next_out = out.data();
        state->avail_out = static_cast<std::uint32_t>(out.size());
        return isal_inflate_stateless(state.get()) == ISAL_DECOMP_OK && state->avail_out == 0;
    }
#endif
    return false;
}

} // namespace

std::size_t inflate_into(std::span<const std::uint8_t> packed, std::span<std::uint8_t> out) {
    const bool is_gzip = !packed.empty() && packed[0] == 0x1f;
    if (inflate_with_isal(packed, out, is_gzip)) {
        return out.size();
    }
    constexpr int either_wrapper = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, either_wrapper) != Z_OK) {
        throw std::bad_alloc();
    }
    std::uint8_t nowhere = 0;
    stream.next_in = const_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = out.empty() ? &nowhere : out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_in > 0) {
        return out.size() + 1;
    }
    if (status != Z_STREAM_END) {
        throw Error(ErrorCode::bad_file,
                    std::string("the ") + (is_gzip ? "gzip" : "zlib") + " data is damaged or cut short");
    }
    return stream.total_out;
}

} // namespace blitloom::io
