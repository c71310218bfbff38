#pragma once

#include <glm/glm.hpp>

#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the parts of a car that are rebuilt in each frame: its instruments, its wipers, the rain
/// and dirt on its windscreen, and its aerial.
class Cockpit {
 public:
  /// Borrows the look.
  explicit Cockpit(const content::CarVisuals& visuals);

  /// `precipitation` is the intensity of the rain or snow, and `dirt` the amount on the paint.
  void advance(const view::CarView& car, float precipitation, float dirt);
  void reset() { wiped_dirt_ = dirt_ = 0; }
  void draw_outside(const glm::mat4& body, float fraction, gfx::DrawList& list) const;
  /// `dirt_colour` is the colour of the dirt on the paint.
  void draw_inside(const view::CarView& car, const glm::mat4& body, glm::vec3 dirt_colour,
                   bool allows_detail, gfx::DrawList& list) const;

 private:
  void draw_own_displays(const view::CarView& car, const glm::mat4& body,
                         gfx::DrawList& list) const;
  void draw_rod(glm::vec3 from, glm::vec3 to, float radius_m, gfx::DrawList& list) const;

  const content::CarVisuals& visuals_;
  gfx::Material drop_;
  gfx::Material rod_{.shading = gfx::Shading::unlit, .two_sided = true};
  float precipitation_ = 0;
  float dirt_ = 0, wiped_dirt_ = 0;   ///< The dirt on the paint now, and at the last wipe.
  float shown_revs_ = 0;              ///< The fraction of the limiter that the rev lights show.
  float wipes_ = 0, last_wipes_ = 0;  ///< The count rises by one for each sweep there and back.
  glm::vec3 last_velocity_{};
  /// The motion of the aerial's tip, in the car's space.
  glm::vec3 aerial_offset_{}, aerial_velocity_{};
};

}  // namespace hairpin::scene
