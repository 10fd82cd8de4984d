#pragma once

#include "scene.hpp"

#include <functional>
#include <memory>

namespace bench {

/// One way to draw one scene onto one screen. Whatever it prepares in its constructor is not timed.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    virtual void draw(std::uint32_t frame) = 0;
};

struct Entrant {
    std::string name;
    std::function<std::unique_ptr<Engine>(const blitloom::ImageView& screen)> start;
};

/// The engine is made from the scene, the screen and the settings.
template <class Kind, class... Settings>
Entrant entrant(std::string name, const Scene& scene, Settings... settings) {
    return {std::move(name), [&scene, settings...](const blitloom::ImageView& screen) -> std::unique_ptr<Engine> {
                return std::make_unique<Kind>(scene, screen, settings...);
            }};
}

/// Adds blitloom, which comes first, on one thread and on two, and the floor.
void enter_ours(const Scene& scene, std::vector<Entrant>& entrants);

} // namespace bench

/// Adds each way in which a peer can draw the scene. Every peer is a module of its own, because SDL2 and SDL3 cannot
/// be linked into one program.
extern "C" void enter_peer(const bench::Scene& scene, std::vector<bench::Entrant>& entrants);
