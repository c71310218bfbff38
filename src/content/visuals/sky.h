#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "content/country.h"
#include "gfx/lighting.h"

namespace hairpin::content {

/// The colours of the sky and the light for one hour and one kind of weather, in sRGB from 0 to 1.
struct SkyColours {
  glm::vec3 zenith{};
  glm::vec3 horizon{};  ///< This is also the fog's colour.
  glm::vec3 sun{};      ///< The colour of the sun's disc and glare.
  glm::vec3 cloud{};
  glm::vec3 low_light{};   ///< The colour of a white surface in the shade.
  glm::vec3 high_light{};  ///< The colour of a white surface in the sun.
  glm::vec3 backdrop{};    ///< The tint of the painted land at the horizon, if the stage has any.
};

[[nodiscard]] SkyColours mix(const SkyColours& from, const SkyColours& to, float fraction);

enum class SkySet : std::uint8_t { clear, cloudy, storm, blizzard };

inline constexpr std::array sky_hours{5, 6, 8, 10, 12, 15, 17, 18, 19, 20, 22, 24};

/// The two rows of `sky_hours` that an hour lies between.
struct HourBlend {
  std::size_t from = 0, to = 0;
  float fraction = 0;
};
[[nodiscard]] HourBlend hour_blend_at(float hour);

/// A location's sky at every hour.
struct Sky {
  /// They are indexed by `SkySet`, then by `sky_hours`.
  std::array<std::array<SkyColours, sky_hours.size()>, 4> colours;
  float visibility_m = 0;
  float noon_elevation_rad = 0;
  float clouds = 0;  ///< The fraction of the sky that clouds cover in clear weather.
  float mist = 0;    ///< How readily mist gathers in the valleys, from 0 to 1.
  gfx::Grade grade;

  [[nodiscard]] SkyColours at(SkySet set, float hour) const;
};

/// Returns a country's built-in sky.
[[nodiscard]] Sky sky_of(Country country);

}  // namespace hairpin::content
