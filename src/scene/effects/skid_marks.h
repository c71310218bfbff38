#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>

#include "gfx/draw_list.h"

namespace hairpin::scene {

/// One wheel's skid marks, as a ring buffer in which new sections replace the oldest.
class SkidMarks {
 public:
  /// Extends the marks to `position`. A transparent colour leaves a gap.
  void lay(glm::vec3 position, Rgba colour, bool on_hard_ground, float treads_wide = 1);
  /// A material that repeats does so along the marks.
  void draw(const gfx::Material& hard, const gfx::Material& soft, gfx::DrawList& list) const;

 private:
  struct Section {
    glm::vec3 middle{}, across{};
    Rgba colour{0, 0, 0, 0};
    bool on_hard_ground = false;
  };

  std::array<Section, 200> sections_{};
  std::size_t newest_ = 0;
};

}  // namespace hairpin::scene
