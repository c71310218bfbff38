#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::content {

/// The handling models, in the order of `HandlingSpec`'s alternatives. A race has one.
enum class Handling : std::uint8_t { classic, simulation };

constexpr auto enum_names(Handling /*tag*/) { return std::array{"classic", "simulation"}; }

/// Returns the length of a model's step, in centiseconds. It takes controls once a step.
[[nodiscard]] constexpr int step_cs(Handling handling) {
  return handling == Handling::classic ? 4 : 1;
}

}  // namespace hairpin::content
