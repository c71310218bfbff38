#include "game/replay/replay.h"

#include <algorithm>
#include <iterator>

#include "core/io/serialise.h"

namespace hairpin::game {

void Run::show(const content::Ground& ground, int time_cs, content::TimeStep time_step,
               view::CarView& car) const {
  const int since_first_cs = time_cs + sim::countdown_cs;
  const std::size_t pose = since_first_cs / pose_interval_cs;
  show_pose(ground,
            unpack_between(poses[pose], poses[std::min(pose + 1, poses.size() - 1)],
                           Fixed::ratio(since_first_cs % pose_interval_cs, pose_interval_cs)),
            time_step, car);
  const auto later = std::ranges::upper_bound(damage, time_cs, {}, &DamageChange::time_cs);
  car.damage = later == damage.begin() ? content::Damage() : std::prev(later)->damage;
  const auto next = std::ranges::upper_bound(penalties, time_cs, {}, &Penalty::time_cs);
  const Penalty last = next == penalties.begin() ? Penalty() : *std::prev(next);
  car.penalty_cs = last.total_cs;
  car.last_penalty_cs = last.time_cs;
  car.splits_cs = splits_cs;
  car.splits_cs.resize(std::ranges::upper_bound(splits_cs, time_cs + last.total_cs) -
                       splits_cs.begin());
  car.finished = finished && car.splits_cs.size() == splits_cs.size();
  car.retired = time_cs >= retirement_cs ? retired : content::Retirement::none;
  car.end_cs = 0;
  if (!car.is_running()) car.end_cs = car.finished ? race_time_at(splits_cs.back()) : retirement_cs;
}

int Run::race_time_at(int clock_cs) const {
  int total_cs = 0;
  for (const Penalty& penalty : penalties) {
    if (penalty.time_cs + penalty.total_cs <= clock_cs) total_cs = penalty.total_cs;
  }
  return clock_cs - total_cs;
}

BoundedList<sim::Controls, sim::max_cars> Replay::controls_after(int time_cs) const {
  BoundedList<sim::Controls, sim::max_cars> controls;
  const int step = setup.time_step().steps_in(time_cs + sim::countdown_cs);
  for (const Run& run : runs) controls.push_back(run.controls[step]);
  return controls;
}

std::uint64_t car_hash(const sim::Entry& entry) {
  return hash_of(hash_text(entry.car), entry.spec);
}

}  // namespace hairpin::game
