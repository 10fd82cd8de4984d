// Pixels, lines and shapes, in a context's pen and brush.
#include "win32/gdi/device_context.hpp"

#include <utility>

namespace blitloom::win32 {
namespace {

/// A raw value, and how it meets the pixels under it.
struct Paint {
    std::uint32_t pixel = 0;
    Blend blend = Blend::copy;
};

/// What SetROP2() makes of a pen's or a brush's pixel.
std::optional<Paint> mix(const Drawing& drawing, std::optional<std::uint32_t> pixel) {
    const std::uint32_t all = drawing.color_bits();
    switch (pixel ? drawing.settings().mix : R2_NOP) {
    case R2_NOP:
        return std::nullopt;
    case R2_BLACK:
        return Paint{0};
    case R2_WHITE:
        return Paint{all};
    case R2_NOT:
        return Paint{all, Blend::bit_xor};
    case R2_NOTCOPYPEN:
        return Paint{*pixel ^ all};
    case R2_XORPEN:
        return Paint{*pixel, Blend::bit_xor};
    case R2_NOTXORPEN:
        return Paint{*pixel ^ all, Blend::bit_xor};
    case R2_MASKPEN:
        return Paint{*pixel, Blend::bit_and};
    case R2_MERGEPEN:
        return Paint{*pixel, Blend::bit_or};
    default:
        return Paint{*pixel};
    }
}

/// A context with its pen and brush ready for the core's shapes.
struct Tools : Drawing {
    explicit Tools(HDC dc) : Drawing(dc) {
        if (*this) {
            pen = std::get<Pen>(settings().pen->value);
            const std::uint32_t pixel = pixel_of(pen.color.value_or(settings().own_pen_color));
            line = mix(*this, pen.style != PS_NULL ? std::optional(pixel) : std::nullopt);
            inside = mix(*this, brush_pixel());
        }
    }

    [[nodiscard]] Stroke stroke() const { return {pen.width, line.value_or(Paint{}).blend, false}; }

    [[nodiscard]] std::vector<Point> placed(const POINT* points, int count) const {
        std::vector<Point> result;
        for (const POINT point : std::span(points, static_cast<std::size_t>(count))) {
            result.push_back(at(point.x, point.y));
        }
        return result;
    }

    Pen pen;
    std::optional<Paint> line;
    std::optional<Paint> inside;
};

Rect grown(Rect rect, std::int64_t before, std::int64_t after) {
    return {saturate(rect.x - before), saturate(rect.y - before), saturate(rect.width + before + after),
            saturate(rect.height + before + after)};
}

/// Draws a shape that is given by its bounds, by calling `fill(tools, area, border)` and `outline(tools, area)`.
template <class Fill, class Outline>
BOOL draw_bounded(HDC dc, RECT bounds, Fill fill, Outline outline) {
    Tools tools(dc);
    if (!tools) {
        return FALSE;
    }
    // A wide pen lies astride the edge. With no pen, the shape is a pixel smaller.
    const int width = tools.pen.width;
    const bool astride = tools.pen.style != PS_INSIDEFRAME;
    const Rect given = tools.between(bounds.left, bounds.top, bounds.right, bounds.bottom);
    const Rect outer = astride ? grown(given, width / 2, (width - 1) / 2) : given;
    if (tools.inside && !given.empty()) {
        fill(tools, tools.pen.style == PS_NULL ? grown(given, 0, -1) : outer, tools.line ? width : 0);
    }
    if (tools.line && !given.empty()) {
        outline(tools, outer);
    }
    return TRUE;
}

BOOL paint_rect(HDC dc, const RECT* rect, HBRUSH brush, bool only_frame) {
    Drawing drawing(dc);
    const std::optional<Brush> found =
        brush != nullptr || !drawing ? find_brush(brush) : std::get<Brush>(drawing.settings().brush->value);
    if (!drawing || !found) {
        return FALSE;
    }
    const Rect area = drawing.between(rect->left, rect->top, rect->right, rect->bottom);
    if (const std::optional<std::uint32_t> pixel = drawing.pixel_of(*found); pixel && only_frame) {
        drawing.canvas().draw_rect(area, *pixel, {.blend = Blend::copy});
    } else if (pixel) {
        drawing.canvas().fill(area, *pixel);
    }
    return TRUE;
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

COLORREF GetPixel(HDC dc, int x, int y) {
    const Drawing drawing(dc);
    return drawing && drawing.reaches(drawing.at(x, y)) ? drawing.color_of(drawing.pixels().pixel(drawing.at(x, y)))
                                                        : CLR_INVALID;
}

COLORREF SetPixel(HDC dc, int x, int y, COLORREF color) {
    Drawing drawing(dc);
    if (!drawing) {
        return CLR_INVALID;
    }
    const std::uint32_t pixel = drawing.pixel_of(color);
    if (const std::optional<Paint> paint = mix(drawing, pixel)) {
        drawing.canvas().draw_point(drawing.at(x, y), paint->pixel, paint->blend);
    }
    return drawing.color_of(pixel);
}

BOOL SetPixelV(HDC dc, int x, int y, COLORREF color) {
    return SetPixel(dc, x, y, color) != CLR_INVALID;
}

BOOL MoveToEx(HDC dc, int x, int y, LPPOINT previous) {
    const auto context = find_context(dc);
    if (context) {
        give(previous, std::exchange(context->settings.position, {x, y}));
    }
    return context != nullptr;
}

BOOL LineTo(HDC dc, int x, int y) {
    Tools tools(dc);
    if (!tools) {
        return FALSE;
    }
    const POINT from = std::exchange(tools.settings().position, {x, y});
    if (tools.line) {
        tools.canvas().draw_line(tools.at(from.x, from.y), tools.at(x, y), tools.line->pixel, tools.stroke());
    }
    return TRUE;
}

BOOL Polyline(HDC dc, const POINT* points, int count) {
    Tools tools(dc);
    if (tools.line && count >= 2) {
        tools.canvas().draw_polyline(tools.placed(points, count), tools.line->pixel, tools.stroke());
    }
    return tools && count >= 2;
}

BOOL Polygon(HDC dc, const POINT* points, int count) {
    Tools tools(dc);
    if (tools.inside && count >= 2) {
        tools.canvas().fill_polygon(tools.placed(points, count), tools.inside->pixel, tools.inside->blend);
    }
    if (tools.line && count >= 2) {
        tools.canvas().draw_polygon(tools.placed(points, count), tools.line->pixel, tools.stroke());
    }
    return tools && count >= 2;
}

BOOL Rectangle(HDC dc, int left, int top, int right, int bottom) {
    return RoundRect(dc, left, top, right, bottom, 0, 0);
}

BOOL RoundRect(HDC dc, int left, int top, int right, int bottom, int corner_width, int corner_height) {
    const int radius = std::max(std::min(corner_width, corner_height) / 2, 0);
    return draw_bounded(
        dc, {left, top, right, bottom},
        [&](Tools& tools, blitloom::Rect area, int border) {
            const int inset = radius == 0 ? border : 0;
            tools.canvas().fill_rounded_rect(grown(area, -inset, -inset), radius, tools.inside->pixel,
                                             tools.inside->blend);
        },
        [&](Tools& tools, blitloom::Rect area) {
            tools.canvas().draw_rounded_rect(area, radius, tools.line->pixel, tools.stroke());
        });
}

BOOL Ellipse(HDC dc, int left, int top, int right, int bottom) {
    return draw_bounded(
        dc, {left, top, right, bottom},
        [](Tools& tools, blitloom::Rect area, int /*border*/) {
            tools.canvas().fill_ellipse(area, tools.inside->pixel, tools.inside->blend);
        },
        [](Tools& tools, blitloom::Rect area) {
            tools.canvas().draw_ellipse(area, tools.line->pixel, tools.stroke());
        });
}

BOOL FloodFill(HDC dc, int x, int y, COLORREF border) {
    return ExtFloodFill(dc, x, y, border, FLOODFILLBORDER);
}

BOOL ExtFloodFill(HDC dc, int x, int y, COLORREF color, UINT type) {
    Tools tools(dc);
    const bool to_border = type == FLOODFILLBORDER;
    if (!tools.inside || !tools.reaches(tools.at(x, y)) ||
        (GetPixel(dc, x, y) == tools.color_of(tools.pixel_of(color))) == to_border) {
        return FALSE;
    }
    blitloom::FloodOptions options{.blend = tools.inside->blend};
    if (to_border) {
        options.border = tools.pixel_of(color);
    }
    flood_fill(tools.canvas(), tools.at(x, y), tools.inside->pixel, options);
    return TRUE;
}

int FillRect(HDC dc, const RECT* rect, HBRUSH brush) {
    return paint_rect(dc, rect, brush, false);
}

int FrameRect(HDC dc, const RECT* rect, HBRUSH brush) {
    return IsRectEmpty(rect) == FALSE && paint_rect(dc, rect, brush, true) != FALSE;
}

BOOL InvertRect(HDC dc, const RECT* rect) {
    const blitloom::Rect area = box_of(*rect).rect();
    return PatBlt(dc, area.x, area.y, area.width, area.height, DSTINVERT);
}
