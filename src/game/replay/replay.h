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
  struct DamageChange {
    std::int32_t step = 0;
    content::Damage damage;

    friend bool operator==(const DamageChange&, const DamageChange&) = default;
  };

  /// A recovery, with the car's penalties up to and including it.
  struct Penalty {
    std::int32_t step = 0, total_steps = 0;

    friend bool operator==(const Penalty&, const Penalty&) = default;
  };

  std::uint64_t car_hash = 0;
  std::shared_ptr<const content::PackedCar> packed_car;  ///< It is set if the car is a user's own.
  BoundedList<std::int32_t, content::max_splits> split_steps;  ///< They include the penalties.
  bool finished = false;
  std::vector<Penalty> penalties;  ///< They are sorted by step.
  content::Retirement retired = content::Retirement::none;
  std::int32_t retirement_step = 0;
  /// The online driver got no time. The AI may have driven the car on to the finish.
  bool withdrawn = false;
  /// There is one for each step, from the start of the countdown.
  std::vector<sim::Controls> controls;
  std::vector<PackedPose> poses;     ///< There is one more than of `controls`, for the start line.
  std::vector<DamageChange> damage;  ///< They are sorted by step.

  /// Returns the time at the finish, with the penalties.
  [[nodiscard]] std::optional<int> finish_step() const {
    return finished && !withdrawn ? std::optional(split_steps.back()) : std::nullopt;
  }
  [[nodiscard]] int penalty_steps() const {
    return penalties.empty() ? 0 : penalties.back().total_steps;
  }
  /// Returns the step of the race in which the car's clock, with its penalties, read `clock_steps`.
  [[nodiscard]] int step_at(int clock_steps) const;
  /// Updates `car` to `step`. It must hold the previous step's view, or be new.
  void show(const content::Ground& ground, int step, view::CarView& car) const;

  friend bool operator==(const Run&, const Run&) = default;
};

/// A recorded race. Its controls reproduce it exactly under the same rules, and its poses show it
/// under any rules.
struct Replay {
  /// The clock stops at an hour, and so does the recording.
  static constexpr int max_steps = sim::countdown_steps + 3600 * content::steps_per_second;

  static constexpr int latest_split_step = max_steps + sim::max_penalty_steps;

  int rules = 0;
  std::string stage_id, stage_name;
  std::uint64_t drive_hash = 0;
  sim::RaceSetup setup;  ///< A file stores only the size from each car's `spec`.
  std::vector<Run> runs;
  /// It is null for a test pad or a stage from a disc.
  std::shared_ptr<const content::RoadPlan> plan;
  content::Events events;
  std::vector<std::uint64_t> checks;  ///< Each second's hash of the state and all controls so far.
  std::uint64_t final_hash = 0;       ///< The hash of the state after the last step.

  [[nodiscard]] int last_step() const {
    return static_cast<int>(runs.front().controls.size()) - sim::countdown_steps;
  }
  /// Returns every car's controls for the step after `step`.
  [[nodiscard]] BoundedList<sim::Controls, sim::max_cars> controls_after(int step) const;
};

/// Hashes a car's id and everything about it that can change a run.
[[nodiscard]] std::uint64_t car_hash(const sim::Entry& entry);

}  // namespace hairpin::game
