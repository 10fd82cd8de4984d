#pragma once

#include "engine.hpp"

namespace bench {

/// The engines of one scene, and the screen that they share. Each is made when it is first needed.
class Contest {
public:
    Contest(const Scene& scene, std::vector<Entrant> entrants);

    /// Throws if its picture is not that of the first entrant.
    [[nodiscard]] Engine& engine(std::size_t index);

private:
    [[nodiscard]] Image picture(Engine& engine);

    const Scene& scene_;
    std::vector<Entrant> entrants_;
    Image screen_;
    Image expected_;
    std::vector<std::unique_ptr<Engine>> engines_;
};

} // namespace bench
