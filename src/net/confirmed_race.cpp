#include "net/confirmed_race.h"

#include <algorithm>
#include <iterator>

#include "core/io/serialise.h"
#include "game/replay/recorder.h"
#include "sim/step.h"

#include "game/race_flow.h"

namespace hairpin::net {

ConfirmedRace::ConfirmedRace(const content::Stage& stage, const sim::RaceSetup& setup)
    : stage_(stage), setup_(setup), controls_(setup.entries.size()) {
  for (std::size_t car = 0; car < (setup.contact ? 1 : cars()); ++car) {
    SimInstance& instance = instances_.emplace_back(SimInstance{setup, {}, car});
    if (!setup.contact) instance.setup.entries = {setup.entries[car]};
    instance.state = sim::starting_state(stage, instance.setup);
  }
}

void ConfirmedRace::extend(std::size_t car, const ControlRun& run) {
  run.add_to(controls_[car]);
  SimInstance& instance = instances_[setup_.contact ? 0 : car];
  const auto given = std::span(controls_).subspan(instance.first_car, instance.state.cars.size());
  const auto reaches = [&](const std::vector<sim::Controls>& controls) {
    return controls.size() > instance.steps();
  };
  while (std::ranges::all_of(given, reaches)) {
    if (!setup_.contact && !instance.state.cars[0].progress.is_running()) {
      controls_[car].resize(instance.steps());
      return;
    }
    BoundedList<sim::Controls, sim::max_cars> now;
    for (const std::vector<sim::Controls>& controls : given)
      now.push_back(controls[instance.steps()]);
    content::Events events;
    sim::step(stage_, instance.setup, instance.state, now, events);
    std::ranges::copy_if(events, std::back_inserter(knocks_), [this](const content::Event& event) {
      return setup_.contact && event.kind == content::Event::Kind::knock_over;
    });
  }
}

Results ConfirmedRace::results(const std::optional<Results>& before, int number, int count) const {
  Results results{number, count};
  for (std::size_t index = 0; index < cars(); ++index) {
    const sim::Entry& entry = setup_.entries[index];
    const sim::Progress& progress = car(index).progress;
    const int time_cs = has_time(index) ? std::min(progress.splits_cs.back(), game::max_time_cs)
                                        : game::max_time_cs;
    Results::Row& row =
        results.rows.emplace_back(Results::Row{entry.driver, entry.car, time_cs, time_cs});
    if (!before || number == 1) continue;
    const auto earlier = std::ranges::find(before->rows, row.name, &Results::Row::name);
    if (earlier != before->rows.end()) row.total_cs += earlier->total_cs;
  }
  for (const SimInstance& instance : instances_)
    results.hash = hash_of(results.hash, sim::state_hash(instance.state));
  return results;
}

game::Replay ConfirmedRace::make_replay(const sim::RaceSetup& setup, std::size_t first_car,
                                        std::size_t steps) const {
  sim::State state = sim::starting_state(stage_, setup);
  game::Recorder recorder(stage_, setup, state);
  const std::size_t braking_steps = setup.time_step().steps_in(game::finish_braking_cs);
  for (std::size_t index = 0; index < steps + braking_steps; ++index) {
    BoundedList<sim::Controls, sim::max_cars> now;
    for (const auto& controls : std::span(controls_).subspan(first_car, setup.entries.size()))
      now.push_back(index < controls.size() ? controls[index] : parked_controls);
    content::Events events;
    sim::step(stage_, setup, state, now, events);
    recorder.follow(now, state, events);
  }
  game::Replay replay = recorder.replay();
  for (std::size_t index = 0; index < replay.runs.size(); ++index)
    replay.runs[index].withdrawn = !has_time(first_car + index);
  return replay;
}

game::Replay ConfirmedRace::replay_with(std::size_t car) const {
  const SimInstance& instance = instance_of(car);
  return make_replay(instance.setup, instance.first_car, instance.steps());
}

game::Replay ConfirmedRace::replay() const {
  // A client that never finishes or retires may have sent an hour of controls.
  const auto worth = [](const SimInstance& instance) {
    const int steps = static_cast<int>(instance.steps());
    return instance.state.cars[0].progress.is_running() ? -steps : steps;
  };
  return make_replay(setup_, 0, std::ranges::max_element(instances_, {}, worth)->steps());
}

std::vector<game::Leaderboard> boards_of(const Results& results, const std::string& own) {
  const auto board = [&](game::Leaderboard::Kind kind, int Results::Row::* time_cs) {
    std::vector<game::Standing> rows(results.rows.size());
    std::ranges::transform(results.rows, rows.begin(), [&](const Results::Row& row) {
      return game::Standing{row.name, row.name == own, row.*time_cs};
    });
    return game::by_time(kind, rows);
  };
  std::vector boards{board(game::Leaderboard::Kind::stage, &Results::Row::time_cs)};
  if (results.count > 1)
    boards.push_back(board(game::Leaderboard::Kind::rally, &Results::Row::total_cs));
  return boards;
}

}  // namespace hairpin::net
