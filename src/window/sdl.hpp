#pragma once

// SDL(Init) is SDL_Init. Linking SDL and the sixty libraries behind it adds about 9 ms to every start of a program,
// which is most of the time that a small `blitloom render` takes. So that program alone is built with
// BLITLOOM_SDL_LIBRARY, and looks each function up when it is first called.

#include <blitloom/window.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#ifdef BLITLOOM_SDL_LIBRARY

#include "os/os.hpp"

namespace blitloom::windowing {

inline void* sdl_symbol(const char* name) {
    static void* const library = os::load_library(BLITLOOM_SDL_LIBRARY);
    void* const symbol = library != nullptr ? os::find_symbol(library, name) : nullptr;
    if (symbol == nullptr) {
        throw NoDisplay("SDL2 (" BLITLOOM_SDL_LIBRARY ") is not installed");
    }
    return symbol;
}

} // namespace blitloom::windowing

#define SDL(name) reinterpret_cast<decltype(&SDL_##name)>(sdl_symbol("SDL_" #name))
#else
#define SDL(name) SDL_##name
#endif
