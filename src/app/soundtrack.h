#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "app/meeting.h"
#include "audio/race_sound.h"
#include "game/co_driver.h"

namespace hairpin {

/// Car 0's co-driver, and the sound of its race. Borrows the meeting.
class Soundtrack {
 public:
  Soundtrack(const Meeting& meeting, const Options& options);

  /// Call once the race has been started again.
  void begin();
  /// Call after each step. `is_ahead` says whether a split's steps beat the best run's.
  void follow(const CameraRig& rig,
              const std::function<bool(std::size_t split, int steps)>& is_ahead = {});

  /// Call once a frame, for the music and beeps of the pause and the results.
  void set_scene(bool paused, Phase phase);
  void render(std::span<std::int16_t> samples) { sound_.render(samples); }

  [[nodiscard]] std::span<const PaceNote> called() const { return co_driver_->called(); }

 private:
  const Race& race_;
  CallTiming timing_;
  bool mirrored_;
  SoundBank bank_;
  Voice voice_;
  RaceSound sound_;
  std::optional<CoDriver> co_driver_;
  bool paused_ = false;
};

}  // namespace hairpin
