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

/// Nothing if the text does not start as a GIMP palette does.
[[nodiscard]] std::optional<Palette> decode_gimp(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_gimp(const Palette& palette);

/// Nothing unless the text is a list of colours as RRGGBB, or starts as one with a letter in it.
[[nodiscard]] std::optional<Palette> decode_hex(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_hex(const Palette& palette);

/// Whether the bytes are lines of text, which a table of levels is not. Throws for text in UTF-16.
[[nodiscard]] bool is_text(std::string_view bytes, std::string_view name);

/// Red, green and blue of each colour in a list of numbers, as PRINT # and WRITE # leave it: three levels a colour, or
/// the one LONG that PALETTE takes. Empty unless the text starts with a number. Errors call it `name`.
[[nodiscard]] std::vector<std::uint8_t> decode_printed_levels(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_printed_levels(std::span<const std::uint8_t> levels);

} // namespace blitloom::qbasic::detail
