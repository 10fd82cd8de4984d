// The input is a mode, a position and a set of GET arrays. Each way to an array's pixels must give the same ones.

#include "../require.hpp"

#include <blitloom/qbasic.hpp>

using namespace blitloom;
using fuzz::require;

namespace {

void check_array(const qbasic::GetArrayView& array, Point at) {
    const Image image = array.to_image();
    const qbasic::GetArray packed(image, array.mode());
    require(packed.bytes().size() == array.bytes().size(), "packing gives the same length");
    Image pixels({37, 21}, Format::indexed8);
    qbasic::Screen screen(array.mode(), pixels);
    screen.put(at, array, qbasic::Verb::pset);
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        for (std::int32_t x = 0; x < pixels.width(); ++x) {
            const Point from{x - at.x, y - at.y};
            const std::uint32_t index = pixels.pixel({x, y});
            require(image.rect().contains(from)
                        ? index == image.pixel(from) && index == array.point(from) && index == packed.point(from)
                        : index == 0,
                    "put, point and to_image agree");
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 3) {
        return 0;
    }
    const qbasic::Mode mode = qbasic::modes[data[0] % qbasic::modes.size()].mode;
    const Point at{static_cast<std::int8_t>(data[1]), static_cast<std::int8_t>(data[2])};
    const std::span<const std::uint8_t> bytes(data + 3, size - 3);
    const std::vector<qbasic::GetArrayView> set = qbasic::split_set(bytes, mode);
    if (!set.empty()) {
        check_array(set.back(), at);
    }
    std::optional<qbasic::GetArrayView> first;
    try {
        first.emplace(bytes, mode);
    } catch (const Error&) {
        return 0;
    }
    check_array(*first, at);
    return 0;
}
