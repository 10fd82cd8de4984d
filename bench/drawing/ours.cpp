#include "job.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <stdexcept>

namespace bench {
namespace {

using namespace blitloom;

void draw_item(Painter& painter, const Job& job, const Item& item, const TextStyle& style) {
    switch (job.figure) {
    case Figure::line:
    case Figure::wide_line:
        return painter.draw_line(item.points[0], item.points[1], job.color,
                                 {.width = job.figure == Figure::line ? 1 : wide_line_width});
    case Figure::rect:
        return painter.draw_rect(item.box, job.color);
    case Figure::circle:
        return painter.draw_circle(item.points[0], item.box.width / 2, job.color);
    case Figure::disc:
        return painter.fill_circle(item.points[0], item.box.width / 2, job.color);
    case Figure::polygon:
        return painter.fill_polygon(item.points, job.color);
    default:
        return painter.draw_text(item.text, item.points[0], style);
    }
}

BlitloomStatus draw_item(BlitloomPainter* painter, const Job& job, const Item& item, const BlitloomPen& pen,
                         const BlitloomTextStyle& style) {
    const auto* points = reinterpret_cast<const BlitloomPoint*>(item.points.data());
    switch (job.figure) {
    case Figure::line:
    case Figure::wide_line:
        return blitloom_draw_line(painter, points[0], points[1], &pen);
    case Figure::rect:
        return blitloom_draw_rect(painter, {item.box.x, item.box.y, item.box.width, item.box.height}, &pen);
    case Figure::circle:
        return blitloom_draw_circle(painter, points[0], item.box.width / 2, &pen);
    case Figure::disc:
        return blitloom_fill_circle(painter, points[0], item.box.width / 2, &pen);
    case Figure::polygon:
        return blitloom_fill_polygon(painter, points, item.points.size(), &pen);
    default:
        return blitloom_draw_text(painter, item.text.c_str(), points[0].x, points[0].y, &style);
    }
}

void check(BlitloomStatus status) {
    if (status != BLITLOOM_OK) {
        throw std::runtime_error(blitloom_error_message());
    }
}

std::function<void()> through_c(const Job& job, const ImageView& screen, const std::vector<Point>& points) {
    BlitloomImage* image = nullptr;
    BlitloomPainter* canvas = nullptr;
    BlitloomFont* font = nullptr;
    BlitloomPixels pixels{};
    pixels.data = screen.row(0);
    pixels.width = screen.width();
    pixels.height = screen.height();
    pixels.stride = screen.stride();
    pixels.format = BLITLOOM_XRGB8888;
    check(blitloom_image_wrap(&pixels, &image));
    check(blitloom_canvas_create(image, &canvas));
    blitloom_image_destroy(image);
    const BlitloomFontOptions options{job.font_size, job.hard_edges, 0};
    check(job.font_size >= 16 ? blitloom_font_load(job.font_file.c_str(), &options, nullptr, &font)
                              : blitloom_font_builtin(job.font.line_height(), &font));
    BlitloomPen pen{};
    pen.ink = {BLITLOOM_INK_ARGB, std::uint32_t{job.color.a} << 24U | Key(job.color)};
    pen.width = job.figure == Figure::wide_line ? wide_line_width : 1;
    return [&job, points, pen, canvas = std::shared_ptr<BlitloomPainter>(canvas, blitloom_painter_destroy),
            font = std::shared_ptr<BlitloomFont>(font, blitloom_font_destroy)] {
        if (job.figure == Figure::points) {
            return check(blitloom_draw_points(canvas.get(), reinterpret_cast<const BlitloomPoint*>(points.data()),
                                              points.size(), &pen));
        }
        BlitloomTextStyle style{};
        style.font = font.get();
        style.ink = pen.ink;
        for (const Item& item : job.items) {
            check(draw_item(canvas.get(), job, item, pen, style));
        }
    };
}

} // namespace

void add_ours(const Job& job, const ImageView& screen, std::vector<Engine>& engines) {
    std::vector<Point> points;
    for (const Item& item : job.items) {
        points.push_back(item.points[0]);
    }
    const auto draw_all = [&job, points](Painter& painter) {
        if (job.figure == Figure::points) {
            return painter.draw_points(points, job.color);
        }
        const TextStyle style{.font = job.font, .ink = job.color};
        for (const Item& item : job.items) {
            draw_item(painter, job, item, style);
        }
    };
    engines.push_back({"canvas", [=, canvas = std::make_shared<Canvas>(screen)] { draw_all(*canvas); }});
    engines.push_back({"list", [=, list = std::make_shared<DrawList>(screen)] {
                           draw_all(*list);
                           list->run();
                       }});
    engines.push_back({"c", through_c(job, screen, points)});
}

} // namespace bench
