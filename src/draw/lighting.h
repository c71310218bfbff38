#pragma once

#include <glm/glm.hpp>

namespace hairpin {

/// The light, air and weather of one view. Colours are as displayed, from 0 to 1.
struct Lighting {
  glm::vec3 towards_sun{0, 1, 0};
  glm::vec3 sun{};  ///< What direct sunlight adds to `shade`.
  glm::vec3 shade{1};
  glm::vec3 zenith{}, horizon{};
  glm::vec3 glare{};  ///< Added to the air towards the sun.
  glm::vec3 cloud{};
  float cloud_cover = 0;
  float fog_per_m = 0;
  float wetness = 0;
  float darkness = 0;  ///< From 0 by day to 1 at night. Lamps are lit above 0.
  glm::vec3 wind_m_per_s{};
  float time_s = 0;

  glm::vec3 headlight_position{};
  glm::vec3 headlight_direction{};  ///< Its length is the beam's strength.
};

/// What the sun sees of the ground near a view.
struct SunView {
  glm::vec3 centre{};
  glm::mat4 projection{1};  ///< From the world, measured from `centre`, to a cube of ±1.
  glm::vec3 towards_sun{};
  /// The shadow pass holds this view's casters. Otherwise the last frame's shadows still stand.
  bool fresh = false;
};

}  // namespace hairpin
