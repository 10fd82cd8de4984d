#include "layers.hpp"

namespace blitloom::python {
namespace {

/// Lets Ctrl-C end a long export.
void check_signals() {
    const nb::gil_scoped_acquire acquire;
    if (PyErr_CheckSignals() != 0) {
        throw nb::python_error();
    }
}

ExportOptions export_options(const Keywords& keywords) {
    ExportOptions options;
    double scale = 1;
    keywords.read([&](Keyword& keyword) {
        keyword("hide_text", options.hide_text);
        keyword("shapes", options.shapes);
        keyword("labels", options.labels);
        keyword("bounds", options.bounds);
        keyword("background", options.background);
        keyword("scale", scale);
        keyword("fit", options.fit);
        keyword("smooth", options.smooth);
        keyword("region", options.region);
        keyword("trim", options.trim);
        keyword("split", options.split);
        keyword("time", options.time);
        keyword("frames", options.frames);
        keyword("frame_duration", options.frame_duration);
        keyword("animate", options.animate);
        keyword("pan", options.pan);
        keyword("parallax", options.parallax);
        keyword("quality", options.quality);
        keyword("web", options.web);
        keyword("overwrite", options.overwrite);
        keyword("threads", options.threads);
    });
    options.scale = {scale, scale};
    return options;
}

/// It works on a copy of the map, so other threads may go on editing that.
template <class Work>
auto on_copy(const MapHandle& map, const nb::kwargs& keywords, const Work& work) {
    ExportOptions options = export_options(keywords);
    options.progress = [](double /*share*/) { check_signals(); };
    const Map copy = map.get().copy();
    return without_gil([&] { return work(copy, options); });
}

} // namespace

void bind_export(nb::module_& module) {
    nb::borrow<nb::class_<MapHandle>>(nb::type<MapHandle>())
        .def(
            "export",
            [](const MapHandle& self, const std::filesystem::path& path, const nb::kwargs& keywords) {
                return on_copy(self, keywords, [&](const Map& map, const ExportOptions& options) {
                    return export_map(map, path, options).files;
                });
            },
            "path"_a, "options"_a,
            nb::sig("def export(self, path: str | os.PathLike[str], **options: Unpack[ExportOptions]) -> "
                    "list[pathlib.Path]"),
            "Writes the map as a PNG, GIF, WebP, JPEG or BMP file, by its extension, and returns the files.")
        .def(
            "render",
            [](const MapHandle& self, const nb::kwargs& keywords) {
                return Picture{on_copy(self, keywords, render_map).view()};
            },
            nb::sig("def render(self, **options: Unpack[ExportOptions]) -> Image"), "The same into memory.");

    nb::class_<ExportReport>(module, "ExportReport", "What became of one map. `error` is empty unless it failed.")
        .def_ro("map", &ExportReport::map)
        .def_prop_ro("files", [](const ExportReport& self) { return self.result.files; })
        .def_ro("warnings", &ExportReport::warnings)
        .def_ro("error", &ExportReport::error);
    module.def(
        "export_maps",
        [](const std::vector<std::filesystem::path>& inputs, const std::filesystem::path& folder,
           const nb::kwargs& keywords) {
            const ExportOptions options = export_options(keywords);
            const BatchOptions batch{.report = [](const ExportReport& /*report*/) { check_signals(); }};
            return without_gil([&] { return export_maps(inputs, folder, options, batch); });
        },
        "inputs"_a, "folder"_a, "options"_a,
        nb::sig(
            "def export_maps(inputs: collections.abc.Sequence[str | os.PathLike[str]], folder: str | os.PathLike[str], "
            "**options: Unpack[ExportOptions]) -> list[ExportReport]"),
        "Exports maps, and every map in folders, on all cores. One that fails does not stop the rest.");
}

} // namespace blitloom::python
