#include "scene/showroom/podium.h"

#include <array>
#include <cmath>
#include <numbers>

#include "content/visuals/figure.h"
#include "core/math/tiling_noise.h"
#include "scene/showroom/podium_set.h"

namespace hairpin::scene {
namespace {

/// Builds a cup whose handles are at `grip`, and at its mirror image.
gfx::Part held_cup(Rgba metal, const glm::mat4& frame, glm::vec3 grip) {
  /// Each point is a radius and a height above the grip, from the foot to the lip.
  constexpr auto outline_m = std::to_array<glm::vec2>({{0, -0.2F},
                                                       {0.12F, -0.2F},
                                                       {0.11F, -0.16F},
                                                       {0.035F, -0.12F},
                                                       {0.025F, -0.04F},
                                                       {0.05F, 0},
                                                       {0.12F, 0.05F},
                                                       {0.165F, 0.14F},
                                                       {0.175F, 0.24F},
                                                       {0.17F, 0.31F},
                                                       {0.2F, 0.35F}});
  constexpr int sides = 20;
  gfx::MeshBuilder cup{};
  cup.frame = glm::translate(frame, {0, grip.y, grip.z});
  cup.pen = {.colour = metal, .gloss = 255};
  cup.skin(outline_m.size(), sides + 1, [&](int row, int column) {
    const float round_rad = 2 * std::numbers::pi_v<float> * column / sides;
    return glm::vec3(outline_m[row].x * std::sin(round_rad), outline_m[row].y,
                     outline_m[row].x * std::cos(round_rad));
  });
  for (const float side : {-1.0F, 1.0F}) {
    const auto handle = [&](int joint) {
      const float turn_rad = std::numbers::pi_v<float> * joint / 8;
      return glm::vec3(side * (0.05F + 0.015F * joint +
                               (grip.x - 0.08F) * std::sqrt(std::abs(std::sin(turn_rad)))),
                       0.13F - 0.15F * std::cos(turn_rad), 0);
    };
    for (int joint = 0; joint < 8; ++joint)
      cup.tube(handle(joint), handle(joint + 1), 0.014F, 0.014F);
  }
  return cup.take({.shading = gfx::Shading::glossy, .roughness = 0.3F, .metallic = 0.7F});
}

gfx::Part crew_member(Rgba skin, const content::Arm& left, const content::Arm& right,
                      float turn_rad) {
  constexpr Rgba overalls{196, 200, 208};
  return facing_figure({.coat = overalls,
                        .trousers = team_blue,
                        .skin = skin,
                        .hat = {190, 36, 32},
                        .left = left,
                        .right = right,
                        .top = content::Top::striped,
                        .sides = 12},
                       turn_rad);
}

gfx::Model lifting_cup(int place, float phase) {
  constexpr float turn_rad = 0.25F;
  constexpr content::Arm low{{0.55F, 0.72F, -0.4F}, {-0.2F, 1, -0.1F}};
  constexpr content::Arm high{{0.36F, 1, -0.05F}, {-0.08F, 1, -0.1F}};
  const content::Arm arm = low.towards(high, swing_at(phase));
  return {
      crew_member({200, 152, 122}, arm, arm, turn_rad),
      held_cup(medal_metal(place), facing_camera(turn_rad), arm.wrist(1) + glm::vec3(0, 0.09F, 0))};
}

gfx::Model spraying_champagne(float phase) {
  constexpr float turn_rad = -1.05F, flight_s = 0.8F;
  constexpr int drops = 420;
  const auto aim_at = [](float when) {
    return glm::normalize(glm::vec3(0, 0.85F + 0.3F * swing_at(when), -1));
  };
  const float lift = 0.25F * swing_at(phase);
  const content::Arm neck_arm{{-0.05F, -0.6F + lift, -0.8F}, {-0.6F, 0.55F + lift, -0.7F}};
  const content::Arm base_arm{{0.15F, -1, -0.2F}, {-0.7F, 0.15F + lift, -0.8F}};
  const glm::vec3 base = base_arm.wrist(1) * glm::vec3(0, 1, 1), aim = aim_at(phase);
  gfx::MeshBuilder bottle{};
  gfx::MeshBuilder foam{};
  bottle.frame = foam.frame = facing_camera(turn_rad);
  bottle.pen = {.colour = {20, 60, 30}, .gloss = 255};
  bottle.tube(base, base + aim * 0.27F, 0.06F, 0.06F, 10);
  bottle.pen.colour = team_yellow;
  bottle.tube(base + aim * 0.27F, base + aim * 0.46F, 0.058F, 0.018F, 10);
  foam.pen.colour = {255, 252, 236};
  for (int drop = 0; drop < drops; ++drop) {
    const auto chance = [drop](int draw) { return hash_noise(146, drop, draw); };
    const float age = glm::fract(chance(0) + phase), age_s = age * flight_s;
    const glm::vec3 velocity = aim_at(phase - age) * (4.4F + 1.2F * chance(1)) +
                               0.8F * (glm::vec3(chance(2), chance(3), chance(4)) - 0.5F);
    foam.ball(base + aim * 0.46F + velocity * age_s - glm::vec3(0, 3.4F * age_s * age_s, 0),
              glm::vec3((0.007F + 0.01F * chance(5)) * (1.1F - age * age)), 4);
  }
  return {crew_member({176, 126, 94}, neck_arm, base_arm, turn_rad),
          bottle.take({.shading = gfx::Shading::glossy, .roughness = 0.3F}),
          foam.take({.shading = bright_from_any_side, .emission = 0.15F})};
}

content::Crowd terrace_crowd(const ShowroomLayout& layout) {
  const glm::vec3 watched = layout.on_deck({0, 0, -7});
  content::Crowd crowd;
  for (const glm::vec3 place : podium_terrace_places()) {
    const glm::vec3 foot = layout.on_deck(place * glm::vec3(1, 1, -1));
    crowd.people.push_back({foot, foot, std::atan2(foot.x - watched.x, foot.z - watched.z)});
  }
  return crowd;
}

}  // namespace

Podium::Podium(int place, const ShowroomLayout& layout)
    : place_(place),
      set_(build_podium_set(place)),
      cup_bearer_(1.3F, [place](float phase) { return lifting_cup(place, phase); }),
      sprayer_(0.8F, spraying_champagne),
      crowd_(std::array{terrace_crowd(layout)}, {}) {
  crowd_.excite();
}

void Podium::draw(const ShowroomLayout& layout, double time_s, gfx::DrawList& list) {
  layout.put_on_deck(cup_bearer_.at(time_s), {-2.25F, 0, 0.2F});
  layout.put_on_deck(sprayer_.at(time_s), {2.35F, 0, -0.1F});
  // With the sun behind it, the wall would put the whole ceremony in shade.
  layout.put_on_deck(set_, {}, false);
  crowd_.draw(1, time_s, {}, list);
}

}  // namespace hairpin::scene
