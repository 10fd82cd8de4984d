#include "qbasic/palettes/level_bits.hpp"

#include <algorithm>

namespace blitloom::qbasic::detail {

std::optional<int> guess_level_bits(Bytes levels, PaletteForm form) {
    const auto used = static_cast<std::ptrdiff_t>(count_used(levels));
    // Programs that scale a level often come out one too high, so 64 proves nothing.
    const std::ptrdiff_t high = std::ranges::count_if(levels, [](std::uint8_t level) { return level > 64; });
    // Palettes reach full brightness, so 6-bit levels pile up at 63. To 8-bit ones it is a level like any other.
    const std::ptrdiff_t at_63 = std::ranges::count(levels, 63);
    const bool piles_at_63 = at_63 >= 3 && at_63 * 128 >= used;

    if (high == 0) {
        // BASIC programs keep 6-bit levels, and 256 colours of 8 bits are never all dark. Sixteen may be.
        return form != PaletteForm::rgb16 || piles_at_63 || used == 0 ? std::optional(6) : std::nullopt;
    }
    if (high * 2 >= used || (high * 8 >= used && !piles_at_63)) {
        return 8;
    }
    return piles_at_63 && high <= 1 + used / 128 ? std::optional(6) : std::nullopt;
}

} // namespace blitloom::qbasic::detail
