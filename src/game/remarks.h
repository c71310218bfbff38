#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "view/car_view.h"

namespace hairpin::game {

struct SplitPosition;

/// Something that the co-driver says besides the notes.
enum class Remark : std::uint8_t {
  start,
  split_ahead,
  split_behind,
  split_far_behind,
  knock,
  rolled,
  wrong_way,
  engine_damage,
  gearbox_damage,
  steering_damage,
  suspension_damage,
  brake_damage,
  front_puncture,
  rear_puncture,
  finish,
  fastest,
  podium,
  off_the_pace,
  retired,
};

constexpr auto enum_names(Remark /*tag*/) {
  return std::array{"start",
                    "split_ahead",
                    "split_behind",
                    "split_far_behind",
                    "knock",
                    "rolled",
                    "wrong_way",
                    "engine_damage",
                    "gearbox_damage",
                    "steering_damage",
                    "suspension_damage",
                    "brake_damage",
                    "front_puncture",
                    "rear_puncture",
                    "finish",
                    "fastest",
                    "podium",
                    "off_the_pace",
                    "retired"};
}

[[nodiscard]] Remark remark_on_split(const SplitPosition& position);
[[nodiscard]] Remark remark_on_result(const SplitPosition& position);

/// Notices what has just happened to a car. What was so at the first step is not remarked on.
class CarWatcher {
 public:
  /// Call this once per step.
  [[nodiscard]] std::vector<Remark> follow(const view::CarView& car);

 private:
  /// Each bit says whether that remark is true of the car.
  using Facts = std::bitset<count_of<Remark>>;

  std::optional<Facts> facts_;
  Fixed bodywork_;
  bool was_upside_down_ = false;
};

}  // namespace hairpin::game
