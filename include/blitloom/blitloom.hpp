#pragma once

// All of blitloom, for C++20. Each header below also stands alone, and compiles faster.
// blitloom::core has all of it but DirectDraw, QBasic and what reads or writes files. window.hpp is not among these.

#if __cplusplus < 202002L
#error "blitloom's C++ headers need C++20: compile with -std=c++20, or use <blitloom/blitloom.h>"
#endif

#include <blitloom/camera.hpp>
#include <blitloom/canvas.hpp>
#include <blitloom/collision.hpp>
#include <blitloom/color.hpp>
#include <blitloom/ddraw.hpp>
#include <blitloom/describe.hpp>
#include <blitloom/dirty_tracker.hpp>
#include <blitloom/draw_list.hpp>
#include <blitloom/draw_options.hpp>
#include <blitloom/error.hpp>
#include <blitloom/file_source.hpp>
#include <blitloom/files.hpp>
#include <blitloom/font_file.hpp>
#include <blitloom/geometry.hpp>
#include <blitloom/grid.hpp>
#include <blitloom/image.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/image_save.hpp>
#include <blitloom/layer.hpp>
#include <blitloom/map.hpp>
#include <blitloom/map_export.hpp>
#include <blitloom/map_file.hpp>
#include <blitloom/map_overlay.hpp>
#include <blitloom/object.hpp>
#include <blitloom/painter.hpp>
#include <blitloom/palette.hpp>
#include <blitloom/palette_tools.hpp>
#include <blitloom/properties.hpp>
#include <blitloom/qbasic.hpp>
#include <blitloom/region.hpp>
#include <blitloom/shapes.hpp>
#include <blitloom/sheet_file.hpp>
#include <blitloom/sprite.hpp>
#include <blitloom/sprite_sheet.hpp>
#include <blitloom/text.hpp>
#include <blitloom/tileset.hpp>
#include <blitloom/transform.hpp>
#include <blitloom/version.hpp>
