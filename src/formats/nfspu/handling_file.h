#pragma once

#include <array>
#include <vector>

#include "core/io/byte_reader.h"

namespace hairpin::formats::nfspu {

/// The figures of a .sim file that hold for any car model, in SI units. They are not checked
/// against a plausible range, and one that is not a number is 0.
struct HandlingFile {
  static constexpr std::size_t size_bytes = 328;
  static constexpr int rpm_per_torque_figure = 500;

  explicit HandlingFile(const ByteReader& file);

  double mass_kg, wheelbase_m, wheel_radius_m;
  double front_drive_fraction, front_weight_fraction;
  double top_speed_m_per_s, limiter_rpm;
  std::vector<double> gear_ratios;  ///< They are the forward ones, and include the final drive.
  std::array<double, 21> torque_n_m{};
};

}  // namespace hairpin::formats::nfspu
