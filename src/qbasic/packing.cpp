#include "qbasic/packing.hpp"

#include "qbasic/packing_kernels.hpp"
#include "qbasic/words.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>

#include <algorithm>
#include <string>

namespace blitloom::qbasic::detail {
namespace {

const Packer& packer_for(const ModeInfo& mode) {
    return packers_in_use().at(static_cast<std::size_t>(mode.planes > 1 ? 2 + mode.planes / 2 : mode.bits / 2));
}

/// A step of 0 is allowed for a single row.
std::ptrdiff_t stride_of(Steps steps, const ConstImageView& pixels) {
    return std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(steps.row), pixels.width());
}

constexpr DrawOptions plain_copy{.blend = Blend::copy};

} // namespace

void unpack(const std::uint8_t* packed, Steps steps, const ModeInfo& mode, const ImageView& pixels) {
    if (mode.bits == 8) {
        Canvas(pixels).draw({packed, pixels.size(), stride_of(steps, pixels), Format::indexed8}, {}, plain_copy);
    } else {
        packer_for(mode).unpack(packed, steps, pixels);
    }
}

void pack(const ConstImageView& pixels, const ModeInfo& mode, std::uint8_t* packed, Steps steps) {
    if (mode.bits == 8) {
        Canvas({packed, pixels.size(), stride_of(steps, pixels), Format::indexed8}).draw(pixels, {}, plain_copy);
    } else {
        packer_for(mode).pack(pixels, packed, steps);
    }
}

void check_indices(const ConstImageView& pixels, const ModeInfo& mode) {
    if (pixels.format() != Format::indexed8) {
        throw Error(ErrorCode::format_mismatch,
                    std::string("QBasic's pixels are indexed8, not ") + name(pixels.format()));
    }
    for (std::int32_t y = 0; y < pixels.height() && mode.colors() < Palette::capacity; ++y) {
        const Bytes row(pixels.row(y), static_cast<std::size_t>(pixels.width()));
        const auto beyond = std::ranges::find_if(row, [&](std::uint8_t index) { return index >= mode.colors(); });
        if (beyond != row.end()) {
            throw Error(ErrorCode::format_mismatch,
                        "the pixel at (" + std::to_string(beyond - row.begin()) + ", " + std::to_string(y) +
                            ") has index " + std::to_string(*beyond) + ", but mode " + std::string(mode.name) +
                            " has only the colours 0 to " + std::to_string(mode.colors() - 1));
        }
    }
}

} // namespace blitloom::qbasic::detail
