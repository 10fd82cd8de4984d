// An RGNDATA is refused, or a fill through it draws on just its rectangles and it comes back as the same region.

#include "../require.hpp"

#include <blitloom/ddraw.hpp>

#include <algorithm>
#include <cstring>

using namespace blitloom;
using ddraw::Result;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto clipper = std::make_shared<ddraw::Clipper>();
    std::uint32_t length = 0;
    if (failed(clipper->set_clip_list(std::span(data, size)))) {
        require(clipper->get_clip_list(nullptr, nullptr, length) == Result::no_clip_list, "a refusal stores nothing");
        return 0;
    }
    std::uint32_t count = 0;
    std::memcpy(&count, data + 8, sizeof count);
    std::vector<Box> given(count);
    std::copy_n(data + 32, count * sizeof(Box), reinterpret_cast<std::uint8_t*>(given.data()));

    ddraw::Surface surface({.size = {24, 12}, .format = Format::indexed8});
    surface.set_clipper(clipper);
    const ddraw::BltFx fx{.fill_color = 1};
    require(surface.blt(nullptr, nullptr, nullptr, ddraw::BltFlags::color_fill, &fx) == Result::ok, "a fill works");
    for (std::int32_t y = 0; y < surface.size().height; ++y) {
        for (std::int32_t x = 0; x < surface.size().width; ++x) {
            const bool allowed = std::ranges::any_of(
                given, [&](Box box) { return x >= box.left && x < box.right && y >= box.top && y < box.bottom; });
            require(surface.pixels().pixel({x, y}) == (allowed ? 1U : 0U), "the list says where to draw");
        }
    }

    require(clipper->get_clip_list(nullptr, nullptr, length) == Result::ok, "the size can be asked for");
    std::vector<std::uint8_t> bytes(length);
    std::vector<Box> first;
    std::vector<Box> second;
    ddraw::Clipper other;
    require(clipper->get_clip_list(nullptr, bytes.data(), length) == Result::ok &&
                other.set_clip_list(bytes) == Result::ok && clipper->get_clip_list(nullptr, first) == Result::ok &&
                other.get_clip_list(nullptr, second) == Result::ok && first == second,
            "a list survives as RGNDATA");
    return 0;
}
