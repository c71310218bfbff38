#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "game/pose.h"

namespace hairpin::game {

/// The quantisation of one number of a pose in a replay.
struct Channel {
  int dropped_bits = 0;
  std::int64_t low = 0, high = 0;  ///< This is the range after those bits are dropped.
  bool smooth = false;             ///< It is predicted by extrapolating its last two values.
};

inline constexpr std::size_t channel_count = 47;

/// A pose, quantised to the precision that is visible.
using PackedPose = std::array<std::int32_t, channel_count>;

[[nodiscard]] const std::array<Channel, channel_count>& pose_channels();
[[nodiscard]] PackedPose pack(const Pose& pose);
[[nodiscard]] Pose unpack(const PackedPose& packed);
/// Returns the pose at `fraction` of the way from `before` to `after`.
[[nodiscard]] Pose unpack_between(const PackedPose& before, const PackedPose& after,
                                  Fixed fraction);

}  // namespace hairpin::game
