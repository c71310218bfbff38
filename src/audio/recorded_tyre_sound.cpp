#include "audio/recorded_tyre_sound.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/floats.h"

namespace hairpin::audio {
namespace {

constexpr float recorded_tyre_level = 0.5F;
constexpr float ground_fade_s = 0.5F;

/// How hard the tyres that touch the ground slip in each way, from 0 to 1.
struct TyreSlip {
  float any = 0, spinning = 0, locked = 0, sideways = 0;
  bool touching = false;
};

TyreSlip tyre_slip_of(const view::CarView& car) {
  const float forward_m_per_s = std::abs(glm::dot(car.velocity, car.forward()));
  const float sideways_m_per_s =
      std::abs(glm::dot(car.velocity, car.orientation * glm::vec3(1, 0, 0)));
  TyreSlip slip;
  for (const view::WheelView& wheel : car.wheels) {
    if (!wheel.touching) continue;
    const auto raise = [&wheel](float& level, float m_per_s) {
      level = std::max(level, glm::smoothstep(1.5F, 7.0F, std::min(m_per_s, wheel.slip_m_per_s)));
    };
    slip.touching = true;
    raise(slip.any, wheel.slip_m_per_s);
    raise(slip.spinning, std::abs(wheel.speed_m_per_s) - forward_m_per_s);
    raise(slip.locked, forward_m_per_s - std::abs(wheel.speed_m_per_s));
    raise(slip.sideways, sideways_m_per_s);
  }
  return slip;
}

}  // namespace

std::optional<std::uint8_t> RecordedTyreSound::set_under(const view::CarView& car,
                                                         const content::Stage& stage) const {
  std::vector<std::uint8_t> sets;
  for (std::size_t index = 0; index < car.wheels.size(); ++index) {
    if (!car.wheels[index].touching) continue;
    const glm::vec3 corner(index % 2 == 0 ? -0.85F : 0.85F, -1, index < 2 ? -0.6F : 0.6F);
    const auto hit = stage.tyre_sound_sets.empty()
                         ? std::nullopt
                         : stage.ground.under(to_fixed(car.to_world(corner * car.half_size_m)));
    sets.push_back(hit ? stage.tyre_sound_sets[hit->triangle]
                       : tyres_.by_surface[index_of(car.wheels[index].surface)]);
  }
  if (sets.empty()) return std::nullopt;
  return std::ranges::max(sets, {},
                          [&](std::uint8_t set) { return std::ranges::count(sets, set); });
}

bool RecordedTyreSound::follow(const view::CarView& car, const content::Stage& stage,
                               const Hearing& hearing) {
  ground_ = set_under(car, stage).value_or(ground_);
  variant_left_cs_ -= hearing.time_step.cs;
  if (variant_left_cs_ <= 0) {
    variant_left_cs_ = random_.between(50, 75);
    ++variant_;
  }
  if (tyres_.sets.contains(ground_)) layers_.try_emplace(ground_);
  const float change = hearing.time_step.seconds() / ground_fade_s;
  for (auto& [number, layer] : layers_) {
    layer.level = std::clamp(layer.level + (number == ground_ ? change : -change), 0.0F, 1.0F);
    play(tyres_.sets.at(number), car, hearing, layer);
  }
  return ground_ == content::RecordedTyres::silent || tyres_.sets.contains(ground_);
}

void RecordedTyreSound::play(const content::TyreSoundSet& set, const view::CarView& car,
                             const Hearing& hearing, Layer& layer) const {
  constexpr float loudest_km_per_h = 120, slow_km_per_h = 50, slowest_lock_km_per_h = 5;
  const content::TyreSoundSet::Recordings& clips = set.microphones[hearing.inside ? 1 : 0];
  const TyreSlip slip = tyre_slip_of(car);
  const float km_per_h = glm::length(car.velocity) * 3.6F;
  const VoiceParams heard =
      hearing.spatial.scaled(slip.touching ? recorded_tyre_level * layer.level : 0);
  const auto play_variant = [&](Loop& loop, const std::vector<AudioClip>& variants, float gain) {
    if (variants.empty()) return loop.stop(mixer_);
    loop.set(mixer_, variants[variant_ % variants.size()], heard.scaled(gain));
  };
  play_variant(layer.rolling, clips.rolling,
               std::min(km_per_h / loudest_km_per_h + slip.any, 1.0F));
  play_variant(layer.skidding, clips.skidding,
               set.kind == content::TyreSoundSet::Kind::skid ? slip.any : slip.sideways);
  const bool launches = car.throttle > 0 && km_per_h < slow_km_per_h;
  layer.wheelspin.set(mixer_, clips.wheelspin, heard.scaled(launches ? slip.spinning : 0));
  const bool brakes = car.brake + car.handbrake > 0 && km_per_h > slowest_lock_km_per_h;
  layer.locked_wheels.set(mixer_, clips.locked_wheels,
                          heard.scaled(brakes ? slip.locked : 0,
                                       0.5F + 0.5F * std::min(km_per_h / slow_km_per_h, 1.0F)));
}

}  // namespace hairpin::audio
