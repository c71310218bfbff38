#include "ai/rejoining.h"

#include <algorithm>

namespace hairpin::ai {
namespace {

constexpr int max_without_progress_cs = 700;
constexpr int max_stopped_cs = 60;
constexpr int reversing_cs = 128, changing_direction_cs = 28;
constexpr Fixed stopped_m_per_s = 1.5_fx;
constexpr Fixed turning_m_per_s = 6_fx;
constexpr Fixed rejoin_ahead_m = 10_fx;
/// The car has spun once it points this far from its way, until it is back within the second angle.
constexpr Angle spun_angle = 80_deg, straightened_angle = 35_deg;

}  // namespace

std::optional<DriveCommand> Rejoining::command(const RacingLine& line, const Observation& car,
                                               const sim::State& state, int index) {
  const bool waiting = state.step <= 0 || !state.cars[index].progress.is_running() ||
                       state.cars[index].recovery.phase != sim::Recovery::Phase::none;
  const int step_cs = state.time_step.cs;
  watch_progress(state.cars[index], waiting, step_cs);
  const Fixed m_per_s = length(car.velocity);
  stopped_cs_ = m_per_s < stopped_m_per_s && !waiting ? stopped_cs_ + step_cs : 0;
  if (waiting) {
    to_reverse_cs_ = 0;
    turning_round_ = false;
    return std::nullopt;
  }

  const Vec2 aim = flat(line[line.place_at(car.at_m + rejoin_ahead_m).index].position);
  const Angle bearing = heading_of(aim - car.position) - car.tyre_heading;
  const Fixed towards_aim = limit(bearing.radians() * 2, 1_fx);
  if (stopped_cs_ > max_stopped_cs && to_reverse_cs_ == 0) to_reverse_cs_ = reversing_cs;
  if (to_reverse_cs_ > 0) {
    to_reverse_cs_ -= step_cs;
    // The car stops again as it changes direction, which does not mean that it is stuck.
    stopped_cs_ = -changing_direction_cs;
    return DriveCommand{.steering = -towards_aim, .pedal = -0.7_fx};
  }

  turning_round_ = abs(bearing) > (turning_round_ ? straightened_angle : spun_angle);
  if (!turning_round_) return std::nullopt;
  return DriveCommand{.steering = towards_aim,
                      .pedal = std::clamp((turning_m_per_s - m_per_s) / 2, -1_fx, 0.6_fx)};
}

void Rejoining::watch_progress(const sim::CarState& car, bool waiting, int step_cs) {
  constexpr Fixed min_progress_m = 6_fx;
  without_progress_cs_ += step_cs;
  needs_recovery_ = without_progress_cs_ > max_without_progress_cs;
  if (needs_recovery_ || waiting || car.progress.at_m > last_progress_m_ + min_progress_m) {
    last_progress_m_ = car.progress.at_m;
    without_progress_cs_ = 0;
  }
}

}  // namespace hairpin::ai
