#pragma once

#include <glm/vec3.hpp>

#include "audio/mixer.h"
#include "content/time_step.h"
#include "view/race_view.h"

namespace hairpin::audio {

inline constexpr float sound_m_per_s = 343;

/// Returns the attenuation, pan, Doppler shift and air absorption of a sound at `position`. The
/// further off it is, the more of it arrives as reflections.
[[nodiscard]] VoiceParams spatialise(glm::vec3 position, glm::vec3 velocity,
                                     const view::Listener& listener);

/// How a car is heard in one step.
struct Hearing {
  VoiceParams spatial;
  bool own = false;     ///< It is the listener's car. Others play only their main sounds.
  bool inside = false;  ///< The listener is in it.
  content::TimeStep time_step;
  float width = 0;  ///< The pan of the car's right side, relative to its middle.
  float ahead = 0;  ///< It is 1 if the listener is in front of the car, and 0 behind.

  /// `side` runs from -1 for the car's left to 1 for its right.
  [[nodiscard]] VoiceParams at_side(float side) const { return spatial.panned(side * width); }
};

[[nodiscard]] Hearing hearing_of(const view::CarView& car, const view::Listener& listener, bool own,
                                 content::TimeStep time_step);

}  // namespace hairpin::audio
