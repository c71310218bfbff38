#include "scene/cars/backfire.h"

#include <algorithm>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

constexpr int backfire_ticks = 4;

/// Paints a tongue of flame, from its blue root at the bottom to its ragged tip.
Rgba flame_tongue_texel(glm::vec2 uv) {
  const float along = 1 - uv.y, ragged = tiling_noise(138, uv, {7, 4}, 2);
  const float width = (0.4F + 1.7F * along) * std::sqrt(1 - along) * (1 - 0.4F * along);
  const float heat =
      1 - std::abs(uv.x * 2 - 1 + along * ragged) / width + along * (1.6F * ragged - 0.4F);
  const glm::vec3 burning = glm::mix(glm::vec3(1, 0.3F, 0.04F), glm::vec3(1, 0.8F, 0.4F),
                                     glm::smoothstep(0.3F, 0.95F, heat));
  const float inside = glm::smoothstep(0.0F, 0.15F, std::min({uv.x, 1 - uv.x, uv.y}));
  return gfx::to_rgba(
      glm::mix(glm::vec3(0.3F, 0.4F, 1), burning, glm::smoothstep(0.04F, 0.24F, along)),
      glm::smoothstep(0.0F, 0.45F, heat) * inside);
}

}  // namespace

void Backfire::advance(const view::CarView& car) {
  const bool lifted =
      last_throttle_ > 0.5F && car.throttle <= 0.5F && car.rpm > car.limiter_rpm * 0.7F;
  ticks_left_ = lifted ? backfire_ticks : std::max(ticks_left_ - 1, 0);
  last_throttle_ = car.throttle;
  if (ticks_left_ > 0) ++flickers_;
}

void Backfire::draw(const glm::mat4& body, glm::vec3 pipe, const GlowSprites& glows,
                    gfx::DrawList& list) const {
  if (ticks_left_ == 0) return;
  static const gfx::Material flame{
      .texture = gfx::as_texture(gfx::paint(32, 64, flame_tongue_texel)),
      .shading = gfx::Shading::unlit,
      .blend = gfx::Blend::add,
      .two_sided = true};
  const glm::vec3 mouth = body * glm::vec4(pipe - glm::vec3(0, 0, 0.02F), 1);
  const float strength = std::sqrt(static_cast<float>(ticks_left_) / backfire_ticks);
  for (int tongue = 0; tongue < 4; ++tongue) {
    const auto random = [&](int which) { return hash_noise(139, flickers_, 4 * tongue + which); };
    const glm::vec3 half = glm::mat3(body) *
                           glm::vec3(0.3F * (random(0) - 0.5F), 0.2F * (random(1) - 0.6F), 1) *
                           (0.12F + 0.06F * tongue + 0.06F * random(2)) * strength;
    // Each tongue turns about its own length to face the camera.
    const glm::vec3 across = glm::cross(half, list.camera.position - mouth);
    list.add_sprite(gfx::RenderQueue::transparent, flame, mouth + half,
                    across * ((tongue % 2 == 0 ? 0.075F : -0.06F) / (glm::length(across) + 1e-5F)),
                    half, gfx::to_rgba(glm::vec3(1), 0.7F));
  }
  glows.draw({.position = mouth + glm::vec3(body[2]) * 0.04F,
              .facing = body[2],
              .colour = {1, 0.6F, 0.3F},
              .radius_m = 0.16F,
              .level = 0.8F * strength},
             list);
}

}  // namespace hairpin::scene
