#pragma once

#include <cstdint>
#include <memory>

#include "audio/engine_synth.h"
#include "audio/hearing.h"
#include "content/sound_bank.h"

namespace hairpin::audio {

/// Plays a synthesised engine with its turbo and transmission. It keeps references to the mixer and
/// the bank.
class EngineSound {
 public:
  EngineSound(Mixer& mixer, const content::SoundBank& bank,
              std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed);

  /// Call this once per step.
  void follow(const view::CarView& car, const Hearing& hearing);

 private:
  void update_flare(const view::CarView& car, float step_s);
  void update_synth(const view::CarView& car, const Hearing& hearing);
  void change_gear(const view::CarView& car, const Hearing& hearing, bool up);
  void update_whine(const view::CarView& car, const Hearing& hearing);
  void update_turbo(const view::CarView& car, const Hearing& hearing);
  void update_overrun(const view::CarView& car, const Hearing& hearing);
  void backfire(const Hearing& hearing, float volume);

  Mixer& mixer_;
  const content::SoundBank& bank_;
  std::shared_ptr<const content::EngineSounds> engine_;
  std::shared_ptr<EngineSynth> synth_;
  Mixer::Handle voice_;
  Loop gear_whine_, axle_whine_, turbo_;
  WhiteNoise noise_;
  int last_gear_ = 0;  ///< It skips neutral, because a shift passes through that.
  float boost_ = 0;
  /// The revs rise by this fraction, and the load falls, as the tyres skip on loose ground.
  float flare_ = 0, wanted_flare_ = 0;
  float cut_s_ = 0;     ///< The time left of a shift's ignition cut.
  float lifted_s_ = 9;  ///< How long the throttle has been closed.
  float running_ = 1;   ///< It falls to 0 as a wrecked engine dies.
};

}  // namespace hairpin::audio
