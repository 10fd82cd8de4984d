#pragma once

#include <blitloom/api.h>

#include <cstdint>

namespace blitloom::ddraw {

/// DirectDraw's HRESULT, with its values: `invalid_rect` is DDERR_INVALIDRECT. A call that returns one
/// never throws, and if it fails it changes nothing.
enum class Result : std::uint32_t {
    ok = 0,
    /// E_NOTIMPL.
    unsupported = 0x80004001,
    /// E_FAIL.
    generic = 0x80004005,
    /// E_OUTOFMEMORY.
    out_of_memory = 0x8007000e,
    /// E_INVALIDARG.
    invalid_params = 0x80070057,
    invalid_clip_list = 0x8876006e,
    invalid_pixel_format = 0x88760091,
    invalid_rect = 0x88760096,
    no_clip_list = 0x887600cd,
    no_color_key = 0x887600d7,
    no_color_key_hw = 0x887600dc,
    no_raster_op_hw = 0x88760118,
    no_rotation_hw = 0x88760122,
    surface_busy = 0x887601ae,
    region_too_small = 0x88760236,
    clipper_is_using_hwnd = 0x88760237,
    no_clipper_attached = 0x88760238,
    no_palette_attached = 0x8876023c,
    blt_fast_cant_clip = 0x8876023e,
    not_flippable = 0x88760246,
    not_locked = 0x88760248,
};

[[nodiscard]] constexpr bool failed(Result result) {
    return result != Result::ok;
}

/// "DD_OK", "DDERR_INVALIDRECT" and so on.
[[nodiscard]] BLITLOOM_API const char* name(Result result);

} // namespace blitloom::ddraw
