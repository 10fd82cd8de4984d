#pragma once

// The kernels that fetch the source pixels of a flipped, stretched or transformed draw.
//
// A stretch and a transform are traversals, like those in kernels.hpp, which put each vector of the source together
// from pixels that lie apart. Where those lie close enough, they load the whole window around them and permute it. They
// take the commonest operations straight to the target, and otherwise fill scratch rows for the pipeline in draw/.

#include <blitloom/transform.hpp>

#include "kernels/kernels.hpp"

namespace blitloom::detail {

/// The operations that a sampling kernel can apply to the target itself.
enum class Writer : std::uint8_t { copy, keyed, over };
inline constexpr std::size_t writer_count = static_cast<std::size_t>(Writer::over) + 1;

/// Fills scratch rows with the pixels at `source + rows[y] + columns[x]`.
struct Sampling {
    const std::uint8_t* source;
    const std::ptrdiff_t* columns;
    const std::ptrdiff_t* rows;
    Size size;
    std::uint8_t* out;
};

/// One axis of a stretch, as source positions with 32 bits of fraction. They err upwards, but so little that each
/// stays in its pixel, even when a kernel rounds them up again to 23 bits.
struct FixedAxis {
    /// That holds for a stretch from and to this many pixels.
    static constexpr std::int32_t longest = 1 << 14;

    std::int64_t first;
    /// Negative for a mirror image.
    std::int64_t step;

    [[nodiscard]] std::int64_t position(std::int64_t place) const { return first + place * step; }
    [[nodiscard]] std::int32_t index(std::int64_t place) const {
        return static_cast<std::int32_t>(position(place) >> 32);
    }
};

/// How each row of a stretch is made. Each of its vectors takes lanes from as many windows of the source's row.
struct StretchPlan {
    static constexpr std::int32_t most_windows = 256;

    std::int32_t lanes;
    std::int32_t vectors;
    std::int32_t windows_per_vector;
    /// Where the first and the last vector start. The others follow the first without a gap.
    std::int32_t first_x;
    std::int32_t last_x;
    /// Where vectors may overhang: the lanes of a window that the source has, and those of each vector in the row.
    std::uint64_t window_lanes;
    std::array<std::uint64_t, most_windows> vector_lanes;
    /// Each window's first pixel, and its permutation. A negative lane of that keeps what an earlier window gave.
    std::array<std::int32_t, most_windows> starts;
    alignas(cache_line) std::array<std::uint8_t, most_windows * cache_line> permutations;
};

/// Maps the target onto the source. A pixel centre that lies (x, y) from `centre` shows the source at
/// (u_per_x * x + u_per_y * y, v_per_x * x + v_per_y * y) from the source's centre.
struct InverseMap {
    Vec2 centre;
    double u_per_x, u_per_y, v_per_x, v_per_y;
};

/// A strip of a transformed draw.
struct AffineSampling {
    static constexpr std::int32_t widest = 64;

    const std::uint8_t* source;
    std::int32_t source_stride;
    Size source_size;
    const InverseMap* map;
    Point corner;
    Size size;
    /// A bit for each column that is drawn.
    std::uint64_t columns;
    /// The target, of which whole vectors may be covered, or scratch rows.
    std::uint8_t* out;
    std::ptrdiff_t out_stride;
    Operands operands{};
    /// With scratch rows, it gets a word for each, with a bit for each pixel that lies inside the source.
    std::uint64_t* inside = nullptr;
    /// For `pairs` alone, where `out` gets the two pixels side by side above each point: the two below, and how far
    /// across and down the point lies, in 256ths, as the low and high half of a weight.
    std::uint8_t* below = nullptr;
    std::uint32_t* weights = nullptr;
};

/// It returns false only if no pixel lies inside the source.
using AffineKernel = bool (*)(const AffineSampling&);

/// The kernels for one filter. Any may be null.
struct AffineKernels {
    AffineKernel to_scratch = nullptr;
    /// By Writer.
    std::array<AffineKernel, writer_count> to_target{};
};

/// Writes `in[columns[x]]` for each x to every one of some rows. The columns rise by 0 or 1 each.
struct Magnification {
    const std::uint32_t* in;
    const std::int32_t* columns;
    std::uint8_t* target;
    std::ptrdiff_t target_stride;
    /// At least one vector wide.
    Size size;
};

/// The kernels for source pixels of one size.
struct PixelSamplers {
    void (*pick)(const Sampling&);
    /// The same for two pixels side by side.
    void (*pick_pairs)(const Sampling&);

    /// Returns false if windows do not suit the row, and may itself be null. Where vectors may overhang, the first one
    /// starts `skew` pixels early.
    bool (*plan_stretch)(FixedAxis columns, std::int32_t width, std::int32_t source_width, std::int32_t skew,
                         StretchPlan& plan) = nullptr;
    /// By Writer. The block has no mask, and its source is the corner of the whole picture.
    std::array<void (*)(const Block&, FixedAxis rows, const StretchPlan&), writer_count> stretch{};

    AffineKernels nearest{};
    /// It mixes premultiplied pixels as they are. All others are fetched as `pairs`, and decoded first.
    AffineKernels bilinear{};
    AffineKernel pairs = nullptr;
};

struct SamplingKernels {
    /// For 1 to 4 bytes.
    std::array<PixelSamplers, 4> sizes;

    void (*magnify)(const Magnification&);
    /// Mixes the decoded pairs of an AffineSampling into `count` scratch pixels.
    void (*interpolate)(const std::uint8_t* above, const std::uint8_t* below, const std::uint32_t* weights,
                        std::uint8_t* out, std::size_t count);
    /// The two steps of that apart, for a stretch. The second of two pixels has a share in 256ths, which the first of
    /// these takes in both halves of a number for each column.
    void (*mix_pairs)(const std::uint8_t* pairs, const std::uint32_t* shares, std::uint8_t* out, Size size);
    void (*mix_rows)(const std::uint8_t* upper, const std::uint8_t* lower, std::uint32_t share, std::uint8_t* out,
                     std::size_t count);

    [[nodiscard]] const PixelSamplers& operator[](Format format) const {
        return sizes[static_cast<std::size_t>(bytes_per_pixel(format) - 1)];
    }
};

} // namespace blitloom::detail
