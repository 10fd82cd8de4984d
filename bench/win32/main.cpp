// What the calls of a game's frame cost through <ddraw.h> and <windows.h>, beside the same work in blitloom's own
// interface. It runs with no display, and takes Google Benchmark's flags.

#include "game.hpp"

#include <blitloom/window.hpp>

#include <cstdlib>
#include <iostream>

namespace bench {
namespace {

/// One turn of a game's loop in which nothing has happened.
void add_message_pump(std::vector<Pair>& pairs) {
    const auto window = std::make_shared<blitloom::Window>("", screen_size);
    const auto pump = [] {
        for (MSG message; PeekMessage(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            DispatchMessage(&message);
        }
    };
    pairs.push_back({"user/PeekMessage", 1, [window] { window->poll(); }, pump});
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    try {
        setenv("BLITLOOM_SCRIPT", IDLE_SCRIPT, 1);
        const bench::Game game;
        std::vector<bench::Pair> pairs;
        bench::add_directdraw_pairs(game, pairs);
        bench::add_gdi_pairs(game, pairs);
        bench::add_message_pump(pairs);
        return bench::time_pairs({argv, argv + argc}, pairs, "blitloom", "win32");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
