#pragma once

#include "core/mesh_builder.h"

namespace hairpin {

/// A spectator or a mechanic.
struct Figure {
  Rgba coat, trousers, skin, hat;
  int arms_up = 0;  ///< None, the right, or both.
  int sides = 4;    ///< Of each limb: more for one who is seen from close by.
  /// Gives the vertices weights for `VertexAnimation::cheer`.
  bool cheers = false;
};

/// Stands on the builder's origin and faces along -z. The legs reach a little into the ground.
void add_figure(MeshBuilder& body, const Figure& figure);

}  // namespace hairpin
