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
    /// With no pixels.
    explicit Picture(Format pixel_format, const Palette* colors = nullptr) : format(pixel_format), palette(colors) {}

    [[nodiscard]] std::uint32_t at(std::int64_t x, std::int64_t y) const {
        return pixels[static_cast<std::size_t>(y * size.width + x)];
    }

    Format format = Format::argb8888;
    Size size;
    std::vector<std::uint32_t> pixels;
    const Palette* palette = nullptr;
};

namespace reference {

/// Lets a check accept either side of a border that floats cannot tell apart.
struct Slack {
    /// A rotated or transformed draw is sampled this many source pixels aside.
    Vec2 position{};
    /// A blend mode that works in floats has its channels moved by this much before they are rounded.
    double level = 0;
};

/// The source pixel that a draw puts on the target pixel (x, y) from its corner, if any, when it is not filtered.
[[nodiscard]] std::optional<std::uint32_t> sample(const Picture& source, std::int64_t x, std::int64_t y,
                                                  const DrawOptions& options, Vec2 nudge = {});

/// What a source pixel makes of a target pixel. Only the format and the palette of each picture are used.
[[nodiscard]] std::uint32_t combine(std::uint32_t source, const Picture& from, std::uint32_t target, const Picture& to,
                                    const DrawOptions& options, double slack = 0);

/// What a draw makes of the target pixel (x, y) from its corner.
[[nodiscard]] std::uint32_t draw(const Picture& source, std::int64_t x, std::int64_t y, std::uint32_t target,
                                 const Picture& to, const DrawOptions& options, const Slack& slack = {});

} // namespace reference
} // namespace blitloom::test
