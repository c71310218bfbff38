#include "scene/showroom/service_bay.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "scene/showroom/ground_sheet.h"
#include "scene/showroom/service_set.h"
#include "scene/showroom/set_dressing.h"
#include "scene/showroom/team_kit.h"

namespace hairpin::scene {
namespace {

using content::Arm;
using content::Figure;
using content::Pose;

/// `held` is in the figure's space.
gfx::Model mechanic(const Figure& figure, const Pose& pose, const auto& add_held) {
  gfx::Model model =
      content::build_figure(figure, pose, content::FigureDetail::near, facing_camera(0));
  gfx::MeshBuilder held{};
  held.frame = facing_camera(0);
  add_held(held);
  model.push_back(held.take({.roughness = 0.5F}));
  return model;
}

gfx::Model carrying_wheel(const Figure& figure, float phase) {
  constexpr Arm grip{{0.4F, -1, -0.2F}, {0.05F, -0.8F, -0.7F}, 0.7F};
  const float stride = 1.7F * swing_at(phase) - 0.85F;
  Pose pose{grip,
            grip,
            content::Stance::striding(stride, 0.07F),
            {0.1F, 0.08F * stride, 0},
            {-0.2F, 0, 0}};
  pose.stance.hips.y = -0.03F * stride * stride;
  return mechanic(figure, pose, [&](gfx::MeshBuilder& wheel) {
    const glm::vec3 hub = (pose.hand(-1) + pose.hand(1)) / 2.0F + glm::vec3(0, 0.06F, 0);
    wheel.frame = glm::rotate(glm::translate(wheel.frame, hub), -1.5F, {1, 0, 0});
    add_spare_wheel(wheel);
  });
}

/// He works a ratchet on the top wheel of a stack.
gfx::Model using_ratchet(const Figure& figure, float phase) {
  constexpr Arm pushed{{0.15F, -0.7F, -0.8F}, {-0.35F, 0.05F, -1}, 1};
  constexpr Arm pulled{{0.7F, -0.9F, 0.1F}, {0, 0.1F, -1}, 1};
  const float pull = swing_at(phase);
  const Pose pose{content::arms::reaching,
                  pushed.towards(pulled, pull),
                  content::stances::astride,
                  {-0.42F, -0.15F * pull, 0},
                  {-0.3F, 0, 0}};
  return mechanic(figure, pose, [&](gfx::MeshBuilder& tool) {
    constexpr glm::vec3 socket(0, 1, -0.7F);
    tool.pen.colour = aluminium;
    tool.tube(pose.hand(1), socket, 0.014F, 0.014F);
    tool.tube(socket, socket - glm::vec3(0, 0.2F, 0), 0.022F, 0.022F);
  });
}

/// The chief holds a clipboard, and points out the work.
gfx::Model giving_orders(const Figure& figure, float phase) {
  constexpr Arm holding{{0.1F, -1, -0.25F}, {-0.45F, 0.3F, -1}, 0.6F};
  constexpr Arm pointing{{0.4F, -0.4F, -0.8F}, {0.3F, 0.1F, -0.8F}, 0.1F};
  const float point = glm::smoothstep(0.3F, 0.9F, swing_at(phase));
  const Pose pose{holding,
                  holding.towards(pointing, point),
                  content::stances::on_left,
                  {-0.04F, -0.15F * point, -0.04F},
                  {0.4F * point - 0.45F, -0.2F * point, 0}};
  return mechanic(figure, pose, [&](gfx::MeshBuilder& board) {
    board.frame = glm::rotate(glm::translate(board.frame, pose.hand(-1)), 0.7F, {1, 0, 0});
    board.pen.colour = stage_black;
    board.box({-0.05F, 0.02F, -0.2F}, {0.18F, 0.035F, 0.1F});
  });
}

/// He kneels, with an air gun in his hand.
gfx::Model checking_wheel(const Figure& figure, float phase) {
  constexpr Arm lifted{{0.2F, -0.7F, -0.8F}, {-0.25F, 0.3F, -1}, 1};
  const Pose pose{content::arms::reaching,
                  content::arms::reaching.towards(lifted, swing_at(phase)),
                  content::stances::kneeling,
                  {-0.3F, 0.1F * swing_at(phase), 0},
                  {-0.2F, 0, 0}};
  return mechanic(figure, pose, [&](gfx::MeshBuilder& gun) {
    gun.pen.colour = aluminium;
    gun.tube(pose.hand(1) + glm::vec3(0, 0.06F, 0.05F), pose.hand(1) + glm::vec3(0, 0.06F, -0.16F),
             0.04F, 0.025F);
  });
}

}  // namespace

ServiceBay::ServiceBay() : set_(build_service_set()), sheet_(build_ground_sheet()) {
  using content::Visage;
  const TeamKit kit(team_yellow);
  const auto work = [&](float period_s, auto pose, Rgba skin, Visage visage) {
    return ShowroomAnimation(period_s, std::bind_front(pose, kit.worn_by(skin, visage)));
  };
  workers_ = {
      {work(1, carrying_wheel, {216, 172, 148}, Visage::shaven), {}, 0},
      {work(0.8F, using_ratchet, {150, 108, 82}, Visage::shaven), {3.3F, 3.85F}, 0.95F},
      {work(3, giving_orders, {210, 164, 140}, Visage::bearded), {-3, 4.3F}, 0.6F},
      {work(1.7F, checking_wheel, {194, 146, 118}, Visage::bearded), {-2.85F, 2.95F}, -1.3F}};
}

void ServiceBay::draw(const ShowroomLayout& layout, double time_s) {
  // The carrier walks round a long oval behind the car.
  constexpr double lap_s = 15;
  constexpr glm::vec2 middle_m{0.2F, 5.2F}, radii_m{2.4F, 0.6F};
  const auto round_rad = static_cast<float>(2 * std::numbers::pi * glm::fract(time_s / lap_s));
  workers_.front().place_m =
      middle_m - radii_m * glm::vec2(std::cos(round_rad), std::sin(round_rad));
  workers_.front().turn_rad =
      std::atan2(radii_m.x * std::sin(round_rad), radii_m.y * std::cos(round_rad));

  // The floor is level, and rests on the highest part of the road under it.
  const float floor_m = std::max(layout.ground_m(0, 3), layout.ground_m(0, 7)) + 0.1F;
  layout.put_on_deck(sheet_, {}, layout.car_turn_rad());
  layout.put_on_deck(set_, {0, floor_m, 0});
  for (auto& [work, place_m, turn_rad] : workers_)
    layout.put_on_deck(work.at(time_s), {place_m.x, floor_m, place_m.y}, turn_rad);
}

}  // namespace hairpin::scene
