#include "codecs/inflate.hpp"

#include <blitloom/error.hpp>

#include <zlib.h>

#include <new>

namespace blitloom::io {

std::size_t inflate_into(std::span<const std::uint8_t> packed, std::span<std::uint8_t> out) {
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
        const bool is_gzip = !packed.empty() && packed[0] == 0x1f;
        throw Error(ErrorCode::bad_file,
                    std::string("the ") + (is_gzip ? "gzip" : "zlib") + " data is damaged or cut short");
    }
    return stream.total_out;
}

} // namespace blitloom::io
