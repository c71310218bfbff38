#include "scene/showroom/podium_set.h"

#include <array>
#include <string>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "scene/showroom/set_dressing.h"
#include "scene/showroom/team_kit.h"

namespace hairpin::scene {
namespace {

constexpr float arch_half_m = 3.1F, arch_z = -3.3F, header_foot_m = 2.9F, header_top_m = 3.5F;
constexpr float terrace_half_m = 11, terrace_z = -2.6F, footing_m = -4;
constexpr int terrace_rows = 5;
constexpr glm::vec2 terrace_step_m{0.85F, 0.42F};

void add_flower_box(gfx::MeshBuilder& mesh, glm::vec3 foot) {
  constexpr std::array<Rgba, 4> petals{
      {{36, 66, 32}, {214, 208, 196}, {54, 88, 40}, {168, 40, 48}}};
  mesh.pen.colour = stage_black;
  mesh.box(foot - glm::vec3(0.6F, 0, 0.16F), foot + glm::vec3(0.6F, 0.26F, 0.16F));
  for (int leaf = 0; leaf < 1200; ++leaf) {
    const auto scatter = [&](int draw) {
      return glm::vec3(hash_noise(143, leaf, draw), hash_noise(143, leaf, draw + 1),
                       hash_noise(143, leaf, draw + 2)) -
             0.5F;
    };
    const bool blooms = leaf % 2 == 1;
    const float size_m = blooms ? 0.025F : 0.06F;
    const glm::vec3 stem = foot + glm::vec3(0, blooms ? 0.4F : 0.33F, 0.03F) +
                           scatter(0) * glm::vec3(1.25F, 0.2F, 0.36F);
    mesh.pen.colour = petals[leaf % petals.size()];
    mesh.triangle(stem, stem + (glm::vec3(1, 0, 0) + scatter(3)) * size_m,
                  stem + (glm::vec3(0.3F, 0.8F, -0.4F) + scatter(6)) * size_m);
  }
}

/// Lamps cast no shadows, so those of the car and the crew are painted on the carpet.
gfx::Part carpeted_deck() {
  constexpr float front_z = 3.4F, ramp_slope = 0.2F;
  constexpr int rows = 61, columns = 41;
  gfx::MeshBuilder deck{};
  deck.skin(rows, columns, [](int row, int column) {
    const float z = arch_z + 0.2F * (rows - 1 - row);
    return glm::vec3(2 * arch_half_m * (column / (columns - 1.0F) - 0.5F),
                     -ramp_slope * std::max(z - front_z, 0.0F), z);
  });
  for (gfx::Vertex& vertex : deck.vertices()) {
    // They fall away from the key light.
    const auto lit_fraction = [&](glm::vec3 foot, glm::vec2 size_m) {
      const glm::vec3 off = vertex.position - foot;
      const float along = 0.85F * -off.z + 0.53F * off.x, across = 0.85F * off.x + 0.53F * off.z;
      return glm::smoothstep(0.45F, 1.15F,
                             glm::length(glm::vec2(across, along - 0.25F * size_m.y) / size_m));
    };
    float open = lit_fraction({}, {1.55F, 2.9F});
    for (const glm::vec3 foot : podium_crew_places)
      open *= 0.25F + 0.75F * lit_fraction(foot, {0.36F, 0.9F});
    vertex.colour = gfx::to_rgba(glm::vec3(0.3F, 0.05F, 0.06F) * (0.4F + 0.6F * open));
    vertex.sky = gfx::to_byte(0.05F + 0.5F * open);
    vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / 2.0F;
  }
  const gfx::Image panel = gfx::paint(128, 128, [](glm::vec2 uv) {
    const bool is_joint = std::min(uv.x, uv.y) < 0.01F;
    return gfx::to_rgba(
        glm::vec3(is_joint ? 0.5F : 0.9F + 0.02F * tiling_noise(144, uv, {64, 64})));
  });
  return deck.take({.texture = gfx::as_texture(panel),
                    .repeats = true,
                    .roughness = 1,
                    .grain = gfx::Grain::weathered});
}

}  // namespace

Rgba medal_metal(int place) {
  constexpr std::array<Rgba, 3> metals{{{255, 200, 52}, {214, 220, 230}, {205, 122, 62}}};
  return metals.at(place - 1);
}

gfx::Model build_podium_set(int place) {
  constexpr float header_m = header_top_m - header_foot_m, face_z = arch_z + 0.45F;
  constexpr glm::vec3 across{0.17F, 0, 0}, up{0, 0.17F, 0}, out{0, 0, 0.17F};
  gfx::Model model{
      carpeted_deck(),
      sponsors_wall({-arch_half_m, 0, arch_z}, {2 * arch_half_m, header_foot_m + 0.2F}),
      sign_board("HAIRPIN RALLY", team_white, team_navy,
                 {header_m - arch_half_m, header_foot_m, face_z},
                 {2 * (arch_half_m - header_m), header_m})};
  gfx::MeshBuilder frame{};
  gfx::MeshBuilder lamps{};
  add_truss(frame, {-arch_half_m, header_top_m + 0.2F, face_z - 0.2F},
            {arch_half_m, header_top_m + 0.2F, face_z - 0.2F}, up, out);
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 leg(side * (arch_half_m + 0.2F), 0, face_z - 0.2F);
    add_truss(frame, leg, leg + glm::vec3(0, header_top_m + 0.37F, 0), across, out);
    model.push_back(
        sign_board(std::to_string(place), team_blue, medal_metal(place),
                   {side * (arch_half_m - header_m / 2) - header_m / 2, header_foot_m, face_z},
                   glm::vec2(header_m)));
    add_flower_box(frame, {side * 2.4F, 0, arch_z + 0.9F});
    for (int row = 0; row < terrace_rows; ++row) {
      const float z = terrace_z - terrace_step_m.x * row;
      frame.pen.colour = {52, 54, 60};
      frame.box({side > 0 ? arch_half_m : -terrace_half_m, footing_m, z - terrace_step_m.x},
                {side > 0 ? terrace_half_m : -arch_half_m, terrace_step_m.y * row - 0.01F, z});
    }
    frame.pen.colour = stage_black;
    frame.box({side > 0 ? arch_half_m : -terrace_half_m, footing_m, terrace_z},
              {side > 0 ? terrace_half_m : -arch_half_m, -0.01F, 3.4F});
    for (int board = 0; board < 3; ++board) {
      constexpr std::array names{"VELTRA", "OKTANE", "GRIPWELL"};
      const int which = (board + (side > 0 ? 1 : 0)) % 3;
      model.push_back(
          sign_board(names[which], which == 1 ? team_yellow : team_white, team_navy,
                     {side * (arch_half_m + 1.55F + 2.3F * board) - 1.15F, 0, terrace_z + 0.05F},
                     {2.3F, 0.8F}));
    }
  }
  for (const glm::vec3 lens : podium_lamp_places()) {
    const glm::vec3 aim = glm::normalize(glm::vec3(-0.1F * lens.x, -0.4F, 1));
    frame.tube(lens - aim * 0.24F, lens - aim * 0.01F, 0.07F, 0.09F, 10);
    lamps.pen.colour = {255, 244, 220};
    lamps.tube(lens - aim * 0.05F, lens, 0.065F, 0.065F, 10);
  }
  model.push_back(frame.take({.roughness = 0.4F, .metallic = 0.3F}));
  model.push_back(lamps.take({.shading = bright_from_any_side, .emission = 1}));
  return model;
}

std::vector<glm::vec3> podium_lamp_places() {
  std::vector<glm::vec3> places;
  for (const float side : {-1.0F, 1.0F}) {
    for (const float height_m : {1.9F, 2.45F, 3.0F})
      places.emplace_back(side * (arch_half_m + 0.2F), height_m, arch_z + 0.7F);
  }
  return places;
}

std::vector<glm::vec3> podium_terrace_places() {
  constexpr int per_row = 12;
  std::vector<glm::vec3> places;
  for (int number = 0; number < 2 * terrace_rows * per_row; ++number) {
    const int row = number / 2 % terrace_rows, seat = number / (2 * terrace_rows);
    const float out_m = arch_half_m + 0.6F + 0.54F * (seat + 0.7F * hash_noise(142, number, 0));
    places.emplace_back(number % 2 == 0 ? out_m : -out_m, terrace_step_m.y * row,
                        terrace_z - terrace_step_m.x * (row + 0.5F));
  }
  return places;
}

}  // namespace hairpin::scene
