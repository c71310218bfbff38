#include "scene/showroom/set_dressing.h"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "scene/showroom/team_kit.h"

namespace hairpin::scene {

gfx::Part sign_board(std::string_view text, Rgba ink, Rgba ground, glm::vec3 low,
                     glm::vec2 size_m) {
  constexpr float texels_per_m = 128;
  constexpr int rows = 5;
  const int columns = 2 + static_cast<int>(7 * size_m.x);
  gfx::MeshBuilder board{};
  // White would be overexposed in the sun.
  board.pen.colour = {196, 196, 196};
  board.skin(rows, columns, [&](int row, int column) {
    const glm::vec2 across(column / (columns - 1.0F), row / (rows - 1.0F));
    const float ripple =
        std::sin(1.3F * column + 0.9F * row) * hash_noise(147, column / 3, columns);
    return low + glm::vec3(across * size_m, 0.012F * (1 + ripple));
  });
  const glm::ivec2 texels(size_m * texels_per_m);
  return board.take(
      {.texture = gfx::as_texture(gfx::paint_sign(text, ink, ground, texels.x, texels.y)),
       .shading = bright_from_any_side,
       .roughness = 0.9F});
}

gfx::Part sponsors_wall(glm::vec3 low, glm::vec2 size_m) {
  constexpr std::array names{"VELTRA",   "OKTANE", "NORDLYS", "SOLANO",
                             "GRIPWELL", "AZURA",  "TEMPORA"};
  constexpr glm::ivec2 cell{146, 56}, grid{7, 9};
  gfx::Image wall = gfx::paint(1024, 512, [](glm::vec2 uv) {
    const float sweep = glm::fract(2.5F * uv.x + 0.9F * uv.y);
    const float glow = (1 - glm::smoothstep(0.0F, 0.7F, glm::distance(uv, {0.5F, 0.35F}))) *
                       (0.75F + 0.25F * sweep);
    const float joint = glm::fract(uv.x * grid.x) < 0.008F ? 0.55F : 1;
    return gfx::to_rgba(joint *
                        glm::mix(glm::vec3(0.03F, 0.04F, 0.07F), {0.08F, 0.12F, 0.22F}, glow));
  });
  for (int column = 0; column < grid.x; ++column) {
    const gfx::Image name = gfx::draw_lettering(names[column], gfx::Face::display, 12,
                                                column % 3 == 1 ? team_yellow : team_white);
    for (int row = 0; row < grid.y; ++row)
      gfx::overlay(wall, name, (column + 3 * row) % grid.x * cell.x + (cell.x - name.width) / 2,
                   row * cell.y + 24);
  }
  gfx::MeshBuilder board{};
  board.pen.colour = {200, 200, 200};
  board.quad({low, low + glm::vec3(size_m.x, 0, 0), low + glm::vec3(size_m, 0),
              low + glm::vec3(0, size_m.y, 0)});
  return board.take({.texture = gfx::as_texture(std::move(wall)),
                     .shading = bright_from_any_side,
                     .roughness = 1,
                     .emission = 0.02F});
}

void add_truss(gfx::MeshBuilder& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 u, glm::vec3 v) {
  const std::array corners{u + v, u - v, -u - v, v - u};
  const int bays = static_cast<int>(glm::distance(from, to) / 0.36F);
  mesh.pen.colour = aluminium;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    mesh.tube(from + corners[side], to + corners[side], 0.026F, 0.026F, 6);
    const auto node = [&](int bay) {
      return glm::mix(from, to, static_cast<float>(bay) / bays) + corners[(side + bay % 2) % 4];
    };
    for (int bay = 0; bay < bays; ++bay) mesh.tube(node(bay), node(bay + 1), 0.012F, 0.012F, 4);
  }
}

void add_turned(gfx::MeshBuilder& mesh, std::span<const glm::vec2> outline_m, int sides) {
  mesh.skin(outline_m.size(), sides + 1, [&](int row, int column) {
    const float round_rad = 2 * std::numbers::pi_v<float> * column / sides;
    return glm::vec3(outline_m[row].x * std::sin(round_rad), outline_m[row].y,
                     outline_m[row].x * std::cos(round_rad));
  });
}

}  // namespace hairpin::scene
