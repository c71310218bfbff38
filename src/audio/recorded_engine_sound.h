#pragma once

#include <array>

#include "audio/hearing.h"
#include "audio/mixer.h"
#include "content/recorded_sounds.h"
#include "core/math/random.h"
#include "view/car_view.h"

namespace hairpin::audio {

/// Plays an engine's recordings by CMR2's rules. It keeps references to the mixer and the engine.
class RecordedEngineSound {
 public:
  RecordedEngineSound(Mixer& mixer, const content::RecordedEngine& engine)
      : mixer_(mixer), engine_(engine) {}

  /// Call this once per step.
  void follow(const view::CarView& car, const Hearing& hearing);

 private:
  void update_loops(float rpm, const Hearing& hearing);
  void update_whine(const view::CarView& car, const Hearing& hearing);
  void change_up(int gear, const Hearing& hearing);
  void update_overrun(const view::CarView& car, float rpm, const Hearing& hearing);
  void backfire(const Hearing& hearing);

  Mixer& mixer_;
  const content::RecordedEngine& engine_;
  std::array<Loop, 2> idling_, coasting_, pulling_;
  Loop whine_, burble_;
  float throttle_ = 0;  ///< It is eased, so that the loops cross-fade.
  int last_gear_ = 0;   ///< The last forward gear, because a shift passes through neutral.
  bool was_open_ = false, overruns_ = false;
  Random random_;
};

}  // namespace hairpin::audio
