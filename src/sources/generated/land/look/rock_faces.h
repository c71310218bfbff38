#pragma once

#include <span>

#include "core/model.h"
#include "sources/generated/land/land_mesh.h"

namespace hairpin {

/// Steep ground. It takes its texture from the side that it faces; from above it would be streaked.
struct RockFaces {
  Mesh faces;
  /// To be blended over the slopes beside them, whose triangles would otherwise show as teeth.
  Mesh fringe;
};

/// Takes the faces out of `land`'s terrain. There is one of `vertices` for each of its nodes.
[[nodiscard]] RockFaces take_rock_faces(LandMesh& land, std::span<const Vertex> vertices,
                                        bool with_fringe);

}  // namespace hairpin
