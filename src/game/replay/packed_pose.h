#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "game/pose.h"

namespace hairpin::game {

/// How one number of a pose is kept in a replay.
struct Channel {
  int dropped_bits = 0;
  std::int64_t low = 0, high = 0;  ///< Once those bits are gone.
  bool smooth = false;             ///< It is best guessed from its last two values.
};

inline constexpr std::size_t channel_count = 47;

/// A pose with no more precision than the eye needs.
using PackedPose = std::array<std::int32_t, channel_count>;

[[nodiscard]] const std::array<Channel, channel_count>& pose_channels();
[[nodiscard]] PackedPose pack(const Pose& pose);
[[nodiscard]] Pose unpack(const PackedPose& packed);

}  // namespace hairpin::game
