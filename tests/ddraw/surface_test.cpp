#include "surfaces.hpp"

#include <blitloom/error.hpp>

namespace blitloom::ddraw {
namespace {

constexpr Color pure_red = Color::rgb(0xff0000);

std::shared_ptr<SurfacePalette> palette_of(Color color, bool allow_256 = false) {
    return std::make_shared<SurfacePalette>(std::vector(256, color), allow_256);
}

TEST(SurfacePalette, EightBitBlitsCopyIndices) {
    Surface source = surface_of({1, 2, 3, 4, 5});
    Surface dest = surface_of({5, 4, 3, 2, 1});
    ASSERT_EQ(source.set_palette(palette_of(pure_red)), ok);
    ASSERT_EQ(dest.set_palette(palette_of(white)), ok);
    const BltFx fx{.src_key = {2}};
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::key_src_override, &fx), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{1, 4, 3, 4, 5}));
    EXPECT_EQ((*source.pixels().palette())[3], pure_red);
}

TEST(SurfacePalette, BelongsToEightBitSurfaces) {
    Surface surface({.size = {1, 1}});
    std::shared_ptr<SurfacePalette> palette;
    EXPECT_EQ(surface.set_palette(palette_of(pure_red)), invalid_pixel_format);
    EXPECT_EQ(surface.get_palette(palette), no_palette_attached);
}

TEST(SurfacePalette, EndsAreBlackAndWhiteUnlessAll256AreAllowed) {
    for (const bool allow_256 : {false, true}) {
        const auto palette = palette_of(pure_red, allow_256);
        std::vector expected(256, pure_red);
        expected.front() = allow_256 ? pure_red : Color{};
        expected.back() = allow_256 ? pure_red : white;
        std::vector<Color> entries(256);
        EXPECT_EQ(palette->get_entries(0, entries), ok);
        EXPECT_EQ(entries, expected);
        EXPECT_EQ(palette->set_entries(0, std::vector(256, pure_red)), ok);
        EXPECT_EQ(palette->get_entries(0, entries), ok);
        EXPECT_EQ(entries, expected);
        EXPECT_EQ(palette->set_entries(1, entries), invalid_params);
        EXPECT_EQ(palette->get_entries(UINT32_MAX, entries), invalid_params);
    }
}

TEST(SurfacePalette, BackBuffersShowTheirPrimarys) {
    Surface primary({.size = {1, 1}, .format = Format::indexed8, .back_buffers = 2});
    Surface& last = *primary.back_buffer()->back_buffer();
    const auto palette = palette_of(pure_red);
    primary.set_palette(palette);
    primary.flip();
    EXPECT_EQ((*last.pixels().palette())[3], pure_red);
    palette->set_entries(3, std::vector{white});
    EXPECT_EQ((*last.pixels().palette())[3], white);
    last.set_palette(palette_of(Color{0, 0, 9}));
    EXPECT_EQ((*last.pixels().palette())[3], (Color{0, 0, 9}));
    primary.set_palette(nullptr);
    EXPECT_EQ((*primary.back_buffer()->pixels().palette())[3], (Color{3, 3, 3}));
}

TEST(Surface, LoadMatchesColorsAndMakesHolesOfClearPixels) {
    constexpr Color magenta = Color::rgb(0xff00ff);
    Image art({5, 1}, Palette{{250, 5, 5}, {0, 0, 0, 0}, magenta, {250, 0, 250}, {255, 255, 255, 200}});
    for (std::uint32_t x = 0; x < 5; ++x) {
        art.set_pixel({static_cast<int>(x), 0}, x);
    }
    Surface indexed({.size = art.size(), .format = Format::indexed8, .src_key = ColorKey{2}});
    EXPECT_EQ(indexed.load(art), no_palette_attached);
    indexed.set_palette(
        std::make_shared<SurfacePalette>(std::vector<Color>{{}, white, magenta, pure_red, {200, 0, 200}}));
    for (const Image& picture : {art, convert(art, Format::argb8888)}) {
        ASSERT_EQ(indexed.load(picture), ok);
        EXPECT_EQ(pixels_of(indexed), (Pixels{3, 2, 2, 4, 1}));
    }

    Surface colors({.size = art.size(), .format = Format::rgb565, .src_key = ColorKey{0xf81f}});
    ASSERT_EQ(colors.load(art), ok);
    EXPECT_EQ(pixels_of(colors), (Pixels{0xf820, 0xf81f, 0xf81f, 0xf81f, 0xce59}));
}

TEST(Surface, LoadKeepsTheIndicesOfArtThatHasTheSamePalette) {
    Surface surface({.size = {1, 1}, .format = Format::indexed8});
    surface.set_palette(palette_of(pure_red, true));
    Image art({1, 1}, Palette{pure_red, pure_red, pure_red});
    art.set_pixel({0, 0}, 2);
    ASSERT_EQ(surface.load(art), ok);
    EXPECT_EQ(pixels_of(surface), Pixels{2});
}

TEST(Surface, DrawsOnTheCallersMemory) {
    std::uint16_t memory[2][3] = {};
    std::unique_ptr<Surface> surface;
    EXPECT_EQ(Surface::create({.size = {2, 2}, .format = Format::rgb555, .memory = memory, .pitch = 3}, surface),
              invalid_params);
    ASSERT_EQ(Surface::create({.size = {2, 2}, .format = Format::rgb555, .memory = memory, .pitch = 6}, surface), ok);
    fill(*surface, at({1, 1, 2, 2}), 7);
    EXPECT_EQ(memory[1][1], 7);
}

TEST(Surface, MixedDepths) {
    Surface indexed = surface_of({0x40});
    indexed.set_palette(palette_of(pure_red));
    Surface colors = surface_of({0}, Format::xrgb8888);
    EXPECT_EQ(indexed.blt(nullptr, &colors, nullptr), unsupported);
    EXPECT_EQ(colors.blt(nullptr, &indexed, nullptr), ok);
    EXPECT_EQ(pixels_of(colors)[0] & 0xffffffU, 0x404040U);
    EXPECT_EQ(colors.blt_fast(0, 0, surface_of({0xf800}, Format::rgb565), nullptr), ok);
    EXPECT_EQ(pixels_of(colors)[0] & 0xffffffU, 0xff0000U);
}

TEST(Surface, LockLendsARectangleWhateverTheClipper) {
    Surface surface = surface_of(Pixels(6, dot), Format::rgb565, 2);
    attach_list(surface, {{0, 0, 1, 1}});
    ImageView view;
    EXPECT_EQ(surface.unlock(), not_locked);
    EXPECT_EQ(surface.lock(at({2, 0, 4, 1}), view), invalid_params);
    EXPECT_EQ(surface.lock(at({2, 1, 2, 1}), view), ok);
    EXPECT_EQ(surface.unlock(), ok);
    ASSERT_EQ(surface.lock(at({1, 1, 3, 2}), view), ok);
    EXPECT_EQ(view.size(), (Size{2, 1}));
    view.set_pixel({1, 0}, 0xabcd);
    EXPECT_EQ(surface.lock(nullptr, view), surface_busy);
    EXPECT_EQ(surface.unlock(), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{dot, dot, dot, dot, dot, 0xabcd}));
}

TEST(Surface, FlipRotatesTheChain) {
    Surface primary({.size = {1, 1}, .format = Format::indexed8, .back_buffers = 2});
    Surface& second = *primary.back_buffer();
    Surface& third = *second.back_buffer();
    EXPECT_EQ(third.back_buffer(), nullptr);
    fill(primary, nullptr, 1);
    fill(second, nullptr, 2);
    fill(third, nullptr, 3);
    EXPECT_EQ(primary.flip(), ok);
    EXPECT_EQ((Pixels{pixels_of(primary)[0], pixels_of(second)[0], pixels_of(third)[0]}), (Pixels{2, 3, 1}));
    EXPECT_EQ(second.flip(), not_flippable);
    EXPECT_EQ(surface_of({1}).flip(), not_flippable);
    ImageView view;
    third.lock(nullptr, view);
    EXPECT_EQ(primary.flip(), surface_busy);
}

TEST(Surface, RefusesWhatCannotBeCreated) {
    std::unique_ptr<Surface> surface;
    EXPECT_EQ(Surface::create({.size = {0, 5}}, surface), invalid_params);
    EXPECT_EQ(Surface::create({.size = {5, 5}, .back_buffers = 9}, surface), invalid_params);
    EXPECT_EQ(Surface::create({.size = {INT32_MAX, INT32_MAX}}, surface), out_of_memory);
    EXPECT_THROW(Surface({.size = {-1, 5}}), Error);
    ASSERT_EQ(Surface::create({.size = {5, 6}}, surface), ok);
    EXPECT_EQ(surface->size(), (Size{5, 6}));
}

TEST(Result, HasDirectDrawsValuesAndNames) {
    const std::pair<std::uint32_t, std::string> known[] = {
        {0, "DD_OK"},
        {0x8876006e, "DDERR_INVALIDCLIPLIST"},
        {0x88760091, "DDERR_INVALIDPIXELFORMAT"},
        {0x88760096, "DDERR_INVALIDRECT"},
        {0x887600cd, "DDERR_NOCLIPLIST"},
        {0x887600dc, "DDERR_NOCOLORKEYHW"},
        {0x88760118, "DDERR_NORASTEROPHW"},
        {0x887601ae, "DDERR_SURFACEBUSY"},
        {0x88760236, "DDERR_REGIONTOOSMALL"},
        {0x88760237, "DDERR_CLIPPERISUSINGHWND"},
        {0x88760238, "DDERR_NOCLIPPERATTACHED"},
        {0x8876023c, "DDERR_NOPALETTEATTACHED"},
        {0x8876023e, "DDERR_BLTFASTCANTCLIP"},
        {0x80070057, "DDERR_INVALIDPARAMS"},
        {0x80004001, "DDERR_UNSUPPORTED"},
    };
    for (const auto& [value, text] : known) {
        EXPECT_EQ(name(static_cast<Result>(value)), text);
    }
}

} // namespace
} // namespace blitloom::ddraw
