#include "random_game.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include "draw/oracle/dice.hpp"
#include "tiles/map_state.hpp"

#include <cstring>

namespace blitloom::test {
namespace {

class RandomGame {
public:
    RandomGame(std::uint64_t seed, GameCounts& counts) : dice_(seed), counts_(counts) {}

    /// Returns the first frame that is wrong.
    std::optional<int> play() {
        start_map();
        for (int frame = 0; frame < 60; ++frame) {
            move_camera();
            // Calm spells let the layers be composed.
            const int calm = frame % 30 < 20 ? 15 : 3;
            if (dice_.one_in(calm)) {
                change_map();
            }
            draw();
            if (dice_.one_in(calm)) {
                change_map();
            }
            if (dice_.one_in(50)) {
                list_.reset(actual_);
                Canvas(expected_).draw(actual_, {}, {.blend = Blend::copy});
            } else if (!late_list_ || dice_.one_in(8)) {
                list_.run();
                if (!frames_agree()) {
                    return frame;
                }
            }
        }
        count_hits();
        return std::nullopt;
    }

private:
    static constexpr std::int32_t side = 16;
    static constexpr std::uint32_t tile_count = 12;

    [[nodiscard]] bool indexed() const { return format_ == Format::indexed8; }
    std::uint8_t level() { return static_cast<std::uint8_t>(dice_.bits()); }

    /// Of each eight pixels, about so many are clear and so many translucent. A flaw is translucent too.
    Sprite picture(Size size, int clear, int soft, bool flawless = true) {
        Image image(size, indexed() ? Format::indexed8 : Format::argb8888);
        for (std::int32_t index = 0; index < size.width * size.height; ++index) {
            const int roll = dice_.between(0, 7);
            const Color color{level(), level(), level(),
                              roll < clear + soft || (!flawless && dice_.one_in(20)) ? level() : std::uint8_t{255}};
            image.set_pixel({index % size.width, index / size.width},
                            roll < clear ? 0 : (indexed() ? level() | 1U : premultiply(color)));
        }
        return Sprite(image, {.key = indexed() ? std::optional<Key>(0) : std::nullopt});
    }

    /// The first four are solid or nearly so, and the last is large.
    Tileset tileset(Size cell) {
        Tileset made;
        for (std::uint32_t id = 0; id < tile_count; ++id) {
            const Size size = id + 1 == tile_count ? Size{dice_.between(9, 40), dice_.between(9, 40)} : cell;
            made.set_sprite(id, picture(size, id < 4 ? 0 : 4, id < 8 ? 0 : 2, id != 1));
        }
        made.tiles[3].animation = {{3, 50}, {0, 50}, {1, 50}};
        made.tiles[5].animation = {{5, 30}, {6, 90}};
        return made;
    }

    Cell cell(bool ground) {
        const auto tile = static_cast<std::uint32_t>(ground ? dice_.between(1, 4) : dice_.between(1, kinds_));
        return ground || dice_.one_in(5)
                   ? Cell(tile, dice_.one_in(8) ? dice_.among({Flip::horizontal, Flip::both}) : Flip::none)
                   : Cell();
    }

    void add_layer(bool ground) {
        std::vector<Cell> cells(std::size_t{side} * side);
        std::ranges::generate(cells, [&] { return cell(ground); });
        TileLayer& layer = map_.add_tile_layer();
        layer.paste({0, 0, side, side}, cells);
        layer.wrap_x = layer.wrap_y = wraps_;
        layer.offset = dice_.one_in(4) ? Vec2{dice_.between(-9, 9) / 2.0, 3} : Vec2{};
    }

    void start_map() {
        const Size size = dice_.among<Size>({{16, 16}, {8, 8}, {12, 10}, {24, 12}});
        replace_map(Map(
            {.size = {side, side},
             .cell_size = size,
             .infinite = dice_.one_in(4),
             .orientation = dice_.one_in(2) ? Orientation::orthogonal : static_cast<Orientation>(dice_.between(1, 4)),
             .render_order = static_cast<RenderOrder>(dice_.between(0, 3)),
             .hex_side = 4,
             .skew = {2, 1}}));
        map_.add_tileset(tileset(size));
        map_.use_tiled_tint(dice_.one_in(2));
        kinds_ = dice_.among({8, 11, 12});
        add_layer(!dice_.one_in(5));
        for (int count = dice_.between(1, 3); count > 0; --count) {
            add_layer(false);
        }
        jump();
        if (dice_.one_in(3)) {
            add_objects();
        }
    }

    void count_hits() { counts_.composed_runs += detail::LayerAccess::map(map_.root()).blocks.hits(); }

    void replace_map(Map next) {
        count_hits();
        map_ = std::move(next);
        detail::LayerAccess::map(map_.root()).blocks.set_effort(dice_.among({10.0, 40.0, 1000.0}));
    }

    void jump() {
        const Offset place = map_.cell_to_pixel({dice_.between(0, side - 4), dice_.between(0, side - 4)});
        camera_.x = place.x - 20;
        camera_.y = place.y - 20;
    }

    void move_camera() {
        if (dice_.one_in(40)) {
            jump();
        } else if (dice_.one_in(wraps_ ? 90 : 15)) {
            speed_ = {dice_.between(-4, 4), dice_.between(-3, 3)};
        }
        camera_.x += speed_.x;
        camera_.y += speed_.y;
        map_.set_time(map_.time() + 7);
    }

    void change_layer(Layer& layer) {
        const Rect places{dice_.between(0, side - 6), dice_.between(0, side - 6), dice_.between(0, 6),
                          dice_.between(1, 6)};
        auto* tiles = layer.as<TileLayer>();
        const int choice = dice_.between(0, 11);
        if (choice < 5 && tiles != nullptr) {
            tiles->fill(places,
                        dice_.one_in(3) ? Cell() : Cell(static_cast<std::uint32_t>(dice_.between(1, tile_count))));
        } else if (choice == 5 && tiles != nullptr) {
            for (int count = dice_.among({3, 64, 65, 200}); count > 0; --count) {
                tiles->set({dice_.between(0, side - 1), dice_.between(0, side - 1)}, cell(false));
            }
        } else if (choice == 6) {
            layer.visible = !layer.visible;
        } else if (choice == 7) {
            layer.offset.x += dice_.between(-3, 3);
        } else if (choice == 8 && !indexed()) {
            layer.opacity = dice_.among({1.0, 0.6});
            layer.tint = dice_.one_in(2) ? white : Color{level(), level(), level()};
        } else if (choice == 9 && !indexed()) {
            layer.blend = dice_.among({Blend::normal, Blend::add, Blend::multiply, Blend::difference});
        } else if (auto* image = layer.as<ImageLayer>()) {
            image->set_image(picture({30, 20}, 3, 1));
        }
    }

    void add_objects() {
        ObjectLayer& layer = map_.add_object_layer();
        for (int count = 0; count < 4; ++count) {
            layer.add({.tile = Cell(tile_count, static_cast<Flip>(dice_.between(0, 7))),
                       .x = static_cast<double>(camera_.x + dice_.between(0, 60)),
                       .y = static_cast<double>(camera_.y + dice_.between(10, 50)),
                       .width = dice_.among({0.0, 21.5}),
                       .rotation = dice_.among({0.0, 33.0}),
                       .opacity = indexed() ? 1 : dice_.among({1.0, 0.5})});
        }
    }

    void change_map() {
        GroupLayer& root = map_.root();
        const auto index = static_cast<std::size_t>(dice_.between(0, static_cast<std::int32_t>(root.size()) - 1));
        const int choice = dice_.between(0, 39);
        if (choice == 0) {
            start_map();
        } else if (choice == 1) {
            replace_map(map_.copy());
        } else if (choice == 2) {
            add_layer(false);
        } else if (choice == 3 && root.size() > 1) {
            root.remove(index);
        } else if (choice == 4) {
            map_.add_image_layer("", picture({20, 30}, 6, 1)).wrap_x = true;
        } else if (choice == 5) {
            add_objects();
        } else {
            change_layer(root[index]);
        }
    }

    void draw() {
        const Rect some{dice_.between(0, 30), dice_.between(0, 20), dice_.between(0, 70), dice_.between(0, 50)};
        const Region clip = dice_.one_in(6) ? Region{some, {50, 10, 30, 9}} : Region{actual_.rect()};
        backdrop_ = !keeps_backdrop_ || dice_.one_in(90) ? dice_.bits() : backdrop_;
        const Rect filled{0, 0, 200, keeps_backdrop_ && !dice_.one_in(120) ? 200 : 30};
        const auto draw_with = [&](Painter& painter, const Map& map) {
            keeps_backdrop_ ? painter.unclip() : painter.clip_to(clip);
            painter.fill(filled, backdrop_ & (format_ == Format::rgb555 ? 0x7fffU : ~0U));
            painter.clip_to(clip);
            painter.draw(map, camera_);
        };
        Canvas fresh(expected_);
        draw_with(fresh, map_.copy());
        if (dice_.one_in(keeps_backdrop_ ? 120 : 3) && !late_list_) {
            Canvas canvas(actual_);
            draw_with(canvas, map_);
        } else {
            draw_with(list_, map_);
        }
        ++counts_.frames;
    }

    [[nodiscard]] bool frames_agree() const {
        const auto bytes = static_cast<std::size_t>(std::ptrdiff_t{actual_.width()} * bytes_per_pixel(format_));
        for (std::int32_t y = 0; y < actual_.height(); ++y) {
            if (std::memcmp(actual_.view().row(y), expected_.view().row(y), bytes) != 0) {
                return false;
            }
        }
        return true;
    }

    Dice dice_;
    GameCounts& counts_;
    Format format_ = dice_.one_in(2) ? Format::xrgb8888 : static_cast<Format>(dice_.between(0, format_count - 1));
    Image actual_{{dice_.between(50, 90), dice_.between(30, 50)}, format_};
    Image expected_ = actual_;
    DrawList list_{actual_};
    /// Whether the list holds several frames before it is run.
    bool late_list_ = dice_.one_in(4);
    /// Whether most frames start with a list's fill of one colour, on which the layers are then composed.
    bool keeps_backdrop_ = dice_.one_in(3);
    std::uint32_t backdrop_ = dice_.bits();
    bool wraps_ = dice_.one_in(3);
    std::int32_t kinds_ = 0;
    Map map_;
    Camera camera_{.zoom = dice_.among({1.0, 1.0, 1.0, 1.7, 0.8}), .angle = dice_.one_in(8) ? 25.0 : 0.0};
    Point speed_{2, 1};
};

} // namespace

std::string try_random_game(std::uint64_t seed, GameCounts& counts) {
    const std::optional<int> wrong = RandomGame(seed, counts).play();
    return wrong ? "seed " + std::to_string(seed) + ": frame " + std::to_string(*wrong) + " is wrong" : "";
}

} // namespace blitloom::test
