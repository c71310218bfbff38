#pragma once

#include <cstdint>

#include "content/stage/ground.h"
#include "gfx/camera.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// The photo mode's camera. It stays near a car, outside it, and above the stage's ground.
class FreeCamera {
 public:
  enum class Mode : std::uint8_t {
    orbit,  ///< It circles the car, and looks at it.
    fly,
  };
  static constexpr float max_range_m = 60, clearance_m = 0.25F;

  /// Borrows the ground. It starts at `from`, unless that is in the car or out of range.
  FreeCamera(const content::Ground& ground, const view::CarView& subject, glm::vec3 from);

  float roll_rad = 0;  ///< Clockwise is positive.

  [[nodiscard]] Mode mode() const { return mode_; }
  void set_mode(Mode mode);
  /// Goes to the same place beside another car.
  void set_subject(const view::CarView& subject);
  /// Turns the view to the right and upwards. An orbiting camera moves round the car to do so.
  void turn(glm::vec2 angles_rad);
  /// Moves to the right, upwards and forwards.
  void move(glm::vec3 distances_m);

  [[nodiscard]] gfx::Camera camera(float vertical_fov_rad) const;
  [[nodiscard]] float distance_m() const { return glm::distance(position_, subject_.position); }
  /// Returns the height above the base of the car.
  [[nodiscard]] float height_m() const {
    return position_.y - subject_.position.y + subject_.half_size_m.y;
  }
  /// Autofocus: returns the depth of the side of the car that faces the camera.
  [[nodiscard]] float subject_depth_m() const;

 private:
  [[nodiscard]] glm::quat unrolled() const;
  /// Returns how many times further from the car's centre `place` is than the car's box, grown by
  /// `margin_m`, reaches in that direction.
  [[nodiscard]] float box_multiples(glm::vec3 place, float margin_m) const;
  /// Goes as near to `place` as is allowed.
  void go_to(glm::vec3 place);

  const content::Ground& ground_;
  view::CarView subject_;
  Mode mode_ = Mode::orbit;
  glm::vec3 position_{};
  float heading_rad_ = 0, pitch_rad_ = 0;
};

}  // namespace hairpin::scene
