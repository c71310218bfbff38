#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "gfx/model.h"
#include "procgen/vegetation/vegetation_style.h"

namespace hairpin::procgen::plants {

/// The volume that a plant's foliage fills, which is lit as one rounded mass.
class Crown {
 public:
  explicit Crown(const Species& species);

  // `rise` runs from 0 at the crown's base to 1 at its top.
  [[nodiscard]] float height_at(float rise) const { return base_m_ + (top_m_ - base_m_) * rise; }
  [[nodiscard]] float radius_at(float rise) const;

  /// Returns a vertex whose normal points out of the crown. It is darker further in, and has more
  /// wind weight further out.
  [[nodiscard]] gfx::Vertex vertex_at(glm::vec3 position) const;

 private:
  float top_m_, base_m_, radius_m_;
  float shade_;                 ///< The fraction of the light that is lost at the centre.
  std::vector<float> profile_;  ///< Fractions of `radius_m_`, evenly spaced from the base up.
};

}  // namespace hairpin::procgen::plants
