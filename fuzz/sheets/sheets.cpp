// Any bytes, as an .aseprite file, an atlas or a GIF, are a sheet that can be played and drawn, or an Error.

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/sheet_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace blitloom;
    // A large screen is allowed, but would only slow the search down. These are the high bytes of its size.
    const bool gif = size > 0 && data[0] == 'G';
    if (size > 11 && data[0] != '{' && (data[9] | data[gif ? 7 : 11]) != 0) {
        return 0;
    }
    static const std::vector<std::uint8_t> page = encode_png(Image({16, 16}, Format::xrgb8888));
    SpriteSheet sheet;
    try {
        sheet = decode_sheet({data, size}, "input", {.read = [](const std::string&) { return page; }});
    } catch (const Error&) {
        return 0;
    }
    Image target({24, 24}, Format::argb8888);
    Canvas canvas(target);
    draw_frame(canvas, sheet.frame_at(250), {4, 4}, {.flip = Flip::turn_left, .size = Size{9, 31}});
    for (const auto& [name, animation] : sheet.animations()) {
        draw_frame(canvas, sheet.frame(animation.frame_at(animation.end().value_or(-1))), {4, 4});
    }
    return 0;
}
