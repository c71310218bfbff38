#pragma once

#include <array>

#include "audio/hearing.h"
#include "content/sound_bank.h"
#include "content/stage/stage.h"

namespace hairpin::audio {

/// Plays the place itself: weather, wildlife, crowds, and whatever rushes past. It keeps references
/// to the mixer and the bank.
class Ambience {
 public:
  Ambience(Mixer& mixer, const content::SoundBank& bank) : mixer_(mixer), bank_(bank) {}

  /// Call this once per step.
  void follow(const view::RaceView& race, const content::Stage& stage,
              const view::Listener& listener);

 private:
  /// `level` is the intensity of the rain that reaches the car.
  void update_rain(float level, float km_per_h, bool inside);
  /// `calm` is 1 when there is no rain, snow or speed to drown the animals out.
  void update_wildlife(const content::Stage& stage, float hour, float calm, float step_s);
  void update_crowds(const content::Stage& stage, const view::CarView& car,
                     const view::Listener& listener, float step_s);
  void pass_obstacles(const content::Stage& stage, const view::Listener& listener, float step_s);
  /// Returns an outdoor sound as it reaches the listener, who may be in the car.
  [[nodiscard]] VoiceParams outdoors(VoiceParams params) const {
    return is_inside_ ? params.scaled(0.6F).muffled(1800) : params;
  }

  Mixer& mixer_;
  const content::SoundBank& bank_;
  /// Each pair is panned left and right.
  std::array<Loop, 2> rain_, wind_, crickets_, murmur_, cheering_;
  std::array<float, 2> since_pass_s_{};
  float excitement_ = 0;
  float until_call_s_ = 0.3F;
  bool is_inside_ = false;
  WhiteNoise noise_{11};
};

}  // namespace hairpin::audio
