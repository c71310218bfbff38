#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "content/stage.h"
#include "draw/camera.h"
#include "view/camera_kind.h"
#include "view/car_view.h"

namespace hairpin {

/// One player's camera. It moves once a step, so it does the same at any frame rate.
class CameraRig {
 public:
  /// Borrows the stage. `eye` is the driver's, in the car's own space.
  CameraRig(const Stage& stage, glm::vec3 eye, CameraKind kind)
      : stage_(stage), eye_(eye), kind_(kind), last_kind_(kind) {}

  /// How far the chase camera is behind the car's middle, and above it.
  glm::vec2 chase_m{6.5F, 1.5F};
  /// In the car's own space, if the car has places for them.
  std::optional<glm::vec3> bonnet_eye, bumper_eye;

  [[nodiscard]] CameraKind kind() const { return kind_; }
  /// Glides to another camera, or cuts to or from one that does not look the car's way.
  void change_to(CameraKind kind);
  /// Cuts to the car's nose, or to one of the stage's own intros, and glides to where it was.
  void fly_in();

  /// Puts it straight behind the car.
  void snap_to(const CarView& car);
  void advance(const CarView& car);

  /// `car` is `share` of the way through the last step.
  [[nodiscard]] Camera camera(const CarView& car, float share, float aspect) const;

 private:
  [[nodiscard]] Camera pose(CameraKind kind, const CarView& car, glm::quat trailing,
                            float aspect) const;
  [[nodiscard]] Camera map(float aspect) const;
  [[nodiscard]] Camera intro(const CarView& car, float share) const;

  const Stage& stage_;
  glm::vec3 eye_;
  CameraKind kind_, last_kind_;
  float blend_ = 1;  ///< From `last_kind_`.
  float blend_each_step_ = 0;
  /// The car's axes as they were a moment ago. Following these is what shows a slide.
  glm::quat trailing_{1, 0, 0, 0}, last_trailing_{1, 0, 0, 0};
  int recoveries_ = 0;
  std::span<const Vec3> intro_;  ///< The one that is being blended from, if any.
  std::size_t intros_shown_ = 0;
};

}  // namespace hairpin
