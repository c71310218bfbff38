#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "content/stage/stage.h"
#include "content/visuals/figure.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

// Helpers for the menus' 3D backdrops. Their models have their origins on the ground, and face the
// camera with their +z sides.

namespace hairpin::scene {

inline constexpr Rgba team_blue{24, 52, 132}, team_yellow{250, 200, 40}, team_white{236, 238, 240};
/// The stage's sun may be behind these models, and foliage shading lets its light through.
inline constexpr gfx::Shading bright_from_any_side = gfx::Shading::foliage;

/// Builds a board with text on it that faces the camera.
[[nodiscard]] gfx::Part sign_board(std::string_view text, Rgba ink, Rgba ground, glm::vec3 low,
                                   glm::vec2 size_m);

/// Returns a rotation that makes a model which faces -z face the camera, turned by `turn_rad` to
/// the camera's right.
[[nodiscard]] glm::mat4 facing_camera(float turn_rad);
[[nodiscard]] gfx::Part facing_figure(const content::Figure& figure, float turn_rad);

/// A looping flipbook of models.
class ShowroomAnimation {
 public:
  /// `pose` is given the fraction of the period that has passed.
  ShowroomAnimation(float period_s, const std::function<gfx::Model(float)>& pose);

  [[nodiscard]] const gfx::Model& at(double time_s) const;

 private:
  float period_s_;
  std::vector<gfx::Model> frames_;
};

/// Swings smoothly from 0 to 1 and back as `phase` goes from 0 to 1.
[[nodiscard]] float swing_at(float phase);

/// Places models around a car, in axes that follow the list's camera.
class ShowroomLayout {
 public:
  /// Borrows all three arguments.
  ShowroomLayout(const view::CarView& car, const content::Ground& ground, gfx::DrawList& list);

  /// `place_m` gives the distances to the right of the car, above the ground and behind the car.
  /// Each model finds its own ground height, because a road is never level.
  void put_on_ground(const gfx::Model& model, glm::vec3 place_m, float turn_rad = 0) const;
  /// Works like `put_on_ground`, but measures the height from the bottom of the car's wheels.
  void put_on_deck(const gfx::Model& model, glm::vec3 place_m, bool casts_shadow = true) const;
  /// Returns the point in the world at which `put_on_deck` puts a model.
  [[nodiscard]] glm::vec3 on_deck(glm::vec3 place_m) const;

 private:
  void put(const gfx::Model& model, glm::vec3 foot, float turn_rad, bool casts_shadow) const;

  const view::CarView& car_;
  const content::Ground& ground_;
  gfx::DrawList& list_;
  glm::quat axes_;
};

}  // namespace hairpin::scene
