#include "game/trial/medal_runs.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/io/toml_value.h"
#include "core/jobs.h"
#include "game/modes/race_config.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

/// A run that goes wrong is driven again a little slower, this many times at most.
constexpr int max_medal_retries = 3;
constexpr Fixed pace_lost_in_a_retry = 0.02_fx;

Fixed medal_pace(std::size_t tier) {
  static const auto paces = [] {
    const TomlValue table = TomlValue::from_asset("rivals.toml")["medal_pace"];
    std::array<Fixed, count_of<MedalTier>> read;
    for (const MedalTier each : all_of<MedalTier>())
      read[index_of(each)] = table[name_of(each)].fixed();
    return read;
  }();
  return paces[tier];
}

/// The player's own set-up is left out, so that it cannot change the medal times.
sim::RaceSetup medal_race(const content::Stage& stage, const sim::RaceSetup& players) {
  const sim::Entry& own = players.entries.front();
  content::CarSetup setup{.tyre = suited_tyre(stage.tyre, players.conditions.start_weather),
                          .automatic = true,
                          .aids = content::computer_aids};
  if (stage.setup && players.handling() == content::Handling::classic) stage.setup->apply_to(setup);
  return {.entries{{own.spec, setup, {}, own.car, "Computer", own.pack_car}},
          .conditions = players.conditions,
          .laps = players.laps,
          .contact = false,
          .damage = false};
}

int medal_run_cs(const std::shared_ptr<const Replay>& run) {
  return run->runs.front().splits_cs.back();
}

}  // namespace

MedalRuns::MedalRuns(std::shared_ptr<const content::Stage> stage, const sim::RaceSetup& race)
    : stage_(std::move(stage)),
      race_(medal_race(*stage_, race)),
      start_(sim::starting_state(*stage_, race_)),
      blank_recorder_(*stage_, race_, start_) {
  // The line cannot be found in slices, so without a thread it is part of the loading.
  if (free_cores() <= 1) line_ = std::make_shared<const ai::RacingLine>(*stage_);
}

bool MedalRuns::suits(const content::Stage& stage, const sim::RaceSetup& race) const {
  const auto terms_of = [](const sim::RaceSetup& each) {
    return std::tuple(each.conditions.start_weather, each.conditions.finish_weather, each.laps,
                      car_hash(each.entries.front()));
  };
  return &stage == stage_.get() && terms_of(race) == terms_of(race_);
}

void MedalRuns::finish() {
  job_.stop_thread();
  while (!is_finished_) work(steps_a_frame);
}

std::optional<MedalTimes> MedalRuns::times_cs() const {
  MedalTimes times{};
  if (!is_finished_ || runs_.size() < times.size()) return std::nullopt;
  std::ranges::transform(runs_, times.begin(), medal_run_cs);
  return times;
}

bool MedalRuns::Attempt::is_over() const {
  constexpr int longest_stall_cs = 30 * content::cs_per_s, run_out_cs = 2 * content::cs_per_s;
  const sim::Progress& progress = state.cars[0].progress;
  if (progress.finished) return state.time_cs() >= progress.end_cs + run_out_cs;
  return progress.has_retired() || state.time_cs() - furthest_cs >= longest_stall_cs ||
         state.time_cs() >= Replay::max_cs;
}

void MedalRuns::work(int steps) {
  if (!line_) {
    line_ = std::make_shared<const ai::RacingLine>(*stage_);
  } else if (!attempt_) {
    // A driver plans its speeds as it is made, which is a slice's worth of work.
    const Fixed pace = medal_pace(runs_.size()) - pace_lost_in_a_retry * retries_;
    attempt_ = std::make_unique<Attempt>(
        Attempt{ai::make_rival_driver(race_, 0, line_, {.pace = pace}), start_, blank_recorder_});
  } else if (attempt_->is_over()) {
    conclude(std::exchange(attempt_, {})->recorder.replay());
  } else {
    for (; steps > 0 && !attempt_->is_over(); --steps) step(*attempt_);
  }
}

void MedalRuns::step(Attempt& attempt) const {
  const std::array controls{attempt.driver->drive(attempt.state)};
  content::Events events;
  sim::step(*stage_, race_, attempt.state, controls, events);
  attempt.recorder.follow(controls, attempt.state, events);
  if (const Fixed best_m = attempt.state.cars[0].progress.best_m;
      best_m > attempt.furthest_m + 1_fx) {
    attempt.furthest_m = best_m;
    attempt.furthest_cs = attempt.state.time_cs();
  }
}

void MedalRuns::conclude(const Replay& run) {
  const std::optional<int> time_cs = run.runs.front().finish_cs();
  if (time_cs && (!best_attempt_ || *time_cs < medal_run_cs(best_attempt_)))
    best_attempt_ = std::make_shared<const Replay>(run);
  const bool went_well = time_cs && run.runs.front().penalties.empty() &&
                         (runs_.empty() || *time_cs <= medal_run_cs(runs_.back()));
  if (!went_well && retries_++ < max_medal_retries) return;
  retries_ = 0;
  const bool has_run = best_attempt_ != nullptr;
  if (has_run) runs_.push_back(std::exchange(best_attempt_, {}));
  // A faster pace is not always a faster run, so the medals go by the times.
  std::ranges::stable_sort(runs_, std::greater(), medal_run_cs);
  if (has_run && runs_.size() < count_of<MedalTier>) return;
  line_.reset();
  is_finished_ = true;
}

}  // namespace hairpin::game
