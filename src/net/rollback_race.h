#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstddef>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "game/race.h"
#include "game/replay/replay_assets.h"
#include "net/confirmed_race.h"

namespace hairpin::net {

/// Client-side prediction with rollback. The player's own car never waits for the host. With
/// contact, the other cars are predicted, and the race is rolled back and resimulated when their
/// real controls arrive. Without contact, they are shown a little late instead.
class RollbackRace : public game::RaceSource {
 public:
  /// With contact, the race stops when the host has been silent for this long.
  static constexpr int max_prediction_cs = 200;

  RollbackRace(game::ReplayAssets assets, const LoadRace& load_request,
               const game::Race::DriverFactory& make_driver);

  void step() override;

  /// Makes the player give up, as soon as the race has started.
  void give_up() { giving_up_ = true; }

  // These handle the host's messages.
  /// If the car has been `driven` some steps before, the race first catches up with those.
  void go(std::size_t driven = 0) {
    if (std::exchange(going_, true)) return;
    steps_to_catch_up_ = driven;
    is_resumed_ = driven > 0;
  }
  void take(const Relay& relay);
  /// Marks the race as decided. Any further driving is only cosmetic.
  void close() { closed_ = true; }
  [[nodiscard]] Inputs inputs() const;

  [[nodiscard]] const game::ReplayAssets& assets() const { return assets_; }
  [[nodiscard]] const ConfirmedRace& confirmed() const { return confirmed_; }
  [[nodiscard]] int own_car() const { return static_cast<int>(own_); }
  [[nodiscard]] const sim::CarState& own_state() const {
    return own_instance().state.cars[own_ - own_instance().first_car];
  }
  [[nodiscard]] bool is_going() const { return going_; }
  [[nodiscard]] bool is_catching_up() const { return steps_to_catch_up_ > 0; }
  /// Returns true if the player has loaded the race again, part of the way through it.
  [[nodiscard]] bool is_resumed() const { return is_resumed_; }
  [[nodiscard]] bool is_withdrawn() const { return confirmed_.withdrawn()[own_]; }
  /// Returns true once the player's car has finished or retired, and has braked to a stop, or has
  /// been withdrawn.
  [[nodiscard]] bool has_stopped() const;
  /// Returns how many local steps the host has not yet confirmed.
  [[nodiscard]] std::size_t lead() const;
  [[nodiscard]] std::size_t local_input_count() const { return local_inputs_.size(); }

 private:
  /// The error that a rollback found. It is added to the drawn car and decays, to hide the jump.
  struct Correction {
    glm::vec3 offset{};
    glm::quat turn{1, 0, 0, 0};
  };

  [[nodiscard]] const SimInstance& own_instance() const {
    return predicted_[setup().contact ? 0 : own_];
  }
  [[nodiscard]] std::size_t steps_in(int time_cs) const {
    return setup().time_step().steps_in(time_cs);
  }
  [[nodiscard]] sim::Controls ask_driver(const sim::State& state);
  void catch_up();
  void predict_step(content::Events& events);
  void rollback_and_resimulate();
  void step_with_rollback(content::Events& events);
  void step_without_contact(content::Events& events);
  void show_instances(view::RaceView& view);

  game::ReplayAssets assets_;
  ConfirmedRace confirmed_;
  int number_;
  std::size_t own_;
  std::vector<SimInstance> predicted_;
  std::unique_ptr<ai::Driver> driver_;
  std::vector<sim::Controls> local_inputs_;
  std::size_t received_ = 0, host_clock_ = 0, predicted_from_ = 0, knocks_seen_ = 0;
  std::size_t steps_to_catch_up_ = 0;
  std::vector<Correction> corrections_;
  std::set<std::pair<int, int>> knocked_;  ///< Each pair is a car and an obstacle.
  bool going_ = false, closed_ = false, giving_up_ = false, is_resumed_ = false;
};

}  // namespace hairpin::net
