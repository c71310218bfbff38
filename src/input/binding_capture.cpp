#include "input/binding_capture.h"

#include <algorithm>
#include <cmath>

namespace hairpin::input {
namespace {

constexpr float min_captured_travel = 0.15F;
/// An axis counts as released when it is back within this fraction of its travel.
constexpr float returned_fraction = 0.2F;
/// A wheel that rests this close to zero counts as centred.
constexpr float centred_within = 0.25F;

std::string device_of(const Controller& controller) {
  return controller.is_pad ? std::string(InputSource::player_pad) : controller.id;
}

/// Gives an axis the dead zone and response curve that suit its kind.
InputSource with_default_response(InputSource axis, bool on_pad, bool steers) {
  const bool centred = steers && std::abs(axis.rest) < centred_within;
  const bool stick = on_pad && axis.index < index_of(PadAxis::left_trigger);
  if (centred || on_pad) axis.rest = 0;
  if (on_pad) axis.full = std::copysign(1.0F, axis.full);
  if (stick) {
    axis.dead_zone_percent = InputSource::stick_dead_zone_percent;
    axis.curve_percent = InputSource::stick_curve_percent;
  } else if (on_pad || !centred) {
    axis.dead_zone_percent = InputSource::pedal_dead_zone_percent;
  }
  return axis;
}

}  // namespace

std::optional<InputSource> BindingCapture::watch(const DeviceState& devices) {
  travel_ = 0;
  for (std::size_t key = 0; key < key_count; ++key) {
    if (devices.keys_pressed[key]) return InputSource{.index = key};
  }
  for (const Controller& controller : devices.controllers) {
    if (const auto pressed = std::ranges::find(controller.pressed, true);
        pressed != controller.pressed.end())
      return InputSource{InputSource::Kind::button, device_of(controller),
                         static_cast<std::size_t>(pressed - controller.pressed.begin())};
    for (std::size_t axis = 0; axis < controller.axes.size(); ++axis) {
      const std::optional<float> position = controller.axes[axis];
      if (auto source = position ? watch_axis(controller, axis, *position) : std::nullopt)
        return source;
    }
  }
  return std::nullopt;
}

std::optional<InputSource> BindingCapture::watch_axis(const Controller& controller,
                                                      std::size_t axis, float position) {
  const float rounded = std::round(position * 1000) / 1000;
  InputSource& seen = axes_
                          .try_emplace({controller.id, axis},
                                       InputSource{InputSource::Kind::axis, device_of(controller),
                                                   axis, rounded, rounded})
                          .first->second;
  // A pedal first reports its position after it has begun to move, so it returns past that
  // position.
  if (!steers_ && std::abs(seen.full - seen.rest) >= min_captured_travel &&
      (rounded - seen.rest) * (seen.full - seen.rest) < 0)
    seen.rest = rounded;
  const float away = std::abs(rounded - seen.rest);
  if (away > std::abs(seen.full - seen.rest)) seen.full = rounded;
  travel_ = std::max(travel_, away / (1 + std::abs(seen.rest)));
  InputSource source = with_default_response(seen, controller.is_pad, steers_);
  const float furthest = std::abs(seen.full - seen.rest);
  // A stick also moves its other axis a little, so a gamepad's axis must cover most of its travel.
  if (std::min(furthest, std::abs(source.full - source.rest)) <
          (controller.is_pad ? 0.7F : min_captured_travel) ||
      away > furthest * returned_fraction)
    return std::nullopt;
  return source;
}

}  // namespace hairpin::input
