#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/replay/replay.h"
#include "net/messages.h"
#include "sim/state.h"

namespace hairpin::net {

/// One simulation. It holds all the cars if they have contact, and otherwise a single car.
struct SimInstance {
  sim::RaceSetup setup;
  sim::State state;
  std::size_t first_car = 0;

  [[nodiscard]] std::size_t steps() const { return state.steps_run(); }
};

/// A race simulated only from controls that the host has confirmed. Every machine has one, and they
/// all reach the same state.
class ConfirmedRace {
 public:
  /// Borrows the stage.
  ConfirmedRace(const content::Stage& stage, const sim::RaceSetup& setup);

  /// Adds confirmed controls for a car, and simulates as far as the controls now allow.
  void extend(std::size_t car, const ControlRun& run);
  /// The car gets no time, even if the AI drives it to the finish.
  void withdraw(std::size_t car) { withdrawn_.set(car); }

  [[nodiscard]] const content::Stage& stage() const { return stage_; }
  [[nodiscard]] const sim::RaceSetup& setup() const { return setup_; }
  [[nodiscard]] std::size_t cars() const { return controls_.size(); }
  [[nodiscard]] const std::vector<sim::Controls>& controls(std::size_t car) const {
    return controls_[car];
  }
  [[nodiscard]] const std::vector<SimInstance>& instances() const { return instances_; }
  [[nodiscard]] const SimInstance& instance_of(std::size_t car) const {
    return instances_[setup_.contact ? 0 : car];
  }
  [[nodiscard]] const sim::CarState& car(std::size_t car) const {
    return instance_of(car).state.cars[car - instance_of(car).first_car];
  }
  [[nodiscard]] const std::bitset<sim::max_cars>& withdrawn() const { return withdrawn_; }
  /// Returns true if the car has finished without being withdrawn.
  [[nodiscard]] bool has_time(std::size_t index) const {
    return car(index).progress.finished && !withdrawn_[index];
  }
  /// Returns the knock-over events of a race with contact.
  [[nodiscard]] const content::Events& knocks() const { return knocks_; }

  /// Returns the times so far, with the totals of `before` added.
  [[nodiscard]] Results results(const std::optional<Results>& before, int number, int count) const;
  /// Returns a replay with every car.
  [[nodiscard]] game::Replay replay() const;
  /// Returns a replay of the simulation that holds `car`.
  [[nodiscard]] game::Replay replay_with(std::size_t car) const;

 private:
  [[nodiscard]] game::Replay make_replay(const sim::RaceSetup& setup, std::size_t first_car,
                                         std::size_t steps) const;

  const content::Stage& stage_;
  sim::RaceSetup setup_;
  std::vector<std::vector<sim::Controls>> controls_;
  std::vector<SimInstance> instances_;
  content::Events knocks_;
  std::bitset<sim::max_cars> withdrawn_;
};

/// These controls are used after a car's own have ended.
inline constexpr sim::Controls parked_controls{.handbrake = sim::Controls::full};

/// Input prediction. The host uses it for controls that are late, and clients use it to predict.
[[nodiscard]] constexpr sim::Controls repeat_last_input(sim::Controls last) {
  last.shift = 0;
  return last;
}

/// Returns the stage's leaderboard and, in a rally, the overall one. `own` is the name to
/// highlight.
[[nodiscard]] std::vector<game::Leaderboard> boards_of(const Results& results,
                                                       const std::string& own);

}  // namespace hairpin::net
