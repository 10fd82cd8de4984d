#pragma once

#include <blitloom/ddraw/result.hpp>
#include <blitloom/palette.hpp>

#include <cstdint>
#include <span>

namespace blitloom::ddraw {

/// IDirectDrawPalette: 256 opaque colours, which surfaces may share.
class BLITLOOM_API SurfacePalette {
public:
    /// Entries that are not given are black. Without `allow_256` (DDPCAPS_ALLOW256), entry 0 is always black and entry
    /// 255 always white. Throws for more than 256 entries.
    explicit SurfacePalette(std::span<const Color> entries, bool allow_256 = false);

    Result set_entries(std::uint32_t first, std::span<const Color> entries);
    Result get_entries(std::uint32_t first, std::span<Color> entries) const;

    [[nodiscard]] const Palette& colors() const { return colors_; }

private:
    Palette colors_;
    bool allow_256_;
};

} // namespace blitloom::ddraw
