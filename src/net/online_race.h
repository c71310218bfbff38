#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstddef>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "game/race.h"
#include "game/replay/venue.h"
#include "net/shared_race.h"

namespace hairpin {

/// A race as one player drives and sees it. The player's own car never waits for the host. Cars
/// that cannot touch it are shown a little late; those that can are guessed at, and put right.
class OnlineRace : public Feed {
 public:
  /// With contact it stands still when the host has been silent for this long.
  static constexpr std::size_t furthest_guess_steps = 2 * steps_per_second;

  OnlineRace(Venue venue, const Summons& summons, const Race::Hire& hire);

  void step() override;

  // What the host says.
  void go() { going_ = true; }
  void take(const Relay& relay);
  /// The race is decided, and what is still driven is only for show.
  void close() { closed_ = true; }
  [[nodiscard]] Inputs inputs() const;

  [[nodiscard]] const Venue& venue() const { return venue_; }
  [[nodiscard]] const SharedRace& shared() const { return shared_; }
  [[nodiscard]] int own_car() const { return static_cast<int>(own_); }
  [[nodiscard]] const CarState& own_state() const {
    return own_lane().state.cars[own_ - own_lane().first_car];
  }
  [[nodiscard]] bool is_going() const { return going_; }
  /// It has finished, and come to rest.
  [[nodiscard]] bool has_stopped() const;
  /// How many steps it has driven that the host has not yet decided.
  [[nodiscard]] std::size_t lead() const;
  [[nodiscard]] std::size_t steps_given() const { return given_.size(); }

 private:
  /// How far a car is still drawn from where it has been found to be.
  struct Slip {
    glm::vec3 offset{};
    glm::quat turn{1, 0, 0, 0};
  };

  [[nodiscard]] const Lane& own_lane() const { return shown_[setup().contact ? 0 : own_]; }
  void guess_step(Events& events);
  void guess_again();
  void step_together(Events& events);
  void step_apart(Events& events);
  void show_lanes(RaceView& view);

  Venue venue_;
  SharedRace shared_;
  int number_;
  std::size_t own_;
  std::vector<Lane> shown_;
  std::unique_ptr<Driver> driver_;
  std::vector<Controls> given_;
  std::size_t received_ = 0, host_clock_ = 0, guessed_from_ = 0, knocks_seen_ = 0;
  std::vector<Slip> slips_;
  std::set<std::pair<int, int>> knocked_;  ///< By car and obstacle.
  bool going_ = false, closed_ = false;
};

}  // namespace hairpin
