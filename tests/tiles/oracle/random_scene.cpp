#include "random_scene.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include "draw/oracle/dice.hpp"
#include "scene.hpp"
#include "tiles/footprint.hpp"

namespace blitloom::test {
namespace {

/// Its distances are small enough that the reference meets every cell that reaches the view.
class SceneMaker {
public:
    /// A zoomed camera samples stretched art more finely than the map's pixels, which the reference does not do.
    SceneMaker(Dice& dice, bool stretches) : dice_(dice), mixes_colors_(dice.one_in(2)), stretches_(stretches) {}

    Scene make() {
        MapLayout& layout = scene_.layout;
        layout.orientation = dice_.one_in(2) ? Orientation::orthogonal : static_cast<Orientation>(dice_.between(1, 4));
        layout.size = {dice_.between(1, 7), dice_.between(1, 7)};
        layout.cell_size = {dice_.between(6, 13), dice_.between(6, 13)};
        layout.cell_size.height = dice_.one_in(2) ? layout.cell_size.width : layout.cell_size.height;
        if (layout.orientation == Orientation::isometric) {
            layout.cell_size = {layout.cell_size.width / 2 * 2, layout.cell_size.height / 2 * 2};
        }
        layout.infinite = dice_.one_in(4);
        layout.render_order = static_cast<RenderOrder>(dice_.between(0, 3));
        layout.stagger_x = dice_.one_in(2);
        layout.stagger_even = dice_.one_in(2);
        layout.hex_side = dice_.between(0, 4);
        layout.skew = point(3);
        for (int count = dice_.between(1, 3); count > 0; --count) {
            scene_.tilesets.push_back(tileset());
        }
        scene_.root.kind = LayerKind::group;
        add_children(scene_.root, 0);
        scene_.parallax_origin = {dice_.between(0, 20) * 1.0, dice_.between(0, 20) * 1.0};
        scene_.time = dice_.between(0, 9) * 50 + dice_.between(0, 1);
        return std::move(scene_);
    }

private:
    Point point(std::int32_t most) { return {dice_.between(-most, most), dice_.between(-most, most)}; }
    Size any_size() { return {dice_.between(1, 24), dice_.between(1, 24)}; }
    std::uint8_t level() { return static_cast<std::uint8_t>(dice_.bits()); }

    Image picture(Size size) {
        Image image(size, Format::argb8888);
        const bool solid = dice_.one_in(2);
        for (std::int32_t index = 0; index < size.width * size.height; ++index) {
            Color color = Color::rgb((dice_.bits() % 200) * 0x3f1d35U);
            color.a = solid || dice_.one_in(2) ? 255 : mixes_colors_ && dice_.one_in(2) ? level() : 0;
            image.set_pixel({index % size.width, index / size.width}, premultiply(color));
        }
        return image;
    }

    SceneTileset tileset() {
        SceneTileset made;
        made.fit_cell = stretches_ && dice_.one_in(8);
        made.offset = !made.fit_cell && dice_.one_in(3) ? point(12) : Point{};
        const Size size = dice_.one_in(3) ? any_size() : scene_.layout.cell_size;
        for (std::uint32_t id = 0; id < Scene::tiles_in_set; ++id) {
            // A frame of another size is stretched, and its offset with it, which the reference does not do.
            const bool may_differ = id == 1 || (stretches_ && made.offset == Point{});
            made.pictures.push_back(picture(may_differ && dice_.one_in(6) ? any_size() : size));
        }
        return made;
    }

    Cell cell() {
        // Most come from the first tileset, so that a layer has rows with no other tile.
        const auto count =
            static_cast<std::int32_t>((dice_.one_in(6) ? scene_.tilesets.size() : 1) * Scene::tiles_in_set);
        const int turns = scene_.layout.orientation == Orientation::hexagonal ? 6 : 7;
        return {static_cast<std::uint32_t>(dice_.between(1, count)),
                dice_.one_in(4) ? static_cast<Flip>(dice_.between(0, 7) & turns) : Flip::none};
    }

    void fill_cells(SceneLayer& layer) {
        const Rect places{dice_.between(-4, 1), dice_.between(-4, 1), dice_.between(1, 7), dice_.between(1, 7)};
        Box blocks{16, 16, -16, -16};
        for (std::int32_t y = places.y; y < places.bottom(); ++y) {
            for (std::int32_t x = places.x; x < places.right(); ++x) {
                if (!dice_.one_in(4)) {
                    layer.cells[{x, y}] = cell();
                    blocks = {std::min(blocks.left, x & -16), std::min(blocks.top, y & -16),
                              std::max(blocks.right, (x & -16) + 16), std::max(blocks.bottom, (y & -16) + 16)};
                }
            }
        }
        layer.area = scene_.layout.infinite ? blocks.rect() : places;
    }

    void fill_objects(SceneLayer& layer) {
        layer.top_down = dice_.one_in(2);
        for (int count = dice_.between(0, 9); count > 0; --count) {
            const Cell tile = Cell(cell().tile(), static_cast<Flip>(dice_.between(0, 3) * 2));
            const SceneTileset& owner = scene_.tilesets[(tile.tile() - 1) / Scene::tiles_in_set];
            const Size own = owner.pictures[(tile.tile() - 1) % Scene::tiles_in_set].size();
            const Size size = stretches_ && owner.offset == Point{} && dice_.one_in(2) ? any_size() : own;
            layer.objects.push_back({.tile = tile,
                                     .x = dice_.between(-30, 40) * 1.0,
                                     .y = dice_.between(-3, 5) * 8.0,
                                     .width = size.width * 1.0,
                                     .height = size.height * 1.0,
                                     .visible = !dice_.one_in(8)});
        }
    }

    SceneLayer layer(int depth) {
        SceneLayer made;
        const Orientation orientation = scene_.layout.orientation;
        const bool moves_objects = orientation == Orientation::isometric || orientation == Orientation::oblique;
        made.kind = dice_.one_in(2) ? LayerKind::tiles : static_cast<LayerKind>(dice_.between(0, depth == 0 ? 3 : 2));
        made.kind = made.kind == LayerKind::objects && moves_objects ? LayerKind::tiles : made.kind;
        made.visible = !dice_.one_in(12);
        made.offset = dice_.one_in(2) ? Vec2{dice_.between(-20, 20) / 4.0, dice_.between(-20, 20) / 4.0} : Vec2{};
        made.parallax = dice_.one_in(3) ? Vec2{dice_.between(0, 5) / 4.0, dice_.between(0, 5) / 4.0} : Vec2{1, 1};
        made.opacity = mixes_colors_ && dice_.one_in(4) ? dice_.between(0, 10) / 10.0 : 1;
        made.tint = mixes_colors_ && dice_.one_in(4) ? Color{level(), level(), level(), level()} : white;
        made.wrap_x = dice_.one_in(3);
        made.wrap_y = dice_.one_in(3);
        for (int lines = dice_.one_in(5) ? dice_.between(1, 40) : 0; lines > 0; --lines) {
            made.line_offsets.push_back(made.line_offsets.empty() || dice_.one_in(2) ? point(6)
                                                                                     : made.line_offsets.back());
        }
        for (int count = dice_.one_in(4) ? dice_.between(1, 4) : 0; count > 0; --count) {
            made.sprites.push_back(
                {picture(any_size()), point(25), dice_.between(-8, 10) * 4, static_cast<Flip>(dice_.between(0, 7))});
        }
        if (made.kind == LayerKind::tiles) {
            fill_cells(made);
        } else if (made.kind == LayerKind::objects) {
            fill_objects(made);
        } else if (made.kind == LayerKind::image) {
            made.picture = picture(any_size());
        } else {
            add_children(made, depth + 1);
        }
        return made;
    }

    void add_children(SceneLayer& group, int depth) {
        for (int count = dice_.between(1, 3); count > 0; --count) {
            group.children.push_back(layer(depth));
        }
    }

    Dice& dice_;
    bool mixes_colors_;
    bool stretches_;
    Scene scene_;
};

Rect random_rect(Dice& dice) {
    return {dice.between(-6, 20), dice.between(-6, 14), dice.between(0, 40), dice.between(0, 30)};
}

/// `lines` keeps its scan lines.
Camera random_camera(Dice& dice, std::vector<ScanLine>& lines) {
    Camera camera{.x = dice.between(-30, 15), .y = dice.between(-30, 15), .parallax = !dice.one_in(4)};
    camera.view = dice.one_in(4) ? std::optional(random_rect(dice)) : std::nullopt;
    const auto any = [&](std::int32_t most) { return dice.between(-64 * most, 64 * most) / 64.0; };
    camera.anchor = dice.one_in(3) ? Vec2{10 + any(10), 10 + any(10)} : Vec2{};
    if (dice.one_in(3)) {
        camera.zoom = dice.among({1.0, 2.0, 3.0, 1.5, 0.5, 0.11, 9.0, 1.3 + any(1)});
        camera.angle = dice.among({0.0, 0.0, 90.0, 180.0, any(180)});
    } else if (dice.one_in(6)) {
        lines = Perspective{{any(20), any(20)}, 12 + any(8), any(180), {15 + any(9), any(9)}, 25 + any(9)}.scan_lines(
            dice.between(10, 40));
        lines[5] = {{any(20), any(20)}, {any(2), 0}};
        camera.lines = lines;
    }
    return camera;
}

void draw_map(Painter& painter, const Map& map, const Camera& camera, std::span<const MapSprite> sprites,
              bool by_layers) {
    if (!by_layers || !sprites.empty()) {
        return painter.draw(map.with(sprites), camera);
    }
    for (const Layer* layer : map.layers()) {
        if (layer->kind() != LayerKind::group) {
            painter.draw(*layer, camera);
        }
    }
}

} // namespace

std::string try_random_scene(std::uint64_t seed, std::int64_t& drawn) {
    Dice dice(seed);
    std::vector<ScanLine> lines;
    Camera camera = random_camera(dice, lines);
    const Scene scene = SceneMaker(dice, !camera.transformed()).make();
    Image expected({dice.between(20, 40), dice.between(15, 30)}, Format::argb8888);
    const Image doubtful = draw_reference(scene, camera, expected);

    // Up to the farthest cells, whose pixels lie past the end of int32.
    const std::int32_t blocks = dice.among({0, 3, TileLayer::max_cells / 16 - 2});
    const Point moved{16 * dice.between(-1, 1) * blocks, 16 * dice.between(-blocks, blocks)};
    std::vector<MapSprite> sprites;
    Map map = build_map(scene, moved, sprites);
    camera.x += anchor_in(scene.layout, moved.x, moved.y).x - anchor_in(scene.layout, 0, 0).x;
    camera.y += anchor_in(scene.layout, moved.x, moved.y).y - anchor_in(scene.layout, 0, 0).y;

    const std::optional<Palette> palette = dice.one_in(2) ? map.index_art() : std::nullopt;
    Image target = palette && sprites.empty() && !dice.one_in(3) ? Image(expected.size(), *palette)
                                                                 : Image(expected.size(), Format::argb8888);
    const Region clip = dice.among({Region{target.rect()}, Region{random_rect(dice)},
                                    Region{random_rect(dice), random_rect(dice)} - Region{{9, 7, 5, 3}}});
    Canvas canvas(target);
    DrawList list(target, {.threads = dice.one_in(50) ? 2 : 1});
    Painter& painter = dice.one_in(2) ? static_cast<Painter&>(canvas) : list;
    painter.clip_to(clip);
    draw_map(painter, map, camera, sprites, dice.one_in(4));
    list.run();

    const detail::Box64 footprint = detail::Footprint::of(map.root()).moved(camera.origin());
    for (std::int32_t y = 0; y < target.height(); ++y) {
        for (std::int32_t x = 0; x < target.width(); ++x) {
            const std::uint32_t raw = target.pixel({x, y});
            const std::uint32_t got = target.palette() != nullptr ? target.palette()->pixels()[raw] : raw;
            const std::uint32_t wanted = clip.contains({x, y}) ? expected.pixel({x, y}) : 0;
            if (got != wanted && (doubtful.pixel({x, y}) == 0 || !clip.contains({x, y}))) {
                return "seed " + std::to_string(seed) + ", " + name(scene.layout.orientation) + ": (" +
                       std::to_string(x) + ", " + std::to_string(y) + ") is " + std::to_string(got) + ", not " +
                       std::to_string(wanted);
            }
            if (got != 0 && !camera.parallax && !camera.transformed() && sprites.empty() &&
                !footprint.contains({x, y})) {
                return "seed " + std::to_string(seed) + ": a pixel lies outside the map's footprint";
            }
            drawn += got != 0 ? 1 : 0;
        }
    }
    return {};
}

} // namespace blitloom::test
