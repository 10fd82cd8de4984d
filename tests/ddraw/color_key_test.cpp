#include "surfaces.hpp"

namespace blitloom::ddraw {
namespace {

class ColorKeys : public testing::Test {
protected:
    ColorKeys() {
        source.set_color_key(KeyFlags::src_blt, ColorKey{0xff});
        source.set_color_key(KeyFlags::dest_blt, ColorKey{0xaa});
        dest.set_color_key(KeyFlags::dest_blt, ColorKey{0xff0000});
    }

    /// A letter for each pixel: `s` where the source was written, and `.` where the destination is as it was.
    std::string blit(BltFlags flags, const BltFx* fx = nullptr, Result expected = ok) {
        store(dest, under);
        EXPECT_EQ(dest.blt(nullptr, &source, nullptr, flags, fx), expected);
        std::string letters;
        for (const std::uint32_t value : pixels_of(dest)) {
            letters += value == over[letters.size()] ? 's' : value == under[letters.size()] ? '.' : '?';
        }
        return letters;
    }

    const Pixels over{0xff, 0xaa, 0xff0000, 0xff00, 0x1100, 0x110000};
    const Pixels under{0xff0000, 0xff0000, 0x1100, 0x1100, 0xaa, 0xaa};
    Surface source = surface_of(over, Format::argb8888);
    Surface dest = surface_of(under, Format::argb8888);
    BltFx fx{.dest_key = {0x1100}, .src_key = {0x110000}};
};

TEST_F(ColorKeys, CountOnlyWithTheirFlag) {
    EXPECT_EQ(blit(BltFlags::none, &fx), "ssssss");
}

TEST_F(ColorKeys, SourceKeySkipsSourcePixels) {
    EXPECT_EQ(blit(BltFlags::key_src), ".sssss");
}

TEST_F(ColorKeys, SourceOverrideReplacesTheKey) {
    EXPECT_EQ(blit(BltFlags::key_src_override, &fx), "sssss.");
}

TEST_F(ColorKeys, DestinationKeyIsTheDestinations) {
    EXPECT_EQ(blit(BltFlags::key_dest), "ss....");
}

TEST_F(ColorKeys, DestinationOverrideReplacesTheKey) {
    EXPECT_EQ(blit(BltFlags::key_dest_override, &fx), "..ss..");
}

TEST_F(ColorKeys, BothKeysCombine) {
    EXPECT_EQ(blit(BltFlags::key_src | BltFlags::key_dest), ".s....");
}

TEST_F(ColorKeys, KeyAndItsOverrideExcludeEachOther) {
    EXPECT_EQ(blit(BltFlags::key_src | BltFlags::key_src_override, &fx, invalid_params), "......");
    EXPECT_EQ(blit(BltFlags::key_dest | BltFlags::key_dest_override, &fx, invalid_params), "......");
}

TEST_F(ColorKeys, FlagNeedsItsKey) {
    source.set_color_key(KeyFlags::src_blt, nullptr);
    dest.set_color_key(KeyFlags::dest_blt, nullptr);
    for (const BltFlags flag :
         {BltFlags::key_src_override, BltFlags::key_dest_override, BltFlags::key_src, BltFlags::key_dest}) {
        EXPECT_EQ(blit(flag, nullptr, invalid_params), "......");
    }
    ColorKey key;
    EXPECT_EQ(source.get_color_key(KeyFlags::src_blt, key), no_color_key);
}

TEST_F(ColorKeys, HighValueIsReplacedByTheLowOne) {
    for (const ColorKey range : {ColorKey{0, 1}, ColorKey{1, 0}}) {
        ColorKey key{5};
        EXPECT_EQ(source.set_color_key(KeyFlags::src_blt, range), ok);
        EXPECT_EQ(source.get_color_key(KeyFlags::src_blt, key), ok);
        EXPECT_EQ(key, (ColorKey{range.low, range.low}));
    }
}

TEST_F(ColorKeys, RangesAreRefused) {
    for (const ColorKey range : {ColorKey{0, 1}, ColorKey{1, 0}}) {
        ColorKey key;
        EXPECT_EQ(source.set_color_key(KeyFlags::src_blt | KeyFlags::color_space, range), no_color_key_hw);
        EXPECT_EQ(source.get_color_key(KeyFlags::src_blt, key), ok);
        EXPECT_EQ(key, ColorKey{0xff});
        std::unique_ptr<Surface> created;
        EXPECT_EQ(Surface::create({.size = {1, 1}, .src_key = range}, created), no_color_key_hw);
        EXPECT_EQ(Surface::create({.size = {1, 1}, .dest_key = range}, created), no_color_key_hw);
        EXPECT_EQ(created, nullptr);
    }
    fx.src_key = {0, 1};
    EXPECT_EQ(blit(BltFlags::key_src_override, &fx, no_color_key_hw), "......");
}

TEST(ColorKey, IgnoresTheUnusedByte) {
    Surface source({.size = {3, 1}, .src_key = ColorKey{0xff00ff}});
    store(source, {0x77ff00ff, 0x00ff00ff, 0x00ff00fe});
    Surface dest = surface_of(Pixels(3, dot), Format::xrgb8888);
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::key_src), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{dot, dot, 0x00ff00fe}));
}

TEST(ColorKey, OneThatIsWiderThanThePixelIsCutToIt) {
    for (const Format format : {Format::indexed8, Format::rgb555, Format::rgb565}) {
        Surface source = surface_of({0xff, 1}, format);
        Surface dest = surface_of({dot, dot}, format);
        source.set_color_key(KeyFlags::src_blt, {0xff00ff});
        EXPECT_EQ(dest.blt_fast(0, 0, source, nullptr, FastFlags::src_color_key), ok);
        EXPECT_EQ(pixels_of(dest), (Pixels{dot, 1}));
        const BltFx fx{.dest_key = {0xff0000 + dot}, .src_key = {UINT32_MAX - 1}};
        EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::key_dest_override | BltFlags::key_src_override, &fx),
                  ok);
        EXPECT_EQ(pixels_of(dest), (Pixels{0xff, 1}));
    }
}

TEST(ColorKey, ComparesTheRawBitsOfPixelsWithAlpha) {
    Surface source = surface_of({0x80800080, 0x80ff00ff}, Format::argb8888);
    Surface dest = surface_of({dot, dot}, Format::argb8888);
    source.set_color_key(KeyFlags::src_blt, {0xff00ff});
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::key_src), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{0x80800080, dot}));
    const Surface opaque = surface_of({1, 2}, Format::xrgb8888);
    EXPECT_EQ(dest.blt(nullptr, &opaque, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{0xff000001, 0xff000002}));
}

} // namespace
} // namespace blitloom::ddraw
