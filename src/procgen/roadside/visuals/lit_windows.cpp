#include "procgen/roadside/visuals/lit_windows.h"

#include <array>
#include <cmath>

#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/house_fittings.h"

namespace hairpin::procgen {
namespace {

/// Paints a lamp between two curtains, behind the window's bars.
Rgba lit_window_texel(glm::vec2 uv) {
  const float out = std::abs(2 * uv.x - 1);
  if (out < 0.06F || out > 0.9F || std::abs(uv.y - 0.34F) < 0.02F || std::abs(uv.y - 0.5F) > 0.46F)
    return {0, 0, 0};
  const float lamp = 1 - 0.6F * glm::smoothstep(0.05F, 0.75F, glm::distance(uv, {0.42F, 0.22F}));
  const bool is_curtain = out > 0.3F + 0.4F * std::min(uv.y, 0.7F);
  return gfx::to_rgba(is_curtain
                          ? glm::vec3(0.72F, 0.56F, 0.42F) * (lamp + 0.12F * std::sin(48 * out))
                          : glm::vec3(lamp));
}

}  // namespace

gfx::Model build_lit_windows(const HousePlan& plan) {
  constexpr std::array<Rgba, 4> bulbs{
      {{255, 196, 110}, {255, 214, 150}, {230, 156, 76}, {170, 180, 200}}};
  if (plan.round_huts || plan.barn) return {};
  gfx::MeshBuilder panes{};
  for (const HouseBlock& block : plan.blocks) {
    for (const HouseWall& wall : block.walls) {
      panes.frame = wall.frame;
      for (const HouseOpening& opening : wall.openings) {
        if (!opening.is_glazed() || opening.is_shuttered() || opening.seed % 3 == 0) continue;
        panes.pen.colour = bulbs[opening.seed * 34 / 10'000];
        panes.quad(wall_rectangle(opening.low, opening.high, plan.reveal_m() - 0.015F));
      }
    }
  }
  if (panes.empty()) return {};
  static const auto texture = gfx::as_texture(gfx::paint(64, 64, lit_window_texel));
  return {panes.take({.texture = texture,
                      .shading = gfx::Shading::unlit,
                      .blend = gfx::Blend::add,
                      .emission = 1})};
}

}  // namespace hairpin::procgen
