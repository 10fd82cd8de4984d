#include <blitloom/ddraw/result.hpp>

namespace blitloom::ddraw {

const char* name(Result result) {
    switch (result) {
    case Result::ok:
        return "DD_OK";
    case Result::unsupported:
        return "DDERR_UNSUPPORTED";
    case Result::generic:
        return "DDERR_GENERIC";
    case Result::out_of_memory:
        return "DDERR_OUTOFMEMORY";
    case Result::invalid_params:
        return "DDERR_INVALIDPARAMS";
    case Result::invalid_clip_list:
        return "DDERR_INVALIDCLIPLIST";
    case Result::invalid_pixel_format:
        return "DDERR_INVALIDPIXELFORMAT";
    case Result::invalid_rect:
        return "DDERR_INVALIDRECT";
    case Result::no_clip_list:
        return "DDERR_NOCLIPLIST";
    case Result::no_color_key:
        return "DDERR_NOCOLORKEY";
    case Result::no_color_key_hw:
        return "DDERR_NOCOLORKEYHW";
    case Result::no_raster_op_hw:
        return "DDERR_NORASTEROPHW";
    case Result::no_rotation_hw:
        return "DDERR_NOROTATIONHW";
    case Result::surface_busy:
        return "DDERR_SURFACEBUSY";
    case Result::region_too_small:
        return "DDERR_REGIONTOOSMALL";
    case Result::clipper_is_using_hwnd:
        return "DDERR_CLIPPERISUSINGHWND";
    case Result::no_clipper_attached:
        return "DDERR_NOCLIPPERATTACHED";
    case Result::no_palette_attached:
        return "DDERR_NOPALETTEATTACHED";
    case Result::blt_fast_cant_clip:
        return "DDERR_BLTFASTCANTCLIP";
    case Result::not_flippable:
        return "DDERR_NOTFLIPPABLE";
    case Result::not_locked:
        return "DDERR_NOTLOCKED";
    }
    return "an unknown HRESULT";
}

} // namespace blitloom::ddraw
