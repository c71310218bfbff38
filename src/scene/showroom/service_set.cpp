#include "scene/showroom/service_set.h"

#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/showroom/set_dressing.h"
#include "scene/showroom/team_kit.h"

namespace hairpin::scene {
namespace {

constexpr float awning_half_m = 4.6F, awning_front_z = -2.6F, awning_back_z = -7;
constexpr float awning_eaves_m = 3, awning_top_m = 3.9F;
constexpr Rgba chest_red{150, 28, 28};

void add_block(gfx::MeshBuilder& mesh, Rgba colour, glm::vec3 low, glm::vec3 high) {
  mesh.pen.colour = colour;
  mesh.box(low, high);
}

void add_wheel_at(gfx::MeshBuilder& mesh, glm::vec3 hub, glm::vec3 turn_rad) {
  mesh.frame = glm::translate(glm::mat4(1), hub) * glm::mat4_cast(glm::quat(turn_rad));
  add_spare_wheel(mesh);
  mesh.frame = glm::mat4(1);
}

void add_tyre_rack(gfx::MeshBuilder& mesh, glm::vec3 foot) {
  constexpr float length_m = 1.9F, shelf_m = 0.74F;
  for (int shelf = 0; shelf < 3; ++shelf) {
    const glm::vec3 left = foot + glm::vec3(0, 0.12F + shelf_m * shelf, 0);
    for (const float z : {-0.2F, 0.2F})
      add_block(mesh, aluminium, left + glm::vec3(0, 0, z),
                left + glm::vec3(length_m, 0.04F, z + 0.04F));
    for (int wheel = 0; wheel < 7 - shelf; ++wheel)
      add_wheel_at(mesh, left + glm::vec3(0.18F + 0.25F * wheel, 0.3F, 0),
                   {0, 0, -1.5F - 0.14F * hash_noise(131, shelf, wheel)});
  }
  for (const float x : {0.0F, length_m})
    add_block(mesh, aluminium, foot + glm::vec3(x, 0, 0.2F),
              foot + glm::vec3(x + 0.04F, 2.3F, 0.25F));
}

void add_tool_chest(gfx::MeshBuilder& mesh, glm::vec3 foot, float height_m) {
  const auto block = [&](Rgba colour, glm::vec3 low, glm::vec3 high) {
    add_block(mesh, colour, foot + low, foot + high);
  };
  block(stage_black, {-0.42F, 0.1F, -0.25F}, {0.42F, height_m, 0.25F});
  block(aluminium, {-0.44F, height_m, -0.27F}, {0.44F, height_m + 0.025F, 0.28F});
  const int drawers = static_cast<int>(height_m / 0.15F);
  for (int drawer = 0; drawer < drawers; ++drawer) {
    const float step_m = (height_m - 0.13F) / drawers, y = 0.12F + step_m * drawer;
    const float z = drawer == drawers - 2 ? 0.45F : 0.265F;
    block(chest_red, {-0.39F, y, 0}, {0.39F, y + step_m - 0.015F, z});
    block(aluminium, {-0.34F, y + step_m - 0.05F, z}, {0.34F, y + step_m - 0.03F, z + 0.02F});
  }
  for (const float x : {-0.35F, 0.31F}) block(stage_black, {x, 0, 0.12F}, {x + 0.04F, 0.1F, 0.22F});
  for (int can = 0; can < 4; ++can) {
    const glm::vec3 base = foot + glm::vec3(0.19F * can - 0.3F, height_m, 0.1F * (can % 2));
    mesh.pen.colour = std::array{team_yellow, aluminium, stage_black, team_white}[can];
    mesh.tube(base, base + glm::vec3(0, 0.1F + 0.16F * hash_noise(132, can, drawers), 0), 0.04F,
              0.035F);
  }
}

/// The trailer stands side on behind the awning, and reaches beyond it at both ends.
void add_trailer(gfx::MeshBuilder& mesh) {
  constexpr float half_m = 6.8F, side_z = awning_back_z - 0.05F, back_z = side_z - 2.5F;
  add_block(mesh, stage_black, {0.3F - half_m, -3, back_z}, {half_m - 0.3F, 0.5F, side_z - 0.3F});
  add_block(mesh, {22, 38, 84}, {-half_m, 1.1F, back_z}, {half_m, 4, side_z});
  for (const float y : {1.05F, 3.95F})
    add_block(mesh, aluminium, {-half_m, y, back_z}, {half_m, y + 0.1F, side_z + 0.03F});
  for (int bay = 0; bay < 10; ++bay) {
    const float x = half_m * (bay / 5.0F - 1);
    add_block(mesh, team_navy, {x + 0.02F, 0.3F, back_z}, {x + half_m / 5 - 0.02F, 1.03F, side_z});
    add_block(mesh, aluminium, {x + 0.6F, 0.85F, side_z}, {x + 0.76F, 0.9F, side_z + 0.02F});
  }
  for (int rib = 1; rib < 20; ++rib) {
    const float x = half_m * (rib / 10.0F - 1);
    add_block(mesh, team_navy, {x, 1.1F, side_z}, {x + 0.02F, 4, side_z + 0.025F});
  }
  for (const float side : {-1.0F, 1.0F}) {
    add_block(mesh, aluminium, {side * half_m - 0.05F, 0.3F, back_z},
              {side * half_m + 0.05F, 4.05F, side_z + 0.03F});
    for (int stripe = 0; stripe < 2; ++stripe) {
      const float x = side * 5.6F - 0.9F + 0.55F * stripe, z = side_z + 0.01F;
      mesh.pen.colour = stripe == 0 ? Rgba{190, 150, 40} : Rgba{180, 182, 186};
      mesh.quad({{{x, 1.15F, z}, {x + 0.4F, 1.15F, z}, {x + 1.4F, 3.95F, z}, {x + 1, 3.95F, z}}});
    }
  }
}

void add_awning_frame(gfx::MeshBuilder& frame, gfx::MeshBuilder& lights) {
  for (int bay = 0; bay <= 4; ++bay) {
    const float x = awning_half_m * (bay / 2.0F - 1);
    const glm::vec3 eaves(x, awning_eaves_m - 0.06F, awning_front_z - 0.06F);
    frame.pen.colour = aluminium;
    frame.tube(eaves, {x, awning_top_m - 0.06F, awning_back_z}, 0.04F, 0.04F);
    if (bay % 4 == 0) {
      frame.tube(eaves * glm::vec3(1, 0, 1), eaves, 0.045F, 0.045F);
      frame.tube(eaves - glm::vec3(0, 0.9F, 0), eaves + glm::vec3(0, 0.2F, -1), 0.025F, 0.025F);
      add_block(frame, stage_black, {x - 0.18F, 0, eaves.z - 0.18F},
                {x + 0.18F, 0.16F, eaves.z + 0.18F});
    }
    if (bay < 4)
      add_block(lights, {255, 250, 240}, {x + 0.5F, 2.52F, -5.2F}, {x + 1.8F, 2.56F, -5.1F});
  }
  frame.pen.colour = aluminium;
  frame.tube({-awning_half_m, 2.6F, -5.15F}, {awning_half_m, 2.6F, -5.15F}, 0.035F, 0.035F);
}

gfx::Part awning_cloth() {
  constexpr int columns = 25;
  gfx::MeshBuilder cloth{};
  cloth.pen.colour = {150, 152, 158};
  cloth.skin(5, columns, [](int row, int column) {
    const float up = row / 4.0F;
    const float sag_m =
        0.5F * up * (1 - up) * std::abs(std::sin(std::numbers::pi_v<float> * column / 6));
    return glm::vec3(awning_half_m * (2 * column / (columns - 1.0F) - 1),
                     std::lerp(awning_eaves_m, awning_top_m, up) - sag_m,
                     std::lerp(awning_front_z, awning_back_z, up));
  });
  return cloth.take({.shading = bright_from_any_side, .two_sided = true, .roughness = 0.5F});
}

gfx::Part tiled_floor() {
  constexpr float half_m = awning_half_m + 0.3F, front_z = awning_front_z + 0.4F;
  gfx::MeshBuilder floor{};
  floor.box({-half_m, -3, awning_back_z}, {half_m, 0, front_z}, 0.6F);
  const gfx::Image tile = gfx::paint(32, 32, [](glm::vec2 uv) {
    return gfx::to_rgba(glm::vec3(0.3F, 0.31F, 0.34F) * (std::min(uv.x, uv.y) < 0.05F ? 0.6F : 1));
  });
  return floor.take({.texture = gfx::as_texture(tile),
                     .repeats = true,
                     .roughness = 0.5F,
                     .grain = gfx::Grain::weathered});
}

}  // namespace

void add_spare_wheel(gfx::MeshBuilder& mesh) {
  constexpr auto tyre = std::to_array<glm::vec2>({{0.2F, -0.09F},
                                                  {0.27F, -0.11F},
                                                  {0.315F, -0.085F},
                                                  {0.32F, 0},
                                                  {0.315F, 0.085F},
                                                  {0.27F, 0.11F},
                                                  {0.2F, 0.09F}});
  constexpr auto rim = std::to_array<glm::vec2>({{0.21F, 0.1F}, {0.19F, 0.1F}, {0.17F, -0.09F}});
  constexpr int sides = 20, spokes = 8;
  const std::size_t first = mesh.vertices().size();
  mesh.pen.colour = {36, 36, 38};
  add_turned(mesh, tyre, sides);
  // Dust lies between the blocks of the tread.
  for (int block = 0; block <= sides; block += 2)
    mesh.vertices()[first + 3 * (sides + 1) + block].colour = {74, 70, 64};
  mesh.pen.colour = team_white;
  add_turned(mesh, rim, sides);
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float round_rad = 2 * std::numbers::pi_v<float> * spoke / spokes;
    mesh.tube({0, 0.06F, 0}, {0.19F * std::sin(round_rad), 0.08F, 0.19F * std::cos(round_rad)},
              0.026F, 0.018F, 4);
  }
}

gfx::Model build_service_set() {
  gfx::MeshBuilder solid{};
  gfx::MeshBuilder lights{};
  add_trailer(solid);
  add_awning_frame(solid, lights);
  add_tyre_rack(solid, {-4.4F, 0, awning_back_z + 0.5F});
  add_tool_chest(solid, {3.9F, 0, awning_back_z + 0.5F}, 1.45F);
  add_tool_chest(solid, {2.95F, 0, awning_back_z + 0.5F}, 0.95F);
  add_tool_chest(solid, {-1.6F, 0, awning_back_z + 0.5F}, 0.95F);
  for (const glm::vec3 stack : {glm::vec3(3.85F, 4, -3.4F), {-4.1F, 3, -3.3F}}) {
    for (int wheel = 0; wheel < stack.y; ++wheel)
      add_wheel_at(solid,
                   {stack.x + 0.08F * hash_noise(133, wheel, 0), 0.11F + 0.22F * wheel, stack.z},
                   {0, wheel, 0});
  }
  add_wheel_at(solid, {-3.6F, 0.31F, -2.85F}, {1.3F, 0.5F, 0});
  // A screen shows the stage's times.
  add_block(solid, {120, 124, 130}, {1.52F, 1.57F, awning_back_z},
            {2.68F, 2.29F, awning_back_z + 0.08F});
  add_block(lights, {20, 36, 64}, {1.55F, 1.6F, awning_back_z},
            {2.65F, 2.26F, awning_back_z + 0.1F});
  for (int line = 0; line < 6; ++line) {
    const glm::vec3 low(1.62F, 1.66F + 0.095F * line, awning_back_z + 0.1F);
    add_block(lights, line == 5 ? Rgba{120, 96, 24} : Rgba{56, 72, 96}, low,
              low + glm::vec3(0.5F + 0.45F * hash_noise(134, line, 0), 0.05F, 0.01F));
  }
  gfx::Model model{tiled_floor(), awning_cloth(),
                   solid.take({.roughness = 0.8F, .grain = gfx::Grain::weathered}),
                   lights.take({.shading = bright_from_any_side, .emission = 0.6F})};
  model.push_back(
      sponsors_wall({-awning_half_m, 0, awning_back_z}, {2 * awning_half_m, awning_top_m}));
  constexpr float valance_m = 0.4F, panel_m = 2 * awning_half_m / 3;
  constexpr std::array names{"VELTRA", "HAIRPIN RALLY TEAM", "OKTANE"};
  for (int panel = 0; panel < 3; ++panel) {
    model.push_back(
        sign_board(names[panel], panel == 1 ? team_white : team_yellow, team_blue,
                   {panel_m * panel - awning_half_m, awning_eaves_m - valance_m, awning_front_z},
                   {panel_m, valance_m}));
  }
  return model;
}

}  // namespace hairpin::scene
