#include "audio/engine_synth.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace hairpin::audio {
namespace {

constexpr float per_hz = 1.0F / output_rate_hz;
/// This one-pole coefficient removes what lies below about 35 Hz.
constexpr float rumble_cut = 0.005F;

void ease(float& value, float wanted, float time_constant_s, float seconds) {
  value += (wanted + 1e-6F - value) * std::min(seconds / time_constant_s, 1.0F);
}

}  // namespace

EngineSynth::EngineSynth(std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed)
    : engine_(std::move(engine)),
      noise_{seed},
      // An open pipe reflects a pulse inverted, so it rings at the odd multiples of its note.
      pipe_samples_(std::clamp<std::size_t>(std::lround(0.5F / (engine_->exhaust_hz[0] * per_hz)),
                                            1, pipe_.size() - 1)) {
  formants_[0].tune(engine_->exhaust_hz[1] * per_hz, 3);
  formants_[1].tune(engine_->exhaust_hz[2] * per_hz, 3.5F);
  rasp_band_.tune(2.4F * engine_->exhaust_hz[2] * per_hz, 1.1F);
  airbox_[0].tune(engine_->intake_hz * per_hz, 4.5F);
  airbox_[1].tune(2.3F * engine_->intake_hz * per_hz, 4);
  bulkhead_.tune(520 * per_hz, 0.8F);
  block_.tune(1850 * per_hz, 9);
}

void EngineSynth::follow_controls(float seconds) {
  constexpr float shunt_rad_per_s = 2 * std::numbers::pi_v<float> * 9, shunt_damping_per_s = 14;
  wind_up_speed_ -= (wind_up_ * shunt_rad_per_s + wind_up_speed_ * shunt_damping_per_s) * seconds;
  wind_up_ += wind_up_speed_ * shunt_rad_per_s * seconds + 1e-9F;
  if (rpm_ == 0) rpm_ = controls.rpm;
  ease(rpm_, controls.rpm, 0.025F, seconds);
  ease(revs_, controls.revs, 0.025F, seconds);
  ease(throttle_, controls.throttle, 0.025F, seconds);
  ease(settled_throttle_, controls.ignition ? controls.throttle : 0, 0.2F, seconds);
  ease(cabin_, controls.cabin, 0.03F, seconds);
  ease(intake_share_, controls.intake, 0.05F, seconds);

  // The top of the range has most of the change, because that is where a rally car is driven.
  const float on_cam = std::pow(revs_, 5.0F);
  const float effort = throttle_ * (0.35F + 0.75F * on_cam);
  wanted_level_ = std::lerp(1.35F, 1.0F, throttle_) * (0.66F + 0.1F * revs_ + 0.32F * on_cam);
  const float rasp = engine_->rasp + controls.blown;
  drive_ = 0.7F + (0.5F + 1.8F * rasp) * effort;
  rasp_ = rasp * (0.15F + 1.3F * effort);
  const float open_hz = engine_->silencer_hz * (1 + controls.blown);
  silencer_.tune(std::min(std::lerp(950.0F, open_hz, 0.15F * revs_ + effort), 12'000.0F) * per_hz,
                 0.75F);
  // The intake barks as the throttle opens, before the flow has settled.
  const float bark = std::max(throttle_ - settled_throttle_, 0.0F);
  intake_gain_ = engine_->intake * (0.06F + 0.8F * throttle_ + 1.6F * bark);
}

void EngineSynth::fire(float firings_a_sample) {
  const float last_beat = engine_->beats[cylinder_];
  cylinder_ = (cylinder_ + 1) % engine_->beats.size();
  const float beat = engine_->beats[cylinder_];
  const float unevenness = std::lerp(0.35F, 0.14F, throttle_);
  float strength = beat * std::lerp(0.5F, 1.0F, throttle_) * noise_.between(1 - unevenness, 1);
  if (!controls.ignition || noise_.chance(controls.misfire * (cylinder_ == 0 ? 1 : 0.15F))) {
    // The unburnt charge sometimes goes off in the exhaust.
    strength = noise_.chance(0.05F * throttle_) ? 1.6F : 0.1F;
  }
  if (cylinder_ % 2 == 0) knock_ = controls.misfire * noise_.between(0.5F, 1);

  // A pulse is sharper under load, and never so long that an idle loses its beat.
  pulse_rate_ = std::max(firings_a_sample / std::lerp(0.13F, 0.06F, throttle_), 0.025F);
  // The pulse began between two samples, and starting it that far on avoids aliasing.
  const float age = std::min(-until_firing_ / firings_a_sample, 1.0F) * pulse_rate_;
  charge_ += strength * (1 - age);
  pressure_ += strength * age;
  until_firing_ += 1 + 0.25F * (beat - last_beat) + 0.012F * noise_();
}

float EngineSynth::exhaust(float pulse, float gust) {
  constexpr float pipe_reflection = -0.42F, pipe_tone = 0.3F;
  const float returned = pipe_[(now_ - pipe_samples_) % pipe_.size()];
  const float in_pipe = pulse + pipe_reflection * pipe_loss_.low_pass(returned, pipe_tone);
  pipe_[now_++ % pipe_.size()] = in_pipe;
  const float rough = in_pipe + 0.5F * rasp_ * gust;
  const float rung =
      in_pipe + 1.5F * formants_[0](rough).band + (1 + 2.5F * rasp_) * formants_[1](rough).band;
  // Saturation gives the bark of a loud exhaust.
  return silencer_(soft_clip(rung * drive_) +
                   0.8F * rasp_ * rasp_band_(0.7F * gust + 4 * pulse).band)
      .low;
}

float EngineSynth::intake(float pulse, float gust) {
  const float flow = pulse + 0.7F * gust;
  return intake_gain_ * soft_clip(5 * airbox_[0](flow).band + 5 * airbox_[1](flow).band);
}

void EngineSynth::generate(std::span<float> samples, float pitch) {
  constexpr float shunt_depth = 0.03F, cabin_hz = 125;
  follow_controls(samples.size() * per_hz);
  const float firing_hz = rpm_ * pitch * (1 + shunt_depth * wind_up_) / 120 * engine_->beats.size();
  const float firings_a_sample = std::clamp(firing_hz, 1.0F, 2000.0F) * per_hz;
  // A cabin booms at its own note. Outside, the filter brings out the note of the revs.
  boom_.tune(std::lerp(firings_a_sample, cabin_hz * per_hz, cabin_), 1.6F);
  for (float& sample : samples) {
    until_firing_ -= firings_a_sample;
    if (until_firing_ <= 0) fire(firings_a_sample);
    // Two one-pole stages shape each pulse, which peaks at its strength.
    pressure_ += (charge_ - pressure_) * pulse_rate_;
    charge_ += 1e-9F - charge_ * pulse_rate_;
    const float pressure = pressure_ * std::numbers::e_v<float>;
    const float pulse = pulse_mean_.high_pass(pressure, rumble_cut);
    // Noise that is modulated by the pulses stands for turbulence.
    const float gust = (pressure + 0.02F) * noise_();
    const float tail = exhaust(pulse, gust);
    const float nose = intake(pulse, gust);
    const float knocking = block_(25 * std::exchange(knock_, 0) + 0.25F * gust).band;
    const float boom = 0.8F * boom_(tail).band;
    const float outside = 0.9F * (tail * (1 - 0.4F * intake_share_) + nose * intake_share_) + boom;
    const float inside = 0.8F * bulkhead_(tail).low + boom + 0.55F * nose;
    const float heard = outside + (inside - outside) * cabin_ + knocking;
    sample = output_mean_.high_pass(heard, rumble_cut) * level_.low_pass(wanted_level_, 0.01F);
  }
}

}  // namespace hairpin::audio
