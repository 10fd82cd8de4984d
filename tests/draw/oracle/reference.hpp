#pragma once

// The reference renderer: one pixel at a time, straight from the manual, with none of the library's drawing code.

#include <blitloom/draw_options.hpp>
#include <blitloom/image.hpp>

#include <optional>
#include <vector>

namespace blitloom::test {

struct Picture {
    Picture() = default;
    explicit Picture(const ConstImageView& view);

    [[nodiscard]] std::uint32_t at(std::int64_t x, std::int64_t y) const {
        return pixels[static_cast<std::size_t>(y * size.width + x)];
    }

    Format format = Format::argb8888;
    Size size;
    std::vector<std::uint32_t> pixels;
    const Palette* palette = nullptr;
};

namespace reference {

/// The source pixel that a draw puts on the target pixel (x, y) from its corner, if any. A turn is sampled `nudge`
/// source pixels aside, which lets a check accept either side of a border that floats cannot tell apart.
[[nodiscard]] std::optional<std::uint32_t> sample(const Picture& source, std::int64_t x, std::int64_t y,
                                                  const DrawOptions& options, Vec2 nudge = {});

/// What a target pixel becomes. A blend mode's channels are moved by `slack` before they are rounded.
[[nodiscard]] std::uint32_t combine(std::uint32_t source, Format source_format, const Palette* palette,
                                    std::uint32_t target, Format target_format, const DrawOptions& options,
                                    double slack = 0);

} // namespace reference
} // namespace blitloom::test
