#include "audio/ambience.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/floats.h"
#include "view/local_weather.h"
#include "view/shelter.h"
#include "view/storm.h"

namespace hairpin::audio {
namespace {

/// The two sides play one loop at slightly different pitches, which makes it wide.
VoiceParams on_side(std::size_t side, float volume, float pitch = 1) {
  return {volume, pitch * (side == 0 ? 0.96F : 1.04F), side == 0 ? -0.95F : 0.95F};
}

/// The spectators on one side of the listener, heard as one source.
struct CrowdSide {
  float power = 0;
  float weighted_pitch = 0, weighted_pan = 0;
};

}  // namespace

void Ambience::follow(const view::RaceView& race, const content::Stage& stage,
                      const view::Listener& listener) {
  constexpr double thunder_delay_s = 1.2;
  is_inside_ = listener.inside;
  const float step_s = race.time_step.seconds();
  const view::CarView& car = race.cars[listener.car];
  const auto [conditions, progress] = view::weather_round(car, race);
  const float rain = view::precipitation_at(conditions, progress, false);
  const float gale = std::max(rain, view::precipitation_at(conditions, progress, true));
  const float rush = std::min(glm::length(listener.velocity) / 48, 1.5F);
  for (const std::size_t side : {0, 1}) {
    const auto time_s = static_cast<float>(race.time_s);
    const float gust = 1 + 0.5F * std::sin(0.9F * time_s + side) * std::sin(0.37F * time_s);
    const float volume = (0.05F + 0.17F * gale * gale) * gust + 0.12F * rush * rush;
    wind_[side].set(mixer_, bank_.wind,
                    outdoors(on_side(side, volume, 0.7F + 0.15F * gust + 0.6F * rush)));
  }
  update_rain(rain * view::open_sky_at(stage, car.at_m), glm::length(car.velocity) * 3.6F,
              listener.inside);
  const double since_s = view::time_since_lightning_s(race.time_s) - thunder_delay_s;
  if (rain > view::lightning_rain_threshold && since_s >= 0 &&
      since_s < content::seconds_of_cs(race.time_step.cs))
    mixer_.play(bank_.thunder, {.volume = 0.8F, .send = 1});
  // Animals fall silent while a car goes by.
  const float scare =
      glm::length(car.velocity) / 12 *
      (1 - glm::smoothstep(30.0F, 90.0F, glm::distance(car.position, listener.position)));
  update_wildlife(stage, std::fmod(to_float(conditions.hour_at(to_fixed(progress))), 24.0F),
                  std::max(1 - 2 * gale - scare, 0.0F), step_s);
  update_crowds(stage, car, listener, step_s);
  pass_obstacles(stage, listener, step_s);
}

void Ambience::update_rain(float level, float km_per_h, bool inside) {
  if (!bank_.rain_on_car) {
    for (const std::size_t side : {0, 1})
      rain_[side].set(mixer_, bank_.rain, on_side(side, 0.17F * level, inside ? 0.55F : 1));
    return;
  }
  // Inside, the drumming on the roof grows quicker and fainter with speed.
  constexpr float recorded_level = 0.4F;
  const float pace = std::min(km_per_h / 100, 1.0F);
  const VoiceParams heard =
      inside ? VoiceParams{1.2F * (1 - pace / 2), 1 + pace / 2} : VoiceParams{0.3F + 0.7F * pace};
  rain_[0].set(mixer_, (*bank_.rain_on_car)[inside ? 1 : 0], heard.scaled(recorded_level * level));
}

void Ambience::update_wildlife(const content::Stage& stage, float hour, float calm, float step_s) {
  constexpr std::size_t species_in_a_country = 4;
  const bool is_night = hour < 5 || hour > 21;
  const bool is_winter = stage.country.is_snowbound();
  for (const std::size_t side : {0, 1})
    crickets_[side].set(mixer_, bank_.crickets,
                        outdoors(on_side(side, is_night && !is_winter ? 0.04F * calm : 0)));
  until_call_s_ -= step_s;
  if (until_call_s_ > 0 || calm == 0) return;
  until_call_s_ = noise_.between(0.6F, 2.4F) * (is_night || is_winter ? 4 : 1);
  const std::size_t species = stage.country.seed_salt() % bank_.birdsong.size() +
                              static_cast<std::size_t>(noise_.between(0, species_in_a_country));
  const AudioClip& by_day =
      is_winter ? bank_.crow : bank_.birdsong[species % bank_.birdsong.size()];
  mixer_.play(is_night ? bank_.owl : by_day,
              outdoors({.volume = calm * noise_.between(0.03F, 0.08F),
                        .pitch = noise_.between(0.94F, 1.06F),
                        .pan = noise_.between(-0.95F, 0.95F),
                        .send = 1.5F}));
}

void Ambience::update_crowds(const content::Stage& stage, const view::CarView& car,
                             const view::Listener& listener, float step_s) {
  constexpr float range_m = 90, near_m = 9, excited_within_m = 45;
  std::array<CrowdSide, 2> sides;
  bool sees_car = false;
  for (const Vec3& foot : stage.spectators) {
    const glm::vec3 place = to_float(foot);
    const float distance_m = glm::distance(place, listener.position);
    if (distance_m > range_m) continue;
    const glm::vec3 way = (place - listener.position) / std::max(distance_m, 1.0F);
    const float pan = glm::dot(way, listener.right);
    const float power =
        (1 - distance_m / range_m) / (1 + distance_m * distance_m / (near_m * near_m));
    CrowdSide& side = sides[pan > 0 ? 1 : 0];
    side.power += power;
    side.weighted_pan += power * pan;
    side.weighted_pitch += power * (1 + glm::dot(listener.velocity, way) / sound_m_per_s);
    sees_car = sees_car || glm::distance(place, car.position) < excited_within_m;
    if (noise_.chance(0.35F * excitement_ * power * step_s / std::sqrt(1 + side.power)))
      mixer_.play(
          noise_.pick(bank_.whistles),
          outdoors(spatialise(place, {}, listener).scaled(0.3F, noise_.between(0.9F, 1.1F))));
  }
  const bool thrills = sees_car && (glm::length(car.velocity) > 4 || car.finished);
  excitement_ = std::clamp(excitement_ + step_s * (thrills ? 3 : -0.4F), 0.0F, 1.0F);
  for (const std::size_t index : {0, 1}) {
    const CrowdSide& side = sides[index];
    const float weight = std::max(side.power, 1e-6F);
    const VoiceParams heard = outdoors(
        {.volume = soft_clip(std::sqrt(side.power) / 2.5F),
         .pitch = std::max(side.weighted_pitch / weight, 0.5F) * (index == 0 ? 0.97F : 1.03F),
         .pan = std::clamp(1.4F * side.weighted_pan / weight, -1.0F, 1.0F),
         .send = 0.4F});
    murmur_[index].set(mixer_, bank_.murmur, heard.scaled(0.12F * (1 - excitement_)));
    cheering_[index].set(mixer_, bank_.cheering, heard.scaled(0.55F * excitement_));
  }
}

/// A trunk or a post throws the car's own noise back for the moment in which it passes.
void Ambience::pass_obstacles(const content::Stage& stage, const view::Listener& listener,
                              float step_s) {
  constexpr float range_m = 10, slowest_m_per_s = 10, between_passes_s = 0.09F;
  constexpr float lead_s = 0.08F;  // The clips are loudest this long after they start.
  for (float& since_s : since_pass_s_) since_s += step_s;
  const float m_per_s = glm::length(listener.velocity);
  if (m_per_s < slowest_m_per_s) return;
  const glm::vec3 origin = listener.position + listener.velocity * lead_s;
  const Rect area = Rect::around(flat(to_fixed(origin)), to_fixed(range_m));
  stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
    const content::Obstacle& obstacle = stage.obstacles[index];
    if (obstacle.kind != content::Obstacle::Kind::fixed || obstacle.height_m < 1_fx) return;
    glm::vec3 offset = to_float(obstacle.foot) - origin;
    // The nearest part of it counts, so a listener far above hears nothing.
    offset.y = std::min(offset.y + to_float(obstacle.height_m), 0.0F);
    const float in_s = glm::dot(offset, listener.velocity) / (m_per_s * m_per_s);
    const float nearness = 1 - glm::length(offset) / range_m;
    const std::size_t side = glm::dot(offset, listener.right) > 0 ? 1 : 0;
    if (in_s < 0 || in_s >= step_s || nearness <= 0 || since_pass_s_[side] < between_passes_s)
      return;
    since_pass_s_[side] = 0;
    const float size = std::min(0.6F + to_float(obstacle.half_length_m), 1.5F);
    const float pace = std::min(m_per_s / 35, 1.2F);
    mixer_.play_after(in_s, noise_.pick(bank_.pass_bys),
                      outdoors(on_side(side, 0.65F * size * nearness * pace,
                                       (0.85F + 0.5F * pace) / std::sqrt(size))));
  });
}

}  // namespace hairpin::audio
