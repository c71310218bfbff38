#include "net/rollback_race.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/floats.h"
#include "sim/step.h"

#include "game/race_flow.h"

namespace hairpin::net {

RollbackRace::RollbackRace(game::ReplayAssets assets, const LoadRace& load_request,
                           const game::Race::DriverFactory& make_driver)
    : game::RaceSource(*assets.stage, assets.setup),
      assets_(std::move(assets)),
      confirmed_(stage(), setup()),
      number_(load_request.race),
      own_(load_request.own_car),
      predicted_(confirmed_.instances()),
      driver_(make_driver(stage(), own_instance().setup,
                          static_cast<int>(own_ - own_instance().first_car))),
      corrections_(confirmed_.cars()) {
  show_instances(next_view(-sim::countdown_cs));
  cut();
}

void RollbackRace::take(const Relay& relay) {
  if (relay.race != number_ || relay.runs.size() != confirmed_.cars()) return;
  received_ = std::max(received_, relay.received);
  host_clock_ = std::max(host_clock_, relay.clock);
  for (std::size_t car = 0; car < confirmed_.cars(); ++car) {
    if ((relay.withdrawn >> car & 1) != 0) confirmed_.withdraw(car);
    confirmed_.extend(car, relay.runs[car]);
  }
}

Inputs RollbackRace::inputs() const {
  Inputs inputs{number_, ControlRun::after(received_, local_inputs_)};
  for (std::size_t car = 0; car < confirmed_.cars(); ++car)
    inputs.known.push_back(confirmed_.controls(car).size());
  return inputs;
}

std::size_t RollbackRace::lead() const {
  return local_inputs_.size() -
         std::min(local_inputs_.size(), confirmed_.instance_of(own_).steps());
}

bool RollbackRace::has_stopped() const {
  const sim::Progress& progress = own_state().progress;
  return is_withdrawn() ||
         (!progress.is_running() && view().time_cs >= progress.end_cs + game::finish_braking_cs);
}

sim::Controls RollbackRace::ask_driver(const sim::State& state) {
  sim::Controls controls = driver_->drive(state);
  controls.retire = controls.retire || giving_up_ || (is_withdrawn() && !setup().contact);
  return controls;
}

/// Follows the confirmed controls, until they reach the step at which the player rejoined.
void RollbackRace::catch_up() {
  if (setup().contact) predicted_ = confirmed_.instances();
  for (SimInstance& instance : predicted_) {
    const std::vector<sim::Controls>& known = confirmed_.controls(instance.first_car);
    for (content::Events unheard; instance.steps() < std::min(known.size(), steps_to_catch_up_);
         unheard.clear())
      sim::step(stage(), instance.setup, instance.state, {&known[instance.steps()], 1}, unheard);
  }
  if (own_instance().steps() < steps_to_catch_up_) return;
  local_inputs_ = confirmed_.controls(own_);
  steps_to_catch_up_ = 0;
}

void RollbackRace::predict_step(content::Events& events) {
  SimInstance& instance = predicted_.front();
  BoundedList<sim::Controls, sim::max_cars> now;
  for (std::size_t car = 0; car < confirmed_.cars(); ++car) {
    const std::vector<sim::Controls>& known = confirmed_.controls(car);
    now.push_back(known.empty() ? sim::Controls() : repeat_last_input(known.back()));
  }
  now[own_] = local_inputs_[instance.steps()];
  sim::step(stage(), setup(), instance.state, now, events);
}

/// Rolls back to the last confirmed step, and resimulates to the present. The drawn cars blend to
/// their corrected positions over the next few steps.
void RollbackRace::rollback_and_resimulate() {
  constexpr float max_correction_m = 8;
  const sim::State before =
      std::exchange(predicted_.front().state, confirmed_.instances().front().state);
  predicted_from_ = predicted_.front().steps();
  for (content::Events unheard; predicted_.front().steps() < local_inputs_.size(); unheard.clear())
    predict_step(unheard);
  for (std::size_t car = 0; car < corrections_.size(); ++car) {
    const sim::Body& was = before.cars[car].body;
    const sim::Body& is = predicted_.front().state.cars[car].body;
    Correction& correction = corrections_[car];
    correction.offset += to_float(was.position) - to_float(is.position);
    correction.turn = glm::normalize(correction.turn * to_float(was.orientation) *
                                     glm::inverse(to_float(is.orientation)));
    if (glm::length(correction.offset) > max_correction_m) correction = {};
  }
}

void RollbackRace::step_with_rollback(content::Events& events) {
  constexpr int clock_slack_cs = 12;
  const std::size_t max_prediction_steps = steps_in(max_prediction_cs);
  const std::size_t decided = confirmed_.instances().front().steps();
  // After a stall, the local race skips ahead to the host's clock.
  const std::size_t present =
      host_clock_ > local_inputs_.size() + steps_in(clock_slack_cs) ? host_clock_ : 0;
  local_inputs_.resize(
      std::max({local_inputs_.size(), decided, std::min(present, decided + max_prediction_steps)}),
      local_inputs_.empty() ? sim::Controls() : repeat_last_input(local_inputs_.back()));
  if (decided != predicted_from_ || predicted_.front().steps() != local_inputs_.size())
    rollback_and_resimulate();
  if ((lead() >= max_prediction_steps && !closed_) ||
      local_inputs_.size() == game::Replay::max_steps(setup().time_step()))
    return;
  local_inputs_.push_back(ask_driver(predicted_.front().state));
  predict_step(events);

  // A misprediction may have missed a knock-over, or reported it already.
  const auto knocks = std::span(confirmed_.knocks())
                          .subspan(std::exchange(knocks_seen_, confirmed_.knocks().size()));
  events.insert(events.end(), knocks.begin(), knocks.end());
  std::erase_if(events, [this](const content::Event& event) {
    return event.kind == content::Event::Kind::knock_over &&
           !knocked_.emplace(event.car, event.index).second;
  });
}

void RollbackRace::step_without_contact(content::Events& events) {
  // This jitter buffer is long enough to cover a late packet.
  constexpr int spare_cs = 24;
  SimInstance& own = predicted_[own_];
  const sim::Controls controls = ask_driver(own.state);
  if (own_state().progress.is_running() &&
      local_inputs_.size() < game::Replay::max_steps(setup().time_step()))
    local_inputs_.push_back(controls);
  sim::step(stage(), own.setup, own.state, {&controls, 1}, events);
  for (content::Event& event : events) event.car = own_car();

  for (SimInstance& instance : predicted_) {
    const std::vector<sim::Controls>& known = confirmed_.controls(instance.first_car);
    content::Events theirs;
    for (int due = known.size() > instance.steps() + steps_in(spare_cs) ? 2 : 1;
         due > 0 && instance.steps() < own.steps(); --due) {
      const bool is_known = instance.steps() < known.size();
      if (!is_known && instance.state.cars[0].progress.is_running()) break;
      sim::step(stage(), instance.setup, instance.state,
                {is_known ? &known[instance.steps()] : &parked_controls, 1}, theirs);
    }
  }
}

void RollbackRace::show_instances(view::RaceView& view) {
  constexpr float kept_after_40_ms = 0.7F;
  const float correction_decay = std::pow(kept_after_40_ms, view.time_step.fraction_of_longest());
  sim::State all;
  for (const SimInstance& instance : predicted_) {
    for (const sim::CarState& car : instance.state.cars) all.cars.push_back(car);
  }
  show(all);
  for (std::size_t car = 0; car < corrections_.size(); ++car) {
    Correction& correction = corrections_[car];
    correction = {correction.offset * correction_decay,
                  glm::slerp(Correction().turn, correction.turn, correction_decay)};
    view.cars[car].position += correction.offset;
    view.cars[car].orientation = correction.turn * view.cars[car].orientation;
  }
}

void RollbackRace::step() {
  content::Events events;
  const bool jumps = is_catching_up();
  if (jumps) {
    catch_up();
  } else if (going_ && setup().contact) {
    step_with_rollback(events);
  } else if (going_) {
    step_without_contact(events);
  }
  view::RaceView& view = next_view(own_instance().state.time_cs());
  view.events = std::move(events);
  show_instances(view);
  if (jumps) cut();
}

}  // namespace hairpin::net
