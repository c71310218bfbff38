#pragma once

#include <array>
#include <string>
#include <vector>

#include "content/car/car_spec.h"
#include "core/io/toml_value.h"
#include "formats/nfspu/handling_file.h"
#include "import/nfspu/car_shape.h"

namespace hairpin::importer::nfspu {

/// Everything about an imported car that decides how it drives. Each figure is kept within a range
/// that both handling models can drive.
struct CarFigures {
  /// Estimates the figures from a row of assets/nfspu.toml and the model, which may be null.
  [[nodiscard]] static CarFigures estimated(const TomlValue& row, const CarShape* shape);
  /// Reads what `text` wrote. Throws an Error if it is anything else.
  [[nodiscard]] static CarFigures parse(std::string_view text);

  /// Takes each of the file's figures that is plausible.
  void take(const formats::nfspu::HandlingFile& file);
  [[nodiscard]] std::string text() const;

  /// Returns the classic class with the same driven wheels and a like power, at this car's size.
  [[nodiscard]] content::CarSpec classic_spec() const;
  [[nodiscard]] content::CarSpec simulation_spec() const;

  Vec3 half_size_m;
  Fixed mass_kg;  ///< Without the crew.
  Fixed wheelbase_m, track_m, wheel_radius_m;
  Fixed front_weight_fraction, front_drive_fraction;
  Fixed top_speed_m_per_s;
  Fixed limiter_rpm, unboosted_fraction;
  std::array<Fixed, 9> torque_n_m{};  ///< At even steps from 0 rpm to the limiter.
  std::vector<Fixed> gears_km_per_h;  ///< The speed at the limiter in each gear.

 private:
  [[nodiscard]] Fixed power_kw() const;
  void clamp();
};

}  // namespace hairpin::importer::nfspu
