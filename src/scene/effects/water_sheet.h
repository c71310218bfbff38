#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>

#include "gfx/draw_list.h"

namespace hairpin::scene {

/// The unbroken sheet of water that one wheel throws up in a ford. Each tick adds a rib of points,
/// which then fly freely, and the sheet is the surface through the ribs.
class WaterSheet {
 public:
  /// The water that leaves the wheel in one tick.
  struct Rib {
    glm::vec3 origin{};
    glm::vec3 carried{};   ///< The velocity that all of it takes from the car.
    glm::vec3 outwards{};  ///< The velocity of its lowest part. Its highest goes up as fast.
  };

  [[nodiscard]] static gfx::Material material();

  /// Call it once a tick. A rib with no outward velocity leaves a gap.
  void advance(const Rib& rib);
  void draw(const gfx::Material& material, float fraction, gfx::DrawList& list) const;

 private:
  std::array<Rib, 22> ribs_{};
  std::size_t added_ = 0;
};

}  // namespace hairpin::scene
