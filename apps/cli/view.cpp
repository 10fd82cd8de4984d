#include "command.hpp"
#include "sprite_options.hpp"
#include "viewer/viewer.hpp"

namespace blitloom::cli {
namespace {

void run_view(const Arguments& arguments) {
    viewer::Options options{.file = arguments["FILE"],
                            .zoom = arguments.integer("--zoom", 1, viewer::max_zoom),
                            .corner = arguments.point("--at"),
                            .screenshot_folder = arguments.text("--screenshots").value_or(""),
                            .mode = mode_from(arguments),
                            .palette = arguments.text("--palette"),
                            .warn = warn};
    options.window = arguments.size("--window").value_or(options.window);
#ifdef BLITLOOM_HAS_VIEWER
    viewer::run(options);
#else
    throw std::runtime_error("this blitloom was built without the viewer, which needs SDL2");
#endif
}

} // namespace

Command view_command() {
    return {
        .name = "view",
        .summary = "Show a Tiled map or world, or a QBasic sprite file, in a window",
        .description =
            "Shows a Tiled map or world, or a QBasic sprite file, in a window. It reloads whenever the file, or one "
            "that it uses, is saved. While they are broken it keeps the last good picture and says why.\n"
            "Scroll with the arrow keys (with Shift, a pixel at a time) or by dragging. Zoom with + and - or the "
            "wheel. F fits the picture to the window, S saves a screenshot, R reloads and Escape quits.\n"
            "In a map, 1 to 9 show or hide a layer, Tab moves those keys to the next nine layers, 0 restores all and L "
            "lists them. P switches parallax, and Space pauses the animations. In a sprite file, M steps through the "
            "plausible screen modes.",
        .operands = {{"FILE", "A map (TMX or JSON), a world or a BSAVE file"}},
        .options =
            {
                {"--zoom", "N", "Enlarge 1 to 32 times; the default is the most, up to 8, at which all fits"},
                {"--at", "X,Y", "Start with this pixel in the top-left corner"},
                {"--window", "W,H", "The window's first size; the default is 1024,640"},
                {"--screenshots", "DIR", "Where S saves NAME-001.png and so on; the default is the current folder"},
                mode_option("Show a sprite file in this screen mode first"),
                {"--palette", "FILE", "Colour a sprite file with this palette"},
            },
        .examples =
            {
                {"view level.tmx", "Scroll a map, and watch it change as you save it in Tiled."},
                {"view level.tmx --window 960x600 --zoom 3", "See it as a game of 320 by 200 pixels would."},
                {"view HERO.SPR --palette GAME.PAL", "Look at the sprites in a BSAVE file."},
            },
        .run = run_view,
    };
}

} // namespace blitloom::cli
