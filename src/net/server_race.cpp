#include "net/server_race.h"

#include <algorithm>
#include <utility>

#include "ai/driver.h"
#include "game/step_clock.h"

namespace hairpin::net {

ServerRace::ServerRace(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& setup,
                       int number, std::optional<int> max_speed)
    : stage_(std::move(stage)),
      race_(*stage_, setup),
      number_(number),
      max_speed_(max_speed),
      participants_(race_.cars()) {
  for (Participant& participant : participants_)
    participant.known = participant.sent = std::vector<std::size_t>(race_.cars());
}

void ServerRace::take(std::size_t car, const Inputs& inputs) {
  if (inputs.race != number_ || inputs.known.size() != race_.cars()) return;
  Participant& participant = participants_[car];
  participant.silent = {};
  // Controls that come too early are not acknowledged, so they are sent again.
  const auto driven =
      game::duration_of(time_step().cs) * static_cast<int>(participant.offered.size());
  if (!max_speed_ || driven <= real_time_ * *max_speed_) inputs.run.add_to(participant.offered);
  for (std::size_t other = 0; other < race_.cars(); ++other)
    participant.known[other] = std::max(participant.known[other], inputs.known[other]);
  participant.asked = true;
}

bool ServerRace::is_running(std::size_t car) const {
  return !race_.withdrawn()[car] && race_.car(car).progress.is_running();
}

void ServerRace::withdraw(std::size_t car) {
  if (!is_running(car)) return;
  race_.withdraw(car);
  choose_stand_ins();
}

void ServerRace::rejoin(std::size_t car, const std::vector<std::size_t>& known) {
  Participant& participant = participants_[car];
  const bool has_race = known.size() == race_.cars();
  participant.known = participant.sent = has_race ? known : std::vector<std::size_t>(race_.cars());
  if (!has_race) participant.offered = race_.controls(car);
}

/// The computer drives the car of a player who is silent or has been withdrawn. A player gets it
/// back when their controls have caught up with the race.
void ServerRace::choose_stand_ins() {
  for (std::size_t car = 0; race_.setup().contact && car < race_.cars(); ++car) {
    Participant& participant = participants_[car];
    if (!race_.car(car).progress.is_running()) continue;
    const bool is_absent = race_.withdrawn()[car] || participant.silent > stand_in_after;
    if (is_absent && !participant.takeover_driver)
      participant.takeover_driver =
          ai::make_opponent(*stage_, race_.setup(), static_cast<int>(car), ai::Level::novice);
    if (!is_absent &&
        participant.offered.size() + time_step().steps_in(grace_cs) > race_.controls(car).size())
      participant.takeover_driver.reset();
  }
}

bool ServerRace::is_over() const {
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (is_running(car)) return false;
  }
  return true;
}

std::size_t ServerRace::clock_steps() const {
  return std::min<std::size_t>(clock_ / game::duration_of(time_step().cs),
                               game::Replay::max_steps(time_step()));
}

bool ServerRace::holds_up(std::size_t car, std::size_t step) const {
  const Participant& participant = participants_[car];
  if (!is_running(car)) return false;
  // A stand-in drives in real time, so that the race is still there when its player comes back.
  if (participant.takeover_driver) return clock_steps() <= step;
  return participant.offered.size() <= step &&
         clock_steps() <= step + time_step().steps_in(grace_cs);
}

bool ServerRace::decide_step() {
  const SimInstance& instance = race_.instances().front();
  const std::size_t step = instance.steps();
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (holds_up(car, step)) return false;
  }
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const Participant& participant = participants_[car];
    sim::Controls controls;
    if (participant.takeover_driver) {
      controls = participant.takeover_driver->drive(instance.state);
    } else if (step < participant.offered.size()) {
      controls = participant.offered[step];
    } else if (!participant.offered.empty()) {
      controls = repeat_last_input(participant.offered.back());
    }
    race_.extend(car, {step, {controls}});
  }
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (participants_[car].takeover_driver && race_.has_time(car)) race_.withdraw(car);
  }
  // When nobody drives in real time, the race runs ahead of the clock.
  clock_ = std::max(clock_, game::duration_of(time_step().cs) * static_cast<int>(step));
  return true;
}

/// Withdraws cars that hold the others up for long, or that are driven in slow motion.
void ServerRace::withdraw_slow_cars() {
  const std::size_t minute_steps = 60 * time_step().per_second();
  std::size_t last_step = game::Replay::max_steps(time_step());
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const sim::Progress& progress = race_.car(car).progress;
    if (race_.has_time(car))
      last_step = std::min(
          last_step,
          time_step().steps_in(sim::countdown_cs + 2 * progress.splits_cs.back()) + minute_steps);
  }
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const std::size_t steps = race_.instance_of(car).steps();
    if (std::max(steps, clock_steps()) >= last_step || clock_steps() > steps + minute_steps)
      withdraw(car);
  }
}

void ServerRace::advance(std::chrono::nanoseconds elapsed) {
  clock_ += elapsed;
  real_time_ += elapsed;
  for (Participant& participant : participants_) {
    participant.repeats.refill(elapsed);
    participant.silent += elapsed;
  }
  choose_stand_ins();
  while (race_.setup().contact && !is_over() && decide_step()) withdraw_slow_cars();
  for (std::size_t car = 0; !race_.setup().contact && car < race_.cars(); ++car) {
    const std::vector<sim::Controls>& offered = participants_[car].offered;
    while (is_running(car) && race_.controls(car).size() < offered.size())
      race_.extend(car, ControlRun::after(race_.controls(car).size(), offered));
  }
  withdraw_slow_cars();
}

Relay ServerRace::relay_for(const Participant& participant) const {
  Relay relay{number_, participant.offered.size(), clock_steps()};
  relay.withdrawn = static_cast<std::uint8_t>(race_.withdrawn().to_ulong());
  for (std::size_t car = 0; car < race_.cars(); ++car)
    relay.runs.push_back(ControlRun::after(participant.known[car], race_.controls(car)));
  return relay;
}

std::optional<Relay> ServerRace::answer(std::size_t car) {
  Participant& participant = participants_[car];
  if (participant.repeats.is_empty() || !std::exchange(participant.asked, false))
    return std::nullopt;
  Relay relay = relay_for(participant);
  for (std::size_t other = 0; other < race_.cars(); ++other) {
    const ControlRun& run = relay.runs[other];
    participant.repeats.take((std::max(participant.sent[other], run.from) - run.from) *
                             time_step().cs);
    participant.sent[other] = run.from + run.controls.size();
  }
  return relay;
}

std::vector<Relay> ServerRace::rest_for(std::size_t car) {
  Participant& participant = participants_[car];
  for (std::vector<Relay> relays;;) {
    const Relay relay = relay_for(participant);
    if (std::ranges::all_of(relay.runs, [](const ControlRun& run) { return run.controls.empty(); }))
      return relays;
    std::ranges::transform(relay.runs, participant.known.begin(),
                           [](const ControlRun& run) { return run.from + run.controls.size(); });
    relays.push_back(relay);
  }
}

}  // namespace hairpin::net
