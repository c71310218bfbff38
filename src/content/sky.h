#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>

#include "content/country.h"

namespace hairpin {

/// The sky and the light at one hour in one kind of weather, as displayed colours from 0 to 1.
struct SkyColours {
  glm::vec3 zenith{};
  glm::vec3 horizon{};  ///< Also the fog's.
  glm::vec3 sun{};      ///< Its disc and glare.
  glm::vec3 cloud{};
  glm::vec3 low_light{};   ///< On a white thing in the shade.
  glm::vec3 high_light{};  ///< On a white thing in the sun.
  glm::vec3 backdrop{};    ///< Of painted land at the horizon, for a stage that has it.
};

[[nodiscard]] SkyColours mix(const SkyColours& from, const SkyColours& to, float share);

enum class SkySet : std::uint8_t { clear, cloudy, storm, blizzard };

inline constexpr std::array sky_hours{5, 6, 8, 10, 12, 15, 17, 18, 19, 20, 22, 24};

/// A place's sky at every hour.
struct Sky {
  /// By `SkySet`, then by `sky_hours`.
  std::array<std::array<SkyColours, sky_hours.size()>, 4> colours;
  float visibility_m = 0;
  float noon_elevation_rad = 0;
  float clouds = 0;  ///< The share of a clear sky that they cover.

  [[nodiscard]] SkyColours at(SkySet set, float hour) const;
};

/// Our own sky for a country.
[[nodiscard]] Sky sky_of(Country country);

}  // namespace hairpin
