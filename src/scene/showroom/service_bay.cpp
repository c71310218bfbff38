#include "scene/showroom/service_bay.h"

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

gfx::Model mechanic(Rgba skin, content::Arm pose, float turn_rad) {
  return {facing_figure({.coat = team_yellow,
                         .trousers = team_blue,
                         .skin = skin,
                         .hat = team_blue,
                         .left = pose,
                         .right = pose,
                         .sides = 10},
                        turn_rad)};
}

/// Builds a mechanic who brings a wheel to the car.
gfx::Model wheel_carrier(Rgba skin, float turn_rad) {
  gfx::MeshBuilder wheel{};
  wheel.frame = facing_camera(turn_rad);
  wheel.pen.colour = tyre_black;
  wheel.tube({0, 0.98F, -0.18F}, {0, 0.98F, -0.38F}, 0.31F, 0.31F, 16);
  wheel.pen.colour = team_white;
  wheel.tube({0, 0.98F, -0.17F}, {0, 0.98F, -0.39F}, 0.19F, 0.19F, 12);
  gfx::Model model = mechanic(skin, {{0.4F, -1, -0.3F}, {0.05F, -0.7F, -0.8F}}, turn_rad);
  model.push_back(wheel.take({}));
  return model;
}

}  // namespace

ServiceBay::ServiceBay()
    : pieces_{{van(), {0, 9.5F}},
              {awning(), {0, 9.5F}},
              {tyre_stack(5), {-3.3F, 3.6F}},
              {tyre_stack(3), {-3.7F, 2.9F}},
              {tyre_stack(4), {3.8F, 5.6F}},
              {tool_chest(), {2.5F, 6.2F}},
              {wheel_carrier({226, 180, 150}, 0.7F), {-2.5F, 4.4F}},
              {mechanic({198, 146, 112}, content::arms::reaching, 1.7F), {1.7F, 6.2F}},
              {mechanic({216, 166, 138}, content::arms::folded, 0.2F), {-1.2F, 6.8F}},
              {mechanic({150, 104, 76}, content::arms::on_hip, -0.6F), {3, 4.2F}}} {}

void ServiceBay::draw(const ShowroomLayout& layout) const {
  for (const auto& [model, place_m] : pieces_)
    layout.put_on_ground(model, {place_m.x, 0, place_m.y});
}

}  // namespace hairpin::scene
