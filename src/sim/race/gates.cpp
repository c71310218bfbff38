#include "sim/race/gates.h"

#include <algorithm>

#include "sim/car_step.h"

namespace hairpin::sim {
namespace {

/// A gate is missed once the car's progress is this far beyond it.
constexpr Fixed missed_gate_m = 8_fx;

/// Returns the fraction of the step that was left when the car reached the gate, if it did.
std::optional<Fixed> reaching_of(const content::Gate& gate, Vec3 from, Vec3 to) {
  constexpr Fixed other_level_m = 8_fx;
  if (abs(to.y - gate.centre.y) > other_level_m) return std::nullopt;
  const Vec2 centre = flat(gate.centre);
  if (gate.shape == content::Gate::Shape::circle)
    return distance(flat(to), centre) <= gate.radius_m ? std::optional(0_fx) : std::nullopt;
  const Fixed before_m = cross(gate.across, flat(from) - centre);
  const Fixed after_m = cross(gate.across, flat(to) - centre);
  if ((before_m < 0_fx) == (after_m < 0_fx)) return std::nullopt;
  const Fixed left = after_m / (after_m - before_m);
  const Fixed aside_m = dot(gate.across, flat(lerp(to, from, left)) - centre);
  return abs(aside_m) <= gate.radius_m ? std::optional(left) : std::nullopt;
}

bool moves_as_asked(const content::Gate& gate, const Body& body) {
  constexpr Fixed min_facing_cosine = 0.5_fx;
  const Fixed m_per_s = length(flat(body.velocity));
  return m_per_s >= gate.min_m_per_s && m_per_s <= gate.max_m_per_s &&
         dot(gate.travel, flat(body.velocity)) >= 0_fx &&
         (gate.facing == Vec2{} ||
          dot(gate.facing, flat(body.orientation.axes().forward)) >= min_facing_cosine);
}

}  // namespace

std::optional<int> judge_next_gate(const CarStep& step) {
  Progress& progress = step.car.progress;
  const content::Gate& gate = step.stage.gates[progress.splits_cs.size()];
  const Fixed gate_m = step.stage.route.splits_m[progress.splits_cs.size()];
  const Fixed range_m = gate.radius_m + missed_gate_m;
  const int now_cs = step.state.time_cs();
  if (const auto left = reaching_of(gate, step.before.position, step.car.body.position);
      left && moves_as_asked(gate, step.car.body)) {
    // The way between two gates is free, so the car may have left its projection behind.
    if (progress.at_m < gate_m - range_m) set_progress(progress, gate_m);
    return now_cs - (*left * step.time_step().cs).round();
  }
  const bool is_circle = gate.shape == content::Gate::Shape::circle;
  if (progress.at_m < gate_m + (is_circle ? range_m : missed_gate_m)) return std::nullopt;
  progress.last_penalty_cs = now_cs;
  progress.penalty_cs =
      std::min(progress.penalty_cs + recovery_penalty_s * content::cs_per_s, max_penalty_cs);
  return now_cs;
}

}  // namespace hairpin::sim
