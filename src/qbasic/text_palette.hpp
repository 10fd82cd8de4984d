#pragma once

#include <blitloom/palette.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::qbasic::detail {

/// Nothing if the text does not start as a JASC palette does. Errors call it `name`.
[[nodiscard]] std::optional<Palette> decode_jasc(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_jasc(const Palette& palette);

/// Red, green and blue of each colour in a list of numbers, as PRINT # and WRITE # leave it: three levels a colour, or
/// the one LONG that PALETTE takes. Empty unless it is a text that starts with a number. Errors call it `name`.
[[nodiscard]] std::vector<std::uint8_t> decode_printed_levels(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_printed_levels(std::span<const std::uint8_t> levels);

} // namespace blitloom::qbasic::detail
