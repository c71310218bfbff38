#include "scene/props/crowds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "scene/cameras/shadow_camera.h"
#include "scene/culling/frustum.h"
#include "scene/culling/lens_clearance.h"
#include "scene/effects/tick.h"

namespace hairpin::scene {
namespace {

/// People notice a car this far away.
constexpr float notice_m = 110;
constexpr float person_radius_m = 1.6F;

constexpr auto flag_colours =
    std::to_array<Rgba>({{226, 48, 40}, {60, 120, 226}, {246, 204, 50}, {244, 244, 240}});
constexpr auto crowd_trousers = std::to_array<Rgba>(
    {{52, 68, 102}, {70, 92, 126}, {38, 46, 68}, {38, 38, 42}, {126, 114, 90}, {78, 80, 76}});
constexpr auto crowd_skins = std::to_array<Rgba>({{222, 180, 158},
                                                  {212, 166, 142},
                                                  {204, 158, 134},
                                                  {192, 146, 118},
                                                  {160, 116, 88},
                                                  {112, 80, 62}});
constexpr auto crowd_hair = std::to_array<Rgba>(
    {{34, 28, 26}, {62, 44, 32}, {96, 66, 42}, {150, 116, 72}, {112, 108, 104}, {48, 36, 30}});
constexpr std::array fan_gestures{Gesture::watch, Gesture::watch, Gesture::watch, Gesture::wave,
                                  Gesture::wave,  Gesture::wave,  Gesture::cheer, Gesture::cheer,
                                  Gesture::cheer, Gesture::clap,  Gesture::clap,  Gesture::clap,
                                  Gesture::film,  Gesture::film,  Gesture::film,  Gesture::flag};

float stepped_towards(float value, float target, float per_s) {
  return value + std::clamp(target - value, -in_one_tick(per_s), in_one_tick(per_s));
}

float distance_to_box_m(const content::CellBounds& box, glm::vec3 point) {
  return glm::distance(glm::clamp(point, box.low, box.high), point);
}

/// Returns how near a car will come in the next moment, if it goes straight on.
float nearest_pass_m(const view::CarView& car, glm::vec3 point) {
  constexpr float foresight_s = 0.9F;
  const float when_s =
      glm::dot(point - car.position, car.velocity) / (glm::dot(car.velocity, car.velocity) + 1e-3F);
  return glm::distance(car.position + car.velocity * std::clamp(when_s, 0.0F, foresight_s), point);
}

content::FigureDetail figure_detail_at(float distance_m) {
  constexpr float near_m = 7.5F, middle_m = 24;
  if (distance_m < near_m) return content::FigureDetail::near;
  return distance_m < middle_m ? content::FigureDetail::middle : content::FigureDetail::distant;
}

}  // namespace

Crowds::Person Crowds::dressed(const content::Spectator& spot, int number, bool for_cold) {
  using Role = content::Spectator::Role;
  using content::Headwear;
  const auto chance = [number](int draw) { return hash_noise(151, number, draw); };
  const auto any_of = [&](const auto& choices, int draw) {
    return choices[static_cast<std::size_t>(chance(draw) * choices.size())];
  };
  constexpr std::array mild{Headwear::short_hair, Headwear::short_hair, Headwear::long_hair,
                            Headwear::cap};
  const bool is_child = spot.role == Role::fan && chance(0) < 0.06F;
  const float height = is_child ? 0.72F : 0.92F + 0.15F * chance(1);
  const float girth = height * (0.9F + 0.3F * chance(2) * chance(3));
  Person person{.spot = spot,
                .gesture = any_of(fan_gestures, 4),
                .headwear = for_cold && chance(5) < 0.8F ? Headwear::woolly_hat : any_of(mild, 6),
                .visage = static_cast<content::Visage>(3 * chance(12) * chance(12)),
                .stance = spot.kneels ? PeopleModels::kneeling
                                      : static_cast<int>(PeopleModels::kneeling * chance(13)),
                .coat = any_of(content::coat_colours, 7),
                .trousers = any_of(crowd_trousers, 8),
                .skin = any_of(crowd_skins, 9),
                .build = {girth, height, girth},
                .temper = chance(10)};
  if (is_child || person.headwear == Headwear::long_hair) {
    if (person.visage == content::Visage::bearded) person.visage = content::Visage::shaven;
    person.build *= glm::vec3(0.9F, 0.96F, 0.92F);
  }
  if (for_cold && PeopleModels::has_bare_arms(person.gesture)) person.gesture = Gesture::wave;
  if (person.gesture == Gesture::flag) person.coat = any_of(flag_colours, 7);
  person.hair =
      person.headwear < Headwear::cap ? any_of(crowd_hair, 11) : any_of(content::coat_colours, 11);
  if (spot.role == Role::photographer) {
    person.gesture = Gesture::photograph;
    person.coat = {150, 210, 60};
  } else if (spot.role == Role::marshal) {
    person.gesture = Gesture::signal;
    person.headwear = Headwear::cap;
    person.coat = person.trousers = {255, 116, 20};
    person.hair = {240, 240, 236};
  }
  return person;
}

Crowds::Crowds(std::span<const content::Crowd> crowds, const gfx::SceneSettings& settings)
    : lod_scale_(settings.prop_lod_scale) {
  constexpr std::size_t always_shown = 12;
  const float shown_fraction = std::min(1.3F * lod_scale_ - 0.2F, 1.0F);
  int number = 0;
  for (const content::Crowd& crowd : crowds) {
    const auto thinned = static_cast<std::size_t>(crowd.people.size() * shown_fraction);
    Group& group = groups_.emplace_back();
    for (const content::Spectator& spot : crowd.people) {
      ++number;
      if (group.people.size() >= std::max(thinned, always_shown)) continue;
      group.people.push_back(dressed(spot, number, crowd.dressed_for_cold));
      for (const glm::vec3 place : {spot.foot, spot.refuge})
        group.bounds.include(place + glm::vec3(0, 1.4F, 0), glm::vec3(person_radius_m));
    }
  }
}

void Crowds::react(Person& person, const view::CarView& car) {
  constexpr float max_body_turn_rad = 1.5F, max_neck_turn_rad = 1;
  Reaction& now = person.now;
  person.last = now;
  const glm::vec3 to_car = car.position - person.spot.foot;
  const float distance_m = glm::length(to_car), speed_m_per_s = glm::length(car.velocity);
  const float bearing_rad =
      distance_m > notice_m * (0.7F + 0.3F * person.temper)
          ? 0
          : std::remainder(std::atan2(-to_car.x, -to_car.z) - person.spot.heading_rad,
                           2 * std::numbers::pi_v<float>);
  const float body_rad = bearing_rad * (0.6F + 0.35F * person.temper);
  now.body_turn_rad = stepped_towards(now.body_turn_rad,
                                      std::clamp(body_rad, -max_body_turn_rad, max_body_turn_rad),
                                      1.8F + 1.6F * person.temper);
  now.head_turn_rad =
      std::clamp(stepped_towards(now.head_turn_rad, bearing_rad, 6),
                 now.body_turn_rad - max_neck_turn_rad, now.body_turn_rad + max_neck_turn_rad);

  // A car that stands still holds only the keenest people's interest.
  const bool is_thrilled =
      distance_m < 30 + 55 * person.temper && speed_m_per_s + 9 * person.temper > 5;
  now.excitement = is_thrilled ? stepped_towards(now.excitement, 1, 2.6F)
                               : stepped_towards(now.excitement, 0, 1.2F);
  const bool is_alarmed =
      speed_m_per_s > 3 && nearest_pass_m(car, person.spot.foot) < 4.5F + 2 * person.temper;
  now.retreat =
      is_alarmed ? stepped_towards(now.retreat, 1, 2.2F) : stepped_towards(now.retreat, 0, 0.4F);
}

void Crowds::advance(std::span<const view::CarView> cars) {
  for (Group& group : groups_) {
    const auto distance_m = [&](const view::CarView& car) {
      return distance_to_box_m(group.bounds, car.position);
    };
    const view::CarView& nearest = *std::ranges::min_element(cars, {}, distance_m);
    if (distance_m(nearest) < notice_m) group.restless_ticks = 4 * ticks_per_second;
    if (group.restless_ticks == 0) continue;
    --group.restless_ticks;
    for (Person& person : group.people) react(person, nearest);
  }
}

void Crowds::reset() {
  for (Group& group : groups_) {
    for (Person& person : group.people) person.last = person.now = {};
  }
}

void Crowds::excite() {
  for (Group& group : groups_) {
    for (Person& person : group.people) person.last = person.now = {.excitement = 1};
  }
}

void Crowds::dim(float light) {
  for (Group& group : groups_) {
    for (Person& person : group.people) {
      for (Rgba* colour : {&person.coat, &person.trousers, &person.skin, &person.hair})
        *colour = gfx::to_rgba(gfx::to_rgb(*colour) * light);
    }
  }
}

void Crowds::add(const Person& person, float fraction, double time_s, content::FigureDetail detail,
                 InstanceBatcher& batcher) {
  const auto between = [&](float Reaction::* value) {
    return std::lerp(person.last.*value, person.now.*value, fraction);
  };
  const auto wave = [&](double rad_per_s) {
    return static_cast<float>(
        std::sin(time_s * rad_per_s * (0.8 + 0.4 * person.temper) + 97 * person.temper));
  };
  const content::Spectator& spot = person.spot;
  const float excitement = between(&Reaction::excitement), retreat = between(&Reaction::retreat);
  const float beat = wave(person.gesture == Gesture::clap ? 15 : 8);
  constexpr int raised = PeopleModels::raised_frame, swing = PeopleModels::last_frame - raised;
  const auto frame = static_cast<int>(
      std::lround(excitement < 1 ? excitement * raised : raised + swing * (beat + 1) / 2));
  const bool steps = person.now.retreat != person.last.retreat && spot.refuge != spot.foot;
  const auto stride =
      static_cast<int>(steps ? std::lround(PeopleModels::strides * std::sin(12 * retreat)) : 0);
  const float hop_m = person.gesture == Gesture::cheer && !spot.kneels
                          ? 0.1F * excitement * std::max(beat, 0.0F)
                          : 0;

  gfx::Instance instance{
      .position = glm::mix(spot.foot, spot.refuge, retreat) + glm::vec3(0, hop_m, 0),
      .heading_rad = spot.heading_rad + between(&Reaction::body_turn_rad) + 0.08F * wave(0.7),
      .scale = person.build};
  const auto put = [&](const PeopleModels::Level& piece, Rgba tint) {
    instance.tint = tint;
    batcher.add(piece, instance);
  };
  const int stance = person.stance == PeopleModels::kneeling && retreat > 0 ? 0 : person.stance;
  put(models_.legs(stride, stance, detail), person.trousers);
  if (stance == PeopleModels::kneeling)
    instance.position.y += content::stances::kneeling.hips.y * person.build.y;
  put(models_.top(person.gesture, frame, detail), person.coat);
  if (detail != content::FigureDetail::distant)
    put(models_.hands(person.gesture, frame, detail), person.skin);
  instance.position += glm::angleAxis(instance.heading_rad, glm::vec3(0, 1, 0)) *
                       (PeopleModels::neck_shift(person.gesture, frame, detail) * person.build);
  // Heads differ in size less than bodies do.
  instance.scale.x = instance.scale.z = std::lerp(person.build.x, 1.0F, 0.6F);
  instance.heading_rad =
      spot.heading_rad + between(&Reaction::head_turn_rad) + 0.4F * (1 - excitement) * wave(0.45);
  put(models_.head(person.visage, detail), person.skin);
  put(models_.headwear(person.headwear, detail), person.hair);
}

void Crowds::draw(float fraction, double time_s, const OcclusionBuffer& occlusion,
                  gfx::DrawList& list) {
  constexpr float seen_m = 220, min_seen_m = 130, shadows_m = 70;
  constexpr float usual_lens = 0.45F;  // The tangent of half the chase camera's field of view.
  const Frustum frustum(list.camera, list.viewport);
  const float zoom = std::max(usual_lens / std::tan(list.camera.vertical_fov_rad / 2), 1.0F);
  const float range_m = std::max(seen_m * lod_scale_, min_seen_m);
  for (const Group& group : groups_) {
    if (distance_to_box_m(group.bounds, list.camera.position) > range_m) continue;
    const bool in_view = frustum.sees(group.bounds) && !occlusion.hides(group.bounds);
    for (const Person& person : group.people) {
      const glm::vec3 middle = glm::mix(person.spot.foot, person.spot.refuge, person.now.retreat) +
                               glm::vec3(0, 1.2F, 0);
      const float distance_m = glm::distance(middle, list.camera.position);
      // Each person has a range of their own, so that a crowd does not appear all at once.
      if (distance_m > range_m * (1 - 0.3F * person.temper)) continue;
      if (in_view && frustum.sees(middle, person_radius_m) && !blocks_lens(list, middle, 0))
        add(person, fraction, time_s, figure_detail_at(distance_m / (lod_scale_ * zoom)), visible_);
      const auto is_in = [&](const gfx::ShadowCascade& cascade) {
        return cascade.dirty && may_cast_shadow(cascade.view, middle, person_radius_m);
      };
      if (distance_m < shadows_m * std::min(lod_scale_, 1.0F) &&
          std::ranges::any_of(list.cascades, is_in))
        add(person, fraction, time_s, content::FigureDetail::distant, casters_);
    }
  }
  visible_.flush(gfx::RenderQueue::opaque, list);
  casters_.flush(gfx::RenderQueue::shadow_caster, list);
}

}  // namespace hairpin::scene
