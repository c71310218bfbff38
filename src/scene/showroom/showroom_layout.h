#pragma once

#include <functional>
#include <vector>

#include "content/stage/stage.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

// Helpers for the menus' 3D backdrops. Their models have their origins on the ground, and face the
// camera with their +z sides.

namespace hairpin::scene {

/// Returns a rotation that makes a model which faces -z face the camera, turned by `turn_rad` to
/// the camera's right.
[[nodiscard]] glm::mat4 facing_camera(float turn_rad);

/// A looping flipbook of models, each of which is built when it is first shown.
class ShowroomAnimation {
 public:
  /// `pose` is given the fraction of the period that has passed.
  ShowroomAnimation(float period_s, std::function<gfx::Model(float)> pose);

  [[nodiscard]] const gfx::Model& at(double time_s);

 private:
  float period_s_;
  std::function<gfx::Model(float)> pose_;
  std::vector<gfx::Model> frames_;
};

/// Swings smoothly from 0 to 1 and back as `phase` goes from 0 to 1.
[[nodiscard]] float swing_at(float phase);

/// Places models around a car, in axes that follow the list's camera.
class ShowroomLayout {
 public:
  /// Borrows all three arguments.
  ShowroomLayout(const view::CarView& car, const content::Ground& ground, gfx::DrawList& list);

  /// `place_m` gives the distances to the right of the car, above the bottom of its wheels, and
  /// behind it.
  void put_on_deck(const gfx::Model& model, glm::vec3 place_m, float turn_rad = 0) const;
  /// Returns the height of the ground, measured as for `put_on_deck`.
  [[nodiscard]] float ground_m(float right_m, float behind_m) const;
  /// Returns the point in the world at which `put_on_deck` puts a model.
  [[nodiscard]] glm::vec3 on_deck(glm::vec3 place_m) const;
  /// Returns the turn for `put_on_deck` that lines a model up with the car.
  [[nodiscard]] float car_turn_rad() const;

 private:
  const view::CarView& car_;
  const content::Ground& ground_;
  gfx::DrawList& list_;
  glm::quat axes_;
};

}  // namespace hairpin::scene
