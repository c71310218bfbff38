#include "scene/cameras/free_camera.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::scene {
namespace {

constexpr glm::vec3 free_camera_up{0, 1, 0};

}  // namespace

FreeCamera::FreeCamera(const content::Ground& ground, const view::CarView& subject, glm::vec3 from)
    : ground_(ground), subject_(subject) {
  constexpr float roomy_m = 1;
  const bool is_usable =
      box_multiples(from, roomy_m) > 1 && glm::distance(from, subject.position) < max_range_m;
  go_to(is_usable ? from : subject.to_world({-4.5F, 0.8F, -5.5F}));
}

void FreeCamera::set_mode(Mode mode) {
  mode_ = mode;
  go_to(position_);
}

void FreeCamera::set_subject(const view::CarView& subject) {
  const glm::vec3 offset = position_ - subject_.position;
  subject_ = subject;
  go_to(subject.position + offset);
}

void FreeCamera::turn(glm::vec2 angles_rad) {
  constexpr float max_pitch_rad = 1.55F;
  if (mode_ == Mode::fly) {
    heading_rad_ -= angles_rad.x;
    pitch_rad_ = std::clamp(pitch_rad_ + angles_rad.y, -max_pitch_rad, max_pitch_rad);
    return;
  }
  go_to(subject_.position +
        glm::angleAxis(-angles_rad.x, free_camera_up) * (position_ - subject_.position) -
        free_camera_up * (angles_rad.y * distance_m()));
}

void FreeCamera::move(glm::vec3 distances_m) {
  if (mode_ == Mode::orbit) {
    turn({-distances_m.x / distance_m(), 0});
    // A long stride must not pass through the car.
    distances_m = {0, distances_m.y, std::min(distances_m.z, 0.9F * distance_m())};
  }
  go_to(position_ + unrolled() * glm::vec3(distances_m.x, 0, -distances_m.z) +
        free_camera_up * distances_m.y);
}

gfx::Camera FreeCamera::camera(float vertical_fov_rad) const {
  return {.position = position_,
          .orientation = unrolled() * glm::angleAxis(-roll_rad, glm::vec3(0, 0, 1)),
          .vertical_fov_rad = vertical_fov_rad,
          .near_m = 0.1F};
}

float FreeCamera::subject_depth_m() const {
  // The box's corners stand proud of the bodywork, so the focus goes a little way into it.
  constexpr float min_depth_m = 0.5F, surface_fraction = 0.8F;
  const glm::vec3 surface =
      glm::mix(subject_.position, position_, surface_fraction / box_multiples(position_, 0));
  return std::max(glm::dot(surface - position_, unrolled() * glm::vec3(0, 0, -1)), min_depth_m);
}

glm::quat FreeCamera::unrolled() const {
  return glm::angleAxis(heading_rad_, free_camera_up) *
         glm::angleAxis(pitch_rad_, glm::vec3(1, 0, 0));
}

float FreeCamera::box_multiples(glm::vec3 place, float margin_m) const {
  const glm::vec3 ratios =
      glm::abs(glm::inverse(subject_.orientation) * (place - subject_.position)) /
      (subject_.half_size_m + margin_m);
  return std::max({ratios.x, ratios.y, ratios.z, 1e-3F});
}

void FreeCamera::go_to(glm::vec3 place) {
  constexpr float stride_m = 0.2F;
  const glm::vec3 centre = subject_.position;
  glm::vec3 offset = place - centre;
  // The very centre has no direction in which to leave the car.
  if (glm::length(offset) < 0.01F) offset = free_camera_up;
  offset *= std::min(max_range_m / glm::length(offset), 1.0F);
  // Beyond the collision mesh the height of the land is not known.
  while (glm::length(offset) > 2 * stride_m && !ground_.under(to_fixed(centre + offset)))
    offset -= stride_m * glm::normalize(offset);
  position_ = centre + offset / std::min(box_multiples(centre + offset, clearance_m), 1.0F);

  const auto below = ground_.under(to_fixed(position_));
  const float floor_m = below ? to_float(below->height_m) : centre.y - subject_.half_size_m.y;
  position_.y = std::max(position_.y, floor_m + clearance_m);
  if (mode_ != Mode::orbit) return;
  const glm::vec3 sight = centre - position_;
  heading_rad_ = std::atan2(-sight.x, -sight.z);
  pitch_rad_ = std::atan2(sight.y, std::hypot(sight.x, sight.z));
}

}  // namespace hairpin::scene
