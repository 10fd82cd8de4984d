// Prints a digest of the pixels of many scenes, for comparing one build with another. The other tests allow a little
// slack where floating point is involved; here nothing may differ.

#include <blitloom/canvas.hpp>
#include <blitloom/map.hpp>
#include <blitloom/palette_tools.hpp>
#include <blitloom/text.hpp>

#include <array>
#include <cstdio>
#include <string>

namespace blitloom::test {
namespace {

constexpr Size frame_size{97, 71};

void print_digest(const std::string& scene, const ConstImageView& picture) {
    const Image pixels = convert(picture, Format::argb8888);
    std::uint32_t digest = 2166136261U; // FNV-1a
    for (std::int32_t y = 0; y < pixels.height(); ++y) {
        for (std::int32_t byte = 0; byte < pixels.width() * 4; ++byte) {
            digest = (digest ^ pixels.view().row(y)[byte]) * 16777619U;
        }
    }
    std::printf("%s %08x\n", scene.c_str(), static_cast<unsigned>(digest));
}

/// Every pixel has another colour and another alpha.
Image noise(Size size, std::uint32_t seed) {
    Image image(size, Format::argb8888);
    Canvas canvas(image);
    for (std::int32_t index = 0; index < size.width * size.height; ++index) {
        seed = seed * 1664525U + 1013904223U;
        Color color = Color::rgb(seed >> 8U);
        color.a = static_cast<std::uint8_t>(seed >> 5U);
        canvas.fill({index % size.width, index / size.width, 1, 1}, color);
    }
    return image;
}

/// Draws the scene over noise, once in each kind of true colour.
template <class Draw>
void scene(const std::string& title, Draw draw) {
    for (const Format format : {Format::rgb565, Format::rgb888, Format::abgr8888}) {
        Image frame = convert(noise(frame_size, 1), format);
        Canvas canvas(frame);
        draw(canvas);
        print_digest(title + " " + name(format), frame);
    }
}

void blend_scenes(const Sprite& sprite) {
    for (int blend = 0; blend <= static_cast<int>(Blend::exclusion); ++blend) {
        scene("blend " + std::to_string(blend), [&](Painter& painter) {
            painter.draw(sprite, {-3, 5}, {.blend = static_cast<Blend>(blend)});
            painter.draw(sprite, {50, 30}, {.tint = Color::rgb(0xe08040), .opacity = 200});
        });
    }
}

void transform_scenes(const Sprite& sprite) {
    for (int step = 0; step < 48; ++step) {
        const Filter filter = step % 2 == 0 ? Filter::nearest : Filter::bilinear;
        scene("transform " + std::to_string(step), [&](Painter& painter) {
            painter.draw(sprite, {20, 10}, {.size = Size{13 + step, 60 - step}, .angle = step * 7.5, .filter = filter});
            const Transform skewed = Transform::shear(step / 31.0, -0.2).then(Transform::rotation(step * 11.3));
            painter.draw(sprite, {48, 35}, {.transform = skewed, .filter = filter});
        });
    }
}

void shape_scenes() {
    for (int step = 0; step < 24; ++step) {
        const Color ink{200, 90, 30, static_cast<std::uint8_t>(255 - step)};
        scene("shapes " + std::to_string(step), [&](Painter& painter) {
            painter.fill_pie({-5, 3, 40 + step, 61}, {step * 15.0, 45 + step * 6.7}, ink);
            painter.draw_arc({30, 8, 63, 30 + step}, {step * 21.1, 150}, white, {.width = 1 + step % 5});
            const std::array<Point, 4> corners{{{3, step}, {90 - step, 66}, {step * 4, 70}, {99, -9}}};
            painter.draw_polygon(corners, ink, {.width = 1 + step % 4});
            const Font font = Font::builtin_8x16().stretched({0.7 + step / 17.0, 1.1});
            painter.draw_text_box("Höhle 42: a few words", {2, 2, 90, 60},
                                  {.font = font, .italic = step % 2 == 0, .align = Align::justify, .outline = ink});
        });
    }
}

void map_scenes() {
    using enum Orientation;
    for (const Orientation orientation : {orthogonal, isometric, staggered, hexagonal, oblique}) {
        Map map({.size = {9, 9}, .cell_size = {16, 12}, .orientation = orientation, .hex_side = 6, .skew = {3, -2}});
        map.add_tileset(Tileset(noise({64, 12}, 3), {.tile_size = {16, 12}}));
        TileLayer& tiles = map.add_tile_layer();
        for (std::int32_t index = 0; index < 81; ++index) {
            tiles.set({index % 9, index / 9}, static_cast<std::uint32_t>(index * 7 % 5));
        }
        map.add_object_layer().add({.tile = 2, .x = 50.3, .y = 40.7, .width = 37.5, .height = 21, .rotation = 33});
        scene(name(orientation), [&](Painter& painter) { painter.draw(map, Camera{11, 7}); });
        scene("turned camera",
              [&](Painter& painter) { painter.draw(map, Camera{.x = 20, .zoom = 1.37, .angle = 28}); });
    }
}

void palette_scenes() {
    const Image picture = noise(frame_size, 4);
    const Palette palette = choose_palette(picture, 40);
    for (const Dither dither : {Dither::none, Dither::ordered, Dither::diffusion}) {
        print_digest("dither", to_indexed(picture, fade(palette, white, 0.3), dither));
    }
}

} // namespace
} // namespace blitloom::test

int main() try {
    using namespace blitloom::test;
    const blitloom::Sprite sprite(noise({41, 29}, 2));
    blend_scenes(sprite);
    transform_scenes(sprite);
    shape_scenes();
    map_scenes();
    palette_scenes();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
