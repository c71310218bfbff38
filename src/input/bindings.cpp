#include "input/bindings.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/io/files.h"
#include "core/io/toml_transfer.h"
#include "core/text.h"
#include "input/key_names.h"

namespace hairpin::input {
namespace {

constexpr int highest_control_index = 1023;
constexpr float min_axis_travel = 0.05F;

struct DefaultBinding {
  Action action;
  std::array<std::string_view, max_local_players>
      keys;  ///< Each player's keys, separated by spaces.
  std::optional<PadButton> button;
};
constexpr auto default_bindings = std::to_array<DefaultBinding>({
    {Action::left, {"left", "a keypad-4", "j", "f"}, PadButton::left},
    {Action::right, {"right", "d keypad-6", "l", "h"}, PadButton::right},
    {Action::throttle, {"up", "w keypad-8", "i", "t"}},
    {Action::brake, {"down", "s keypad-5 keypad-2", "k", "g"}},
    {Action::handbrake, {"space", "left-shift keypad-0", "m", "v"}, PadButton::b},
    {Action::shift_up, {"right-bracket", "e keypad-9", "o", "y"}, PadButton::right_shoulder},
    {Action::shift_down, {"left-bracket", "q keypad-7", "u", "5"}, PadButton::left_shoulder},
    {Action::camera, {"c", "1 keypad-plus", "9", "6"}, PadButton::y},
    {Action::look_back, {"b", "2 keypad-1"}, PadButton::down},
    {Action::recover, {"r", "3 keypad-minus", "0", "7"}, PadButton::x},
    {Action::restart, {"backspace", ""}, PadButton::back},
    {Action::pause, {"p", ""}, PadButton::start},
    {Action::rewind, {"z", "4 keypad-3"}, PadButton::up},
});

void transfer_axis_position(const TomlTransfer& io, float& position) {
  io.number(position);
  io.check(std::abs(position) <= 1, "is not a number from -1 to 1");
}

void transfer_key(const TomlTransfer& io, std::size_t& key) {
  std::string name = key_name(key);
  io.text(name);
  const std::optional<std::size_t> found = key_named(name);
  io.check(found.has_value(), "is not the name of a key");
  key = found.value_or(key);
}

void transfer_input_source(const TomlTransfer& io, InputSource& source) {
  if (io.has("key", source.kind == InputSource::Kind::key)) {
    transfer_key(io["key"], source.index);
    return;
  }
  const bool is_axis = !io.has("button", source.kind == InputSource::Kind::button);
  source.kind = is_axis ? InputSource::Kind::axis : InputSource::Kind::button;
  io["device"].text(source.device);
  if (lower_case(source.device) == InputSource::player_pad) source.device = InputSource::player_pad;
  io[is_axis ? "axis" : "button"].integer(source.index, 0, highest_control_index);
  if (io.has("rest", is_axis)) transfer_axis_position(io["rest"], source.rest);
  if (io.has("full", is_axis)) transfer_axis_position(io["full"], source.full);
  io.check(std::abs(source.full - source.rest) >= min_axis_travel,
           "has no travel from rest to full");
  if (io.has("dead_zone", is_axis))
    io["dead_zone"].integer(source.dead_zone_percent, 0, InputSource::max_dead_zone_percent);
  if (io.has("curve", is_axis))
    io["curve"].integer(source.curve_percent, InputSource::min_curve_percent,
                        InputSource::max_curve_percent);
  if (io.has("degrees", source.range_deg > 0))
    io["degrees"].integer(source.range_deg, InputSource::min_range_deg, InputSource::max_range_deg);
}

}  // namespace

std::optional<float> InputSource::position_in(const DeviceState& devices) const {
  const Controller* controller = devices.find(device);
  if (controller == nullptr || index >= controller->axes.size()) return std::nullopt;
  return controller->axes[index];
}

float InputSource::level_at(float position, int lock_to_lock_deg) const {
  const float gain = std::max(static_cast<float>(range_deg) / lock_to_lock_deg, 1.0F);
  const float dead_zone = dead_zone_percent / 100.0F;
  const float travel = (travel_at(position) * gain - dead_zone) / (1 - dead_zone);
  return std::pow(std::clamp(travel, 0.0F, 1.0F), curve_percent / 100.0F);
}

bool InputSource::clashes_with(const InputSource& other) const {
  return kind == other.kind && device == other.device && index == other.index &&
         (full > rest) == (other.full > other.rest);
}

Bindings Bindings::defaults(std::size_t player) {
  Bindings bindings;
  for (const DefaultBinding& row : default_bindings) {
    std::vector<InputSource>& sources = bindings.sources[index_of(row.action)];
    for (std::string_view keys = row.keys[player]; !keys.empty();) {
      const std::size_t end = std::min(keys.find(' '), keys.size());
      sources.push_back({.index = key_named(keys.substr(0, end)).value_or(0)});
      keys.remove_prefix(std::min(end + 1, keys.size()));
    }
    if (row.button)
      sources.push_back(
          {InputSource::Kind::button, std::string(InputSource::player_pad), index_of(*row.button)});
  }
  const auto add_axis = [&](Action action, PadAxis axis, float full, int dead_zone_percent,
                            int curve_percent) {
    bindings.sources[index_of(action)].push_back(
        {InputSource::Kind::axis, std::string(InputSource::player_pad), index_of(axis), 0, full,
         dead_zone_percent, curve_percent});
  };
  for (const auto& [action, full] : {std::pair{Action::left, -1.0F}, {Action::right, 1.0F}})
    add_axis(action, PadAxis::left_x, full, InputSource::stick_dead_zone_percent,
             InputSource::stick_curve_percent);
  for (const auto& [action, axis] : {std::pair{Action::throttle, PadAxis::right_trigger},
                                     {Action::brake, PadAxis::left_trigger}})
    add_axis(action, axis, 1, InputSource::pedal_dead_zone_percent,
             InputSource::linear_curve_percent);
  return bindings;
}

const InputSource* Bindings::wheel() const {
  const InputSource* newest = nullptr;
  for (const InputSource& source : of(Action::right)) {
    if (source.kind == InputSource::Kind::axis && source.device != InputSource::player_pad)
      newest = &source;
  }
  return newest;
}

void Bindings::set_wheel_range(int range_deg) {
  const InputSource like = *wheel();
  for (const Action action : {Action::left, Action::right}) {
    for (InputSource& source : sources[index_of(action)]) {
      if (source.kind == like.kind && source.device == like.device && source.index == like.index)
        source.range_deg = range_deg;
    }
  }
}

void Bindings::transfer(const TomlTransfer& io, Action action) {
  transfer_sources(io, sources[index_of(action)]);
}

void transfer_sources(const TomlTransfer& io, std::vector<InputSource>& bound) {
  constexpr std::size_t max_sources = Bindings::max_sources;
  io.list(bound, transfer_input_source, TomlTransfer::Layout::item_per_line);
  io.check(bound.size() <= max_sources, fmt::format("has more than {} controls", max_sources));
}

void rebind(PlayerBindings& players, std::size_t player, Action action, const InputSource& source) {
  for (Bindings& bindings : players) {
    // Each player has a different gamepad, so their gamepad bindings cannot clash.
    if (source.device == InputSource::player_pad && &bindings != &players[player]) continue;
    for (std::vector<InputSource>& sources : bindings.sources)
      std::erase_if(sources, [&](const InputSource& old) { return old.clashes_with(source); });
  }
  std::vector<InputSource>& sources = players[player].sources[index_of(action)];
  std::erase_if(sources, [&](const InputSource& old) { return old.device == source.device; });
  if (sources.size() == Bindings::max_sources) sources.pop_back();
  sources.push_back(source);
}

std::string_view device_name(std::string_view id) { return id.substr(0, id.find(" (")); }

std::string label_of(const InputSource& source, const KeyLabels& key_labels) {
  if (source.kind == InputSource::Kind::key) {
    const std::string printed = key_labels ? key_labels(source.index) : "";
    return printed.empty() ? capitalised(key_name(source.index)) : printed;
  }
  const bool is_button = source.kind == InputSource::Kind::button;
  if (source.device == InputSource::player_pad &&
      source.index < (is_button ? count_of<PadButton> : index_of(PadAxis::right_trigger) + 1)) {
    constexpr std::array axes{"left stick",  "left stick",   "right stick",
                              "right stick", "left trigger", "right trigger"};
    const std::string name =
        is_button ? capitalised(names_of<PadButton>[source.index]) : axes[source.index];
    return "Pad " + name;
  }
  return fmt::format("{} {} {}", device_name(source.device), is_button ? "button" : "axis",
                     source.index + 1);
}

}  // namespace hairpin::input
