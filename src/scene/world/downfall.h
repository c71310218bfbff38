#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "content/ground.h"
#include "draw/draw_list.h"
#include "scene/world/atmosphere.h"

namespace hairpin {

/// The highest ground at a place: a bridge shelters what is under it.
[[nodiscard]] std::optional<float> roof_height_m(const Ground& ground, glm::vec3 place);

/// Rain and snow round the camera. Each drop is a function of the time, so it needs no state.
class Downfall {
 public:
  Downfall();

  /// `velocity` is the camera's, which slants the streaks.
  void draw(const Atmosphere& atmosphere, const Ground& ground, glm::vec3 velocity,
            DrawList& list) const;

 private:
  Material drop_;
};

}  // namespace hairpin
