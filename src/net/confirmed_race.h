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

/// One simulation: of all the cars if they can touch, and otherwise of one alone.
struct SimInstance {
  sim::RaceSetup setup;
  sim::State state;
  std::size_t first_car = 0;

  [[nodiscard]] std::size_t steps() const { return state.step + sim::countdown_steps; }
};

/// A race as the host's controls decide it. Every machine has one, and they all end the same.
class ConfirmedRace {
 public:
  /// Borrows the stage.
  ConfirmedRace(const content::Stage& stage, const sim::RaceSetup& setup);

  /// Takes more of a car's controls, and simulates as far as they now reach.
  void extend(std::size_t car, const ControlRun& run);
  /// The car gets no time, even if the computer drives it to the finish.
  void retire(std::size_t car) { retired_.set(car); }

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
  [[nodiscard]] const std::bitset<sim::max_cars>& retired() const { return retired_; }
  /// It has finished with its own driver at the wheel.
  [[nodiscard]] bool has_time(std::size_t index) const {
    return car(index).progress.finished && !retired_[index];
  }
  /// What has been knocked over, if cars can touch.
  [[nodiscard]] const content::Events& knocks() const { return knocks_; }

  /// The times so far, with the totals of `before` added.
  [[nodiscard]] Results results(const std::optional<Results>& before, int number, int count) const;
  /// Of the whole race.
  [[nodiscard]] game::Replay replay() const;
  /// Of that car's own simulation.
  [[nodiscard]] game::Replay replay_with(std::size_t car) const;

 private:
  [[nodiscard]] game::Replay record(const sim::RaceSetup& setup, std::size_t first_car,
                                    std::size_t steps) const;

  const content::Stage& stage_;
  sim::RaceSetup setup_;
  std::vector<std::vector<sim::Controls>> controls_;
  std::vector<SimInstance> instances_;
  content::Events knocks_;
  std::bitset<sim::max_cars> retired_;
};

/// For a car whose controls have ended.
inline constexpr sim::Controls parked_controls{.handbrake = true};

/// Input prediction. The host uses it for controls that are late, and clients use it to predict.
[[nodiscard]] constexpr sim::Controls repeat_last_input(sim::Controls last) {
  last.shift = 0;
  return last;
}

/// The stage's table and, in a rally, that of the totals. `own` is the name to mark.
[[nodiscard]] std::vector<game::Board> boards_of(const Results& results, const std::string& own);

}  // namespace hairpin::net
