#include <blitloom/blitloom.h>

#include <stdio.h>

int main(void) {
    const BlitloomCamera camera = {.x = 300};
    BlitloomMap* map = NULL;
    BlitloomImage* frame = NULL;
    BlitloomPainter* canvas = NULL;
    uint32_t pixel = 0;
    if (blitloom_map_load("absent.tmx", &map) != BLITLOOM_IO || blitloom_map_load("assets/level.tmx", &map) ||
        blitloom_image_create(400, 224, BLITLOOM_ARGB8888, &frame) || blitloom_canvas_create(frame, &canvas) ||
        blitloom_draw_map(canvas, map, &camera) || blitloom_image_get_pixel(frame, 0, 0, &pixel)) {
        fprintf(stderr, "%s\n", blitloom_error_message());
        return 1;
    }
    blitloom_painter_destroy(canvas);
    blitloom_image_destroy(frame);
    blitloom_map_destroy(map);
    return pixel == 0xff25265a ? 0 : 1; /* The top of the sky. */
}
