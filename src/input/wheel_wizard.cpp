#include "input/wheel_wizard.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hairpin::input {
namespace {

constexpr std::size_t steering_steps = 3;
constexpr std::array wizard_actions{
    Action::throttle,   Action::brake,  Action::clutch, Action::handbrake, Action::shift_up,
    Action::shift_down, Action::gear_1, Action::gear_2, Action::gear_3,    Action::gear_4,
    Action::gear_5,     Action::gear_6, Action::reverse};
constexpr std::size_t wizard_steps = steering_steps + wizard_actions.size();
/// A turn must be this long, and end this far from the centre, as fractions of half the range.
constexpr float min_turn = 0.15F, min_off_centre = 0.1F;

/// A quarter turn is judged by eye, so a range near one that wheels are sold with becomes that one.
int rounded_range_deg(float range_deg) {
  constexpr std::array common_deg{180, 240, 270, 360, 540, 720, 900, 1080, 1440, 2520};
  constexpr float tolerance = 0.09F;
  const auto error = [&](int degrees) { return std::abs(range_deg / degrees - 1); };
  const int nearest = std::ranges::min(common_deg, {}, error);
  return error(nearest) < tolerance ? nearest : static_cast<int>(std::lround(range_deg / 10)) * 10;
}

DeviceState without_menu_input(const DeviceState& devices) {
  DeviceState own{.controllers = devices.controllers};
  std::erase_if(own.controllers, [](const Controller& controller) { return controller.is_pad; });
  for (Controller& controller : own.controllers) {
    if (controller.first_hat) controller.pressed.resize(*controller.first_hat);
  }
  return own;
}

bool has_press(const Controller& controller) {
  return std::ranges::count(controller.pressed, true) > 0;
}

}  // namespace

WheelWizard::Step WheelWizard::step() const {
  if (progress_.position == wizard_steps) return Step::done;
  return static_cast<Step>(std::min(progress_.position, steering_steps));
}

Action WheelWizard::action() const { return wizard_actions[progress_.position - steering_steps]; }

float WheelWizard::travel() const {
  return step() == Step::control ? capture_.travel() : std::min(std::abs(wheel_position_), 1.0F);
}

void WheelWizard::restart_step() {
  extents_.clear();
  capture_ = BindingCapture(Action::throttle);
  captured_.reset();
  clash_.reset();
}

void WheelWizard::move_on(std::size_t steps) {
  history_.push_back(progress_);
  progress_.position += steps;
  restart_step();
}

void WheelWizard::go_back() {
  if (history_.empty()) return;
  progress_ = history_.back();
  history_.pop_back();
  restart_step();
}

void WheelWizard::skip() {
  if (step() == Step::done) return;
  std::size_t steps = step() == Step::turn_left ? steering_steps : 1;
  if (step() == Step::control && action() == Action::shift_up) steps = 2;
  if (step() == Step::control && action() == Action::gear_1)
    steps = wizard_steps - progress_.position;
  move_on(steps);
}

std::optional<int> WheelWizard::measured_range_deg() const {
  constexpr float half_turn_deg = 180;
  if (wheel_position_ * InputSource::max_range_deg < half_turn_deg) return std::nullopt;
  return std::clamp(rounded_range_deg(half_turn_deg / wheel_position_), InputSource::min_range_deg,
                    InputSource::max_range_deg);
}

void WheelWizard::measure() {
  const std::optional<int> range_deg = measured_range_deg();
  if (step() != Step::quarter_turn || !range_deg) return;
  move_on(1);
  progress_.found.set_wheel_range(*range_deg);
}

/// The wheel may have been left anywhere, and the player may centre it first. So a turn counts only
/// if it leads away from the centre.
void WheelWizard::find_wheel(const DeviceState& devices) {
  for (const Controller& controller : devices.controllers) {
    for (std::size_t axis = 0; axis < controller.axes.size(); ++axis) {
      if (!controller.axes[axis]) continue;
      const float position = *controller.axes[axis];
      Extent& seen =
          extents_.try_emplace({controller.id, axis}, Extent{position, position}).first->second;
      seen = {std::min(seen.low, position), std::max(seen.high, position)};
      const float turned = position < 0 ? seen.high - position : position - seen.low;
      if (turned < min_turn || std::abs(position) < min_off_centre) continue;
      move_on(1);
      InputSource source{InputSource::Kind::axis, controller.id, axis};
      source.range_deg = usual_range_deg;
      for (const Action action : {Action::left, Action::right}) {
        source.full = std::copysign(1.0F, action == Action::left ? position : -position);
        progress_.found.sources[index_of(action)] = {source};
      }
      return;
    }
  }
}

/// A pedal is captured while it is still coming up. Its rest position is read once it has stopped,
/// which also keeps the next step from taking that movement for the other half of a combined axis.
void WheelWizard::settle(const DeviceState& devices, float elapsed_s) {
  constexpr float still_for_s = 0.4F, max_jitter = 0.02F, max_rest_level = 0.25F;
  InputSource source = *captured_;
  if (source.kind == InputSource::Kind::axis) {
    const float position = source.position_in(devices).value_or(source.rest);
    if (std::abs(position - still_at_) > max_jitter ||
        source.travel_at(position) > max_rest_level) {
      still_at_ = position;
      still_s_ = 0;
      return;
    }
    still_s_ += elapsed_s;
    if (still_s_ < still_for_s) return;
    source.rest = std::round(position * 1000) / 1000;
  }
  const Action bound = action();
  move_on(1);
  progress_.found.sources[index_of(bound)] = {source};
}

void WheelWizard::watch_control(const DeviceState& devices, float elapsed_s) {
  if (!captured_) {
    captured_ = capture_.watch(devices);
    still_s_ = 0;
  }
  if (!captured_) return;
  for (const Action other : all_of<Action>()) {
    const std::vector<InputSource>& taken = progress_.found.of(other);
    if (taken.empty() || !taken.front().clashes_with(*captured_)) continue;
    restart_step();
    clash_ = other;
    return;
  }
  settle(devices, elapsed_s);
}

bool WheelWizard::watch(const DeviceState& devices, float elapsed_s) {
  DeviceState own = without_menu_input(devices);
  const bool pressed = std::ranges::any_of(own.controllers, has_press);
  wheel_position_ = 0;
  if (const InputSource* wheel = progress_.found.wheel()) {
    wheel_position_ = wheel->travel_at(wheel->position_in(own).value_or(0));
    // The wheel is hidden from the later steps, because it is let go or knocked during them.
    const auto device = std::ranges::find(own.controllers, wheel->device, &Controller::id);
    if (device != own.controllers.end() && wheel->index < device->axes.size())
      device->axes[wheel->index].reset();
  }
  switch (step()) {
    case Step::turn_left: find_wheel(own); break;
    case Step::turn_right:
      if (wheel_position_ >= min_off_centre) move_on(1);
      break;
    case Step::quarter_turn:
      if (pressed) measure();
      break;
    case Step::control: watch_control(own, elapsed_s); break;
    case Step::done: break;
  }
  return pressed;
}

void WheelWizard::apply(PlayerBindings& players, std::size_t player) const {
  for (const Action action : all_of<Action>()) {
    for (const InputSource& source : progress_.found.of(action))
      rebind(players, player, action, source);
  }
}

}  // namespace hairpin::input
