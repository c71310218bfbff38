#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "audio/chassis_sound.h"
#include "audio/engine_sound.h"
#include "audio/recorded_engine_sound.h"
#include "audio/recorded_tyre_sound.h"
#include "content/event.h"

namespace hairpin::audio {

/// Plays all the sounds of one car. It keeps references to the mixer and the bank.
class CarSound {
 public:
  /// Cars with different seeds do not misfire and backfire in step.
  CarSound(Mixer& mixer, const content::SoundBank& bank,
           std::shared_ptr<const content::EngineSounds> engine, std::uint32_t seed);

  /// Call this once per step. Only the listener's own car plays its detailed sounds.
  void follow(const view::CarView& car, const content::Stage& stage, const view::Listener& listener,
              bool own, content::TimeStep time_step);
  void present(const content::Event& event);

  [[nodiscard]] float shake() const { return chassis_.shake(); }

 private:
  [[nodiscard]] float heard_strength(const content::Event& event) const;
  void crash(const content::Event& event);
  void scatter_debris(float strength);
  void play(const AudioClip& clip, float volume, Bus bus = Bus::crashes) {
    mixer_.play(clip, hearing_.spatial.scaled(volume, noise_.between(0.92F, 1.08F)), bus);
  }

  Mixer& mixer_;
  const content::SoundBank& bank_;
  std::shared_ptr<const content::EngineSounds> engine_;
  std::optional<EngineSound> synthesised_engine_;
  std::optional<RecordedEngineSound> recorded_engine_;
  std::optional<RecordedTyreSound> recorded_tyres_;
  ChassisSound chassis_;
  Hearing hearing_;
  int last_hit_cs_ = -content::cs_per_s;
  float last_hit_strength_ = 0;
  float recent_m_per_s_ = 0;  ///< It falls slowly, so a hit knows the speed before it.
  WhiteNoise noise_;
};

}  // namespace hairpin::audio
