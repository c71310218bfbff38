#include "scene/showroom/ground_sheet.h"

#include <algorithm>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

constexpr glm::vec2 sheet_half_m{2.1F, 3.1F};

Rgba ground_sheet_texel(glm::vec2 uv) {
  const glm::vec2 place_m = glm::abs(uv * 2.0F - 1.0F) * sheet_half_m;
  const float inside_m = std::min(sheet_half_m.x - place_m.x, sheet_half_m.y - place_m.y);
  const bool is_border = inside_m > 0.32F && inside_m < 0.42F;
  glm::vec3 colour = is_border ? glm::vec3(0.8F, 0.64F, 0.16F) : glm::vec3(0.17F, 0.26F, 0.48F);
  // It keeps the creases of its folds, and gathers dust at its edges and in the wheels' tracks.
  const glm::vec2 fold = glm::abs(glm::fract(uv * glm::vec2(4, 6)) - 0.5F);
  colour *=
      std::max(fold.x, fold.y) > 0.48F ? 0.75F : 1 + 0.14F * tiling_noise(171, uv, {5, 22}, 2);
  const float track = 1 - glm::smoothstep(0.08F, 0.16F, std::abs(place_m.x - 0.76F));
  const float dust =
      tiling_noise(172, uv, {14, 20}, 3) + 0.45F * track - 0.5F * std::min(inside_m, 0.6F);
  colour =
      glm::mix(colour, glm::vec3(0.5F, 0.45F, 0.38F), 0.7F * glm::smoothstep(-0.1F, 0.7F, dust));
  const float from_car_m = glm::length(glm::max(place_m - glm::vec2(0.7F, 1.7F), 0.0F));
  return gfx::to_rgba(colour * (0.3F + 0.7F * glm::smoothstep(0.0F, 0.6F, from_car_m)));
}

}  // namespace

gfx::Model build_ground_sheet() {
  constexpr int rows = 31, columns = 21;
  constexpr float hem_drop_m = 0.22F, wrinkle_m = 0.02F;
  gfx::MeshBuilder sheet{};
  sheet.skin(rows, columns, [](int row, int column) {
    const bool is_hem = row % (rows - 1) == 0 || column % (columns - 1) == 0;
    const glm::vec2 place(2 * column / (columns - 1.0F) - 1, 1 - 2 * row / (rows - 1.0F));
    const float sag_m =
        0.07F * glm::smoothstep(0.55F, 1.0F, std::max(std::abs(place.x), std::abs(place.y)));
    return glm::vec3(sheet_half_m.x * place.x,
                     is_hem ? -hem_drop_m : wrinkle_m * hash_noise(173, row, column) - sag_m,
                     sheet_half_m.y * place.y);
  });
  return {sheet.take(
      {.texture = gfx::as_texture(gfx::paint(192, 288, ground_sheet_texel)), .roughness = 0.7F})};
}

}  // namespace hairpin::scene
