#pragma once

#include "dice.hpp"
#include "support/pages.hpp"

#include <blitloom/image.hpp>

#include <vector>

namespace blitloom::test {

/// Holds one image at a time, up against pages that fault when they are read or written.
class GuardedMemory {
public:
    static constexpr Size largest{700, 100};

    GuardedMemory();

    /// Either every row touches a guard page at one end, or the rows are close together and the whole image does. It
    /// may be upside down.
    [[nodiscard]] ImageView place(Dice& dice, Size size, Format format, const Palette* palette);

    /// Whether the bytes beside the rows are as place() left them.
    [[nodiscard]] bool margins_intact() const;

private:
    std::ptrdiff_t page_;
    std::ptrdiff_t block_bytes_;
    Pages pages_;
    std::uint8_t* memory_;
    std::vector<std::span<std::uint8_t>> margins_;
};

} // namespace blitloom::test
