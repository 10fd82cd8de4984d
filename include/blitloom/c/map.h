/* Tilesets, maps and the camera. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_MAP_H
#define BLITLOOM_C_MAP_H

#include <blitloom/c/painter.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A tile number and a flip. Tiles count from 1, and 0 is an empty cell. */
typedef uint32_t BlitloomCell;
#define BLITLOOM_CELL(tile, flip) ((uint32_t)(tile) | (uint32_t)(flip) << 29U)
#define BLITLOOM_CELL_TILE(cell) (0x0fffffffU & (cell))
#define BLITLOOM_CELL_FLIP(cell) ((cell) >> 29U)

/** Pictures for a map, with ids that count from 0. */
typedef struct BlitloomTileset BlitloomTileset;

/** How a sheet is cut up. */
typedef struct BlitloomSheet {
    BlitloomSize tile_size;
    int32_t margin, spacing;
    /** If `keyed`, pixels of this raw value are not drawn. Setting it without `keyed` is an error. */
    uint32_t key;
    bool keyed;
} BlitloomSheet;

typedef struct BlitloomAnimationFrame {
    /** An id in the same tileset. */
    uint32_t tile;
    int32_t milliseconds;
} BlitloomAnimationFrame;

/** Copies a sheet. */
BLITLOOM_API BlitloomStatus blitloom_tileset_create(const BlitloomImage* image, const BlitloomSheet* sheet,
                                                    BlitloomTileset** tileset);
/** Reads a Tiled tileset, TSX or JSON. */
BLITLOOM_API BlitloomStatus blitloom_tileset_load(const char* path, BlitloomTileset** tileset);
BLITLOOM_API void blitloom_tileset_destroy(BlitloomTileset* tileset);
/** Adds a tile of any size, or replaces its picture. */
BLITLOOM_API BlitloomStatus blitloom_tileset_set_sprite(BlitloomTileset* tileset, uint32_t id,
                                                        const BlitloomSprite* sprite);
/** Shows these frames in place of a tile. `frames` may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_tileset_animate(BlitloomTileset* tileset, uint32_t id,
                                                     const BlitloomAnimationFrame* frames, size_t count);

/** Tilesets and layers. */
typedef struct BlitloomMap BlitloomMap;

enum { BLITLOOM_ORTHOGONAL, BLITLOOM_ISOMETRIC, BLITLOOM_STAGGERED, BLITLOOM_HEXAGONAL, BLITLOOM_OBLIQUE };
enum { BLITLOOM_RIGHT_DOWN, BLITLOOM_RIGHT_UP, BLITLOOM_LEFT_DOWN, BLITLOOM_LEFT_UP };

/** The shape of a map's grid. Only `cell_size` has no default. */
typedef struct BlitloomMapLayout {
    /** In cells. */
    BlitloomSize size;
    /** In pixels. */
    BlitloomSize cell_size;
    uint32_t orientation;
    uint32_t render_order;
    /** Hexagonal: the length of the sides that run along the stagger axis. */
    int32_t hex_side;
    /** Oblique: how far right each row lies from the last, and how far down each column. */
    BlitloomPoint skew;
    /** Tile layers have no bounds. */
    bool infinite;
    /** Staggered and hexagonal: whether columns are shifted, as opposed to rows, and whether the even ones. */
    bool stagger_x, stagger_even;
} BlitloomMapLayout;

BLITLOOM_API BlitloomStatus blitloom_map_create(const BlitloomMapLayout* layout, BlitloomMap** map);
/** Reads a Tiled map or world, with its tilesets, templates and images. */
BLITLOOM_API BlitloomStatus blitloom_map_load(const char* path, BlitloomMap** map);
/** The same for a file in memory. Errors call it `path`, and the files that it refers to are found from there. */
BLITLOOM_API BlitloomStatus blitloom_map_decode(const void* bytes, size_t size, const char* path, BlitloomMap** map);
/** An independent map, which shares cells, objects and art with this one until either changes them. */
BLITLOOM_API BlitloomStatus blitloom_map_copy(const BlitloomMap* map, BlitloomMap** copy);
/** Its layers go with it. */
BLITLOOM_API void blitloom_map_destroy(BlitloomMap* map);

/** Copies a tileset as it now is. Its tile of id n gets the number `*first + n`. `first` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_map_add_tileset(BlitloomMap* map, const BlitloomTileset* tileset, uint32_t* first);
/** Shows each animated tile as it is this long after the start. */
BLITLOOM_API BlitloomStatus blitloom_map_set_time(BlitloomMap* map, int64_t milliseconds);

BLITLOOM_API BlitloomStatus blitloom_map_layout(const BlitloomMap* map, BlitloomMapLayout* layout);
/** The pixels of the whole map. */
BLITLOOM_API BlitloomStatus blitloom_map_bounds(const BlitloomMap* map, BlitloomRect* bounds);
/** All zeros when it has none. Drawing a map does not draw it. */
BLITLOOM_API BlitloomStatus blitloom_map_background(const BlitloomMap* map, BlitloomColor* color);
/** The top-left corner of the rectangle around a cell, and the cell that a pixel lies in. */
BLITLOOM_API BlitloomStatus blitloom_map_cell_to_pixel(const BlitloomMap* map, BlitloomPoint place, int64_t* x,
                                                       int64_t* y);
BLITLOOM_API BlitloomStatus blitloom_map_pixel_to_cell(const BlitloomMap* map, int64_t x, int64_t y,
                                                       BlitloomPoint* place);

/** What was wrong with the map's files but does not change its picture, or NULL past the last. It lasts as long as the
 * map. */
BLITLOOM_API BlitloomStatus blitloom_map_get_warning(const BlitloomMap* map, size_t index, const char** text);

/** What Tiled calls the class of a cell's tile, or "". It lasts as long as the map. */
BLITLOOM_API BlitloomStatus blitloom_map_tile_type(const BlitloomMap* map, BlitloomCell cell, const char** type);
/** A custom property as text, or NULL when there is none. It lasts as long as the map. */
BLITLOOM_API BlitloomStatus blitloom_map_property(const BlitloomMap* map, const char* name, const char** value);
BLITLOOM_API BlitloomStatus blitloom_map_tile_property(const BlitloomMap* map, BlitloomCell cell, const char* name,
                                                       const char** value);

/** The straight line across a map that one row of the view shows. */
typedef struct BlitloomScanLine {
    /** The point on the view's left edge, in map pixels from the camera's (x, y). */
    BlitloomVec2 start;
    /** From each pixel of the row to the next. */
    BlitloomVec2 step;
    /** A row of sky shows nothing. */
    bool visible;
} BlitloomScanLine;

typedef struct BlitloomCamera {
    /** The map pixel in the top-left corner of the view, or at `anchor`. */
    int64_t x, y;
    /** The part of the target that shows the map, or NULL for all of it. */
    const BlitloomRect* view;
    bool no_parallax;
    /** The size of a map pixel on the target. 0 stands for 1. */
    double zoom;
    /** Rotates the picture clockwise, in degrees. */
    double angle;
    /** The point of the view that shows the corner of map pixel (x, y). Zoom and rotation leave it in place. */
    BlitloomVec2 anchor;
    /** If there are any, row n of the view shows `lines[n]`, in place of any zoom, angle, anchor and parallax. */
    const BlitloomScanLine* lines;
    size_t line_count;
} BlitloomCamera;

/** Sets x, y and the anchor so that a point of the map shows at a point of the target. Set the zoom and angle first. */
BLITLOOM_API BlitloomStatus blitloom_camera_look_at(BlitloomCamera* camera, BlitloomVec2 map_point,
                                                    BlitloomVec2 target_point);
/** From the map to the target, without regard to scan lines, and back. A row that shows nothing gives NaN. */
BLITLOOM_API BlitloomStatus blitloom_camera_project(const BlitloomCamera* camera, BlitloomVec2 map_point,
                                                    BlitloomVec2* target_point);
BLITLOOM_API BlitloomStatus blitloom_camera_unproject(const BlitloomCamera* camera, BlitloomVec2 target_point,
                                                      BlitloomVec2* map_point);

/** The map as flat ground that is seen from above it, as in the Mode 7 of a racing game. */
typedef struct BlitloomPerspective {
    /** The point of the ground under the eye, from the camera's (x, y), and the eye's height in map pixels. */
    BlitloomVec2 eye;
    double height;
    /** In degrees clockwise from the top of the map. */
    double heading;
    /** The point of the view that lies straight ahead, on the horizon. */
    BlitloomVec2 vanishing_point;
    /** In pixels of the view. Half the view's width gives a field of view of 90 degrees. */
    double focal_length;
} BlitloomPerspective;

/** Fills in the scan lines of the first `count` rows of a view. */
BLITLOOM_API BlitloomStatus blitloom_perspective_scan_lines(const BlitloomPerspective* perspective,
                                                            BlitloomScanLine* lines, size_t count);
/** Where in the view a point of the ground is seen, and the size of a map pixel there, which is 0 behind the eye. */
BLITLOOM_API BlitloomStatus blitloom_perspective_project(const BlitloomPerspective* perspective, BlitloomVec2 ground,
                                                         BlitloomVec2* at, double* scale);

BLITLOOM_API BlitloomStatus blitloom_draw_map(BlitloomPainter* painter, const BlitloomMap* map,
                                              const BlitloomCamera* camera);

enum { BLITLOOM_OVERLAY_SHAPES = 1, BLITLOOM_OVERLAY_COLLISIONS = 2, BLITLOOM_OVERLAY_LABELS = 4 };

/** Draws what a map marks but does not show, as Tiled's editor has it. `parts` combines the bits above. */
BLITLOOM_API BlitloomStatus blitloom_draw_overlay(BlitloomPainter* painter, const BlitloomMap* map,
                                                  const BlitloomCamera* camera, uint32_t parts);

typedef struct BlitloomExportOptions {
    /** Enlarges or shrinks the picture. 0 stands for 1. */
    double scale;
    /** Exactly this crop of the scaled picture, or NULL for all of it. */
    const BlitloomRect* region;
    /** Lies under the map. */
    BlitloomColor background;
    /** 0 is one for each core. */
    int32_t threads;
    /** Scales by nearest neighbour. */
    bool no_smoothing;
} BlitloomExportOptions;

/** Writes the visible layers as a PNG file of any size, in bands. An existing file is replaced only once the new one is
 * whole. No other thread may use the map meanwhile. `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_map_export_png(BlitloomMap* map, const char* path,
                                                    const BlitloomExportOptions* options);

#ifdef __cplusplus
}
#endif

#endif
