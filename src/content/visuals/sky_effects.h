#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>

#include "content/visuals/sky.h"
#include "gfx/model.h"

namespace hairpin::content {

/// The colours of an imported sky's sun and fog, for one hour and one kind of weather.
struct SunColours {
  glm::vec4 disc{1}, halo{};
  glm::vec4 dome{1, 1, 1, 0.5F};  ///< The dome's colour at the sun. Alpha is its weight.
  glm::vec3 glare{1};
  float glare_size = 0;  ///< As a fraction of the view's height.
  glm::vec3 fog{};
  float cloud_alpha = 0;
};

[[nodiscard]] SunColours mix(const SunColours& from, const SunColours& to, float fraction);

/// The sun, halo, lightning and fog that come with a CMR2 sky. A stage that has them is lit by that
/// game's rules.
struct SkyEffects {
  /// They are indexed by `SkySet`, then by `sky_hours`.
  std::array<std::array<SunColours, sky_hours.size()>, 4> colours;
  /// The sun's place relative to the camera, at every hour. Without it, our own sun is drawn.
  std::optional<glm::vec3> sun_position;
  gfx::Model disc, halo;  ///< They lie flat, with x to the camera's right and y up.
  gfx::Model lightning;   ///< A sheet that surrounds the camera, like the dome.
  gfx::Material glare;    ///< Without a texture, our own glow is used.
  /// Shadows take the colour of the sky's light and are half as dark, as they are on snow.
  bool pale_shadows = false;

  [[nodiscard]] SunColours at(SkySet set, float hour) const;
};

}  // namespace hairpin::content
