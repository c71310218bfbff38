#include "scene/effects/decal.h"

#include <array>
#include <cassert>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::scene {
namespace {

constexpr int max_squares = 8;

gfx::Vertex on_ground(const DecalPatch& patch, glm::vec2 uv, Rgba colour,
                      const content::Ground& ground) {
  constexpr float lift_m = 0.05F, near_m = 3;
  glm::vec3 position = patch.middle + patch.across * (2 * uv.x - 1) + patch.along * (2 * uv.y - 1);
  const auto below = ground.under(to_fixed(position));
  if (below && std::abs(to_float(below->height_m) - position.y) < near_m) {
    position.y = to_float(below->height_m) + lift_m;
  } else {
    colour.a = 0;
  }
  return {.position = position, .uv = uv, .colour = colour};
}

}  // namespace

void project_decal(const DecalPatch& patch, const gfx::Material& material, Rgba colour,
                   const content::Ground& ground, gfx::DrawList& list) {
  assert(patch.squares <= max_squares);
  std::array<gfx::Vertex, max_squares + 1> last_row;
  std::array<gfx::Vertex, max_squares + 1> this_row;
  for (int row = 0; row <= patch.squares; ++row, last_row = this_row) {
    for (int column = 0; column <= patch.squares; ++column) {
      this_row[column] = on_ground(
          patch, glm::vec2(column, row) / static_cast<float>(patch.squares), colour, ground);
      if (row == 0 || column == 0) continue;
      list.add_quad(
          gfx::RenderQueue::decal, material,
          {last_row[column - 1], last_row[column], this_row[column], this_row[column - 1]});
    }
  }
}

}  // namespace hairpin::scene
