#include "content/stage/speed_profile.h"

#include <algorithm>
#include <cstddef>

namespace hairpin::content {
namespace {

constexpr Fixed bend_span_m = 20_fx;
/// Tarmac has more lateral grip than a person can use without spinning.
constexpr Fixed max_cornering_m_per_s2 = 30_fx;
/// A car cannot steer or brake in the air, so it must take off slowly enough for every bend within
/// this distance.
constexpr Fixed flight_range_m = 48_fx;

/// Returns the speed above which the car takes off at a crest, because the road falls away faster
/// than gravity and the wheels' droop can follow.
Fixed take_off_m_per_s(const Route& route, const VehicleLimits& limits, Fixed at_m) {
  constexpr Fixed half_span_m = 16_fx;
  const auto height_m = [&](Fixed ahead_m) { return route.position_at(at_m + ahead_m).y; };
  const Fixed fall_m =
      height_m(0_fx) * 2 - height_m(-half_span_m) - height_m(half_span_m) - limits.wheel_droop_m;
  if (fall_m < 1_fx) return limits.max_speed_m_per_s;
  return half_span_m * sqrt(limits.gravity_m_per_s2 / fall_m);
}

}  // namespace

SpeedProfile::SpeedProfile(const Route& route, const VehicleLimits& limits, GripUsage usage)
    : route_(route), m_per_s_(route.points.size()) {
  for (std::size_t index = 0; index < m_per_s_.size(); ++index) {
    const Fixed curvature =
        std::max(abs(route.curvature(route.points[index].at_m, bend_span_m)), 0.002_fx);
    const Fixed cornering_m_per_s2 =
        std::min(limits.on(route.points[index].surface).cornering_m_per_s2, max_cornering_m_per_s2);
    m_per_s_[index] =
        std::min(sqrt(cornering_m_per_s2 * usage.cornering / curvature), limits.max_speed_m_per_s);
  }

  const std::vector<Fixed> bends_m_per_s = m_per_s_;
  for (std::size_t index = 0; index < m_per_s_.size(); ++index) {
    const Fixed at_m = route.points[index].at_m;
    const Fixed take_off = take_off_m_per_s(route, limits, at_m);
    for (Fixed ahead_m; take_off < limits.max_speed_m_per_s && ahead_m < flight_range_m;
         ahead_m += 4_fx) {
      const Fixed landing_m_per_s =
          std::min(bends_m_per_s[route.index_at(at_m + ahead_m)], limits.max_jump_m_per_s);
      m_per_s_[index] = std::min(m_per_s_[index], std::max(take_off, landing_m_per_s));
    }
  }

  // A backward pass leaves room to brake. A loop needs two, because its end brakes for its
  // beginning.
  for (int pass = route.loop ? 2 : 1; pass > 0; --pass) {
    for (std::size_t index = m_per_s_.size() - 1; index > 0; --index) {
      // The friction circle: grip that is used for cornering is not there for braking.
      const Fixed turning = square(std::min(m_per_s_[index] / bends_m_per_s[index], 1_fx));
      const Fixed braking_m_per_s2 = limits.on(route.points[index].surface).braking_m_per_s2 *
                                     usage.braking * (1_fx - turning * 0.6_fx);
      const Fixed gap_m = route.points[index].at_m - route.points[index - 1].at_m;
      m_per_s_[index - 1] = std::min(m_per_s_[index - 1],
                                     sqrt(square(m_per_s_[index]) + 2 * braking_m_per_s2 * gap_m));
    }
    if (route.loop) m_per_s_.back() = m_per_s_.front();
  }
}

Fixed SpeedProfile::m_per_s_at(Fixed at_m) const {
  const auto [index, fraction] = route_.segment_at(at_m);
  return lerp(m_per_s_[index], m_per_s_[index + 1], fraction);
}

}  // namespace hairpin::content
