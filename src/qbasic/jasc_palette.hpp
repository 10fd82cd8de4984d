#pragma once

#include <blitloom/palette.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace blitloom::qbasic::detail {

/// Nothing if the text does not start as a JASC palette does. Errors call it `name`.
[[nodiscard]] std::optional<Palette> decode_jasc(std::string_view text, std::string_view name);

[[nodiscard]] std::string encode_jasc(const Palette& palette);

} // namespace blitloom::qbasic::detail
