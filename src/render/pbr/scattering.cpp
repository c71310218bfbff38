#include "render/pbr/scattering.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hairpin::render {
namespace {

constexpr float ground_radius_km = 6360, air_depth_km = 100, eye_height_km = 0.25F;
constexpr float sphere_sr = 4 * std::numbers::pi_v<float>;

/// The coefficients of the air at one height, per kilometre.
struct Air {
  explicit Air(float height_km) {
    // Hillaire's constants describe very clean air, so there is more haze here.
    constexpr float aerosols = 3, ozone_gain = 1.5F;
    const float ozone = ozone_gain * std::max(1 - std::abs(height_km - 25) / 15, 0.0F);
    rayleigh = glm::vec3(0.005802F, 0.013558F, 0.0331F) * std::exp(-height_km / 8);
    mie = aerosols * 0.003996F * std::exp(-height_km / 1.2F);
    extinction = rayleigh + 1.11F * mie + glm::vec3(0.00065F, 0.001881F, 0.000085F) * ozone;
  }

  glm::vec3 rayleigh{}, extinction{};
  float mie = 0;
};

/// One step along a ray through the air.
struct AirStep {
  Air air;
  float along_km, height_km;
  glm::vec3 weight_km;  ///< The integral of the transmittance over the step.
};

/// Calls `visit` for each step from a height to space or to the ground. Returns the transmittance
/// to space.
glm::vec3 march_air(float height_km, float sine, int steps, const auto& visit) {
  const float radius_km = ground_radius_km + height_km;
  const float ahead_km = -radius_km * sine;
  const auto half_chord_squared = [&](float at_km) {
    return ahead_km * ahead_km + (at_km - height_km) * (2 * ground_radius_km + at_km + height_km);
  };
  const bool hits_ground = sine < 0 && half_chord_squared(0) > 0;
  const float length_km =
      hits_ground ? ahead_km - std::sqrt(half_chord_squared(0))
                  : ahead_km + std::sqrt(std::max(half_chord_squared(air_depth_km), 0.0F));
  glm::vec3 transmittance(1);
  for (int step = 0; step < steps; ++step) {
    // Steps grow with distance, because the air is thickest near the start.
    const float step_km = length_km * (2 * step + 1) / (steps * steps);
    const float along_km = length_km * step * step / (steps * steps) + step_km / 2;
    const float at_km = std::max(
        std::sqrt(radius_km * radius_km + along_km * (along_km - 2 * ahead_km)) - ground_radius_km,
        0.0F);
    const Air air(at_km);
    const glm::vec3 kept = glm::exp(-air.extinction * step_km);
    visit(AirStep{air, along_km, at_km, transmittance * (1.0F - kept) / air.extinction});
    transmittance *= kept;
  }
  return hits_ground ? glm::vec3(0) : transmittance;
}

/// Returns the sine of the sun's elevation at a step, which changes with the curve of the ground.
float sun_sine_at(const AirStep& step, float start_km, float sun_sine, float cosine_to_sun) {
  return ((ground_radius_km + start_km) * sun_sine + step.along_km * cosine_to_sun) /
         (ground_radius_km + step.height_km);
}

float mie_phase(float cosine) {
  constexpr float anisotropy = 0.78F;
  const float spread = 1 + anisotropy * (anisotropy - 2 * cosine);
  return (1 - anisotropy * anisotropy) / (sphere_sr * spread * std::sqrt(spread));
}

float half_azimuth_sine(float column) {
  return std::clamp(column / (SkyView::columns - 1), 0.0F, 1.0F);
}

float elevation_sine(float row) {
  const float fraction = std::clamp(row / (SkyView::rows - 1), 0.0F, 1.0F);
  return fraction * fraction;
}

}  // namespace

glm::vec3 SkyView::direction(int column, int row) {
  const float half_sine = half_azimuth_sine(column), up = elevation_sine(row);
  const float cosine = 1 - 2 * half_sine * half_sine, level = std::sqrt(1 - up * up);
  return {level * cosine, up, level * std::sqrt(1 - cosine * cosine)};
}

float SkyView::solid_angle(int column, int row) {
  return 4 *
         (std::asin(half_azimuth_sine(column + 0.5F)) -
          std::asin(half_azimuth_sine(column - 0.5F))) *
         (elevation_sine(row + 0.5F) - elevation_sine(row - 0.5F));
}

// Both axes are squared, so that the samples gather near the ground and near the horizon.
AtmosphericScattering::Table::Table(int heights, int angles, const auto& value_at)
    : heights_(heights), angles_(angles) {
  for (int height = 0; height < heights; ++height) {
    const float up = static_cast<float>(height) / (heights - 1);
    for (int angle = 0; angle < angles; ++angle) {
      const float root = 2.0F * angle / (angles - 1) - 1;
      values_.push_back(value_at(0.01F + 0.99F * air_depth_km * up * up, root * std::abs(root)));
    }
  }
}

glm::vec3 AtmosphericScattering::Table::at(float height_km, float sun_sine) const {
  const glm::vec2 fraction(0.5F + std::copysign(0.5F, sun_sine) * std::sqrt(std::abs(sun_sine)),
                           std::sqrt(height_km / air_depth_km));
  const glm::vec2 place =
      glm::clamp(fraction, 0.0F, 0.9999F) * glm::vec2(angles_ - 1, heights_ - 1);
  const glm::ivec2 cell(place);
  const glm::vec2 within = place - glm::vec2(cell);
  const glm::vec3* first = &values_[cell.y * angles_ + cell.x];
  return glm::mix(glm::mix(first[0], first[1], within.x),
                  glm::mix(first[angles_], first[angles_ + 1], within.x), within.y);
}

AtmosphericScattering::AtmosphericScattering()
    : transmittance_(24, 64,
                     [](float height_km, float sun_sine) {
                       return march_air(height_km, sun_sine, 24, [](const AirStep& /*step*/) {});
                     }),
      multiple_scattering_(8, 24, [this](float height_km, float sun_sine) {
        return multiple_scattering(height_km, sun_sine);
      }) {}

glm::vec3 AtmosphericScattering::transmittance(float height_km, float sun_sine) const {
  return transmittance_.at(height_km, sun_sine);
}

/// Light that has been scattered twice is taken to be isotropic, so the orders form a geometric
/// series.
glm::vec3 AtmosphericScattering::multiple_scattering(float height_km, float sun_sine) const {
  constexpr int rays = 24;
  constexpr float golden_angle_rad = 2.39996F, ground_albedo = 0.18F;
  glm::vec3 second_order(0), transfer(0);
  for (int ray = 0; ray < rays; ++ray) {
    const float up = 1 - (2 * ray + 1.0F) / rays;
    const float cosine = up * sun_sine + std::sqrt((1 - up * up) * (1 - sun_sine * sun_sine)) *
                                             std::cos(golden_angle_rad * ray);
    march_air(height_km, up, 10, [&](const AirStep& step) {
      const glm::vec3 scattered = (step.air.rayleigh + step.air.mie) * step.weight_km;
      transfer += scattered;
      second_order += scattered / sphere_sr *
                      transmittance(step.height_km, sun_sine_at(step, height_km, sun_sine, cosine));
    });
    if (up < 0)
      second_order +=
          transmittance(0, sun_sine) * std::max(sun_sine, 0.0F) * 4.0F * ground_albedo / sphere_sr;
  }
  return second_order / (float{rays} - transfer);
}

SkyView AtmosphericScattering::sky_view(float sun_sine) const {
  const glm::vec3 sun(std::sqrt(1 - sun_sine * sun_sine), sun_sine, 0);
  SkyView view;
  std::array<float, SkyView::columns> cosines{};
  for (int row = 0; row < SkyView::rows; ++row) {
    for (int column = 0; column < SkyView::columns; ++column)
      cosines[column] = glm::dot(SkyView::direction(column, row), sun);
    march_air(eye_height_km, elevation_sine(row), 14, [&](const AirStep& step) {
      for (int column = 0; column < SkyView::columns; ++column) {
        const float cosine = cosines[column];
        const float sine = sun_sine_at(step, eye_height_km, sun_sine, cosine);
        const glm::vec3 single = step.air.rayleigh * (0.75F * (1 + cosine * cosine) / sphere_sr) +
                                 step.air.mie * mie_phase(cosine);
        const glm::vec3 light =
            single * transmittance(step.height_km, sine) +
            (step.air.rayleigh + step.air.mie) * multiple_scattering_.at(step.height_km, sine);
        view.texels[row * SkyView::columns + column] += glm::vec4(light * step.weight_km, 0);
      }
    });
  }
  return view;
}

}  // namespace hairpin::render
