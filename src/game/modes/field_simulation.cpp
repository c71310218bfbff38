#include "game/modes/field_simulation.h"

#include <algorithm>
#include <utility>

#include "core/jobs.h"
#include "game/modes/disc_times.h"
#include "game/modes/rivals.h"
#include "game/modes/time_loss.h"

namespace hairpin::game {
namespace {

std::vector<Timing> timings_from_disc(const content::Stage& stage, const RivalField& field,
                                      const content::Conditions& conditions) {
  std::vector<Timing> timings;
  for (int run = 0; run < field.runs_each; ++run) {
    const content::RivalRuns times = disc_times(stage, conditions, field, run);
    for (std::size_t entrant = 0; entrant < times.size(); ++entrant) {
      const Starter starter = rival_starter(field.rivals[entrant], field.roster, field.car);
      timings.push_back({starter.driver, false, times[entrant], starter.car, starter.country});
    }
  }
  return timings;
}

RivalEntry entry_of(const Starter& rival, const content::Car& car, const ai::DriverProfile& profile,
                    const content::Stage& stage, const sim::RaceSetup& players,
                    content::Handling handling) {
  const content::CarSetup setup{.tyre = suited_tyre(stage.tyre, players.conditions.start_weather),
                                .automatic = true,
                                .aids = content::computer_aids};
  sim::RaceSetup race{
      .entries{
          {car.spec_for(handling), setup, {}, content::public_id(car.id), rival.driver, car.pack}},
      .conditions = players.conditions,
      .laps = players.laps,
      .contact = false,
      .damage = players.damage,
      .terminal_damage = players.terminal_damage,
      .seed = profile.seed};
  // Rivals get no extras, but their runs are watched on the road as the player saw it.
  if (players.cheats.has(content::Cheat::mirror)) race.cheats.toggle(content::Cheat::mirror);
  return {rival.country, std::move(race), profile};
}

}  // namespace

FieldSimulation::FieldSimulation(const content::ContentProvider& provider,
                                 const content::Stage& stage, const RivalField& field,
                                 const sim::RaceSetup& race)
    : stage_(stage), split_count_(stage.route.splits_m.size() * race.laps) {
  if (field.rivals.empty()) {
    adopt({});
    return;
  }
  if (race.laps == 1 && uses_disc_times(stage, field)) {
    adopt(timings_from_disc(stage, field, race.conditions));
    return;
  }
  std::vector<content::Car> cars;
  for (const std::size_t rival : field.rivals) {
    const bool is_shared = !field.car.empty() && !cars.empty();
    cars.push_back(is_shared
                       ? cars.front()
                       : provider.load_car(rival_starter(rival, field.roster, field.car).car));
  }
  for (int run = 0; run < field.runs_each; ++run) {
    const std::vector<ai::DriverProfile> profiles =
        rival_profiles(stage, race.conditions, field, run);
    for (std::size_t entrant = 0; entrant < cars.size(); ++entrant) {
      const std::size_t rival = field.rivals[entrant];
      entries_.push_back(entry_of(rival_starter(rival, field.roster), cars[entrant],
                                  profiles[rival], stage, race, field.handling));
    }
  }
  runs_ = std::vector<std::optional<RivalRun>>(entries_.size());
  // The line cannot be found in slices, so without a thread it is part of the loading.
  if (free_cores() <= 1) line_ = std::make_shared<const ai::RacingLine>(stage_);
}

void FieldSimulation::work(int steps) {
  if (!line_) {
    line_ = std::make_shared<const ai::RacingLine>(stage_);
    return;
  }
  const std::size_t split = ready_splits_;
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    std::optional<RivalRun>& run = runs_[index];
    if (!run) {
      // A driver plans its speeds as it is made, which is a slice's worth of work.
      run.emplace(stage_, entries_[index], line_);
      return;
    }
    for (; !run->is_over() && !run->has_passed(split); run->step()) {
      if (steps-- == 0) return;
    }
  }
  publish(split + 1);
}

void FieldSimulation::finish() {
  job_.stop_thread();
  if (is_finished()) return;
  while (!line_) work(steps_a_frame);
  parallel_for(static_cast<int>(runs_.size()), 1, [this](int index) {
    std::optional<RivalRun>& run = runs_[index];
    if (!run) run.emplace(stage_, entries_[index], line_);
    while (!run->is_over()) run->step();
  });
  publish(split_count_);
}

void FieldSimulation::publish(std::size_t splits) {
  std::vector<Timing> timings;
  timings.reserve(runs_.size());
  for (const std::optional<RivalRun>& run : runs_) timings.push_back(run->timing());
  if (splits == split_count_) {
    note_time_losses(timings, [this](std::size_t run, std::size_t split) {
      return runs_[run]->mishap_before(split);
    });
    runs_.clear();
    line_.reset();
  }
  const std::scoped_lock lock(timings_mutex_);
  timings_ = std::move(timings);
  ready_splits_ = splits;
}

void FieldSimulation::adopt(std::vector<Timing> timings) {
  job_.stop_thread();
  timings_ = std::move(timings);
  ready_splits_ = split_count_;
}

std::vector<Timing> FieldSimulation::timings() const {
  const std::scoped_lock lock(timings_mutex_);
  return timings_;
}

}  // namespace hairpin::game
