// Canvas and DrawList, with their clips and their draws of pictures.

#include "fast_method.hpp"
#include "layers.hpp"
#include "target.hpp"

#include <nanobind/ndarray.h>

namespace blitloom::python {
namespace {

struct PyCanvas : TargetPainter {
    using TargetPainter::TargetPainter;
};

struct PyDrawList : TargetPainter {
    using TargetPainter::TargetPainter;
};

/// What `with painter.clip(...)` enters.
struct Clip {
    nb::object painter;
    Region region;
    /// The painter's generation at each entry.
    std::vector<std::uint64_t> entered{};
};

template <class Number>
bool read_array(nb::handle value, std::vector<Point>& points) {
    nb::ndarray<const Number, nb::shape<-1, 2>, nb::device::cpu> array;
    if (!nb::try_cast(value, array, false)) {
        return false;
    }
    const auto view = array.view();
    points.resize(array.shape(0));
    for (std::size_t i = 0; i < points.size(); ++i) {
        if constexpr (std::is_integral_v<Number>) {
            points[i] = {saturate(view(i, 0)), saturate(view(i, 1))};
        } else if (std::isnan(view(i, 0)) || std::isnan(view(i, 1))) {
            throw nb::value_error("a position is not a number");
        } else {
            points[i] = {whole(view(i, 0)), whole(view(i, 1))};
        }
    }
    return true;
}

/// Draws a Sprite or a Frame. Returns false, and does nothing, for any other source.
bool try_draw(TargetPainter& self, nb::handle source, Point at, const Keywords& keywords) {
    const Sprite* sprite = nullptr;
    const SheetFrame* frame = nullptr;
    if (source.is_none() || !(nb::try_cast(source, sprite, false) || nb::try_cast(source, frame, false))) {
        return false;
    }
    if (keywords.empty()) {
        sprite != nullptr ? self.get().draw(*sprite, at) : draw_frame(self.get(), *frame, at);
    } else {
        const OwnedOptions owned(keywords);
        sprite != nullptr ? self.get().draw(*sprite, at, owned.get()) : draw_frame(self.get(), *frame, at, owned.get());
    }
    return true;
}

void draw_art(TargetPainter& self, nb::handle source, Point at, const Keywords& keywords) {
    if (try_draw(self, source, at, keywords)) {
        return;
    }
    if (nb::isinstance<MapHandle>(source) || nb::isinstance<LayerHandle>(source)) {
        throw nb::type_error("a map or a layer takes no options: give it a Camera, or set the layer's own");
    }
    const OwnedOptions owned(keywords);
    const ImageView view = view_of(source);
    self.get().draw(view, at, owned.get());
}

[[gnu::flatten]] void draw_pairs(TargetPainter& self, const nb::iterable& draws) {
    for (const nb::handle item : draws) {
        const nb::tuple pair = PyTuple_CheckExact(item.ptr()) ? nb::borrow<nb::tuple>(item) : nb::tuple(item);
        const std::optional<Corner> at =
            pair.size() == 2 ? Translation<Corner>::read(PyTuple_GET_ITEM(pair.ptr(), 1)) : std::nullopt;
        if (!at) {
            throw nb::type_error("each draw is a picture and a position");
        }
        draw_art(self, PyTuple_GET_ITEM(pair.ptr(), 0), *at, {});
    }
}

void bind_draws(PainterClass& painter) {
    painter
        .def(
            "draw",
            [](TargetPainter& self, const MapHandle& map, nb::handle camera, const std::vector<Actor>& actors) {
                draw_map(self, map, camera, actors);
            },
            "source"_a, "camera"_a, "actors"_a = nb::tuple(),
            nb::sig("def draw(self, source: Map, camera: Camera | PointLike, actors: collections.abc.Sequence[Actor] = "
                    "()) -> None"),
            "Draws a map as a Camera sees it, or with this map pixel in the corner. Actors are sorted among its "
            "layers.")
        .def(
            "draw",
            [](TargetPainter& self, const LayerHandle& layer, nb::handle camera) {
                const CameraHandle seen = camera_of(camera);
                Painter& target = self.get();
                target.draw(layer.get(), seen.get());
            },
            "source"_a, "camera"_a, nb::sig("def draw(self, source: Layer, camera: Camera | PointLike) -> None"),
            "Draws one layer of a map.")
        .def(
            "draw",
            [](TargetPainter& self, nb::handle source, Corner at, const nb::kwargs& keywords) {
                draw_art(self, source, at, keywords);
            },
            "source"_a, "at"_a, "options"_a,
            nb::sig("def draw(self, source: Art, at: PointLike, **options: Unpack[DrawOptions]) -> None"),
            "Draws a Sprite or an Image by its top-left corner, or a sheet's Frame by its pivot. `at` may be a Rect, "
            "and may lie anywhere. Other art is converted on each call.")
        .def(
            "draw_many",
            [](TargetPainter& self, const Sprite& sprite, nb::handle positions, const nb::kwargs& keywords) {
                const std::vector<Point> points = points_of<Corner>(positions);
                const OwnedOptions owned(keywords);
                self.get().draw_many(sprite, points, owned.get());
            },
            "sprite"_a, "positions"_a, "options"_a,
            nb::sig("def draw_many(self, sprite: Sprite, positions: Any, **options: Unpack[DrawOptions]) -> None"),
            "Draws a sprite at each of an N x 2 array, or of any iterable of pairs or Rects.")
        .def("draw_many", &draw_pairs, "draws"_a,
             nb::sig("def draw_many(self, draws: collections.abc.Iterable[tuple[Art, PointLike]]) -> None"),
             "Draws pairs of a picture and a position, as pygame's blits() takes them.")
        .def(
            "draw_tiled",
            [](TargetPainter& self, const Sprite& sprite, Rect area, Point offset, const nb::kwargs& keywords) {
                const OwnedOptions owned(keywords);
                self.get().draw_tiled(sprite, area, offset, owned.get());
            },
            "sprite"_a, "area"_a, "offset"_a = Point{}, "options"_a,
            nb::sig("def draw_tiled(self, sprite: Sprite, area: RectLike, offset: PointLike = (0, 0), **options: "
                    "Unpack[DrawOptions]) -> None"),
            "Repeats a sprite over an area.")
        .def(
            "draw_overlay",
            [](TargetPainter& self, const MapHandle& map, nb::handle camera, bool collisions, bool labels) {
                const CameraHandle seen = camera_of(camera);
                draw_overlay(self.get(), map.get(), seen.get(), {.collisions = collisions, .labels = labels});
            },
            "map"_a, "camera"_a, "collisions"_a = true, "labels"_a = false,
            "Draws a map's shapes and points, as Tiled shows them.");
}

void bind_clips(nb::module_& module, PainterClass& painter) {
    nb::class_<Clip>(module, "Clip", "Narrows a painter's clip for the length of a `with` block.")
        .def("__enter__",
             [](Clip& self) {
                 auto& owner = nb::cast<TargetPainter&>(self.painter);
                 owner.get().push_clip(self.region);
                 self.entered.push_back(owner.generation());
             })
        .def(
            "__exit__",
            [](Clip& self, const nb::args& /*exception*/) {
                auto& owner = nb::cast<TargetPainter&>(self.painter);
                Painter& target = owner.get();
                if (self.entered.empty()) {
                    return;
                }
                const std::uint64_t generation = self.entered.back();
                self.entered.pop_back();
                if (generation == owner.generation()) {
                    target.pop_clip();
                }
            },
            nb::sig("def __exit__(self, *exception: object) -> None"));
    painter
        .def(
            "clip",
            [](nb::handle self, Rect area) {
                return Clip{nb::borrow(self), Region{area}};
            },
            "area"_a, "`with canvas.clip(area):` draws only inside a rectangle, and inside the clips around that.")
        .def(
            "clip",
            [](nb::handle self, const std::vector<Rect>& areas, const std::vector<Rect>& without) {
                return Clip{nb::borrow(self), Region(areas) - Region(without)};
            },
            "areas"_a, "without"_a = nb::tuple(), "The same for any number of rectangles, less some others.");
}

} // namespace

template <class Position>
[[gnu::flatten]] std::vector<Point> points_of(nb::handle value) {
    std::vector<Point> points;
    if (PyObject_CheckBuffer(value.ptr()) != 0 &&
        (read_array<std::int64_t>(value, points) || read_array<double>(value, points) ||
         read_array<std::int32_t>(value, points) || read_array<float>(value, points))) {
        return points;
    }
    points.reserve(PyList_CheckExact(value.ptr()) ? nb::len(value) : 0);
    for (const nb::handle item : value) {
        const std::optional<Position> point = Translation<Position>::read(item);
        if (!point) {
            throw nb::type_error("each position is a pair of numbers");
        }
        points.push_back(*point);
    }
    return points;
}

template std::vector<Point> points_of<Point>(nb::handle value);

void bind_painters(nb::module_& module) {
    PainterClass painter(module, "Painter", "The draws and clips that Canvas and DrawList share.");
    painter.def_prop_ro("size", [](TargetPainter& self) { return self.get().target().size(); })
        .def(
            "reset",
            [](TargetPainter& self, nb::handle target, std::optional<Format> format, bool premultiplied) {
                self.reset({target, format, premultiplied});
            },
            "target"_a, nb::kw_only(), "format"_a = nb::none(), "premultiplied"_a = false,
            "Turns to another target, and drops the clip and any recorded draws.");
    bind_draws(painter);
    bind_clips(module, painter);
    bind_shapes(module, painter);
    bind_text(module, painter);

    nb::class_<PyCanvas, TargetPainter>(module, "Canvas",
                                        "Draws at once, on a pygame Surface, an array or an Image, with no copy.")
        .def(
            "__init__",
            [](PyCanvas* self, nb::handle target, std::optional<Format> format, bool premultiplied) {
                new (self) PyCanvas({target, format, premultiplied}, std::nullopt);
            },
            "target"_a, nb::kw_only(), "format"_a = nb::none(), "premultiplied"_a = false)
        .def(
            "scroll", [](PyCanvas& self, std::int32_t dx, std::int32_t dy) { self.canvas().scroll(dx, dy); }, "dx"_a,
            "dy"_a, "Moves the pixels inside the clip.")
        .def(
            "flood_fill",
            [](PyCanvas& self, Point start, Ink ink, std::optional<Ink> border, bool diagonal) {
                return flood_fill(self.canvas(), start, ink, {border, diagonal});
            },
            "start"_a, "color"_a, "border"_a = nb::none(), "diagonal"_a = false,
            "Fills the pixels that are connected to `start`, and returns a rectangle around them.");

    nb::class_<PyDrawList, TargetPainter>(
        module, "DrawList", "Records a frame, and draws it faster in run(). 0 threads is one for each core.")
        .def(
            "__init__",
            [](PyDrawList* self, nb::handle target, int threads, std::optional<Format> format, bool premultiplied) {
                new (self) PyDrawList({target, format, premultiplied}, threads);
            },
            "target"_a, "threads"_a = 1, nb::kw_only(), "format"_a = nb::none(), "premultiplied"_a = false)
        .def(
            "run", [](PyDrawList& self) { self.run(); }, "Makes the recorded draws and forgets them.");

    for (const nb::handle type : {nb::type<PyCanvas>(), nb::type<PyDrawList>()}) {
        FastMethod<try_draw>::add_to(type, "draw");
        FastMethod<try_draw_text>::add_to(type, "draw_text");
    }
}

} // namespace blitloom::python
