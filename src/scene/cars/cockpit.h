#pragma once

#include <glm/glm.hpp>

#include "content/car_look.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The small things of a car that are drawn afresh in each frame: its instruments, its wipers, the
/// rain on its windscreen, and its aerial.
class Cockpit {
 public:
  /// Borrows the look.
  explicit Cockpit(const CarLook& look);

  /// `fall` is how hard it rains or snows.
  void advance(const CarView& car, float fall);
  void draw_outside(const glm::mat4& body, float share, DrawList& list) const;
  void draw_inside(const CarView& car, const glm::mat4& body, DrawList& list) const;

 private:
  /// `place` is across, from -1 to 1, and up, from 0 to 1.
  [[nodiscard]] glm::vec3 on_windscreen(glm::vec2 place) const;
  void draw_rod(glm::vec3 from, glm::vec3 to, float radius_m, DrawList& list) const;

  const CarLook& look_;
  Material drop_;
  Material rod_{.two_sided = true};
  float fall_ = 0;
  float wipes_ = 0, last_wipes_ = 0;  ///< Counts up by one for each sweep there and back.
  glm::vec3 last_velocity_{};
  glm::vec3 whip_{}, whip_speed_{};  ///< Of the aerial's tip from its rest, in the car's space.
};

}  // namespace hairpin
