#pragma once

#include <blitloom/image.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <span>
#include <string>
#include <string_view>

namespace blitloom::cli {

/// BASIC source with the INTEGERs of a set of GET arrays and, unless it is null, the levels of a palette. Comments say
/// how to READ them. The labels are made from the letters and digits of `name`, and nothing else of it is written.
[[nodiscard]] std::string data_statements(std::span<const Image> images, qbasic::Mode mode, const Palette* palette,
                                          std::string_view name);

/// Whether BASIC source has only the kinds of line that `data_statements` writes: comments, labels and DATA.
[[nodiscard]] bool holds_only_data(std::string_view source);

} // namespace blitloom::cli
