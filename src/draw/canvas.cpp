#include <blitloom/canvas.hpp>

namespace blitloom {

Region Canvas::scroll(Rect area, std::int32_t dx, std::int32_t dy) {
    const ClipScope scope(*this, area);
    const Rect box = clip_bounds();
    const Region inside = clip();
    Region exposed = inside - inside.translated({dx, dy});
    if (exposed != inside) {
        clip_to(inside - exposed);
        draw(target().view(box), {box.x + dx, box.y + dy}, {.blend = Blend::copy});
    }
    return exposed;
}

Image convert(const ConstImageView& source, Format format) {
    Image result(source.size(), format);
    if (format == Format::indexed8 && source.palette() != nullptr) {
        result.set_palette(*source.palette());
    }
    Canvas(result).draw(source, {}, {.blend = Blend::copy});
    return result;
}

} // namespace blitloom
