#include "command.hpp"
#include "source_options.hpp"
#include "sprite_options.hpp"
#include "viewer/viewer.hpp"

namespace blitloom::cli {
namespace {

void run_view(const Arguments& arguments) {
    viewer::Options options{.file = io::from_utf8(arguments["FILE"]),
                            .source = file_source(arguments),
                            .zoom = arguments.number("--zoom", viewer::min_zoom, viewer::max_zoom),
                            .corner = arguments.point("--at"),
                            .panels = !arguments.has("--no-panels"),
                            .grid = arguments.has("--grid"),
                            .shapes = arguments.has("--shapes"),
                            .labels = arguments.has("--labels"),
                            .screenshot_folder = io::from_utf8(arguments.text("--screenshots").value_or("")),
                            .mode = mode_from(arguments),
                            .palette_bits = palette_bits_from(arguments),
                            .warn = warn};
    options.window = arguments.size("--window").value_or(options.window);
    if (arguments.has("--palette")) {
        options.palette = io::from_utf8(arguments["--palette"]);
    }
    // A reload then decodes only the images that have changed.
    options.source.cache = std::make_shared<ArtCache>();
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
            "The window lists the layers and the keys, and tells which cell and tiles lie under the pointer. Drag to "
            "scroll, and turn the wheel to zoom. H hides the panels, and Escape quits.",
        .operands = {{"FILE", "A map (TMX or JSON), a world or a BSAVE file"}},
        .options =
            {
                {"--zoom", "F", "The first zoom, up to 32; by default everything fits"},
                {"--at", "X,Y", "Start with this pixel in the top-left corner"},
                {"--window", "W,H", "The window's first size; the default is 1024,640"},
                {"--grid", "", "Start with the grid on"},
                {"--shapes", "", "Start with shapes, points and collision outlines on"},
                {"--labels", "", "Start with shapes and the names of objects on"},
                {"--no-panels", "", "Start with the picture alone"},
                art_path_option(),
                root_option(),
                {"--screenshots", "DIR", "Where S saves NAME-001.png and so on; the default is the current folder"},
                mode_option("Show a sprite file in this screen mode first"),
                {"--palette", "FILE", "Colour a sprite file with this palette"},
                palette_bits_option(),
            },
        .examples =
            {
                {"view level.tmx", "Scroll a map, and watch it change as you save it in Tiled."},
                {"view level.tmx --window 960x600 --zoom 3 --no-panels",
                 "See it as a game of 320 by 200 pixels would."},
                {"view HERO.SPR --palette GAME.PAL", "Look at the sprites in a BSAVE file."},
            },
        .run = run_view,
    };
}

} // namespace blitloom::cli
