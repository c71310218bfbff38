#include "ai/mistakes.h"

#include <algorithm>

#include "ai/deciding_driver.h"

namespace hairpin::ai {
namespace {

/// A bend is a place whose curvature is the highest within this many points of the line.
constexpr int bend_half_span = 15;
constexpr Fixed max_bend_radius_m = 160_fx;
/// After a mistake, the driver starts from this fraction of their pace and takes a while to regain
/// it.
constexpr Fixed shaken_pace = 0.7_fx;
constexpr int shaken_decisions = 7 * decisions_per_second;
constexpr int max_mistake_decisions = 4 * decisions_per_second;

/// Returns the apex of every bend of the line, in driving order.
std::vector<int> find_apexes(const RacingLine& line) {
  std::vector<int> apexes;
  for (int index = bend_half_span * 2; index < line.size() - bend_half_span * 2; ++index) {
    const Fixed curvature = abs(line[index].curvature);
    bool highest = curvature * max_bend_radius_m > 1_fx;
    for (int gap = 1; highest && gap <= bend_half_span; ++gap) {
      highest = curvature > abs(line[index - gap].curvature) &&
                curvature >= abs(line[index + gap].curvature);
    }
    if (highest) apexes.push_back(index);
  }
  return apexes;
}

}  // namespace

Mistakes::Mistakes(const PathFollower& follower, const DriverProfile& profile, int laps) {
  if (profile.mistakes_per_km <= 0_fx) return;
  const RacingLine& line = follower.line();
  const std::vector<int> apexes = find_apexes(line);
  const Fixed length_km = line.corridor().spacing_m * Fixed::ratio(line.size(), 1000);
  const Fixed expected = profile.mistakes_per_km * length_km;
  Random random{profile.seed};
  for (int lap = 0; lap < laps; ++lap) {
    for (const int apex : apexes) {
      if (random.chance(expected / static_cast<int>(apexes.size())))
        planned_.push_back(plan_at(follower, lap * line.size() + apex, random));
    }
  }
  std::ranges::reverse(planned_);
}

Mistakes::Mistake Mistakes::plan_at(const PathFollower& follower, int apex, Random& random) {
  constexpr Fixed max_spin_m_per_s = 27_fx, min_braking_m_per_s = 7_fx;
  const RacingLine& line = follower.line();
  const Fixed apex_m = line.corridor().first_m + line.corridor().spacing_m * apex;
  const Fixed m_per_s = follower.plan()[apex].reached_m_per_s;
  const Fixed approach_m_per_s = follower.plan()[apex - bend_half_span].reached_m_per_s;

  std::vector kinds{Kind::clipped_inside, Kind::running_wide};
  if (approach_m_per_s > m_per_s + min_braking_m_per_s)
    kinds.insert(kinds.end(), 3, Kind::late_braking);
  if (m_per_s < max_spin_m_per_s) kinds.insert(kinds.end(), 2, Kind::spin);
  const Kind kind = random.pick(kinds);
  // Most mistakes are small.
  const Fixed severity = square(random.fraction());

  Fixed from_s = -1.2_fx, to_s = 0.2_fx;
  if (kind == Kind::late_braking) {
    from_s = -bend_half_span * line.corridor().spacing_m / m_per_s;
    to_s = from_s * lerp(0.55_fx, 0.2_fx, severity);
  } else if (kind == Kind::spin) {
    from_s = -0.4_fx;
    to_s = 2_fx;
  } else if (kind == Kind::running_wide) {
    from_s = -0.3_fx;
    to_s = 1.2_fx;
  }
  return {kind, apex_m + from_s * m_per_s, apex_m + to_s * m_per_s, sign(line[apex].curvature),
          severity};
}

DriveCommand Mistakes::command(PathFollower& follower, const Observation& car, PathTarget target) {
  target.pace *= lerp(1_fx, shaken_pace, Fixed::ratio(decisions_shaken_, shaken_decisions));
  decisions_shaken_ = std::max(decisions_shaken_ - 1, 0);
  if (planned_.empty() || car.at_m < planned_.back().from_m) return follower.command(car, target);

  const Mistake mistake = planned_.back();
  ++decisions_in_mistake_;
  if (mistake.kind == Kind::clipped_inside || mistake.kind == Kind::running_wide) {
    const int side = mistake.kind == Kind::running_wide ? mistake.turn : -mistake.turn;
    target.aside_m = lerp(1.2_fx, 3.5_fx, mistake.severity) * side;
    target.within_corridor = false;
  }
  DriveCommand command = follower.command(car, target);
  int max_decisions = max_mistake_decisions;
  if (mistake.kind == Kind::late_braking) {
    command.pedal = std::max(command.pedal, 0.3_fx);
  } else if (mistake.kind == Kind::spin) {
    command = {.steering = Fixed(mistake.turn), .pedal = 0.5_fx, .handbrake = true};
    max_decisions = lerp(20_fx, 32_fx, mistake.severity).round();
  }
  if (car.at_m > mistake.to_m || decisions_in_mistake_ >= max_decisions) {
    planned_.pop_back();
    decisions_in_mistake_ = 0;
    decisions_shaken_ = shaken_decisions;
  }
  return command;
}

}  // namespace hairpin::ai
