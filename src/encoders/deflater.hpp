#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace blitloom::io {

/// Compresses with ISA-L where the build has it, and otherwise with zlib, which takes over ten times as long.
class Deflater {
public:
    Deflater();
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater();

    /// Replaces `packed` with deflate blocks that hold `plain`, which is not empty. They end on a byte, none is marked
    /// as the last, and they depend on `plain` alone.
    void deflate(std::span<const std::uint8_t> plain, std::vector<std::uint8_t>& packed);

private:
    struct State;

    std::unique_ptr<State> state_;
};

/// The checksum of PNG's chunks, continued from that of the bytes before.
[[nodiscard]] std::uint32_t crc32_of(std::span<const std::uint8_t> bytes, std::uint32_t before = 0);

} // namespace blitloom::io
