#include "game/race_source.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "content/stage/note_pace.h"
#include "core/math/floats.h"
#include "game/pose.h"
#include "game/replay/replay.h"

namespace hairpin::game {

RaceSource::RaceSource(const content::Stage& stage, sim::RaceSetup setup)
    : stage_(stage), setup_(std::move(setup)), clock_(setup_.time_step()) {
  view_.conditions = setup_.conditions;
  if (setup_.conditions.start_weather == stage.conditions.start_weather &&
      setup_.conditions.finish_weather == stage.conditions.start_weather)
    view_.weather_keys = stage.weather_keys;
  view_.contact = setup_.contact;
  view_.time_step = setup_.time_step();
  for (std::size_t car = 0; car < setup_.entries.size(); ++car)
    view_.cars.push_back(blank_view_of(setup_, car));
}

void RaceSource::advance(std::chrono::nanoseconds elapsed,
                         const std::function<bool()>& after_step) {
  if (paused) return;
  stepping_freely_ = false;
  for (int due = clock_.tick(elapsed); due > 0; --due) {
    step();
    if (!after_step()) return;
  }
}

const view::RaceView& RaceSource::view_now() {
  view::interpolate(last_view_, view_, fraction(), view_now_);
  return view_now_;
}

std::span<const content::PaceNote> RaceSource::notes_for(std::size_t car) const {
  const auto [notes, is_new] = notes_.try_emplace(car);
  const sim::Entry& entry = setup_.entries[car];
  // A call that comes early does less harm than a late one, so the wetter end of the stage counts.
  const Fixed wetness =
      std::max(setup_.conditions.wetness_at(0_fx), setup_.conditions.wetness_at(1_fx));
  if (is_new)
    notes->second = note_book_
                        ? note_book_->timed_for(stage_.route, entry.spec, entry.setup, wetness)
                        : content::notes_timed_for(stage_.route, entry.spec, entry.setup, wetness);
  return notes->second;
}

void RaceSource::use_notes(std::optional<content::NoteBook> book) {
  note_book_ = std::move(book);
  notes_.clear();
}

int RaceSource::place_of(std::size_t car) const {
  // The lanes of a pursuit start at different places, whereas the cars of a grid share one line.
  const auto sort_key = [this](const view::CarView& seen) {
    // A car that has been caught is given a finish time in the future.
    if (seen.finished && seen.splits_cs.back() <= view_.time_cs + seen.penalty_cs)
      return std::pair(0, static_cast<float>(seen.splits_cs.back()));
    return std::pair(seen.has_retired() ? 2 : 1, -(setup_.pursuit ? seen.progress : seen.at_m));
  };
  return 1 + static_cast<int>(std::ranges::count_if(view_.cars, [&](const view::CarView& other) {
           return sort_key(other) < sort_key(view_.cars[car]);
         }));
}

view::RaceView& RaceSource::next_view(int time_cs) {
  last_view_ = view_;
  view_.time_cs = time_cs;
  view_.time_s = content::seconds_of_cs(time_cs);
  view_.events.clear();
  show_ghosts();
  return view_;
}

void RaceSource::show_ghosts() {
  view_.ghosts.resize(ghosts.size());
  for (std::size_t index = 0; index < ghosts.size(); ++index) {
    const auto& [replay, car, lead_cs] = ghosts[index];
    std::optional<view::CarView>& seen = view_.ghosts[index];
    const int time_cs = std::max(view_.time_cs + lead_cs, -sim::countdown_cs);
    if (time_cs > replay->end_cs()) {
      seen.reset();
      continue;
    }
    view::CarView& ghost = seen ? *seen : seen.emplace();
    ghost.half_size_m = to_float(replay->setup.entries[car].spec.half_size_m);
    replay->runs[car].show(stage_.ground, time_cs, view_.time_step, ghost);
  }
}

void RaceSource::show(const sim::State& state) {
  for (std::size_t index = 0; index < view_.cars.size(); ++index)
    show_car(stage_, setup_, state.cars[index], view_.cars[index]);
}

}  // namespace hairpin::game
