#include "game/save/controls_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <iterator>

#include "game/replay/replay.h"

namespace hairpin::game {
namespace {

constexpr int stored_shift_bias = 7;
static_assert(sim::max_forward_gears + 1 == stored_shift_bias);
constexpr std::array stored_switches{&sim::Controls::recover, &sim::Controls::steer_is_key,
                                     &sim::Controls::throttle_is_key, &sim::Controls::brake_is_key};

/// The upper half is 0 unless a step uses what only a wheel's extras or the pause menu give.
std::uint64_t controls_as_bits(const sim::Controls& controls) {
  const bool fully_pulled = controls.handbrake == sim::Controls::full;
  std::uint64_t bits = controls.retire ? 1 : 0;
  bits = bits << 4 | static_cast<std::uint32_t>(controls.gate - sim::Controls::no_gate);
  bits = bits << 6 | controls.clutch;
  bits = bits << 6 | (fully_pulled ? 0U : controls.handbrake);
  bits = bits << 11 | static_cast<std::uint32_t>(controls.steer + sim::Controls::full_lock);
  bits = bits << 6 | controls.throttle;
  bits = bits << 6 | controls.brake;
  bits = bits << 4 | static_cast<std::uint32_t>(controls.shift + stored_shift_bias);
  bits = bits << 1 | (fully_pulled ? 1U : 0U);
  for (const auto member : stored_switches) bits = bits << 1 | (controls.*member ? 1U : 0U);
  return bits;
}

sim::Controls controls_from_bits(std::uint64_t bits) {
  const auto field = [bits](int lowest, int width) {
    return static_cast<int>(bits >> lowest & ((1U << width) - 1));
  };
  sim::Controls controls{
      .steer = static_cast<std::int16_t>(field(21, 11) - sim::Controls::full_lock),
      .throttle = static_cast<std::uint8_t>(field(15, 6)),
      .brake = static_cast<std::uint8_t>(field(9, 6)),
      .handbrake = static_cast<std::uint8_t>(field(4, 1) != 0 ? sim::Controls::full : field(32, 6)),
      .shift = static_cast<std::int8_t>(field(5, 4) - stored_shift_bias),
      .retire = field(48, 1) != 0,
      .clutch = static_cast<std::uint8_t>(field(38, 6)),
      .gate = static_cast<std::int8_t>(field(44, 4) + sim::Controls::no_gate)};
  int bit = stored_switches.size();
  for (const auto member : stored_switches) controls.*member = field(--bit, 1) != 0;
  return controls;
}

}  // namespace

std::string encode_controls(std::span<const sim::Controls> controls) {
  std::string text;
  for (auto first = controls.begin(); first != controls.end();) {
    const auto next =
        std::find_if(first, controls.end(), [&](sim::Controls later) { return later != *first; });
    fmt::format_to(std::back_inserter(text), "{}{:x}", text.empty() ? "" : " ",
                   controls_as_bits(*first));
    if (next - first > 1) fmt::format_to(std::back_inserter(text), "*{}", next - first);
    first = next;
  }
  return text;
}

std::vector<sim::Controls> decode_controls(const TomlValue& value, content::TimeStep time_step) {
  const std::string text = value.text();
  const char* const end = text.data() + text.size();
  std::vector<sim::Controls> controls;
  for (const char* next = text.data(); next != end;) {
    std::uint64_t bits = 0;
    std::size_t steps = 1;
    std::from_chars_result read = std::from_chars(next, end, bits, 16);
    if (read.ec == std::errc() && *read.ptr == '*')
      read = std::from_chars(read.ptr + 1, end, steps);
    const sim::Controls held = controls_from_bits(bits);
    if (read.ec != std::errc() || held.steer > sim::Controls::full_lock ||
        held.shift > stored_shift_bias || held.gate > sim::max_forward_gears ||
        controls_as_bits(held) != bits || steps > Replay::max_steps(time_step) - controls.size())
      value.fail("is not the controls of a run");
    controls.insert(controls.end(), steps, held);
    next = read.ptr + (*read.ptr == ' ' ? 1 : 0);
  }
  return controls;
}

}  // namespace hairpin::game
