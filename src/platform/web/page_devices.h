#pragma once

#include <emscripten/val.h>

#include "core/devices.h"

namespace hairpin {

/// Converts the `Devices` object of web/engine.d.ts, which the page gathers between frames.
[[nodiscard]] DeviceState devices_from_page(const emscripten::val& devices);

}  // namespace hairpin
