#include "net/server_race.h"

#include <algorithm>
#include <utility>

#include "ai/driver.h"
#include "game/step_clock.h"

namespace hairpin::net {

ServerRace::ServerRace(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& setup,
                       int number)
    : stage_(std::move(stage)),
      race_(*stage_, setup),
      number_(number),
      participants_(race_.cars()) {
  for (Participant& participant : participants_)
    participant.known = participant.sent = std::vector<std::size_t>(race_.cars());
}

void ServerRace::take(std::size_t car, const Inputs& inputs) {
  if (inputs.race != number_ || inputs.known.size() != race_.cars()) return;
  Participant& participant = participants_[car];
  inputs.run.add_to(participant.offered);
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
  if (race_.setup().contact)
    participants_[car].takeover_driver =
        ai::make_opponent(*stage_, race_.setup(), static_cast<int>(car), ai::Level::novice);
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

bool ServerRace::decide_step() {
  const SimInstance& instance = race_.instances().front();
  const std::size_t step = instance.steps();
  const bool overdue = clock_steps() > step + time_step().steps_in(grace_cs);
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (!overdue && is_running(car) && participants_[car].offered.size() <= step) return false;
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
  for (Participant& participant : participants_) participant.repeats.refill(elapsed);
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
