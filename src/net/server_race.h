#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "ai/driver.h"
#include "net/confirmed_race.h"
#include "net/token_bucket.h"

namespace hairpin::net {

/// The authoritative side of one race. It decides which controls count for each step.
class ServerRace {
 public:
  /// With contact, a step waits this long for a late car's controls, and then repeats its last.
  static constexpr int grace_cs = 60;

  /// With contact, the computer stands in for a player who has been silent for this long.
  static constexpr std::chrono::seconds stand_in_after{2};

  /// No car is simulated at more than `max_speed` times real time, if that is given.
  ServerRace(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& setup, int number,
             std::optional<int> max_speed = {});

  void take(std::size_t car, const Inputs& inputs);
  /// Withdraws a car whose player has left. With contact the AI drives it out of the others' way,
  /// but it gets no time.
  void withdraw(std::size_t car);
  /// Call when a car's player has rejoined, with `known` as in `Inputs`. If they have lost the
  /// race, it is empty, and they go on from the car's confirmed controls.
  void rejoin(std::size_t car, const std::vector<std::size_t>& known);
  void advance(std::chrono::nanoseconds elapsed);
  /// Returns nothing unless that car's player has sent inputs since the last answer.
  [[nodiscard]] std::optional<Relay> answer(std::size_t car);

  [[nodiscard]] bool is_over() const;
  [[nodiscard]] bool is_running(std::size_t car) const;
  [[nodiscard]] std::size_t steps_offered(std::size_t car) const {
    return participants_[car].offered.size();
  }
  /// Returns all the controls that the car's player has not yet acknowledged.
  [[nodiscard]] std::vector<Relay> rest_for(std::size_t car);
  [[nodiscard]] const ConfirmedRace& race() const { return race_; }

 private:
  struct Participant {
    std::vector<sim::Controls> offered;
    std::vector<std::size_t> known, sent;  ///< These count each car's controls.
    /// Limits resent controls, by the centiseconds that they cover. Otherwise a client that
    /// acknowledges nothing could use up the host's bandwidth.
    TokenBucket repeats{80'000, 20'000};
    bool asked = false;
    std::chrono::nanoseconds silent{};
    std::unique_ptr<ai::Driver> takeover_driver;
  };

  [[nodiscard]] std::size_t clock_steps() const;
  [[nodiscard]] content::TimeStep time_step() const { return race_.setup().time_step(); }
  [[nodiscard]] Relay relay_for(const Participant& participant) const;
  void choose_stand_ins();
  [[nodiscard]] bool holds_up(std::size_t car, std::size_t step) const;
  /// Confirms one step for every car. Returns false if it must wait for controls.
  bool decide_step();
  void withdraw_slow_cars();

  std::shared_ptr<const content::Stage> stage_;
  ConfirmedRace race_;
  int number_;
  std::optional<int> max_speed_;
  std::vector<Participant> participants_;
  std::chrono::nanoseconds clock_{}, real_time_{};
};

}  // namespace hairpin::net
