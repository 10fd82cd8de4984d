#include "qbasic/packing.hpp"

#include "qbasic/words.hpp"

#include <blitloom/error.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace blitloom::qbasic::detail {
namespace {

/// The pixels that share one byte of each plane. They are handled together, as the bytes of one integer.
template <unsigned Bits, unsigned Planes>
struct Group {
    static constexpr unsigned pixels = 8 / Bits;
    static constexpr unsigned pixel_mask = (1U << Bits) - 1;

    static constexpr std::array<std::uint64_t, 256> spread = [] {
        std::array<std::uint64_t, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte) {
            for (unsigned pixel = 0; pixel < pixels; ++pixel) {
                table[byte] |= std::uint64_t{byte >> (8 - Bits * (pixel + 1)) & pixel_mask} << (8 * pixel);
            }
        }
        return table;
    }();

    /// Multiplying by it moves each pixel's bits to their place in the top byte, and nothing else there.
    static constexpr std::uint64_t gather = [] {
        std::uint64_t factor = 0;
        for (unsigned pixel = 0; pixel < pixels; ++pixel) {
            factor |= std::uint64_t{1} << (64 - Bits * (pixel + 1) - 8 * pixel);
        }
        return factor;
    }();

    static void unpack(const std::uint8_t* from, std::size_t plane_step, std::uint8_t* to, std::size_t count) {
        std::uint64_t group = 0;
        for (unsigned plane = Planes; plane-- > 0;) {
            group = 2 * group + spread[from[plane * plane_step]];
        }
        std::memcpy(to, &group, count);
    }

    static void pack(const std::uint8_t* from, std::size_t count, std::uint8_t* to, std::size_t plane_step) {
        std::uint64_t group = 0;
        std::memcpy(&group, from, count);
        for (unsigned plane = 0; plane < Planes; ++plane) {
            to[plane * plane_step] = static_cast<std::uint8_t>((group >> plane & spread[255]) * gather >> 56U);
        }
    }
};

template <class G>
void unpack_groups(const std::uint8_t* packed, Steps steps, const ImageView pixels) {
    const std::size_t whole = static_cast<std::size_t>(pixels.width()) / G::pixels;
    const std::size_t rest = static_cast<std::size_t>(pixels.width()) % G::pixels;
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        const std::uint8_t* from = packed + static_cast<std::size_t>(y) * steps.row;
        std::uint8_t* to = pixels.row(y);
        for (std::size_t i = 0; i < whole; ++i) {
            G::unpack(from + i, steps.plane, to + i * G::pixels, G::pixels);
        }
        if (rest > 0) {
            G::unpack(from + whole, steps.plane, to + whole * G::pixels, rest);
        }
    }
}

template <class G>
void pack_groups(const ConstImageView pixels, std::uint8_t* packed, Steps steps) {
    const std::size_t whole = static_cast<std::size_t>(pixels.width()) / G::pixels;
    const std::size_t rest = static_cast<std::size_t>(pixels.width()) % G::pixels;
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        const std::uint8_t* from = pixels.row(y);
        std::uint8_t* to = packed + static_cast<std::size_t>(y) * steps.row;
        for (std::size_t i = 0; i < whole; ++i) {
            G::pack(from + i * G::pixels, G::pixels, to + i, steps.plane);
        }
        if (rest > 0) {
            G::pack(from + whole * G::pixels, rest, to + whole, steps.plane);
        }
    }
}

template <class Job>
void with_group(const ModeInfo& mode, Job job) {
    if (mode.planes == 4) {
        job(Group<1, 4>{});
    } else if (mode.planes == 2) {
        job(Group<1, 2>{});
    } else if (mode.bits == 1) {
        job(Group<1, 1>{});
    } else if (mode.bits == 2) {
        job(Group<2, 1>{});
    } else if (mode.bits == 4) {
        job(Group<4, 1>{});
    } else {
        job(Group<8, 1>{});
    }
}

} // namespace

void unpack(const std::uint8_t* packed, Steps steps, const ModeInfo& mode, const ImageView& pixels) {
    with_group(mode, [&]<class G>(G) { unpack_groups<G>(packed, steps, pixels); });
}

void pack(const ConstImageView& pixels, const ModeInfo& mode, std::uint8_t* packed, Steps steps) {
    with_group(mode, [&]<class G>(G) { pack_groups<G>(pixels, packed, steps); });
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
