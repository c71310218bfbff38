#pragma once

#include <tuple>

#include "core/io/bit_stream.h"
#include "sim/controls.h"

namespace hairpin::game {

/// Writes or reads one step's controls as their change from `last`. Replays and network messages
/// both use this, so a change here is a change of both formats.
void transfer_changed_controls(auto& io, sim::Controls& now, const sim::Controls& last) {
  constexpr int coarse_unit = sim::Controls::full_lock / sim::Controls::full;
  bool coarse = now.steer % coarse_unit == 0;
  io.flag(coarse);
  const int unit = coarse ? coarse_unit : 1;
  int steer = now.steer / unit;
  io.number(steer, -sim::Controls::full_lock / unit, sim::Controls::full_lock / unit,
            last.steer / unit);
  now.steer = static_cast<std::int16_t>(steer * unit);
  io.number(now.throttle, 0, sim::Controls::full, last.throttle);
  io.number(now.brake, 0, sim::Controls::full, last.brake);

  // The rest seldom change, so one bit stands for them all.
  const auto rest_of = [](auto& controls) {
    return std::tie(controls.handbrake, controls.clutch, controls.shift, controls.gate,
                    controls.recover, controls.retire, controls.steer_is_key,
                    controls.throttle_is_key, controls.brake_is_key);
  };
  bool same = rest_of(now) == rest_of(last);
  io.flag(same);
  if (same) {
    rest_of(now) = rest_of(last);
    return;
  }
  io.number(now.handbrake, 0, sim::Controls::full, last.handbrake);
  io.number(now.clutch, 0, sim::Controls::full, last.clutch);
  io.number(now.shift, -sim::max_forward_gears - 1, sim::max_forward_gears + 1);
  io.number(now.gate, sim::Controls::no_gate, sim::max_forward_gears, last.gate);
  for (bool* flag :
       {&now.recover, &now.retire, &now.steer_is_key, &now.throttle_is_key, &now.brake_is_key})
    io.flag(*flag);
}

}  // namespace hairpin::game
