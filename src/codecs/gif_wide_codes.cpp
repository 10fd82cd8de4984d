#include "codecs/fields.hpp"
#include "codecs/gif_decoder.hpp"

#include <algorithm>
#include <bit>

namespace blitloom::io {
namespace {

/// The width of the next LZW code. It grows with the table, which gains an entry with each code since the last clear.
unsigned lzw_code_width(unsigned index_bits, unsigned codes_since_clear) {
    constexpr unsigned widest = 12;
    return std::min(static_cast<unsigned>(std::bit_width((1U << index_bits) + 1 + codes_since_clear)), widest);
}

/// Codes lie in bytes from the lowest bit up.
struct BitQueue {
    void push(unsigned value, unsigned width) {
        bits |= value << count;
        count += width;
    }
    unsigned pop(unsigned width) {
        const unsigned value = bits & ((1U << width) - 1);
        bits >>= width;
        count -= std::min(width, count);
        return value;
    }

    std::uint32_t bits = 0;
    unsigned count = 0;
};

/// Every code past the indices moves down by the same amount, so nothing has to be decoded.
std::vector<std::uint8_t> renumber_codes(std::span<const std::uint8_t> wide, unsigned index_bits) {
    const unsigned clear = 1U << index_bits;
    std::vector<std::uint8_t> narrow;
    BitQueue in;
    BitQueue out;
    unsigned codes = 0;
    for (const std::uint8_t byte : wide) {
        in.push(byte, 8);
        if (const unsigned width = lzw_code_width(index_bits, codes); in.count >= width) {
            const unsigned code = in.pop(width);
            if (code == clear + 1) {
                break;
            }
            if ((code > 255 && code < clear) || code > clear + 1 + codes) {
                throw damaged("its codes are wrong");
            }
            out.push(code < clear ? code : code - clear + 256, lzw_code_width(8, codes));
            codes = code == clear ? 0 : std::min(codes + 1, 4096U);
        }
        while (out.count >= 8) {
            narrow.push_back(static_cast<std::uint8_t>(out.pop(8)));
        }
    }
    if (out.count > 0) {
        narrow.push_back(static_cast<std::uint8_t>(out.bits));
    }
    return narrow;
}

} // namespace

std::vector<std::uint8_t> narrow_gif_codes(std::span<const std::uint8_t>& rest) {
    const Fields gif{rest};
    if (gif.byte(0) > 11) {
        throw damaged("its codes are wider than 12 bits");
    }
    std::vector<std::uint8_t> wide;
    std::int64_t at = 1;
    for (; at < std::ssize(rest) && gif.byte(at) != 0; at += 1 + gif.byte(at)) {
        gif.need(at + 1 + gif.byte(at));
        wide.insert(wide.end(), rest.data() + at + 1, rest.data() + at + 1 + gif.byte(at));
    }
    const std::vector<std::uint8_t> narrow = renumber_codes(wide, rest[0]);
    std::vector<std::uint8_t> blocks{8};
    for (std::span<const std::uint8_t> left = narrow; !left.empty();) {
        const std::span<const std::uint8_t> block = left.first(std::min<std::size_t>(left.size(), 255));
        blocks.push_back(static_cast<std::uint8_t>(block.size()));
        blocks.insert(blocks.end(), block.begin(), block.end());
        left = left.subspan(block.size());
    }
    rest = rest.subspan(static_cast<std::size_t>(at));
    return blocks;
}

} // namespace blitloom::io
