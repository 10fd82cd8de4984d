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
BlitloomStatus blitloom_tileset_create(const BlitloomImage* image, const BlitloomSheet* sheet,
                                       BlitloomTileset** tileset);
/** Reads a Tiled tileset, TSX or JSON. */
BlitloomStatus blitloom_tileset_load(const char* path, BlitloomTileset** tileset);
void blitloom_tileset_destroy(BlitloomTileset* tileset);
/** Adds a tile of any size, or replaces its picture. */
BlitloomStatus blitloom_tileset_set_sprite(BlitloomTileset* tileset, uint32_t id, const BlitloomSprite* sprite);
/** Shows these frames in place of a tile. `frames` may be NULL when `count` is 0. */
BlitloomStatus blitloom_tileset_animate(BlitloomTileset* tileset, uint32_t id, const BlitloomAnimationFrame* frames,
                                        size_t count);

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

BlitloomStatus blitloom_map_create(const BlitloomMapLayout* layout, BlitloomMap** map);
/** Reads a Tiled map or world, with its tilesets, templates and images. */
BlitloomStatus blitloom_map_load(const char* path, BlitloomMap** map);
/** The same for a file in memory. Errors call it `path`, and the files that it refers to are found from there. */
BlitloomStatus blitloom_map_decode(const void* bytes, size_t size, const char* path, BlitloomMap** map);
/** Its layers go with it. */
void blitloom_map_destroy(BlitloomMap* map);

/** Copies a tileset as it now is. Its tile of id n gets the number `*first + n`. `first` may be NULL. */
BlitloomStatus blitloom_map_add_tileset(BlitloomMap* map, const BlitloomTileset* tileset, uint32_t* first);
/** Shows each animated tile as it is this long after the start. */
BlitloomStatus blitloom_map_set_time(BlitloomMap* map, int64_t milliseconds);

BlitloomStatus blitloom_map_layout(const BlitloomMap* map, BlitloomMapLayout* layout);
/** The pixels of the whole map. */
BlitloomStatus blitloom_map_bounds(const BlitloomMap* map, BlitloomRect* bounds);
/** All zeros when it has none. Drawing a map does not draw it. */
BlitloomStatus blitloom_map_background(const BlitloomMap* map, BlitloomColor* color);
/** The top-left corner of the rectangle around a cell, and the cell that a pixel lies in. */
BlitloomStatus blitloom_map_cell_to_pixel(const BlitloomMap* map, BlitloomPoint place, int64_t* x, int64_t* y);
BlitloomStatus blitloom_map_pixel_to_cell(const BlitloomMap* map, int64_t x, int64_t y, BlitloomPoint* place);

/** What Tiled calls the class of a cell's tile, or "". It lasts as long as the map. */
BlitloomStatus blitloom_map_tile_type(const BlitloomMap* map, BlitloomCell cell, const char** type);
/** A custom property as text, or NULL when there is none. It lasts as long as the map. */
BlitloomStatus blitloom_map_property(const BlitloomMap* map, const char* name, const char** value);
BlitloomStatus blitloom_map_tile_property(const BlitloomMap* map, BlitloomCell cell, const char* name,
                                          const char** value);

typedef struct BlitloomCamera {
    /** The map pixel in the top-left corner of the view. */
    int64_t x, y;
    /** The part of the target that shows the map, or NULL for all of it. */
    const BlitloomRect* view;
    bool no_parallax;
} BlitloomCamera;

BlitloomStatus blitloom_draw_map(BlitloomPainter* painter, const BlitloomMap* map, const BlitloomCamera* camera);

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
BlitloomStatus blitloom_map_export_png(BlitloomMap* map, const char* path, const BlitloomExportOptions* options);

#ifdef __cplusplus
}
#endif

#endif
