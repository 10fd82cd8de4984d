#pragma once

#include <blitloom/grid.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom::io::tiled {

enum class Compression : std::uint8_t { none, deflate, zstd };

/// White space is skipped, and padding is optional.
[[nodiscard]] std::vector<std::uint8_t> decode_base64(std::string_view text);

/// A tile number with its flip bits. Writers that have no unsigned numbers give a flipped tile a negative one.
/// As in Tiled, a fraction is rounded in JSON alone.
[[nodiscard]] std::optional<Cell> parse_cell(std::string_view text, bool is_json);

/// Throws unless `found` is `wanted`.
void check_cell_count(std::size_t found, std::size_t wanted);

/// Exactly `count` numbers, or an Error.
[[nodiscard]] std::vector<Cell> decode_csv(std::string_view text, std::size_t count, bool is_json);

/// Turns base64 into exactly `count` cells, or an Error. It never expands more than those.
class CellDecoder {
public:
    [[nodiscard]] std::vector<Cell> decode(std::string_view text, Compression compression, std::size_t count);

private:
    /// Returns the number of bytes, or more than fit if there are too many.
    std::size_t unzstd(std::span<const std::uint8_t> packed, std::span<std::uint8_t> out);

    /// Kept from one chunk to the next.
    std::shared_ptr<void> zstd_;
};

} // namespace blitloom::io::tiled
