#pragma once

#include <glm/glm.hpp>

#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the parts of a car that are rebuilt in each frame: its instruments, its wipers, the rain
/// on its windscreen, and its aerial.
class Cockpit {
 public:
  /// Borrows the look.
  explicit Cockpit(const content::CarVisuals& visuals);

  /// `precipitation` is the intensity of the rain or snow.
  void advance(const view::CarView& car, float precipitation);
  void draw_outside(const glm::mat4& body, float fraction, gfx::DrawList& list) const;
  void draw_inside(const view::CarView& car, const glm::mat4& body, gfx::DrawList& list) const;

 private:
  /// `place.x` runs across the glass from -1 to 1, and `place.y` up it from 0 to 1.
  [[nodiscard]] glm::vec3 on_windscreen(glm::vec2 place) const;
  void draw_own_displays(const view::CarView& car, const glm::mat4& body,
                         gfx::DrawList& list) const;
  void draw_rod(glm::vec3 from, glm::vec3 to, float radius_m, gfx::DrawList& list) const;

  const content::CarVisuals& visuals_;
  gfx::Material drop_;
  gfx::Material rod_{.two_sided = true};
  float precipitation_ = 0;
  float shown_revs_ = 0;              ///< The fraction of the limiter that the rev lights show.
  float wipes_ = 0, last_wipes_ = 0;  ///< The count rises by one for each sweep there and back.
  glm::vec3 last_velocity_{};
  /// The motion of the aerial's tip, in the car's space.
  glm::vec3 aerial_offset_{}, aerial_velocity_{};
};

}  // namespace hairpin::scene
