#include "draw/slivers.hpp"

#include "kernels/kernels.hpp"

#include <algorithm>
#include <bit>

namespace blitloom::detail {
namespace {

std::size_t sliver_bytes() {
    return static_cast<std::size_t>(kernels().sliver_width) * sizeof(std::uint32_t);
}

} // namespace

SliverCutter::SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed) {
    const bool may_overhang = kernels().may_overhang;
    const std::int32_t width = kernels().sliver_width;
    const auto sliver_bits = [&](const ConstBitPlane& plane, std::int32_t x, std::int32_t y) {
        return MaskView::of(plane, trimmed.x + x, trimmed.y + y).window(0) & low_bits(width);
    };
    const auto mark_row = [this] {
        for (List* list : {&opaque_, &soft_}) {
            list->row_starts.push_back(static_cast<std::uint32_t>(list->places.size()));
        }
    };
    for (std::int32_t y = 0; y < trimmed.height; ++y) {
        mark_row();
        for (std::int32_t x = 0; x < trimmed.width;) {
            const std::uint64_t bits = sliver_bits(visible, x, y);
            if ((bits & 1U) == 0) {
                x += std::min(std::countr_zero(bits), width);
                continue;
            }
            // Stepping back makes the last one wait for its neighbour's store, so it does that only where it must.
            const std::int32_t back = may_overhang ? 0 : std::max(x + width - trimmed.width, 0);
            List& list = opaque.words != nullptr && bits == sliver_bits(opaque, x, y) ? opaque_ : soft_;
            list.places.push_back({static_cast<std::uint16_t>(x - back), static_cast<std::uint16_t>(y),
                                   static_cast<std::uint16_t>(bits << back)});
            x += width;
        }
    }
    mark_row();
}

std::size_t SliverCutter::List::bytes() const {
    const std::size_t total =
        places.size() * (sliver_bytes() + sizeof(Sliver)) + row_starts.size() * sizeof(row_starts[0]);
    return (total + cache_line - 1) & ~(cache_line - 1);
}

Slivers SliverCutter::List::pack(const Form& form, std::uint8_t* memory) const {
    auto* const pixels = reinterpret_cast<std::uint32_t*>(memory);
    for (const Sliver& sliver : places) {
        // Only the pixels of its mask: the others may be a neighbour's, which must not be blended twice.
        const auto* row = reinterpret_cast<const std::uint32_t*>(form.pixels() + sliver.y * form.stride) + sliver.x;
        for (unsigned bits = sliver.mask; bits != 0; bits &= bits - 1) {
            reinterpret_cast<std::uint32_t*>(memory)[std::countr_zero(bits)] = row[std::countr_zero(bits)];
        }
        memory += sliver_bytes();
    }
    auto* const starts = reinterpret_cast<std::uint32_t*>(memory);
    auto* const first = reinterpret_cast<Sliver*>(std::ranges::copy(row_starts, starts).out);
    std::ranges::copy(places, first);
    return {first, pixels, starts};
}

std::size_t SliverCutter::bytes() const {
    return opaque_.bytes() + soft_.bytes();
}

void SliverCutter::pack(Form& form, std::uint8_t* memory) const {
    if (bytes() > 0) {
        form.opaque_slivers = opaque_.pack(form, memory);
        form.soft_slivers = soft_.pack(form, memory + opaque_.bytes());
    }
}

} // namespace blitloom::detail
