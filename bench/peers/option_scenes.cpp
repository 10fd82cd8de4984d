// The rows of draws with options: effects, transforms and other formats.

#include "composer.hpp"

namespace bench {
namespace {

using blitloom::Blend;
using blitloom::Color;
using blitloom::Filter;

constexpr Size hd{1280, 720};

std::string px(std::int32_t side) {
    return std::to_string(side) + "px";
}

} // namespace

Scene& OptionScenes::add_sprite_scene(const std::string& name, std::int32_t side, Cover cover, Format format) {
    Scene& scene = add(name + "-" + px(side), hd, format, side);
    add_sprites(scene, cover, format);
    add_actors(scene, inside(scene));
    return scene;
}

void OptionScenes::effects() {
    for (const std::int32_t side : {20, 56}) {
        add_sprite_scene("effects/opacity", side, Cover::keyed).opacity = 150;
    }
    add_sprite_scene("effects/add", 24, Cover::glow).blend = Blend::add;
    Scene& fading = add_sprite_scene("effects/add-opacity", 24, Cover::glow);
    fading.blend = Blend::add;
    fading.opacity = 150;
    add_sprite_scene("effects/multiply", 90, Cover::glow).blend = Blend::multiply;
    add_sprite_scene("effects/screen", 40, Cover::glow).blend = Blend::screen;
    add_sprite_scene("effects/darken", 64, Cover::soft).blend = Blend::darken;
    add_sprite_scene("effects/difference", 48, Cover::keyed).blend = Blend::difference;

    Scene& veil = add("effects/translucent-fill", hd, Format::xrgb8888, hd.width);
    veil.operation = Operation::fill;
    veil.opacity = 90;
    add_actors(veil, {Rect{}}, 1);
}

void OptionScenes::transforms() {
    for (const std::int32_t side : {16, 48}) {
        add_sprite_scene("transforms/tinted", side, Cover::keyed).tint = Color::rgb(0xff9060);
    }
    for (const std::int32_t scale : {2, 3}) {
        for (const std::int32_t from : {16, 32}) {
            Scene& scene = add(std::string(scale == 2 ? "transforms/doubled-" : "transforms/tripled-") + px(from), hd,
                               Format::xrgb8888, from * scale);
            scene.operation = Operation::stretch;
            add_art(scene, 16, {{from, from}, Cover::keyed, scene.format});
            add_actors(scene, inside(scene));
        }
    }
    for (const std::int32_t side : {24, 64}) {
        add_sprite_scene("transforms/rotated", side, Cover::keyed).operation = Operation::rotate;
    }
}

/// blitloom keeps a doubled sprite once it has drawn it. Here the peers' users have done the same by hand.
void OptionScenes::prescaled() {
    for (const std::int32_t scale : {2, 3}) {
        for (const std::int32_t from : {16, 32}) {
            Scene& scene = add(std::string(scale == 2 ? "prescaled/doubled-" : "prescaled/tripled-") + px(from), hd,
                               Format::xrgb8888, from * scale);
            scene.prescale = scale;
            add_art(scene, 16, {{from, from}, Cover::keyed, scene.format});
            add_actors(scene, inside(scene));
        }
    }
}

void OptionScenes::affine() {
    for (const Filter filter : {Filter::nearest, Filter::bilinear}) {
        const std::string prefix = filter == Filter::nearest ? "affine/nearest-" : "affine/bilinear-";
        for (const std::int32_t side : {16, 48, 200}) {
            Scene& scene = add_sprite_scene(prefix + "sheared", side, Cover::soft);
            scene.operation = Operation::rotate;
            scene.shear = 0.3;
            scene.filter = filter;
        }
    }
    for (const std::int32_t side : {45, 301}) {
        Scene& scene = add("affine/bilinear-stretched-" + px(side), hd, Format::xrgb8888, side);
        scene.operation = Operation::stretch;
        scene.filter = Filter::bilinear;
        add_art(scene, 8, {{side * 5 / 9, side * 5 / 9}, Cover::soft, scene.format});
        add_actors(scene, inside(scene));
    }
}

void OptionScenes::present() {
    for (const Format format : {Format::indexed8, Format::rgb565, Format::xrgb8888}) {
        for (const auto& [from, scale] :
             {std::pair(Size{640, 480}, 1), {{640, 360}, 2}, {{320, 200}, 3}, {{320, 180}, 6}}) {
            // Unscaled and unconverted, it would be a plain copy.
            if (format == Format::xrgb8888 && scale == 1) {
                continue;
            }
            Scene& scene = add(std::string("present/") + name(format) + "-" + std::to_string(from.width) + "x" +
                                   std::to_string(from.height) + "-by-" + std::to_string(scale),
                               {from.width * scale, from.height * scale}, Format::xrgb8888, 1);
            scene.operation = Operation::present;
            add_art(scene, 1, {from, Cover::solid, format});
            add_actors(scene, {Rect{}}, 1);
        }
    }
}

void OptionScenes::formats() {
    for (const Format format : {Format::rgb565, Format::rgb555, Format::rgb888, Format::xbgr8888}) {
        const std::string prefix = std::string("formats/") + name(format);
        add_sprite_scene(prefix + "-key", 32, Cover::keyed, format);
        add_sprite_scene(prefix + "-alpha", 32, Cover::soft, format);
    }
    for (const std::int32_t side : {12, 64}) {
        Scene& scene = add("formats/alpha8-" + px(side), hd, Format::xrgb8888, side);
        scene.tint = Color::rgb(0xffd040);
        add_sprites(scene, Cover::soft, Format::alpha8);
        add_actors(scene, inside(scene));
    }
}

} // namespace bench
