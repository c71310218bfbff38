#include "scene/showroom/showroom_layout.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::scene {

glm::mat4 facing_camera(float turn_rad) {
  return glm::rotate(glm::mat4(1), std::numbers::pi_v<float> + turn_rad, {0, 1, 0});
}

ShowroomAnimation::ShowroomAnimation(float period_s, std::function<gfx::Model(float)> pose)
    : period_s_(period_s), pose_(std::move(pose)) {
  constexpr float frames_per_s = 20;
  frames_.resize(static_cast<std::size_t>(period_s * frames_per_s));
}

const gfx::Model& ShowroomAnimation::at(double time_s) {
  const std::size_t frame =
      static_cast<std::size_t>(glm::fract(time_s / period_s_) * frames_.size()) % frames_.size();
  if (frames_[frame].empty()) frames_[frame] = pose_(static_cast<float>(frame) / frames_.size());
  return frames_[frame];
}

float swing_at(float phase) {
  return 0.5F - 0.5F * std::cos(2 * std::numbers::pi_v<float> * phase);
}

ShowroomLayout::ShowroomLayout(const view::CarView& car, const content::Ground& ground,
                               gfx::DrawList& list)
    : car_(car),
      ground_(ground),
      list_(list),
      axes_(
          glm::quatLookAt(glm::normalize(list.camera.forward() * glm::vec3(1, 0, 1)), {0, 1, 0})) {}

glm::vec3 ShowroomLayout::on_deck(glm::vec3 place_m) const {
  return car_.position + axes_ * glm::vec3(place_m.x, place_m.y - car_.half_size_m.y, -place_m.z);
}

float ShowroomLayout::car_turn_rad() const {
  const glm::vec3 ahead = glm::inverse(axes_) * car_.forward();
  return std::atan2(-ahead.x, -ahead.z);
}

float ShowroomLayout::ground_m(float right_m, float behind_m) const {
  const glm::vec3 deck = on_deck({right_m, 0, behind_m});
  const auto under = ground_.under(to_fixed(deck), 3_fx);
  return under ? to_float(under->height_m) - deck.y : 0;
}

void ShowroomLayout::put_on_deck(const gfx::Model& model, glm::vec3 place_m, float turn_rad) const {
  const glm::mat4 place = glm::rotate(
      glm::translate(glm::mat4(1), on_deck(place_m)) * glm::mat4_cast(axes_), turn_rad, {0, 1, 0});
  for (const gfx::Part& part : model) {
    const bool is_blended = part.material.blend == gfx::Blend::alpha;
    list_.add(is_blended ? gfx::RenderQueue::transparent : gfx::RenderQueue::opaque, part, place);
    if (!is_blended) list_.add(gfx::RenderQueue::shadow_caster, part, place);
  }
}

}  // namespace hairpin::scene
