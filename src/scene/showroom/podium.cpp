#include "scene/showroom/podium.h"

#include <cmath>
#include <numbers>
#include <string>

#include "content/visuals/figure.h"
#include "core/math/tiling_noise.h"

namespace hairpin::scene {
namespace {

constexpr std::array<Rgba, 3> medal_metals{{{255, 200, 52}, {214, 220, 230}, {205, 122, 62}}};
constexpr std::array<Rgba, 3> guest_skins{{{226, 180, 150}, {150, 104, 76}, {200, 150, 116}}};
constexpr int crowd_size = 72;

gfx::Model winners_arch(int place) {
  constexpr float half_span_m = 3.4F, leg_m = 0.75F, beam_foot_m = 3.05F, front_m = 0.26F;
  gfx::MeshBuilder frame{};
  frame.pen.colour = team_blue;
  frame.box({-half_span_m, beam_foot_m, -0.25F}, {half_span_m, beam_foot_m + leg_m, 0.25F});
  gfx::Model model{
      sign_board("HAIRPIN", team_white, team_blue, {-2, beam_foot_m, front_m}, {4, leg_m})};
  for (const float left_m : {-half_span_m, half_span_m - leg_m}) {
    frame.box({left_m, -3, -0.25F}, {left_m + leg_m, beam_foot_m, 0.25F});
    model.push_back(sign_board(std::to_string(place), team_blue, medal_metals.at(place - 1),
                               {left_m, beam_foot_m, front_m}, {leg_m, leg_m}));
  }
  model.push_back(frame.take({.shading = bright_from_any_side}));
  return model;
}

/// Builds a cup whose handles are in a figure's two raised hands.
gfx::Part held_cup(Rgba metal, const glm::mat4& frame) {
  /// Each point is a radius and a height, from the foot to the lip.
  constexpr auto outline_m = std::to_array<glm::vec2>({{0, 1.84F},
                                                       {0.13F, 1.84F},
                                                       {0.11F, 1.88F},
                                                       {0.03F, 1.92F},
                                                       {0.03F, 2.0F},
                                                       {0.14F, 2.08F},
                                                       {0.19F, 2.2F},
                                                       {0.2F, 2.33F},
                                                       {0.23F, 2.37F}});
  constexpr int sides = 14;
  constexpr float ahead_m = -0.12F;
  gfx::MeshBuilder cup{};
  cup.frame = frame;
  cup.pen.colour = metal;
  cup.skin(outline_m.size(), sides + 1, [&](int row, int column) {
    const float round_rad = 2 * std::numbers::pi_v<float> * column / sides;
    return glm::vec3(outline_m[row].x * std::sin(round_rad), outline_m[row].y,
                     outline_m[row].x * std::cos(round_rad) + ahead_m);
  });
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 grip(side * 0.33F, 2.05F, ahead_m), ear(side * 0.33F, 2.29F, ahead_m);
    cup.tube({side * 0.1F, 2.05F, ahead_m}, grip, 0.018F, 0.018F);
    cup.tube(grip, ear, 0.018F, 0.018F);
    cup.tube(ear, {side * 0.19F, 2.29F, ahead_m}, 0.018F, 0.018F);
  }
  return cup.take({.shading = bright_from_any_side});
}

gfx::Model crew_member(Rgba skin, content::Arm left, float turn_rad) {
  return {facing_figure({.coat = team_white,
                         .trousers = team_blue,
                         .skin = skin,
                         .hat = team_yellow,
                         .left = left,
                         .right = content::arms::raised,
                         .top = content::Top::striped,
                         .sides = 10},
                        turn_rad)};
}

gfx::Model podium_spectator(int number) {
  constexpr std::array<Rgba, 6> coats{
      {{200, 40, 36}, team_yellow, {40, 120, 200}, {240, 120, 30}, {50, 140, 80}, team_white}};
  const auto any_of = [number](const auto& choices, int draw) {
    return choices[static_cast<std::size_t>(hash_noise(141, number, draw) * choices.size())];
  };
  return {facing_figure(
      {.coat = any_of(coats, 0),
       .trousers = {44, 52, 74},
       .skin = any_of(guest_skins, 1),
       .hat = any_of(coats, 2),
       .left = any_of(
           std::array{content::arms::raised, content::arms::hanging, content::arms::on_hip}, 4),
       .right = any_of(
           std::array{content::arms::raised, content::arms::raised, content::arms::at_face}, 5),
       .top = static_cast<content::Top>(number % 4),
       .headwear = any_of(std::array{content::Headwear::cap, content::Headwear::woolly_hat}, 6),
       .sides = 5},
      hash_noise(141, number, 3) - 0.5F)};
}

}  // namespace

Podium::Podium(int place)
    : place_(place),
      arch_(winners_arch(place)),
      crew_{crew_member(guest_skins[0], content::arms::raised, 0.25F),
            crew_member(guest_skins[2], content::arms::on_hip, -0.3F)} {
  crew_[0].push_back(held_cup(medal_metals.at(place - 1), facing_camera(0.25F)));
  for (int number = 0; number < crowd_size; ++number) crowd_.push_back(podium_spectator(number));
}

void Podium::draw(const ShowroomLayout& layout, double time_s) const {
  const auto hop_m = [time_s](int number, float highest_m) {
    const double rad_per_s = 4 + 2 * hash_noise(142, number, 0);
    return highest_m * static_cast<float>(std::abs(std::sin(time_s * rad_per_s + number)));
  };
  layout.put_on_ground(arch_, {0, 0, 4});
  // The crew stand just clear of the car's corners as it turns.
  layout.put_on_turntable(crew_[0], {-2.55F, hop_m(0, 0.04F), 0.3F});
  layout.put_on_turntable(crew_[1], {2.55F, hop_m(1, 0.04F), 0.3F});
  for (int number = 0; number < crowd_size; ++number) {
    const float across = (number + hash_noise(142, number, 1)) / crowd_size;
    layout.put_on_ground(crowd_[number], {std::lerp(-8.0F, 8.0F, across), hop_m(number, 0.13F),
                                          5.5F + number % 4 + hash_noise(142, number, 2)});
  }
}

}  // namespace hairpin::scene
