#include "options.hpp"

namespace blitloom::python {
namespace {

/// From 13 or "13", or a name such as "tandy5".
qbasic::Mode mode_of(nb::handle value) {
    const std::optional<qbasic::Mode> mode = qbasic::find_mode(to_utf8(nb::str(value)));
    if (!mode) {
        throw nb::value_error("QBasic has no such SCREEN mode");
    }
    return *mode;
}

std::vector<Picture> load_qbasic(const std::filesystem::path& path, nb::handle mode,
                                 const std::optional<std::filesystem::path>& palette) {
    const bool guess = mode.is_none();
    const qbasic::Mode given = guess ? qbasic::Mode{} : mode_of(mode);
    qbasic::Pictures read = without_gil([&] {
        const qbasic::SpriteFile file(path, palette);
        return guess ? file.read() : file.read(given);
    });
    for (const std::string& warning : read.warnings) {
        nb::module_::import_("warnings").attr("warn")(io::printable(io::to_utf8(path) + " " + warning));
    }
    std::vector<Picture> pictures;
    for (Image& image : read.images) {
        pictures.push_back({image.view()});
    }
    return pictures;
}

void save_qbasic(const std::filesystem::path& path, const std::vector<Picture>& pictures, nb::handle mode) {
    std::vector<Image> images;
    images.reserve(pictures.size());
    for (const Picture& picture : pictures) {
        images.emplace_back(picture.view);
    }
    io::write_file(path, qbasic::encode_bsave({.data = qbasic::join_set(images, mode_of(mode))}));
}

} // namespace

void bind_qbasic(nb::module_& module) {
    module.def(
        "load_qbasic", &load_qbasic, "path"_a, "mode"_a = nb::none(), "palette"_a = nb::none(),
        nb::sig("def load_qbasic(path: str | os.PathLike[str], mode: int | str | None = None, "
                "palette: str | os.PathLike[str] | None = None) -> list[Image]"),
        "Reads the GET arrays or the screen in a BSAVE file. A mode that is not given must be clear from the file.");
    module.def("save_qbasic", &save_qbasic, "path"_a, "images"_a, "mode"_a = 13,
               nb::sig("def save_qbasic(path: str | os.PathLike[str], images: collections.abc.Sequence[Image], mode: "
                       "int | str = 13) -> None"),
               "Writes indexed images as GET arrays, one after the other, in a file for BLOAD.");
    module.def(
        "load_qbasic_palette",
        [](const std::filesystem::path& path, std::optional<int> bits) {
            return qbasic::load_palette(path, bits).palette;
        },
        "path"_a, "bits"_a = nb::none(),
        "Reads a palette file of any of the forms that QBasic's programs and today's editors write.");
}

} // namespace blitloom::python
