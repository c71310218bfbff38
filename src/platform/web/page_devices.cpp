#include "platform/web/page_devices.h"

namespace hairpin::platform {
namespace {

std::bitset<input::key_count> keys_from(const emscripten::val& usages) {
  std::bitset<input::key_count> keys;
  for (const int usage : emscripten::vecFromJSArray<int>(usages)) keys.set(usage);
  return keys;
}

input::Controller controller_from(const emscripten::val& pad) {
  const std::vector<float> axes = emscripten::vecFromJSArray<float>(pad["axes"]);
  return {.id = pad["id"].as<std::string>(),
          .name = pad["name"].as<std::string>(),
          .is_pad = pad["isPad"].as<bool>(),
          .axes{axes.begin(), axes.end()},
          .held = emscripten::vecFromJSArray<bool>(pad["held"]),
          .pressed = emscripten::vecFromJSArray<bool>(pad["pressed"])};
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
                                    .scrolled = pointer["scrolled"].as<int>()},
                           .focus_lost = devices["focusLost"].as<bool>()};
  if (const auto path = devices["dropped"].as<std::string>(); !path.empty())
    state.dropped.push_back(path);
  for (const auto& pad : emscripten::vecFromJSArray<emscripten::val>(devices["controllers"]))
    state.controllers.push_back(controller_from(pad));
  return state;
}

}  // namespace hairpin::platform
