#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace blitloom::io {

/// A stretch of a deflate stream that starts and ends on a byte and refers to nothing before it, so that pieces made
/// on different threads can be laid end to end.
struct Piece {
    std::vector<std::uint8_t> bytes;
    /// The Adler-32 and the length of what was compressed.
    std::uint32_t checksum = 1;
    std::uint64_t length = 0;
};

/// Makes one piece after another.
class Deflater {
public:
    Deflater();
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater();

    void add(std::span<const std::uint8_t> bytes);
    /// All that was added since the last call.
    [[nodiscard]] Piece finish();

private:
    struct State;

    void compress(std::span<const std::uint8_t> bytes, bool flush);

    std::unique_ptr<State> state_;
    Piece piece_;
};

} // namespace blitloom::io
