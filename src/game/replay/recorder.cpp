#include "game/replay/recorder.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/io/serialise.h"
#include "game/rules.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

/// A car that scrapes along a wall is damaged in every step, so damage is sampled less often.
constexpr int damage_noted_every_cs = 20;

Fixed coarse(Fixed value, int bits, Fixed bound) {
  return Fixed::from_raw(limit(value, bound).raw() >> bits << bits);
}

Vec3 coarse(Vec3 value, int bits, Fixed bound) {
  return {coarse(value.x, bits, bound), coarse(value.y, bits, bound), coarse(value.z, bits, bound)};
}

Fixed quantise_fraction(Fixed fraction) {
  return coarse(std::max(fraction, 0_fx), shown_fraction_bits, 1_fx);
}

void note_progress(const sim::Progress& progress, Run& run) {
  run.splits_cs = progress.splits_cs;
  run.finished = progress.finished;
  run.retired = progress.retired;
  run.retirement_cs = progress.has_retired() ? progress.end_cs : 0;
}

}  // namespace

Recorder::Recorder(const content::Stage& stage, const sim::RaceSetup& setup,
                   const sim::State& start)
    : route_(stage.route),
      replay_{.rules = rules_of(setup.handling()),
              .stage_id = stage.id,
              .stage_name = stage.name,
              .drive_hash = stage.drive_hash(),
              .setup = setup,
              .plan = stage.plan} {
  for (sim::Entry& entry : replay_.setup.entries) {
    const content::PackCar pack = std::exchange(entry.pack_car, {});
    replay_.runs.push_back({.car_hash = car_hash(entry), .packed_car = pack ? pack() : nullptr});
  }
  note_cars(start);
}

void Recorder::follow(std::span<const sim::Controls> controls, const sim::State& state,
                      const content::Events& events) {
  if (state.time_cs() > Replay::max_cs) return;
  for (std::size_t car = 0; car < controls.size(); ++car)
    replay_.runs[car].controls.push_back(controls[car]);
  serialise(controls, controls_so_far_);
  note_cars(state);
  for (content::Event event : events) {
    event.strength = quantise_fraction(event.strength);
    event.position = coarse(event.position, event_place_bits, max_event_distance_m);
    event.velocity = coarse(event.velocity, event_speed_bits, max_event_m_per_s);
    replay_.events.push_back(event);
  }
  if (state.time_cs() % content::cs_per_s == 0)
    replay_.checks.push_back(hash_of(replay_.final_hash, controls_so_far_.value()));
}

Recorder::Mark Recorder::mark() const {
  const Run& first = replay_.runs.front();
  return {first.controls.size(), first.poses.size(), replay_.events.size(), replay_.checks.size(),
          controls_so_far_};
}

void Recorder::rewind_to(const Mark& mark, const sim::State& state) {
  const auto is_later = [&state](const auto& noted) { return noted.time_cs > state.time_cs(); };
  for (std::size_t index = 0; index < replay_.runs.size(); ++index) {
    Run& run = replay_.runs[index];
    run.controls.resize(mark.steps);
    run.poses.resize(mark.poses);
    std::erase_if(run.penalties, is_later);
    std::erase_if(run.damage, is_later);
    note_progress(state.cars[index].progress, run);
  }
  replay_.events.resize(mark.events);
  replay_.checks.resize(mark.checks);
  replay_.final_hash = sim::state_hash(state);
  replay_.rewound = true;
  controls_so_far_ = mark.controls_so_far;
}

void Recorder::note_cars(const sim::State& state) {
  replay_.final_hash = sim::state_hash(state);
  for (std::size_t index = 0; index < replay_.runs.size(); ++index) {
    const sim::CarState& car = state.cars[index];
    Run& run = replay_.runs[index];
    if (state.time_cs() % Run::pose_interval_cs == 0)
      run.poses.push_back(pack(pose_of(route_, replay_.setup, car)));
    note_progress(car.progress, run);
    if (state.time_cs() > 0 && car.progress.last_penalty_cs == state.time_cs())
      run.penalties.push_back({state.time_cs(), car.progress.penalty_cs});
    if (state.time_cs() % damage_noted_every_cs != 0) continue;
    content::Damage shown = car.damage;
    std::ranges::transform(shown.parts, shown.parts.begin(), quantise_fraction);
    if (shown != (run.damage.empty() ? content::Damage() : run.damage.back().damage))
      run.damage.push_back({state.time_cs(), shown});
  }
}

}  // namespace hairpin::game
