#include "options.hpp"

namespace blitloom::python {
namespace {

Animation make_animation(const std::vector<std::uint32_t>& frames, std::int32_t duration, Direction direction,
                         std::uint32_t passes) {
    std::vector<AnimationStep> steps;
    steps.reserve(frames.size());
    for (const std::uint32_t frame : frames) {
        steps.push_back({frame, duration});
    }
    return Animation(std::move(steps), {direction, passes});
}

SheetFrame frame_by_number(const SpriteSheet& sheet, std::int64_t index) {
    return sheet.frame(checked_index(index, sheet.frames().size(), "the sheet has no such frame"));
}

} // namespace

// Frames and animations are handed out as copies, so that no change to a sheet can leave one dangling.
void bind_sheets(nb::module_& module) {
    nb::class_<Animation>(module, "Animation",
                          "A timetable, which turns a time in milliseconds into the number of a frame.")
        .def(
            "__init__",
            [](Animation* self, const std::vector<std::uint32_t>& frames, std::int32_t duration, Direction direction,
               std::uint32_t passes) { new (self) Animation(make_animation(frames, duration, direction, passes)); },
            "frames"_a, "duration"_a = 100, "direction"_a = Direction::forward, "passes"_a = 0, "0 passes is for ever.")
        .def(
            "frame_at", [](const Animation& self, Rounded time) { return self.frame_at(time.value); }, "milliseconds"_a,
            "The number of the frame that shows this long after the start.")
        .def(
            "finished", [](const Animation& self, Rounded time) { return self.finished(time.value); }, "milliseconds"_a,
            "Whether it has come to rest by then.")
        .def_prop_ro("period", &Animation::period, "The milliseconds of one pass.");

    nb::class_<SheetFrame>(module, "Frame",
                           "One picture of a sheet. A painter draws it with its pivot at the position.")
        .def_ro("name", &SheetFrame::name)
        .def_ro("sprite", &SheetFrame::sprite, "Its clear margins may be trimmed away.")
        .def_ro("offset", &SheetFrame::offset, "Where the sprite lies in the whole frame.")
        .def_ro("size", &SheetFrame::size)
        .def_ro("pivot", &SheetFrame::pivot)
        .def_ro("duration", &SheetFrame::duration, "In milliseconds.");

    nb::class_<SpriteSheet>(module, "SpriteSheet", "Frames, by number or by name, with their animations.")
        .def(
            "__init__",
            [](SpriteSheet* self, nb::handle art, Size frame_size, std::int32_t margin, std::int32_t spacing,
               std::optional<Key> key) {
                new (self) SpriteSheet(view_of(art), {frame_size, margin, spacing, key});
            },
            "art"_a, "frame_size"_a, "margin"_a = 0, "spacing"_a = 0, "key"_a = nb::none(),
            "Cuts a picture into frames, row by row.")
        .def("__len__", [](const SpriteSheet& self) { return self.frames().size(); })
        .def("__getitem__", &frame_by_number)
        .def("__getitem__", [](const SpriteSheet& self, std::string_view name) { return self.frame(name); })
        .def(
            "frame_at",
            [](const SpriteSheet& self, Rounded time, std::optional<std::string_view> animation) {
                return animation ? self.frame_at(*animation, time.value) : self.frame_at(time.value);
            },
            "milliseconds"_a, "animation"_a = nb::none(),
            "The frame that an animation, or the whole sheet, shows at a time.")
        .def(
            "animation", [](const SpriteSheet& self, std::string_view name) { return self.animation(name); }, "name"_a,
            "One of what Aseprite calls tags.")
        .def_prop_ro("animation_names",
                     [](const SpriteSheet& self) {
                         std::vector<std::string> names;
                         for (const auto& named : self.animations()) {
                             names.push_back(named.first);
                         }
                         return names;
                     })
        .def("set_animation", &SpriteSheet::set_animation, "name"_a, "animation"_a,
             "Adds it, or replaces the one of that name.")
        .def("set_pivot", nb::overload_cast<std::optional<Vec2>>(&SpriteSheet::set_pivot), "pivot"_a.none(),
             "Gives every frame this pivot, or none.")
        .def(
            "slice",
            [](const SpriteSheet& self, std::string_view name, std::uint32_t frame) {
                const std::optional<Slice> found = self.slice(name, frame);
                return found ? std::optional(found->bounds) : std::nullopt;
            },
            "name"_a, "frame"_a = 0, "A named rectangle in a frame, such as a hit box.");

    module.def(
        "load_sheet",
        [](const std::filesystem::path& path, const nb::kwargs& keywords) {
            const FileSource source = file_source(keywords);
            return without_gil([&] { return load_sheet(path, source); });
        },
        "path"_a, "source"_a,
        nb::sig("def load_sheet(path: str | os.PathLike[str], **source: Unpack[SourceOptions]) -> SpriteSheet"),
        "Reads an .aseprite file, a JSON atlas of Aseprite or TexturePacker, or an animated GIF.");
}

} // namespace blitloom::python
