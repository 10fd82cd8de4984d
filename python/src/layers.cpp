// A map's layers, with their cells, objects and properties.

#include "layers.hpp"

#include <nanobind/ndarray.h>

#include <algorithm>

namespace blitloom::python {
namespace {

constexpr const char* properties_getter = "def properties(self, /) -> collections.abc.Mapping[str, Any]";

nb::object to_value(const Property& property) {
    const Properties one{{property}};
    if (property.type == "int" || property.type == "object") {
        return nb::int_(one.integer(property.name));
    }
    if (property.type == "float") {
        return nb::float_(one.number(property.name));
    }
    if (property.type == "bool") {
        return nb::bool_(one.flag(property.name));
    }
    if (property.type == "color") {
        return nb::cast(parse_color(property.value));
    }
    if (property.type == "list") {
        nb::list items;
        for (const Property& item : property.members.items) {
            items.append(to_value(item));
        }
        return nb::tuple(items);
    }
    return property.type == "class" ? to_mapping(property.members) : nb::cast(property.value);
}

using CellArray = nb::ndarray<const std::uint32_t, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

/// A copy that cannot be written to, so that a change to it is an error and not silently lost.
nb::object cells_of(const LayerHandle& self) {
    const TileLayer& layer = self.as<TileLayer>();
    const Rect area = layer.area();
    if (std::int64_t{area.width} * area.height > TileLayer::max_cells) {
        throw Error(ErrorCode::limit_exceeded, "the layer's area is too large for an array");
    }
    // A new bytes object may be filled in until other code sees it.
    const nb::bytes bytes(nullptr, static_cast<std::size_t>(area.width * area.height) * sizeof(Cell));
    auto* cell = static_cast<Cell*>(const_cast<void*>(bytes.data()));
    for (std::int32_t y = 0; y < area.height; ++y) {
        for (std::int32_t x = 0; x < area.width; ++x) {
            *cell++ = layer.at({area.x + x, area.y + y});
        }
    }
    return nb::module_::import_("numpy").attr("frombuffer")(bytes, "uint32").attr("reshape")(area.height, area.width);
}

void paste(const LayerHandle& self, nb::handle cells, std::optional<Point> at) {
    const auto array = nb::cast<CellArray>(nb::module_::import_("numpy").attr("ascontiguousarray")(cells, "uint32"));
    TileLayer& layer = self.as<TileLayer>();
    const Point corner = at.value_or(layer.area().position());
    const Size size{saturate(static_cast<std::int64_t>(array.shape(1))),
                    saturate(static_cast<std::int64_t>(array.shape(0)))};
    layer.paste({corner.x, corner.y, size.width, size.height},
                {reinterpret_cast<const Cell*>(array.data()), array.size()});
}

Object with_fields(Object object, const Keywords& keywords) {
    std::uint32_t tile = object.tile.bits();
    std::optional<nb::object> properties;
    keywords.read([&](Keyword& keyword) {
        keyword("name", object.name);
        keyword("type", object.type);
        keyword("id", object.id);
        keyword("tile", tile);
        keyword("x", object.x);
        keyword("y", object.y);
        keyword("width", object.width);
        keyword("height", object.height);
        keyword("rotation", object.rotation);
        keyword("opacity", object.opacity);
        keyword("visible", object.visible);
        keyword("shape", object.shape);
        keyword("points", object.points);
        keyword("text", object.text);
        keyword("properties", properties);
    });
    object.tile = Cell::from_bits(tile);
    if (properties) {
        object.properties = properties_of(*properties);
    }
    return object;
}

void update_object(const LayerHandle& self, std::size_t index, const nb::kwargs& keywords) {
    const std::span<const Object> objects = self.as<ObjectLayer>().objects();
    if (index >= objects.size()) {
        throw nb::index_error("the layer has no such object");
    }
    Object changed = with_fields(objects[index], keywords);
    self.as<ObjectLayer>().set(index, std::move(changed));
}

template <class Value>
void bind_field(nb::class_<LayerHandle>& layer, const char* name, Value Layer::*field, const char* doc) {
    layer.def_prop_rw(
        name, [field](const LayerHandle& self) { return self.get().*field; },
        [field](const LayerHandle& self, Value value) { self.get().*field = std::move(value); }, doc);
}

void bind_object(nb::module_& module) {
    nb::class_<Object>(module, "MapObject",
                       "A copy of an object on a map. Layer.update_object() changes the object itself.")
        .def_ro("name", &Object::name)
        .def_ro("type", &Object::type)
        .def_ro("id", &Object::id)
        .def_prop_ro("tile", [](const Object& self) { return self.tile.bits(); })
        .def_ro("x", &Object::x)
        .def_ro("y", &Object::y)
        .def_ro("width", &Object::width)
        .def_ro("height", &Object::height)
        .def_ro("rotation", &Object::rotation)
        .def_ro("opacity", &Object::opacity)
        .def_ro("visible", &Object::visible)
        .def_ro("shape", &Object::shape)
        .def_ro("points", &Object::points)
        .def_ro("text", &Object::text)
        .def_prop_ro(
            "properties", [](const Object& self) { return to_mapping(self.properties); }, nb::sig(properties_getter))
        .def("__repr__", [](const Object& self) {
            return nb::str("<blitloom.MapObject {} {!r} at ({:g}, {:g})>").format(self.id, self.name, self.x, self.y);
        });
}

void bind_content(nb::class_<LayerHandle>& layer) {
    layer
        .def_prop_ro(
            "area", [](const LayerHandle& self) { return self.as<TileLayer>().area(); }, "Of a tile layer, in cells.")
        .def_prop_rw(
            "wrap",
            [](const LayerHandle& self) {
                const auto* image = self.get().as<ImageLayer>();
                return image != nullptr ? std::pair(image->wrap_x, image->wrap_y)
                                        : std::pair(self.as<TileLayer>().wrap_x, self.as<TileLayer>().wrap_y);
            },
            [](const LayerHandle& self, std::pair<bool, bool> wrap) {
                auto* image = self.get().as<ImageLayer>();
                (image != nullptr ? std::tie(image->wrap_x, image->wrap_y)
                                  : std::tie(self.as<TileLayer>().wrap_x, self.as<TileLayer>().wrap_y)) = wrap;
            },
            "Whether a tile or image layer repeats along x, and along y.")
        .def(
            "__getitem__", [](const LayerHandle& self, Point place) { return self.as<TileLayer>().at(place).bits(); },
            "The cell at (x, y): its tile number, with the flip in the top bits as in Tiled. 0 is empty.")
        .def("__setitem__", [](const LayerHandle& self, Point place,
                               std::uint32_t cell) { self.as<TileLayer>().set(place, Cell::from_bits(cell)); })
        .def(
            "fill",
            [](const LayerHandle& self, Rect places, std::uint32_t cell) {
                self.as<TileLayer>().fill(places, Cell::from_bits(cell));
            },
            "places"_a, "cell"_a, "Sets a rectangle of cells.")
        .def_prop_ro("cells", &cells_of, nb::sig("def cells(self, /) -> numpy.typing.NDArray[numpy.uint32]"),
                     "A read-only copy of the cells of `area`, indexed [y, x]. paste() puts cells back.")
        .def("paste", &paste, "cells"_a, "at"_a = nb::none(),
             "Sets cells from rows of numbers, by default from the corner of `area`.")
        .def_prop_ro(
            "objects",
            [](const LayerHandle& self) {
                const std::span<const Object> objects = self.as<ObjectLayer>().objects();
                return std::vector(objects.begin(), objects.end());
            },
            nb::rv_policy::move, "Copies of an object layer's objects.")
        .def(
            "add_object",
            [](const LayerHandle& self, const nb::kwargs& keywords) {
                Object object = with_fields({}, keywords);
                return self.as<ObjectLayer>().add(std::move(object));
            },
            nb::sig("def add_object(self, **fields: Unpack[ObjectFields]) -> int"), "Returns its index.")
        .def("update_object", &update_object, "index"_a, "fields"_a,
             nb::sig("def update_object(self, index: int, **fields: Unpack[ObjectFields]) -> None"),
             "Changes the given fields of an object.")
        .def(
            "remove_object", [](const LayerHandle& self, std::size_t index) { self.as<ObjectLayer>().remove(index); },
            "index"_a, "Later objects move down by one index.");
}

} // namespace

nb::object to_mapping(const Properties& properties) {
    // Making a Python object may run the garbage collector, and so any code, which could change the original.
    const Properties copy = properties; // NOLINT(performance-unnecessary-copy-initialization)
    nb::dict values;
    for (const Property& property : copy.items) {
        values[nb::cast(property.name)] = to_value(property);
    }
    return nb::steal(PyDictProxy_New(values.ptr()));
}

Properties properties_of(nb::handle mapping) {
    Properties properties;
    for (const auto [name, value] : nb::cast<nb::dict>(nb::builtins()["dict"](mapping))) {
        Property property{nb::cast<std::string>(name), to_utf8(nb::str(value))};
        if (nb::isinstance<nb::bool_>(value)) {
            property = {property.name, nb::cast<bool>(value) ? "true" : "false", "bool"};
        } else if (nb::isinstance<nb::int_>(value) || nb::isinstance<nb::float_>(value)) {
            property.type = nb::isinstance<nb::int_>(value) ? "int" : "float";
        } else if (!nb::isinstance<nb::str>(value)) {
            throw nb::type_error("a property that is set from Python is a str, an int, a float or a bool");
        }
        properties.set(std::move(property));
    }
    return properties;
}

LayerHandle::LayerHandle(std::shared_ptr<SharedMap> map, Layer& layer) : map_(std::move(map)) {
    std::shared_ptr<Layer*>& link = map_->links[&layer];
    if (!link) {
        link = std::make_shared<Layer*>(&layer);
    }
    link_ = link;
}

Layer& LayerHandle::get() const {
    if (removed()) {
        throw nb::value_error("the layer has been removed");
    }
    return **link_;
}

void LayerHandle::remove() const {
    Layer& layer = get();
    auto* group = layer.parent()->as<GroupLayer>();
    std::erase_if(map_->links, [&](const auto& entry) {
        const Layer* around = entry.first;
        while (around != nullptr && around != &layer) {
            around = around->parent();
        }
        if (around != nullptr) {
            *entry.second = nullptr;
        }
        return around != nullptr;
    });
    std::size_t index = 0;
    while (&(*group)[index] != &layer) {
        ++index;
    }
    group->remove(index);
}

void bind_layers(nb::module_& module) {
    bind_object(module);
    nb::class_<LayerHandle> layer(module, "Layer",
                                  "A layer of a map, of any kind. Its fields may change between frames at no cost.");
    bind_field(layer, "name", &Layer::name, "It need not be unique.");
    bind_field(layer, "type", &Layer::type, "What Tiled calls its class.");
    bind_field(layer, "visible", &Layer::visible, "A hidden group hides all that it holds.");
    bind_field(layer, "offset", &Layer::offset, "In pixels.");
    bind_field(layer, "parallax", &Layer::parallax, "1 moves with the map, and 0 stays with the camera.");
    bind_field(layer, "tint", &Layer::tint, "Multiplies every channel.");
    bind_field(layer, "blend", &Layer::blend, "How it meets what lies behind it.");
    bind_field(layer, "line_offsets", &Layer::line_offsets, "Moves each row of the view, for water and roads.");
    layer.def_prop_ro("kind", [](const LayerHandle& self) { return self.get().kind(); })
        .def_prop_rw(
            "opacity", [](const LayerHandle& self) { return self.get().opacity; },
            [](const LayerHandle& self, double opacity) { self.get().opacity = checked_opacity(opacity); },
            "From 0 to 1.")
        .def_prop_ro(
            "properties", [](const LayerHandle& self) { return to_mapping(self.get().properties); },
            nb::sig(properties_getter))
        .def("remove", &LayerHandle::remove, "Takes it out of its map, with all that it holds.")
        .def(
            "__eq__",
            [](const LayerHandle& self, const LayerHandle& other) { return self.identity() == other.identity(); },
            nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", &LayerHandle::identity)
        .def("__repr__", [](const LayerHandle& self) {
            if (self.removed()) {
                return nb::str("<blitloom.Layer, removed>");
            }
            const std::pair about(self.get().name, self.get().kind());
            return nb::str("<blitloom.Layer {!r}: {}>").format(about.first, about.second);
        });
    bind_content(layer);
}

} // namespace blitloom::python
