#pragma once

#include "engine.hpp"
#include "game_maps.hpp"

namespace bench {

/// Times the entrants of a scene, with the peers if the scene has a script.
using Timer = std::function<void(const Scene&, std::vector<Entrant>)>;

/// The group `maps`: a camera that sweeps over a map, beside the peers. Its floor is the copy from a picture of the
/// whole map. Returns the bytes of that picture, or 0 if it would be too large.
std::int64_t time_scrolling(const std::string& group, NamedMap named, const Timer& time);

/// The group `unsteady`: first frames, jumps, edits and a camera that never comes back. Its floor draws the layers one
/// by one, which composes nothing.
void time_unsteady(const NamedMap& named, const Timer& time);

/// The groups `layers` and `camera`: one option each. Their floor is the same map without it.
void time_options(const NamedMap& named, const Timer& time);
void time_cameras(const NamedMap& named, const Timer& time);

/// The group `mode7`, beside Tilengine if it was found.
void time_mode7(std::uint32_t seed, const Timer& time);

} // namespace bench
