#include "game/replay/replay.h"

#include <algorithm>
#include <iterator>

#include "core/io/serialise.h"

namespace hairpin::game {

void Run::show(const content::Ground& ground, int step, view::CarView& car) const {
  show_pose(ground, unpack(poses[step + sim::countdown_steps]), car);
  const auto later = std::ranges::upper_bound(damage, step, {}, &DamageChange::step);
  car.damage = later == damage.begin() ? content::Damage() : std::prev(later)->damage;
  const auto next = std::ranges::upper_bound(penalties, step, {}, &Penalty::step);
  const Penalty last = next == penalties.begin() ? Penalty() : *std::prev(next);
  car.penalty_steps = last.total_steps;
  car.last_penalty_step = last.step;
  car.split_steps = split_steps;
  car.split_steps.resize(std::ranges::upper_bound(split_steps, step + last.total_steps) -
                         split_steps.begin());
  car.finished = finished && car.split_steps.size() == split_steps.size();
  car.retired = step >= retirement_step ? retired : content::Retirement::none;
  car.end_step = 0;
  if (!car.is_running())
    car.end_step = car.finished ? step_at(split_steps.back()) : retirement_step;
}

int Run::step_at(int clock_steps) const {
  int total_steps = 0;
  for (const Penalty& penalty : penalties) {
    if (penalty.step + penalty.total_steps <= clock_steps) total_steps = penalty.total_steps;
  }
  return clock_steps - total_steps;
}

BoundedList<sim::Controls, sim::max_cars> Replay::controls_after(int step) const {
  BoundedList<sim::Controls, sim::max_cars> controls;
  for (const Run& run : runs) controls.push_back(run.controls[step + sim::countdown_steps]);
  return controls;
}

std::uint64_t car_hash(const sim::Entry& entry) {
  return hash_of(hash_text(entry.car), entry.spec);
}

}  // namespace hairpin::game
