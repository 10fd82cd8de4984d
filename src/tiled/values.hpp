#pragma once

#include "documents/node.hpp"

#include <blitloom/grid.hpp>

// The kinds of value that Tiled adds to those of Node. As there, one that is malformed is an Error.
namespace blitloom::io::tiled {

/// Hexadecimal, or one of SVG's names such as "red".
[[nodiscard]] std::optional<Color> read_color(Node node, std::string_view key);

/// The tile and flip in "gid". Empty if there is none.
[[nodiscard]] Cell read_gid(Node node);

/// Tiled has called it both "class" and "type".
[[nodiscard]] inline std::string_view class_name(Node node) {
    const std::string_view name = node.text("class");
    return name.empty() ? node.text("type") : name;
}

} // namespace blitloom::io::tiled
