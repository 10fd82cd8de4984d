// Stretches that are longer than the random draws, up to and past the length at which positions in fixed point end.

#include <blitloom/canvas.hpp>
#include <blitloom/image.hpp>

#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

std::uint32_t pixel_number(std::int64_t index) {
    return static_cast<std::uint32_t>(index % 251);
}

/// Draws the last places of a stretch along one axis, where errors have added up the most, and returns a wrong one or
/// -1.
std::int32_t wrong_place(Format format, std::int32_t from, std::int32_t to, bool across, bool mirrored) {
    const auto size = [across](std::int32_t length) { return across ? Size{length, 1} : Size{20, length}; };
    const auto point = [across](std::int32_t place) { return across ? Point{place, 0} : Point{0, place}; };
    Image source(size(from), format);
    for (std::int32_t i = 0; i < from; ++i) {
        source.view().set_pixel(point(i), pixel_number(i));
    }
    const std::int32_t shown = std::min(to, 2500);
    const std::int32_t skipped = mirrored ? 0 : to - shown;
    Image target(size(shown), format);
    const Flip flip = across ? Flip::horizontal : Flip::vertical;
    Canvas(target).draw(source, point(-skipped), {.flip = mirrored ? flip : Flip::none, .size = size(to)});
    for (std::int32_t i = 0; i < shown; ++i) {
        const std::int64_t x = mirrored ? to - 1 - i : skipped + i;
        if (target.pixel(point(i)) != pixel_number((2 * x + 1) * from / (2 * std::int64_t{to}))) {
            return i;
        }
    }
    return -1;
}

TEST(LongStretches, PickTheStatedPixels) {
    for (const Format format : {Format::indexed8, Format::rgb565, Format::xrgb8888}) {
        for (const std::int32_t from : {700, 5461, 16383, 16384}) {
            for (const std::int32_t to : {900, 2049, 16381, 16384, 16385}) {
                for (const int way : {0, 1, 2, 3}) {
                    EXPECT_EQ(wrong_place(format, from, to, way < 2, way % 2 != 0), -1)
                        << from << " to " << to << " at " << bytes_per_pixel(format) << " bytes, way " << way;
                }
            }
        }
    }
}

} // namespace
} // namespace blitloom::test
