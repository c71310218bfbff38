#pragma once

#include "gfx/mesh_builder.h"

namespace hairpin::content {

/// A spectator or a mechanic.
struct Figure {
  Rgba coat, trousers, skin, hat;
  int arms_up = 0;  ///< 0 raises neither arm, 1 the right arm, and 2 both.
  int sides = 4;    ///< The number of sides of each limb. Use more for a close-up.
  /// Gives the vertices weights for `VertexAnimation::cheer`.
  bool cheers = false;
};

/// Adds a figure that stands on the builder's origin and faces -z. Its legs extend a little into
/// the ground.
void add_figure(gfx::MeshBuilder& body, const Figure& figure);

}  // namespace hairpin::content
