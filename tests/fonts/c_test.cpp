// Text and shapes through the C interface give the pixels that C++ does.

#include "support/pictures.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/canvas.hpp>

namespace blitloom::test {
namespace {

class DrawingInC : public testing::Test {
protected:
    DrawingInC() {
        const BlitloomPixels pixels{drawn.view().row(0), 64, 48, drawn.view().stride(), BLITLOOM_XRGB8888};
        blitloom_image_wrap(&pixels, &image);
        blitloom_canvas_create(image, &painter);
    }
    ~DrawingInC() override {
        blitloom_painter_destroy(painter);
        blitloom_image_destroy(image);
    }

    Image drawn{{64, 48}, Format::xrgb8888};
    Image wanted = drawn;
    Canvas canvas{wanted};
    BlitloomImage* image = nullptr;
    BlitloomPainter* painter = nullptr;
};

TEST_F(DrawingInC, Shapes) {
    const BlitloomPen pen{{BLITLOOM_INK_ARGB, 0x80102030}, BLITLOOM_BLEND_ADD, 2, false, true};
    const Color color{0x10, 0x20, 0x30, 0x80};
    const Stroke stroke{2, Blend::add};
    const BlitloomPoint from_c[] = {{30, 1}, {45, 45}, {5, 15}, {60, 15}, {12, 45}};
    const Point star[] = {{30, 1}, {45, 45}, {5, 15}, {60, 15}, {12, 45}};
    const BlitloomRect c_box{3, 4, 50, 30};
    const Rect box{3, 4, 50, 30};
    blitloom_draw_points(painter, from_c, 5, &pen);
    blitloom_draw_line(painter, {1, 2}, {60, 9}, &pen);
    blitloom_draw_polyline(painter, from_c, 3, &pen);
    blitloom_draw_polygon(painter, from_c, 4, &pen);
    blitloom_fill_polygon(painter, from_c, 5, &pen);
    blitloom_draw_rect(painter, c_box, &pen);
    blitloom_draw_rounded_rect(painter, c_box, 5, &pen);
    blitloom_fill_rounded_rect(painter, c_box, 9, &pen);
    blitloom_draw_circle(painter, {9, 8}, 7, &pen);
    blitloom_fill_circle(painter, {50, 40}, 6, &pen);
    blitloom_draw_ellipse(painter, c_box, &pen);
    blitloom_fill_ellipse(painter, {1, 30, 9, 15}, &pen);
    blitloom_draw_arc(painter, c_box, 10, 70, &pen);
    blitloom_fill_pie(painter, c_box, 200, 40, &pen);
    blitloom_flood_fill(painter, {63, 0}, &pen, nullptr, nullptr);
    canvas.draw_points(star, color, Blend::add);
    canvas.draw_line({1, 2}, {60, 9}, color, stroke);
    canvas.draw_polyline({star, 3}, color, stroke);
    canvas.draw_polygon({star, 4}, color, stroke);
    canvas.fill_polygon(star, color, Blend::add, FillRule::nonzero);
    canvas.draw_rect(box, color, stroke);
    canvas.draw_rounded_rect(box, 5, color, stroke);
    canvas.fill_rounded_rect(box, 9, color, Blend::add);
    canvas.draw_circle({9, 8}, 7, color, stroke);
    canvas.fill_circle({50, 40}, 6, color, Blend::add);
    canvas.draw_ellipse(box, color, stroke);
    canvas.fill_ellipse({1, 30, 9, 15}, color, Blend::add);
    canvas.draw_arc(box, {10, 70}, color, stroke);
    canvas.fill_pie(box, {200, 40}, color, Blend::add);
    flood_fill(canvas, {63, 0}, color, {.blend = Blend::add});
    EXPECT_TRUE(is_crop(drawn, wanted, wanted.rect()));
}

TEST_F(DrawingInC, Text) {
    BlitloomFont* font = nullptr;
    ASSERT_EQ(blitloom_font_builtin(16, &font), BLITLOOM_OK);
    BlitloomTextStyle style{};
    style.font = font;
    style.ink = {BLITLOOM_INK_RGB, 0xff8000};
    style.shadow = {BLITLOOM_INK_PIXEL, 0x123456};
    style.align = BLITLOOM_ALIGN_RIGHT;
    style.hidden_bytes = 1;
    blitloom_draw_text(painter, blitloom_code_page_437(1), 1, 2, nullptr);
    blitloom_draw_text_box(painter, "one two", {2, 9, 40, 30}, &style);
    BlitloomSize size{};
    blitloom_measure_text("one two", &style, 40, &size);
    BlitloomTextRange lines[2]{};
    size_t count = 0;
    blitloom_wrap_text("one two six", &style, 40, lines, 2, &count);
    blitloom_font_destroy(font);

    canvas.draw_text("☺", {1, 2});
    canvas.draw_text_box("one two", {2, 9, 40, 30},
                         {.font = Font::builtin_8x16(),
                          .ink = Color::rgb(0xff8000),
                          .align = Align::right,
                          .shadow = 0x123456,
                          .reveal = 6});
    EXPECT_TRUE(is_crop(drawn, wanted, wanted.rect()));
    EXPECT_EQ(size.height, 32);
    EXPECT_EQ(count, 3U);
    EXPECT_EQ(lines[1].start, 4U);
}

TEST_F(DrawingInC, MisuseIsAStatus) {
    const BlitloomPen white_pen{};
    const BlitloomPen no_kind{{0, 0xff0000}, 0, 0, false, false};
    BlitloomFont* font = nullptr;
    BlitloomNineSlice* panel = nullptr;
    for (const BlitloomStatus status :
         {blitloom_draw_line(nullptr, {}, {}, &white_pen), blitloom_draw_line(painter, {}, {}, nullptr),
          blitloom_draw_line(painter, {}, {}, &no_kind), blitloom_fill_polygon(painter, nullptr, 3, &white_pen),
          blitloom_flood_fill(nullptr, {}, &white_pen, nullptr, nullptr),
          blitloom_draw_tiled(painter, nullptr, {}, {}, nullptr),
          blitloom_nine_slice_create(nullptr, {}, false, &panel),
          blitloom_draw_nine_slice(painter, nullptr, {}, nullptr), blitloom_draw_text(painter, nullptr, 0, 0, nullptr),
          blitloom_measure_text("", nullptr, 0, nullptr), blitloom_font_builtin(12, &font),
          blitloom_font_from_sheet(image, nullptr, &font), blitloom_font_load(nullptr, nullptr, nullptr, &font),
          blitloom_font_decode(nullptr, 1, nullptr, nullptr, &font),
          blitloom_font_load_system(nullptr, false, false, nullptr, &font),
          blitloom_font_stretched(nullptr, {1, 1}, &font), blitloom_font_metrics(nullptr, nullptr, nullptr)}) {
        EXPECT_EQ(status, BLITLOOM_INVALID_ARGUMENT);
    }
}

} // namespace
} // namespace blitloom::test
