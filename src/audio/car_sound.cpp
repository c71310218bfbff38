#include "audio/car_sound.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::audio {

CarSound::CarSound(Mixer& mixer, const content::SoundBank& bank,
                   std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed)
    : mixer_(mixer), bank_(bank), engine_(std::move(engine)), chassis_(mixer, bank), noise_{seed} {
  if (engine_->recorded) {
    recorded_engine_.emplace(mixer, *engine_->recorded);
  } else {
    synthesised_engine_.emplace(mixer, bank, engine_, seed);
  }
  if (bank.recorded_tyres) recorded_tyres_.emplace(mixer, *bank.recorded_tyres);
}

void CarSound::follow(const view::CarView& car, const content::Stage& stage,
                      const view::Listener& listener, bool own, content::TimeStep time_step) {
  hearing_ = hearing_of(car, listener, own, time_step);
  constexpr float hardest_braking_m_per_s2 = 40;
  recent_m_per_s_ = std::max(glm::length(car.velocity),
                             recent_m_per_s_ - hardest_braking_m_per_s2 * time_step.seconds());
  // A disc's recordings are mixed as that game mixed them, without reflections.
  Hearing dry = hearing_;
  dry.spatial.send = 0;
  if (recorded_engine_) {
    recorded_engine_->follow(car, dry);
  } else {
    synthesised_engine_->follow(car, hearing_);
  }
  if (!own) return;
  const bool is_recorded = recorded_tyres_ && recorded_tyres_->follow(car, stage, dry);
  chassis_.follow(car, stage, hearing_, !is_recorded);
}

void CarSound::scatter_debris(float strength) {
  if (strength < 0.3F) return;
  for (const int side : {0, 1})
    mixer_.play_after(noise_.between(0.03F, 0.12F), bank_.debris[side],
                      hearing_.at_side(1.8F * side - 0.9F).scaled(strength), Bus::crashes);
}

/// At speed, even a glancing blow tears metal.
float CarSound::heard_strength(const content::Event& event) const {
  constexpr float full_crash_m_per_s = 125 / 3.6F;
  const float pace = std::min(recent_m_per_s_ / full_crash_m_per_s, 1.0F);
  return std::pow(to_float(event.strength), std::lerp(1.0F, 0.3F, pace * pace));
}

void CarSound::crash(const content::Event& event) {
  constexpr int min_between_hits_cs = 12;
  const float strength = heard_strength(event);
  // One crash lasts several steps, and only a much harder blow within it is heard afresh.
  if (std::abs(event.time_cs - last_hit_cs_) < min_between_hits_cs &&
      strength < last_hit_strength_ + 0.25F)
    return;
  last_hit_cs_ = event.time_cs;
  last_hit_strength_ = strength;
  if (chassis_.leans_on_snow()) {
    play(bank_.snow_hit, 0.6F + 1.6F * strength);
    if (strength < 0.4F) return;
  }
  play(bank_.hits[std::min(static_cast<int>(strength * 10), 9)], 1.2F + strength);
  scatter_debris(strength);
}

void CarSound::present(const content::Event& event) {
  const float strength = to_float(event.strength);
  switch (event.kind) {
    case content::Event::Kind::hit: crash(event); break;
    case content::Event::Kind::roll:
      play(noise_.pick(bank_.rolls), 0.5F + 1.5F * strength);
      if (heard_strength(event) > 0.5F) crash(event);
      break;
    case content::Event::Kind::landing: play(noise_.pick(bank_.landings), 0.3F + strength); break;
    case content::Event::Kind::knock_over: play(bank_.hits[1], 0.9F); break;
    case content::Event::Kind::plough:
    case content::Event::Kind::scrape: chassis_.slide(event); break;
    case content::Event::Kind::shift:
      play(bank_.shift, hearing_.inside ? 0.9F : 0.4F, Bus::effects);
      break;
    case content::Event::Kind::glass_cracks:
    case content::Event::Kind::glass_breaks:
      play(event.index < static_cast<int>(content::CarPart::left_headlamp)
               ? bank_.window_glass
               : bank_.lamp_glass[event.index % 2],
           0.6F);
      break;
    default: break;
  }
}

}  // namespace hairpin::audio
