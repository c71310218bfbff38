#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/event.h"
#include "game/replay/packed_pose.h"
#include "sim/controls.h"

namespace hairpin::game {

/// One car's part of a replay.
struct Run {
  /// Poses are this far apart, whatever the step.
  static constexpr int pose_interval_cs = content::TimeStep::longest_cs;

  struct DamageChange {
    std::int32_t time_cs = 0;
    content::Damage damage;

    friend bool operator==(const DamageChange&, const DamageChange&) = default;
  };

  /// A recovery, with the car's penalties up to and including it.
  struct Penalty {
    std::int32_t time_cs = 0, total_cs = 0;

    friend bool operator==(const Penalty&, const Penalty&) = default;
  };

  std::uint64_t car_hash = 0;
  std::shared_ptr<const content::PackedCar> packed_car;  ///< It is set if the car is a user's own.
  BoundedList<std::int32_t, content::max_splits> splits_cs;  ///< They include the penalties.
  bool finished = false;
  std::vector<Penalty> penalties;  ///< They are sorted by time.
  content::Retirement retired = content::Retirement::none;
  std::int32_t retirement_cs = 0;
  /// The online driver got no time. The AI may have driven the car on to the finish.
  bool withdrawn = false;
  /// There is one for each step, from the start of the countdown.
  std::vector<sim::Controls> controls;
  std::vector<PackedPose> poses;     ///< The first is on the start line.
  std::vector<DamageChange> damage;  ///< They are sorted by time.

  /// Returns the time at the finish, with the penalties.
  [[nodiscard]] std::optional<int> finish_cs() const {
    return finished && !withdrawn ? std::optional(splits_cs.back()) : std::nullopt;
  }
  [[nodiscard]] int penalty_cs() const { return penalties.empty() ? 0 : penalties.back().total_cs; }
  /// Returns the race's time when the car's clock, with its penalties, read `clock_cs`.
  [[nodiscard]] int race_time_at(int clock_cs) const;
  /// Updates `car` to `time_cs`. It must hold the previous step's view, or be new.
  void show(const content::Ground& ground, int time_cs, content::TimeStep time_step,
            view::CarView& car) const;

  friend bool operator==(const Run&, const Run&) = default;
};

/// A recorded race. Its controls reproduce it exactly under the same rules, and its poses show it
/// under any rules.
struct Replay {
  /// The clock stops at an hour, and so does the recording.
  static constexpr int max_cs = 3600 * content::cs_per_s;
  static constexpr int latest_split_cs = max_cs + sim::max_penalty_cs;
  /// Returns the most steps that a replay holds, including the countdown's.
  [[nodiscard]] static constexpr std::size_t max_steps(content::TimeStep time_step) {
    return time_step.steps_in(sim::countdown_cs + max_cs);
  }

  int rules = 0;
  std::string stage_id, stage_name;
  std::uint64_t drive_hash = 0;
  sim::RaceSetup setup;  ///< A file stores only the size and the model from each car's `spec`.
  std::vector<Run> runs;
  /// It is null for a test pad or a stage from a disc.
  std::shared_ptr<const content::RoadPlan> plan;
  content::Events events;
  std::vector<std::uint64_t> checks;  ///< Each second's hash of the state and all controls so far.
  std::uint64_t final_hash = 0;       ///< The hash of the state after the last step.
  bool rewound = false;  ///< The driver took back a part of the run, so it is never ranked.

  [[nodiscard]] int end_cs() const {
    return static_cast<int>(runs.front().controls.size()) * setup.time_step().cs -
           sim::countdown_cs;
  }
  /// Returns every car's controls for the step that begins at `time_cs`.
  [[nodiscard]] BoundedList<sim::Controls, sim::max_cars> controls_after(int time_cs) const;
};

/// Hashes a car's id and everything about it that can change a run.
[[nodiscard]] std::uint64_t car_hash(const sim::Entry& entry);

}  // namespace hairpin::game
