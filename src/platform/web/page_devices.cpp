#include "platform/web/page_devices.h"

#include <cmath>
#include <utility>

#include "input/bindings.h"

namespace hairpin::platform {
namespace {

std::bitset<input::key_count> keys_from(const emscripten::val& usages) {
  std::bitset<input::key_count> keys;
  for (const int usage : emscripten::vecFromJSArray<int>(usages)) keys.set(usage);
  return keys;
}

input::Controller controller_from(const emscripten::val& pad) {
  std::vector<std::optional<float>> axes;
  for (const float position : emscripten::vecFromJSArray<float>(pad["axes"]))
    axes.push_back(std::isnan(position) ? std::nullopt : std::optional(position));
  const int first_hat = pad["firstHat"].as<int>();
  return {.id = pad["id"].as<std::string>(),
          .name = pad["name"].as<std::string>(),
          .is_pad = pad["isPad"].as<bool>(),
          .axes = std::move(axes),
          .held = emscripten::vecFromJSArray<bool>(pad["held"]),
          .pressed = emscripten::vecFromJSArray<bool>(pad["pressed"]),
          .first_hat = first_hat < 0 ? std::nullopt : std::optional<std::size_t>(first_hat)};
}

input::TouchControls touch_from(const emscripten::val& touch) {
  const auto actions_from = [](const emscripten::val& names) {
    std::bitset<input::TouchControls::max_actions> actions;
    for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
      if (const auto action = named<input::Action>(name)) actions.set(index_of(*action));
    }
    return actions;
  };
  return {actions_from(touch["held"]), actions_from(touch["pressed"]), touch["tilt"].as<float>(),
          touch["touched"].as<bool>()};
}

}  // namespace

input::DeviceState devices_from_page(const emscripten::val& devices) {
  const emscripten::val pointer = devices["pointer"];
  input::DeviceState state{.keys_held = keys_from(devices["keysHeld"]),
                           .keys_pressed = keys_from(devices["keysPressed"]),
                           .typed = devices["typed"].as<std::string>(),
                           .pointer{.place{pointer["x"].as<float>(), pointer["y"].as<float>()},
                                    .moved = pointer["moved"].as<bool>(),
                                    .clicked = pointer["clicked"].as<bool>(),
                                    .right_clicked = pointer["rightClicked"].as<bool>(),
                                    .scrolled = pointer["scrolled"].as<int>(),
                                    .dragged = pointer["dragged"].as<float>(),
                                    .held = pointer["held"].as<bool>(),
                                    .pinch = pointer["pinch"].as<float>()},
                           .focus_lost = devices["focusLost"].as<bool>(),
                           .touch = touch_from(devices["touch"])};
  if (const emscripten::val press = pointer["pressedAt"]; !press.isNull())
    state.pointer.pressed_at = glm::vec2(press["x"].as<float>(), press["y"].as<float>());
  state.dropped = emscripten::vecFromJSArray<std::string>(devices["dropped"]);
  state.pasted = devices["pasted"].as<std::string>();
  if (!devices["editedText"].isNull()) state.edited_text = devices["editedText"].as<std::string>();
  for (const auto& pad : emscripten::vecFromJSArray<emscripten::val>(devices["controllers"]))
    state.controllers.push_back(controller_from(pad));
  return state;
}

}  // namespace hairpin::platform
