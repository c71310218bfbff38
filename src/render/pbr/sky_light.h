#pragma once

#include <glm/glm.hpp>

#include <array>

#include "gfx/lighting.h"
#include "render/pbr/scattering.h"

namespace hairpin::render {

/// The light of the sun and the sky in one view. All of it is linear and already exposed, and
/// illuminance is divided by pi, so that it is what a white surface reflects.
struct SkyLight {
  float exposure = 1;  ///< It turns candelas per square metre into the values that are drawn.
  glm::vec3 direct{};  ///< The beam of the sun, or by night of the moon.
  glm::vec3 on_clouds{};
  glm::vec3 ground{};  ///< The radiance of the land.
  float night = 0;     ///< It is 1 when the stars are out.
  SkyView view;
  /// The spherical harmonics of the irradiance that are symmetrical about the sun's azimuth, x:
  /// the factors of 1, y, x, 3y² - 1, xy and x² - z².
  std::array<glm::vec4, 6> irradiance{};
};

/// Works out a view's `SkyLight`. The exposure comes from the model, so no pixel is read back.
class SkyLighting {
 public:
  /// The result is valid until the next call.
  [[nodiscard]] const SkyLight& update(const gfx::DirectionalLight& sun,
                                       const gfx::Environment& environment);

 private:
  void light_physically(const gfx::PhysicalSky& sky, glm::vec3 towards_light);
  void light_as_authored(const gfx::DirectionalLight& sun, const gfx::Environment& environment);

  SkyLight light_;
  SkyView clear_sky_;
  float clear_sky_sine_ = 2;
};

[[nodiscard]] inline glm::vec3 to_linear(glm::vec3 encoded) {
  return glm::pow(glm::max(encoded, 0.0F), glm::vec3(2.2F));
}

}  // namespace hairpin::render
