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

  std::uint64_t car_hash = 0;
  std::shared_ptr<const content::PackedCar> packed_car;  ///< If the car is a user's own.
  BoundedList<std::int32_t, content::max_splits> split_steps;
  bool finished = false;
  /// Online, its driver got no time. The computer may have driven the car on to the finish.
  bool retired = false;
  std::vector<sim::Controls> controls;  ///< One for each step, from the start of the countdown.
  std::vector<PackedPose> poses;        ///< One more: the first is on the line.
  std::vector<DamageChange> damage;     ///< In order.

  [[nodiscard]] std::optional<int> finish_step() const {
    return finished && !retired ? std::optional(split_steps.back()) : std::nullopt;
  }
  /// Moves `car`, which shows the step before or nothing yet, to `step`.
  void show(const content::Ground& ground, int step, view::CarView& car) const;

  friend bool operator==(const Run&, const Run&) = default;
};

/// A race, twice over: as controls that give it again exactly under the same rules, and as poses
/// that show it under any.
struct Replay {
  /// The clock stops at an hour, and so does the recording.
  static constexpr int max_steps = sim::countdown_steps + 3600 * content::steps_per_second;

  /// Leaves room for a penalty.
  static constexpr int latest_split_step = 2 * max_steps;

  int rules = 0;
  std::string stage_id, stage_name;
  std::uint64_t drive_hash = 0;
  sim::RaceSetup setup;  ///< Of each car's `spec`, a file keeps only the size.
  std::vector<Run> runs;
  std::shared_ptr<const content::RoadPlan> plan;  ///< None for a pad or a stage from a disc.
  content::Events events;
  std::vector<std::uint64_t> checks;  ///< After each second: of the state, and all controls so far.
  std::uint64_t final_hash = 0;       ///< Of the state after the last step.

  [[nodiscard]] int last_step() const {
    return static_cast<int>(runs.front().controls.size()) - sim::countdown_steps;
  }
  /// Every car's, for the step that follows `step`.
  [[nodiscard]] BoundedList<sim::Controls, sim::max_cars> controls_after(int step) const;
};

/// Of all about a car that can change a run, and of which car it is.
[[nodiscard]] std::uint64_t car_hash(const sim::Entry& entry);

}  // namespace hairpin::game
