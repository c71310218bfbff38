#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "audio/mixer.h"

struct SpeexResamplerState_;

namespace hairpin::audio {

/// Plays the co-driver's takes in turn, resampled by SpeexDSP and shaken by the road.
class Intercom final : public Generator {
 public:
  float shake = 0;      ///< It runs from 0 on a smooth road to 1.
  bool paused = false;  ///< The current take ends, but the next does not begin.

  /// A `rate` above 1 makes the speech quicker and higher.
  void say(std::vector<AudioClip> takes, float rate);
  /// Fades the current take out, and drops the rest.
  void break_off();
  [[nodiscard]] bool is_speaking() const { return !queue_.empty() && queue_.front().position > 0; }

  void generate(std::span<float> samples, float pitch) override;

 private:
  struct Playback {
    AudioClip take;
    std::shared_ptr<SpeexResamplerState_> resampler;
    std::size_t position = 0;
    bool breaks_off = false;
    float fade = 1;
  };

  /// Returns how many samples it wrote, which is fewer than were wanted once the take has ended.
  static std::size_t resample(Playback& playback, std::span<float> samples);
  void apply_shake(std::span<float> samples);

  std::deque<Playback> queue_;
  std::array<float, 128> recent_{};  ///< A delay line, whose moving tap makes the pitch waver.
  std::size_t now_ = 0;
  std::array<float, 2> phases_rad_{};
  OnePole depth_;
};

}  // namespace hairpin::audio
