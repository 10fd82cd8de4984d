// What Highway lacks, or lacks on one-lane vectors. No other file in this folder asks which instruction set it is
// compiled for.

#if defined(BLITLOOM_EXTRAS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_EXTRAS_INL
#undef BLITLOOM_EXTRAS_INL
#else
#define BLITLOOM_EXTRAS_INL
#endif

#include "kernels/kernels.hpp"

#include <hwy/highway.h>

#include <bit>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "masks and byte shuffles assume a little-endian processor");

/// Whether a masked load or store leaves the other lanes' memory alone. Elsewhere, vectors stay inside the block.
/// The scalar target claims so too, but its MaskedLoad() reads the lane whatever the mask says.
inline constexpr bool hardware_masks = HWY_MEM_OPS_MIGHT_FAULT == 0 && HWY_TARGET != HWY_SCALAR;

template <class T>
inline constexpr std::int32_t lanes_of = static_cast<std::int32_t>(hn::MaxLanes(hn::ScalableTag<T>()));

template <class D>
HWY_INLINE hn::Mask<D> mask_from_bits(D d, std::uint64_t bits) {
    return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
}

template <class D>
HWY_INLINE std::uint64_t bits_from_mask(D d, hn::Mask<D> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Keeps g++ from merging what made a vector into what uses it.
template <class V>
HWY_INLINE V in_register(V vector) {
#if HWY_COMPILER_GCC_ACTUAL && HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    asm("" : "+v"(vector.raw));
#endif
    return vector;
}

/// The widest vector of 32-bit pixels.
using PixelTag = hn::ScalableTag<std::uint32_t>;

// These work on the channels of 32-bit pixels. A pair of factors is two 16-bit halves: `even` multiplies blue and
// red, and `odd` green and alpha.
#if HWY_TARGET == HWY_SCALAR

template <class D, class V>
HWY_INLINE V scale_channels(D d, V pixels, V even, V odd) {
    const std::uint32_t pixel = hn::GetLane(pixels);
    const auto pair = [](std::uint32_t channels, std::uint32_t factors) {
        const std::uint32_t products =
            (channels & 0xffU) * (factors & 0xffU) + (channels & 0xff0000U) * (factors >> 16U) + 0x00800080U;
        return ((products + ((products >> 8U) & 0x00ff00ffU)) >> 8U) & 0x00ff00ffU;
    };
    return hn::Set(d, pair(pixel, hn::GetLane(even)) | pair(pixel >> 8U, hn::GetLane(odd)) << 8U);
}

template <class D, class V>
HWY_INLINE V add_channels(D d, V a, V b) {
    const auto pair = [](std::uint32_t x, std::uint32_t y) {
        const std::uint32_t sums = (x & 0x00ff00ffU) + (y & 0x00ff00ffU);
        return (sums | ((sums >> 8U) & 0x00010001U) * 255U) & 0x00ff00ffU;
    };
    return hn::Set(d, pair(hn::GetLane(a), hn::GetLane(b)) | pair(hn::GetLane(a) >> 8U, hn::GetLane(b) >> 8U) << 8U);
}

template <class D, class V>
HWY_INLINE V alpha_pair(D d, V pixels) {
    return hn::Set(d, (hn::GetLane(pixels) >> 24U) * 0x00010001U);
}

template <class D, class V>
HWY_INLINE V alpha_in_each_byte(D d, V pixels) {
    return hn::Set(d, (hn::GetLane(pixels) >> 24U) * 0x01010101U);
}

template <class Lane, class D, class Function, class... V>
HWY_INLINE hn::Vec<D> in_lanes_of(D d, Function function, V... values) {
    const hn::ScalableTag<Lane> part;
    std::uint32_t result = 0;
    for (unsigned shift = 0; shift < 8 * sizeof(hn::TFromD<D>); shift += 8 * sizeof(Lane)) {
        const auto lane = function(part, hn::Set(part, static_cast<Lane>(hn::GetLane(values) >> shift))...);
        result |= std::uint32_t{hn::GetLane(lane)} << shift;
    }
    return hn::Set(d, static_cast<hn::TFromD<D>>(result));
}

#else

template <class D, class V>
HWY_INLINE V scale_channels(D d, V pixels, V even, V odd) {
    const hn::Repartition<std::uint16_t, D> d16;
    const auto halves = hn::BitCast(d16, pixels);
    const auto half = hn::Set(d16, 128);
    const auto reciprocal = hn::Set(d16, 257);
    const auto low = hn::Mul(hn::And(halves, hn::Set(d16, 255)), hn::BitCast(d16, even));
    const auto high = hn::Mul(hn::ShiftRight<8>(halves), hn::BitCast(d16, odd));
    return hn::BitCast(d, hn::Or(hn::MulHigh(hn::Add(low, half), reciprocal),
                                 hn::ShiftLeft<8>(hn::MulHigh(hn::Add(high, half), reciprocal))));
}

template <class D, class V>
HWY_INLINE V add_channels(D d, V a, V b) {
    const hn::Repartition<std::uint8_t, D> d8;
    return hn::BitCast(d, hn::SaturatedAdd(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

template <class D, class V>
HWY_INLINE V alpha_pair(D d, V pixels) {
    alignas(16) static constexpr std::uint32_t alphas[4] = {0x80038003, 0x80078007, 0x800b800b, 0x800f800f};
    return hn::TableLookupBytesOr0(pixels, hn::LoadDup128(d, alphas));
}

template <class D, class V>
HWY_INLINE V alpha_in_each_byte(D d, V pixels) {
    alignas(16) static constexpr std::uint32_t alphas[4] = {0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f};
    return hn::TableLookupBytes(pixels, hn::LoadDup128(d, alphas));
}

/// Calls `function(tag, values...)` with the values seen as narrower lanes.
template <class Lane, class D, class Function, class... V>
HWY_INLINE hn::Vec<D> in_lanes_of(D d, Function function, V... values) {
    const hn::Repartition<Lane, D> part;
    return hn::BitCast(d, function(part, hn::BitCast(part, values)...));
}

#endif

#if HWY_TARGET == HWY_AVX3_DL

/// The widest vector whose bytes one instruction can permute.
using ShuffleTag = hn::ScalableTag<std::uint8_t>;

HWY_INLINE hn::Vec<ShuffleTag> permute_bytes(hn::Vec<ShuffleTag> bytes, hn::Vec<ShuffleTag> from) {
    return {_mm512_permutexvar_epi8(from.raw, bytes.raw)};
}

/// A table of 256 bytes, held in four registers.
class ByteTable {
public:
    using Tag = ShuffleTag;

    explicit ByteTable(const Remap& table)
        : a_(_mm512_loadu_si512(table.data())), b_(_mm512_loadu_si512(&table[64])), c_(_mm512_loadu_si512(&table[128])),
          d_(_mm512_loadu_si512(&table[192])) {}

    HWY_INLINE hn::Vec<Tag> operator[](hn::Vec<Tag> index) const {
        return {_mm512_mask_blend_epi8(_mm512_movepi8_mask(index.raw), _mm512_permutex2var_epi8(a_, index.raw, b_),
                                       _mm512_permutex2var_epi8(c_, index.raw, d_))};
    }

private:
    __m512i a_, b_, c_, d_;
};

#else

using ShuffleTag = hn::CappedTag<std::uint8_t, 16>;

HWY_INLINE hn::Vec<ShuffleTag> permute_bytes(hn::Vec<ShuffleTag> bytes, hn::Vec<ShuffleTag> from) {
    return hn::TableLookupBytes(bytes, from);
}

/// A table of 256 bytes, of which an instruction reaches 16. Most tables leave most indices as they are, so only the
/// groups of 16 that do not are visited.
class ByteTable {
public:
    using Tag = hn::ScalableTag<std::uint8_t>;

    explicit ByteTable(const Remap& table) : table_(table) {
        static constexpr Remap identity = identity_remap();
        for (std::size_t first = 0; first < table.size() && lanes_of < std::uint8_t >> 1; first += 16) {
            groups_[count_] = static_cast<std::uint8_t>(first);
            count_ += std::memcmp(&table[first], &identity[first], 16) != 0 ? 1 : 0;
        }
    }

    HWY_INLINE hn::Vec<Tag> operator[](hn::Vec<Tag> index) const {
        const Tag d;
        if constexpr (lanes_of<std::uint8_t> == 1) {
            return hn::Set(d, table_[hn::GetLane(index)]);
        }
        const auto place = hn::And(index, hn::Set(d, 15));
        const auto group = hn::Xor(index, place);
        for (std::size_t i = 0; i < count_; ++i) {
            const auto entries = hn::TableLookupBytes(hn::LoadDup128(d, &table_[groups_[i]]), place);
            index = hn::IfThenElse(hn::Eq(group, hn::Set(d, groups_[i])), entries, index);
        }
        return index;
    }

private:
    const Remap& table_;
    std::array<std::uint8_t, 16> groups_{};
    std::size_t count_ = 0;
};

#endif

/// Whether a ByteTable is quick whatever it holds.
inline constexpr bool byte_tables_in_registers = HWY_TARGET == HWY_AVX3_DL;

/// Takes a vector from `shift` lanes into two that follow each other.
class LaneWindow {
public:
    explicit HWY_INLINE LaneWindow(std::uint32_t shift)
        : lanes_(hn::Add(hn::Iota(PixelTag(), 0), hn::Set(PixelTag(), shift))) {}

    HWY_INLINE hn::Vec<PixelTag> operator()(hn::Vec<PixelTag> first, hn::Vec<PixelTag> second) const {
#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX3
        return {_mm512_permutex2var_epi32(first.raw, lanes_.raw, second.raw)};
#else
        const PixelTag d;
        const auto is_passed = hn::Lt(hn::Iota(d, 0), hn::Set(d, hn::GetLane(lanes_)));
        const auto rotation = hn::IndicesFromVec(d, hn::And(lanes_, hn::Set(d, lanes_of<std::uint32_t> - 1)));
        return hn::TableLookupLanes(hn::IfThenElse(is_passed, second, first), rotation);
#endif
    }

private:
    hn::Vec<PixelTag> lanes_;
};

/// The even and the odd lanes of two vectors of pixels that lie one after the other in memory.
HWY_INLINE void load_pairs(const std::uint32_t* pairs, hn::Vec<PixelTag>& left, hn::Vec<PixelTag>& right) {
    const PixelTag d;
    const auto first = hn::LoadU(d, pairs);
    const auto second = hn::LoadU(d, pairs + hn::Lanes(d));
#if HWY_TARGET == HWY_SCALAR
    left = first;
    right = second;
#else
    left = hn::ConcatEven(d, second, first);
    right = hn::ConcatOdd(d, second, first);
#endif
}

/// 32-bit pixels in twice as many lanes: green and blue in one vector, and alpha and red in the other.
template <class D16>
struct Halves {
    hn::Vec<D16> low;
    hn::Vec<D16> high;
};

/// `load(tag, first)` gives a vector of the pixels from the one at `first` on.
template <class D16, class Load>
HWY_INLINE Halves<D16> load_halves(D16 d16, Load load) {
    if constexpr (hn::MaxLanes(D16()) == 1) {
        const std::uint32_t pixel = hn::GetLane(load(hn::CappedTag<std::uint32_t, 1>(), 0));
        return {hn::Set(d16, static_cast<std::uint16_t>(pixel)),
                hn::Set(d16, static_cast<std::uint16_t>(pixel >> 16U))};
    } else {
#if HWY_TARGET != HWY_SCALAR
        const hn::Repartition<std::uint32_t, D16> d32;
        const auto first = hn::BitCast(d16, load(d32, 0));
        const auto second = hn::BitCast(d16, load(d32, static_cast<std::int32_t>(hn::Lanes(d32))));
        return {hn::ConcatEven(d16, second, first), hn::ConcatOdd(d16, second, first)};
#endif
    }
}

/// What each byte lacks of a multiple of 8, or 0 if its top bit is set.
template <class D8, class V>
HWY_INLINE V gap_to_eight([[maybe_unused]] D8 d8, V bytes) {
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR
    // Only here does a lookup ignore the bits between the top one and the low four.
    alignas(16) static constexpr std::uint8_t gaps[16] = {0, 7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 5, 4, 3, 2, 1};
    return hn::TableLookupBytesOr0(hn::LoadDup128(hn::CappedTag<std::uint8_t, HWY_MAX(hn::MaxLanes(D8()), 16)>(), gaps),
                                   bytes);
#else
    return hn::IfThenZeroElse(hn::TestBit(bytes, hn::Set(d8, 0x80)),
                              hn::And(hn::Sub(hn::Zero(d8), bytes), hn::Set(d8, 7)));
#endif
}

/// Rounds towards zero. A lane outside the range of the result gets any value, which spares x86 three instructions.
template <class V>
HWY_INLINE auto truncate_in_range(V floats) {
    const hn::RebindToSigned<hn::DFromV<V>> d;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return hn::Vec<decltype(d)>{_mm512_cvttps_epi32(floats.raw)};
#elif HWY_TARGET == HWY_AVX2
    return hn::Vec<decltype(d)>{_mm256_cvttps_epi32(floats.raw)};
#else
    return hn::ConvertTo(d, floats);
#endif
}

/// Looks up each lane in two vectors, as in one table. Higher bits of an index are ignored.
HWY_INLINE hn::Vec<PixelTag> permute_two(hn::Vec<PixelTag> first, hn::Vec<PixelTag> second, hn::Vec<PixelTag> index) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return {_mm512_permutex2var_epi32(first.raw, index.raw, second.raw)};
#else
    const PixelTag d;
    constexpr auto n = static_cast<std::uint32_t>(lanes_of<std::uint32_t>);
    const auto lanes = hn::IndicesFromVec(d, hn::And(index, hn::Set(d, n - 1)));
    return hn::IfThenElse(hn::TestBit(index, hn::Set(d, n)), hn::TableLookupLanes(second, lanes),
                          hn::TableLookupLanes(first, lanes));
#endif
}

/// A hint that the cache line at this address will soon be written to. The address need not be valid.
HWY_INLINE void prefetch_for_writing([[maybe_unused]] const void* address) {
#if HWY_COMPILER_GCC || HWY_COMPILER_CLANG
    __builtin_prefetch(address, 1);
#endif
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
