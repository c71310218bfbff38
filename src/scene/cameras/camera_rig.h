#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "content/stage/stage.h"
#include "gfx/camera.h"
#include "scene/cameras/cockpit_options.h"
#include "view/camera_kind.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// One player's camera. It advances once per step, so it behaves the same at any frame rate.
class CameraRig {
 public:
  /// Borrows the stage. `eye` is the driver's eye position in the car's space.
  CameraRig(const content::Stage& stage, glm::vec3 eye, view::CameraKind kind)
      : stage_(stage), eye_(eye), kind_(kind), last_kind_(kind) {}

  /// The chase camera's distance behind the car's centre, and its height above it.
  glm::vec2 chase_m{6.5F, 1.5F};
  /// Positions in the car's space, for a car that defines them.
  std::optional<glm::vec3> bonnet_eye, bumper_eye;
  CockpitOptions cockpit;

  [[nodiscard]] view::CameraKind kind() const { return kind_; }
  /// Blends to another camera. It cuts instead if either camera does not face the car's way.
  void change_to(view::CameraKind kind);
  /// Cuts to a view of the car's nose, to one of the stage's intros or to its opening flight, and
  /// then blends back.
  void fly_in();

  /// Puts the camera straight behind the car, with no smoothing.
  void snap_to(const view::CarView& car);
  void advance(const view::CarView& car, content::TimeStep time_step);

  /// `car` is interpolated by `fraction` through the last step.
  [[nodiscard]] gfx::Camera camera(const view::CarView& car, float fraction, float aspect) const;

 private:
  [[nodiscard]] gfx::Camera pose(view::CameraKind kind, const view::CarView& car,
                                 glm::quat trailing, float aspect) const;
  [[nodiscard]] gfx::Camera map(float aspect) const;
  [[nodiscard]] gfx::Camera intro(const view::CarView& car, float fraction) const;

  const content::Stage& stage_;
  glm::vec3 eye_;
  view::CameraKind kind_, last_kind_;
  float blend_ = 1;  ///< The progress of the blend from `last_kind_` to `kind_`.
  float blend_per_s_ = 0;
  float step_s_ = content::TimeStep().seconds();
  /// The car's orientation, smoothed over time. The lag is what makes a slide visible.
  glm::quat trailing_{1, 0, 0, 0}, last_trailing_{1, 0, 0, 0};
  int recoveries_ = 0;
  std::span<const Vec3> intro_;  ///< The intro that is being blended from, if any.
  bool flies_ = false;           ///< The opening flight is being blended from.
  std::size_t intros_shown_ = 0;
};

}  // namespace hairpin::scene
