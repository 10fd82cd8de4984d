// A palette file is refused with an Error, or its colours come back from the forms that lose nothing of them.

#include "../require.hpp"

#include <blitloom/qbasic.hpp>

using namespace blitloom;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    qbasic::PaletteFile file;
    try {
        file = qbasic::decode_palette({data, size}, "fuzz");
    } catch (const Error&) {
        return 0;
    }
    require(file.palette.size() > 0 && file.palette.opaque(), "a palette has colours, and they are opaque");
    using enum qbasic::PaletteForm;
    for (const qbasic::PaletteForm form : {riff, jasc, gimp, hex, file.form}) {
        const Palette again =
            qbasic::decode_palette(qbasic::encode_palette(file.palette, form, file.bits), "again", file.bits).palette;
        require(again.pixels() == file.palette.pixels(), "a palette survives being saved");
    }
    return 0;
}
