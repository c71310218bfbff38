#include "scene/showroom/service_bay.h"

#include <cmath>
#include <numbers>

#include "core/math/tiling_noise.h"

namespace hairpin::scene {
namespace {

constexpr Rgba tyre_black{30, 30, 32}, dusty_tread{66, 64, 62}, bright_steel{176, 180, 186};
constexpr float van_half_width_m = 1, van_height_m = 2.75F;

/// The van stands side on to the camera, with its cab to the left.
gfx::Model van() {
  constexpr float side = van_half_width_m;
  constexpr float nose = -3.9F, screen_foot = -3.3F, screen_top = -2.75F, cab_back = -1.9F;
  constexpr float sill = 0.42F, waist = 1.35F, cab_roof = 2.2F, tail = 2.7F;
  gfx::MeshBuilder body{};
  body.pen.colour = team_white;
  body.box({cab_back, sill, -side}, {tail, van_height_m, side});
  body.box({screen_foot, sill, -side}, {cab_back, waist, side});
  body.box({screen_top, waist, -side}, {cab_back, cab_roof, side});
  body.quad({{{nose, sill, side},
              {screen_foot, sill, side},
              {screen_foot, waist, side},
              {nose, 1.1F, side}}});
  body.triangle({screen_foot, waist, side}, {screen_top, waist, side},
                {screen_top, cab_roof, side});
  body.quad({{{nose, 1.1F, side},
              {screen_foot, waist, side},
              {screen_foot, waist, -side},
              {nose, 1.1F, -side}}});
  constexpr float outer_side = side + 0.02F;
  body.pen.colour = {34, 44, 56};
  body.quad({{{screen_foot + 0.2F, waist + 0.08F, outer_side},
              {cab_back - 0.2F, waist + 0.08F, outer_side},
              {cab_back - 0.2F, cab_roof - 0.12F, outer_side},
              {screen_top + 0.02F, cab_roof - 0.12F, outer_side}}});
  body.pen.colour = team_blue;
  body.box({nose - 0.04F, sill, -outer_side}, {tail + 0.02F, 0.9F, outer_side});
  body.pen.colour = team_yellow;
  body.box({nose - 0.02F, 0.9F, -outer_side}, {tail + 0.02F, 1, outer_side});
  for (const float x : {-2.9F, 1.5F}) {
    body.pen.colour = tyre_black;
    body.tube({x, 0.36F, -side}, {x, 0.36F, side + 0.06F}, 0.42F, 0.42F, 16);
    body.pen.colour = bright_steel;
    body.tube({x, 0.36F, 0}, {x, 0.36F, side + 0.08F}, 0.22F, 0.22F, 12);
  }
  return {body.take({}),
          sign_board("HAIRPIN", team_blue, team_yellow, {-1.2F, 1.52F, outer_side}, {3.2F, 0.56F})};
}

/// The awning hangs from the side of the van, and has the same origin.
gfx::Model awning() {
  constexpr float left = -1.9F, right = 2.7F, front = 3.6F, hem = 2.3F, eaves = 2.72F, ridge = 3.3F;
  constexpr int stripes = 9;
  gfx::MeshBuilder cloth{};
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const float from = std::lerp(left, right, static_cast<float>(stripe) / stripes);
    const float to = from + (right - left) / stripes;
    cloth.pen.colour = stripe % 2 == 0 ? team_blue : team_white;
    cloth.quad({{{from, eaves, front},
                 {to, eaves, front},
                 {to, ridge, van_half_width_m},
                 {from, ridge, van_half_width_m}}});
  }
  gfx::MeshBuilder poles{};
  poles.pen.colour = bright_steel;
  for (const float x : {left, right}) {
    poles.tube({x, -0.6F, front}, {x, eaves, front}, 0.03F, 0.03F);
    poles.tube({x, hem, van_half_width_m}, {x, ridge, van_half_width_m}, 0.03F, 0.03F);
  }
  return {cloth.take({.shading = gfx::Shading::foliage, .two_sided = true}), poles.take({}),
          sign_board("SERVICE", team_yellow, team_blue, {left, hem, front},
                     {right - left, eaves - hem})};
}

gfx::Model tyre_stack(int count) {
  constexpr float radius_m = 0.33F, width_m = 0.22F, shoulder_m = 0.04F;
  gfx::MeshBuilder tyres{};
  for (int tyre = 0; tyre < count; ++tyre) {
    const glm::vec3 middle((hash_noise(131, count, tyre) - 0.5F) * 0.08F, (tyre + 0.4F) * width_m,
                           0);
    const glm::vec3 half(0, width_m / 2, 0);
    const glm::vec3 tread = half - glm::vec3(0, shoulder_m, 0);
    tyres.pen.colour = tyre_black;
    tyres.tube(middle - half, middle - tread, radius_m - shoulder_m, radius_m, 14);
    tyres.tube(middle + tread, middle + half, radius_m, radius_m - shoulder_m, 14);
    tyres.pen.colour = dusty_tread;
    tyres.tube(middle - tread, middle + tread, radius_m, radius_m, 14);
    tyres.pen.colour = team_white;
    tyres.tube(middle, middle + half * 1.05F, radius_m * 0.6F, radius_m * 0.6F, 14);
  }
  return {tyres.take({})};
}

gfx::Model tool_chest() {
  gfx::MeshBuilder chest{};
  chest.pen.colour = {190, 30, 28};
  chest.box({-0.4F, -0.1F, -0.25F}, {0.4F, 1, 0.25F});
  chest.pen.colour = bright_steel;
  for (const float y : {0.25F, 0.5F, 0.7F, 0.87F})
    chest.box({-0.33F, y, 0.25F}, {0.33F, y + 0.03F, 0.27F});
  return {chest.take({})};
}

gfx::Part mechanic(Rgba skin, const content::Arm& left, const content::Arm& right,
                   float stride = 0) {
  return facing_figure({.coat = team_yellow,
                        .trousers = team_blue,
                        .skin = skin,
                        .hat = team_blue,
                        .left = left,
                        .right = right,
                        .sides = 8,
                        .stride = stride},
                       0);
}

/// Builds a wheel in a figure's space.
gfx::Part spare_wheel(glm::vec3 hub, glm::vec3 axis) {
  gfx::MeshBuilder wheel{};
  wheel.frame = facing_camera(0);
  wheel.pen.colour = tyre_black;
  wheel.tube(hub - axis * 0.1F, hub + axis * 0.1F, 0.31F, 0.31F, 16);
  wheel.pen.colour = team_white;
  wheel.tube(hub - axis * 0.105F, hub + axis * 0.105F, 0.19F, 0.19F, 12);
  wheel.pen.colour = dusty_tread;
  wheel.tube(hub - axis * 0.11F, hub + axis * 0.11F, 0.06F, 0.06F, 8);
  return wheel.take({});
}

gfx::Model carrying_wheel(float phase) {
  constexpr content::Arm grip{{0.4F, -1, -0.3F}, {0.05F, -0.7F, -0.8F}};
  return {mechanic({226, 180, 150}, grip, grip, 1.3F * swing_at(phase) - 0.65F),
          spare_wheel({0, 0.98F + 0.02F * swing_at(2 * phase), -0.28F}, {0, 0, 1})};
}

/// He works a ratchet on the top wheel of a stack.
gfx::Model using_ratchet(float phase) {
  constexpr content::Arm pushed{{0.15F, -0.7F, -0.8F}, {-0.35F, 0.05F, -1}};
  constexpr content::Arm pulled{{0.7F, -0.9F, 0.1F}, {0, 0.1F, -1}};
  const content::Arm right = pushed.towards(pulled, swing_at(phase));
  gfx::MeshBuilder tool{};
  tool.frame = facing_camera(0);
  tool.pen.colour = bright_steel;
  const glm::vec3 socket(0, 1.12F, -0.62F);
  tool.tube(right.wrist(1), socket, 0.014F, 0.014F);
  tool.tube(socket, socket - glm::vec3(0, 0.2F, 0), 0.022F, 0.022F);
  return {mechanic({150, 104, 76}, content::arms::reaching, right), tool.take({})};
}

/// The chief holds a clipboard, and points out the work.
gfx::Model giving_orders(float phase) {
  constexpr content::Arm holding{{0.1F, -1, -0.25F}, {-0.45F, 0.3F, -1}};
  constexpr content::Arm pointing{{0.7F, 0, -0.7F}, {0.6F, 0.25F, -0.8F}};
  gfx::MeshBuilder board{};
  board.frame = glm::rotate(glm::translate(facing_camera(0), holding.wrist(-1)), 0.7F, {1, 0, 0});
  board.pen.colour = team_white;
  board.box({-0.05F, 0.02F, -0.24F}, {0.2F, 0.035F, 0.08F});
  return {mechanic({216, 166, 138}, holding,
                   holding.towards(pointing, glm::smoothstep(0.3F, 0.9F, swing_at(phase)))),
          board.take({})};
}

gfx::Model sorting_tools(float phase) {
  constexpr content::Arm lifted{{0.2F, -0.8F, -0.6F}, {-0.3F, 0.7F, -0.7F}};
  return {mechanic({198, 146, 112}, content::arms::reaching.towards(lifted, swing_at(phase)),
                   lifted.towards(content::arms::reaching, swing_at(phase)))};
}

}  // namespace

ServiceBay::ServiceBay()
    : pieces_{{van(), {0, 9.5F}},
              {awning(), {0, 9.5F}},
              {tyre_stack(5), {-3.3F, 3.6F}},
              {tyre_stack(3), {-3.7F, 2.9F}},
              {tyre_stack(4), {3.85F, 3.6F}},
              {tool_chest(), {2.5F, 6.2F}}},
      workers_{{{0.8F, using_ratchet}, {3.3F, 3.9F}, 1.07F},
               {{3, giving_orders}, {-2.7F, 6.4F}, 0.4F},
               {{1.7F, sorting_tools}, {1.7F, 6.2F}, 1.7F}},
      wheel_carrier_(1, carrying_wheel) {}

void ServiceBay::draw(const ShowroomLayout& layout, double time_s) const {
  for (const auto& [model, place_m] : pieces_)
    layout.put_on_ground(model, {place_m.x, 0, place_m.y});
  for (const auto& [work, place_m, turn_rad] : workers_)
    layout.put_on_ground(work.at(time_s), {place_m.x, 0, place_m.y}, turn_rad);

  // The carrier walks round a long oval behind the turntable.
  constexpr double lap_s = 15;
  constexpr glm::vec2 middle_m{-0.1F, 4.7F}, radii_m{2.5F, 0.7F};
  const auto round_rad = static_cast<float>(2 * std::numbers::pi * glm::fract(time_s / lap_s));
  const glm::vec2 place_m =
      middle_m - radii_m * glm::vec2(std::cos(round_rad), std::sin(round_rad));
  layout.put_on_ground(
      wheel_carrier_.at(time_s), {place_m.x, 0, place_m.y},
      std::atan2(radii_m.x * std::sin(round_rad), radii_m.y * std::cos(round_rad)));
}

}  // namespace hairpin::scene
