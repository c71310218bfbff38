#include "net/online_race.h"

#include <algorithm>
#include <utility>

#include "core/floats.h"
#include "sim/step.h"

#include "game/race_flow.h"

namespace hairpin {

OnlineRace::OnlineRace(Venue venue, const Summons& summons, const Race::Hire& hire)
    : Feed(*venue.stage, venue.setup),
      venue_(std::move(venue)),
      shared_(stage(), setup()),
      number_(summons.race),
      own_(summons.own_car),
      shown_(shared_.lanes()),
      driver_(hire(stage(), own_lane().setup, static_cast<int>(own_ - own_lane().first_car))),
      slips_(shared_.cars()) {
  show_lanes(next_view(-countdown_steps));
  cut();
}

void OnlineRace::take(const Relay& relay) {
  if (relay.race != number_ || relay.runs.size() != shared_.cars()) return;
  received_ = std::max(received_, relay.received);
  host_clock_ = std::max(host_clock_, relay.clock);
  for (std::size_t car = 0; car < shared_.cars(); ++car) {
    if ((relay.retired >> car & 1) != 0) shared_.retire(car);
    shared_.extend(car, relay.runs[car]);
  }
}

Inputs OnlineRace::inputs() const {
  Inputs inputs{number_, ControlRun::after(received_, given_)};
  for (std::size_t car = 0; car < shared_.cars(); ++car)
    inputs.known.push_back(shared_.controls(car).size());
  return inputs;
}

std::size_t OnlineRace::lead() const {
  return given_.size() - std::min(given_.size(), shared_.lane_of(own_).steps());
}

bool OnlineRace::has_stopped() const {
  const Progress& progress = own_state().progress;
  return progress.finished && view().step >= progress.split_steps.back() + finish_braking_steps;
}

void OnlineRace::guess_step(Events& events) {
  Lane& lane = shown_.front();
  BoundedList<Controls, max_cars> now;
  for (std::size_t car = 0; car < shared_.cars(); ++car) {
    const std::vector<Controls>& known = shared_.controls(car);
    now.push_back(known.empty() ? Controls() : held_on(known.back()));
  }
  now[own_] = given_[lane.steps()];
  hairpin::step(stage(), setup(), lane.state, now, events);
}

/// From the last step that the host has decided. The picture follows over the next few steps.
void OnlineRace::guess_again() {
  constexpr float longest_slip_m = 8;
  const State before = std::exchange(shown_.front().state, shared_.lanes().front().state);
  guessed_from_ = shown_.front().steps();
  for (Events unheard; shown_.front().steps() < given_.size(); unheard.clear()) guess_step(unheard);
  for (std::size_t car = 0; car < slips_.size(); ++car) {
    const Body& was = before.cars[car].body;
    const Body& is = shown_.front().state.cars[car].body;
    Slip& slip = slips_[car];
    slip.offset += to_float(was.position) - to_float(is.position);
    slip.turn = glm::normalize(slip.turn * to_float(was.orientation) *
                               glm::inverse(to_float(is.orientation)));
    if (glm::length(slip.offset) > longest_slip_m) slip = {};
  }
}

void OnlineRace::step_together(Events& events) {
  constexpr std::size_t clock_slack_steps = 3;
  const std::size_t decided = shared_.lanes().front().steps();
  // After a stall, it jumps to where the others are.
  const std::size_t present = host_clock_ > given_.size() + clock_slack_steps ? host_clock_ : 0;
  given_.resize(
      std::max({given_.size(), decided, std::min(present, decided + furthest_guess_steps)}),
      given_.empty() ? Controls() : held_on(given_.back()));
  if (decided != guessed_from_ || shown_.front().steps() != given_.size()) guess_again();
  if ((lead() >= furthest_guess_steps && !closed_) || given_.size() == Replay::most_steps) return;
  given_.push_back(driver_->drive(shown_.front().state));
  guess_step(events);

  // A wrong guess may have missed a knock, or had it already.
  const auto knocks =
      std::span(shared_.knocks()).subspan(std::exchange(knocks_seen_, shared_.knocks().size()));
  events.insert(events.end(), knocks.begin(), knocks.end());
  std::erase_if(events, [this](const Event& event) {
    return event.kind == Event::Kind::knock_over &&
           !knocked_.emplace(event.car, event.index).second;
  });
}

void OnlineRace::step_apart(Events& events) {
  // Enough to ride out a late packet.
  constexpr std::size_t spare_steps = 6;
  Lane& own = shown_[own_];
  const Controls controls = driver_->drive(own.state);
  if (!own_state().progress.finished && given_.size() < Replay::most_steps)
    given_.push_back(controls);
  hairpin::step(stage(), own.setup, own.state, {&controls, 1}, events);
  for (Event& event : events) event.car = own_car();

  for (Lane& lane : shown_) {
    const std::vector<Controls>& known = shared_.controls(lane.first_car);
    Events theirs;
    for (int due = known.size() > lane.steps() + spare_steps ? 2 : 1;
         due > 0 && lane.steps() < own.steps(); --due) {
      const bool is_known = lane.steps() < known.size();
      if (!is_known && !lane.state.cars[0].progress.finished) break;
      hairpin::step(stage(), lane.setup, lane.state,
                    {is_known ? &known[lane.steps()] : &parked_controls, 1}, theirs);
    }
  }
}

void OnlineRace::show_lanes(RaceView& view) {
  constexpr float slip_kept = 0.7F;
  State all;
  for (const Lane& lane : shown_) {
    for (const CarState& car : lane.state.cars) all.cars.push_back(car);
  }
  show(all);
  for (std::size_t car = 0; car < slips_.size(); ++car) {
    Slip& slip = slips_[car];
    slip = {slip.offset * slip_kept, glm::slerp(Slip().turn, slip.turn, slip_kept)};
    view.cars[car].position += slip.offset;
    view.cars[car].orientation = slip.turn * view.cars[car].orientation;
  }
}

void OnlineRace::step() {
  Events events;
  if (going_ && setup().contact) {
    step_together(events);
  } else if (going_) {
    step_apart(events);
  }
  RaceView& view = next_view(own_lane().state.step);
  view.events = std::move(events);
  show_lanes(view);
}

}  // namespace hairpin
