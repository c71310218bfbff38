#include "audio/engine_sound.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::audio {
namespace {

constexpr float engine_level = 0.27F;
constexpr float closed_throttle = 0.3F;
constexpr float max_flare = 0.07F;

/// Returns how much a part's damage is heard, from 0 to 1.
float heard_damage(const view::CarView& car, content::CarPart part) {
  return glm::smoothstep(0.15F, 0.85F, to_float(car.damage.of(part)));
}

}  // namespace

EngineSound::EngineSound(Mixer& mixer, const content::SoundBank& bank,
                         std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed)
    : mixer_(mixer),
      bank_(bank),
      engine_(std::move(engine)),
      synth_(std::make_shared<EngineSynth>(engine_, seed)),
      noise_{seed} {}

void EngineSound::follow(const view::CarView& car, const Hearing& hearing) {
  const float step_s = hearing.time_step.seconds();
  cut_s_ -= step_s;
  if (car.gear != 0 && car.gear != last_gear_)
    change_gear(car, hearing, car.gear > last_gear_ && last_gear_ > 0);
  if (car.gear != 0) last_gear_ = car.gear;
  const bool is_wrecked =
      car.retired == content::Retirement::engine || car.retired == content::Retirement::crash;
  running_ = is_wrecked ? std::max(running_ - step_s, 0.0F) : 1;
  update_flare(car, step_s);
  update_synth(car, hearing);
  update_overrun(car, hearing);
  if (!hearing.own) return;
  update_whine(car, hearing);
  if (engine_->turbo) update_turbo(car, hearing);
}

/// Neither handling model has the stones and ripples on which a driven tyre keeps losing its grip.
void EngineSound::update_flare(const view::CarView& car, float step_s) {
  constexpr float skips_a_second = 6, easing_s = 0.07F;
  float looseness = 0;
  for (const view::WheelView& wheel : car.wheels) {
    if (wheel.touching && content::surface_sound_of(wheel.surface) != content::SurfaceSound::tarmac)
      looseness += (0.6F + 0.4F * std::min(wheel.slip_m_per_s / 4, 1.0F)) / car.wheels.size();
  }
  if (noise_.chance(skips_a_second * step_s)) wanted_flare_ = noise_.between(-0.4F, 1);
  const float pull = looseness * car.throttle * std::min(glm::length(car.velocity) / 8, 1.0F);
  flare_ = std::lerp(flare_, max_flare * wanted_flare_ * pull + 1e-6F, step_s / easing_s);
}

void EngineSound::update_synth(const view::CarView& car, const Hearing& hearing) {
  const bool is_cut = cut_s_ > 0 || (car.throttle > closed_throttle && car.engine_load == 0);
  synth_->controls = {
      .rpm = car.rpm * (1 + flare_) * (0.3F + 0.7F * running_),
      .ignition = !is_cut && running_ == 1,
      .revs = std::min(car.rpm / car.limiter_rpm, 1.05F),
      .throttle = std::sqrt(car.throttle) * std::min(1 - 0.4F * flare_ / max_flare, 1.0F),
      .intake = 0.3F + 0.7F * hearing.ahead,
      .cabin = hearing.inside ? 1.0F : 0.0F,
      .misfire = heard_damage(car, content::CarPart::electrics),
      .blown = heard_damage(car, content::CarPart::exhaust)};
  const VoiceParams heard =
      hearing.spatial.scaled(engine_level * running_ * (hearing.own ? 1 : 0.8F));
  if (heard.volume <= 0) {
    mixer_.stop(voice_);
  } else if (mixer_.is_playing(voice_)) {
    mixer_.adjust(voice_, heard);
  } else {
    voice_ = mixer_.play(synth_, heard);
  }
}

void EngineSound::change_gear(const view::CarView& car, const Hearing& hearing, bool up) {
  constexpr float shift_cut_s = 0.075F;
  synth_->shunt(up ? -1.0F : 1.2F);
  if (up && car.throttle > closed_throttle) {
    cut_s_ = shift_cut_s;
    if (noise_.chance(0.3F + 0.7F * engine_->anti_lag)) backfire(hearing, 0.6F);
  }
  if (!hearing.own) return;
  if (up && engine_->turbo) mixer_.play(bank_.dump_valve, hearing.spatial.scaled(0.3F * boost_));
  if (up) boost_ *= 0.7F;
  mixer_.play(bank_.gear_crunch,
              hearing.spatial.scaled(0.6F * heard_damage(car, content::CarPart::gearbox)));
}

/// Straight-cut gears sing at the rate at which their teeth mesh, and loudest under load.
void EngineSound::update_whine(const view::CarView& car, const Hearing& hearing) {
  constexpr float recorded_hz = 1000, axle_teeth_per_m = 19;
  const float tread_m_per_s = car.speedometer_km_per_h / 3.6F;
  const float wear = std::max(heard_damage(car, content::CarPart::gearbox),
                              heard_damage(car, content::CarPart::differential));
  const float level = (engine_->whine + wear) * (hearing.inside ? 0.17F : 0.035F) *
                      std::min(std::abs(tread_m_per_s) / 12, 1.0F);
  const int teeth = 11 + 2 * std::abs(car.gear);
  const bool is_meshed = car.gear != 0 && cut_s_ <= 0;
  gear_whine_.set(
      mixer_, bank_.whine,
      hearing.at_side(0.3F).scaled(is_meshed ? level * (0.45F + 0.55F * car.throttle) : 0,
                                   car.rpm * (1 + flare_) / 60 * teeth / recorded_hz));
  axle_whine_.set(mixer_, bank_.whine,
                  hearing.at_side(-0.3F).scaled(
                      level * (0.8F - 0.35F * car.throttle),
                      0.1F + std::abs(tread_m_per_s) * axle_teeth_per_m / recorded_hz));
}

/// Boost builds under throttle, and anti-lag keeps some of it when the driver lifts.
void EngineSound::update_turbo(const view::CarView& car, const Hearing& hearing) {
  const float health = 1 - 0.6F * heard_damage(car, content::CarPart::turbo);
  const float wanted =
      std::max(car.throttle, 0.4F * engine_->anti_lag) * health * car.rpm / car.limiter_rpm;
  boost_ = std::lerp(boost_, wanted, 0.12F * hearing.time_step.fraction_of_longest());
  const float level = (hearing.inside ? 0.09F : 0.04F + 0.05F * hearing.ahead) / (health * health);
  turbo_.set(mixer_, bank_.turbo,
             hearing.spatial.scaled(level * boost_ * boost_, 0.45F + 0.95F * boost_ - flare_));
}

/// Lifting off takes up the driveline's slack the other way, and vents the boost. Fuel then burns
/// in the exhaust, for as long as there is anti-lag.
void EngineSound::update_overrun(const view::CarView& car, const Hearing& hearing) {
  constexpr float settled_s = 0.15F;
  const float step_s = hearing.time_step.seconds();
  const bool is_lifted = car.throttle < closed_throttle;
  const float before_s = std::exchange(lifted_s_, is_lifted ? lifted_s_ + step_s : 0);
  const bool lifts = is_lifted && before_s == 0;
  const bool presses = !is_lifted && before_s > settled_s;
  if (!hearing.own) return;
  if ((lifts || presses) && car.gear != 0) {
    synth_->shunt(presses ? 0.8F : -0.6F);
    mixer_.play(bank_.shunt,
                hearing.spatial.scaled(hearing.inside ? 0.4F : 0.15F, noise_.between(0.9F, 1.1F)));
  }
  if (lifts && boost_ > 0.45F) {
    mixer_.play(bank_.chatter, hearing.spatial.scaled(0.55F * boost_, noise_.between(0.9F, 1.1F)));
    boost_ *= 0.6F;
  }
  const bool is_hot =
      is_lifted && lifted_s_ < 0.5F + 1.5F * engine_->anti_lag && car.rpm > 0.45F * car.limiter_rpm;
  const bool is_limited = !is_lifted && car.engine_load == 0 && cut_s_ <= 0;
  const float bangs_a_second = is_hot ? 2.5F + 9 * engine_->anti_lag : is_limited ? 4 : 0;
  if (noise_.chance(bangs_a_second * step_s * running_))
    backfire(hearing, noise_.between(0.15F, 0.35F + 0.35F * engine_->anti_lag));
}

void EngineSound::backfire(const Hearing& hearing, float volume) {
  VoiceParams heard = hearing.spatial.scaled(volume, noise_.between(0.85F, 1.15F));
  heard.send *= 1.5F;
  mixer_.play_after(noise_.between(0, hearing.time_step.seconds()), noise_.pick(bank_.backfires),
                    hearing.inside ? heard.muffled(900) : heard);
}

}  // namespace hairpin::audio
