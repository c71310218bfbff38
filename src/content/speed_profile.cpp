#include "content/speed_profile.h"

#include <algorithm>
#include <cstddef>

#include "content/car_spec.h"
#include "content/grip.h"

namespace hairpin {
namespace {

constexpr Fixed flat_out_m_per_s = 60_fx;
constexpr Fixed bend_span_m = 20_fx;
/// Tarmac has more side grip than a car can turn into line before it spins.
constexpr Fixed most_cornering_m_per_s2 = 30_fx;
/// A car that flies for longer than this cannot steer or brake for what comes next.
constexpr Fixed straight_landing_m = 48_fx;

/// Any faster, and a jump overshoots its landing slope.
constexpr Fixed longest_flight_m_per_s = 43_fx;

/// Over a crest the tyres let go once the road falls away faster than the car can. Their reach
/// makes that rather later than gravity alone would.
Fixed lift_off_m_per_s(const Route& route, Fixed at_m) {
  constexpr Fixed half_span_m = 16_fx;
  constexpr Fixed reach_m = 0.5_fx;
  const auto height_m = [&](Fixed ahead_m) { return route.position_at(at_m + ahead_m).y; };
  const Fixed fall_m =
      height_m(0_fx) * 2 - height_m(-half_span_m) - height_m(half_span_m) - reach_m;
  if (fall_m < 1_fx) return flat_out_m_per_s;
  return half_span_m * sqrt(gravity_m_per_s2 / fall_m);
}

}  // namespace

SpeedProfile::SpeedProfile(const Route& route, Tyre tyre, Fixed wetness, Commitment commitment)
    : route_(route), m_per_s_(route.points.size()) {
  const auto grip_at = [&](std::size_t index) {
    return spec_of(route.points[index].surface).grip(tyre, wetness);
  };
  for (std::size_t index = 0; index < m_per_s_.size(); ++index) {
    const Grip grip = grip_at(index);
    const Fixed sideways_m_per_s2 =
        std::min(grip.sliding * grip_unit_m_per_s2 * (grip.side - rear_side_loss / 2),
                 most_cornering_m_per_s2);
    const Fixed turn =
        std::max(abs(route.curvature(route.points[index].at_m, bend_span_m)), 0.002_fx);
    m_per_s_[index] =
        std::min(sqrt(sideways_m_per_s2 * commitment.cornering / turn), flat_out_m_per_s);
  }

  const std::vector<Fixed> bends_m_per_s = m_per_s_;
  for (std::size_t index = 0; index < m_per_s_.size(); ++index) {
    const Fixed at_m = route.points[index].at_m;
    const Fixed lift_off = lift_off_m_per_s(route, at_m);
    for (Fixed ahead_m; lift_off < flat_out_m_per_s && ahead_m < straight_landing_m;
         ahead_m += 4_fx) {
      const Fixed landing_m_per_s =
          std::min(bends_m_per_s[route.index_at(at_m + ahead_m)], longest_flight_m_per_s);
      m_per_s_[index] = std::min(m_per_s_[index], std::max(lift_off, landing_m_per_s));
    }
  }

  // Backwards, leaving room to brake. A loop's end brakes for its beginning, so it takes two turns.
  for (int turn = route.loop ? 2 : 1; turn > 0; --turn) {
    for (std::size_t index = m_per_s_.size() - 1; index > 0; --index) {
      // Braking and turning share one budget.
      const Fixed turning = square(std::min(m_per_s_[index] / bends_m_per_s[index], 1_fx));
      const Fixed braking_m_per_s2 = grip_at(index).sliding * grip_unit_m_per_s2 *
                                     commitment.braking * (1_fx - turning * 0.6_fx);
      const Fixed gap_m = route.points[index].at_m - route.points[index - 1].at_m;
      m_per_s_[index - 1] = std::min(m_per_s_[index - 1],
                                     sqrt(square(m_per_s_[index]) + 2 * braking_m_per_s2 * gap_m));
    }
    if (route.loop) m_per_s_.back() = m_per_s_.front();
  }
}

Fixed SpeedProfile::m_per_s_at(Fixed at_m) const {
  const auto [index, share] = route_.piece_at(at_m);
  return lerp(m_per_s_[index], m_per_s_[index + 1], share);
}

}  // namespace hairpin
