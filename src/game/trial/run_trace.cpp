#include "game/trial/run_trace.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::game {

RunTrace::RunTrace(const content::Route& route, const Replay& replay, std::size_t car)
    : finished_(replay.runs[car].finish_cs().has_value()) {
  if (replay.setup.handling() == content::Handling::classic)
    speedometer_scale_ = to_float(content::classic_speedometer_scale);
  const Run& run = replay.runs[car];
  const Fixed first_m = unpack(run.poses.front()).at_m;
  const float line_m = to_float(std::ranges::min(route.starts, {}, [&](const content::Start& lane) {
                                  return std::abs(to_float(lane.line_m) - to_float(first_m));
                                }).line_m);
  const float race_m = to_float(route.length_m) * replay.setup.laps;
  const int finish_cs = run.finish_cs().value_or(Replay::latest_split_cs);
  auto penalty = run.penalties.begin();
  int penalty_cs = 0;
  // A sample keeps the lowest speed since the one before, which may be from a stop or a reverse.
  constexpr float unmeasured = std::numeric_limits<float>::max();
  float slowest = unmeasured;
  for (std::size_t index = sim::countdown_cs / Run::pose_interval_cs + 1; index < run.poses.size();
       ++index) {
    const int race_cs = static_cast<int>(index) * Run::pose_interval_cs - sim::countdown_cs;
    for (; penalty != run.penalties.end() && penalty->time_cs <= race_cs; ++penalty)
      penalty_cs = penalty->total_cs;
    if (race_cs + penalty_cs >= finish_cs) break;
    const Pose pose = unpack(run.poses[index]);
    const float at_m = to_float(pose.at_m) - line_m;
    slowest = std::min(slowest, glm::length(to_float(pose.velocity)));
    if (at_m > length_m() && at_m < race_m)
      samples_.push_back({at_m, static_cast<float>(race_cs + penalty_cs),
                          static_cast<float>(race_cs), std::exchange(slowest, unmeasured)});
  }
  if (finished_)
    samples_.push_back({race_m, static_cast<float>(finish_cs),
                        static_cast<float>(run.race_time_at(finish_cs)), samples_.back().m_per_s});
}

float RunTrace::interpolated(float at_m, float Sample::* value) const {
  const auto after = std::ranges::upper_bound(samples_, at_m, {}, &Sample::at_m);
  if (after == samples_.begin()) return samples_.front().*value;
  const Sample& before = *(after - 1);
  if (after == samples_.end()) return before.*value;
  return std::lerp(before.*value, (*after).*value,
                   (at_m - before.at_m) / (after->at_m - before.at_m));
}

int RunTrace::clock_cs_at(float at_m) const {
  return static_cast<int>(std::lround(interpolated(at_m, &Sample::clock_cs)));
}

int RunTrace::race_cs_at(float at_m) const {
  return static_cast<int>(std::lround(interpolated(at_m, &Sample::race_cs)));
}

float RunTrace::m_per_s_at(float at_m) const { return interpolated(at_m, &Sample::m_per_s); }

float RunTrace::slowest_m_per_s(float from_m, float to_m) const {
  float slowest = std::min(m_per_s_at(from_m), m_per_s_at(to_m));
  for (auto sample = std::ranges::lower_bound(samples_, from_m, {}, &Sample::at_m);
       sample != samples_.end() && sample->at_m <= to_m; ++sample)
    slowest = std::min(slowest, sample->m_per_s);
  return slowest;
}

}  // namespace hairpin::game
