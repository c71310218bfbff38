#pragma once

#include "content/stage.h"
#include "formats/nfspu/road_records.h"
#include "sources/nfspu/track_files.h"

// What cars meet on a track.
namespace hairpin::nfspu {

/// The game has no mesh for it: the ground is whatever land has a material with a surface, seen or
/// not.
[[nodiscard]] Ground gather_ground(const ModelFile& track, std::span<const Fixture> fixtures);

/// The parts of `edges` with no ground behind them, which are all that stop a car.
[[nodiscard]] std::vector<Wall> walls_along(std::span<const EdgeRecord> edges,
                                            const Ground& ground);

/// For a track without its .edg file: the sides of the ground's triangles that no other shares.
[[nodiscard]] std::vector<EdgeRecord> outline_of(const Ground& ground);

/// Tells each fixture which is its own.
[[nodiscard]] std::vector<Obstacle> gather_obstacles(std::span<Fixture> fixtures);

}  // namespace hairpin::nfspu
