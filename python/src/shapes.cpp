#include "target.hpp"

namespace blitloom::python {
namespace {

/// What Python passes for a part of a shape's geometry.
template <class Part>
using Taken = std::conditional_t<std::is_integral_v<Part>, Rounded, Part>;

/// Binds a draw that takes its geometry, an ink and a Stroke.
template <class... Geometry, class... Names>
void bind_outline(PainterClass& painter, const char* name,
                  std::type_identity_t<void (Painter::*)(Geometry..., Ink, const Stroke&)> draw, const char* doc,
                  Names... names) {
    painter.def(
        name,
        [draw](TargetPainter& self, Taken<Geometry>... geometry, Ink ink, std::int32_t width, Blend blend) {
            (self.get().*draw)(geometry..., ink, {width, blend});
        },
        names..., "color"_a, "width"_a = 1, "blend"_a = Blend::normal, doc);
}

/// The same for one that takes a Blend.
template <class... Geometry, class... Names>
void bind_fill(PainterClass& painter, const char* name,
               std::type_identity_t<void (Painter::*)(Geometry..., Ink, Blend)> fill, const char* doc, Names... names) {
    painter.def(
        name,
        [fill](TargetPainter& self, Taken<Geometry>... geometry, Ink ink, Blend blend) {
            (self.get().*fill)(geometry..., ink, blend);
        },
        names..., "color"_a, "blend"_a = Blend::normal, doc);
}

void fill(Painter& painter, Rect area, Ink ink, Blend blend) {
    ink.is_color() ? painter.fill(area, ink.color(), blend) : painter.fill(area, ink.pixel(), blend);
}

void bind_paths(PainterClass& painter) {
    painter
        .def(
            "draw_points",
            [](TargetPainter& self, nb::handle points, Ink ink, Blend blend) {
                const std::vector<Point> all = points_of(points);
                self.get().draw_points(all, ink, blend);
            },
            "points"_a, "color"_a, "blend"_a = Blend::normal,
            "One pixel at each of an N x 2 array, or of any iterable of pairs.")
        .def(
            "draw_lines",
            [](TargetPainter& self, nb::handle points, Ink ink, std::int32_t width, bool closed, Blend blend) {
                const std::vector<Point> all = points_of(points);
                closed ? self.get().draw_polygon(all, ink, {width, blend})
                       : self.get().draw_polyline(all, ink, {width, blend});
            },
            "points"_a, "color"_a, "width"_a = 1, "closed"_a = false, "blend"_a = Blend::normal,
            "A line through the points.")
        .def(
            "fill_polygon",
            [](TargetPainter& self, nb::handle corners, Ink ink, Blend blend, FillRule rule) {
                const std::vector<Point> all = points_of(corners);
                self.get().fill_polygon(all, ink, blend, rule);
            },
            "corners"_a, "color"_a, "blend"_a = Blend::normal, "rule"_a = FillRule::even_odd,
            "Polygons that share an edge neither overlap nor leave a gap.")
        .def(
            "draw_arc",
            [](TargetPainter& self, Rect bounds, double start, double sweep, Ink ink, std::int32_t width, Blend blend) {
                self.get().draw_arc(bounds, {start, sweep}, ink, {width, blend});
            },
            "bounds"_a, "start"_a, "sweep"_a, "color"_a, "width"_a = 1, "blend"_a = Blend::normal,
            "A part of an ellipse, in degrees clockwise from the right.")
        .def(
            "fill_pie",
            [](TargetPainter& self, Rect bounds, double start, double sweep, Ink ink, Blend blend) {
                self.get().fill_pie(bounds, {start, sweep}, ink, blend);
            },
            "bounds"_a, "start"_a, "sweep"_a, "color"_a, "blend"_a = Blend::normal, "The inside of that.");
}

} // namespace

void bind_shapes(nb::module_& module, PainterClass& painter) {
    nb::class_<NineSlice>(module, "NineSlice", "A panel that is drawn at any size, and keeps its corners.")
        .def(
            "__init__",
            [](NineSlice* self, const Sprite& sprite, Insets borders, bool stretch) {
                new (self) NineSlice(sprite, borders, stretch ? NineSlice::Fit::stretch : NineSlice::Fit::repeat);
            },
            "sprite"_a, "borders"_a, "stretch"_a = false, "The borders are (left, top, right, bottom).");
    painter
        .def(
            "clear",
            [](TargetPainter& self, Ink ink) {
                Painter& target = self.get();
                fill(target, target.target().rect(), ink, Blend::copy);
            },
            "color"_a, "Sets everything inside the clip.")
        .def(
            "fill", [](TargetPainter& self, Rect area, Ink ink, Blend blend) { fill(self.get(), area, ink, blend); },
            "area"_a, "color"_a, "blend"_a = Blend::normal, "Blends a colour over a rectangle.")
        .def(
            "draw_panel",
            [](TargetPainter& self, const NineSlice& panel, Rect area, const nb::kwargs& keywords) {
                const OwnedOptions owned(keywords);
                self.get().draw(panel, area, owned.get());
            },
            "panel"_a, "area"_a, "options"_a,
            nb::sig("def draw_panel(self, panel: NineSlice, area: RectLike, **options: Unpack[DrawOptions]) -> None"),
            "Draws a NineSlice over an area.");
    bind_outline<Point, Point>(painter, "draw_line", &Painter::draw_line, "It has both ends.", "start"_a, "end"_a);
    bind_outline<Rect>(painter, "draw_rect", &Painter::draw_rect, "The outline grows inward.", "area"_a);
    bind_outline<Rect, std::int32_t>(painter, "draw_rounded_rect", &Painter::draw_rounded_rect,
                                     "The same with round corners.", "area"_a, "radius"_a);
    bind_outline<Point, std::int32_t>(painter, "draw_circle", &Painter::draw_circle,
                                      "It is 2 * radius + 1 pixels across.", "center"_a, "radius"_a);
    bind_outline<Rect>(painter, "draw_ellipse", &Painter::draw_ellipse, "It touches all four sides of its bounds.",
                       "bounds"_a);
    bind_fill<Rect, std::int32_t>(painter, "fill_rounded_rect", &Painter::fill_rounded_rect,
                                  "A rectangle with round corners.", "area"_a, "radius"_a);
    bind_fill<Point, std::int32_t>(painter, "fill_circle", &Painter::fill_circle, "It is 2 * radius + 1 pixels across.",
                                   "center"_a, "radius"_a);
    bind_fill<Rect>(painter, "fill_ellipse", &Painter::fill_ellipse, "It touches all four sides of its bounds.",
                    "bounds"_a);
    bind_paths(painter);
}

} // namespace blitloom::python
