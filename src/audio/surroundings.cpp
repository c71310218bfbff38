#include "audio/surroundings.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "audio/hearing.h"
#include "core/math/floats.h"
#include "view/shelter.h"

namespace hairpin::audio {
namespace {

glm::vec2 on_map(glm::vec3 point) { return {point.x, point.z}; }

glm::vec2 nearest_point_of(const content::Wall& wall, glm::vec2 point) {
  const glm::vec2 start = to_float(wall.a);
  const glm::vec2 along = to_float(wall.b) - start;
  const float fraction = glm::dot(point - start, along) / std::max(glm::dot(along, along), 1e-6F);
  return start + along * std::clamp(fraction, 0.0F, 1.0F);
}

/// Keeps the strongest echo on each side of a listener.
class EchoFinder {
 public:
  static constexpr float range_m = 24;

  explicit EchoFinder(const view::Listener& listener)
      : place_(on_map(listener.position)), right_(on_map(listener.right)) {}

  /// A face reflects less if it is low, soft or far.
  void add(glm::vec2 point, float height_m, float hardness) {
    const float distance_m = glm::distance(point, place_);
    const float gain = hardness * std::sqrt(std::clamp(height_m / 3, 0.0F, 1.0F)) *
                       std::max(1 - distance_m / range_m, 0.0F) * 1.3F / (1 + distance_m / 12);
    Acoustics::Reflection& side = sides[glm::dot(point - place_, right_) > 0 ? 1 : 0];
    if (gain > side.gain) side = {2 * distance_m / sound_m_per_s, gain};
  }

  std::array<Acoustics::Reflection, 2> sides;

 private:
  glm::vec2 place_, right_;
};

/// Looks for steep ground that rises above the listener on each side.
void find_rock_faces(const view::Listener& listener, const content::Ground& ground,
                     EchoFinder& echoes) {
  constexpr float stride_m = 4, min_slope = 0.6F;
  for (const float side : {-1.0F, 1.0F}) {
    float last_m = listener.position.y;
    for (int stride = 1; stride * stride_m < EchoFinder::range_m; ++stride) {
      const glm::vec3 point = listener.position + listener.right * (side * stride * stride_m);
      const auto hit = ground.at(to_fixed(point));
      if (!hit) break;
      const float height_m = to_float(hit->height_m);
      const bool is_snow = content::surface_sound_of(hit->surface) == content::SurfaceSound::snow;
      if (height_m - last_m > min_slope * stride_m)
        echoes.add(on_map(point), height_m - listener.position.y, is_snow ? 0.25F : 0.9F);
      last_m = height_m;
    }
  }
}

/// Returns how mountainous the country is there, from 0 to 1, by the road's range of heights.
float relief_at(const content::Route& route, float at_m) {
  constexpr int stride_m = 150, strides = 6;
  constexpr float mountain_m = 70;
  if (route.points.size() < 2) return 0;
  Fixed lowest_m = Fixed::largest();
  Fixed highest_m = -Fixed::largest();
  for (int stride = -strides; stride <= strides; ++stride) {
    const Fixed height_m = route.position_at(to_fixed(at_m + stride * stride_m)).y;
    lowest_m = std::min(lowest_m, height_m);
    highest_m = std::max(highest_m, height_m);
  }
  return std::min(to_float(highest_m - lowest_m) / mountain_m, 1.0F);
}

}  // namespace

Acoustics acoustics_round(const view::Listener& listener, const content::Stage& stage, float at_m) {
  constexpr float trees_in_a_wood = 25;
  EchoFinder echoes(listener);
  const glm::vec2 place = on_map(listener.position);
  const Rect area = Rect::around(to_fixed(place), to_fixed(EchoFinder::range_m));
  stage.wall_index.for_each_in(area, [&](std::uint32_t index) {
    const content::Wall& wall = stage.walls[index];
    // A wall's foot may be buried, so it is measured from about the level of the road.
    const float foot_m = std::max(to_float(wall.bottom_m), listener.position.y - 2);
    if (wall.kind.solid)
      echoes.add(nearest_point_of(wall, place), to_float(wall.top_m) - foot_m,
                 wall.kind.sparks ? 1 : 0.3F);
  });
  int trees = 0;
  stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
    const content::Obstacle& obstacle = stage.obstacles[index];
    if (obstacle.kind != content::Obstacle::Kind::fixed || obstacle.height_m < 2_fx) return;
    const float radius_m = to_float(obstacle.half_length_m);
    const glm::vec2 offset = to_float(flat(obstacle.foot)) - place;
    if (radius_m < 1.5F) {
      ++trees;
    } else if (glm::length(offset) > radius_m) {
      echoes.add(place + offset - glm::normalize(offset) * radius_m, to_float(obstacle.height_m),
                 1);
    }
  });
  find_rock_faces(listener, stage.ground, echoes);

  const float woods = std::min(trees / trees_in_a_wood, 1.0F);
  const float canyon = std::min(echoes.sides[0].gain, echoes.sides[1].gain);
  const float relief = relief_at(stage.route, at_m);
  const float open = view::open_sky_at(stage, at_m);
  Acoustics acoustics{.sides = echoes.sides,
                      .diffuse = std::lerp(1.1F, 0.06F + 0.2F * woods + 0.35F * canyon, open),
                      .decay_s = std::lerp(2.4F, 0.8F + 0.6F * woods + 0.7F * relief, open),
                      .valley = open * (0.05F + 0.2F * relief)};
  if (open < 0.5F) acoustics.sides = {{{0.021F, 0.8F}, {0.029F, 0.8F}}};
  return acoustics;
}

BodyContacts contacts_of(const view::CarView& car, const content::Stage& stage) {
  constexpr float reach_m = 0.2F;
  BodyContacts contacts;
  const Rect area = Rect::around(flat(to_fixed(car.position)), to_fixed(car.half_size_m.z + 1));
  // `touch` tests a circle on the map against the car's outline.
  const auto touch = [&](std::array<bool, 2>& sides, glm::vec2 point, float radius_m) {
    const glm::vec2 offset = point - on_map(car.position);
    const glm::vec3 local = glm::inverse(car.orientation) * glm::vec3(offset.x, 0, offset.y);
    const glm::vec2 gap = glm::max(glm::abs(on_map(local)) - on_map(car.half_size_m), 0.0F);
    if (glm::length(gap) < radius_m) sides[local.x > 0 ? 1 : 0] = true;
  };
  const float floor_m = car.position.y - car.half_size_m.y;
  const auto spans_car = [&](Fixed bottom_m, Fixed top_m) {
    return to_float(top_m) > floor_m && to_float(bottom_m) < car.position.y + 1;
  };
  stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
    const content::Obstacle& bush = stage.obstacles[index];
    if (bush.kind != content::Obstacle::Kind::soft ||
        !spans_car(bush.foot.y, bush.foot.y + bush.height_m))
      return;
    const glm::vec2 middle = to_float(flat(bush.foot));
    const bool is_round = bush.shape == content::Obstacle::Shape::cylinder;
    const float half_m = is_round ? 0 : to_float(bush.half_length_m);
    const glm::vec2 along = to_float(bush.direction);
    touch(contacts.bush,
          middle +
              along * std::clamp(glm::dot(on_map(car.position) - middle, along), -half_m, half_m),
          to_float(is_round ? bush.half_length_m : bush.half_width_m));
  });
  stage.wall_index.for_each_in(area, [&](std::uint32_t index) {
    const content::Wall& wall = stage.walls[index];
    if (!wall.kind.solid || wall.kind.sparks || !spans_car(wall.bottom_m, wall.top_m)) return;
    for (const float end : {-0.8F, 0.8F}) {
      const glm::vec2 axle = on_map(car.to_world({0, 0, end * car.half_size_m.z}));
      touch(contacts.soft_wall, nearest_point_of(wall, axle), reach_m);
    }
  });
  return contacts;
}

}  // namespace hairpin::audio
