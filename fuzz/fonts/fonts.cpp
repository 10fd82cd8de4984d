// Any bytes, as a BMFont or an outline font, are a font that can be drawn, or an Error. They are also a text.

#include "../require.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/font_file.hpp>
#include <blitloom/image_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace blitloom;
    static const std::vector<std::uint8_t> page = [] {
        Image image({16, 16}, Format::argb8888);
        Canvas(image).draw_text("Ab\ncd", {});
        return encode_png(image);
    }();
    Image target({40, 24}, Format::argb8888);
    Canvas canvas(target);
    const std::string_view text(reinterpret_cast<const char*>(data), std::min<std::size_t>(size, 200));
    canvas.draw_text_box(text, target.rect(), {.align = Align::justify, .vertical_align = VerticalAlign::middle});
    for (const std::string_view line : wrap_text(text, {}, 40)) {
        fuzz::require(measure_text(line).width <= 40, "a wrapped line fits");
    }
    try {
        const Font font = decode_font({data, size}, {.size = 8, .smooth = size % 2 == 0},
                                      {.read = [](const std::string&) { return page; }});
        canvas.draw_text("AVA é\n\tB", {-2, -2}, {.font = font, .italic = true, .underline = true, .outline = white});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
