// Maps, cameras and the sprites that are drawn among a map's layers.

#include "layers.hpp"

namespace blitloom::python {
namespace {

void move_to(Camera& camera, Vec2 position) {
    camera.x = whole64(position.x);
    camera.y = whole64(position.y);
}

void bind_camera(nb::module_& module) {
    nb::class_<CameraHandle>(module, "Camera", "Which part of a map is seen, and where on the target.")
        .def(
            "__init__",
            [](CameraHandle* self, Vec2 position, double zoom, double angle, std::optional<Rect> view, bool parallax) {
                move_to(*new (self) CameraHandle{{.view = view, .parallax = parallax, .zoom = zoom, .angle = angle}},
                        position);
            },
            "position"_a = Vec2{}, "zoom"_a = 1.0, "angle"_a = 0.0, "view"_a = nb::none(), "parallax"_a = true,
            "The position is the map pixel in the corner of the view, which is by default the whole target.")
        .def_prop_rw(
            "position", [](const CameraHandle& self) { return std::pair(self.x, self.y); },
            [](CameraHandle& self, Vec2 position) { move_to(self, position); })
        .def_rw("zoom", &Camera::zoom, "The size of a map pixel on the target.")
        .def_rw("angle", &Camera::angle, "Clockwise, in degrees.")
        .def_rw("view", &Camera::view, nb::for_setter(nb::arg("value").none()),
                "The part of the target that shows the map, for a split screen.")
        .def_rw("parallax", &Camera::parallax, "Whether the layers' parallax factors apply.")
        .def(
            "look_at",
            [](CameraHandle& self, Vec2 map_point, Vec2 target_point) { self.look_at(map_point, target_point); },
            "map_point"_a, "target_point"_a,
            "Moves so that a point of the map shows at a point of the target. Set the zoom and the angle first.")
        .def(
            "project", [](const CameraHandle& self, Vec2 point) { return self.get().project(point); }, "map_point"_a,
            "From the map to the target.")
        .def(
            "unproject", [](const CameraHandle& self, Vec2 point) { return self.get().unproject(point); },
            "target_point"_a, "From the target to the map.")
        .def(
            "set_perspective",
            [](CameraHandle& self, std::uint16_t rows, Vec2 vanishing_point, double height, double heading,
               double focal_length) {
                self.own_lines = Perspective{{}, height, heading, vanishing_point, focal_length}.scan_lines(rows);
            },
            "rows"_a, "vanishing_point"_a, "height"_a = 32, "heading"_a = 0, "focal_length"_a = 160,
            "Shows the map as flat ground, from above the position, as in Mode 7. 0 rows ends that.");

    nb::class_<Actor>(module, "Actor",
                      "A sprite at a place on a map. In a layer, it is sorted by depth among the rows or the objects.")
        .def(
            "__init__",
            [](Actor* self, const Sprite& sprite, MapCorner position, std::optional<LayerHandle> layer,
               std::optional<double> depth, const nb::kwargs& keywords) {
                new (self) Actor{sprite, position, std::move(layer), depth, OwnedOptions(keywords)};
            },
            "sprite"_a, "position"_a, "layer"_a = nb::none(), "depth"_a = nb::none(), "options"_a,
            nb::sig("def __init__(self, sprite: Sprite, position: PointLike, layer: Layer | None = None, depth: float "
                    "| None = None, "
                    "**options: Unpack[DrawOptions]) -> None"))
        .def_prop_rw(
            "sprite", [](const Actor& self) { return self.sprite; },
            [](Actor& self, const Sprite& sprite) { self.sprite = sprite; }, nb::rv_policy::move)
        .def_prop_rw(
            "position", [](const Actor& self) { return self.position; },
            [](Actor& self, MapCorner position) { self.position = position; });
}

Layer* layer_named(const MapHandle& self, std::string_view name) {
    for (Layer* layer : self.get().layers()) {
        if (layer->name == name) {
            return layer;
        }
    }
    return nullptr;
}

LayerHandle find_layer(const MapHandle& self, std::string_view name) {
    Layer* const layer = layer_named(self, name);
    if (layer == nullptr) {
        throw nb::key_error(std::string(name).c_str());
    }
    return {self.shared, *layer};
}

std::vector<LayerHandle> all_layers(const MapHandle& self) {
    std::vector<LayerHandle> layers;
    for (Layer* layer : self.get().layers()) {
        layers.emplace_back(self.shared, *layer);
    }
    return layers;
}

Sprite tile_sprite(const MapHandle& self, std::uint32_t bits) {
    const Cell cell = Cell::from_bits(bits);
    const MapTileset* owner = self.get().tileset_of(cell);
    return owner != nullptr ? owner->tileset->sprite(cell.tile() - owner->first) : Sprite();
}

void bind_contents(nb::class_<MapHandle>& map) {
    map.def_prop_ro("layers", &all_layers, nb::rv_policy::move, "Every layer, from the back to the front.")
        .def("__getitem__", &find_layer, "The first layer of that name, at any depth.")
        .def(
            "__contains__",
            [](const MapHandle& self, std::string_view name) { return layer_named(self, name) != nullptr; },
            "Whether it has a layer of that name.")
        .def(
            "add_tileset",
            [](const MapHandle& self, nb::handle art, Size tile_size, std::int32_t margin, std::int32_t spacing,
               std::optional<Key> key) {
                return self.get().add_tileset(Tileset(view_of(art), {tile_size, margin, spacing, key}));
            },
            "art"_a, "tile_size"_a, "margin"_a = 0, "spacing"_a = 0, "key"_a = nb::none(),
            "Cuts a sheet into tiles, and returns the number of the first.")
        .def(
            "add_tile_layer",
            [](const MapHandle& self, std::string name) {
                return LayerHandle(self.shared, self.get().add_tile_layer(std::move(name)));
            },
            "name"_a = "", "An empty layer, in front of the others.")
        .def(
            "add_object_layer",
            [](const MapHandle& self, std::string name) {
                return LayerHandle(self.shared, self.get().add_object_layer(std::move(name)));
            },
            "name"_a = "", "An empty layer, in front of the others.")
        .def(
            "add_image_layer",
            [](const MapHandle& self, std::string name, const Sprite& image) {
                return LayerHandle(self.shared, self.get().add_image_layer(std::move(name), image));
            },
            "name"_a, "image"_a, "A layer of one picture, in front of the others.")
        .def("tile_sprite", &tile_sprite, "cell"_a, "The picture of a cell's tile.")
        .def(
            "tile_type",
            [](const MapHandle& self, std::uint32_t cell) { return self.get().tile(Cell::from_bits(cell)).type; },
            "cell"_a, "What Tiled calls its class.")
        .def(
            "tile_shapes",
            [](const MapHandle& self, std::uint32_t cell) { return self.get().tile(Cell::from_bits(cell)).shapes; },
            "cell"_a, "Its collision shapes.")
        .def(
            "tile_properties",
            [](const MapHandle& self, std::uint32_t cell) {
                return to_mapping(self.get().tile(Cell::from_bits(cell)).properties);
            },
            "cell"_a, nb::sig("def tile_properties(self, cell: int) -> collections.abc.Mapping[str, Any]"),
            "Its custom properties.");
}

} // namespace

Camera CameraHandle::get() const {
    Camera camera = *this;
    camera.lines = own_lines;
    return camera;
}

CameraHandle camera_of(nb::handle value) {
    if (nb::isinstance<CameraHandle>(value)) {
        return nb::cast<const CameraHandle&>(value);
    }
    const std::optional<MapCorner> position = Translation<MapCorner>::read(value);
    if (!position) {
        throw nb::type_error("a map is drawn with a Camera or a position");
    }
    CameraHandle camera{};
    move_to(camera, *position);
    return camera;
}

void draw_map(TargetPainter& painter, const MapHandle& map, nb::handle camera, const std::vector<Actor>& actors) {
    const CameraHandle seen = camera_of(camera);
    Painter& target = painter.get();
    std::vector<MapSprite> sprites;
    sprites.reserve(actors.size());
    for (const Actor& actor : actors) {
        if (actor.layer && actor.layer->map() != map.shared) {
            throw nb::value_error("an actor's layer is not one of this map's");
        }
        sprites.push_back({actor.layer ? &actor.layer->get() : nullptr, actor.sprite, actor.position, actor.depth,
                           actor.options.get()});
    }
    target.draw(map.get().with(sprites), seen.get());
}

void bind_maps(nb::module_& module) {
    bind_camera(module);
    nb::class_<MapHandle> map(module, "Map", "Tilesets and layers.");
    map.def(
           "__init__",
           [](MapHandle* self, Size size, Size cell_size, Orientation orientation, bool infinite) {
               new (self) MapHandle(
                   Map({.size = size, .cell_size = cell_size, .infinite = infinite, .orientation = orientation}));
           },
           "size"_a, "cell_size"_a, "orientation"_a = Orientation::orthogonal, "infinite"_a = false,
           "An empty map of so many cells.")
        .def_prop_ro(
            "size", [](const MapHandle& self) { return self.get().layout().size; }, "In cells.")
        .def_prop_ro("cell_size", [](const MapHandle& self) { return self.get().layout().cell_size; })
        .def_prop_ro("orientation", [](const MapHandle& self) { return self.get().layout().orientation; })
        .def_prop_ro(
            "bounds", [](const MapHandle& self) { return self.get().bounds(); }, "The pixels of the whole map.")
        .def_prop_ro(
            "background", [](const MapHandle& self) { return self.get().background; },
            "Drawing a map does not draw it.")
        .def_prop_ro(
            "warnings", [](const MapHandle& self) { return self.get().warnings; },
            "What was wrong with its files, but does not change the picture.")
        .def_prop_ro(
            "properties", [](const MapHandle& self) { return to_mapping(self.get().properties); },
            nb::sig("def properties(self, /) -> collections.abc.Mapping[str, Any]"))
        .def_prop_rw(
            "time", [](const MapHandle& self) { return self.get().time(); },
            [](const MapHandle& self, Rounded time) { self.get().set_time(time.value); },
            "In milliseconds, for animated tiles.")
        .def(
            "copy", [](const MapHandle& self) { return MapHandle(self.get().copy()); },
            "An independent map. It is cheap.")
        .def(
            "cell_to_pixel",
            [](const MapHandle& self, Point place) {
                const Offset pixel = self.get().cell_to_pixel(place);
                return std::pair(pixel.x, pixel.y);
            },
            "place"_a, "The top-left corner of the rectangle around a cell.")
        .def(
            "pixel_to_cell",
            [](const MapHandle& self, Vec2 pixel) {
                return self.get().pixel_to_cell({whole64(pixel.x), whole64(pixel.y)});
            },
            "pixel"_a, "The cell that a pixel lies in, whether or not the map reaches there.")
        .def(
            "cells_under", [](const MapHandle& self, Rect pixels) { return self.get().cells_under(pixels); },
            "pixels"_a, "The cells that a rectangle touches.")
        .def("__repr__", [](const MapHandle& self) {
            const auto& layout = self.get().layout();
            return "<blitloom.Map of " + describe(layout.size) + " cells of " + describe(layout.cell_size) + ">";
        });
    bind_contents(map);

    module.def(
        "load_map",
        [](const std::filesystem::path& path, const nb::kwargs& keywords) {
            const FileSource source = file_source(keywords);
            return MapHandle(without_gil([&] { return load_map(path, source); }));
        },
        "path"_a, "source"_a,
        nb::sig("def load_map(path: str | os.PathLike[str], **source: Unpack[SourceOptions]) -> Map"),
        "Reads a Tiled map or world, with its tilesets and images.");
}

} // namespace blitloom::python
