#include "win32/gdi/device_context.hpp"

#include "win32/gdi/color_matching.hpp"

#include <bit>
#include <utility>

namespace blitloom::win32 {
namespace {

using Contexts = Handles<HDC, DeviceContext>;

ImageView target_of(const DeviceContext* context) {
    if (context == nullptr) {
        return {};
    }
    if (context->on_screen) {
        return screen().pixels();
    }
    return context->surface ? screen().pixels_of(*context->surface) : context->bitmap()->pixels();
}

/// Returns the old value of a setting, or `failure` for a bad handle.
template <class Value>
Value exchange_setting(HDC dc, Value Settings::*setting, std::type_identity_t<std::optional<Value>> value,
                       std::type_identity_t<Value> failure) {
    const auto context = find_context(dc);
    return context ? std::exchange(context->settings.*setting, value.value_or(context->settings.*setting)) : failure;
}

} // namespace

HDC open_context(DeviceContext context) {
    // Games that never release their window's context would otherwise grow by one in each frame.
    constexpr std::size_t most_on_screen = 10'000;
    const auto& all = global<Contexts>().all();
    if (context.on_screen && all.size() > most_on_screen && std::prev(all.end(), 100)->second->on_screen) {
        close_context(std::prev(all.end(), 100)->first);
    }
    return global<Contexts>().add(std::make_shared<DeviceContext>(std::move(context)));
}

std::shared_ptr<DeviceContext> find_context(HDC dc) {
    return global<Contexts>().find(dc);
}

bool close_context(HDC dc) {
    return global<Contexts>().remove(dc);
}

Drawing::Drawing(HDC dc) : context_(find_context(dc)), canvas_(target_of(context_.get())) {
    if (!context_) {
        return;
    }
    // One rectangle as a clip allocates nothing, and a window that nothing covers needs no more.
    const Region* visible = nullptr;
    if (context_->window != ddraw::Window()) {
        origin_ = context_->window.rect().rect().position();
        visible = &context_->window.visible();
        canvas_.clip_to(visible->bounds().rect());
    }
    if (const std::optional<RECT>& clip = context_->settings.clip) {
        canvas_.clip_to(intersect(between(clip->left, clip->top, clip->right, clip->bottom), canvas_.clip_bounds()));
    }
    if (visible != nullptr && visible->boxes().size() > 1) {
        canvas_.push_clip(*visible);
    }
}

Canvas& Drawing::canvas() {
    if (context_->on_screen || (context_->surface && screen().is(*context_->surface))) {
        screen().changed();
    }
    return canvas_;
}

Rect Drawing::between(std::int64_t left, std::int64_t top, std::int64_t right, std::int64_t bottom) const {
    const Point a = at(std::min(left, right), std::min(top, bottom));
    const Point b = at(std::max(left, right), std::max(top, bottom));
    return Box{a.x, a.y, b.x, b.y}.rect();
}

std::uint32_t Drawing::pixel_of(COLORREF color) const {
    const bool is_index = color >> 24U == 1;
    const auto index = static_cast<std::uint8_t>(color);
    if (const Palette* const palette = pixels().palette()) {
        return is_index ? index : matcher_for(*palette).nearest_index(to_color(color));
    }
    return to_pixel(is_index ? default_palette()[index] : to_color(color), pixels().format()) & color_bits();
}

COLORREF Drawing::color_of(std::uint32_t pixel) const {
    const Palette* const palette = pixels().palette();
    const Color color = palette != nullptr ? (*palette)[static_cast<std::uint8_t>(pixel)]
                                           : blitloom::to_color(pixel, pixels().format());
    return RGB(color.r, color.g, color.b);
}

std::optional<std::uint32_t> Drawing::pixel_of(const Brush& brush) const {
    return brush.hollow ? std::nullopt : std::optional(pixel_of(brush.color.value_or(settings().own_brush_color)));
}

void clear_unused_bits(Canvas& canvas, Rect area) {
    const FormatInfo& format = format_info(canvas.target().format());
    if (std::popcount(format.key_bits) != 8 * format.bytes) {
        canvas.fill(area, format.key_bits, Blend::bit_and);
    }
}

Image convert_for(const ConstImageView& source, const ConstImageView& model) {
    if (model.palette() == nullptr) {
        Image result = convert(source, model.format());
        if (source.format() != model.format()) {
            Canvas canvas(result);
            clear_unused_bits(canvas, result.rect());
        }
        return result;
    }
    Image result(source.size(), *model.palette());
    if (source.palette() == nullptr) {
        matcher_for(*model.palette()).to_indexed(source, result);
    } else {
        const Remap& remap = remap_for(*source.palette(), *model.palette());
        Canvas(result).draw(source, {0, 0}, {.remap = &remap, .blend = Blend::copy});
    }
    return result;
}

} // namespace blitloom::win32

using namespace blitloom::win32;

HDC CreateCompatibleDC(HDC /*model*/) {
    return open_context({});
}

BOOL DeleteDC(HDC dc) {
    return close_context(dc);
}

int SaveDC(HDC dc) {
    const auto context = find_context(dc);
    if (!context) {
        return 0;
    }
    context->saved.push_back(context->settings);
    return static_cast<int>(context->saved.size());
}

BOOL RestoreDC(HDC dc, int level) {
    const auto context = find_context(dc);
    if (!context) {
        return FALSE;
    }
    const auto index = static_cast<std::size_t>(level < 0 ? std::ssize(context->saved) + level : level - 1);
    if (index >= context->saved.size()) {
        return FALSE;
    }
    context->settings = context->saved[index];
    context->saved.resize(index);
    return TRUE;
}

int GetDeviceCaps(HDC /*dc*/, int index) {
    const DisplayMode mode = screen().mode();
    const bool indexed = mode.format == blitloom::Format::indexed8;
    switch (index) {
    case HORZRES:
        return mode.size.width;
    case VERTRES:
        return mode.size.height;
    case BITSPIXEL:
        return 8 * bytes_per_pixel(mode.format);
    case PLANES:
        return 1;
    case NUMCOLORS:
        return indexed ? 20 : -1;
    case SIZEPALETTE:
        return indexed ? 256 : 0;
    case RASTERCAPS:
        return RC_BITBLT | RC_STRETCHBLT | (indexed ? RC_PALETTE : 0);
    case LOGPIXELSX:
    case LOGPIXELSY:
        return 96;
    case VREFRESH:
        return refresh_rate;
    default:
        return 0;
    }
}

UINT GetSystemPaletteEntries(HDC /*dc*/, UINT first, UINT count, LPPALETTEENTRY entries) {
    const blitloom::Palette& palette = screen().colors() != nullptr ? *screen().colors() : default_palette();
    for (UINT i = 0; entries != nullptr && i < count; ++i) {
        const blitloom::Color color = palette[static_cast<std::uint8_t>(first + i)];
        entries[i] = {color.r, color.g, color.b, 0};
    }
    return screen().mode().format != blitloom::Format::indexed8 ? 0 : entries != nullptr ? count : 256;
}

int IntersectClipRect(HDC dc, int left, int top, int right, int bottom) {
    const auto context = find_context(dc);
    if (!context) {
        return 0;
    }
    const RECT wanted{left, top, right, bottom};
    RECT& clip = context->settings.clip.emplace(context->settings.clip.value_or(wanted));
    return IntersectRect(&clip, &clip, &wanted) != FALSE ? SIMPLEREGION : NULLREGION;
}

HGDIOBJ SelectObject(HDC dc, HGDIOBJ object) {
    const auto context = find_context(dc);
    const auto found = find_object(object);
    if (!context || !found || (find_as<Bitmap>(object) != nullptr && context->bitmap() == nullptr)) {
        return nullptr;
    }
    // In the order of GdiObject's kinds.
    constexpr std::shared_ptr<GdiObject> Settings::*places[] = {&Settings::pen, &Settings::brush, &Settings::font,
                                                                &Settings::bitmap};
    return std::exchange(context->settings.*places[found->value.index()], found)->handle;
}

BOOL GdiFlush() {
    return TRUE;
}

COLORREF SetTextColor(HDC dc, COLORREF color) {
    return exchange_setting(dc, &Settings::text_color, color, CLR_INVALID);
}

COLORREF GetTextColor(HDC dc) {
    return exchange_setting(dc, &Settings::text_color, std::nullopt, CLR_INVALID);
}

COLORREF SetBkColor(HDC dc, COLORREF color) {
    return exchange_setting(dc, &Settings::background, color, CLR_INVALID);
}

COLORREF GetBkColor(HDC dc) {
    return exchange_setting(dc, &Settings::background, std::nullopt, CLR_INVALID);
}

COLORREF SetDCPenColor(HDC dc, COLORREF color) {
    return exchange_setting(dc, &Settings::own_pen_color, color, CLR_INVALID);
}

COLORREF SetDCBrushColor(HDC dc, COLORREF color) {
    return exchange_setting(dc, &Settings::own_brush_color, color, CLR_INVALID);
}

int SetBkMode(HDC dc, int mode) {
    return exchange_setting(dc, &Settings::background_mode, mode, 0);
}

int GetBkMode(HDC dc) {
    return exchange_setting(dc, &Settings::background_mode, std::nullopt, 0);
}

int SetROP2(HDC dc, int mode) {
    return exchange_setting(dc, &Settings::mix, mode, 0);
}

int SetStretchBltMode(HDC dc, int mode) {
    return exchange_setting(dc, &Settings::stretch_mode, mode, 0);
}

int SetMapMode(HDC dc, int mode) {
    return find_context(dc) && mode == MM_TEXT ? MM_TEXT : 0;
}

UINT SetTextAlign(HDC dc, UINT alignment) {
    return exchange_setting(dc, &Settings::text_alignment, alignment, GDI_ERROR);
}
