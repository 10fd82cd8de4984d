#pragma once

#include <blitloom/image.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace blitloom::cli {

/// BASIC source with the INTEGERs of a set of GET arrays and, unless it is null, the levels of a palette. Comments say
/// how to READ them. The labels are made from the letters and digits of `name`, and nothing else of it is written.
/// Throws if it is more than QBasic can load.
[[nodiscard]] std::string data_statements(std::span<const Image> images, qbasic::Mode mode, const Palette* palette,
                                          std::string_view name);

/// The mode of source that data_statements() wrote. Empty for any other, and once statements or labels have been added.
[[nodiscard]] std::optional<qbasic::Mode> mode_of_data_statements(std::string_view source);

} // namespace blitloom::cli
