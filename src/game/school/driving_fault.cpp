#include "game/school/driving_fault.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::game {
namespace {

using LogSample = DrivingLog::Sample;
using LogSpan = std::span<const LogSample>;
using FaultKind = DrivingFault::Kind;

/// A mistake in a bend may show this far beyond it.
constexpr float bend_exit_m = 25;
/// Braking points that are closer than this count as the same.
constexpr float braking_tolerance_m = 8;

/// The road that belongs to one call: the way to it, the call itself and its exit.
struct CallSection {
  const content::PaceNote& call;
  float from_m, entry_m, end_m, to_m;

  [[nodiscard]] bool is_bend() const { return call.side != content::Side::none; }
  /// Returns 1 for a bend to the left, and otherwise -1.
  [[nodiscard]] float turn() const { return call.side == content::Side::left ? 1 : -1; }
};

/// The first section begins at the start line, and the last goes on to the finish.
std::vector<CallSection> call_sections(std::span<const content::PaceNote> calls) {
  constexpr float far_m = 1e6F;
  std::vector<CallSection> sections;
  sections.reserve(calls.size());
  for (std::size_t index = 0; index < calls.size(); ++index) {
    const float end_m = end_of_call_m(calls[index]);
    sections.push_back({calls[index], index == 0 ? -far_m : sections.back().to_m,
                        to_float(calls[index].at_m), end_m,
                        index + 1 == calls.size()
                            ? far_m
                            : std::min(end_m + bend_exit_m, to_float(calls[index + 1].at_m))});
  }
  return sections;
}

float seconds_when(LogSpan samples, const auto& holds) {
  return DrivingLog::interval_s * static_cast<float>(std::ranges::count_if(samples, holds));
}

float lowest_of(LogSpan samples, float LogSample::* value) {
  return samples.empty() ? 0 : (*std::ranges::min_element(samples, {}, value)).*value;
}

float greatest_slip_deg(LogSpan samples, float turn) {
  float slip_deg = 0;
  for (const LogSample& sample : samples) slip_deg = std::max(slip_deg, sample.slip_deg * turn);
  return slip_deg;
}

/// Returns where the driver first braked for a call. A brief touch of the pedal does not count.
std::optional<float> braking_point_m(const DrivingLog& log, const CallSection& section) {
  constexpr int min_samples = 4;
  // Braking for the second of two linked bends begins in the first.
  constexpr float min_run_up_m = 50;
  const float from_m = std::min(section.from_m, section.entry_m - min_run_up_m);
  const LogSpan samples = log.between(std::max(from_m, 1.0F), section.end_m);
  const auto held = std::ranges::search_n(samples, min_samples, true, {}, &LogSample::brakes);
  return held.empty() ? std::nullopt : std::optional(held.front().at_m);
}

std::optional<FaultKind> incident_in(const LogSample& sample) {
  // A spin passes through these slip angles, and a car that reverses does not.
  constexpr float spin_from_deg = 110, spin_to_deg = 150, spin_m_per_s = 4;
  constexpr float off_road_m = 1.5F;  // All four wheels are then beyond the edge.
  if (sample.hit) return FaultKind::hit;
  if (std::min(sample.left_room_m, sample.right_room_m) < -off_road_m) return FaultKind::left_road;
  if (const float slip_deg = std::abs(sample.slip_deg);
      slip_deg > spin_from_deg && slip_deg < spin_to_deg && sample.m_per_s > spin_m_per_s)
    return FaultKind::spun;
  if (sample.recovered) return FaultKind::recovered;
  return std::nullopt;
}

std::optional<DrivingFault> overspeed_at(const RunComparison& runs, const CallSection& section) {
  constexpr float too_fast = 1.08F;
  const DrivingFault speeds{FaultKind::crashed_too_fast, section.call,
                            runs.run.at(section.entry_m).m_per_s,
                            runs.demonstration.at(section.entry_m).m_per_s};
  if (speeds.amount < speeds.wanted * too_fast) return std::nullopt;
  const std::optional<float> own_m = braking_point_m(runs.run, section);
  const std::optional<float> shown_m = braking_point_m(runs.demonstration, section);
  if (shown_m && !own_m)
    return DrivingFault{FaultKind::crashed_without_braking, section.call, speeds.amount,
                        speeds.wanted};
  if (shown_m && own_m && *own_m > *shown_m + braking_tolerance_m)
    return DrivingFault{FaultKind::crashed_braking_late, section.call, *own_m - *shown_m};
  return speeds;
}

std::optional<DrivingFault> missed_flight(const DrivingLog& run, const CallSection& section) {
  // A driver cannot let go of a key at the very moment of take-off.
  constexpr float min_flight_s = 0.15F, allowed_s = 0.25F, hard_steering = 0.5F;
  if (!section.call.has(content::PaceNote::Feature::jump)) return std::nullopt;
  const LogSpan over = run.between(section.entry_m - 10, section.end_m + bend_exit_m);
  const auto in_air = [over](const auto& does) {
    return seconds_when(over, [&](const LogSample& now) { return now.airborne && does(now); });
  };
  if (seconds_when(over, &LogSample::airborne) < min_flight_s)
    return DrivingFault{FaultKind::no_flight, section.call};
  if (in_air([](const LogSample& now) { return now.brakes; }) > allowed_s)
    return DrivingFault{FaultKind::braked_in_air, section.call};
  if (in_air([](const LogSample& now) { return std::abs(now.steer) > hard_steering; }) > allowed_s)
    return DrivingFault{FaultKind::steered_in_air, section.call};
  return std::nullopt;
}

/// A flick swings the tail the wrong way just before the bend, by steering away from it.
bool has_flicked(const DrivingLog& run, const CallSection& section) {
  constexpr float run_up_m = 50, min_steering = 0.35F, min_steering_s = 0.15F, min_swing_deg = 2;
  const LogSpan before = run.between(section.entry_m - run_up_m, section.entry_m + 4);
  const auto steers_away = [&](const LogSample& now) {
    return now.steer * section.turn() < -min_steering;
  };
  return seconds_when(before, steers_away) >= min_steering_s &&
         greatest_slip_deg(before, -section.turn()) >= min_swing_deg;
}

std::optional<DrivingFault> missed_in_bend(const RunComparison& runs, const CallSection& section,
                                           Technique technique, float slip_deg) {
  constexpr float turn_in_m = 25, apex_room_m = 2.5F, slide_s = 0.6F;
  const DrivingLog& run = runs.run;
  const LogSpan bend = run.between(section.entry_m - turn_in_m, section.end_m);
  const float greatest_deg = greatest_slip_deg(bend, section.turn());
  const float sliding_s = seconds_when(
      bend, [&](const LogSample& now) { return now.slip_deg * section.turn() >= slip_deg; });
  const auto fault_if = [&](bool is_wrong, FaultKind kind, float amount = 0) {
    return is_wrong ? std::optional(DrivingFault{kind, section.call, amount, slip_deg})
                    : std::nullopt;
  };
  switch (technique) {
    case Technique::brake:
      return fault_if(section.call.grade >= content::PaceNote::Grade::two &&
                          !braking_point_m(run, section) && overspeed_at(runs, section),
                      FaultKind::no_braking);
    case Technique::apex: {
      const float room_m =
          lowest_of(run.between(section.entry_m, section.end_m),
                    section.turn() > 0 ? &LogSample::left_room_m : &LogSample::right_room_m);
      return fault_if(room_m > apex_room_m, FaultKind::missed_apex, room_m);
    }
    case Technique::slide: return fault_if(sliding_s < slide_s, FaultKind::no_slide, greatest_deg);
    case Technique::handbrake:
      if (std::ranges::none_of(bend, &LogSample::handbrake))
        return fault_if(true, FaultKind::no_handbrake);
      return fault_if(greatest_deg < slip_deg, FaultKind::handbrake_without_turning);
    case Technique::flick:
      if (!has_flicked(run, section)) return fault_if(true, FaultKind::no_flick);
      return fault_if(greatest_deg < slip_deg, FaultKind::flick_without_slide);
    case Technique::grip: return fault_if(sliding_s > slide_s, FaultKind::slid, greatest_deg);
    default: return std::nullopt;
  }
}

float seconds_taken(const DrivingLog& log, const CallSection& section) {
  return log.at(section.to_m).time_s - log.at(section.from_m).time_s;
}

DrivingFault cause_of_loss(const RunComparison& runs, const CallSection& section) {
  constexpr float too_slow = 0.85F, long_lift_s = 0.7F, half_throttle = 0.5F;
  const auto slowest = [&](const DrivingLog& log) {
    return lowest_of(log.between(section.entry_m, section.end_m), &LogSample::m_per_s);
  };
  const auto lifted_s = [&](const DrivingLog& log) {
    return seconds_when(log.between(section.from_m, section.to_m),
                        [](const LogSample& now) { return now.throttle < half_throttle; });
  };
  const std::optional<float> own_m = braking_point_m(runs.run, section);
  const std::optional<float> shown_m = braking_point_m(runs.demonstration, section);
  const float later_m = own_m && shown_m ? *own_m - *shown_m : 0;
  if (later_m < -2 * braking_tolerance_m) return {FaultKind::braked_early, section.call, -later_m};
  if (later_m > braking_tolerance_m && overspeed_at(runs, section))
    return {FaultKind::braked_late, section.call, later_m};
  if (section.is_bend() && slowest(runs.run) < slowest(runs.demonstration) * too_slow)
    return {FaultKind::slow_in_bend, section.call, slowest(runs.run), slowest(runs.demonstration)};
  if (const float longer_s = lifted_s(runs.run) - lifted_s(runs.demonstration);
      longer_s > long_lift_s)
    return {FaultKind::lifted, section.call, longer_s};
  return {FaultKind::lost_time, section.call};
}

}  // namespace

float end_of_call_m(const content::PaceNote& call) {
  return to_float(call.at_m + std::max(call.length_m, 10_fx));
}

std::optional<DrivingFault> find_incident(const RunComparison& runs) {
  for (const CallSection& section : call_sections(runs.calls)) {
    for (const LogSample& sample : runs.run.between(section.from_m, section.to_m)) {
      const std::optional<FaultKind> kind = incident_in(sample);
      if (!kind) continue;
      const DrivingFault incident{*kind, section.call};
      const bool is_at_call = sample.at_m >= section.entry_m &&
                              sample.at_m < section.end_m + 2 * bend_exit_m &&
                              kind != FaultKind::recovered;
      return is_at_call ? overspeed_at(runs, section).value_or(incident) : incident;
    }
  }
  return std::nullopt;
}

std::optional<DrivingFault> find_missed_technique(const RunComparison& runs, Technique technique,
                                                  float slip_deg) {
  for (const CallSection& section : call_sections(runs.calls)) {
    std::optional<DrivingFault> fault;
    if (technique == Technique::jump) {
      fault = missed_flight(runs.run, section);
    } else if (section.is_bend()) {
      fault = missed_in_bend(runs, section, technique, slip_deg);
    }
    if (fault) return fault;
  }
  return std::nullopt;
}

DrivingFault find_time_loss(const RunComparison& runs) {
  constexpr float under_way_m = 5;
  const auto lost_s = [&](const CallSection& section) {
    return seconds_taken(runs.run, section) - seconds_taken(runs.demonstration, section);
  };
  const std::vector<CallSection> sections = call_sections(runs.calls);
  const CallSection& worst = *std::ranges::max_element(sections, {}, lost_s);
  const float waited_s =
      runs.run.at(under_way_m).time_s - runs.demonstration.at(under_way_m).time_s;
  if (waited_s > lost_s(worst) * 0.6F)
    return {.kind = FaultKind::late_start, .call = runs.calls.front(), .lost_s = waited_s};
  DrivingFault fault = cause_of_loss(runs, worst);
  fault.lost_s = lost_s(worst);
  return fault;
}

}  // namespace hairpin::game
