#include "game/replay/packed_pose.h"

#include <algorithm>
#include <type_traits>

#include "core/io/bit_stream.h"
#include "sim/controls.h"

namespace hairpin::game {
namespace {

/// Returns a channel from `low` to `high` in steps of 1 / 2^`kept_bits`.
constexpr Channel fraction(int kept_bits, Fixed low, Fixed high, bool smooth = false) {
  const int dropped = Fixed::fraction_bits - kept_bits;
  return {dropped, low.raw() >> dropped, high.raw() >> dropped, smooth};
}

/// This order and these precisions are part of the replay format.
void for_each_channel(auto& pose, const auto& visit) {
  constexpr Channel flag{0, 0, 1};
  constexpr Channel speed = fraction(1, -120_fx, 120_fx);
  constexpr Channel unit_range = fraction(4, 0_fx, 1_fx);
  for (auto* metres : {&pose.position.x, &pose.position.y, &pose.position.z})
    visit(*metres, fraction(7, -16'384_fx, 16'384_fx, true));
  auto& turn = pose.orientation;
  for (auto* part : {&turn.w, &turn.x, &turn.y, &turn.z})
    visit(*part, Channel{fine_bits - 11, -2048, 2048, true});
  for (auto* part : {&pose.velocity.x, &pose.velocity.y, &pose.velocity.z}) visit(*part, speed);
  visit(pose.lean_pitch_rad, fraction(8, -1_fx, 1_fx));
  visit(pose.lean_roll_rad, fraction(8, -1_fx, 1_fx));
  visit(pose.wheel_angle_rad, fraction(6, -2_fx, 2_fx));
  for (auto& wheel : pose.wheels) {
    visit(wheel.touching, flag);
    visit(wheel.surface, Channel{0, 0, count_of<content::Surface> - 1});
    visit(wheel.speed_m_per_s, fraction(0, -120_fx, 120_fx));
    visit(wheel.slip_m_per_s, speed);
    visit(wheel.travel_m, fraction(6, -1_fx, 1_fx));
  }
  for (auto* part : {&pose.throttle, &pose.brake, &pose.handbrake, &pose.engine_load, &pose.fade})
    visit(*part, unit_range);
  visit(pose.steering, fraction(4, -1_fx, 1_fx));
  visit(pose.gear, Channel{0, -1, sim::max_forward_gears});
  visit(pose.revs, fraction(8, 0_fx, 2_fx));
  visit(pose.speedometer_m_per_s, fraction(2, 0_fx, 120_fx));
  visit(pose.at_m, fraction(2, -32'000_fx, 32'000_fx, true));
  visit(pose.progress, fraction(11, 0_fx, 1_fx));
  visit(pose.recoveries, Channel{0, 0, 1'000'000});
  visit(pose.tumbling, flag);
  visit(pose.wrong_way, flag);
}

}  // namespace

const std::array<Channel, channel_count>& pose_channels() {
  static const auto channels = [] {
    std::array<Channel, channel_count> all;
    std::size_t index = 0;
    const Pose any;
    for_each_channel(any,
                     [&](auto /*value*/, const Channel& channel) { all.at(index++) = channel; });
    return all;
  }();
  return channels;
}

PackedPose pack(const Pose& pose) {
  PackedPose packed{};
  std::size_t index = 0;
  for_each_channel(pose, [&](auto value, const Channel& channel) {
    const std::int64_t whole = as_number(value);
    packed[index++] = static_cast<std::int32_t>(
        std::clamp(channel.dropped_bits == 0 ? whole : round_shift(whole, channel.dropped_bits),
                   channel.low, channel.high));
  });
  return packed;
}

Pose unpack(const PackedPose& packed) {
  Pose pose;
  std::size_t index = 0;
  for_each_channel(pose, [&]<class Value>(Value& value, const Channel& channel) {
    value = from_number<Value>(std::int64_t{packed[index++]} << channel.dropped_bits);
  });
  return pose;
}

Pose unpack_between(const PackedPose& before, const PackedPose& after, Fixed fraction) {
  Pose pose = unpack(before);
  // A recovery teleports the car, so it is not interpolated.
  if (fraction == 0_fx || unpack(after).recoveries != pose.recoveries) return pose;
  std::size_t index = 0;
  for_each_channel(pose, [&]<class Value>(Value& value, const Channel& channel) {
    const std::int64_t change = (std::int64_t{after[index]} - before[index])
                                << channel.dropped_bits;
    // The channels that drop no bits are counts and flags.
    if (channel.dropped_bits > 0)
      value = from_number<Value>(as_number(value) +
                                 round_shift(change * fraction.raw(), Fixed::fraction_bits));
    ++index;
  });
  return pose;
}

}  // namespace hairpin::game
