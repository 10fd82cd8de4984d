#include "tiles/text_picture.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/describe.hpp>
#include <blitloom/error.hpp>

#include "tiles/plane.hpp"

namespace blitloom::detail {
namespace {

Font font_of(const TextFormat& format) {
    if (format.font) {
        return *format.font;
    }
    const Font builtin = format.pixel_size <= 10 ? Font::builtin_8x8() : Font::builtin_8x16();
    const double factor = static_cast<double>(std::max(format.pixel_size, 1)) / builtin.line_height();
    return factor == 1 ? builtin : builtin.stretched({factor, factor});
}

TextStyle style_of(const TextFormat& format) {
    return {.font = font_of(format),
            .ink = format.color,
            .bold = format.bold && !(format.font && format.font_is_bold),
            .italic = format.italic && !(format.font && format.font_is_italic),
            .underline = format.underline,
            .strikeout = format.strikeout,
            .align = format.align,
            .vertical_align = format.vertical_align,
            .wrap = format.wrap,
            .kerning = format.kerning};
}

} // namespace

TextPicture::TextPicture(const Object& object)
    : text_(object.text), style_(style_of(object.text_format ? *object.text_format : TextFormat{})),
      box_{saturate(round_nearest(object.width)), saturate(round_nearest(object.height))} {
    const Size text = measure_text(text_, style_, style_.wrap && box_.width > 0 ? box_.width : any_width);
    box_ = {box_.width != 0 ? box_.width : text.width, box_.height != 0 ? box_.height : text.height};
    // 0 is the start of the box, 1 its middle and 2 its end.
    const std::int64_t across = style_.align == Align::center ? 1 : (style_.align == Align::right ? 2 : 0);
    const std::int64_t down =
        style_.vertical_align == VerticalAlign::middle ? 1 : (style_.vertical_align == VerticalAlign::bottom ? 2 : 0);
    const Box64 lines = Box64{0, 0, style_.align == Align::justify ? box_.width : text.width, text.height}.moved(
        {(std::int64_t{box_.width} - text.width) * across / 2, (std::int64_t{box_.height} - text.height) * down / 2});
    // Slanted and accented letters reach past their lines.
    const Box64 inked = lines.grown(style_.font.line_height()) & Box64{0, 0, box_.width, box_.height};
    area_ = inked.empty() || text_.empty() ? Rect{} : inked.rect();
    if (std::int64_t{area_.width} * area_.height > max_pixels) {
        throw Error(ErrorCode::limit_exceeded, "a text object of " + describe(area_.size()) +
                                                   " pixels is past the limit of " + std::to_string(max_pixels));
    }
}

const Picture& TextPicture::drawn(Lazy& lazy, Format format) const {
    std::call_once(lazy.once, [&] {
        const bool indexed = format == Format::indexed8;
        TextStyle style = style_;
        style.ink = indexed ? Ink(1) : style.ink;
        Image image(area_.size(), format);
        Canvas(image).draw_text_box(text_, {-area_.x, -area_.y, box_.width, box_.height}, style);
        lazy.picture = std::make_unique<const Picture>(
            Sprite::sharing(image, indexed ? SpriteOptions{.key = 0} : SpriteOptions{}));
    });
    return *lazy.picture;
}

} // namespace blitloom::detail
