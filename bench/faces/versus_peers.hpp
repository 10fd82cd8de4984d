#pragma once

// The `faces` group of bench_peers: keyed sprites through the DirectDraw and QBasic faces, as their tutorials draw
// them.

#include "../peers/composer.hpp"
#include "../peers/engine.hpp"

namespace bench {

class FaceScenes : public Composer {
public:
    using Composer::Composer;

    void faces();
};

/// If the scene is one of those, adds the face as "blitloom" and returns true.
bool enter_face(const Scene& scene, std::vector<Entrant>& entrants);

} // namespace bench
