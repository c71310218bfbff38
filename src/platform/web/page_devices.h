#pragma once

#include <emscripten/val.h>

#include "input/device_state.h"

namespace hairpin::platform {

/// Converts the `Devices` object of web/engine.d.ts, which the page gathers between frames.
[[nodiscard]] input::DeviceState devices_from_page(const emscripten::val& devices);

}  // namespace hairpin::platform
