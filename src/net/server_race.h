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

/// The host's side of one race: it decides which controls count, and so what happens.
class ServerRace {
 public:
  /// With contact, a step waits this long for a late car's controls, and then repeats its last.
  static constexpr std::size_t grace_steps = 15;

  ServerRace(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& setup, int number);

  void take(std::size_t car, const Inputs& inputs);
  /// Its driver has gone. Among other cars the autopilot takes it out of their way, for no time.
  void retire(std::size_t car);
  void advance(std::chrono::nanoseconds elapsed);
  /// None unless that car's driver has asked since the last.
  [[nodiscard]] std::optional<Relay> answer(std::size_t car);

  [[nodiscard]] bool is_over() const;
  /// All that the driver of that car has not yet said it has.
  [[nodiscard]] std::vector<Relay> rest_for(std::size_t car);
  [[nodiscard]] const ConfirmedRace& race() const { return race_; }

 private:
  struct Participant {
    std::vector<sim::Controls> offered;
    std::vector<std::size_t> known, sent;  ///< How many of each car's controls.
    /// Of controls that are sent again, or a client that admits to none could fill the host's line.
    TokenBucket repeats{20'000, 5000};
    bool asked = false;
    std::unique_ptr<ai::Driver> takeover_driver;
  };

  [[nodiscard]] bool is_running(std::size_t car) const;
  [[nodiscard]] std::size_t clock_steps() const;
  [[nodiscard]] Relay relay_for(const Participant& participant) const;
  /// Says whether it could.
  bool decide_step();
  void retire_slow_cars();

  std::shared_ptr<const content::Stage> stage_;
  ConfirmedRace race_;
  int number_;
  std::vector<Participant> participants_;
  std::chrono::nanoseconds clock_{};
};

}  // namespace hairpin::net
