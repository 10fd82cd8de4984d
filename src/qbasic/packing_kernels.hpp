#pragma once

#include "qbasic/packing.hpp"

#include <array>

namespace blitloom::qbasic::detail {

/// pack() and unpack() for one layout with several pixels in a byte.
struct Packer {
    void (*unpack)(const std::uint8_t* packed, Steps steps, const ImageView& pixels);
    void (*pack)(const ConstImageView& pixels, std::uint8_t* packed, Steps steps);
};

/// For 1, 2 and 4 bits in one plane, and then for 2 and 4 planes.
using Packers = std::array<Packer, 5>;

/// Those of the instruction set that the core has chosen.
[[nodiscard]] const Packers& packers_in_use();

} // namespace blitloom::qbasic::detail
