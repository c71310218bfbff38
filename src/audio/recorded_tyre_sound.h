#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "audio/recorded_engine_sound.h"
#include "content/stage/stage.h"

namespace hairpin::audio {

/// Plays recordings of tyres by CMR2's rules. It keeps references to the mixer and the tyres.
class RecordedTyreSound {
 public:
  RecordedTyreSound(Mixer& mixer, const content::RecordedTyres& tyres)
      : mixer_(mixer), tyres_(tyres) {}

  /// Call this once per step. Returns false if the recordings lack this ground's sound.
  bool follow(const view::CarView& car, const content::Stage& stage, const Hearing& hearing);

 private:
  /// The voices of one set, which fade in and out as the ground changes.
  struct Layer {
    float level = 0;
    Loop rolling, skidding, wheelspin, locked_wheels;
  };

  /// Returns the set of the ground under most wheels, or nothing while the car is in the air.
  [[nodiscard]] std::optional<std::uint8_t> set_under(const view::CarView& car,
                                                      const content::Stage& stage) const;
  void play(const content::TyreSoundSet& set, const view::CarView& car, const Hearing& hearing,
            Layer& layer) const;

  Mixer& mixer_;
  const content::RecordedTyres& tyres_;
  std::map<std::uint8_t, Layer> layers_;
  std::uint8_t ground_ = content::RecordedTyres::silent;
  std::size_t variant_ = 0;
  int variant_left_cs_ = 0;
  Random random_;
};

}  // namespace hairpin::audio
