#include "ai/rejoining.h"

#include <algorithm>
#include <utility>

#include "ai/deciding_driver.h"

namespace hairpin::ai {
namespace {

constexpr int max_decisions_without_progress = 7 * decisions_per_second;
constexpr int max_decisions_stopped = 15;
constexpr int reversing_decisions = 32;
constexpr Fixed stopped_m_per_s = 1.5_fx, pulling_away_m_per_s2 = 0.3_fx;
constexpr Fixed turning_m_per_s = 6_fx;
constexpr Fixed rejoin_ahead_m = 10_fx;
/// The car has spun once it points this far from its way, until it is back within the second angle.
constexpr Angle spun_angle = 80_deg, straightened_angle = 35_deg;

}  // namespace

std::optional<DriveCommand> Rejoining::command(const RacingLine& line, const Observation& car,
                                               const sim::State& state, int index) {
  const bool waiting = state.step <= 0 || !state.cars[index].progress.is_running() ||
                       state.cars[index].recovery.phase != sim::Recovery::Phase::none;
  watch_progress(state.cars[index], waiting);
  const Fixed m_per_s = length(car.velocity);
  // Two driven wheels pull away slowly on snow, which does not mean that the car is stuck.
  const bool gains = m_per_s > std::exchange(last_m_per_s_, m_per_s) +
                                   pulling_away_m_per_s2 / decisions_per_second;
  decisions_stopped_ =
      m_per_s < stopped_m_per_s && !waiting ? decisions_stopped_ + (gains ? 0 : 1) : 0;
  if (waiting) {
    decisions_to_reverse_ = 0;
    turning_round_ = false;
    return std::nullopt;
  }

  const Vec2 aim = flat(line[line.place_at(car.at_m + rejoin_ahead_m).index].position);
  const Angle bearing = heading_of(aim - car.position) - car.tyre_heading;
  const Fixed towards_aim = limit(bearing.radians() * 2, 1_fx);
  if (decisions_stopped_ > max_decisions_stopped && decisions_to_reverse_ == 0)
    decisions_to_reverse_ = reversing_decisions;
  if (decisions_to_reverse_ > 0) {
    --decisions_to_reverse_;
    // The car stops again as it changes direction, which does not mean that it is stuck.
    decisions_stopped_ = -max_decisions_stopped / 2;
    return DriveCommand{.steering = -towards_aim, .pedal = -0.7_fx};
  }

  turning_round_ = abs(bearing) > (turning_round_ ? straightened_angle : spun_angle);
  if (!turning_round_) return std::nullopt;
  return DriveCommand{.steering = towards_aim,
                      .pedal = std::clamp((turning_m_per_s - m_per_s) / 2, -1_fx, 0.6_fx)};
}

void Rejoining::watch_progress(const sim::CarState& car, bool waiting) {
  constexpr Fixed min_progress_m = 6_fx;
  needs_recovery_ = ++decisions_without_progress_ > max_decisions_without_progress;
  if (needs_recovery_ || waiting || car.progress.at_m > last_progress_m_ + min_progress_m) {
    last_progress_m_ = car.progress.at_m;
    decisions_without_progress_ = 0;
  }
}

}  // namespace hairpin::ai
