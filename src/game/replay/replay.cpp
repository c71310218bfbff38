#include "game/replay/replay.h"

#include <algorithm>
#include <iterator>

#include "core/io/serialise.h"

namespace hairpin {

void Run::show(const Ground& ground, int step, CarView& car) const {
  show_pose(ground, unpack(poses[step + countdown_steps]), car);
  const auto later = std::ranges::upper_bound(damage, step, {}, &DamageChange::step);
  car.damage = later == damage.begin() ? Damage() : std::prev(later)->damage;
  car.split_steps = split_steps;
  car.split_steps.resize(std::ranges::upper_bound(split_steps, step) - split_steps.begin());
  car.finished = finished && car.split_steps.size() == split_steps.size();
}

BoundedList<Controls, max_cars> Replay::controls_after(int step) const {
  BoundedList<Controls, max_cars> controls;
  for (const Run& run : runs) controls.push_back(run.controls[step + countdown_steps]);
  return controls;
}

std::uint64_t car_hash(const Entry& entry) { return hash_of(hash_text(entry.car), entry.spec); }

}  // namespace hairpin
