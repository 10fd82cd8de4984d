// What Highway lacks, or lacks on one-lane vectors. No other file asks which instruction set it is compiled for.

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

// These three work on the bytes of 32-bit pixels. A pair of factors is two 16-bit halves: `even` multiplies blue and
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

class ByteTable {
public:
    using Tag = hn::CappedTag<std::uint8_t, 1>;

    explicit ByteTable(const Remap& table) : table_(table) {}

    HWY_INLINE hn::Vec<Tag> operator[](hn::Vec<Tag> index) const { return hn::Set(Tag(), table_[hn::GetLane(index)]); }

private:
    const Remap& table_;
};

#endif

inline constexpr bool wide_byte_tables = hn::MaxLanes(ByteTable::Tag()) > 1;

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
