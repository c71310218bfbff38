#include "game/modes/rival_run.h"

#include <algorithm>
#include <array>
#include <utility>

#include "game/race.h"
#include "sim/race/progress.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

constexpr int longest_stall_cs = 60 * content::cs_per_s;

/// A handbrake turn can put a car square to the road, so a spin must go well beyond that.
bool faces_backwards(const content::Route& route, const sim::CarState& car) {
  constexpr Fixed cos_of_spin = -0.4_fx;
  return dot(flat(car.body.orientation.axes().forward), route.sample(car.progress.at_m).direction) <
         cos_of_spin;
}

}  // namespace

RivalRun::RivalRun(const content::Stage& stage, const RivalEntry& entry,
                   std::shared_ptr<const ai::RacingLine> line)
    : stage_(stage),
      entry_(entry),
      driver_(ai::make_rival_driver(entry.race, 0, std::move(line), entry.profile)),
      state_(sim::starting_state(stage, entry.race)),
      mishaps_(stage.route.splits_m.size() * entry.race.laps + 1) {}

void RivalRun::step() {
  const sim::CarState& car = state_.cars[0];
  const int hits_before = car.impacts.count;
  events_.clear();
  sim::step(stage_, entry_.race, state_, std::array{driver_->drive(state_)}, events_);
  Mishap& worst = mishaps_[car.progress.splits_cs.size()];
  worst = std::max(worst, mishap_of_this_step(hits_before));
  if (car.progress.best_m > furthest_m_ + 1_fx) {
    furthest_m_ = car.progress.best_m;
    furthest_cs_ = state_.time_cs();
  }
}

Mishap RivalRun::mishap_of_this_step(int hits_before) const {
  constexpr int between_looks_cs = 20;
  const sim::CarState& car = state_.cars[0];
  if (car.recovery.phase != sim::Recovery::Phase::none) return Mishap::off;
  if (state_.time_cs() % between_looks_cs == 0 && faces_backwards(stage_.route, car))
    return Mishap::spin;
  return car.impacts.count > hits_before ? Mishap::hit : Mishap::mistake;
}

bool RivalRun::is_over() const {
  const sim::Progress& progress = state_.cars[0].progress;
  return !progress.is_running() || state_.time_cs() - furthest_cs_ >= longest_stall_cs ||
         state_.time_cs() >= max_time_cs;
}

Timing RivalRun::timing() const {
  Timing timing = final_timing(entry_.race, state_, 0);
  timing.country = entry_.country;
  if (!is_over()) {
    timing.splits_cs.pop_back();
  } else if (!timing.finished() && !timing.retired) {
    // The crew of a car that is stuck for good gives up.
    timing.retired = {.at_m = furthest_m_.round(), .clock_cs = furthest_cs_};
  }
  return timing;
}

std::optional<Stoppage> stoppage_of(const sim::Progress& progress) {
  if (!progress.has_retired()) return std::nullopt;
  return Stoppage{progress.retired, std::max(progress.best_m - progress.line_m, 0_fx).round(),
                  std::min(progress.end_cs + progress.penalty_cs, max_time_cs)};
}

Timing final_timing(const sim::RaceSetup& race, const sim::State& state, std::size_t car) {
  const sim::Progress& progress = state.cars[car].progress;
  Timing timing{.driver = race.entries[car].driver, .car = race.entries[car].car};
  for (const int split_cs : progress.splits_cs)
    timing.splits_cs.push_back(std::min(split_cs, max_time_cs));
  if (progress.finished) return timing;
  timing.splits_cs.push_back(max_time_cs);
  timing.retired = stoppage_of(progress);
  return timing;
}

Replay record_run(const content::Stage& stage, const RivalEntry& entry) {
  const auto line = std::make_shared<const ai::RacingLine>(stage);
  Race race(stage, entry.race,
            [&](const content::Stage& /*stage*/, const sim::RaceSetup& setup, int car) {
              return ai::make_rival_driver(setup, car, line, entry.profile);
            });
  race.is_recording = true;
  for (race.start(); race.phase(0) != Phase::results && race.state().time_cs() < max_time_cs;)
    race.step();
  return race.replay();
}

}  // namespace hairpin::game
