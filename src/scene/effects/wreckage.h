#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "gfx/draw_list.h"
#include "scene/effects/debris.h"

namespace hairpin::scene {

/// The fragments of panels, trim and glass that crashes throw. They stay where they land.
class Wreckage {
 public:
  /// Beyond this many, each new fragment replaces the oldest.
  static constexpr std::size_t max_fragments = 480;

  struct Burst {
    glm::vec3 position, velocity;
    float spread_m_per_s;
  };

  /// Shadows need a map that is redrawn in every frame.
  explicit Wreckage(bool casts_shadows);

  /// Throws fragments that are up to `size_m` long. Most are far smaller.
  void scatter(const Burst& burst, int count, float size_m, glm::vec3 colour);
  void advance(const content::Ground& ground);
  void clear();
  void draw(float fraction, gfx::DrawList& list) const;

 private:
  struct Fragment {
    Debris body;
    std::array<glm::vec3, 5> corners;  ///< A fan of triangles, which are folded against each other.
    Rgba colour;
  };

  bool casts_shadows_;
  gfx::Material material_;
  std::deque<Fragment> fragments_;
  int thrown_ = 0;
};

}  // namespace hairpin::scene
