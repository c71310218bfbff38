#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "audio/mixer.h"
#include "content/engine_sounds.h"
#include "core/math/filters.h"

namespace hairpin::audio {

/// Synthesises an engine firing by firing. Each pulse rings the resonances of the exhaust and the
/// intake, which stay put as the revs sweep through them.
class EngineSynth final : public Generator {
 public:
  /// All but the first two run from 0 to 1.
  struct Controls {
    float rpm = 1000;
    bool ignition = true;
    float revs = 0;  ///< The fraction of the limiter.
    float throttle = 0;
    float intake = 0.3F;  ///< How much of the intake reaches the listener.
    float cabin = 0;      ///< It is 1 inside the car.
    float misfire = 0;    ///< One cylinder fails this often, and the bearings knock.
    float blown = 0;      ///< The exhaust has lost its silencer.
  };

  EngineSynth(std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed);

  Controls controls;
  /// Makes the revs ring, as they do when the driveline winds up and lets go.
  void shunt(float strength) { wind_up_speed_ += strength; }

  void generate(std::span<float> samples, float pitch) override;

 private:
  void follow_controls(float seconds);
  void fire(float firings_a_sample);
  [[nodiscard]] float exhaust(float pulse, float gust);
  [[nodiscard]] float intake(float pulse, float gust);

  std::shared_ptr<const content::EngineSounds> engine_;
  WhiteNoise noise_;

  // These follow the controls.
  float rpm_ = 0, revs_ = 0, throttle_ = 0, settled_throttle_ = 0, cabin_ = 0, intake_share_ = 0;
  float wind_up_ = 0, wind_up_speed_ = 0;
  float drive_ = 1, rasp_ = 0, intake_gain_ = 0, wanted_level_ = 0;

  std::size_t cylinder_ = 0;
  float until_firing_ = 0;  ///< It is in mean intervals between firings.
  float charge_ = 0, pressure_ = 0, pulse_rate_ = 0.05F, knock_ = 0;

  std::array<float, 512> pipe_{};
  std::size_t pipe_samples_, now_ = 0;
  OnePole pipe_loss_, pulse_mean_, output_mean_, level_;
  std::array<StateVariableFilter, 2> formants_, airbox_;
  StateVariableFilter rasp_band_, silencer_, boom_, bulkhead_, block_;
};

}  // namespace hairpin::audio
