#include "scene/showroom/podium.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/showroom/podium_set.h"
#include "scene/showroom/set_dressing.h"
#include "scene/showroom/showroom_lighting.h"
#include "scene/showroom/team_kit.h"

namespace hairpin::scene {
namespace {

/// Builds a cup whose bowl begins at the origin.
gfx::Part held_cup(Rgba metal, const glm::mat4& frame) {
  /// Each point is a radius and a height, from the foot to the lip.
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
  constexpr int sides = 28;
  gfx::MeshBuilder cup{};
  cup.frame = glm::scale(frame, glm::vec3(0.75F));
  cup.pen = {.colour = metal, .gloss = 255};
  add_turned(cup, outline_m, sides);
  for (const float side : {-1.0F, 1.0F}) {
    const auto handle = [&](int joint) {
      const float turn_rad = std::numbers::pi_v<float> * joint / 8;
      return glm::vec3(
          side * (0.05F + 0.015F * joint + 0.15F * std::sqrt(std::abs(std::sin(turn_rad)))),
          0.13F - 0.15F * std::cos(turn_rad), 0);
    };
    for (int joint = 0; joint < 8; ++joint)
      cup.tube(handle(joint), handle(joint + 1), 0.014F, 0.014F);
  }
  return cup.take({.shading = gfx::Shading::glossy, .roughness = 0.36F, .metallic = 0.75F});
}

gfx::Model lifting_cup(const TeamKit& kit, int place, float phase) {
  constexpr content::Arm low{{0.7F, 0.45F, -0.45F}, {-0.05F, 1, -0.15F}, 0.85F};
  constexpr content::Arm high{{0.45F, 1, -0.2F}, {0.1F, 1, -0.1F}, 0.85F};
  constexpr content::Arm fist{{0.8F, -0.5F, -0.4F}, {0.1F, 1, -0.5F}, 1};
  constexpr content::Arm pumped{{0.85F, 0.35F, -0.35F}, {0.25F, 1, -0.2F}, 1};
  const float lift = swing_at(phase), sway = swing_at(phase + 0.25F) - 0.5F;
  const content::Pose pose{
      fist.towards(pumped, lift),
      low.towards(high, lift),
      {{-0.17F, 0.085F, 0.08F}, {0.25F, 0.09F, -0.2F}, {-0.05F, 0.05F * lift - 0.075F, -0.02F}},
      {0.2F * lift - 0.1F, 0.15F + 0.2F * sway, 0.1F + 0.1F * sway},
      {0.08F * lift, -0.2F + 0.2F * sway, -0.12F}};
  const glm::mat4 frame = facing_camera(-0.2F);
  gfx::Model model = kit.helmeted(pose, frame);
  model.push_back(
      held_cup(medal_metal(place),
               glm::rotate(glm::translate(frame, pose.hand(1) + glm::vec3(0, 0.045F, 0.01F)),
                           0.1F * sway, {0, 0, 1})));
  return model;
}

gfx::Material champagne_foam() {
  const auto texel = [](glm::vec2 uv) {
    const float body = 1 - glm::length(uv * 2.0F - 1.0F);
    return gfx::to_rgba(glm::vec3(1), body * (1.7F + 1.5F * tiling_noise(147, uv, {7, 7}, 2)));
  };
  return {.texture = gfx::as_texture(gfx::paint(48, 48, texel)),
          .shading = gfx::Shading::ramp,
          .blend = gfx::Blend::alpha,
          .two_sided = true,
          .smooth_texture = true};
}

gfx::Model spraying_champagne(const TeamKit& kit, const gfx::Material& froth, float phase) {
  constexpr float turn_rad = 0.8F, flight_s = 0.8F;
  constexpr int drops = 1400;
  const auto aim_at = [](float when) {
    return glm::normalize(glm::vec3(0, 0.85F + 0.3F * swing_at(when), -1));
  };
  const float lift = 0.25F * swing_at(phase);
  const content::Arm neck_arm{{-0.05F, -0.7F + lift, -0.8F}, {-0.62F, 0.5F + lift, -0.7F}, 0.7F};
  const content::Arm base_arm{{0.25F, -1, 0.05F}, {-0.65F, 0.15F + lift, -0.8F}, 0.7F};
  const content::Pose pose{neck_arm,
                           base_arm,
                           {{-0.17F, 0.085F, -0.22F}, {0.2F, 0.085F, 0.16F}, {0, -0.09F, 0.04F}},
                           {0.08F + 0.6F * lift, 0.15F, -0.1F},
                           {0.1F, -0.3F, 0.08F}};
  const glm::vec3 aim = aim_at(phase), base = pose.hand(1) - glm::vec3(0.05F, 0, 0) - 0.05F * aim;
  gfx::MeshBuilder bottle{};
  gfx::MeshBuilder foam{};
  bottle.frame = facing_camera(turn_rad);
  bottle.pen = {.colour = {14, 40, 22}, .gloss = 255};
  bottle.tube(base, base + aim * 0.27F, 0.058F, 0.058F, 12);
  bottle.tube(base + aim * 0.27F, base + aim * 0.36F, 0.058F, 0.024F, 12);
  bottle.pen.colour = {168, 138, 70};
  bottle.tube(base + aim * 0.36F, base + aim * 0.47F, 0.025F, 0.018F, 12);
  bottle.tube(base + aim * 0.08F, base + aim * 0.19F, 0.059F, 0.059F, 12);
  for (int drop = 0; drop < drops; ++drop) {
    const auto chance = [drop](int draw) { return hash_noise(146, drop, draw); };
    const float age = glm::fract(chance(0) + phase), age_s = age * flight_s;
    const glm::vec3 launch = aim_at(phase - 0.3F * age) * (4.2F + 1.4F * chance(1)) +
                             1.1F * chance(6) * (glm::vec3(chance(2), chance(3), chance(4)) - 0.5F);
    const glm::vec3 head =
        base + aim * 0.46F + launch * age_s - glm::vec3(0, 3.4F * age_s * age_s, 0);
    // The jet leaves as thick foam, which spreads into a mist with round drops in it.
    const bool is_mist = drop % 4 == 0;
    const float radius_m = is_mist ? 0.012F + 0.2F * age * chance(5) : 0.003F + 0.006F * chance(5);
    const float thinning = (1 - age) * (1 - age);
    foam.pen.colour = gfx::to_rgba(
        {1, 1, 0.97F}, is_mist ? 0.4F * thinning * thinning + 0.03F * (1 - age) : 0.9F * (1 - age));
    const glm::vec3 middle(bottle.frame * glm::vec4(head, 1)), right(radius_m, 0, 0),
        up(0, radius_m, 0);
    foam.quad({middle - right - up, middle + right - up, middle + right + up, middle - right + up});
  }
  gfx::Model model = kit.helmeted(pose, bottle.frame);
  model.push_back(bottle.take({.shading = gfx::Shading::glossy, .roughness = 0.3F}));
  model.push_back(foam.take(froth));
  return model;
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

Podium::Podium(int place, const ShowroomLayout& layout, const gfx::SceneSettings& settings)
    : place_(place),
      set_(build_podium_set(place)),
      crowd_(std::array{terrace_crowd(layout)},
             {.prop_lod_scale = std::max(settings.prop_lod_scale, 0.7F)}) {
  const TeamKit kit({204, 206, 210});
  crew_ = {{1.3F, std::bind_front(lifting_cup, kit, place)},
           {0.8F, std::bind_front(spraying_champagne, kit, champagne_foam())}};
  crowd_.excite();
  crowd_.dim(0.5F);
}

void Podium::draw(const ShowroomLayout& layout, double time_s, const GlowSprites& glows,
                  gfx::DrawList& list) {
  layout.put_on_deck(crew_[0].at(time_s), podium_crew_places[0] * glm::vec3(1, 1, -1));
  layout.put_on_deck(crew_[1].at(time_s), podium_crew_places[1] * glm::vec3(1, 1, -1));
  layout.put_on_deck(set_, {});
  crowd_.draw(1, time_s, {}, list);
  add_podium_lights(layout, time_s, glows, list);
}

}  // namespace hairpin::scene
