#include "scene/effects/debris.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "scene/effects/tick.h"

namespace hairpin::scene {
namespace {

constexpr float debris_gravity_m_per_s2 = 16;
constexpr int max_flying_ticks = 8 * ticks_per_second;

}  // namespace

Debris::Debris(const glm::mat4& pose, glm::vec3 middle, float radius_m, glm::vec3 velocity,
               std::uint64_t seed)
    : middle_(middle),
      radius_m_(radius_m),
      position_(pose * glm::vec4(middle, 1)),
      last_position_(position_),
      turn_(glm::quat_cast(pose)),
      last_turn_(turn_) {
  const glm::vec3 random_value(hash_noise(seed, 0, 0) - 0.5F, hash_noise(seed, 1, 0),
                               hash_noise(seed, 2, 0) - 0.5F);
  const float speed_m_per_s = glm::length(velocity) + 1;
  velocity_ = velocity + (random_value * glm::vec3(0.5F, 0.12F, 0.5F) + glm::vec3(0, 0.14F, 0)) *
                             speed_m_per_s;
  spin_ = glm::normalize(glm::cross(glm::vec3(0, 1, 0), velocity_) / speed_m_per_s +
                         random_value * 0.5F) *
          std::min(speed_m_per_s, 12.0F);
}

void Debris::advance(const content::Ground& ground) {
  last_position_ = position_;
  last_turn_ = turn_;
  if (++ticks_ > max_flying_ticks) return;
  velocity_.y -= in_one_tick(debris_gravity_m_per_s2);
  velocity_ *= 0.975F;
  position_ += in_one_tick(velocity_);
  turn_ = glm::normalize(glm::quat(1, in_one_tick(spin_) / 2.0F) * turn_);

  const auto below = ground.under(to_fixed(position_), 2_fx);
  if (!below || position_.y > to_float(below->height_m) + radius_m_) return;
  position_.y = to_float(below->height_m) + radius_m_;
  velocity_ *= glm::vec3(0.7F, velocity_.y < -2 ? -0.35F : 0, 0.7F);
  spin_ *= 0.7F;
  if (!lies_flat) return;
  const glm::vec3 up = turn_ * glm::vec3(0, 1, 0), normal = to_float(ground.normal_of(*below));
  const glm::quat upright(up, glm::dot(up, normal) < 0 ? -normal : normal);
  turn_ = glm::slerp(turn_, upright * turn_, 0.4F);
  if (glm::length(velocity_) + glm::length(spin_) < 0.02F) ticks_ = max_flying_ticks;
}

glm::mat4 Debris::pose(float fraction) const {
  return glm::translate(
      glm::translate(glm::mat4(1), glm::mix(last_position_, position_, fraction)) *
          glm::mat4_cast(glm::slerp(last_turn_, turn_, fraction)),
      -middle_);
}

}  // namespace hairpin::scene
