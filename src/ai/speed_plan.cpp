#include "ai/speed_plan.h"

#include <algorithm>
#include <optional>

namespace hairpin::ai {
namespace {

constexpr Fixed landing_usage = 0.85_fx;

/// Air, gear changes and wheelspin take the rest of the engine's power.
constexpr Fixed power_usage = 0.9_fx;
constexpr Fixed min_planned_m_per_s = 6_fx;

content::SurfaceLimits blend(const content::SurfaceLimits& a, const content::SurfaceLimits& b,
                             Fixed fraction) {
  return {lerp(a.cornering_m_per_s2, b.cornering_m_per_s2, fraction),
          lerp(a.braking_m_per_s2, b.braking_m_per_s2, fraction),
          lerp(a.drag_per_s, b.drag_per_s, fraction), lerp(a.peak_slip, b.peak_slip, fraction)};
}

/// One plan serves every lap of a loop, so it is made for the wettest.
Fixed planned_wetness(const content::Conditions& conditions, const RacingLine& line, int index) {
  if (line.corridor().loop)
    return std::max(conditions.wetness_at(0_fx), conditions.wetness_at(1_fx));
  return conditions.wetness_at(Fixed::ratio(index, line.size()));
}

}  // namespace

SpeedPlan::SpeedPlan(const RacingLine& line, const sim::RaceSetup& race, int car,
                     const DriverTuning& tuning)
    : line_(line),
      tuning_(tuning),
      limits_(race.entries[car].spec.limits(race.entries[car].setup, 0_fx)),
      points_(line.size()) {
  limits_.gravity_m_per_s2 = race.cheats.gravity(limits_.gravity_m_per_s2);
  const content::VehicleLimits wet = race.entries[car].spec.limits(race.entries[car].setup, 1_fx);
  const int count = line.size();
  for (int index = 0; index < count; ++index) {
    const Fixed wetness = planned_wetness(race.conditions, line, index);
    const auto on = [&](content::Surface surface) {
      return blend(limits_.on(surface), wet.on(surface), wetness);
    };
    points_[index].grip = blend(on(line[index].surfaces[0]), on(line[index].surfaces[1]), 0.5_fx);
    measure_relief(index);
  }
  std::vector<Fixed> bends_m_per_s(count);
  for (int index = 0; index < count; ++index)
    points_[index].max_m_per_s = bends_m_per_s[index] = cornering_m_per_s(index);

  // A loop needs two passes each way, because its end leads into its beginning.
  const int passes = line.corridor().loop ? 2 : 1;
  for (int index = count * passes - 1; index >= 0; --index)
    leave_room_to_brake(index % count, bends_m_per_s[index % count]);
  for (Point& point : points_) point.reached_m_per_s = point.max_m_per_s;
  if (!line.corridor().loop) points_.front().reached_m_per_s = min_planned_m_per_s;
  for (int index = 0; index < count * passes - 1; ++index) accelerate_from(index % count);
}

void SpeedPlan::measure_relief(int index) {
  // The suspension smooths out anything shorter than this many points each way.
  constexpr int half_span = 4;
  if (!limits_.feels_hills) return;
  Fixed before_m, after_m;
  for (int chord = 0; chord < half_span; ++chord) {
    before_m += line_[index - 1 - chord].length_m;
    after_m += line_[index + chord].length_m;
  }
  const Fixed height_m = line_[index].position.y;
  const Fixed slope_before = (height_m - line_[index - half_span].position.y) / before_m;
  const Fixed slope_after = (line_[index + half_span].position.y - height_m) / after_m;
  points_[index].slope = (slope_before + slope_after) / 2;
  // A dip's extra grip is gone too soon to be worth all of its share.
  const Fixed curvature = (slope_after - slope_before) * 2 / (before_m + after_m);
  points_[index].load_per_m = limits_.downforce_per_m + std::min(curvature, curvature / 3);
}

Fixed SpeedPlan::resistance_m_per_s2(int index, Fixed m_per_s) const {
  const Point& point = (*this)[index];
  return (point.grip.drag_per_s + limits_.air_drag_per_m * m_per_s) * m_per_s +
         point.slope * limits_.gravity_m_per_s2;
}

Fixed SpeedPlan::m_per_s_at(RacingLine::Place place, Fixed pace) const {
  // At full pace the throttle is never held back, whatever the estimate of the engine says.
  const Fixed flat_out = ramp(0.97_fx, 1_fx, pace);
  const auto at = [&](const Point& point) {
    return lerp(point.reached_m_per_s, point.max_m_per_s, square(flat_out));
  };
  return lerp(at((*this)[place.index]), at((*this)[place.index + 1]), place.fraction) * pace;
}

Fixed SpeedPlan::cornering_m_per_s(int index) const {
  constexpr int half_span = 2, reversal_span = 4;
  const RacingLine::Point& point = line_[index];
  const CrossSection& section = line_.corridor()[index];
  const Fixed clearance_m =
      std::min(point.right_m - section.left_solid_m, section.right_solid_m - point.right_m);
  const Fixed grip_m_per_s2 = points_[index].grip.cornering_m_per_s2;
  const Fixed usable_m_per_s2 =
      (std::min(grip_m_per_s2, tuning_.plain_grip_m_per_s2) * tuning_.cornering_usage +
       std::max(grip_m_per_s2 - tuning_.plain_grip_m_per_s2, 0_fx) * tuning_.high_grip_usage) *
      lerp(1_fx, tuning_.rear_drive_usage, limits_.rear_drive_bias) *
      lerp(tuning_.tight_usage, 1_fx,
           ramp(tuning_.tight_clearance_m, tuning_.ample_clearance_m, clearance_m));

  Fixed m_per_s = limits_.max_speed_m_per_s;
  const auto limit_square = [&](Fixed numerator, Fixed denominator) {
    if (square(m_per_s) * denominator > numerator) m_per_s = sqrt(numerator / denominator);
  };
  const Fixed curvature = std::min(
      abs(line_[index - 1].curvature + point.curvature * 2 + line_[index + 1].curvature) / 4, 1_fx);
  // A crest takes grip away only from a car that needs it to turn.
  const Fixed load_per_m = points_[index].load_per_m;
  const Fixed lightening =
      std::min(-load_per_m * usable_m_per_s2 / limits_.gravity_m_per_s2, curvature * 3);
  const Fixed banking_m_per_s2 =
      limits_.feels_hills ? point.camber * sign(point.curvature) * limits_.gravity_m_per_s2 : 0_fx;
  limit_square(std::max(usable_m_per_s2 + banking_m_per_s2, usable_m_per_s2 / 2),
               curvature + lightening);
  // A change of curvature needs a yaw acceleration, which limits the speed into a bend.
  Fixed span_m;
  for (int chord = -half_span; chord < half_span; ++chord) span_m += line_[index + chord].length_m;
  const Fixed change = line_[index + half_span].curvature - line_[index - half_span].curvature;
  limit_square(usable_m_per_s2 * tuning_.yaw_per_grip * span_m, std::min(abs(change), 1_fx));
  // Through a chicane the car must also swing from one slide to the other, which takes time.
  const Fixed reversal = std::min(abs(line_[index - reversal_span].curvature),
                                  abs(line_[index + reversal_span].curvature));
  if (sign(line_[index - reversal_span].curvature) != sign(line_[index + reversal_span].curvature))
    limit_square(usable_m_per_s2 * tuning_.reversal_usage, std::min(reversal, 1_fx));
  return std::max(m_per_s, min_planned_m_per_s);
}

/// Follows the flight, if any, of a car that passes point `from` at `m_per_s`. Returns whether it
/// lands softly, near the line and slowly enough for the road there.
bool SpeedPlan::can_fly(int from, Fixed m_per_s) const {
  constexpr int max_points = 40;
  const RacingLine::Point& before = line_[from - 1];
  const Fixed take_off_y = line_[from].position.y;
  const Fixed rise_m_per_s = (take_off_y - before.position.y) * m_per_s / before.length_m;
  Fixed flight_s, turn_rad, error_m;
  std::optional<Fixed> settled_s;
  bool airborne = false;
  for (int index = from; index < from + max_points; ++index) {
    const RacingLine::Point& point = line_[index];
    const Fixed ground_y = line_[index + 1].position.y;
    flight_s += point.length_m / m_per_s;
    const Fixed fall_m_per_s = limits_.gravity_m_per_s2 * flight_s;
    const Fixed height_m = take_off_y + (rise_m_per_s - fall_m_per_s / 2) * flight_s - ground_y;
    if (!settled_s && height_m <= 0_fx) {
      const Fixed ground_m_per_s = (ground_y - point.position.y) * m_per_s / point.length_m;
      if (!airborne) return true;
      if (ground_m_per_s + fall_m_per_s - rise_m_per_s >=
          limits_.max_landing_m_per_s * landing_usage)
        return false;
      settled_s = flight_s + std::min(flight_s, 1_fx) * tuning_.settling_per_flight;
    }
    if (settled_s && flight_s >= *settled_s) return true;
    const bool gripping = !settled_s && height_m < tuning_.flight_droop_m;
    airborne = airborne || !gripping;
    if (gripping) continue;
    turn_rad += point.curvature * point.length_m;
    error_m += turn_rad * point.length_m;
    if (abs(error_m) > tuning_.max_flight_error_m || m_per_s > (*this)[index + 1].max_m_per_s)
      return false;
  }
  return false;
}

void SpeedPlan::leave_room_to_brake(int index, Fixed cornering_m_per_s) {
  Point& point = points_[index];
  const Fixed next_m_per_s = (*this)[index + 1].max_m_per_s;
  const Fixed turning = square(std::min(next_m_per_s / cornering_m_per_s, 1_fx));
  const Fixed load = std::clamp(
      1_fx + point.load_per_m * square(next_m_per_s) / limits_.gravity_m_per_s2, 0_fx, 1.3_fx);
  Fixed braking_m_per_s2 = std::min(point.grip.braking_m_per_s2 * load *
                                        (1_fx - turning * tuning_.braking_lost_in_bends),
                                    limits_.brakes_m_per_s2) *
                           tuning_.braking_usage;
  if (limits_.feels_hills)
    braking_m_per_s2 = std::max(braking_m_per_s2 + resistance_m_per_s2(index, next_m_per_s), 0_fx);
  point.max_m_per_s = std::min(
      point.max_m_per_s, sqrt(square(next_m_per_s) + 2 * braking_m_per_s2 * line_[index].length_m));
  Fixed take_off_m_per_s = std::min(point.max_m_per_s, limits_.top_speed_m_per_s);
  while (take_off_m_per_s > min_planned_m_per_s * 2 && !can_fly(index, take_off_m_per_s)) {
    take_off_m_per_s -= 1_fx;
    point.max_m_per_s = take_off_m_per_s;
  }
}

void SpeedPlan::accelerate_from(int index) {
  const Point& point = points_[index];
  const Fixed m_per_s = point.reached_m_per_s;
  const Fixed net_m_per_s2 = std::min(limits_.power_w_per_kg * power_usage / m_per_s,
                                      point.grip.braking_m_per_s2 * limits_.traction) -
                             resistance_m_per_s2(index, m_per_s);
  const Fixed squared = square(m_per_s) + 2 * net_m_per_s2 * line_[index].length_m;
  Point& next = points_[line_.corridor().wrapped(index + 1)];
  next.reached_m_per_s = std::min({sqrt(std::max(squared, square(min_planned_m_per_s))),
                                   next.max_m_per_s, limits_.top_speed_m_per_s});
}

}  // namespace hairpin::ai
