#include "net/referee.h"

#include <algorithm>
#include <utility>

#include "drivers/driver.h"
#include "game/step_clock.h"

namespace hairpin {

namespace {

constexpr std::size_t minute_steps = 60 * steps_per_second;

}  // namespace

Referee::Referee(std::shared_ptr<const Stage> stage, const RaceSetup& setup, int number)
    : stage_(std::move(stage)), race_(*stage_, setup), number_(number), runners_(race_.cars()) {
  for (Runner& runner : runners_)
    runner.known = runner.sent = std::vector<std::size_t>(race_.cars());
}

void Referee::take(std::size_t car, const Inputs& inputs) {
  if (inputs.race != number_ || inputs.known.size() != race_.cars()) return;
  Runner& runner = runners_[car];
  inputs.run.add_to(runner.offered);
  for (std::size_t other = 0; other < race_.cars(); ++other)
    runner.known[other] = std::max(runner.known[other], inputs.known[other]);
  runner.asked = true;
}

bool Referee::is_running(std::size_t car) const {
  return !race_.retired()[car] && !race_.car(car).progress.finished;
}

void Referee::retire(std::size_t car) {
  if (!is_running(car)) return;
  race_.retire(car);
  if (race_.setup().contact)
    runners_[car].relief =
        make_opponent(*stage_, race_.setup(), static_cast<int>(car), Difficulty::novice);
}

bool Referee::is_over() const {
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (is_running(car)) return false;
  }
  return true;
}

std::size_t Referee::clock_steps() const {
  return std::min<std::size_t>(clock_ / StepClock::step_time, Replay::most_steps);
}

bool Referee::decide_step() {
  const Lane& lane = race_.lanes().front();
  const std::size_t step = lane.steps();
  const bool overdue = clock_steps() > step + grace_steps;
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    if (!overdue && is_running(car) && runners_[car].offered.size() <= step) return false;
  }
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const Runner& runner = runners_[car];
    Controls controls;
    if (runner.relief) {
      controls = runner.relief->drive(lane.state);
    } else if (step < runner.offered.size()) {
      controls = runner.offered[step];
    } else if (!runner.offered.empty()) {
      controls = held_on(runner.offered.back());
    }
    race_.extend(car, {step, {controls}});
  }
  // When nobody drives in real time, the race runs ahead of the clock.
  clock_ = std::max(clock_, StepClock::step_time * static_cast<int>(step));
  return true;
}

/// Nobody may hold the others up for long, or drive in slow motion.
void Referee::retire_stragglers() {
  std::size_t last_step = Replay::most_steps;
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const Progress& progress = race_.car(car).progress;
    if (race_.has_time(car))
      last_step =
          std::min(last_step, countdown_steps + 2 * progress.split_steps.back() + minute_steps);
  }
  for (std::size_t car = 0; car < race_.cars(); ++car) {
    const std::size_t steps = race_.lane_of(car).steps();
    if (std::max(steps, clock_steps()) >= last_step || clock_steps() > steps + minute_steps)
      retire(car);
  }
}

void Referee::advance(std::chrono::nanoseconds elapsed) {
  clock_ += elapsed;
  for (Runner& runner : runners_) runner.repeats.pass(elapsed);
  while (race_.setup().contact && !is_over() && decide_step()) retire_stragglers();
  for (std::size_t car = 0; !race_.setup().contact && car < race_.cars(); ++car) {
    const std::vector<Controls>& offered = runners_[car].offered;
    while (is_running(car) && race_.controls(car).size() < offered.size())
      race_.extend(car, ControlRun::after(race_.controls(car).size(), offered));
  }
  retire_stragglers();
}

Relay Referee::relay_for(const Runner& runner) const {
  Relay relay{number_, runner.offered.size(), clock_steps()};
  relay.retired = static_cast<std::uint8_t>(race_.retired().to_ulong());
  for (std::size_t car = 0; car < race_.cars(); ++car)
    relay.runs.push_back(ControlRun::after(runner.known[car], race_.controls(car)));
  return relay;
}

std::optional<Relay> Referee::answer(std::size_t car) {
  Runner& runner = runners_[car];
  if (runner.repeats.is_spent() || !std::exchange(runner.asked, false)) return std::nullopt;
  Relay relay = relay_for(runner);
  for (std::size_t other = 0; other < race_.cars(); ++other) {
    const ControlRun& run = relay.runs[other];
    runner.repeats.take(std::max(runner.sent[other], run.from) - run.from);
    runner.sent[other] = run.from + run.controls.size();
  }
  return relay;
}

std::vector<Relay> Referee::rest_for(std::size_t car) {
  Runner& runner = runners_[car];
  for (std::vector<Relay> relays;;) {
    const Relay relay = relay_for(runner);
    if (std::ranges::all_of(relay.runs, [](const ControlRun& run) { return run.controls.empty(); }))
      return relays;
    std::ranges::transform(relay.runs, runner.known.begin(),
                           [](const ControlRun& run) { return run.from + run.controls.size(); });
    relays.push_back(relay);
  }
}

}  // namespace hairpin
