#pragma once

#include <cstdint>
#include <string>

namespace blitloom::test {

/// Draws a random map through a random camera and clip, and compares it with the reference, masked by the clip.
/// Returns the first wrong pixel in words, or nothing. `drawn` grows by the pixels that the map changed.
[[nodiscard]] std::string try_random_scene(std::uint64_t seed, std::int64_t& drawn);

} // namespace blitloom::test
