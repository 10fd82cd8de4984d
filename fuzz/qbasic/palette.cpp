// A palette file is refused with an Error, or its colours come back from the forms that lose nothing of them.

#include "../require.hpp"

#include <blitloom/qbasic.hpp>

#include <algorithm>

using namespace blitloom;
using fuzz::require;

namespace {

/// A bare table has no mark of its own, so one whose levels are all characters may be taken for a list.
bool spells_text(std::vector<std::uint8_t> bytes) {
    std::erase(bytes, 0);
    std::erase(bytes, 0x1a);
    return std::ranges::all_of(bytes, [](std::uint8_t c) { return c >= ' ' || (c >= '\t' && c <= '\r'); });
}

} // namespace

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
        const std::vector<std::uint8_t> saved = qbasic::encode_palette(file.palette, form, file.bits);
        if ((form == dac || form == rgb16) && spells_text(saved)) {
            continue;
        }
        const Palette again = qbasic::decode_palette(saved, "again", file.bits).palette;
        require(again.pixels() == file.palette.pixels(), "a palette survives being saved");
    }
    return 0;
}
