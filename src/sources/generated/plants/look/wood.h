#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <vector>

#include "sources/generated/plants/look/crown.h"
#include "sources/generated/plants/look/dice.h"

namespace hairpin::botany {

/// A trunk, and the limbs that fork from it and from each other.
class Wood {
 public:
  /// The trunk alone. It is upright as high as a car, so that it fills its obstacle.
  Wood(const Species& species, Dice& dice);

  /// The trunk's middle at `height_m`, or its top.
  [[nodiscard]] glm::vec3 trunk_at(float height_m) const;
  /// Grows a limb to `tip` from wherever suits best. The longest should come first.
  void reach(glm::vec3 tip, Dice& dice);
  void add_to(Mesh& mesh, const Crown& crown) const;

 private:
  struct Limb {
    std::vector<glm::vec3> joints;
    std::size_t parent = 0;
    float fork = 0;  ///< How far along its parent it starts.
    int tips = 1;    ///< How many it feeds.

    [[nodiscard]] glm::vec3 at(float share) const;
  };

  [[nodiscard]] float radius_of(std::size_t limb, float share) const;
  void add_limb(Mesh& mesh, const Crown& crown, std::size_t limb) const;

  float height_m_, radius_m_;
  float taper_, lowest_fork_, climb_, bow_, twig_m_;
  std::vector<Limb> limbs_;  ///< The trunk first.
};

}  // namespace hairpin::botany
