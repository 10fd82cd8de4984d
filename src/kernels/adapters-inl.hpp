// Block kernels that are made of others, for the formats and blends that are too rare to earn loops of their own.

#if defined(BLITLOOM_ADAPTERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_ADAPTERS_INL
#undef BLITLOOM_ADAPTERS_INL
#else
#define BLITLOOM_ADAPTERS_INL
#endif

#include "kernels/conversions-inl.hpp"
#include "kernels/operations-inl.hpp"
#include "kernels/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Calls `visit(part)` for each piece of a block that is at most this large. A kernel with no source has a null one.
template <std::ptrdiff_t TargetBytes, std::ptrdiff_t SourceBytes, class Visit>
HWY_INLINE void each_piece(const Block& block, Size most, Visit visit) {
    for (std::int32_t y = 0; y < block.height; y += HWY_MIN(most.height, block.height - y)) {
        for (std::int32_t x = 0; x < block.width; x += HWY_MIN(most.width, block.width - x)) {
            Block part = block;
            part.target += y * block.target_stride + x * TargetBytes;
            if (part.source != nullptr) {
                part.source += y * block.source_stride + x * SourceBytes;
            }
            part.width = HWY_MIN(most.width, block.width - x);
            part.height = HWY_MIN(most.height, block.height - y);
            part.mask = block.mask.moved(x, y);
            visit(part);
        }
    }
}

/// Makes a fill of a kernel that takes a source, by giving it one row of the pixel for every row.
template <std::ptrdiff_t TargetBytes, std::ptrdiff_t SourceBytes, BlockKernel Kernel>
void with_constant_source(const Block& block) {
    constexpr std::int32_t longest = 512;
    alignas(cache_line) std::uint8_t row[longest * 4];
    for (std::ptrdiff_t x = 0; x < HWY_MIN(block.width, longest); ++x) {
        std::memcpy(row + x * SourceBytes, &block.operands.value, SourceBytes);
    }
    each_piece<TargetBytes, 0>(block, {longest, block.height}, [&](Block part) HWY_ATTR {
        part.source = row;
        part.source_stride = 0;
        part.operands.value = unit_factor;
        Kernel(part);
    });
}

/// Each of the low 21 bits, three times over.
HWY_INLINE std::uint64_t triple_bits(std::uint64_t bits) {
    bits &= low_bits(21);
    bits = (bits | bits << 32U) & 0x001f00000000ffffU;
    bits = (bits | bits << 16U) & 0x001f0000ff0000ffU;
    bits = (bits | bits << 8U) & 0x100f00f00f00f00fU;
    bits = (bits | bits << 4U) & 0x10c30c30c30c30c3U;
    return ((bits | bits << 2U) & 0x1249249249249249U) * 7;
}

/// Draws pixels of three bytes with a kernel for bytes, whose mask has each bit three times.
template <BlockKernel ByteKernel>
void as_three_bytes(const Block& block) {
    constexpr Size masked_piece{21, 64};
    const bool masked = block.mask.words != nullptr;
    each_piece<3, 3>(block, masked ? masked_piece : Size{1 << 24, block.height}, [masked](Block part) HWY_ATTR {
        std::uint64_t words[masked_piece.height];
        if (masked) {
            for (std::int32_t y = 0; y < part.height; ++y) {
                const std::uint64_t* word = part.mask.words + y;
                const bool straddles = part.mask.shift + part.width > 64;
                words[y] = triple_bits(straddles ? part.mask.moved(0, y).window(0) : *word >> part.mask.shift);
            }
            part.mask = {words, part.height};
        }
        part.width *= 3;
        ByteKernel(part);
    });
}

/// Any blend of colours, onto 32-bit pixels.
void blend_any(const Block& block);

/// The most pixels that are blended in scratch memory at a time.
inline constexpr Size widened_piece{128, 16};

/// Takes scratch pixels of a narrow format to 32 bits, and the result of a blend back.
template <Converter Decode, Converter Encode>
struct LosslessWidening {
    static HWY_INLINE void widen(const std::uint8_t* narrow, std::uint8_t* wide, std::size_t count) {
        Decode(narrow, wide, count);
    }
    static HWY_INLINE void narrow(const std::uint8_t* wide, std::uint8_t* narrow, std::size_t count,
                                  bool /*replaces*/) {
        Encode(wide, narrow, count);
    }
};

template <class Packing>
struct PackedWidening {
    static HWY_INLINE void widen(const std::uint8_t* narrow, std::uint8_t* wide, std::size_t count) {
        const HalfTag d;
        for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
            store_halves(Packing::widen(d, hn::LoadU(d, reinterpret_cast<const std::uint16_t*>(narrow) + i)),
                         wide + 4 * i);
        }
    }
    static HWY_INLINE void narrow(const std::uint8_t* wide, std::uint8_t* narrow, std::size_t count, bool replaces) {
        const HalfTag d;
        for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
            auto* at = reinterpret_cast<std::uint16_t*>(narrow) + i;
            hn::StoreU(Packing::narrow_blended(d, hn::LoadU(d, at), load_halves(wide + 4 * i), replaces), d, at);
        }
    }
};

/// Any blend of colours onto a narrow format: its pixels are widened into scratch memory, blended there and put back.
template <std::ptrdiff_t PixelBytes, BlockKernel CopyKernel, class Widening>
void blend_widened(const Block& block) {
    each_piece<PixelBytes, 4>(block, widened_piece, [](const Block& part) HWY_ATTR {
        constexpr std::size_t most = widened_piece.width * widened_piece.height;
        alignas(cache_line) std::uint8_t narrow[most * PixelBytes];
        alignas(cache_line) std::uint8_t wide[most * 4];
        const std::size_t count = hwy::RoundUpTo(pixels_in({part.width, part.height}), scratch_slack);
        const std::ptrdiff_t row = part.width * PixelBytes;
        CopyKernel({narrow, row, part.target, part.target_stride, part.width, part.height});
        Widening::widen(narrow, wide, count);
        blend_any({wide, part.width * 4, part.source, part.source_stride, part.width, part.height, {}, part.operands});
        Widening::narrow(wide, narrow, count, blend_of(part.operands.extra) == Blend::normal);
        CopyKernel({part.target, part.target_stride, narrow, row, part.width, part.height, part.mask});
    });
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
