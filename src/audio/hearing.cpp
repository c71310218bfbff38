#include "audio/hearing.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace hairpin::audio {

VoiceParams spatialise(glm::vec3 position, glm::vec3 velocity, const view::Listener& listener) {
  constexpr float full_within_m = 7, fades_from_m = 450, silent_beyond_m = 700;
  constexpr float max_doppler_m_per_s = sound_m_per_s / 2;
  const float distance_m = std::max(glm::distance(position, listener.position), 1.0F);
  const glm::vec3 way = (position - listener.position) / distance_m;
  const float remoteness = std::max(distance_m / full_within_m, 1.0F);
  const auto wave_m_per_s = [&](glm::vec3 motion) {
    return sound_m_per_s + std::max(glm::dot(motion, way), -max_doppler_m_per_s);
  };
  return {.volume = std::pow(remoteness, -0.7F) *
                    (1 - glm::smoothstep(fades_from_m, silent_beyond_m, distance_m)),
          .pitch = wave_m_per_s(listener.velocity) / wave_m_per_s(velocity),
          .pan = std::clamp(0.9F * glm::dot(way, listener.right), -1.0F, 1.0F),
          .cutoff_hz = VoiceParams::unfiltered_hz * std::pow(remoteness, -0.75F),
          .send = 0.7F * std::pow(remoteness, 0.45F)};
}

Hearing hearing_of(const view::CarView& car, const view::Listener& listener, bool own,
                   content::TimeStep time_step) {
  const bool inside = own && listener.inside;
  const VoiceParams spatial =
      inside ? VoiceParams{.send = 0.45F} : spatialise(car.position, car.velocity, listener);
  const glm::vec3 to_listener = listener.position - car.position;
  const float along = glm::dot(to_listener, car.forward()) / (glm::length(to_listener) + 0.3F);
  return {.spatial = spatial,
          .own = own,
          .inside = inside,
          .time_step = time_step,
          .width = spatial.volume * glm::dot(car.orientation * glm::vec3(1, 0, 0), listener.right),
          .ahead = 0.5F + 0.5F * along};
}

}  // namespace hairpin::audio
