#include "game/replay/replay.h"

#include <algorithm>
#include <iterator>

#include "core/io/serialise.h"

namespace hairpin::game {

void Run::show(const content::Ground& ground, int step, view::CarView& car) const {
  show_pose(ground, unpack(poses[step + sim::countdown_steps]), car);
  const auto later = std::ranges::upper_bound(damage, step, {}, &DamageChange::step);
  car.damage = later == damage.begin() ? content::Damage() : std::prev(later)->damage;
  car.split_steps = split_steps;
  car.split_steps.resize(std::ranges::upper_bound(split_steps, step) - split_steps.begin());
  car.finished = finished && car.split_steps.size() == split_steps.size();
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
