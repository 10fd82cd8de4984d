/* The C interface: load a map and a sprite, draw a frame through a clip list, and save it.
 *
 *     example_from_c [OUT.png]
 */

#include <blitloom/blitloom.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef EXAMPLE_ASSETS_DIR
#define EXAMPLE_ASSETS_DIR "assets"
#endif

static void check(BlitloomStatus status) {
    if (status != BLITLOOM_OK) {
        fprintf(stderr, "example_from_c: %s\n", blitloom_error_message());
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char** argv) {
    const char* output = argc > 1 ? argv[1] : "from_c.png";
    const BlitloomRect panes[] = {{12, 12, 182, 200}, {206, 12, 182, 94}, {206, 118, 182, 94}};
    const BlitloomCamera camera = {.x = 500};
    BlitloomMap* level = NULL;
    BlitloomImage* art = NULL;
    BlitloomSprite* lantern = NULL;
    BlitloomRegion* clip = NULL;
    BlitloomImage* frame = NULL;
    BlitloomPainter* canvas = NULL;

    check(blitloom_map_load(EXAMPLE_ASSETS_DIR "/level.tmx", &level));
    check(blitloom_image_load(EXAMPLE_ASSETS_DIR "/lantern.png", &art));
    check(blitloom_sprite_create(art, &lantern));
    check(blitloom_region_create(panes, 3, &clip));
    check(blitloom_image_create(400, 224, BLITLOOM_XRGB8888, &frame));
    check(blitloom_canvas_create(frame, &canvas));

    check(blitloom_clear(canvas, 0x221a33));
    check(blitloom_clip_to_region(canvas, clip));
    check(blitloom_draw_map(canvas, level, &camera));
    for (int i = 0; i < 10; ++i) {
        check(blitloom_draw_sprite(canvas, lantern, i * 43 - 2, 90 - i * 37 % 100, NULL));
    }
    check(blitloom_image_save_png(frame, output));
    printf("example_from_c: wrote %s\n", output);

    blitloom_painter_destroy(canvas);
    blitloom_image_destroy(frame);
    blitloom_region_destroy(clip);
    blitloom_sprite_destroy(lantern);
    blitloom_image_destroy(art);
    blitloom_map_destroy(level);
    return EXIT_SUCCESS;
}
