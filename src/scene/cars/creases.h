#pragma once

#include <glm/glm.hpp>

#include "content/car/damage.h"
#include "gfx/model.h"

namespace hairpin::scene {

/// The ridge along which a bonnet folds up when the nose is pushed in.
struct BonnetTent {
  float front_m = 0, back_m = 1;  ///< The bonnet's ends, along z.
  float height_m = 0;
};

[[nodiscard]] BonnetTent tent_of(const gfx::Mesh& bonnet, const content::HitLog& hits,
                                 glm::vec3 half_size_m);

/// One mesh before and after a crash, vertex for vertex. The undamaged mesh's vertices come first.
struct CreasedMesh {
  gfx::Mesh rest, bent;
};

/// Dents a mesh, and buckles the dents into flat facets. Triangles are cut along the folds, so that
/// those are sharp at any level of detail. A mesh whose artist has limited its dents is not
/// creased.
[[nodiscard]] CreasedMesh creased(const gfx::Mesh& undamaged, const content::HitLog& hits,
                                  glm::vec3 half_size_m, const BonnetTent& tent = {});

}  // namespace hairpin::scene
