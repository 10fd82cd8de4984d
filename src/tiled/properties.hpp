#pragma once

#include <blitloom/properties.hpp>

#include "documents/node.hpp"

namespace blitloom::io::tiled {

class Loader;

/// The properties that a node states, with the defaults filled in for those that are of a class. If they are
/// malformed, that is a warning.
[[nodiscard]] Properties read_properties(Loader& loader, Node owner);

/// One <property>, or one item of a JSON list of properties.
[[nodiscard]] Property read_property(Node node);
/// JSON from before Tiled 1.2 has an object of values, and another of their types.
[[nodiscard]] Properties read_old_properties(Node values, Node types);

/// Puts those of `base` that `own` lacks in front of it.
void inherit(Properties& own, const Properties& base);

/// About the memory that a copy takes.
[[nodiscard]] std::uint64_t bytes_in(const Properties& properties);

} // namespace blitloom::io::tiled
