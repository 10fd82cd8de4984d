#include "draw/slivers.hpp"

#include "kernels/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace blitloom::detail {
namespace {

constexpr std::size_t sliver_bytes = Sliver::width * sizeof(std::uint32_t);

std::uint16_t sliver_bits(const ConstBitPlane& plane, std::int32_t x, std::int32_t y) {
    const std::uint64_t* word = plane.at(x, y);
    return static_cast<std::uint16_t>(word[0] >> (x & 63) | word[plane.column_stride] << 1U << (~x & 63));
}

} // namespace

SliverCutter::SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed) {
    const bool may_overhang = kernels().may_overhang;
    const auto mark_row = [this] {
        for (List* list : {&opaque_, &soft_}) {
            list->row_starts.push_back(static_cast<std::uint32_t>(list->places.size()));
        }
    };
    for (std::int32_t y = 0; y < trimmed.height; ++y) {
        mark_row();
        for (std::int32_t x = 0; x < trimmed.width;) {
            const std::uint16_t bits = sliver_bits(visible, trimmed.x + x, trimmed.y + y);
            if ((bits & 1U) == 0) {
                x += std::countr_zero(bits);
                continue;
            }
            // Stepping back makes the last one wait for its neighbour's store, so it does that only where it must.
            const std::int32_t back = may_overhang ? 0 : std::max(x + Sliver::width - trimmed.width, 0);
            List& list = bits == sliver_bits(opaque, trimmed.x + x, trimmed.y + y) ? opaque_ : soft_;
            list.places.push_back({static_cast<std::uint16_t>(x - back), static_cast<std::uint16_t>(y),
                                   static_cast<std::uint16_t>(bits << back)});
            x += Sliver::width;
        }
    }
    mark_row();
}

std::size_t SliverCutter::List::bytes() const {
    const std::size_t total =
        places.size() * (sliver_bytes + sizeof(Sliver)) + row_starts.size() * sizeof(row_starts[0]);
    return (total + cache_line - 1) & ~(cache_line - 1);
}

Slivers SliverCutter::List::pack(const Form& form, std::uint8_t* memory) const {
    auto* const pixels = reinterpret_cast<std::uint32_t*>(memory);
    for (const Sliver& sliver : places) {
        std::memcpy(memory, form.pixels + sliver.y * form.stride + sliver.x * sizeof(std::uint32_t), sliver_bytes);
        memory += sliver_bytes;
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
