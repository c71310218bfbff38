#pragma once

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <optional>

#include "audio/mixer.h"
#include "audio/recorded_engine_sound.h"
#include "audio/recorded_tyre_sound.h"
#include "content/event.h"
#include "content/sound_bank.h"
#include "content/time_step.h"
#include "core/math/floats.h"
#include "core/math/random.h"
#include "view/car_view.h"
#include "view/race_view.h"

namespace hairpin::audio {

/// Returns the distance attenuation, pan and Doppler shift of a sound at `position`.
[[nodiscard]] VoiceParams spatialise(glm::vec3 position, glm::vec3 velocity,
                                     const view::Listener& listener);

/// Plays all the sounds of one car. It keeps references to the mixer and the bank.
class CarSound {
 public:
  CarSound(Mixer& mixer, const content::SoundBank& bank,
           std::shared_ptr<const content::EngineSounds> engine);

  /// Call this once per step. Only the listener's own car plays its detailed sounds.
  void follow(const view::CarView& car, const content::Stage& stage, const view::Listener& listener,
              bool own, content::TimeStep time_step);
  void present(const content::Event& event);

 private:
  void update_engine(const view::CarView& car, bool inside, bool own);
  void update_turbo(const view::CarView& car, content::TimeStep time_step);
  /// `stereo_width` is how far to the listener's right the car's right side lies, from -1 to 1.
  void update_tyres(const view::CarView& car, float stereo_width, float level);
  [[nodiscard]] VoiceParams positioned(float volume, float pitch = 1) const {
    return spatial_.scaled(volume, pitch);
  }
  void play(const AudioClip& clip, float volume) {
    mixer_.play(clip, positioned(volume, 0.92F + 0.16F * to_float(random_.fraction())));
  }

  Mixer& mixer_;
  const content::SoundBank& bank_;
  std::shared_ptr<const content::EngineSounds> engine_;
  std::optional<RecordedEngineSound> recorded_engine_;
  std::optional<RecordedTyreSound> recorded_tyres_;
  VoiceParams spatial_;
  std::array<Loop, 3> coasting_, pulling_;
  std::array<Loop, 2> rolling_;  ///< One is for the left wheels and one for the right.
  Loop whine_, turbo_, skidding_, scraping_;
  float boost_ = 0, scrape_ = 0;
  int lifted_cs_ = 0;
  int last_hit_cs_ = -content::cs_per_s;
  Random random_;
};

}  // namespace hairpin::audio
