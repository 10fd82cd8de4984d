#pragma once

// Where the examples find their art, and what they do when there is no display. None of it is part of the library.

#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/sheet_file.hpp>
#include <blitloom/window.hpp>

#include <cstdlib>
#include <iostream>

// CMake gives the folder's whole path. An example that is compiled by hand looks in the working folder.
#ifndef EXAMPLE_ASSETS_DIR
#define EXAMPLE_ASSETS_DIR "assets"
#endif

namespace example {

/// The size that the backgrounds are drawn for.
inline constexpr blitloom::Size view_size{400, 224};

[[nodiscard]] inline std::filesystem::path asset(const std::string& name) {
    return blitloom::io::from_utf8(EXAMPLE_ASSETS_DIR) / name;
}

[[nodiscard]] inline blitloom::Sprite load_sprite(const std::string& name) {
    return blitloom::Sprite(blitloom::load_image(asset(name)));
}

/// A picture cut into frames of one size.
[[nodiscard]] inline blitloom::SpriteSheet load_frames(const std::string& name, blitloom::Size size) {
    return blitloom::load_sheet_grid(asset(name), {.tile_size = size});
}

/// A window that Escape closes. With no display, or with a folder as the program's argument, it is one that follows a
/// script instead, which saves four frames a second apart.
[[nodiscard]] inline blitloom::Window open_window(int argc, char** argv, blitloom::Size frame) {
    const std::filesystem::path program = argv[0];
    const std::string name = blitloom::io::to_utf8(program.stem());
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::cerr << "usage: " << name << " [FOLDER]\nOpens a window, or writes a few frames to FOLDER.\n";
        std::exit(2);
    }
    try {
        if (argc < 2) {
            return {name, frame, {.escape_closes = true}};
        }
    } catch (const blitloom::NoDisplay& error) {
        std::cout << name << ": " << error.what() << '\n';
    }
    const std::filesystem::path folder =
        std::filesystem::absolute(argc == 2 ? argv[1] : program.parent_path() / "frames" / name);
    std::filesystem::create_directories(folder);
    std::string script;
    for (const std::string second : {"0", "1", "2", "3"}) {
        script +=
            (script.empty() ? "wait 1\nsave " : "\nwait 60\nsave ") + blitloom::io::to_utf8(folder / (second + ".png"));
    }
    std::cout << name << ": writing 4 frames to " << blitloom::io::to_utf8(folder) << '\n';
    return {name, frame, {.scale = frame.width <= 400 ? 2 : 1, .script = script}};
}

} // namespace example
