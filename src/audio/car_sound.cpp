#include "audio/car_sound.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace hairpin::audio {
namespace {

constexpr float sound_m_per_s = 343;
constexpr float full_within_m = 7;
constexpr float silent_beyond_m = 100;
constexpr float full_roar_m_per_s = 120 / 3.6F;
constexpr int min_between_hits_cs = 12;

/// Returns a band's gain at `rpm`, with an equal-power cross-fade between neighbouring bands.
float band_gain(const content::EngineSounds& engine, std::size_t band, float rpm) {
  const float own_rpm = engine.bands[band].rpm;
  const std::size_t other = rpm < own_rpm ? band - 1 : band + 1;
  if (other >= engine.bands.size()) return 1;
  return std::sqrt(
      1 - glm::smoothstep(0.2F, 0.8F, (rpm - own_rpm) / (engine.bands[other].rpm - own_rpm)));
}

}  // namespace

VoiceParams spatialise(glm::vec3 position, glm::vec3 velocity, const view::Listener& listener) {
  const float distance_m = std::max(glm::distance(position, listener.position), 1.0F);
  const glm::vec3 way = (position - listener.position) / distance_m;
  const float fade = std::sqrt(std::min(full_within_m / distance_m, 1.0F)) *
                     (1 - glm::smoothstep(full_within_m, silent_beyond_m, distance_m));
  return {fade,
          (sound_m_per_s + glm::dot(listener.velocity, way)) /
              (sound_m_per_s + glm::dot(velocity, way)),
          0.8F * glm::dot(way, listener.right)};
}

CarSound::CarSound(Mixer& mixer, const content::SoundBank& bank,
                   std::shared_ptr<const content::EngineSounds> engine)
    : mixer_(mixer), bank_(bank), engine_(std::move(engine)) {
  if (engine_->recorded) recorded_engine_.emplace(mixer, *engine_->recorded);
  if (bank.recorded_tyres) recorded_tyres_.emplace(mixer, *bank.recorded_tyres);
}

void CarSound::follow(const view::CarView& car, const content::Stage& stage,
                      const view::Listener& listener, bool own, content::TimeStep time_step) {
  const bool inside = own && listener.inside;
  spatial_ = inside ? VoiceParams{} : spatialise(car.position, car.velocity, listener);
  const Hearing hearing{spatial_, own, inside, time_step};
  if (recorded_engine_) {
    recorded_engine_->follow(car, hearing);
  } else {
    update_engine(car, inside, own);
  }
  if (!own) return;
  if (!recorded_engine_) {
    const float speed_m_per_s = std::abs(car.wheels[0].speed_m_per_s);
    whine_.set(mixer_, bank_.whine,
               positioned(std::min(speed_m_per_s / 30, 1.0F) * (inside ? 0.12F : 0.035F),
                          0.3F + speed_m_per_s / 26));
    update_turbo(car, time_step);
  }
  const bool is_recorded = recorded_tyres_ && recorded_tyres_->follow(car, stage, hearing);
  update_tyres(car,
               spatial_.volume * glm::dot(car.orientation * glm::vec3(1, 0, 0), listener.right),
               is_recorded ? 0 : 1);
  scraping_.set(mixer_, bank_.scrape, positioned(scrape_));
  scrape_ *= std::pow(0.5F, time_step.fraction_of_longest());
}

void CarSound::update_engine(const view::CarView& car, bool inside, bool own) {
  const float level = 0.42F + 0.3F * car.rpm / car.limiter_rpm;
  for (std::size_t index = 0; index < engine_->bands.size(); ++index) {
    const content::EngineSounds::Band& band = engine_->bands[index];
    const float volume = level * band_gain(*engine_, index, car.nominal_rpm());
    const float pitch = car.nominal_rpm() / band.rpm;
    // Other cars use only one voice for each band.
    pulling_[index].set(
        mixer_, band.pulling[inside ? 1 : 0],
        positioned(volume * (own ? std::sqrt(car.engine_load) : 0.35F + 0.35F * car.engine_load),
                   pitch));
    coasting_[index].set(mixer_, band.coasting[inside ? 1 : 0],
                         positioned(own ? volume * std::sqrt(1 - car.engine_load) : 0, pitch));
  }
}

/// Boost builds under throttle. Lifting off vents it, and unburnt fuel backfires in the exhaust.
void CarSound::update_turbo(const view::CarView& car, content::TimeStep time_step) {
  constexpr int backfire_cs = 56;
  const bool lifted = car.throttle < 0.3F;
  lifted_cs_ = lifted ? lifted_cs_ + time_step.cs : 0;
  if (lifted_cs_ == time_step.cs && boost_ > 0.4F && engine_->turbo) play(bank_.chatter, boost_);
  const bool hot =
      lifted ? lifted_cs_ < backfire_cs && car.rpm > car.limiter_rpm * 0.6F : car.engine_load == 0;
  if (hot && random_.chance(time_step.scaled(engine_->turbo ? 0.2_fx : 0.08_fx)))
    play(random_.pick(bank_.backfires), 0.55F);
  boost_ = std::lerp(boost_, car.throttle * car.rpm / car.limiter_rpm,
                     0.1F * time_step.fraction_of_longest());
  turbo_.set(mixer_, bank_.turbo,
             positioned(engine_->turbo ? 0.07F * boost_ * boost_ : 0, 0.5F + 0.7F * boost_));
}

void CarSound::update_tyres(const view::CarView& car, float stereo_width, float level) {
  float touching = 0;
  float slip = 0;
  for (const view::WheelView& wheel : car.wheels) {
    if (!wheel.touching) continue;
    touching += 0.25F;
    slip += 0.25F * glm::smoothstep(2.0F, 9.0F, wheel.slip_m_per_s);
  }
  const float pace = std::min(glm::length(car.velocity) / full_roar_m_per_s, 1.0F);
  // Each side is panned separately, so a wheel on the verge is heard on that side.
  for (const int side : {0, 1}) {
    const std::size_t under = index_of(content::surface_sound_of(car.wheels[side].surface));
    const float loudness = std::array{0.16F, 0.36F, 0.39F, 0.45F, 1.1F}[under];
    VoiceParams params =
        positioned(level * loudness * pace * touching, 0.72F + 0.06F * side + 0.4F * pace);
    params.pan = std::clamp(params.pan + stereo_width * (side - 0.5F) * 1.4F, -1.0F, 1.0F);
    rolling_[side].set(mixer_, bank_.rolling[under], params);
  }
  const content::SurfaceSound surface_sound = content::surface_sound_of(car.wheels[0].surface);
  skidding_.set(mixer_, bank_.skidding[index_of(surface_sound)],
                positioned(level * 0.6F * slip, 0.9F + 0.15F * slip));
}

void CarSound::present(const content::Event& event) {
  const float strength = to_float(event.strength);
  switch (event.kind) {
    case content::Event::Kind::hit:
      if (std::abs(event.time_cs - last_hit_cs_) < min_between_hits_cs) break;
      last_hit_cs_ = event.time_cs;
      play(bank_.hits[std::min(static_cast<int>(strength * 10), 9)], 1.3F);
      break;
    case content::Event::Kind::roll: play(random_.pick(bank_.rolls), 0.5F + strength); break;
    case content::Event::Kind::landing: play(random_.pick(bank_.landings), 0.3F + strength); break;
    case content::Event::Kind::knock_over: play(bank_.hits[1], 1); break;
    case content::Event::Kind::plough:
    case content::Event::Kind::scrape: scrape_ = 0.3F + 0.6F * strength; break;
    case content::Event::Kind::shift: play(bank_.shift, 0.7F); break;
    case content::Event::Kind::glass_cracks:
    case content::Event::Kind::glass_breaks:
      play(event.index < static_cast<int>(content::CarPart::left_headlamp)
               ? bank_.window_glass
               : bank_.lamp_glass[event.index % 2],
           0.7F);
      break;
    default: break;
  }
}

}  // namespace hairpin::audio
