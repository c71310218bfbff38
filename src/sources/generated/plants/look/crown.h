#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "core/model.h"
#include "sources/generated/plants/species.h"

namespace hairpin::botany {

/// The space that a plant's foliage fills, which is lit as one rounded mass.
class Crown {
 public:
  explicit Crown(const Species& species);

  // `rise` runs from 0 at the crown's base to 1 at its top.
  [[nodiscard]] float height_at(float rise) const { return base_m_ + (top_m_ - base_m_) * rise; }
  [[nodiscard]] float radius_at(float rise) const;

  /// A vertex that faces out of the crown, is darker further in, and sways more further out.
  [[nodiscard]] Vertex vertex_at(glm::vec3 position) const;

 private:
  float top_m_, base_m_, radius_m_;
  float shade_;                 ///< The share of the light that is lost at its heart.
  std::vector<float> profile_;  ///< Shares of `radius_m_`, evenly spaced from the base up.
};

}  // namespace hairpin::botany
