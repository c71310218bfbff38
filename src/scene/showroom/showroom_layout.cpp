#include "scene/showroom/showroom_layout.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/math/floats.h"
#include "gfx/lettering.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"

namespace hairpin::scene {

gfx::Part sign_board(std::string_view text, Rgba ink, Rgba ground, glm::vec3 low,
                     glm::vec2 size_m) {
  constexpr float texels_per_m = 128;
  gfx::MeshBuilder board{};
  board.quad({low, low + glm::vec3(size_m.x, 0, 0), low + glm::vec3(size_m, 0),
              low + glm::vec3(0, size_m.y, 0)});
  const glm::ivec2 texels(size_m * texels_per_m);
  // White would be overexposed in the sun.
  for (gfx::Vertex& vertex : board.vertices()) vertex.colour = {214, 214, 214};
  return board.take(
      {.texture = gfx::as_texture(gfx::paint_sign(text, ink, ground, texels.x, texels.y)),
       .shading = bright_from_any_side});
}

glm::mat4 facing_camera(float turn_rad) {
  return glm::rotate(glm::mat4(1), std::numbers::pi_v<float> + turn_rad, {0, 1, 0});
}

gfx::Part facing_figure(const content::Figure& figure, float turn_rad) {
  gfx::MeshBuilder body{};
  body.frame = facing_camera(turn_rad);
  content::add_figure(body, figure);
  return body.take({.shading = bright_from_any_side});
}

ShowroomAnimation::ShowroomAnimation(float period_s, const std::function<gfx::Model(float)>& pose)
    : period_s_(period_s) {
  constexpr float frames_per_s = 20;
  const auto count = static_cast<int>(period_s * frames_per_s);
  for (int frame = 0; frame < count; ++frame)
    frames_.push_back(pose(static_cast<float>(frame) / count));
}

const gfx::Model& ShowroomAnimation::at(double time_s) const {
  return frames_[static_cast<std::size_t>(glm::fract(time_s / period_s_) * frames_.size()) %
                 frames_.size()];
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

void ShowroomLayout::put_on_ground(const gfx::Model& model, glm::vec3 place_m,
                                   float turn_rad) const {
  const glm::vec3 above = on_deck({place_m.x, car_.half_size_m.y, place_m.z});
  if (const auto under = ground_.under(to_fixed(above), 3_fx))
    put(model, {above.x, to_float(under->height_m) + place_m.y, above.z}, turn_rad, true);
}

void ShowroomLayout::put_on_deck(const gfx::Model& model, glm::vec3 place_m,
                                 bool casts_shadow) const {
  put(model, on_deck(place_m), 0, casts_shadow);
}

void ShowroomLayout::put(const gfx::Model& model, glm::vec3 foot, float turn_rad,
                         bool casts_shadow) const {
  const glm::mat4 place =
      glm::rotate(glm::translate(glm::mat4(1), foot) * glm::mat4_cast(axes_), turn_rad, {0, 1, 0});
  for (const gfx::Part& part : model) {
    list_.add(gfx::RenderQueue::opaque, part, place);
    if (casts_shadow) list_.add(gfx::RenderQueue::shadow_caster, part, place);
  }
}

}  // namespace hairpin::scene
