#include "scene/showroom/podium_set.h"

#include <array>
#include <string>
#include <string_view>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {
namespace {

constexpr float arch_half_m = 3.7F, arch_z = -3.3F, header_foot_m = 3.3F, header_top_m = 4.1F;
constexpr float terrace_half_m = 11, terrace_z = -2.6F, footing_m = -4;
constexpr int terrace_rows = 5;
constexpr glm::vec2 terrace_step_m{0.85F, 0.42F};
constexpr Rgba truss_metal{132, 136, 144}, podium_black{26, 28, 34};

/// The sponsors repeat in staggered rows, so that every photograph has them all.
gfx::Part sponsors_wall() {
  struct Sponsor {
    std::string_view name;
    Rgba ink, ground;
  };
  constexpr Rgba navy{12, 22, 54};
  constexpr auto sponsors = std::to_array<Sponsor>({{"VELTRA", team_white, navy},
                                                    {"OKTANE", podium_black, team_yellow},
                                                    {"NORDLYS", team_white, navy},
                                                    {"SOLANO", team_white, {200, 40, 34}},
                                                    {"GRIPWELL", team_yellow, navy},
                                                    {"AZURA", {16, 112, 192}, team_white},
                                                    {"TEMPORA", team_white, navy}});
  constexpr glm::ivec2 cell{146, 73}, grid{7, 7};
  gfx::Image wall = gfx::Image::filled(1024, 512, navy);
  for (int column = 0; column < grid.x; ++column) {
    const Sponsor& sponsor = sponsors[column];
    const gfx::Image sign = gfx::paint_sign(sponsor.name, sponsor.ink, sponsor.ground, 116, 38);
    for (int row = 0; row < grid.y; ++row)
      gfx::overlay(wall, sign, (column + 3 * row) % grid.x * cell.x + 16, row * cell.y + 18);
  }
  gfx::MeshBuilder board{};
  board.quad({{{-arch_half_m, 0, arch_z},
               {arch_half_m, 0, arch_z},
               {arch_half_m, header_foot_m + 0.2F, arch_z},
               {-arch_half_m, header_foot_m + 0.2F, arch_z}}});
  return board.take({.texture = gfx::as_texture(std::move(wall)),
                     .shading = bright_from_any_side,
                     .emission = 0.02F});
}

/// Adds a square lattice girder, whose sides are along `u` and `v`.
void add_truss(gfx::MeshBuilder& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 u, glm::vec3 v) {
  const std::array corners{u + v, u - v, -u - v, v - u};
  const int bays = static_cast<int>(glm::distance(from, to) / 0.36F);
  mesh.pen.colour = truss_metal;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    mesh.tube(from + corners[side], to + corners[side], 0.026F, 0.026F, 6);
    const auto node = [&](int bay) {
      return glm::mix(from, to, static_cast<float>(bay) / bays) + corners[(side + bay % 2) % 4];
    };
    for (int bay = 0; bay < bays; ++bay) mesh.tube(node(bay), node(bay + 1), 0.012F, 0.012F, 4);
  }
}

void add_flower_box(gfx::MeshBuilder& mesh, glm::vec3 foot) {
  constexpr std::array<Rgba, 4> petals{{{46, 92, 40}, {240, 236, 224}, {62, 116, 48}, team_yellow}};
  mesh.pen.colour = podium_black;
  mesh.box(foot - glm::vec3(0.6F, 0, 0.16F), foot + glm::vec3(0.6F, 0.26F, 0.16F));
  for (int leaf = 0; leaf < 700; ++leaf) {
    const auto scatter = [&](int draw) {
      return glm::vec3(hash_noise(143, leaf, draw), hash_noise(143, leaf, draw + 1),
                       hash_noise(143, leaf, draw + 2)) -
             0.5F;
    };
    const bool blooms = leaf % 2 == 1;
    const float size_m = blooms ? 0.035F : 0.09F;
    const glm::vec3 stem = foot + glm::vec3(0, blooms ? 0.4F : 0.33F, 0.03F) +
                           scatter(0) * glm::vec3(1.25F, 0.2F, 0.36F);
    mesh.pen.colour = petals[leaf % petals.size()];
    mesh.triangle(stem, stem + (glm::vec3(1, 0, 0) + scatter(3)) * size_m,
                  stem + (glm::vec3(0.3F, 0.8F, -0.4F) + scatter(6)) * size_m);
  }
}

/// The carpet is darker under the car, where a quality may have no ambient occlusion.
gfx::Part carpeted_deck() {
  constexpr float front_z = 3.4F, ramp_slope = 0.2F;
  constexpr int rows = 25, columns = 17;
  gfx::MeshBuilder deck{};
  deck.skin(rows, columns, [](int row, int column) {
    const float z = arch_z + 0.5F * (rows - 1 - row);
    return glm::vec3(2 * arch_half_m * (column / (columns - 1.0F) - 0.5F),
                     -ramp_slope * std::max(z - front_z, 0.0F), z);
  });
  for (gfx::Vertex& vertex : deck.vertices()) {
    const float open =
        glm::smoothstep(0.9F, 2.1F, glm::length(vertex.position * glm::vec3(1.2F, 0, 0.8F)));
    vertex.colour = gfx::to_rgba(glm::vec3(0.44F, 0.08F, 0.09F) * (0.45F + 0.55F * open));
    vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / 2.0F;
  }
  const gfx::Image pile = gfx::paint(128, 128, [](glm::vec2 uv) {
    return gfx::to_rgba(glm::vec3(0.9F + 0.05F * tiling_noise(144, uv, {64, 64}) +
                                  0.04F * tiling_noise(145, uv, {4, 4}, 3)));
  });
  return deck.take({.texture = gfx::as_texture(pile),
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
  gfx::Model model{carpeted_deck(), sponsors_wall(),
                   sign_board("HAIRPIN RALLY", team_white, team_blue,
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
    add_flower_box(frame, {side * 3.0F, 0, arch_z + 0.9F});
    add_flower_box(frame, {side * 2.9F, 0, 1.6F});
    for (int row = 0; row < terrace_rows; ++row) {
      const float z = terrace_z - terrace_step_m.x * row;
      frame.pen.colour = {92, 96, 104};
      frame.box({side > 0 ? arch_half_m : -terrace_half_m, footing_m, z - terrace_step_m.x},
                {side > 0 ? terrace_half_m : -arch_half_m, terrace_step_m.y * row - 0.01F, z});
    }
    frame.pen.colour = podium_black;
    frame.box({side > 0 ? arch_half_m : -terrace_half_m, footing_m, terrace_z},
              {side > 0 ? terrace_half_m : -arch_half_m, -0.01F, 3.4F});
    for (int board = 0; board < 3; ++board) {
      constexpr std::array names{"VELTRA", "OKTANE", "GRIPWELL"};
      const int which = (board + (side > 0 ? 1 : 0)) % 3;
      model.push_back(
          sign_board(names[which], which == 1 ? podium_black : team_white,
                     which == 1 ? team_yellow : team_blue,
                     {side * (arch_half_m + 1.55F + 2.3F * board) - 1.15F, 0, terrace_z + 0.05F},
                     {2.3F, 0.8F}));
    }
  }
  for (int lamp = 0; lamp < 8; ++lamp) {
    const glm::vec3 back(0.9F * (lamp - 3.5F), header_foot_m - 0.06F, face_z - 0.15F);
    const glm::vec3 aim = glm::normalize(glm::vec3(-0.1F * back.x, -0.5F, 1));
    frame.tube(back, back + aim * 0.24F, 0.07F, 0.1F, 10);
    lamps.pen.colour = {255, 244, 220};
    lamps.tube(back + aim * 0.2F, back + aim * 0.25F, 0.08F, 0.08F, 10);
  }
  model.push_back(frame.take({.roughness = 0.6F}));
  model.push_back(lamps.take({.shading = bright_from_any_side, .emission = 1}));
  return model;
}

std::vector<glm::vec3> podium_terrace_places() {
  constexpr int per_row = 10;
  std::vector<glm::vec3> places;
  for (int number = 0; number < 2 * terrace_rows * per_row; ++number) {
    const int row = number / 2 % terrace_rows, seat = number / (2 * terrace_rows);
    const float out_m = arch_half_m + 0.6F + 0.6F * (seat + 0.7F * hash_noise(142, number, 0));
    places.emplace_back(number % 2 == 0 ? out_m : -out_m, terrace_step_m.y * row,
                        terrace_z - terrace_step_m.x * (row + 0.5F));
  }
  return places;
}

}  // namespace hairpin::scene
