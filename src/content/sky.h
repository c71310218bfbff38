#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

#include "content/country.h"

namespace hairpin {

/// The sky and the light at one hour in one kind of weather, as displayed colours from 0 to 1.
struct SkyColours {
  glm::vec3 zenith{};
  glm::vec3 horizon{};
  glm::vec3 fog{};
  glm::vec3 sun{};  ///< Its disc and glare.
  glm::vec3 cloud{};
  glm::vec3 low_light{};   ///< On a white thing in the shade.
  glm::vec3 high_light{};  ///< On a white thing in the sun.
};

enum class SkySet : std::uint8_t { clear, cloudy, storm, blizzard };

inline constexpr std::array sky_hours{5, 6, 8, 10, 12, 15, 17, 18, 19, 20, 22, 24};

/// By `SkySet`, then by `sky_hours`.
using SkyTable = std::array<std::array<SkyColours, sky_hours.size()>, 4>;

/// Our own sky for a country.
[[nodiscard]] SkyTable sky_of(Country country);

}  // namespace hairpin
