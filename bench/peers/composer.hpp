#pragma once

#include "art.hpp"

#include <algorithm>

namespace bench {

/// What the rows of the benchmark are built with.
class Composer {
public:
    Composer(std::uint32_t seed, std::vector<Scene>& scenes) : random_(seed), scenes_(scenes) {}

protected:
    Scene& add(std::string name, Size size, Format format, std::int32_t side) {
        return scenes_.emplace_back(Scene{.name = std::move(name), .size = size, .format = format, .side = side});
    }

    void add_art(Scene& scene, int count, const ArtRecipe& recipe) {
        for (int i = 0; i < count; ++i) {
            scene.art.push_back(make_art(recipe, scene, random_));
        }
    }

    /// Sixteen kinds of sprite, or four of the largest.
    void add_sprites(Scene& scene, Cover cover, Format format) {
        add_art(scene, scene.side > 256 ? 4 : 16, {{scene.side, scene.side}, cover, format});
    }

    /// As many as cover the screen once, up to 2,000, unless a count is given.
    void add_actors(Scene& scene, std::vector<Rect> lanes, std::int32_t count = 0) {
        scene.lanes = std::move(lanes);
        if (count == 0) {
            count = std::min(scene.size.width * scene.size.height / (scene.side * scene.side), 2000);
        }
        const auto any = [&](std::size_t limit) { return static_cast<std::uint16_t>(random_() % limit); };
        for (std::int32_t i = 0; i < count; ++i) {
            scene.actors.push_back({any(65536), any(65536), any(65536), any(65536),
                                    any(std::max<std::size_t>(scene.art.size(), 1)), any(scene.lanes.size())});
        }
    }

    static std::vector<Rect> inside(const Scene& scene, std::int32_t margin = 0) {
        return {
            {margin, margin, scene.size.width - scene.side - 2 * margin, scene.size.height - scene.side - 2 * margin}};
    }

    static std::vector<Rect> anywhere(const Scene& scene) { return inside(scene, 1 - scene.side); }

    std::mt19937 random_;
    std::vector<Scene>& scenes_;
};

/// The groups of draws with options.
class OptionScenes : public Composer {
public:
    using Composer::Composer;

    void effects();
    void transforms();
    void prescaled();
    void affine();
    void present();
    void formats();

private:
    /// Sprites all over the inside of a 1280x720 screen.
    Scene& add_sprite_scene(const std::string& name, std::int32_t side, Cover cover, Format format = Format::xrgb8888);
};

} // namespace bench
