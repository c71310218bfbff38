#pragma once

#include <emscripten/val.h>

#include "input/device_state.h"

namespace hairpin {

/// Converts the `Devices` object of web/engine.d.ts, which the page gathers between frames.
[[nodiscard]] DeviceState devices_from_page(const emscripten::val& devices);

}  // namespace hairpin
