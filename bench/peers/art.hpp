#pragma once

#include "scene.hpp"

#include <random>

namespace bench {

/// The colours of all art. rgb565 holds each exactly, and only index 0 is black.
[[nodiscard]] const blitloom::Palette& palette();

struct ArtRecipe {
    Size size;
    Cover cover;
    /// Of the art as it is loaded. Translucent art is argb8888 unless this is alpha8.
    Format format;
};

/// A speckled rectangle if it is solid. A glow is round, and fades from its centre. Any other is a ragged blob with
/// holes that covers about half of it.
[[nodiscard]] Art make_art(const ArtRecipe& recipe, const Scene& scene, std::mt19937& random);

} // namespace bench
