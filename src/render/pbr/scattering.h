#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace hairpin::render {

/// The radiance of the upper half of the sky, in rows from the horizon up. It is symmetrical about
/// the sun's azimuth, so it holds only one side.
struct SkyView {
  static constexpr int columns = 48, rows = 32;
  std::array<glm::vec4, std::size_t{columns} * rows> texels{};

  /// Returns a texel's direction, with the sun's azimuth along x. Texels are smallest at the
  /// horizon.
  [[nodiscard]] static glm::vec3 direction(int column, int row);
  /// Returns the solid angle of a texel and of its mirror image together.
  [[nodiscard]] static float solid_angle(int column, int row);
};

/// Rayleigh and Mie scattering in a clear atmosphere, with Hillaire's approximation of multiple
/// scattering. Results are for a sun that gives 1 lux in space.
class AtmosphericScattering {
 public:
  AtmosphericScattering();

  /// Returns the fraction of the sunlight that reaches a height.
  [[nodiscard]] glm::vec3 transmittance(float height_km, float sun_sine) const;
  [[nodiscard]] SkyView sky_view(float sun_sine) const;

 private:
  /// A function of the height and of the sine of the sun's elevation.
  class Table {
   public:
    Table(int heights, int angles, const auto& value_at);
    [[nodiscard]] glm::vec3 at(float height_km, float sun_sine) const;

   private:
    int heights_, angles_;
    std::vector<glm::vec3> values_;
  };

  [[nodiscard]] glm::vec3 multiple_scattering(float height_km, float sun_sine) const;

  Table transmittance_, multiple_scattering_;
};

}  // namespace hairpin::render
