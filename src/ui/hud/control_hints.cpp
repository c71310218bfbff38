#include "ui/hud/control_hints.h"

#include "ui/localisation.h"

namespace hairpin::ui {
namespace {

input::DeviceKind device_of_source(const input::InputSource& source) {
  if (source.kind == input::InputSource::Kind::key) return input::DeviceKind::keyboard;
  return source.device == input::InputSource::player_pad ? input::DeviceKind::pad
                                                         : input::DeviceKind::wheel;
}

}  // namespace

std::string ControlNames::of(input::Action action) const {
  if (device_ == input::DeviceKind::touch && action == input::Action::recover) return tr("Reset");
  if (device_ == input::DeviceKind::touch && action == input::Action::rewind) return tr("Rewind");
  return name_among(bindings_.of(action));
}

std::string ControlNames::name_among(const std::vector<input::InputSource>& sources) const {
  const input::InputSource* named = nullptr;
  // A controller's last binding is its newest, or its stick. A keyboard's first is the usual one.
  for (const input::InputSource& source : sources) {
    if (device_of_source(source) == device_ &&
        (named == nullptr || device_ != input::DeviceKind::keyboard))
      named = &source;
  }
  if (named == nullptr)
    return sources.empty() ? "–" : input::label_of(sources.front(), key_labels_);
  std::string label = input::label_of(*named, key_labels_);
  if (device_ == input::DeviceKind::keyboard) return label;
  // There is no room for the name of the controller.
  return capitalised(label.substr(input::device_name(named->device).size() + 1));
}

KeyHints ControlNames::for_driving(const Race& race) const {
  using enum input::Action;
  if (device_ == input::DeviceKind::touch) return {};
  const bool on_keyboard = device_ == input::DeviceKind::keyboard;
  const auto pair = [this](input::Action first, input::Action second) {
    return of(first) == of(second) ? of(first) : fmt::format("{}  {}", of(first), of(second));
  };
  KeyHints hints{{pair(throttle, brake), tr("go, brake")}};
  if (!on_keyboard) hints = {{of(throttle), tr("go")}, {of(brake), tr("brake")}};
  hints.insert(hints.end(), {{pair(left, right), tr("steer")}, {of(handbrake), tr("handbrake")}});
  if (race.has_gears && on_keyboard) hints.emplace_back(pair(shift_up, shift_down), tr("gears"));
  if (race.has_gears && !on_keyboard)
    hints.insert(hints.end(), {{of(shift_up), tr("gear up")}, {of(shift_down), tr("gear down")}});
  hints.insert(hints.end(), {{of(camera), tr("camera")},
                             {of(recover), tr("recover, +{} s", race.recovery_cost_s)}});
  if (race.can_rewind) hints.emplace_back(of(rewind), tr("hold to rewind"));
  if (race.can_restart) hints.emplace_back(of(restart), tr("restart"));
  if (race.can_pause) hints.emplace_back(on_keyboard ? "Esc" : of(pause), tr("pause"));
  return hints;
}

KeyHints ControlNames::for_replay(const input::MenuBindings& menus, bool has_other_cars) const {
  using enum input::MenuAction;
  if (device_ == input::DeviceKind::touch) return {};
  const auto name = [&](input::MenuAction action) { return name_among(menus.of(action)); };
  KeyHints hints{{name(device_ == input::DeviceKind::pad ? confirm : replay_pause), tr("pause")},
                 {name(left) + "  " + name(right), tr("back, forward")},
                 {name(up) + "  " + name(down), tr("faster, slower")},
                 {of(input::Action::camera), tr("camera")},
                 {name(replay_photo), tr("photo mode")},
                 {name(replay_hide_hud), tr("hide all this")},
                 {name(back), tr("leave")}};
  if (has_other_cars) hints.insert(hints.end() - 2, {name(replay_next_car), tr("next car")});
  return hints;
}

std::string ControlNames::press_anything() const {
  if (device_ == input::DeviceKind::touch) return tr("Tap the screen");
  return device_ == input::DeviceKind::keyboard ? tr("Press any key") : tr("Press any button");
}

}  // namespace hairpin::ui
