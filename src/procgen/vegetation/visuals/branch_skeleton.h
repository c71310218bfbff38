#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <vector>

#include "procgen/vegetation/visuals/crown.h"
#include "procgen/vegetation/visuals/float_random.h"

namespace hairpin::procgen::plants {

/// A tree's trunk, and the limbs that fork from it and from each other.
class BranchSkeleton {
 public:
  /// Makes only the trunk. It is vertical up to a car's height, so that it matches its obstacle.
  BranchSkeleton(const Species& species, FloatRandom& random);

  /// Returns the trunk's centre at `height_m`, or its top if that is lower.
  [[nodiscard]] glm::vec3 trunk_at(float height_m) const;
  /// Grows a limb to `tip` from the best fork. Add the longest limbs first.
  void grow_limb_to(glm::vec3 tip, FloatRandom& random);
  void add_to(gfx::Mesh& mesh, const Crown& crown) const;

 private:
  struct Limb {
    std::vector<glm::vec3> joints;
    std::size_t parent = 0;
    float fork = 0;  ///< The fraction of the way along its parent at which it starts.
    int tips = 1;    ///< The number of tips that it supports.

    [[nodiscard]] glm::vec3 at(float fraction) const;
  };

  [[nodiscard]] float radius_of(std::size_t limb, float fraction) const;
  void add_limb(gfx::Mesh& mesh, const Crown& crown, std::size_t limb) const;

  float height_m_, radius_m_;
  float taper_, lowest_fork_, climb_, bow_, twig_m_;
  std::vector<Limb> limbs_;  ///< The first is the trunk.
};

}  // namespace hairpin::procgen::plants
