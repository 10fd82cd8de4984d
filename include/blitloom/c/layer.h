/* A map's layers, with their cells and objects. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_LAYER_H
#define BLITLOOM_C_LAYER_H

#include <blitloom/c/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A layer belongs to its map, and is never destroyed by itself. */
typedef struct BlitloomLayer BlitloomLayer;

/** Each new layer goes in front. A tile layer has the map's size. */
BLITLOOM_API BlitloomStatus blitloom_map_add_tile_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer);
BLITLOOM_API BlitloomStatus blitloom_map_add_object_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer);
BLITLOOM_API BlitloomStatus blitloom_map_add_image_layer(BlitloomMap* map, const char* name,
                                                         const BlitloomSprite* image, BlitloomLayer** layer);
/** The first layer of that name, at any depth. It is an error if there is none. */
BLITLOOM_API BlitloomStatus blitloom_map_find_layer(BlitloomMap* map, const char* name, BlitloomLayer** layer);
/** Every layer from the back to the front, with a group just before what it holds. The first `capacity` go to
 * `layers`, which may be NULL when that is 0, and `count` receives how many there are in all. */
BLITLOOM_API BlitloomStatus blitloom_map_layers(BlitloomMap* map, BlitloomLayer** layers, size_t capacity,
                                                size_t* count);

/** Draws one layer exactly as it is drawn with its map, so that sprites can go between layers. */
BLITLOOM_API BlitloomStatus blitloom_draw_layer(BlitloomPainter* painter, const BlitloomLayer* layer,
                                                const BlitloomCamera* camera);

/** One of the game's own sprites, which is drawn as a part of a map. */
typedef struct BlitloomMapSprite {
    const BlitloomSprite* sprite;
    /** It is sorted by depth among this layer's rows or objects. With NULL it is in front of the whole map. */
    const BlitloomLayer* layer;
    /** Of its top-left corner, in map pixels. */
    BlitloomVec2 position;
    /** Its depth is the y of its bottom edge, plus this. */
    double depth_offset;
    /** NULL for a plain draw. */
    const BlitloomDrawOptions* options;
} BlitloomMapSprite;

/** Draws a map with sprites among its layers. They come in any order, and may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_draw_map_with(BlitloomPainter* painter, const BlitloomMap* map,
                                                   const BlitloomCamera* camera, const BlitloomMapSprite* sprites,
                                                   size_t count);

enum { BLITLOOM_TILE_LAYER, BLITLOOM_OBJECT_LAYER, BLITLOOM_IMAGE_LAYER, BLITLOOM_GROUP_LAYER, BLITLOOM_MAP_LAYER };

/** The text lasts as long as the map. */
typedef struct BlitloomLayerInfo {
    const char* name;
    /** What Tiled calls its class. */
    const char* type;
    uint32_t kind;
    /** The cells of a tile layer. */
    BlitloomRect area;
    size_t object_count;
} BlitloomLayerInfo;

BLITLOOM_API BlitloomStatus blitloom_layer_info(const BlitloomLayer* layer, BlitloomLayerInfo* info);
/** A custom property as text, or NULL when there is none. It lasts as long as the map. */
BLITLOOM_API BlitloomStatus blitloom_layer_property(const BlitloomLayer* layer, const char* name, const char** value);

/** How a layer is drawn. Zeros are not its defaults: get it, change it and set it. */
typedef struct BlitloomLayerStyle {
    BlitloomVec2 offset;
    /** 1 moves with the map, 0.5 half as fast, and 0 stays with the camera. */
    BlitloomVec2 parallax;
    /** From 0 to 1. */
    double opacity;
    BlitloomColor tint;
    BlitloomBlend blend;
    bool visible;
    /** Whether a tile or image layer repeats without end along each axis. */
    bool wrap_x, wrap_y;
} BlitloomLayerStyle;

BLITLOOM_API BlitloomStatus blitloom_layer_get_style(const BlitloomLayer* layer, BlitloomLayerStyle* style);
BLITLOOM_API BlitloomStatus blitloom_layer_set_style(BlitloomLayer* layer, const BlitloomLayerStyle* style);
/** Row n of the view shows the layer moved by `offsets[n]`. They are copied, and may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_layer_set_line_offsets(BlitloomLayer* layer, const BlitloomPoint* offsets,
                                                            size_t count);

/** For a tile layer. A cell outside it reads as empty, and cannot be set. */
BLITLOOM_API BlitloomStatus blitloom_layer_get_cell(const BlitloomLayer* layer, int32_t x, int32_t y,
                                                    BlitloomCell* cell);
BLITLOOM_API BlitloomStatus blitloom_layer_set_cell(BlitloomLayer* layer, int32_t x, int32_t y, BlitloomCell cell);
BLITLOOM_API BlitloomStatus blitloom_layer_fill_cells(BlitloomLayer* layer, BlitloomRect places, BlitloomCell cell);
/** `cells` runs row by row, and `count` is the width times the height. */
BLITLOOM_API BlitloomStatus blitloom_layer_paste_cells(BlitloomLayer* layer, BlitloomRect places,
                                                       const BlitloomCell* cells, size_t count);

enum {
    BLITLOOM_SHAPE_RECTANGLE,
    BLITLOOM_SHAPE_ELLIPSE,
    BLITLOOM_SHAPE_CAPSULE,
    BLITLOOM_SHAPE_POINT,
    BLITLOOM_SHAPE_POLYGON,
    BLITLOOM_SHAPE_POLYLINE,
    BLITLOOM_SHAPE_TEXT
};

/** A tile or a text is drawn, and any other is a mark for the game. Its pointers last until the layer changes. */
typedef struct BlitloomObject {
    const char* name;
    const char* type;
    /** The words of a text object. */
    const char* text;
    /** The corners of a polygon or polyline, from (x, y). */
    const BlitloomVec2* points;
    size_t point_count;
    /** For a tile its bottom-left corner, and for a shape the top-left. */
    double x, y;
    double width, height;
    /** Degrees clockwise. */
    double rotation;
    int32_t id;
    BlitloomCell tile;
    uint32_t shape;
    bool visible;
} BlitloomObject;

/** For an object layer, whose objects count from 0. */
BLITLOOM_API BlitloomStatus blitloom_layer_get_object(const BlitloomLayer* layer, size_t index, BlitloomObject* object);
BLITLOOM_API BlitloomStatus blitloom_layer_object_property(const BlitloomLayer* layer, size_t index, const char* name,
                                                           const char** value);
/** Adds a tile at its own size, with its bottom-left corner at (x, y). `index` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_layer_add_object(BlitloomLayer* layer, BlitloomCell tile, double x, double y,
                                                      size_t* index);
BLITLOOM_API BlitloomStatus blitloom_layer_move_object(BlitloomLayer* layer, size_t index, double x, double y);
BLITLOOM_API BlitloomStatus blitloom_layer_show_object(BlitloomLayer* layer, size_t index, bool visible);

#ifdef __cplusplus
}
#endif

#endif
