#include "formats/nfspu/handling_file.h"

#include "formats/nfspu/article.h"

namespace hairpin::formats::nfspu {

HandlingFile::HandlingFile(const ByteReader& file) {
  constexpr double n_m_per_lb_ft = 1.356, m_per_s_per_mph = 0.447, m_per_inch = 0.0254;
  constexpr std::size_t max_gears = 6;
  const ByteReader data = file.part(0, size_bytes);
  const auto number = [&](std::uint64_t offset) -> double { return finite_or_zero(data, offset); };
  mass_kg = number(0x40);
  wheelbase_m = number(0x44) / 1000;
  wheel_radius_m = number(0x8c) * m_per_inch / 2 + number(0x84) * number(0x88) / 100'000;
  front_drive_fraction = number(0x5c) / 100;
  front_weight_fraction = number(0xf0) / 100;
  top_speed_m_per_s = number(0x90) * m_per_s_per_mph;
  limiter_rpm = number(0x94);
  // The count may include reverse and neutral, so an unused ratio also ends the list.
  for (std::size_t gear = 0; gear < std::min<std::size_t>(data.u32(0x50), max_gears); ++gear) {
    const double ratio = number(0x68 + 4 * gear) * number(0x80);
    if (ratio <= 0 || (gear > 0 && ratio >= gear_ratios.back())) break;
    gear_ratios.push_back(ratio);
  }
  for (std::size_t point = 0; point < torque_n_m.size(); ++point)
    torque_n_m[point] = number(0x9c + 4 * point) * n_m_per_lb_ft;
}

}  // namespace hairpin::formats::nfspu
