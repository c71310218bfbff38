#include "game/remarks.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "game/modes/standings.h"

namespace hairpin::game {

Remark remark_on_split(const SplitPosition& position) {
  constexpr int far_behind_cs = 4 * content::cs_per_s;
  if (position.gap_cs <= 0) return Remark::split_ahead;
  return position.gap_cs < far_behind_cs ? Remark::split_behind : Remark::split_far_behind;
}

Remark remark_on_result(const SplitPosition& position) {
  if (position.place == 1) return Remark::fastest;
  return position.place <= 3 && position.count > 3 ? Remark::podium : Remark::off_the_pace;
}

std::vector<Remark> CarWatcher::follow(const view::CarView& car) {
  using enum content::CarPart;
  constexpr Fixed felt_damage = 0.4_fx, hard_knock_damage = 0.02_fx;
  const auto damaged = [&](std::initializer_list<content::CarPart> parts) {
    return std::ranges::any_of(
        parts, [&](content::CarPart part) { return car.damage.of(part) >= felt_damage; });
  };
  const bool is_level = car.up().y > 0.8F;
  const Fixed dented = car.damage.of(bodywork) - std::exchange(bodywork_, car.damage.of(bodywork));

  Facts now;
  const auto note = [&](Remark remark, bool is_true) { now[index_of(remark)] = is_true; };
  if (car.is_running()) {
    note(Remark::rolled, was_upside_down_ && is_level);
    note(Remark::wrong_way, car.wrong_way);
    note(Remark::engine_damage, damaged({electrics, turbo}));
    note(Remark::gearbox_damage, damaged({gearbox, differential, drive_shaft}));
    note(Remark::steering_damage, damaged({steering}));
    note(Remark::suspension_damage, damaged({suspension_front_left, suspension_front_right,
                                             suspension_rear_left, suspension_rear_right}));
    note(Remark::brake_damage, damaged({front_brakes, rear_brakes}));
    note(Remark::front_puncture, car.wheels[0].punctured || car.wheels[1].punctured);
    note(Remark::rear_puncture, car.wheels[2].punctured || car.wheels[3].punctured);
  }
  note(Remark::finish, car.finished);
  note(Remark::retired, car.has_retired());
  was_upside_down_ = !is_level && (was_upside_down_ || car.up().y < 0);

  const std::optional<Facts> before = std::exchange(facts_, now);
  if (!before) return {};
  std::vector<Remark> remarks;
  for (const Remark remark : all_of<Remark>()) {
    if (now[index_of(remark)] && !(*before)[index_of(remark)]) remarks.push_back(remark);
  }
  if (remarks.empty() && dented > hard_knock_damage && !car.tumbling && car.is_running())
    remarks.push_back(Remark::knock);
  return remarks;
}

}  // namespace hairpin::game
