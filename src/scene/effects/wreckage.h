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
    /// The outline lies on a cylinder about the z axis. The middle is at the origin.
    std::array<glm::vec3, 6> corners;
    float curvature_per_m;
    float thickness_m;  ///< It is 0 if the edge would be too thin to see.
    glm::vec3 colour;
  };

  void draw_fragment(const Fragment& fragment, const glm::mat4& pose, gfx::DrawList& list) const;

  bool casts_shadows_;
  gfx::Material material_;
  std::deque<Fragment> fragments_;
  int thrown_ = 0;
};

}  // namespace hairpin::scene
