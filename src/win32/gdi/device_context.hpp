#pragma once

#include "win32/gdi/objects.hpp"

#include <blitloom/canvas.hpp>

namespace blitloom::win32 {

/// What SaveDC() keeps.
struct Settings {
    std::shared_ptr<GdiObject> pen = find_object(GetStockObject(BLACK_PEN));
    std::shared_ptr<GdiObject> brush = find_object(GetStockObject(WHITE_BRUSH));
    std::shared_ptr<GdiObject> font = find_object(GetStockObject(SYSTEM_FONT));
    std::shared_ptr<GdiObject> bitmap = find_object(default_bitmap());
    COLORREF text_color = 0;
    COLORREF background = 0xffffff;
    COLORREF own_pen_color = 0;
    COLORREF own_brush_color = 0xffffff;
    int background_mode = OPAQUE;
    int mix = R2_COPYPEN;
    int stretch_mode = BLACKONWHITE;
    UINT text_alignment = TA_LEFT | TA_TOP;
    POINT position{};
    std::optional<RECT> clip;
};

/// What an HDC names. It draws on the screen, on a surface, or else on its selected bitmap.
struct DeviceContext {
    bool on_screen = false;
    /// The part of the screen, or NULL for all of it.
    ddraw::Window window{};
    std::shared_ptr<ddraw::Surface> surface{};
    Settings settings{};
    std::vector<Settings> saved{};

    /// Null unless it is a memory context.
    [[nodiscard]] Bitmap* bitmap() const {
        return on_screen || surface ? nullptr : &std::get<Bitmap>(settings.bitmap->value);
    }
};

HDC open_context(DeviceContext context);
std::shared_ptr<DeviceContext> find_context(HDC dc);
bool close_context(HDC dc);

/// One GDI call's access to the pixels of a context. Its canvas is clipped, and at() converts coordinates for it.
class Drawing {
public:
    explicit Drawing(HDC dc);

    /// Whether the handle was good. If not, nothing else may be used.
    explicit operator bool() const { return context_ != nullptr; }
    [[nodiscard]] Settings& settings() const { return context_->settings; }
    [[nodiscard]] bool is_monochrome() const {
        return context_->bitmap() != nullptr && context_->bitmap()->is_monochrome;
    }
    /// For reading.
    [[nodiscard]] const ImageView& pixels() const { return canvas_.target(); }
    [[nodiscard]] bool reaches(Point point) const { return canvas_.clip_bounds().contains(point); }
    /// For drawing.
    [[nodiscard]] Canvas& canvas();

    /// From the context's coordinates to the canvas's.
    [[nodiscard]] Point at(std::int64_t x, std::int64_t y) const {
        return {saturate(x + origin_.x), saturate(y + origin_.y)};
    }
    /// The same for two opposite corners.
    [[nodiscard]] Rect between(std::int64_t left, std::int64_t top, std::int64_t right, std::int64_t bottom) const;

    /// The nearest pixel, with no X bits.
    [[nodiscard]] std::uint32_t pixel_of(COLORREF color) const;
    [[nodiscard]] COLORREF color_of(std::uint32_t pixel) const;
    /// Nothing for a hollow brush.
    [[nodiscard]] std::optional<std::uint32_t> pixel_of(const Brush& brush) const;
    [[nodiscard]] std::optional<std::uint32_t> brush_pixel() const {
        return pixel_of(std::get<Brush>(settings().brush->value));
    }
    /// All the bits of a pixel that are colour.
    [[nodiscard]] std::uint32_t color_bits() const { return format_info(pixels().format()).key_bits; }

private:
    std::shared_ptr<DeviceContext> context_;
    Canvas canvas_;
    Point origin_;
};

inline Color to_color(COLORREF color) {
    return {GetRValue(color), GetGValue(color), GetBValue(color)};
}

/// GDI leaves 0 in the bits of a converted pixel that hold no colour, where a Canvas may set them.
void clear_unused_bits(Canvas& canvas, Rect area);

/// A copy in the format of `model`, matched to its palette, and with no X bits unless the pixels had them already.
Image convert_for(const ConstImageView& source, const ConstImageView& model);

} // namespace blitloom::win32
