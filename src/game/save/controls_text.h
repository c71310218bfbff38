#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/time_step.h"
#include "core/io/toml_value.h"
#include "sim/controls.h"

// Encodes a run's controls as run-length encoded text. docs/modding/formats.md gives the bits.

namespace hairpin::game {

[[nodiscard]] std::string encode_controls(std::span<const sim::Controls> controls);
/// Throws an Error for a value that is not such a text, or is longer than a replay can be.
[[nodiscard]] std::vector<sim::Controls> decode_controls(const TomlValue& value,
                                                         content::TimeStep time_step);

}  // namespace hairpin::game
