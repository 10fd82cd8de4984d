#pragma once

#include "c_api/handles.hpp"

#include <blitloom/sheet_grid.hpp>

namespace blitloom::c_api {

inline SheetOptions get(const BlitloomSheet* grid) {
    const auto [tile_size, margin, spacing, key, keyed] = need(grid, "the description of the sheet");
    if (key != 0 && !keyed) {
        refuse("the sheet's `key`", "is set, but not `keyed`");
    }
    return {get(tile_size), margin, spacing, keyed ? std::optional(key) : std::nullopt};
}

} // namespace blitloom::c_api
