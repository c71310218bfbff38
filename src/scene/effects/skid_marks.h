#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>

#include "draw/draw_list.h"

namespace hairpin {

/// The tracks that one wheel leaves. The oldest are reused.
class SkidMarks {
 public:
  /// Continues the track to `position`. A clear colour leaves a gap.
  void lay(glm::vec3 position, Rgba colour);
  void draw(const Material& material, DrawList& list) const;

 private:
  struct Section {
    glm::vec3 middle{}, across{};
    Rgba colour{0, 0, 0, 0};
  };

  std::array<Section, 200> sections_{};
  std::size_t newest_ = 0;
};

}  // namespace hairpin
