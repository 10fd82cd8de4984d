// The rows of plain draws, and the list of all groups.

#include "../faces/versus_peers.hpp"
#include "composer.hpp"

#include <algorithm>
#include <array>

namespace bench {
namespace {

using std::to_string;

constexpr Size svga{800, 600};
constexpr Size full_hd{1920, 1080};
constexpr std::array depths{Format::indexed8, Format::rgb565, Format::xrgb8888};

std::string bits(Format format) {
    return to_string(8 * bytes_per_pixel(format)) + "bit";
}

class PlainScenes : public Composer {
public:
    using Composer::Composer;

    static std::vector<Rect> across_edges(const Scene& scene) {
        const Rect all = anywhere(scene)[0];
        const std::int32_t depth = scene.side - 1;
        return {{all.x, all.y, all.width, depth},
                {all.x, all.y, depth, all.height},
                {all.x, scene.size.height - depth, all.width, depth},
                {scene.size.width - depth, all.y, depth, all.height}};
    }

    void keyed() {
        for (const Format format : depths) {
            for (const std::int32_t side : {8, 10, 16, 24, 32}) {
                for (const bool edges : {false, true}) {
                    Scene& scene =
                        add("keyed/" + bits(format) + "-" + to_string(side) + (edges ? "px-edges" : "px-inside"), svga,
                            format, side);
                    add_sprites(scene, Cover::keyed, format);
                    add_actors(scene, edges ? across_edges(scene) : inside(scene));
                }
            }
        }
    }

    void draw() {
        for (const std::string kind : {"fill", "copy", "key", "alpha", "flip", "stretch", "rotation", "indexed"}) {
            for (const std::int32_t side : {8, 32, 128, 512}) {
                Scene& scene = add("draw/" + kind + "-" + to_string(side) + "px", side > 256 ? full_hd : svga,
                                   Format::xrgb8888, side);
                scene.flip = kind == "flip" ? blitloom::Flip::horizontal : blitloom::Flip::none;
                if (kind == "fill") {
                    scene.operation = Operation::fill;
                } else if (kind == "stretch") {
                    scene.operation = Operation::stretch;
                    // Odd sides keep sample points off the pixels' edges, where the engines round differently.
                    for (const std::int32_t from : {side * 2 / 3 | 1, side * 4 / 3 | 1}) {
                        add_art(scene, side > 256 ? 2 : 8, {{from, from}, Cover::keyed, scene.format});
                    }
                } else {
                    scene.operation = kind == "rotation" ? Operation::rotate : Operation::blit;
                    add_sprites(scene, kind == "copy" ? Cover::solid : (kind == "alpha" ? Cover::soft : Cover::keyed),
                                kind == "indexed" ? Format::indexed8 : scene.format);
                }
                add_actors(scene, inside(scene, kind == "rotation" ? side / 4 : 0));
            }
        }
    }

    /// One rectangle in each cell of a grid, with ragged margins. They leave about two thirds of the screen.
    void add_clip(Scene& scene, Size grid) {
        const Size cell{scene.size.width / grid.width, scene.size.height / grid.height};
        const auto margin = [&](std::int32_t length) {
            return std::uniform_int_distribution<std::int32_t>(1, length / 6)(random_);
        };
        scene.clip_cell = cell;
        for (std::int32_t i = 0; i < grid.width * grid.height; ++i) {
            const Point inset{margin(cell.width), margin(cell.height)};
            scene.clip.push_back({i % grid.width * cell.width + inset.x, i / grid.width * cell.height + inset.y,
                                  cell.width - inset.x - margin(cell.width),
                                  cell.height - inset.y - margin(cell.height)});
        }
    }

    void cliplist() {
        for (const Format format : depths) {
            for (const bool fills : {false, true}) {
                for (const Size grid : {Size{2, 2}, Size{8, 4}, Size{16, 16}}) {
                    Scene& scene = add("cliplist/" + bits(format) + (fills ? "-fills-" : "-sprites-") +
                                           to_string(grid.width * grid.height) + "rects",
                                       svga, format, 32);
                    if (fills) {
                        scene.operation = Operation::fill;
                    } else {
                        add_sprites(scene, Cover::keyed, format);
                    }
                    add_clip(scene, grid);
                    add_actors(scene, anywhere(scene));
                }
            }
        }
    }

    /// Runs of a few cells: `empty` and `solid` are their shares in percent, and the rest are ragged tiles.
    void add_layer(Scene& scene, double parallax, std::uint32_t empty, std::uint32_t solid) {
        constexpr std::uint32_t kinds = 32;
        std::vector<std::uint16_t> cells(static_cast<std::size_t>(scene.map_side * scene.map_side));
        std::uint64_t roll = 0;
        for (std::uint16_t& cell : cells) {
            const std::uint64_t bits = random_();
            roll = bits % 4 == 0 ? (bits >> 8U) % 100 : roll;
            const std::uint64_t tile = 1 + (bits >> 20U) % kinds + (roll < empty + solid ? 0 : kinds);
            cell = static_cast<std::uint16_t>(roll < empty ? 0 : tile);
        }
        scene.layers.push_back({std::move(cells), parallax});
    }

    void add_map(Scene& scene, int layers, Format art, std::int32_t map_side) {
        scene.whole_frame = true;
        scene.map_side = map_side;
        add_art(scene, 32, {{scene.side, scene.side}, Cover::solid, art});
        add_art(scene, 32, {{scene.side, scene.side}, art == Format::indexed8 ? Cover::keyed : Cover::soft, art});
        add_layer(scene, layers == 1 ? 1 : 0.25, 0, 100);
        if (layers == 3) {
            add_layer(scene, 0.5, 45, 30);
            add_layer(scene, 1, 55, 25);
        }
    }

    void scroll() {
        struct Screen {
            Size size;
            std::int32_t tile;
        };
        struct Colors {
            const char* name;
            Format art;
            Format screen;
        };
        for (const Screen screen : {Screen{{320, 200}, 10}, {svga, 16}, {full_hd, 24}, {{3840, 2160}, 32}}) {
            for (const Colors colors : {Colors{"indexed-on-8bit", Format::indexed8, Format::indexed8},
                                        {"indexed-on-32bit", Format::indexed8, Format::xrgb8888},
                                        {"true-colour", Format::xrgb8888, Format::xrgb8888}}) {
                for (const int layers : {1, 3}) {
                    const std::string name = to_string(screen.size.width) + "x" + to_string(screen.size.height) + "-" +
                                             to_string(screen.tile) + "px-" + to_string(layers) + "layer-" +
                                             colors.name;
                    add_map(add("scroll/" + name, screen.size, colors.screen, screen.tile), layers, colors.art, 256);
                }
            }
        }
    }

    void add_storm(std::string name, std::int32_t side, Cover cover, std::int32_t count) {
        Scene& scene = add(std::move(name), full_hd, Format::xrgb8888, side);
        scene.whole_frame = scene.background = true;
        add_sprites(scene, cover, scene.format);
        add_actors(scene, anywhere(scene), count);
        add_art(scene, 1, {scene.size, Cover::solid, scene.format});
    }

    void storm() {
        for (const Cover cover : {Cover::keyed, Cover::soft}) {
            for (const std::int32_t count : {2000, 10000, 100000}) {
                add_storm((cover == Cover::keyed ? "storm/keyed-" : "storm/soft-") + to_string(count), 32, cover,
                          count);
            }
        }
    }

    void extras() {
        Scene& calls = add("calls/million-5px", {600, 400}, Format::xrgb8888, 5);
        add_sprites(calls, Cover::keyed, calls.format);
        add_actors(calls, anywhere(calls), 1000000);
        for (const std::int32_t side : {256, 4096}) {
            add_map(add("map-size/" + to_string(side), full_hd, Format::xrgb8888, 16), 3, Format::indexed8, side);
            scenes_.back().with_next = side == 256;
        }
    }

    /// Sizes, strides and formats that are in no other row.
    void untuned() {
        for (const Size screen : {Size{1366, 768}, Size{1024, 768}}) {
            const std::string prefix = "untuned/" + to_string(screen.width) + "wide-";
            for (const std::int32_t side : {13, 47, 200}) {
                for (const Cover cover : {Cover::keyed, Cover::soft}) {
                    Scene& scene = add(prefix + (cover == Cover::keyed ? "key-" : "alpha-") + to_string(side) + "px",
                                       screen, Format::xrgb8888, side);
                    add_sprites(scene, cover, scene.format);
                    add_actors(scene, anywhere(scene));
                }
            }
            add_map(add(prefix + "scroll-20px-16bit", screen, Format::rgb565, 20), 3, Format::indexed8, 256);
            add_map(add(prefix + "scroll-48px", screen, Format::xrgb8888, 48), 3, Format::xrgb8888, 256);
        }
        for (const std::int32_t side : {12, 80}) {
            add_storm("untuned/storm-" + to_string(side) + "px-30000", side, Cover::soft, 30000);
        }
    }
};

} // namespace

std::vector<Scene> make_scenes(std::uint32_t seed, const std::string& groups) {
    std::vector<Scene> scenes;
    // Each group starts from the seed, so it is the same alone as among the others.
    const auto add = [&]<class Scenes>(const std::string& name, void (Scenes::*group)()) {
        if (groups.empty() || ("," + groups + ",").find("," + name + ",") != std::string::npos) {
            (Scenes(seed, scenes).*group)();
        }
    };
    add("keyed", &PlainScenes::keyed);
    add("draw", &PlainScenes::draw);
    add("cliplist", &PlainScenes::cliplist);
    add("scroll", &PlainScenes::scroll);
    add("storm", &PlainScenes::storm);
    add("effects", &OptionScenes::effects);
    add("transforms", &OptionScenes::transforms);
    add("prescaled", &OptionScenes::prescaled);
    add("affine", &OptionScenes::affine);
    add("present", &OptionScenes::present);
    add("faces", &FaceScenes::faces);
    add("formats", &OptionScenes::formats);
    add("extras", &PlainScenes::extras);
    add("untuned", &PlainScenes::untuned);
    return scenes;
}

} // namespace bench
