#pragma once

#include "c_api/handles.hpp"

namespace blitloom::c_api {

inline Camera get(const BlitloomCamera* pointer) {
    static_assert(sizeof(BlitloomScanLine) == sizeof(ScanLine), "the caller's scan lines are read where they lie");
    const BlitloomCamera& camera = need(pointer, "the camera");
    return {.x = camera.x,
            .y = camera.y,
            .view = get_optional(camera.view),
            .parallax = !camera.no_parallax,
            .zoom = camera.zoom != 0 ? camera.zoom : 1,
            .angle = camera.angle,
            .anchor = get(camera.anchor),
            .lines = need_array(reinterpret_cast<const ScanLine*>(camera.lines), camera.line_count,
                                "the array of scan lines")};
}

} // namespace blitloom::c_api
