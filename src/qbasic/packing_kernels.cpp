#include "qbasic/packing_kernels.hpp"

#include <array>
#include <cstring>

// Before AVX2, masks and bytes are no faster to convert between than 64-bit integers.
#define BLITLOOM_X86_TARGETS (HWY_AVX3 | HWY_AVX2)
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "qbasic/packing_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace blitloom::qbasic::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE; // NOLINT(misc-unused-alias-decls): the one-lane build has no use for it

/// The pixels that share one byte of each plane. They are handled together, as the bytes of one integer.
template <unsigned Bits, unsigned Planes>
struct Group {
    static constexpr unsigned pixels = 8 / Bits;
    static constexpr std::size_t bytes = 1;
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

    static HWY_INLINE std::uint64_t load(const std::uint8_t* from, std::size_t plane_step) {
        std::uint64_t group = 0;
        for (unsigned plane = Planes; plane-- > 0;) {
            group = 2 * group + spread[from[plane * plane_step]];
        }
        return group;
    }

    static HWY_INLINE void store(std::uint64_t group, std::uint8_t* to, std::size_t plane_step) {
        for (unsigned plane = 0; plane < Planes; ++plane) {
            to[plane * plane_step] = static_cast<std::uint8_t>((group >> plane & spread[255]) * gather >> 56U);
        }
    }

    static HWY_INLINE void unpack(const std::uint8_t* from, std::size_t plane_step, std::uint8_t* to) {
        const std::uint64_t group = load(from, plane_step);
        std::memcpy(to, &group, pixels);
    }

    static HWY_INLINE void pack(const std::uint8_t* from, std::uint8_t* to, std::size_t plane_step) {
        std::uint64_t group = 0;
        std::memcpy(&group, from, pixels);
        store(group, to, plane_step);
    }
};

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

template <unsigned Bits, unsigned Planes, std::size_t Pixels>
using Run = Group<Bits, Planes>;

#else

/// A vector of at most so many pixels.
template <unsigned Bits, unsigned Planes, std::size_t Pixels>
struct Run {
    using Tag = hn::CappedTag<std::uint8_t, Pixels>;
    /// For packed pixels: a lane for each byte.
    using WideTag = hn::Repartition<std::conditional_t<Bits == 2, std::uint32_t, std::uint16_t>, Tag>;
    using ByteTag = hn::Rebind<std::uint8_t, WideTag>;

    static constexpr std::size_t pixels = hn::MaxLanes(Tag());
    static constexpr std::size_t bytes = pixels * Bits / 8;

    /// A mask's first lane is the lowest bit of a byte, and QBasic's first pixel the highest.
    static HWY_INLINE hn::Vec<Tag> reverse_eights(hn::Vec<Tag> lanes) {
        alignas(16) static constexpr std::uint8_t order[] = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
        return hn::TableLookupBytes(lanes, hn::LoadDup128(Tag(), order));
    }

    static HWY_INLINE void unpack(const std::uint8_t* from, std::size_t plane_step, std::uint8_t* to) {
        const Tag tag;
        auto lanes = hn::Zero(tag);
        if constexpr (Bits == 1) {
            for (unsigned plane = 0; plane < Planes; ++plane) {
                // LoadMaskBits may read eight bytes.
                std::uint8_t bits[8]{};
                std::memcpy(bits, from + plane * plane_step, bytes);
                const auto bit = hn::Set(tag, static_cast<std::uint8_t>(1U << plane));
                lanes = hn::Or(lanes, hn::IfThenElseZero(hn::LoadMaskBits(tag, bits), bit));
            }
            lanes = reverse_eights(lanes);
        } else {
            auto wide = hn::PromoteTo(WideTag(), hn::LoadU(ByteTag(), from));
            if constexpr (Bits == 2) {
                wide = hn::Or(hn::ShiftRight<4>(wide), hn::ShiftLeft<16>(wide));
                wide = hn::And(wide, hn::Set(WideTag(), 0x000f000f));
            }
            wide = hn::Or(hn::ShiftRight<Bits>(wide), hn::ShiftLeft<8>(wide));
            lanes = hn::And(hn::BitCast(tag, wide), hn::Set(tag, (1U << Bits) - 1));
        }
        hn::StoreU(lanes, tag, to);
    }

    static HWY_INLINE void pack(const std::uint8_t* from, std::uint8_t* to, std::size_t plane_step) {
        const Tag tag;
        if constexpr (Bits == 1) {
            const auto lanes = reverse_eights(hn::LoadU(tag, from));
            for (unsigned plane = 0; plane < Planes; ++plane) {
                std::uint8_t bits[8];
                hn::StoreMaskBits(tag, hn::TestBit(lanes, hn::Set(tag, static_cast<std::uint8_t>(1U << plane))), bits);
                std::memcpy(to + plane * plane_step, bits, bytes);
            }
        } else {
            auto wide = hn::BitCast(WideTag(), hn::And(hn::LoadU(tag, from), hn::Set(tag, (1U << Bits) - 1)));
            wide = hn::Or(hn::ShiftLeft<Bits>(wide), hn::ShiftRight<8>(wide));
            if constexpr (Bits == 2) {
                wide = hn::Or(hn::ShiftLeft<4>(wide), hn::ShiftRight<16>(wide));
            }
            hn::StoreU(hn::TruncateTo(ByteTag(), wide), ByteTag(), to);
        }
    }
};

#endif

/// Covers the first `bytes` of each row with pieces. The last may overlap the one before it, and does the same there.
template <class Piece, class Work>
HWY_INLINE void cover_with(std::size_t bytes, std::int32_t rows, Work work) {
    const std::size_t last = bytes - Piece::bytes;
    for (std::int32_t y = 0; y < rows; ++y) {
        for (std::size_t byte = 0; byte < last; byte += Piece::bytes) {
            work(Piece(), y, byte);
        }
        work(Piece(), y, last);
    }
}

/// Calls `work(piece, y, byte)` with the widest kind of piece that a row holds.
template <unsigned Bits, unsigned Planes, class Work>
HWY_INLINE void cover(std::size_t bytes, std::int32_t rows, Work work) {
    if (bytes >= Run<Bits, Planes, 64>::bytes) {
        cover_with<Run<Bits, Planes, 64>>(bytes, rows, work);
    } else if (bytes >= Run<Bits, Planes, 32>::bytes) {
        cover_with<Run<Bits, Planes, 32>>(bytes, rows, work);
    } else if (bytes >= Run<Bits, Planes, 16>::bytes) {
        cover_with<Run<Bits, Planes, 16>>(bytes, rows, work);
    } else if (bytes > 0) {
        cover_with<Group<Bits, Planes>>(bytes, rows, work);
    }
}

/// Finds a view's rows from copies of its fields, which the compiler knows that no store can change.
template <class View>
auto rows_of(const View& view) {
    return [top = view.row(0), stride = view.stride()](std::int32_t y) { return top + y * stride; };
}

template <unsigned Bits, unsigned Planes>
void unpack_rows(const std::uint8_t* packed, Steps steps, const ImageView& pixels) {
    using G = Group<Bits, Planes>;
    const auto row = rows_of(pixels);
    const std::size_t whole = static_cast<std::size_t>(pixels.width()) / G::pixels;
    const std::size_t rest = static_cast<std::size_t>(pixels.width()) % G::pixels;
    cover<Bits, Planes>(whole, pixels.height(), [&](auto piece, std::int32_t y, std::size_t byte) HWY_ATTR {
        piece.unpack(packed + static_cast<std::size_t>(y) * steps.row + byte, steps.plane, row(y) + byte * G::pixels);
    });
    for (std::int32_t y = 0; y < pixels.height() && rest > 0; ++y) {
        const std::uint64_t group = G::load(packed + static_cast<std::size_t>(y) * steps.row + whole, steps.plane);
        std::memcpy(row(y) + whole * G::pixels, &group, rest);
    }
}

template <unsigned Bits, unsigned Planes>
void pack_rows(const ConstImageView& pixels, std::uint8_t* packed, Steps steps) {
    using G = Group<Bits, Planes>;
    const auto row = rows_of(pixels);
    const std::size_t whole = static_cast<std::size_t>(pixels.width()) / G::pixels;
    const std::size_t rest = static_cast<std::size_t>(pixels.width()) % G::pixels;
    cover<Bits, Planes>(whole, pixels.height(), [&](auto piece, std::int32_t y, std::size_t byte) HWY_ATTR {
        piece.pack(row(y) + byte * G::pixels, packed + static_cast<std::size_t>(y) * steps.row + byte, steps.plane);
    });
    for (std::int32_t y = 0; y < pixels.height() && rest > 0; ++y) {
        const std::uint8_t* end = row(y) + pixels.width();
        std::uint64_t group = 0;
        if (whole > 0) {
            std::memcpy(&group, end - G::pixels, G::pixels);
            group >>= 8 * (G::pixels - rest);
        } else {
            for (std::size_t i = 0; i < rest; ++i) {
                group = group << 8U | *--end;
            }
        }
        G::store(group, packed + static_cast<std::size_t>(y) * steps.row + whole, steps.plane);
    }
}

template <unsigned Bits, unsigned Planes>
constexpr Packer packer_of{unpack_rows<Bits, Planes>, pack_rows<Bits, Planes>};

const Packers packers{packer_of<1, 1>, packer_of<2, 1>, packer_of<4, 1>, packer_of<1, 2>, packer_of<1, 4>};

} // namespace
} // namespace blitloom::qbasic::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::qbasic::detail {

const Packers& packers_in_use() {
    static const Packers& chosen = blitloom::detail::choose_table(BLITLOOM_TABLES(packers));
    return chosen;
}

} // namespace blitloom::qbasic::detail

#endif
